package guide

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyAPlainRenameIsRecognised(t *testing.T) {
	for request, plain := range map[string]bool{
		"rename calc to total": true, "Please rename the function `calc()` to `total()` everywhere.": true,
		"Rename the calc function to total and update its callers": true, "can you rename 'calc' to 'total' in all files?": true,
		"rename calc to total in price.go": false, "rename calc.go to total.go": false, "rename calc to total and round it": false,
		"rename calc to total in the tests": false, "do not rename calc to total": false,
	} {
		if got := renamingOf(request); (got == renaming{"calc", "total"}) != plain || (got.from != "") != plain {
			t.Errorf("%q gave %v", request, got)
		}
	}
}

func TestPatchesGiveTheRenamedText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		marked := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{" OLD(", ",OLD,", "\nOLD\n", " calc(", "recalc", "calcs", "\n", "é"})).Draw(t, "code"), "")
		text, want := strings.ReplaceAll(marked, "OLD", "calc"), strings.ReplaceAll(marked, "OLD", "calc2")
		for _, e := range (renaming{"calc", "calc2"}).patches("a", text, want) {
			if n := strings.Count(text, e.Old); n == 0 || (n > 1 && !e.All) {
				t.Fatalf("%q is %d times in %q", e.Old, n, text)
			}
			text = strings.ReplaceAll(text, e.Old, e.New)
		}
		if text != want {
			t.Fatalf("got %q, not %q", text, want)
		}
	})
}
