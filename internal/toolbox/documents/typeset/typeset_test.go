package typeset

import (
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"
)

// Whatever the structure, each letter is drawn, and within the margins.
func TestNothingIsLostOrLeavesThePage(t *testing.T) {
	fonts, err := loadFonts(nil)
	if err != nil {
		t.Fatal(err)
	}
	pieces := append(strings.Fields(`<p> <h1> </h1> <ul> <ol> <li> </ul> <pre> </pre> <blockquote> <br> <hr> <b> <code> <table> </table> <caption> <tr> <th> <td> <td/colspan=3> <td/rowspan=2>`),
		"ж", strings.Repeat("ж", 300), strings.Repeat("жжж ", 400), strings.Repeat("<td>ж", 20), strings.Repeat("<tr><td>ж", 60))
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 25).Draw(t, "pieces"), "")
		root, _ := html.Parse(strings.NewReader(source))
		l := &layout{ctx: t.Context(), opts: Options{Paper: A4}, fonts: fonts}
		l.flow(root, frame{x: margin, width: A4.Width - 2*margin, size: bodySize})
		drawn := 0
		for _, p := range l.paginate() {
			for _, m := range p.marks {
				x := m.x
				for _, g := range m.glyphs {
					if x += float64(g.advance) * m.height / 1000; g.text != "ж" {
						continue
					}
					if drawn++; x < margin || x > A4.Width-margin+10 || m.y > A4.Height-bottomMargin {
						t.Fatalf("a letter is at %.0f, %.0f", x, m.y)
					}
				}
			}
		}
		if want := strings.Count(source, "ж"); drawn < want {
			t.Fatalf("%d of %d letters are drawn", drawn, want)
		}
	})
}
