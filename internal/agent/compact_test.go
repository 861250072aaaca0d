package agent

import (
	"fmt"
	"strings"
	"testing"
)

func TestRecountStaysSmallAndKeepsRules(t *testing.T) {
	typed := []string{"Build the shop.", "Never touch vendor/."}
	for i := range 2000 {
		typed = append(typed, fmt.Sprintf("Now look at item number %d.", i))
	}
	got := recount(typed, 4000)
	if len(got) > 5000 || !strings.HasPrefix(got, "- Build the shop.\n- Never touch vendor/.\n") || !strings.Contains(got, "number 1999.\n(There is no room") {
		t.Errorf("got %d bytes:\n%s", len(got), got)
	}
}
