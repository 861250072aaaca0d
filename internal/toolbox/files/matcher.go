package files

import (
	"bytes"
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mynah/internal/fault"
)

// matcher finds matching lines. Go's regexp is slow over whole files, so it is only shown the lines
// that hold a literal which every match must contain, and that pass its sieve.
type matcher struct {
	pattern *regexp.Regexp
	tree    *syntax.Regexp
	needles []needle
	sieve   *sieve
}

// newMatcher takes a pattern that is not a valid expression, such as "parse(", literally.
func newMatcher(pattern string) (*matcher, error) {
	if pattern == "" {
		return nil, fault.New(fault.InvalidArguments, "the pattern is empty; to list files, use fs_read on the folder")
	}
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		if strings.Contains(pattern, "(?") || len(pattern) > 10000 || !utf8.ValidString(pattern) {
			return nil, fault.New(fault.InvalidArguments, "%w; use RE2 syntax, which has no look-around", err)
		}
		compiled = regexp.MustCompile(regexp.QuoteMeta(pattern))
	}
	tree, err := syntax.Parse(compiled.String(), syntax.Perl)
	if err != nil {
		return nil, err
	}
	return &matcher{compiled, tree, required(tree), newSieve(tree)}, nil
}

// needle is a literal, found by its rarest byte.
type needle struct {
	text []byte
	rare int
	// fold ignores ASCII letter case.
	fold bool
}

// commonBytes lists bytes from the commonest in source code. Any other is rarer.
const commonBytes = " et\tranoisc,l0du.p)(mf/x1hg\"=b_:v{}y2ASTERICNkwLOPMD-*F346"

func newNeedle(text string, fold bool) needle {
	n := needle{text: []byte(text), fold: fold}
	if fold {
		n.text = bytes.ToLower(n.text)
	}
	rarity := func(i int) uint { return uint(strings.IndexByte(commonBytes, n.text[i])) }
	for i := range n.text {
		if rarity(i) > rarity(n.rare) {
			n.rare = i
		}
	}
	return n
}

// required returns literals of which every match contains one, or nil if there are none to rely on.
func required(re *syntax.Regexp) []needle {
	switch re.Op {
	case syntax.OpLiteral:
		fold := re.Flags&syntax.FoldCase != 0
		// Leave out what matches other bytes than its own: what a stray byte is read as, and letters that fold beyond ASCII.
		var longest string
		for _, run := range strings.FieldsFunc(string(re.Rune), func(r rune) bool {
			return holdsStray(r, r) || (fold && max(r, unicode.SimpleFold(r), unicode.SimpleFold(unicode.SimpleFold(r))) >= utf8.RuneSelf)
		}) {
			if len(run) > len(longest) {
				longest = run
			}
		}
		if longest != "" {
			return []needle{newNeedle(longest, fold)}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return required(re.Sub[0])
	case syntax.OpConcat:
		var best []needle
		for _, sub := range re.Sub {
			if needles := required(sub); shortest(needles) > shortest(best) {
				best = needles
			}
		}
		return best
	case syntax.OpAlternate:
		var all []needle
		for _, sub := range re.Sub {
			needles := required(sub)
			if needles == nil {
				return nil
			}
			all = append(all, needles...)
		}
		return all
	default:
	}
	return nil
}

func shortest(needles []needle) int {
	if len(needles) == 0 {
		return 0
	}
	return len(slices.MinFunc(needles, func(a, b needle) int { return len(a.text) - len(b.text) }).text)
}

// cursor is one scan for a needle by one spelling of its rare byte.
type cursor struct {
	needle
	by byte
	at int
}

// seek moves to the first occurrence at or after from, or to the end of data.
func (c *cursor) seek(data []byte, from int) {
	for c.at = from; c.at+len(c.text) <= len(data); c.at++ {
		i := bytes.IndexByte(data[c.at+c.rare:], c.by)
		if c.at += i; i < 0 || c.at+len(c.text) > len(data) {
			break
		}
		if here := data[c.at : c.at+len(c.text)]; bytes.Equal(here, c.text) || (c.fold && bytes.EqualFold(here, c.text)) {
			return
		}
	}
	c.at = len(data)
}

// lines yields the offset and text of each matching line of data.
func (m *matcher) lines(data []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		cursors := make([]cursor, 0, 4)
		for _, n := range m.needles {
			by := n.text[n.rare]
			cursors = append(cursors, cursor{n, by, -1})
			if n.fold && by >= 'a' && by <= 'z' {
				cursors = append(cursors, cursor{n, by - 'a' + 'A', -1})
			}
		}
		for start := 0; start < len(data); {
			if len(cursors) > 0 {
				hit := len(data)
				for i := range cursors {
					if cursors[i].at < start {
						cursors[i].seek(data, start)
					}
					hit = min(hit, cursors[i].at)
				}
				if hit == len(data) {
					return
				}
				start += bytes.LastIndexByte(data[start:hit], '\n') + 1
			}
			line, _, _ := bytes.Cut(data[start:], []byte("\n"))
			next := start + len(line) + 1
			line = bytes.TrimSuffix(line, []byte("\r"))
			if start == 0 {
				line = bytes.TrimPrefix(line, []byte("\uFEFF"))
			}
			if m.sieve.admits(line) {
				if line = legible(line); m.pattern.Match(line) && !yield(start, line) {
					return
				}
			}
			start = next
		}
	}
}

// excerpt is the line, or the part of a long one around its match.
func (m *matcher) excerpt(line []byte) string {
	const width = 240
	if len(line) <= width {
		return string(line)
	}
	start := max(0, m.pattern.FindIndex(line)[0]-width/3)
	return strings.ToValidUTF8(string(line[start:min(len(line), start+width)]), "") + " [line cut]"
}
