package full

import (
	"slices"
	"strings"

	"mynah/internal/console"
	"mynah/internal/console/markdown"
	"mynah/internal/console/text"
	"mynah/internal/console/theme"
	"mynah/internal/event"
	"mynah/internal/textual"
)

func indented(b *block) *block {
	b.margin = margin
	return b
}

func banner(look *theme.Theme, version string) *block {
	about := []text.Row{
		{text.Bold.Of(theme.Name), text.Muted.Of(" " + version)},
		{text.Muted.Of(theme.Tagline)},
		{text.Secondary.Of("/help"), text.Muted.Of(" lists the commands and keys.")},
	}
	return indented(fixed(theme.Name+" "+theme.Tagline, func(width int, _ bool) []text.Row {
		const gap = 3
		rows := []text.Row{nil}
		if !look.Unicode || width < text.Width(theme.Logo[0])+gap+about[1].Width() {
			rows = append(rows, append(gradient(theme.Name), about[0][1]).Fit(width, look.Ellipsis))
			return append(rows, about[1].Wrap(width)...)
		}
		for i, line := range theme.Logo {
			rows = append(rows, slices.Concat(gradient(line), text.Row{text.Space(gap)}, about[i]).Fit(width, look.Ellipsis))
		}
		return rows
	}))
}

func gradient(line string) text.Row {
	var row text.Row
	letters := []rune(line)
	for i, letter := range letters {
		step := text.Style(i * (text.GradientSteps - 1) / max(len(letters)-1, 1))
		row = append(row, (text.Gradient + step | text.Bold).Of(string(letter)))
	}
	return row
}

func paragraph(style text.Style, mark, message string) *block {
	return indented(fixed(message, func(width int, _ bool) []text.Row {
		return text.Row{style.Of(message)}.Hang(width-1, style.Of(mark))
	}))
}

// shownLines is how much of a long message or a diff is shown while it is folded.
const shownLines = 14

func folded(look *theme.Theme, hidden int) text.Row {
	return text.Row{text.Muted.Of(look.Ellipsis + " " + console.Count(hidden, "more line") + " (ctrl+o)")}
}

func userBlock(look *theme.Theme, message string) *block {
	return fixed(message, func(width int, unfolded bool) []text.Row {
		shown, lines := message, strings.SplitN(message, "\n", shownLines+1)
		if !unfolded && len(lines) > shownLines {
			shown = strings.Join(lines[:shownLines], "\n")
		}
		rows := text.Row{text.Bold.Of(shown)}.Hang(width-1, (text.Accent | text.Bold).Of(look.Prompt+" "))
		if shown != message {
			rows = append(rows, folded(look, strings.Count(message, "\n")+1-shownLines).Hang(width, text.Space(margin))...)
		}
		return rows
	})
}

// callBlock is one line, and under it the start of any diff that the user has not yet seen. Unfolded, it has the whole result.
func callBlock(look *theme.Theme, call *event.Call, seen bool) *block {
	headline, _ := console.Headline(event.Question{Summary: call.Summary})
	mark, after, result, diff := text.Success.Of(look.Done+" "), console.Aftermath(call), call.Report(), call.Result.Diff
	if call.Error != nil {
		mark = text.Failure.Of(look.Failed + " ")
	}
	return indented(fixed(strings.Join([]string{headline, after, result, diff}, "\n"), func(width int, unfolded bool) []text.Row {
		line := text.Row{mark, text.Normal.Of(headline)}
		if after != "" && !unfolded {
			line = line.Fit(max(width-1-text.Width(look.Dot+after), width/2), look.Ellipsis)
		}
		if after != "" {
			line = append(line, text.Muted.Of(look.Dot+after))
		}
		rows := []text.Row{line.Fit(width-1, look.Ellipsis)}
		var body []text.Row
		switch lines := textual.ParseDiff(diff); {
		case unfolded && diff != "":
			rows, body = line.Wrap(width-1), markdown.DiffRows(lines, width-3, look.Ellipsis)
		case unfolded:
			rows, body = line.Wrap(width-1), text.Row{text.Muted.Of(strings.TrimRight(result, "\n"))}.Wrap(width-3)
		case !seen:
			const headers = 3
			body = markdown.DiffRows(lines[:min(len(lines), shownLines+headers)], width-3, look.Ellipsis)
			if hidden := len(lines) - shownLines - headers; hidden > 0 {
				body = append(body, folded(look, hidden))
			}
		}
		return append(rows, text.Indent(body, text.Row{text.Space(2)}, text.Row{text.Space(2)})...)
	}))
}

// outputBlock draws any diff in output as one, and wraps a line of columns under its last.
func outputBlock(look *theme.Theme, output string) *block {
	return indented(fixed(output, func(width int, _ bool) []text.Row {
		if strings.Contains(output, "\n@@ ") {
			return markdown.DiffRows(textual.ParseDiff(output), width-1, look.Ellipsis)
		}
		var rows []text.Row
		for line := range strings.SplitSeq(output, "\n") {
			column := strings.LastIndex(line, "  ") + 2
			if column < 2 || text.Width(line[:column]) > width*3/5 {
				column = 0
			}
			rows = append(rows, text.Row{text.Normal.Of(line[column:])}.Hang(width-1, text.Secondary.Of(line[:column]))...)
		}
		return rows
	}))
}
