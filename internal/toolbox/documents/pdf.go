package documents

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/adrg/xdg"
	"github.com/disintegration/imaging"
	"github.com/dustin/go-humanize/english"
	"golang.org/x/text/unicode/norm"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/documents/pdftext"
	"mynah/internal/toolbox/documents/typeset"
)

func planPDF(env *tool.Env, d draft) (effects []policy.Effect, run func(context.Context) (tool.Result, error)) {
	paths := picturePaths(env, d)
	for _, path := range paths {
		if path != "" {
			effects = append(effects, env.Workspace.Read(path))
		}
	}
	return effects, func(ctx context.Context) (tool.Result, error) {
		pictures, absent := map[string]image.Image{}, 0
		for src, path := range paths {
			if pictures[src] = loadPicture(path); pictures[src] == nil {
				absent++
			}
		}
		pdf, err := typeset.Render(ctx, d.root, typeset.Options{
			Paper: paper(), Title: d.title, FontDirs: xdg.FontDirs, Picture: func(src string) image.Image { return pictures[src] },
		})
		if err == nil {
			err = check(ctx, env, pdf, typeset.Text(d.root))
		}
		if err != nil {
			return tool.Result{}, err
		}
		result, err := d.save(pdf.Data)
		if err != nil {
			return result, err
		}
		result.Text += fmt.Sprintf(" (%s). It was reopened, and its text is all there.", english.Plural(pdf.Pages, "page", ""))
		if n := len(pdf.Missing); n > 0 {
			result.Text += fmt.Sprintf(" No font on this machine can draw %s (%s), so each is shown as its code, such as [%U]. Tell the user; a Noto font for the script would fix it.",
				english.Plural(n, "character", ""), string(pdf.Missing[:min(n, 20)]), pdf.Missing[0])
		}
		if absent > 0 {
			result.Text += fmt.Sprintf(" Described instead of shown: %s. Only PNG, JPEG, GIF, BMP and TIFF files in the workspace can be shown.", english.Plural(absent, "picture", ""))
		}
		return result, nil
	}
}

// picturePaths gives the file of each picture, or "" where that is not a plain file of the workspace.
func picturePaths(env *tool.Env, d draft) map[string]string {
	paths := map[string]string{}
	for n := range d.root.Descendants() {
		if src := typeset.Attr(n, "src"); n.Data == "img" && src != "" {
			paths[src] = ""
			name, err := url.PathUnescape(src)
			if !filepath.IsAbs(name) {
				name = filepath.Join(d.base, name)
			}
			if path, unresolved := env.Workspace.Resolve(name); cmp.Or(err, unresolved) == nil && d.base != "" && env.Workspace.Read(path).Class == policy.Free {
				paths[src] = path
			}
		}
	}
	return paths
}

// loadPicture turns a photograph the way up that its camera noted, and keeps as many pixels as a page can show.
func loadPicture(path string) image.Image {
	const maxBytes, maxPixels, side = 50 << 20, 50_000_000, 2000
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxBytes {
		return nil
	}
	data, _ := os.ReadFile(path) // Decoding fails without it.
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width*size.Height > maxPixels || size.Width*size.Height == 0 {
		return nil
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil
	}
	return imaging.Fit(picture, side, side, imaging.CatmullRom)
}

// paper is Letter where the locale is of a country that uses it.
func paper() typeset.Paper {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if slices.ContainsFunc([]string{"_US", "_CA", "_MX", "_PH"}, func(country string) bool { return strings.Contains(locale, country) }) {
		return typeset.Letter
	}
	return typeset.A4
}

// check opens the PDF with a reader that shares nothing with the writer, and counts its pages and letters.
func check(ctx context.Context, env *tool.Env, pdf typeset.PDF, text string) error {
	excerpt, err := pdftext.Extract(ctx, env, bytes.NewReader(pdf.Data), pdftext.Query{First: 1})
	if err != nil {
		return fmt.Errorf("nothing was saved, because the new PDF %w", err)
	}
	owed, total := map[rune]int{}, 0
	for _, r := range norm.NFKD.String(strings.Map(func(r rune) rune {
		if _, missing := slices.BinarySearch(pdf.Missing, r); missing {
			return -1
		}
		return r
	}, text)) {
		if unicode.In(r, unicode.Letter, unicode.Digit) {
			owed[r]++
			total++
		}
	}
	for _, page := range excerpt.Pages {
		for _, r := range norm.NFKD.String(page.Text) {
			owed[r]--
		}
	}
	lost := 0
	for _, n := range owed {
		lost += max(n, 0)
	}
	// A reader takes letters that overlap for one.
	if excerpt.Total != pdf.Pages || lost > total/200 {
		return fault.New(fault.CheckFailed, "nothing was saved, because the new PDF reads back with %d of its %d pages and without %d of its %d letters; give the document as plain Markdown",
			excerpt.Total, pdf.Pages, lost, total)
	}
	return nil
}
