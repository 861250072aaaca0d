// Package paging cuts a long result into pages that fit a model's window.
package paging

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"mynah/internal/fault"
)

// noteRoom is kept free on each page for the note that ends it.
const noteRoom = 100

// Page returns the given page of text, counted from 1, within budget bytes. Zero means the first.
// Unless there is only one, it ends in a note that says which it is and how to get the next.
func Page(text string, number, budget int) (string, error) {
	pages := Cut(strings.TrimRight(text, "\n"), max(budget-noteRoom, noteRoom))
	switch number = max(number, 1); {
	case number > len(pages):
		return "", fault.New(fault.InvalidArguments, "there is no page %d; the last is %d", number, len(pages))
	case len(pages) == 1:
		return pages[0], nil
	}
	note := fmt.Sprintf("\n[Page %d of %d", number, len(pages))
	if number < len(pages) {
		note += fmt.Sprintf(". For more, call again with page=%d", number+1)
	}
	return strings.TrimRight(pages[number-1], "\n") + note + "]", nil
}

// Cut splits text into pieces of at most size bytes.
func Cut(text string, size int) []string {
	var pages []string
	for len(text) > size {
		end := len(Head(text, size))
		pages, text = append(pages, text[:end]), text[end:]
	}
	return append(pages, text)
}

// Head returns at most size bytes from the start of a longer text, ending with a whole line where it
// can, else a word, else a character.
func Head(text string, size int) string {
	for _, end := range []byte("\n ") {
		if at := strings.LastIndexByte(text[:size], end) + 1; at >= max(size/2, 1) {
			return text[:at]
		}
	}
	end := size
	for end > max(size-utf8.UTFMax, 1) && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}
