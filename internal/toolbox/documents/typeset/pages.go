package typeset

import (
	"fmt"
	"image"
	"slices"

	"github.com/go-text/typesetting/font"
)

// mark is one thing on a page: glyphs, a picture, the area of a link, or else a filled rectangle.
// y runs downwards. For glyphs it is the baseline, and height is their size.
type mark struct {
	x, y, width, height float64
	color               color
	face                *font.Face
	glyphs              []glyph
	picture             image.Image
	href                string
}

// seam is how far rectangles overlap, so that no hairline shows between them.
const seam = 0.3

// character is a glyph with the text that it stands for.
type character struct {
	id   font.GID
	text string
}

// glyph is a placed character. Its lengths are in thousandths of the font's size.
type glyph struct {
	character
	advance, dx, dy float32
}

// strip is a slice of the column that is never split, such as a line. Its marks are measured from its top.
type strip struct {
	gap, height float64
	marks       []mark
	// keep asks that the next strip be on the same page.
	keep bool
	// repeat is put before a strip that begins a page: its table's head.
	repeat  []strip
	heading *heading
}

type heading struct {
	level    int
	text, id string
	page     int
	y        float64
}

type page struct {
	marks    []mark
	headings []*heading
}

// put returns where the strip ends.
func (p *page) put(s strip, y float64) float64 {
	for _, m := range s.marks {
		m.y += y
		p.marks = append(p.marks, m)
	}
	return y + s.height
}

func (l *layout) paginate() []*page {
	bottom := l.opts.Paper.Height - bottomMargin
	pages, y := []*page{{}}, float64(margin)
	for i, s := range l.strips {
		// What belongs together moves to the next page, unless that would leave half of this one empty.
		need := s.height
		for j := i; (i == 0 || !l.strips[i-1].keep) && l.strips[j].keep && j+1 < len(l.strips) && need < bottom/2; j++ {
			need += l.strips[j+1].gap + l.strips[j+1].height
		}
		if i > 0 && y+s.gap+need > bottom {
			pages, y = append(pages, &page{}), margin
			for _, head := range s.repeat {
				y = pages[len(pages)-1].put(head, y)
			}
		} else if i > 0 {
			y += s.gap
		}
		p := pages[len(pages)-1]
		if s.heading != nil {
			s.heading.page, s.heading.y, p.headings = len(pages)-1, y, append(p.headings, s.heading)
		}
		y = p.put(s, y)
	}
	for i, p := range pages {
		l.footer(p, fmt.Sprintf("Page %d of %d", i+1, len(pages)))
	}
	return pages
}

func (l *layout) footer(p *page, number string) {
	f := frame{x: margin, width: l.opts.Paper.Width - 2*margin, size: 8, color: muted}
	y := p.put(strip{height: 6, marks: []mark{{x: f.x, width: f.width, height: 0.5, color: rule}}}, l.opts.Paper.Height-bottomMargin+20)
	title, left := []rune(l.opts.Title), f
	if len(title) > 80 {
		title = append(slices.Clone(title[:79]), '…')
	}
	left.width -= 80
	p.put(l.lines(l.shape([]span{{string(title), f.style}}), left, leading)[0], y)
	f.align = alignRight
	p.put(l.lines(l.shape([]span{{number, f.style}}), f, leading)[0], y)
}
