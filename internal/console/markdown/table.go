package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"mynah/internal/console/text"
)

// table draws a paragraph that holds a table, and returns nil for any other, or if the columns cannot
// fit. goldmark's own table parser drops the cells of a row that is wider than the head.
func (d document) table(lines []string, width int) []text.Row {
	rule := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, "|") && strings.Contains(line, "-") && strings.Trim(line, "|-: ") == ""
	})
	if rule < 1 {
		return nil
	}
	cells := [][]text.Row{d.cells(lines[rule-1], text.Bold)}
	for _, line := range lines[rule+1:] {
		cells = append(cells, d.cells(line, text.Normal))
	}
	widths := columns(cells, width)
	if widths == nil {
		return nil
	}
	rows := prose(strings.Join(lines[:rule-1], "\n"), width, d.symbols)
	for i, line := range cells {
		rows = append(rows, sideBySide(line, widths)...)
		if i == 0 {
			var rules []text.Row
			for _, w := range widths {
				rules = append(rules, text.Row{text.Border.Of(strings.Repeat(d.symbols.Rule, w))})
			}
			rows = append(rows, sideBySide(rules, widths)...)
		}
	}
	return rows
}

func (d document) cells(line string, style text.Style) []text.Row {
	const escapedBar = "\x00"
	line = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(strings.TrimSpace(line), `\|`, escapedBar), "|"), "|")
	var cells []text.Row
	for cell := range strings.SplitSeq(line, "|") {
		cell = strings.ReplaceAll(strings.TrimSpace(cell), escapedBar, "|")
		row := text.Row{style.Of(cell)}
		if strings.ContainsAny(cell, "*_`[\\&") {
			if inner, root := parse(cell, d.symbols); root.HasChildren() && root.FirstChild().Kind() == ast.KindParagraph {
				row = inner.inline(root.FirstChild(), style)
			}
		}
		cells = append(cells, row)
	}
	return cells
}

const columnGap = 2

// columns narrows the widest column until the table fits, and returns nil if it never does.
func columns(cells [][]text.Row, width int) []int {
	var widths []int
	for _, line := range cells {
		for i, cell := range line {
			if i == len(widths) {
				widths = append(widths, 1)
			}
			widths[i] = max(widths[i], min(cell.Width(), width))
		}
	}
	total := -columnGap
	for _, w := range widths {
		total += w + columnGap
	}
	for ; total > width; total-- {
		widest := slices.Index(widths, slices.Max(widths))
		if widths[widest] <= 4 {
			return nil
		}
		widths[widest]--
	}
	return widths
}

func sideBySide(cells []text.Row, widths []int) []text.Row {
	var rows []text.Row
	left := 0
	for i, cell := range cells {
		for y, part := range cell.Wrap(widths[i]) {
			if y == len(rows) {
				rows = append(rows, nil)
			}
			rows[y] = append(rows[y].Pad(left), part...)
		}
		left += widths[i] + columnGap
	}
	return rows
}
