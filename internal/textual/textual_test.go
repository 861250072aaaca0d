package textual

import (
	"fmt"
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
