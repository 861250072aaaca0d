package markup

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMarkdownIsReadAsMeant(t *testing.T) {
	for text, want := range map[string]string{
		"Prices:\n| a | b |\n|:-:|--:|\n| `x` | 1 \\| 2 | extra |": `<tr><td align="center"><code>x</code></td><td align="right">1 | 2</td><td>extra</td></tr>`,
		"a | b\n--|--\n | 2":                             "<th>a</th><th>b</th>",
		"|a|b|\n|-|-|\n||2|":                             "<tr><td></td><td>2</td></tr>",
		"~~old~~ about ~5 or ~6":                         "<del>old</del> about ~5 or ~6",
		"20~30 or 40~50":                                 "20~30 or 40~50",
		"At https://example.com\nor here":                "</a><br>",
		strings.Repeat("word ", 12) + "**end**\nwrapped": "</strong>\nwrapped",
		"- [x] done":                                     `<input checked="" disabled="" type="checkbox"> done`,
		"See https://example.com/a_b_c.":                 `<a href="https://example.com/a_b_c">https://example.com/a_b_c</a>.`,
		"A List<String> and H<sub>2</sub>":               "A List&lt;String&gt; and H<sub>2</sub>",
		"# Größe, 2\r\r# Größe, 2":                       `<h1 id="größe-2-1">`,
		"1 High Street\nLeeds":                           "Street<br>",
	} {
		if got := toHTML(text); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, without %q", text, got, want)
		}
	}
}

func TestUnwrapKeepsOnlyTheDocument(t *testing.T) {
	const sample = "# Guide\n\n```html\n<html></html>\n```\n\nThe end."
	for answer, want := range map[string]string{
		"Sure:\n```markdown\n# A\n\n```go\nx\n```\n```\nEnjoy!":       "# A\n\n```go\nx\n```",
		"Here is the report:\n\n# A":                                  "# A",
		"```\nls\n```\nlists files.":                                  "```\nls\n```\nlists files.",
		"Write this\n```html\n<b>x</b>\n```\nand then\n```js\ny\n```": "Write this\n```html\n<b>x</b>\n```\nand then\n```js\ny\n```",
		sample: sample,
	} {
		if got := Unwrap(answer, false); got != want+"\n" {
			t.Errorf("%q gives %q", answer, got)
		}
	}
}

func TestJoinDropsOnlyWhatIsRepeated(t *testing.T) {
	if got := Join("```html\n<p>The first half", "```html\n<p>The first half and the rest"); got != "```html\n<p>The first half and the rest" {
		t.Errorf("got %q", got)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := "# Title\n\nOne line of words.\n\n```go\nx := 1\n```\n\n| a | b |\n"
		at := rapid.IntRange(0, len(text)).Draw(t, "at")
		if got := Join(text[:at], text[at:]); got != text {
			t.Fatalf("got %q", got)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("| a |\n|:-|\n| ~~b~~ \\| http://x.y |\n- [ ] <T>\n\n<x>\n")
	f.Fuzz(func(t *testing.T, text string) {
		if root, err := Parse(Unwrap(text, false)); root == nil && err == nil {
			t.Error("neither a tree nor an error")
		}
	})
}
