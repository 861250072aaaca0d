package outline

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"mynah/internal/textual"
)

const quoted = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	// These find the comments and strings of a file.
	pythonProse = textual.Pattern(`#.*|(?:\b[rR]?[fF][rR]?)?(?:"""(?s:.*?)"""|'''(?s:.*?)'''|` + quoted + `)`)
	bracedProse = textual.Pattern("//.*|/\\*(?s:.*?)\\*/|`[^`]*`|" + quoted)
	// holdsCode matches a string that may refer to a definition: one with interpolation, or one that is only a name.
	holdsCode = textual.Pattern("^[rRfF]|^`(?s:.*)\\$\\{|^[\"'`][\\w.]+[\"'`]$")
	// A coined name is no word of prose.
	coined    = textual.Pattern(`_|.[A-Z0-9]`)
	memberOf  = textual.Pattern(`(?:^|[^.\w])(\w*)\.\s*$|\w\.\w+\.$`)
	goPackage = textual.Pattern(`(?m)^package (\w+)`)
)

// Word matches name as a whole word.
func Word(name string) *regexp.Regexp {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`)
}

// Language is the same for files that can use each other's names, and "" where Rename cannot tell code from prose.
func Language(name string) string {
	switch ext := strings.ToLower(path.Ext(name)); ext {
	case ".go", ".py":
		return ext
	case ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts":
		return ".js"
	}
	return ""
}

// Rename returns the new text of each file that changes, by its slash path. Strings never change. It returns nothing unless
// from has one definition, at the top of a file, to is free, and the text leaves no doubt about what each use refers to.
func Rename(files map[string]string, from, to string) map[string]string {
	r := renaming{from: from, to: to, either: regexp.MustCompile(Word(from).String() + "|" + Word(to).String())}
	var homes []string
	for name, text := range files {
		if Language(name) != "" && strings.Contains(text, from) {
			for _, b := range Blocks(text) {
				if b.Name == from && b.Owner != "" {
					return nil
				} else if b.Name == from {
					homes = append(homes, name)
				}
			}
		}
	}
	if len(homes) != 1 {
		return nil
	}
	home := homes[0]
	r.language, r.owners = Language(home), []string{strings.TrimSuffix(path.Base(home), path.Ext(home)), path.Base(path.Dir(home))}
	if match := goPackage().FindStringSubmatch(files[home]); r.language == ".go" && match != nil {
		r.owners = match[1:]
	} else if r.language == ".py" && slices.Contains(r.owners, from) {
		return nil // An import does not tell the module from what it holds.
	}
	changed := map[string]string{}
	for name, text := range files {
		if Language(name) != r.language {
			continue
		}
		knowsHome := name == home || slices.ContainsFunc(r.owners, func(owner string) bool { return owner != "." && strings.Contains(text, owner) })
		after, sure := r.apply(text, knowsHome)
		if !sure {
			return nil
		} else if after != text {
			changed[name] = after
		}
	}
	return changed
}

type renaming struct {
	from, to, language string
	either             *regexp.Regexp
	// owners are the names of the module or package that holds the definition.
	owners []string
}

func (r renaming) apply(code string, knowsHome bool) (after string, sure bool) {
	uses := r.either.FindAllStringIndex(code, -1)
	if len(uses) == 0 {
		return code, true
	}
	finder := bracedProse
	if r.language == ".py" {
		finder = pythonProse
	}
	prose := finder().FindAllStringIndex(code, -1)
	var b strings.Builder
	var used, taken bool
	done := 0
	for _, use := range uses {
		for len(prose) > 0 && prose[0][1] <= use[0] {
			prose = prose[1:]
		}
		around, lead, rest := "", code[max(0, use[0]-100):use[0]], code[use[1]:]
		if len(prose) > 0 && prose[0][0] < use[0] {
			around = code[prose[0][0]:prose[0][1]]
		}
		owner := memberOf().FindStringSubmatch(lead)
		foreign := owner != nil && !slices.Contains(r.owners, owner[1]) && !strings.HasSuffix(lead, "exports.")
		switch {
		case code[use[0]:use[1]] == r.to:
			taken = taken || (around == "" && !foreign)
			continue
		case around == "":
			// Before a colon or an equals sign it may be a key or an argument's name.
			if used = true; foreign || !knowsHome || strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, "=") {
				return "", false
			}
		case around[0] == '#' || around[0] == '/':
			heads := strings.TrimSpace(code[prose[0][0]:use[0]]) == "//"
			if !knowsHome || (!coined().MatchString(r.from) && !strings.HasPrefix(rest, "(") && !heads) {
				continue
			}
		case holdsCode().MatchString(around):
			return "", false
		default:
			continue
		}
		b.WriteString(code[done:use[0]] + r.to)
		done = use[1]
	}
	return b.String() + code[done:], !used || !taken
}

// Edits returns edits of few lines that turn before into after, which has as many lines.
func Edits(before, after string) []Edit {
	m, at := Merged{Text: before}, 0
	wanted := strings.SplitAfter(after, "\n")
	for i, line := range strings.SplitAfter(before, "\n") {
		if line != wanted[i] {
			m.splice(at, at+len(line), wanted[i])
		}
		at += len(wanted[i])
	}
	return m.Edits
}
