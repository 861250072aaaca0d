package markup

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/text"
)

var kindTag = ast.NewNodeKind("Tag")

// tag is a node that stands for one HTML element.
type tag struct {
	ast.BaseBlock
	name, attributes string
}

func newTag(name string) *tag {
	t := &tag{name: name}
	t.Init(t)
	return t
}

func (*tag) Kind() ast.NodeKind          { return kindTag }
func (t *tag) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(t, nil) }

func renderTag(w io.Writer, _ []byte, n ast.Node, entering bool, _ renderer.Context) (_ ast.WalkStatus, err error) {
	if t := n.(*tag); entering {
		_, err = fmt.Fprintf(w, "<%s%s>", t.name, t.attributes)
	} else {
		_, err = fmt.Fprintf(w, "</%s>", t.name)
	}
	return ast.WalkContinue, err
}

// tables reads GitHub's tables. goldmark's own parser drops the cells of a row that is wider than the head.
type tables struct{}

// cells splits a row at the bars that are not escaped.
func cells(line text.Segment, source []byte) (found []text.Segment) {
	line = line.TrimLeftSpace(source)
	line = line.TrimRightSpace(source)
	start := line.Start
	for at := start; at <= line.Stop; at++ {
		if at < line.Stop && (source[at] != '|' || (at > start && source[at-1] == '\\')) {
			continue
		}
		if at > line.Start && start < line.Stop {
			cell := text.NewSegment(start, at)
			cell = cell.TrimLeftSpace(source)
			found = append(found, cell.TrimRightSpace(source))
		}
		start = at + 1
	}
	return found
}

// alignments reads the row of dashes below a table's head, and returns nil for any other line.
func alignments(line text.Segment, source []byte) (attributes []string) {
	if raw := line.Bytes(source); len(bytes.Trim(raw, "|:- \t\r\n")) > 0 || !bytes.Contains(raw, []byte("|")) {
		return nil
	}
	for _, cell := range cells(line, source) {
		dashes := cell.Str(source)
		if !strings.Contains(dashes, "-") {
			return nil
		}
		colons := [2]bool{dashes[0] == ':', dashes[len(dashes)-1] == ':'}
		attributes = append(attributes, map[[2]bool]string{{true, true}: ` align="center"`, {false, true}: ` align="right"`, {true, false}: ` align="left"`}[colons])
	}
	return attributes
}

// Transform implements parser.ParagraphTransformer.
func (tables) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	source, lines := reader.Source(), paragraph.Source()
	for head := range len(lines) - 1 {
		aligned := alignments(lines[head+1], source)
		if aligned == nil {
			continue
		}
		table := newTag("table")
		table.AppendChild(tableRow("th", cells(lines[head], source), aligned))
		for _, line := range lines[head+2:] {
			table.AppendChild(tableRow("td", cells(line, source), aligned))
		}
		parent := paragraph.Parent()
		parent.InsertAfter(paragraph, table)
		if paragraph.SetSource(lines[:head]); head == 0 {
			parent.RemoveChild(paragraph)
		}
		return
	}
}

func tableRow(name string, cells []text.Segment, aligned []string) ast.Node {
	row := newTag("tr")
	for i, segment := range cells {
		cell := newTag(name)
		if i < len(aligned) {
			cell.attributes = aligned[i]
		}
		cell.AppendSource(segment)
		row.AppendChild(cell)
	}
	return row
}
