package markdown

import (
	"fmt"
	"strconv"
	"strings"

	"mynah/internal/console/text"
	"mynah/internal/textual"
)

// DiffRows draws a diff with line numbers. The file's name is left out if there is only one, and a gap
// between hunks is drawn as ellipsis.
func DiffRows(lines []textual.DiffLine, width int, ellipsis string) []text.Row {
	digits, files := 3, 0
	for _, line := range lines {
		digits = max(digits, len(strconv.Itoa(line.Number)))
		if line.Sign == 0 && strings.HasPrefix(line.Text, "+++ ") {
			files++
		}
	}
	if files == 1 && len(lines) > 2 && strings.HasPrefix(lines[0].Text, "--- ") && lines[2].Sign == '@' {
		lines = lines[2:]
	}
	var rows []text.Row
	for i, line := range lines {
		style := text.Normal
		line.Text = strings.TrimSuffix(line.Text, "\r")
		switch line.Sign {
		case 0:
			if strings.HasPrefix(line.Text, "--- ") || strings.HasPrefix(line.Text, "+++ ") {
				style = text.Bold
			}
			rows = append(rows, text.Row{style.Of(line.Text)}.Wrap(width)...)
			continue
		case '@':
			if i > 0 && lines[i-1].Sign != 0 {
				rows = append(rows, text.Row{text.Muted.Of(fmt.Sprintf("%*s", digits, ellipsis))})
			}
			continue
		case '+':
			style = text.Success
		case '-':
			style = text.Failure
		}
		number := text.Muted.Of(fmt.Sprintf("%*d ", digits, line.Number))
		rows = append(rows, text.Row{style.Of(line.Text)}.Hang(width, number, style.Of(string(line.Sign)+" "))...)
	}
	return rows
}
