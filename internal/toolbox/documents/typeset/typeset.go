// Package typeset makes a PDF from the structure of an HTML document, in one house style and with no browser.
package typeset

import (
	"context"
	"image"
	"maps"
	"slices"

	"golang.org/x/net/html"
)

// Paper is a page's size in points.
type Paper struct{ Width, Height float64 }

// The usual papers.
var (
	A4     = Paper{595.28, 841.89}
	Letter = Paper{612, 792}
)

// Options are what a document needs beside its text.
type Options struct {
	Paper Paper
	Title string
	// FontDirs are searched for characters that the built-in fonts lack.
	FontDirs []string
	// Picture returns the image that src names, or nil to show its description instead.
	Picture func(src string) image.Image
}

// PDF is a finished document.
type PDF struct {
	Data  []byte
	Pages int
	// Missing are the characters that no font has. Each is shown as its code, such as [U+1F600].
	Missing []rune
}

// Render lays out the document at root.
func Render(ctx context.Context, root *html.Node, opts Options) (PDF, error) {
	fonts, err := loadFonts(opts.FontDirs)
	if err != nil {
		return PDF{}, err
	}
	l := &layout{ctx: ctx, opts: opts, fonts: fonts}
	l.flow(root, frame{x: margin, width: opts.Paper.Width - 2*margin, size: bodySize, color: ink})
	if err := ctx.Err(); err != nil {
		return PDF{}, err
	}
	pages := l.paginate()
	return PDF{Data: writeFile(pages, opts), Pages: len(pages), Missing: slices.Sorted(maps.Keys(fonts.missing))}, nil
}

// The house style. Lengths are in points.
const (
	margin       = 64
	bottomMargin = 72
	bodySize     = 10.0
	leading      = 1.55
	paragraphGap = 8

	ink    color = 0x1f2630
	muted  color = 0x667080
	accent color = 0x17406d
	link   color = 0x1a5fb4
	rule   color = 0xd5dae1
	tint   color = 0xf3f5f8
	white  color = 0xffffff
)

type color uint32
