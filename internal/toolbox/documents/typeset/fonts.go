package typeset

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

//go:embed inter/*.otf
var inter embed.FS

// fonts are the built-in faces, and the system's as far as they have been needed.
type fonts struct {
	// text is regular, bold, italic and bold italic.
	text [4]*font.Face
	mono *font.Face

	dirs     []string
	system   []*systemFont
	fallback map[rune]*font.Face
	missing  map[rune]bool
}

func loadFonts(dirs []string) (f *fonts, err error) {
	f = &fonts{dirs: dirs, fallback: map[rune]*font.Face{}, missing: map[rune]bool{}}
	for i, name := range []string{"Regular", "SemiBold", "Italic", "SemiBoldItalic"} {
		data, _ := inter.ReadFile("inter/Inter-" + name + ".otf") // Parsing fails without it.
		if f.text[i], err = font.ParseTTF(bytes.NewReader(data)); err != nil {
			return nil, err
		}
	}
	f.mono, err = font.ParseTTF(bytes.NewReader(dejavusansmono.TTF))
	return f, err
}

// styled chooses a face for each character of one style.
type styled struct {
	*fonts
	style
}

// ResolveFace implements shaping.Fontmap.
func (s styled) ResolveFace(r rune) *font.Face { return cmp.Or(s.find(r), s.text[0]) }

func (s styled) find(r rune) *font.Face {
	first := s.mono
	if !s.code {
		first = s.text[index(s.bold)+2*index(s.italic)]
	}
	for _, face := range [...]*font.Face{first, s.text[0]} {
		if _, ok := face.NominalGlyph(r); ok || invisible(r) {
			return face
		}
	}
	face, known := s.fallback[r]
	if !known {
		face = s.search(r)
		s.fallback[r] = face
	}
	return face
}

func index(set bool) int {
	if set {
		return 1
	}
	return 0
}

func invisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Z) }

// These are the marks that models often write as emoji, and the same marks in plain type.
const emoji, plain = "✅❌⭐❗❓", "✓✗★!?"

// drawable returns r, or what stands for it if no font can draw it.
func (s styled) drawable(r rune) []rune {
	if i := slices.Index([]rune(emoji), r); i >= 0 {
		r = []rune(plain)[i]
	}
	if s.find(r) != nil {
		return []rune{r}
	}
	s.missing[r] = true
	return []rune(fmt.Sprintf("[%U]", r))
}

type systemFont struct {
	path string
	// covers is nil until the font has been looked at, and face until it has been needed.
	covers font.Cmap
	face   *font.Face
	broken bool
}

// search prefers the built-in face for symbols, and the system's for letters, which it shapes better.
func (f *fonts) search(r rune) *font.Face {
	_, builtIn := f.mono.NominalGlyph(r)
	if builtIn && (unicode.IsSymbol(r) || unicode.IsNumber(r)) {
		return f.mono
	}
	if f.dirs != nil {
		f.system, f.dirs = listFonts(f.dirs), nil
	}
	for _, loaded := range []bool{true, false} { // One script stays in one font.
		for _, candidate := range f.system {
			if (candidate.face != nil) == loaded && candidate.draws(r) {
				return candidate.face
			}
		}
	}
	if builtIn {
		return f.mono
	}
	return nil
}

// listFonts puts upright sans-serif fonts of the usual weight first, going by their names.
func listFonts(dirs []string) (found []*systemFont) {
	for _, dir := range dirs {
		_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
			if slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(name))) && !strings.Contains(name, "LastResort") {
				found = append(found, &systemFont{path: filepath.Join(dir, name)})
			}
			return nil
		})
	}
	oddness := func(f *systemFont) (n int) {
		name := strings.ToLower(filepath.Base(f.path))
		for word := range strings.FieldsSeq("bold italic oblique light thin black medium condensed mono serif math display unifont") {
			n += 2 * strings.Count(name, word)
		}
		return n - strings.Count(name, "notosans")
	}
	slices.SortStableFunc(found, func(a, b *systemFont) int { return oddness(a) - oddness(b) })
	return found
}

// draws reports whether the font has an outline for r. Fonts of colour emoji have none.
func (s *systemFont) draws(r rune) bool {
	if s.covers == nil && !s.broken {
		s.broken = s.load(s.readCoverage) != nil
	}
	if s.broken {
		return false
	}
	glyph, ok := s.covers.Lookup(r)
	if ok && s.face == nil {
		s.broken = s.load(s.readFace) != nil
	}
	if !ok || s.broken || glyph == 0 {
		return false
	}
	outline, _ := s.face.GlyphDataOutline(glyph)
	return len(outline.Segments) > 0
}

func (s *systemFont) load(read func(*ot.Loader) error) error {
	file, err := os.Open(s.path)
	if err != nil {
		return err
	}
	defer file.Close()
	loaders, err := ot.NewLoaders(file)
	if err != nil {
		return err
	}
	return read(loaders[0])
}

func (s *systemFont) readCoverage(loader *ot.Loader) error {
	raw, _ := loader.RawTable(ot.MustNewTag("cmap")) // Parsing fails without it.
	table, _, err := tables.ParseCmap(raw)
	if err == nil {
		s.covers, _, err = font.ProcessCmap(table, tables.FPNone)
	}
	return err
}

func (s *systemFont) readFace(loader *ot.Loader) error {
	parsed, err := font.NewFont(loader)
	if err == nil {
		s.face = font.NewFace(parsed)
	}
	return err
}
