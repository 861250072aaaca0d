package files

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"mynah/internal/fault"
)

// encodingOf tells how text is saved, from all of it or from its head, so that an edit can be
// saved the same way. It returns nil for binary data.
func encodingOf(data []byte, whole bool) encoding.Encoding {
	for i := 0; !whole && i < utf8.UTFMax-1 && len(data) > 0 && !utf8.Valid(data); i++ {
		data = data[:len(data)-1] // A head may end inside a character.
	}
	switch wide := utf16Of(data); {
	case wide != nil:
		return wide
	case bytes.IndexByte(data, 0) >= 0:
		return nil
	case !utf8.Valid(data):
		return charmap.ISO8859_1
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	}
	return encoding.Nop
}

// utf16Of is the UTF-16 whose byte order mark begins data, or nil.
func utf16Of(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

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

// decode takes text that is not Unicode for Windows-1252, or else for Latin-1, which keeps any byte.
func decode(raw []byte) (document, bool) {
	candidates := []encoding.Encoding{encodingOf(raw, true)}
	if candidates[0] == nil {
		return document{}, false
	}
	if candidates[0] == charmap.ISO8859_1 {
		candidates = []encoding.Encoding{charmap.Windows1252, charmap.ISO8859_1}
	}
	for _, enc := range candidates {
		text, _ := enc.NewDecoder().Bytes(raw)
		if again, _ := enc.NewEncoder().Bytes(text); bytes.Equal(again, raw) {
			return document{raw, string(text), enc}, true
		}
	}
	return document{}, false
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
