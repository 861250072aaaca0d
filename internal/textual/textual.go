// Package textual holds the small operations on text that several floors need.
package textual

import (
	"regexp"
	"strings"
	"sync"
)

// Pattern compiles expression when it is first used, so that it costs start-up nothing.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// FirstLine returns up to limit bytes of the first line of text.
func FirstLine(text string, limit int) string {
	text, _, _ = strings.Cut(text, "\n")
	return strings.ToValidUTF8(text[:min(len(text), limit)], "")
}
