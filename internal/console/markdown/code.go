package markdown

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v3"

	"mynah/internal/console/text"
)

// lexerFiles are a few of chroma's lexers. Its own package of all of them would read each at start-up.
//
//go:embed lexers/*.xml
var lexerFiles embed.FS

// aliases has, for each lexer that goes by other names, its file's name and then those.
var aliases = []string{
	"bash sh shell zsh console", "c h", "c++ cpp cc hpp", "c# cs csharp", "go golang", "javascript js jsx mjs node",
	"json jsonc jsonl", "kotlin kt", "python py python3", "ruby rb", "rust rs", "typescript ts tsx", "xml html svg", "yaml yml", "diff patch",
}

var lexers sync.Map

// lexerFor returns nil for a language that is not known.
func lexerFor(language string) chroma.Lexer {
	name := strings.ToLower(language)
	for _, line := range aliases {
		if names := strings.Fields(line); slices.Contains(names, name) {
			name = names[0]
		}
	}
	if known, ok := lexers.Load(name); ok {
		return known.(chroma.Lexer)
	}
	lexer, err := chroma.NewXMLLexer(lexerFiles, "lexers/"+name+".xml")
	if err != nil {
		return nil
	}
	lexers.Store(name, lexer)
	return lexer
}

// code is what a block of code knows beside its lines.
type code struct {
	language string
	// indent is that of the fence.
	indent    int
	continued bool

	// Lines are highlighted one at a time, which keeps each token quick. The exception is a string or
	// comment of several lines: from has, for each line, where the one that it ends began, or the line itself.
	from []int
	// closer will end the one that began at the line opened.
	closer string
	opened int
	lit    []text.Row
}

// brackets are the marks around strings and comments that can span lines.
var brackets = [][2]string{{`"""`, `"""`}, {"'''", "'''"}, {"`", "`"}, {"/*", "*/"}, {"<!--", "-->"}}

// note takes each new line.
func (c *code) note(line string) {
	at := len(c.from)
	c.from = append(c.from, at)
	if c.closer != "" {
		if strings.Contains(line, c.closer) {
			c.from[at], c.closer = c.opened, ""
		}
		return
	}
	for _, pair := range brackets {
		if i := strings.LastIndex(line, pair[0]); i >= 0 && !strings.Contains(line[i+len(pair[0]):], pair[1]) &&
			(pair[0] != pair[1] || strings.Count(line, pair[0])%2 == 1) {
			c.closer, c.opened = pair[1], at
			return
		}
	}
}

func (c *code) rows(lines []string, partial string, width int) []text.Row {
	for at := len(c.lit); at < len(lines); at++ {
		from := at
		if at < len(c.from) {
			from = c.from[at]
		}
		c.lit = append(c.lit[:from], c.highlight(lines[from:at+1]...)...)
	}
	lit := c.lit
	if partial != "" {
		lit = slices.Concat(lit, c.highlight(partial))
	}
	var rows []text.Row
	margin := min(c.indent, 8)
	if c.language != "" && !c.continued {
		rows = text.Row{(text.Muted | text.Italic).Of(c.language)}.Hang(width, text.Space(margin))
	}
	for _, line := range lit {
		rows = append(rows, line.Hang(width, text.Space(margin+2))...)
	}
	return rows
}

// longestLit is the longest line that is highlighted. Lexers backtrack, and slow down badly on long ones.
const longestLit = 400

// highlight returns one row for each line.
func (c *code) highlight(lines ...string) []text.Row {
	rows := make([]text.Row, len(lines))
	var source strings.Builder
	lexer := lexerFor(c.language)
	for i, line := range lines {
		line = line[min(c.indent, len(line)-len(strings.TrimLeft(line, " \t"))):]
		rows[i] = text.Row{text.Normal.Of(line)}
		source.WriteString(rows[i].String() + "\n")
		if len(line) > longestLit {
			lexer = nil
		}
	}
	for i, line := range tokenize(lexer, source.String()) {
		var row text.Row
		for _, token := range line {
			row = append(row, styleOf(token.Type).Of(strings.TrimSuffix(token.Value, "\n")))
		}
		// A lexer may colour a line, but never change it.
		if i < len(rows) && row.String() == rows[i].String() {
			rows[i] = row
		}
	}
	return rows
}

// tokenize returns the tokens of each line, or nothing if there is no lexer or it gives up.
func tokenize(lexer chroma.Lexer, source string) (lines [][]chroma.Token) {
	if lexer == nil {
		return nil
	}
	tokens, err := lexer.Tokenise(source)
	if err != nil {
		return nil
	}
	defer func() { _ = recover() }() // It panics when a pattern times out.
	return slices.Collect(chroma.SplitTokensIntoLines(tokens))
}

func styleOf(t chroma.TokenType) text.Style {
	switch {
	case t.InCategory(chroma.Comment):
		return text.Muted | text.Italic
	case t == chroma.KeywordType, t == chroma.NameTag, t.InSubCategory(chroma.NameFunction), t.InSubCategory(chroma.NameBuiltin), t == chroma.NameClass:
		return text.Secondary
	case t.InCategory(chroma.Keyword), t == chroma.OperatorWord:
		return text.Keyword
	case t.InSubCategory(chroma.LiteralString), t == chroma.GenericInserted:
		return text.Success
	case t.InSubCategory(chroma.LiteralNumber):
		return text.Warning
	case t == chroma.GenericDeleted:
		return text.Failure
	}
	return text.Normal
}
