package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	github "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// strikes reads text between double tildes. goldmark's own parser takes single ones too, which are for ranges such as 20~30.
type strikes struct{}

func (strikes) Trigger() []byte                                { return []byte{'~'} }
func (strikes) IsDelimiter(b byte) bool                        { return b == '~' }
func (strikes) CanOpenCloser(open, end *parser.Delimiter) bool { return open.Char == end.Char }
func (strikes) OnMatch(int) ast.Node                           { return github.NewStrikethrough() }

func (s strikes) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	return parser.ParseDelimiter(block, 2, s, pc)
}

// manners reads Markdown as its writer meant it.
type manners struct{}

const knownTags = "a b blockquote br caption center code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img kbd li mark ol p pre " +
	"s section small span strong sub summary sup table tbody td tfoot th thead tr u ul"

// Transform implements parser.ASTTransformer.
func (manners) Transform(doc *ast.Document, reader text.Reader, _ parser.Context) {
	source := reader.Source()
	var nodes []ast.Node
	_ = ast.Walk(doc, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			nodes = append(nodes, n)
		}
		return ast.WalkContinue, nil
	})
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.RawHTML:
			showUnknown(n, n.Value.Str(source))
		case *ast.HTMLBlock:
			showUnknown(n, n.Value.Str(source))
		case *ast.Text:
			keepBreak(n, source)
		}
	}
}

// showUnknown keeps such text as List<String> from vanishing as a tag.
func showUnknown(n ast.Node, raw string) {
	name := strings.TrimLeft(raw, " </")
	name = name[:max(strings.IndexAny(name, " \t\n/>"), 0)]
	if !strings.HasPrefix(name, "!--") && !slices.Contains(strings.Fields(knownTags), name) {
		n.Parent().ReplaceChild(n, ast.NewText(text.NewSingleLineValueFromString(raw, text.IdentityDecoder)))
	}
}

// keepBreak keeps the end of a line that was not merely wrapped: a short one, as in an address or a
// poem, or one before a bold label.
func keepBreak(n *ast.Text, source []byte) {
	const short = 50
	if !n.SoftLineBreak() {
		return
	}
	end := n.Value.Index().Stop
	if _, label := n.NextSibling().(*ast.Strong); label || end-bytes.LastIndexByte(source[:end], '\n') < short {
		n.SetHardLineBreak(true)
	}
}
