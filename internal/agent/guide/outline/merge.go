package outline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mynah/internal/textual"
)

// Edit replaces Old, which stands exactly once in the text that the edits before it leave, with New.
type Edit struct{ Old, New string }

// Merged is source with the definitions of a draft in it.
type Merged struct {
	Text  string
	Edits []Edit
	// Replaced pairs each definition that was replaced with its new text.
	Replaced []Edit
}

var (
	importLine   = textual.Pattern(`^(import |from \S+ import |use \S+;|(const|let|var) .* = require\()`)
	goImport     = textual.Pattern(`^(?:import )?((?:\w+ )?"[\w./-]+")$`)
	errNoOutline = errors.New("it holds something other than whole definitions")
)

// Merge puts each definition of draft in the place of its namesake in source, or else after the others of its kind.
// Imports are added. Any other line of draft must be in source already.
func Merge(source, draft string) (Merged, error) {
	m := Merged{Text: source}
	if !strings.HasSuffix(source, "\n") {
		m.splice(len(source), len(source), "\n")
	}
	draft = strings.TrimRight(draft, "\n") + "\n"
	var rest strings.Builder
	at, placed := 0, false
	for _, b := range Blocks(draft) {
		if b.Start < at {
			continue
		}
		rest.WriteString(draft[at:b.Start])
		// Of a class that exists, only the members count, since the draft may leave out others.
		if b.Holds && len(namesakes(Blocks(m.Text), b)) > 0 {
			at = b.Head + strings.IndexByte(draft[b.Head:], '\n') + 1
			if head := draft[b.Head:at]; strings.Contains(head, "(") || strings.Contains(head, " extends ") {
				rest.WriteString(head) // A change of its base would be dropped unseen.
			}
			continue
		}
		if err := m.place(draft, b); err != nil {
			return m, err
		}
		at, placed = b.End, true
	}
	if !placed {
		return m, errNoOutline
	}
	for line := range strings.Lines(rest.String() + draft[at:]) {
		switch line = strings.TrimSpace(line); {
		case isComment(line), line == "...", line == "import (", strings.HasPrefix(line, "package "):
		case strings.HasPrefix(source, "package ") || strings.Contains(source, "\npackage "):
			if match := goImport().FindStringSubmatch(line); match != nil {
				m.addGoImport(match[1])
			} else if !strings.Contains(m.Text, line) {
				return m, errNoOutline
			}
		case line == "", strings.Contains(m.Text, line+"\n"):
		case importLine().MatchString(line):
			m.addImport(line)
		default:
			return m, errNoOutline
		}
	}
	return m, nil
}

func namesakes(blocks []Block, b Block) []Block {
	same := slices.DeleteFunc(slices.Clone(blocks), func(o Block) bool { return o.Name != b.Name || o.Holds != b.Holds || o.accessor != b.accessor })
	if exact := slices.DeleteFunc(slices.Clone(same), func(o Block) bool { return o.Owner != b.Owner }); len(exact) > 0 || b.Owner != "" {
		return exact
	}
	// A method is often written without its class. A Go method cannot be written without its receiver.
	return slices.DeleteFunc(same, func(o Block) bool { return o.Indent == "" })
}

func (m *Merged) place(draft string, b Block) error {
	blocks := Blocks(m.Text)
	switch old := namesakes(blocks, b); len(old) {
	case 1:
		start, text := old[0].Start, reindent(draft[b.Start:b.End], b.Indent, old[0].Indent)
		if b.Start == b.Head {
			start = old[0].Head // Its comments and decorators stay.
		}
		if strings.HasSuffix(m.Text[:old[0].End], "},\n") && strings.HasSuffix(text, "}\n") {
			text = strings.TrimSuffix(text, "\n") + ",\n" // It is a method of an object.
		}
		m.Replaced = append(m.Replaced, Edit{m.Text[start:old[0].End], text})
		m.splice(start, old[0].End, text)
	case 0:
		at, indent := len(m.Text), ""
		for _, o := range blocks {
			if member := b.Indent != "" && b.Owner != ""; (member && o.Owner == b.Owner) || (!member && o.Indent == "") {
				at, indent = o.End, o.Indent
			}
		}
		if (b.Indent == "") != (indent == "") || (indent == "" && b.method) {
			return fmt.Errorf("it does not show which class %s belongs to", b.Name)
		}
		gap := "\n"
		if indent == "" && (strings.Contains(m.Text, "\n\n\ndef ") || strings.Contains(m.Text, "\n\n\nclass ")) {
			gap = "\n\n"
		}
		m.splice(at, at, gap+reindent(draft[b.Start:b.End], b.Indent, indent))
	default:
		return fmt.Errorf("the file defines %s more than once", b.Name)
	}
	return nil
}

func reindent(text, from, to string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if rest, indented := strings.CutPrefix(line, from); indented && line != "\n" {
			line = to + rest
		}
		b.WriteString(line)
	}
	return b.String()
}

// addImport puts line after the first import that takes one line, or else before the first definition.
func (m *Merged) addImport(line string) {
	at, end := 0, Blocks(m.Text+"\ndef end(): pass\n")
	for have := range strings.Lines(m.Text) {
		if len(end) == 0 || at >= end[0].Start {
			break
		}
		if at += len(have); importLine().MatchString(have) && !strings.ContainsAny(have[len(have)-2:], "({,\\") {
			m.splice(at, at, line+"\n")
			return
		}
	}
	m.splice(at, at, line+"\n\n")
}

// addGoImport adds spec where gofmt would have it, if the code uses it.
func (m *Merged) addGoImport(spec string) {
	name, _, _ := strings.Cut(strings.Trim(spec, `"`), " ")
	if strings.Contains(m.Text, spec+"\n") || !strings.Contains(m.Text, name[strings.LastIndexByte(name, '/')+1:]+".") {
		return
	}
	before, group, grouped := strings.Cut(m.Text, "\nimport (\n")
	if !grouped {
		at := strings.Index("\n"+m.Text, "\npackage ")
		at += strings.IndexByte(m.Text[at:], '\n') + 1
		m.splice(at, at, "\nimport "+spec+"\n")
		return
	}
	at := len(before) + len("\nimport (\n")
	for line := range strings.Lines(group) {
		if !strings.HasPrefix(line, "\t") || strings.TrimSpace(line) > spec {
			break
		}
		at += len(line)
	}
	m.splice(at, at, "\t"+spec+"\n")
}

// splice replaces Text[start:end], and records that as an edit of few lines.
func (m *Merged) splice(start, end int, with string) {
	before := m.Text
	if m.Text = before[:start] + with + before[end:]; m.Text == before {
		return
	}
	// head and tail count the bytes that both texts begin and end with.
	head, tail, most := start, len(before)-end, min(len(before), len(m.Text))
	for head+tail < most && before[head] == m.Text[head] {
		head++
	}
	for head+tail < most && before[len(before)-1-tail] == m.Text[len(m.Text)-1-tail] {
		tail++
	}
	for grow := 1; ; grow *= 2 {
		head = strings.LastIndexByte(before[:head], '\n') + 1
		_, after, _ := strings.Cut(before[len(before)-tail:], "\n")
		tail = len(after)
		old := before[head : len(before)-tail]
		if head+tail == 0 || (strings.TrimSpace(old) != "" && strings.Index(before, old) == strings.LastIndex(before, old)) {
			m.Edits = append(m.Edits, Edit{old, m.Text[head : len(m.Text)-tail]})
			return
		}
		head = max(0, head-grow)
	}
}
