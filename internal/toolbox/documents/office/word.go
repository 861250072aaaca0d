package office

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mynah/internal/toolbox/paging"
)

// document turns Word's elements into Markdown, as they stand with every tracked change accepted.
type document struct {
	links  map[string]string
	styles map[string]*node
	lists  *lists
}

func readDocument(p *parts, root *node, related relations, out *pager) error {
	styles, err := p.tree(related.ofKind("styles"))
	if err != nil {
		return err
	}
	numbering, err := p.tree(related.ofKind("numbering"))
	if err != nil {
		return err
	}
	d := &document{links: related.byID(), styles: map[string]*node{}, lists: newLists(numbering)}
	for _, style := range styles.all("style") {
		d.styles[style.attr("styleId")] = style
	}
	lines := d.blocks(root)
	for _, r := range related {
		if !slices.Contains([]string{"footnotes", "endnotes", "comments", "header", "footer"}, r.kind) {
			continue
		}
		part, err := p.tree(r.target)
		if err != nil {
			return err
		}
		own, err := p.relations(r.target)
		if err != nil {
			return err
		}
		d.links = own.byID() // Each part numbers its links afresh.
		for _, aside := range d.asides(r.kind, part) {
			if strings.HasSuffix(r.kind, "s") || !slices.Contains(lines, aside) {
				lines = append(lines, aside)
			}
		}
	}
	const longest = 1200 // The smallest result holds such a line.
	position := 0
	for _, line := range lines {
		for _, piece := range paging.Cut(line, longest) {
			position++
			if err := out.add(position, piece); err != nil {
				return err
			}
		}
	}
	return nil
}

// asides returns the text that stands outside the body, each piece with its label.
func (d *document) asides(kind string, part *node) (lines []string) {
	add := func(label string, n *node) {
		if text := strings.TrimSpace(strings.Join(d.blocks(n), " ")); text != "" {
			lines = append(lines, label+": "+text)
		}
	}
	if kind == "header" || kind == "footer" {
		add("Page "+kind, part)
		return lines
	}
	for _, n := range part.children {
		if n.name == "comment" {
			add(noteMark(n.name, n)+" (by "+n.attr("author")+")", n)
		} else {
			add(noteMark(n.name, n), n)
		}
	}
	return lines
}

func noteMark(kind string, n *node) string { return "[" + kind + " " + n.attr("id") + "]" }

// removed reports an element that is not part of the text: deleted, or a second form of the same content.
func removed(n *node) bool {
	return n.name == "del" || n.name == "moveFrom" || n.name == "Fallback" || n.name == "pPr" || n.find("trPr", "del") != nil
}

func (d *document) blocks(parent *node) (lines []string) {
	for _, n := range parent.children {
		switch {
		case removed(n):
		case n.name == "p":
			if text := strings.TrimSpace(d.inline(n)); text != "" {
				lines = append(lines, strings.Split(d.prefix(n)+text, "\n")...)
			}
		case n.name == "tbl":
			lines = append(lines, d.table(n)...)
		default:
			lines = append(lines, d.blocks(n)...)
		}
	}
	return lines
}

// within returns the elements of a name below n, looking through wrappers such as content controls.
func within(n *node, name string) (found []*node) {
	for _, child := range n.children {
		switch {
		case removed(child):
		case child.name == name:
			found = append(found, child)
		default:
			found = append(found, within(child, name)...)
		}
	}
	return found
}

func (d *document) table(table *node) (lines []string) {
	const widest = 63
	blanks := func(count string, less int) []string { return make([]string, min(max(number(count)-less, 0), widest)) }
	for i, row := range within(table, "tr") {
		cells := blanks(row.val("trPr", "gridBefore"), 0)
		for _, cell := range within(row, "tc") {
			text := strings.Join(d.blocks(cell), "\n")
			cells = append(append(cells, text), blanks(cell.val("tcPr", "gridSpan"), 1)...)
		}
		if lines = append(lines, tableRow(cells)); i == 0 {
			lines = append(lines, strings.Repeat("|---", len(cells))+"|")
		}
	}
	return append(lines, "")
}

func (d *document) inline(parent *node) string {
	var b strings.Builder
	for _, n := range parent.children {
		if removed(n) {
			continue
		}
		switch n.name {
		case "t":
			b.WriteString(n.text)
		case "tab", "ptab":
			b.WriteString("\t")
		case "br", "cr":
			b.WriteString("\n")
		case "noBreakHyphen":
			b.WriteString("-")
		case "footnoteReference", "endnoteReference", "commentReference":
			b.WriteString(noteMark(strings.TrimSuffix(n.name, "Reference"), n))
		case "txbxContent":
			b.WriteString("\n" + strings.Join(d.blocks(n), "\n") + "\n")
		case "docPr":
			if description := n.attr("descr"); description != "" {
				b.WriteString("[picture: " + description + "]")
			}
		case "hyperlink":
			text := d.inline(n)
			if target := d.links[n.attr("id")]; target != "" && target != text {
				text = "[" + text + "](" + target + ")"
			}
			b.WriteString(text)
		default:
			b.WriteString(d.inline(n))
		}
	}
	return b.String()
}

// prefix marks a heading or an item of a list, by the paragraph's own settings and then its styles'.
func (d *document) prefix(paragraph *node) string {
	var heading int
	var list, level string
	for n, hops := paragraph, 0; n != nil && hops < 20; hops++ {
		name := strings.ToLower(n.val("name"))
		if depth, ok := strings.CutPrefix(name, "heading "); ok {
			heading = cmp.Or(heading, number(depth))
		} else if outline, err := strconv.Atoi(n.val("pPr", "outlineLvl")); err == nil {
			heading = cmp.Or(heading, outline+1)
		} else if name == "title" {
			heading = cmp.Or(heading, 1)
		}
		list, level = cmp.Or(list, n.val("pPr", "numPr", "numId")), cmp.Or(level, n.val("pPr", "numPr", "ilvl"))
		n = d.styles[cmp.Or(n.val("basedOn"), n.val("pPr", "pStyle"))]
	}
	depth := min(max(number(level), 0), levels-1)
	marker := d.lists.next(list, depth)
	if heading >= 1 && heading <= levels {
		return strings.Repeat("#", min(heading, 6)) + " " + marker
	}
	if marker == "" {
		return ""
	}
	return strings.Repeat("  ", depth) + marker
}
