package paging

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"mynah/internal/fault"
)

func TestPagesLoseNothingAndFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("ab \né語🙂")), 0, 600, -1).Draw(t, "text")
		size := rapid.IntRange(10, 120).Draw(t, "size")
		pages := Cut(text, size)
		for _, page := range pages {
			if len(page) > size || !utf8.ValidString(page) {
				t.Fatalf("bad page %q", page)
			}
		}
		if strings.Join(pages, "") != text {
			t.Fatalf("pages %q", pages)
		}
	})
}

func TestAPageSaysHowToGoOn(t *testing.T) {
	text := strings.Repeat("line\n", 100)
	first, _ := Page(text, 0, 400)
	last, _ := Page(text, 2, 400)
	_, err := Page(text, 3, 400)
	if len(first) > 400 || !strings.HasSuffix(first, "page=2]") || !strings.HasSuffix(last, "line\n[Page 2 of 2]") || !fault.Is(err, fault.InvalidArguments) {
		t.Errorf("%q\n%q\n%v", first, last, err)
	}
}
