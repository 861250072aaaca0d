package textual

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// EncodingOf tells how text is saved, from all of it or from its head, so that an edit can be
// saved the same way. It returns nil for binary data.
func EncodingOf(data []byte, whole bool) encoding.Encoding {
	for i := 0; !whole && i < utf8.UTFMax-1 && len(data) > 0 && !utf8.Valid(data); i++ {
		data = data[:len(data)-1] // A head may end inside a character.
	}
	switch wide := UTF16Of(data); {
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

// UTF16Of is the UTF-16 whose byte order mark begins data, or nil.
func UTF16Of(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// Decode returns the text of a whole file and the encoding that gives its bytes back, which is nil for binary data.
// It takes text that is not Unicode for Windows-1252, or else for Latin-1, which keeps any byte.
func Decode(raw []byte) (string, encoding.Encoding) {
	candidates := []encoding.Encoding{EncodingOf(raw, true)}
	switch candidates[0] {
	case nil:
		return "", nil
	case encoding.Nop:
		return string(raw), encoding.Nop
	case charmap.ISO8859_1:
		candidates = []encoding.Encoding{charmap.Windows1252, charmap.ISO8859_1}
	}
	for _, enc := range candidates {
		text, _ := enc.NewDecoder().Bytes(raw)
		if again, _ := enc.NewEncoder().Bytes(text); bytes.Equal(again, raw) {
			return string(text), enc
		}
	}
	return "", nil
}
