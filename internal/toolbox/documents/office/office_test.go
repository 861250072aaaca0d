package office

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/fault"
	"mynah/internal/testkit/tooltest"
	"mynah/internal/toolbox/files"
)

func TestNumbersAreShownAsFormatted(t *testing.T) {
	for _, c := range []struct {
		code  string
		value float64
		want  string
	}{
		{"General", 0.1 + 0.2, "0.3"}, {"General", -5, "-5"}, {"", 123456789012345, "123456789012345"}, {"@", 7.5, "7.5"},
		{"0.00", 1.005, "1.01"}, {"0", 2.5, "3"}, {"0.0#", 3, "3.0"}, {"00000", 42, "00042"}, {"0%", 0.07, "7%"},
		{"#,##0.00;(#,##0.00)", -1234.5, "(1,234.50)"}, {"#,##0", 0, "0"}, {`#,##0.00\ [$€-407]`, -1234.5, "-1,234.50 €"},
		{`"$"#,##0.00_);[Red]\("$"#,##0.00\)`, 12, "$12.00"}, {`0.0,,"M"`, 2500000, "2.5M"}, {`#,##0,`, 2500000, "2,500"},
		{`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`, 1234.5, "$1,234.50"},
		{`000\-0000`, 5550123, "555-0123"}, {"0.00E+00", 12345, "1.23E+04"}, {"# ?/?", 1.5, "1.5"},
		{"yyyy-mm-dd", 45351, "2024-02-29"}, {"dd/mm/yyyy hh:mm", 45351.75, "29/02/2024 18:00"}, {"m/d/yy", 45292, "1/1/24"},
		{`[$-409]dddd, mmmm d, yyyy`, 45351, "Thursday, February 29, 2024"}, {"dd.mm.yyyy", 45351, "29.02.2024"}, {"d-mmm-yy", 45351, "29-Feb-24"},
		{"h:mm AM/PM", 0.5, "12:00 PM"}, {"[h]:mm:ss", 1.5, "36:00:00"}, {"mm:ss.0", 61.5 / 86400, "01:01.5"},
	} {
		if got := parseFormat(c.code).apply(c.value, false); got != c.want {
			t.Errorf("%v as %s is %q, want %q", c.value, c.code, got, c.want)
		}
	}
	if got := parseFormat("yyyy-mm-dd").apply(1, true); got != "1904-01-02" {
		t.Errorf("day 1 from 1904 is %s", got)
	}
}

func TestAFormattedNumberKeepsItsValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Float64Range(-1e9, 1e9).Draw(t, "n")
		shown := parseFormat("#,##0.00").apply(n, false)
		if back, err := strconv.ParseFloat(strings.ReplaceAll(shown, ",", ""), 64); err != nil || math.Abs(back-n) > 0.00501 {
			t.Fatalf("%v is shown as %s", n, shown)
		}
	})
}

func FuzzFormat(f *testing.F) {
	f.Add(`#,##0.00;[Red]\(0\)`, 1.5)
	f.Add("[h]:mm:ss.00 d", 1e300)
	f.Fuzz(func(t *testing.T, code string, n float64) {
		if parseFormat(code).apply(n, false) == "" {
			t.Error("a number is shown as nothing")
		}
	})
}

func wordFile(body string) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for name, text := range map[string]string{
		"_rels/.rels":                   `<Relationships><Relationship Type="x/officeDocument" Target="/word/document.xml"/></Relationships>`,
		"word/_rels/document.xml.rels":  `<Relationships><Relationship Id="r1" Type="x/footnotes" Target="footnotes.xml"/></Relationships>`,
		`word\_rels\footnotes.xml.rels`: `<Relationships><Relationship Id="r1" Target="https://example.com/tax" TargetMode="External"/></Relationships>`,
		"word/footnotes.xml":            `<w:footnotes><w:footnote w:id="2"><w:p><w:hyperlink r:id="r1"><w:r><w:t>Net of tax.</w:t></w:r></w:hyperlink></w:p></w:footnote></w:footnotes>`,
		"word/document.xml":             "\ufeff<w:document><w:body>" + body + "</w:body></w:document>",
	} {
		f, _ := w.Create(name)
		_, _ = f.Write([]byte(text))
	}
	_ = w.Close()
	return b.Bytes()
}

const tracked = `<w:p><w:r><w:t>Pay </w:t></w:r><w:del><w:r><w:delText>10</w:delText></w:r></w:del><w:ins><w:r><w:t>20</w:t></w:r></w:ins><w:r><w:footnoteReference w:id="2"/></w:r></w:p>`

func TestWordFilesAreReadInPages(t *testing.T) {
	var long strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&long, "<w:p><w:r><w:t>line %d</w:t></w:r></w:p>", i+1)
	}
	b := tooltest.New(t, map[string]string{
		"a.DOCX": string(wordFile(tracked)), "long.docx": string(wordFile(long.String())), "locked.docx": oleMagic + "\x00", "old.xls": oleMagic + "\x00",
		"torn.docx": string(wordFile(tracked))[:200], "deep.docx": string(wordFile(strings.Repeat("<w:p>", 1000))),
	}, files.Family(Reader()))
	if got := b.Must("fs.read", tooltest.Args{"path": "a.DOCX"}); got != "Pay 20[footnote 2]\n[footnote 2]: [Net of tax.](https://example.com/tax)\n" {
		t.Errorf("got %q", got)
	}
	var all string
	for offset := 1; offset > 0; {
		page := b.Must("fs.read", tooltest.Args{"path": "long.docx", "offset": offset})
		text, next, _ := strings.Cut(page, "[There is more. Go on with offset=")
		if all, offset = all+text, number(strings.TrimSuffix(next, "]")); len(page) > b.Budget {
			t.Fatalf("a page has %d bytes", len(page))
		}
	}
	if n := strings.Count(all, "line "); n != 2000 {
		t.Errorf("the pages hold %d lines", n)
	}
	for name, want := range map[string]string{"locked.docx": "encrypted", "old.xls": "old binary", "torn.docx": "damaged", "deep.docx": "nests"} {
		if _, err := b.Call("fs.read", tooltest.Args{"path": name}); err == nil || !strings.Contains(err.Error(), want) || fault.Is(err, "") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzWord(f *testing.F) {
	f.Add(tracked)
	f.Add(`<tbl><tr><tc><tcPr><gridSpan val="99999999"/></tcPr><p><t>a</t></p></tc></tr></tbl>`)
	f.Fuzz(func(t *testing.T, body string) {
		data := wordFile(body)
		archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if text, _ := readPackage(context.Background(), archive, &pager{budget: 1500}); len(text) > 1500 {
			t.Errorf("the result has %d bytes", len(text))
		}
	})
}
