package files

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"mynah/internal/fault"
	"mynah/internal/textual"
)

// legible reads each stray byte, one that is not UTF-8, as Windows-1252. It is for a part of a file
// whose encoding is not known, since the rest has not been looked at.
func legible(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	var out []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
		}
		out, text = utf8.AppendRune(out, r), text[size:]
	}
	return out
}

// holdsStray reports whether legible can make a character from lo to hi of a stray byte.
func holdsStray(lo, hi rune) bool {
	for b := utf8.RuneSelf; b <= 0xff; b++ {
		if r := charmap.Windows1252.DecodeByte(byte(b)); lo <= r && r <= hi {
			return true
		}
	}
	return false
}

// document is a text file in memory.
type document struct {
	raw      []byte
	text     string
	encoding encoding.Encoding
}

func decode(raw []byte) (document, bool) {
	text, enc := textual.Decode(raw)
	return document{raw, text, enc}, enc != nil
}

func (d document) encode(text string) ([]byte, error) {
	raw, err := d.encoding.NewEncoder().Bytes([]byte(text))
	if err != nil {
		return nil, fault.New(fault.InvalidInput, "the file is saved as %v, which cannot hold a character of the new text; use plain characters, or convert the file first", d.encoding)
	}
	return raw, nil
}

func toLF(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// usesCRLF reports whether most lines of text end in CRLF.
func usesCRLF(text string) bool { return 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") }

func list(items []string) string { return strings.Join(items, ", ") }
