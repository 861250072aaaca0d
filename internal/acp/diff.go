package acp

import (
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"mynah/internal/textual"
)

// diffs gives each hunk of a unified diff as the text before and after, which is what editors draw.
func diffs(unified, workspace string) []sdk.ToolCallContent {
	var content []sdk.ToolCallContent
	var path string
	lines := textual.ParseDiff(unified)
	for i, line := range lines {
		for _, header := range []string{"--- a/", "+++ b/"} {
			if name, ok := strings.CutPrefix(line.Text, header); ok && line.Sign == 0 {
				if path = filepath.FromSlash(strings.TrimRight(name, "\t")); !filepath.IsAbs(path) {
					path = filepath.Join(workspace, path)
				}
			}
		}
		if line.Sign != '@' || path == "" {
			continue
		}
		if before, after := sides(lines[i+1:]); before == "" {
			content = append(content, sdk.ToolDiffContent(path, after))
		} else {
			content = append(content, sdk.ToolDiffContent(path, after, before))
		}
	}
	return content
}

// sides joins the lines of the hunk that lines begin with.
func sides(lines []textual.DiffLine) (before, after string) {
	// This marks the line above it as having no line end.
	unended := func(line textual.DiffLine) bool { return line.Sign == 0 && strings.HasPrefix(line.Text, `\`) }
	var old, changed strings.Builder
	for i, line := range lines {
		if line.Sign == '@' || (line.Sign == 0 && !unended(line)) {
			break
		}
		if !slices.ContainsFunc(lines[i+1:min(i+2, len(lines))], unended) {
			line.Text += "\n"
		}
		if line.Sign == ' ' || line.Sign == '-' {
			old.WriteString(line.Text)
		}
		if line.Sign == ' ' || line.Sign == '+' {
			changed.WriteString(line.Text)
		}
	}
	return old.String(), changed.String()
}
