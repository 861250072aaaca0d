package typeset

import (
	"context"
	"strconv"
	"strings"

	"github.com/go-text/typesetting/shaping"
	"golang.org/x/net/html"
)

// layout turns a document into one long column of strips.
type layout struct {
	ctx    context.Context
	opts   Options
	fonts  *fonts
	strips []strip
	// gap is the space that is owed before the next strip.
	gap float64

	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	wrapper   shaping.LineWrapper
}

// frame is the column that a block fills, and the style that its text inherits.
type frame struct {
	x, width float64
	// align is the share of a line's spare room that lies to its left.
	align float64
	// depth counts the lists that the block is in.
	depth int
	style
}

const alignLeft, alignCenter, alignRight = 0, 0.5, 1

// indented stops indenting where too little room would be left.
func (f frame) indented(by float64) frame {
	if f.width > 150 {
		f.x, f.width = f.x+by, f.width-by
	}
	return f
}

func (l *layout) space(gap float64) { l.gap = max(l.gap, gap) }

func (l *layout) add(strips ...strip) {
	if len(strips) > 0 {
		strips[0].gap, l.gap = l.gap, 0
		l.strips = append(l.strips, strips...)
	}
}

// together keeps n strips at each end from being left alone on a page.
func together(strips []strip, n int) []strip {
	for i := range len(strips) - 1 {
		strips[i].keep = strips[i].keep || i < n-1 || i >= len(strips)-n
	}
	return strips
}

// flow lays out the children of parent. Those that are not blocks make paragraphs.
func (l *layout) flow(parent *html.Node, f frame) {
	var spans []span
	flush := func() {
		if !blank(spans) {
			l.add(together(l.lines(l.shape(spans), f, leading), 2)...)
		}
		spans = nil
	}
	for n := range parent.ChildNodes() {
		switch {
		case l.ctx.Err() != nil:
			return
		case is(n, blockElements):
			flush()
			l.block(n, f)
		case is(n, "img") && l.opts.Picture != nil && l.opts.Picture(Attr(n, "src")) != nil:
			flush()
			l.picture(n, f)
		default:
			spans = appendSpans(spans, n, f.style)
		}
	}
	flush()
}

func (l *layout) block(n *html.Node, f frame) {
	switch n.Data {
	case "h1", "h2", "h3", "h4", "h5", "h6":
		l.heading(n, int(n.Data[1]-'0'), f)
	case "ul", "ol":
		l.list(n, f)
	case "pre":
		l.code(n, f)
	case "blockquote":
		l.quote(n, f)
	case "table":
		l.table(n, f)
	case "hr":
		l.space(12)
		l.add(strip{height: 1, marks: []mark{{x: f.x, width: f.width, height: 0.6, color: rule}}})
		l.space(12)
	case "dt", "summary":
		f.bold = true
		l.flow(n, f)
	case "dd":
		l.flow(n, f.indented(18))
		l.space(paragraphGap)
	default:
		l.flow(n, f)
		l.space(paragraphGap)
		// A line that announces a list or a table stays with it.
		if n.Data == "p" && len(l.strips) > 0 && strings.HasSuffix(strings.TrimSpace(Text(n)), ":") {
			l.strips[len(l.strips)-1].keep = true
		}
	}
}

func (l *layout) heading(n *html.Node, level int, f frame) {
	f.size, f.bold = []float64{24, 15.5, 12, 10.5, 10, 10}[level-1], true
	if level <= 2 {
		f.color = accent
	}
	spans := childSpans(n, f.style)
	if blank(spans) {
		return
	}
	strips := l.lines(l.shape(spans), f, 1.25)
	if level == 1 {
		strips = append(strips, strip{height: 14, marks: []mark{{x: f.x, y: 7, width: f.width, height: 1.2, color: accent}}})
	}
	for i := range strips {
		strips[i].keep = true
	}
	strips[0].heading = &heading{level: level, text: strings.Join(strings.Fields(Text(n)), " "), id: Attr(n, "id")}
	l.space(f.size * 1.3)
	l.add(strips...)
	l.space(f.size * 0.42)
}

