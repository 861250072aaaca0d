package screen

import (
	"strings"
	"testing"

	"charm.land/cvt"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"mynah/internal/config"
	"mynah/internal/console/text"
	"mynah/internal/console/theme"
	"mynah/internal/term"
)

func TestPaintingChangesGivesTheSameScreenAsPaintingAll(t *testing.T) {
	const width, height = 24, 10
	look, _ := theme.New(term.Display{Colors: term.Colors16}, config.Theme{})
	span := rapid.Custom(func(t *rapid.T) text.Span {
		style := rapid.SampledFrom([]text.Style{text.Normal, text.Failure, text.Bold}).Draw(t, "style")
		return style.Of(rapid.SampledFrom([]string{"a", "b", " ", "         ", "日", "本", "😀", "long stretch"}).Draw(t, "text"))
	})
	emulator := func() *cvt.Emulator {
		e := cvt.NewEmulator(width, height)
		_, _ = e.WriteString(ansi.ResetModeAutoWrap)
		return e
	}
	rapid.Check(t, func(t *rapid.T) {
		painter, changed := Painter{Theme: look}, emulator()
		f := Frame{Rows: make([]text.Row, height), Width: width, Fixed: 1}
		for range 5 {
			copy(f.Rows[1:height-1], f.Rows[1+rapid.IntRange(0, 3).Draw(t, "scroll"):])
			for y := range f.Rows {
				if f.Rows[y] == nil || rapid.IntRange(0, 3).Draw(t, "change") == 3 {
					f.Rows[y] = rapid.SliceOfN(span, 0, 6).Draw(t, "row")
				}
			}
			whole := emulator()
			_, _ = changed.WriteString(painter.Paint(f))
			_, _ = whole.WriteString((&Painter{Theme: look}).Paint(f))
			if changed.Render() != whole.Render() || painter.Paint(f) != "" {
				t.Fatalf("got:\n%q\nwant:\n%q", changed.Render(), whole.Render())
			}
			for y, shown := range strings.Split(whole.String(), "\n") {
				if want := f.Rows[y].Fit(width, "").String(); strings.TrimRight(shown, " ") != strings.TrimRight(want, " ") {
					t.Fatalf("row %d is %q, want %q", y, shown, want)
				}
			}
		}
	})
}
