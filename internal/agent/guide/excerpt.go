package guide

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strconv"
	"strings"

	"mynah/internal/agent/guide/outline"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

var (
	identifier = textual.Pattern(`[A-Za-z_$][\w$]*`)
	called     = textual.Pattern(`([A-Za-z_$][\w$]*)\(`)
	testName   = textual.Pattern(`\b(Test[A-Z_\d]|test_)\w*`)
	routine    = textual.Pattern(`(?im)^(ok|FAIL|\?)\s*\t.*|\b(tests?|fail\w*|errors?|expected|got|want\w*|mismatch|instead|assert\w*|[\d.]+m?s)\b`)
	// place is a file and a line, as compilers, test runners and Python's tracebacks give them.
	place = textual.Pattern(`([\w./-]+\.\w+)(?::|", line )(\d+)`)
)

// excerpt is one definition in a file.
type excerpt struct {
	*file
	outline.Block
}

func (e excerpt) code() string { return e.text[e.Start:e.End] }

// lead is the definition's comment and its first line.
func (e excerpt) lead() string {
	head, _, _ := strings.Cut(e.text[e.Head:e.End], "\n")
	return e.text[e.Start:e.Head] + head
}

// display collects what the model is to be shown, up to attachBytes of it, leaving out what it has seen.
type display struct {
	strings.Builder
	seen string
	used int
}

func (d *display) add(lead, text string) {
	text = strings.TrimRight(text, "\n")
	if d.used+len(text) <= attachBytes && !strings.Contains(d.seen, text) {
		d.used, d.seen = d.used+len(text), d.seen+text
		d.WriteString("\n\n" + lead + ":\n```\n" + text + "\n```")
	}
}

func (d *display) addFile(f *file) { d.add(f.name+" holds", f.text) }

// addExcerpt shows a short file whole, since that is how it will be rewritten.
func (d *display) addExcerpt(e excerpt) {
	if len(e.text) <= rewriteBytes {
		d.addFile(e.file)
	} else {
		d.add("Part of "+e.name, e.code())
	}
}

// defining finds the definitions of names, in the order of names. A name that is defined all over says nothing.
func defining(files []*file, names []string) (found []excerpt) {
	names = names[:min(len(names), 100)]
	places := map[string][]excerpt{}
	for _, f := range files {
		if path.Ext(f.name) != ".md" && slices.ContainsFunc(names, func(name string) bool { return strings.Contains(f.text, " "+name) }) {
			for _, b := range outline.Blocks(f.text) {
				places[b.Name] = append(places[b.Name], excerpt{f, b})
			}
		}
	}
	for _, name := range names {
		if len(places[name]) <= 2 {
			found = append(found, places[name]...)
		}
		delete(places, name)
	}
	return found
}

// namedDefinitions finds the definitions that request names, within the files that it names, if any.
func namedDefinitions(files []*file, request string) []excerpt {
	if named := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.score < namedScore }); len(named) > 0 {
		files = named
	}
	return defining(files, slices.DeleteFunc(identifier().FindAllString(request, -1), func(word string) bool {
		return len(word) < 3 || strings.Contains(commonWords, " "+word+" ") || strings.HasPrefix(request, word+" ")
	}))
}

// Evidence returns the code that the output of a failed check points to, and what that code calls, ready for a message.
func (g Guide) Evidence(ctx context.Context, output string, messages []llm.Message) string {
	files := g.files(ctx)
	var pointed []excerpt
	for _, match := range place().FindAllStringSubmatch(output, 20) {
		line, _ := strconv.Atoi(match[2])
		for _, f := range files {
			if name := path.Clean(match[1]); !strings.HasSuffix("/"+name, "/"+f.name) && name != path.Base(f.name) {
				continue
			}
			at, above := 0, 0
			for _, b := range outline.Blocks(f.text) {
				at, above = b.Start, above+strings.Count(f.text[at:b.Start], "\n")
				if !b.Holds && above < line && line <= above+strings.Count(f.text[b.Start:b.End], "\n") {
					pointed = append(pointed, excerpt{f, b})
				}
			}
		}
	}
	isTest := func(f *file) bool { return testFile().MatchString(f.name) }
	sources := slices.DeleteFunc(slices.Clone(files), isTest)
	// The line that a test runner gives may be in a helper, so the tests that it names come first.
	tests := slices.DeleteFunc(slices.Concat(defining(files, testName().FindAllString(output, 20)), pointed), func(e excerpt) bool { return !isTest(e.file) })
	tests = slices.Compact(tests)
	tests = tests[:min(len(tests), 2)]
	blamed := slices.DeleteFunc(pointed, func(e excerpt) bool { return isTest(e.file) })
	// The fault is seldom in the test, and most likely in what the output or the test's name mentions.
	likely := slices.Concat(blamed, callees(sources, tests))
	if len(likely) == 0 {
		likely = described(sources, complaints(output), true)
	}
	words := identifier().FindAllString(output, -1)
	likeness := func(e excerpt) int {
		if slices.Contains(words, e.Name) || slices.ContainsFunc(tests, func(t excerpt) bool { return strings.Contains(strings.ToLower(t.Name), strings.ToLower(e.Name)) }) {
			return len(e.Name)
		}
		return 0
	}
	slices.SortStableFunc(likely, func(a, b excerpt) int { return cmp.Compare(likeness(b), likeness(a)) })
	first := likely[:min(len(likely), 1)]
	d := display{seen: shown(messages)}
	// The first guess is the best. Once the model is at work on that, other code only leads it away.
	if len(first) == 0 || !strings.Contains(d.seen, textual.FirstLine(first[0].text[first[0].Head:], 200)) {
		blamed = slices.Concat(first, tests[:min(len(tests), 1)], callees(sources, first), likely[:min(len(likely), 3)])
	}
	for _, e := range blamed {
		d.addExcerpt(e)
	}
	return g.Redact(strings.TrimSpace(d.String()))
}

// complaints is the words of a check's output, less those that every failure has.
func complaints(output string) string {
	return routine().ReplaceAllString(hump().ReplaceAllString(place().ReplaceAllString(output, ""), "$1 $2"), "")
}

func callees(files []*file, callers []excerpt) []excerpt {
	var names []string
	for _, caller := range callers {
		for _, match := range called().FindAllStringSubmatch(caller.text[caller.Head:caller.End], -1) {
			if !slices.Contains(names, match[1]) {
				names = append(names, match[1])
			}
		}
	}
	return defining(files, names)
}
