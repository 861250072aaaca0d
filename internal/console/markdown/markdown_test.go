package markdown

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"mynah/internal/console/text"
	"mynah/internal/console/theme"
	"mynah/internal/textual"
)

var symbols = &theme.Symbols{Bullet: "*", Rule: "-", Bar: "|"}

// draw streams pieces, drawing after each as the console does.
func draw(width int, pieces ...string) (rows []text.Row) {
	s := Stream{Symbols: symbols}
	for _, piece := range pieces {
		s.Write(piece)
		rows = nil
		for _, b := range s.Blocks {
			rows = append(rows, b.Rows(width)...)
		}
	}
	return rows
}

func plain(rows []text.Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.TrimRight(row.String(), " "))
	}
	return strings.Join(lines, "\n")
}

func TestDrawing(t *testing.T) {
	for source, want := range map[string]string{
		"# Title\r\n\r\n\r\nSome **bold**, `a_b*c` and \\*stars\\* &amp; more": "Title\n\nSome bold, a_b*c and *stars* &\nmore",
		"3. one\n\n4. two\n   - in\n":                                          "3. one\n\n4. two\n   * in",
		"1. run\n   ```sh\n   ls\n\n   ```\n2. done":                           "1. run\n\n   sh\n     ls\n\n\n2. done",
		"````\n```\n# kept\n````\nafter":                                       "  ```\n  # kept\n\nafter",
		"[here](http://a.b) <b>x</b>\n\n<div>\ny\n</div>":                      "here (http://a.b) <b>x</b>\n\n<div>\ny\n</div>",
		"> quoted\n\n[1]: http://a.b":                                          "| quoted\n\n[1]: http://a.b",
		"Sizes:\n| A | B |\n|--|:-:|\n| `x\\|y` | 1 | extra |":                 "Sizes:\nA    B\n---  -  -----\nx|y  1  extra",
		"&#27;[2J": `\x1b[2J`,
	} {
		if got := plain(draw(30, source)); got != want {
			t.Errorf("%q:\n%s\nwant:\n%s", source, got, want)
		}
	}
}

func TestEveryLexerColoursCode(t *testing.T) {
	files, _ := fs.Glob(lexerFiles, "lexers/*.xml")
	for _, file := range files {
		rows := draw(80, "```"+strings.TrimSuffix(path.Base(file), ".xml")+"\n+ if x: \"a\" 12 <b c=\"d\">\n```\n")
		if !slices.ContainsFunc(rows[1], func(s text.Span) bool { return s.Style() != text.Normal }) {
			t.Errorf("%s coloured nothing", file)
		}
	}
	for _, line := range aliases {
		if lexerFor(strings.ToUpper(strings.Fields(line)[1])) == nil {
			t.Errorf("%q has no lexer", line)
		}
	}
}

func TestAStringOfSeveralLinesIsOne(t *testing.T) {
	rows := draw(80, "```py\nx = '''\n", strings.Repeat("if not\n", 20), "'''\n", "if y:\n")
	if inside, after := rows[20][1].Style(), rows[23][1].Style(); inside != text.Success || after != text.Keyword {
		t.Errorf("the styles are %d inside the string and %d after it", inside, after)
	}
}

func TestSplittingTheStreamChangesNothing(t *testing.T) {
	piece := rapid.SampledFrom([]string{"\n", "\r", "\n\n", "word ", "`", "```", "```go\n", "~~~", "- ", "1. ", "  ", "> ", "**", "# ", "|a|b|\n|-|-|\n", "日本", "/*"})
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOfN(piece, 1, 40).Draw(t, "pieces")
		if split, whole := draw(20, pieces...), draw(20, strings.Join(pieces, "")); !slices.EqualFunc(split, whole, slices.Equal) {
			t.Fatalf("in pieces:\n%s\nwhole:\n%s", plain(split), plain(whole))
		}
	})
}

func TestBlocksStayShort(t *testing.T) {
	for _, unit := range []string{"line\n", "word ", "日", "  - item\n", "|a|\n", ">"} {
		for _, start := range []string{"", "```go\n"} {
			s := Stream{Symbols: symbols}
			s.Write(start + strings.Repeat(unit, 50_000))
			for _, b := range s.Blocks {
				if len(b.lines) > mostLines || len(b.Source()) > 7*mostBytes {
					t.Fatalf("%q made a block of %d bytes", unit, len(b.Source()))
				}
			}
		}
	}
}

func TestDiffRows(t *testing.T) {
	lines := textual.ParseDiff("--- a/x\n+++ b/x\n@@ -9,2 +9,2 @@\n same\r\n--- old\n+++ new\n@@ -1000 +1000,0 @@\n-gone\n\\ No newline at end of file\n")
	want := "   9   same\n  10 - -- old\n  10 + ++ new\n ...\n1000 - gone\n\\ No newline at end of file"
	if got := plain(DiffRows(lines, 40, "...")); got != want {
		t.Errorf("got:\n%s", got)
	}
	if added, removed := textual.CountDiff(lines); added != 1 || removed != 2 {
		t.Errorf("counted %d and %d", added, removed)
	}
}

func FuzzDraw(f *testing.F) {
	f.Add("# a\n- b\n```go\nx\n```\n|a|\n|-|\n&#27;", uint8(10))
	f.Add("--- a\n+++ b\n@@ -1,2 +1 @@\n-a\n+\x1b\n", uint8(1))
	f.Fuzz(func(t *testing.T, source string, width uint8) {
		for _, row := range append(draw(int(width)+1, source), DiffRows(textual.ParseDiff(source), int(width)+1, "...")...) {
			if strings.ContainsFunc(row.String(), unicode.IsControl) {
				t.Fatalf("%q", row)
			}
		}
	})
}