func (l *layout) list(n *html.Node, f frame) {
	number, err := strconv.Atoi(Attr(n, "start"))
	if err != nil {
		number = 1
	}
	last := number - 1
	for child := range n.ChildNodes() {
		last += index(is(child, "li"))
	}
	indent := 18.0
	if n.Data == "ol" {
		indent = max(indent, 12+6.5*float64(len(strconv.Itoa(last))))
	}
	inner := f.indented(indent)
	inner.depth++
	l.space(3)
	for item := range n.ChildNodes() {
		if !is(item, "li") {
			l.stray(item, inner)
			continue
		}
		marker, first := []string{"•", "–", "◦"}[f.depth%3], len(l.strips)
		if l.flow(item, inner); len(l.strips) == first {
			l.add(strip{height: f.size * leading})
		}
		if n.Data == "ol" {
			marker = strconv.Itoa(number) + "."
			number++
		} else if isTask(item) {
			marker = ""
		}
		beside := frame{x: inner.x - 106, width: 100, align: alignRight, size: f.size, color: accent, tabular: true}
		l.strips[first].marks = append(l.lines(l.shape([]span{{marker, beside.style}}), beside, leading)[0].marks, l.strips[first].marks...)
		l.space(3)
	}
	if f.depth == 0 {
		l.space(paragraphGap)
	}
}

// stray lays out something that stands where HTML does not expect it, so that it is not lost.
func (l *layout) stray(n *html.Node, f frame) {
	if is(n, blockElements) {
		l.block(n, f)
	} else if spans := appendSpans(nil, n, f.style); !blank(spans) {
		l.add(l.lines(l.shape(spans), f, leading)...)
	}
}

func isTask(item *html.Node) bool {
	for n := range item.Descendants() {
		if is(n, "input") || (n.Type == html.TextNode && strings.TrimSpace(n.Data) != "") {
			return is(n, "input")
		}
	}
	return false
}

func (l *layout) code(n *html.Node, f frame) {
	const padding = 8
	inner := frame{x: f.x + padding + 2, width: f.width - 2*padding - 4, size: 8.3, color: ink, code: true, pre: true}
	text := l.shape(childSpans(n, inner.style))
	// Smaller type is better than a wrapped line, as far as it stays easy to read.
	if _, widest := measure(text); widest > inner.width {
		inner.size = max(inner.size*inner.width/widest-0.1, 7)
		text = l.shape(childSpans(n, inner.style))
	}
	strips := append([]strip{{height: padding}}, l.lines(text, inner, 1.5)...)
	strips = append(strips, strip{height: padding})
	for i, s := range strips {
		strips[i].marks = append(s.marks, mark{x: f.x, width: f.width, height: s.height + seam, color: tint})
	}
	l.space(paragraphGap)
	l.add(together(strips, 6)...)
	l.space(paragraphGap + 3)
}

func (l *layout) quote(n *html.Node, f frame) {
	inner, first := f.indented(14), len(l.strips)
	inner.color = 0x4a5565
	l.space(paragraphGap + 3)
	l.flow(n, inner)
	for i := first; i < len(l.strips); i++ {
		s := &l.strips[i]
		above := s.gap * float64(index(i > first))
		s.marks = append(s.marks, mark{x: f.x, y: -above, width: 2.5, height: above + s.height + seam, color: accent})
	}
	l.space(paragraphGap + 3)
}

func (l *layout) picture(n *html.Node, f frame) {
	const pointsPerPixel = 0.75
	picture := l.opts.Picture(Attr(n, "src"))
	width, height := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	scale := min(pointsPerPixel, f.width/width, l.opts.Paper.Height*0.6/height)
	width, height = width*scale, height*scale
	l.space(paragraphGap)
	l.add(strip{height: height, marks: []mark{{x: f.x + (f.width-width)/2, width: width, height: height, picture: picture}}})
	l.space(paragraphGap)
}
