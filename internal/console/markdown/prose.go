package markdown

import (
	"fmt"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	source "github.com/yuin/goldmark/v2/text"

	"mynah/internal/console/text"
	"mynah/internal/console/theme"
)

// commonMark leaves link definitions in the text, since the block that uses one may not be the one that has it.
var commonMark = sync.OnceValue(func() parser.Parser {
	options := parser.NewCommonMark().ParserOptions(&parser.Config{})
	blocks, inlines := options[0], options[1] // The third takes the definitions out.
	return parser.New(parser.WithDefaultParsers(false), blocks, inlines)
})

// narrowest is the width below which lists and quotes are indented no further.
const narrowest = 12

// document draws one parsed piece of Markdown.
type document struct {
	source  []byte
	symbols *theme.Symbols
}

func parse(markdown string, symbols *theme.Symbols) (document, ast.Node) {
	d := document{[]byte(markdown), symbols}
	return d, commonMark().Parse(d.source)
}

func prose(markdown string, width int, symbols *theme.Symbols) []text.Row {
	d, root := parse(markdown, symbols)
	return d.children(root, width)
}

func (d document) children(parent ast.Node, width int) []text.Row {
	var rows []text.Row
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if block, ok := node.(ast.BlockNode); ok && len(rows) > 0 && block.HasBlankPreviousLines() {
			rows = append(rows, nil)
		}
		rows = append(rows, d.block(node, width)...)
	}
	return rows
}

// nested draws the children of node behind a marker.
func (d document) nested(node ast.Node, width int, first, rest text.Span) []text.Row {
	if width < narrowest {
		return d.children(node, width)
	}
	rows := d.children(node, width-text.Width(first.Text()))
	if len(rows) == 0 {
		rows = []text.Row{nil}
	}
	return text.Indent(rows, text.Row{first}, text.Row{rest})
}

func (d document) block(node ast.Node, width int) []text.Row {
	switch node := node.(type) {
	case *ast.Heading:
		return d.inline(node, text.Accent|text.Bold).Wrap(width)
	case *ast.ThematicBreak:
		return []text.Row{{text.Border.Of(strings.Repeat(d.symbols.Rule, max(min(width, 40), 0)))}}
	case *ast.Blockquote:
		bar := text.Border.Of(d.symbols.Bar + " ")
		return d.nested(node, width, bar, bar)
	case *ast.List:
		return d.children(node, width)
	case *ast.ListItem:
		marker := d.symbols.Bullet + " "
		if list := node.Parent().(*ast.List); list.IsOrdered() {
			n := list.Start
			for before := node.PreviousSibling(); before != nil; before = before.PreviousSibling() {
				n++
			}
			marker = fmt.Sprintf("%d. ", n)
		}
		return d.nested(node, width, text.Muted.Of(marker), text.Space(text.Width(marker)))
	case *ast.Paragraph:
		if rows := d.table(d.lines(node.Source()), width); rows != nil {
			return rows
		}
	case *ast.HTMLBlock:
		return text.Row{text.Normal.Of(strings.Join(d.lines(node.Value.Segments()), "\n"))}.Wrap(width)
	case *ast.CodeBlock:
		return (&code{}).rows(d.lines(node.Value.Segments()), "", width)
	}
	return d.inline(node, text.Normal).Wrap(width)
}

func (d document) lines(segments []source.Segment) []string {
	lines := make([]string, len(segments))
	for i, line := range segments {
		lines[i] = strings.TrimSuffix(line.Str(d.source), "\n")
	}
	return lines
}

// inline draws the text within parent. Line breaks stay, as they do in a chat, and a link shows its address.
func (d document) inline(parent ast.Node, style text.Style) text.Row {
	var row text.Row
	link := func(node ast.Node, address string) {
		label := d.inline(node, style|text.Underline)
		if row = append(row, label...); label.String() != address {
			row = append(row, text.Muted.Of(" ("+address+")"))
		}
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if row = append(row, style.Of(node.Value.Value(d.source))); node.SoftLineBreak() || node.HardLineBreak() {
				row = append(row, style.Of("\n"))
			}
		case *ast.CodeSpan:
			row = append(row, style.As(text.Secondary).Of(node.Value.Value(d.source)))
		case *ast.Emphasis:
			row = append(row, d.inline(node, style|text.Italic)...)
		case *ast.Strong:
			row = append(row, d.inline(node, style|text.Bold)...)
		case *ast.Link:
			link(node, node.Destination.Value(d.source))
		case *ast.Image:
			link(node, node.Destination.Value(d.source))
		case *ast.AutoLink:
			row = append(row, (style | text.Underline).Of(node.Label.Value(d.source)))
		case *ast.RawHTML:
			row = append(row, style.Of(node.Value.Value(d.source)))
		}
	}
	return row
}
