package guide

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mynah/internal/llm"
	"mynah/internal/textual"
)

// A small model guesses at files instead of looking for them, and each look costs it a step. So it
// is shown this much of the code that the request points to, as if the user had attached it.
const attachBytes = 2400

// namedScore is the score of a file that the request names.
const namedScore = 9

// Attachments returns what request most likely concerns and messages do not hold yet, ready for a message:
// the definitions that it names in long files, or else whole short files.
func (g Guide) Attachments(ctx context.Context, request string, messages []llm.Message) string {
	files := g.files(ctx)
	listed := listKind(files, request)
	files = slices.DeleteFunc(files, func(f *file) bool { return f.text == "" || f.name == "AGENTS.md" })
	rank(files, request)
	d, least := display{seen: shown(messages)}, 1
	named := namedDefinitions(files, request)
	for _, e := range named {
		if len(e.text) > rewriteBytes && (len(e.text) > attachBytes || wantsTest().MatchString(request)) {
			d.addExcerpt(e)
			least = namedScore
		}
	}
	if len(named) > 0 && wantsTest().MatchString(request) {
		d.addTestOf(files, named[0])
	}
	if len(named) == 0 && len(files) > 0 && files[0].score < namedScore && d.addDescribed(files, request) {
		least = namedScore
	}
	for _, f := range files {
		if f.score >= least && f.score*3 >= files[0].score {
			d.addFile(f)
		}
	}
	if d.Len() > 0 && least == namedScore && strings.HasSuffix(request, "?") {
		d.WriteString("\n\nIf that is enough, answer from it in a few sentences.")
	}
	return g.Redact(strings.TrimSpace(d.String() + listed))
}

var kindOfFile = textual.Pattern(`(?i)(?:^|[ *])(\.\w+) files\b`)

// listKind names the files of the kind that request speaks of, as in "the .log files", so that no wildcard has to be guessed.
func listKind(files []*file, request string) string {
	const most = 30
	match := kindOfFile().FindStringSubmatch(request)
	if match == nil {
		return ""
	}
	var names []string
	for _, f := range files {
		if strings.EqualFold(path.Ext(f.name), match[1]) {
			names = append(names, f.name)
		}
	}
	if len(names) == 0 || len(names) > most {
		return ""
	}
	return "\n\nThe " + match[1] + " files include: " + strings.Join(names, ", ")
}

// rank sorts files by how plainly request points to them: by name, by a rare word that they hold,
// or through another such file that uses them.
func rank(files []*file, request string) {
	const holds, rare = 3, 4
	words := strings.FieldsFunc(strings.ToLower(request), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_./-", r)
	})
	lower := make([]string, len(files))
	for i, f := range files {
		lower[i] = strings.ToLower(f.name + "\n" + f.text)
	}
	for _, word := range words[:min(len(words), 100)] {
		word = strings.TrimRight(word, ".")
		var holders []*file
		for i, f := range files {
			if name := strings.ToLower(f.name); word == name || word == path.Base(name) {
				f.score += namedScore
			} else if stem := strings.TrimSuffix(word, "s"); len(stem) > 2 && len(holders) <= rare && !strings.Contains(commonWords, " "+word+" ") && beginsWord(lower[i], stem) {
				holders = append(holders, f)
			}
		}
		for _, f := range holders {
			if len(holders) <= rare && len(f.text) <= attachBytes {
				f.score += holds
			}
		}
	}
	// Twice, to get from a test to the code that it tests and on to what that imports.
	for range 2 {
		pointed := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.score == 0 || len(f.text) > attachBytes })
		for _, f := range files {
			stem := strings.TrimSuffix(path.Base(f.name), path.Ext(f.name))
			if f.score == 0 && len(stem) > 2 && slices.ContainsFunc(pointed, func(user *file) bool { return strings.Contains(user.name+"\n"+user.text, stem) }) {
				f.score = holds - 1
			}
		}
	}
	slices.SortStableFunc(files, func(a, b *file) int { return cmp.Compare(b.score, a.score) })
}

// beginsWord reports whether a word of text begins with stem.
func beginsWord(text, stem string) bool {
	for {
		before, after, found := strings.Cut(text, stem)
		if last, _ := utf8.DecodeLastRuneInString(before); !found || !unicode.IsLetter(last) {
			return found
		}
		text = stem[len(stem)-1:] + after
	}
}

const commonWords = " the and for that this with from into not all any are does did has have how what when where which who why you its than then them two " +
	"new fix add make set use file files code project function please return returns should many more case named " +
	"a an as at be by do if in is it me my of on or so to we can could would just now also get like there here about " +
	"work works happen happens method handle handles handled explain "
