package console

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mynah/internal/fault"
)

func TestPipedInputIsDecodedAndBounded(t *testing.T) {
	wide := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	longest := strings.Repeat("a", MaxMessage)
	for name, c := range map[string]struct {
		piped, want string
		code        fault.Code
	}{
		"a BOM":       {piped: "\uFEFFcafé", want: "café"},
		"UTF-16":      {piped: wide("café"), want: "café"},
		"long UTF-16": {piped: wide(longest[:MaxMessage/2+1]), want: longest[:MaxMessage/2+1]},
		"the longest": {piped: longest, want: longest},
		"too long":    {piped: longest + "a", code: fault.TooLarge},
		"binary":      {piped: "a\x00b", code: fault.InvalidInput},
	} {
		line := func(l *Lines) (string, error) { return l.Read(t.Context(), "") }
		for _, read := range []func(*Lines) (string, error){(*Lines).Rest, line} {
			got, err := read(NewLines(strings.NewReader(c.piped), io.Discard))
			if got != c.want || (err != nil || c.code != "") && !fault.Is(err, c.code) {
				t.Errorf("%s gave %d bytes, %.20q and %v", name, len(got), got, err)
			}
		}
	}
}
