package shell

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"mynah/internal/policy"
)

// arg is one argument, as the program will get it.
type arg struct {
	text string
	// source is the word as it was written. It is empty for all but the first of the arguments that one word makes.
	source string
	// known is false when the value depends on something that only running would tell. text is then the source.
	known bool
}

func texts(args []arg) []string {
	all := make([]string, len(args))
	for i, a := range args {
		all[i] = a.text
	}
	return all
}

func written(args []arg) []string {
	var all []string
	for _, a := range args {
		if a.source != "" {
			all = append(all, a.source)
		}
	}
	return all
}

func allKnown(args []arg) bool {
	return !slices.ContainsFunc(args, func(a arg) bool { return !a.known })
}

func source(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node) // A builder takes every write.
	return text.String()
}

func isPlainVariable(p *syntax.ParamExp) bool {
	return p.Param != nil && !p.Excl && !p.Length && p.Index == nil && p.Slice == nil && p.Repl == nil && p.Exp == nil && p.Names == 0
}

func isStatic(parts []syntax.WordPart) bool {
	return !slices.ContainsFunc(parts, func(part syntax.WordPart) bool {
		switch p := part.(type) {
		case *syntax.Lit:
			return strings.HasPrefix(p.Value, "~+") || strings.HasPrefix(p.Value, "~-")
		case *syntax.SglQuoted:
			return false
		case *syntax.DblQuoted:
			return !isStatic(p.Parts)
		case *syntax.ParamExp:
			return !isPlainVariable(p) || (p.Param.Value != "HOME" && p.Param.Value != "PWD")
		}
		return true
	})
}

// expand does what the shell would with quotes, braces, "~" and globs, in each folder that it may be in.
func (j *judge) expand(words []*syntax.Word) []arg {
	var args []arg
	for _, word := range words {
		text, listings, folder := source(word), j.listings, ""
		fields, err := j.fields(word)
		if err != nil {
			args = append(args, arg{text: text, source: text})
		}
		for _, field := range fields {
			args, text = append(args, arg{field, text, true}), ""
			if j.listings > listings && filepath.Dir(field) != folder { // A glob reads the folder that it lists.
				folder = filepath.Dir(field)
				j.readsIfThere(folder)
			}
		}
	}
	return args
}

var errUnknown = errors.New("the value is not known before the command runs")

func (j *judge) fields(word *syntax.Word) ([]string, error) {
	if lit := word.Lit(); lit != "" && !strings.ContainsAny(lit, `\~*?[{`) {
		return []string{lit}, nil
	}
	home, err := j.world.Resolve("~")
	if err != nil || !isStatic(word.Parts) {
		return nil, errUnknown
	}
	var all []string
	for _, dir := range j.dirs {
		earlier := slices.Sorted(slices.Values(all))
		config := &expand.Config{Env: expand.ListEnviron("HOME="+home, "PWD="+dir), ReadDir2: j.list}
		for field, err := range expand.FieldsSeq(config, word) {
			if err != nil || len(all) > mostFields || j.listings > mostListings {
				return nil, errUnknown
			}
			if _, repeated := slices.BinarySearch(earlier, field); !repeated {
				all = append(all, field)
			}
		}
	}
	return all, nil
}

func (j *judge) list(dir string) ([]fs.DirEntry, error) {
	if j.listings++; j.listings > mostListings {
		return nil, errUnknown
	}
	return j.world.ReadDir(dir)
}

// places returns where a path may lead. Streams, such as /dev/null, lead nowhere.
func (j *judge) places(path string) []string {
	if slices.Contains([]string{"", "-", "/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr"}, path) || len(path) > 4096 {
		return nil
	}
	var all []string
	for _, dir := range j.dirs {
		full := path
		if !filepath.IsAbs(path) {
			full = dir + string(filepath.Separator) + path
		}
		if place, err := j.world.Resolve(full); err == nil && !slices.Contains(all, place) {
			all = append(all, place)
		}
	}
	return all
}

// exists reports whether path may lead to something.
func (j *judge) exists(path string) bool { return slices.ContainsFunc(j.places(path), j.world.Exists) }

func (j *judge) reads(path string) {
	for _, place := range j.places(path) {
		j.add(j.world.Read(place))
	}
}

// looks is reads for a program that tells of a file and not of its contents.
func (j *judge) looks(path string) {
	for _, place := range j.places(path) {
		e := j.world.Read(place)
		if e.Class == policy.EnvFile {
			e = j.world.Read(filepath.Dir(place))
		}
		j.add(e)
	}
}

// writes records a change to path. Unless that is certain, as it is for a redirection, a change
// that needs no more approval than a command does is only a mention.
func (j *judge) writes(path string, certain bool) {
	for _, place := range j.places(path) {
		e := j.world.Write(place)
		switch outside := e.Class == policy.Beyond && !e.Exact; {
		case outside && j.world.Scratch(place):
			e = policy.Effect{Class: policy.Command, Target: place, Why: "runs a command", Exact: true}
		case outside:
			e.Widens, e.Why = policy.Outside, "writes to "+place+", so it runs outside the sandbox"+when(filepath.Dir(place) == "/tmp", " (temporary files can go in $TMPDIR)")
		}
		if certain || !policy.YesAnswers(e) {
			j.add(e)
		} else {
			j.mention(place, true)
		}
	}
}

// mentions records the files among the arguments of a command that may do anything with them.
func (j *judge) mentions(args []arg) {
	for _, a := range args {
		paths := []string{a.text}
		if at := strings.IndexAny(a.text, "=@"); at >= 0 {
			paths = append(paths, strings.TrimPrefix(a.text[at+1:], "@"))
		}
		for _, path := range paths {
			if strings.HasPrefix(filepath.ToSlash(path), "~/") {
				path, _ = j.world.Resolve(path)
			}
			for _, place := range j.places(path) {
				switch e, exists := j.world.Read(place), j.world.Exists(place); {
				case e.Class == policy.Credential && (exists || filepath.IsAbs(path)), e.Class == policy.EnvFile && exists:
					j.add(e)
				case exists:
					j.mention(place, false)
				}
			}
		}
	}
}
