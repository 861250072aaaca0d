package markup

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
)

// anchors names headings as GitHub does, in any script, since that is how authors link to them.
type anchors struct{}

// Generate implements parser.IDGenerator.
func (anchors) Generate(heading []byte, _ ast.NodeKind) []byte {
	return []byte(cmp.Or(strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', r == '_', unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(string(heading))), "heading"))
}
