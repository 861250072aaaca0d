package textual

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestDiffOfManyChangesShowsOnlyThose(t *testing.T) {
	var before, after strings.Builder
	for i := range 20000 {
		fmt.Fprintln(&before, "line", i)
		fmt.Fprintln(&after, map[bool]string{true: "changed", false: "line"}[i%10 == 0], i)
	}
	got := Diff("a/f", "b/f", before.String(), after.String())
	if removed := strings.Count(got, "\n-line"); removed != 2000 || !strings.HasPrefix(got, "--- a/f\n+++ b/f\n@@ ") {
		t.Errorf("%d lines are removed, in %.100q", removed, got)
	}
	if got := Diff("a", "b", "same", "same"); got != "" {
		t.Errorf("got %q", got)
	}
}

func FuzzParseDiff(f *testing.F) {
	f.Add("a\n-- b\r\n", "@@ -1 +1 @@\n++ c")
	f.Fuzz(func(t *testing.T, before, after string) {
		ParseDiff(before)
		added, removed := CountDiff(ParseDiff(Diff("a", "b", before, after)))
		if grown := len(slices.Collect(strings.Lines(after))) - len(slices.Collect(strings.Lines(before))); added-removed != grown {
			t.Errorf("%d lines were added and %d removed, but the text grew by %d", added, removed, grown)
		}
	})
}
