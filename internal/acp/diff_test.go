package acp

import (
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/textual"
)

func TestHunksAreTrueToBothTexts(t *testing.T) {
	lines := rapid.SliceOf(rapid.SampledFrom([]string{"a", "b\r", "", "-- a/x", "++ b/x", "@@ -1 +1 @@", `\ c`}))
	rapid.Check(t, func(t *rapid.T) {
		before, after := strings.Join(lines.Draw(t, "before"), "\n"), strings.Join(lines.Draw(t, "after"), "\n")
		one := textual.Diff("a/f", "b/f", before, after)
		grown := 0
		for _, content := range diffs(one+one, "ws") {
			old := ""
			if content.Diff.OldText != nil {
				old = *content.Diff.OldText
			}
			if content.Diff.Path != filepath.Join("ws", "f") || !strings.Contains(before, old) || !strings.Contains(after, content.Diff.NewText) {
				t.Fatalf("%q to %q in %s is not in:\n%s", old, content.Diff.NewText, content.Diff.Path, one)
			}
			grown += len(content.Diff.NewText) - len(old)
		}
		if grown != 2*(len(after)-len(before)) {
			t.Fatalf("a change was lost from:\n%s", one)
		}
	})
}
