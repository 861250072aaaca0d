package documents

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
	"mynah/internal/testkit/tooltest"
)

func TestASourceIsTheSameHoweverItWasSaved(t *testing.T) {
	const notes, heading = "# Café\r\n\r\n| a | b |\r\n|-|-|\r\n| 2 € | “x” |\r\n", ">Café</h1>"
	for _, c := range []struct {
		encoding encoding.Encoding
		text     string
		want     []string
	}{
		{unicode.UTF8BOM, notes, []string{heading, "<td>2 €</td><td>“x”</td>"}},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), notes, []string{heading, "<td>2 €</td><td>“x”</td>"}},
		{charmap.Windows1252, notes, []string{heading, "<td>2 €</td><td>“x”</td>"}},
		{charmap.Windows1251, `<html><meta http-equiv=Content-Type content="text/html; charset=windows-1251"><p>Итого`, []string{`charset=utf-8"><p>Итого`}},
	} {
		saved, _ := c.encoding.NewEncoder().String(c.text)
		b := tooltest.New(t, map[string]string{"NOTES.TXT": saved}, new(Maker).Families()...)
		b.Config.Web.Browser = "no-such-browser"
		b.Must("html.create", tooltest.Args{"path": "OUT.HTM", "source": "NOTES.TXT"})
		expect.Text(t, testkit.Read(b.Dir, "OUT.HTM"), c.want...)
	}
}
