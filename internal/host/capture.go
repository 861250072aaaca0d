package host

import (
	"fmt"
	"strings"
	"sync"
)

// Capture keeps the head and the tail of a stream in bounded memory. It is safe for concurrent use.
type Capture struct {
	mu         sync.Mutex
	limit      int
	head, tail []byte
	total      int64
}

// NewCapture keeps about limit bytes.
func NewCapture(limit int) *Capture { return &Capture{limit: limit} }

func (c *Capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total += int64(len(p))
	toHead := min(len(p), c.limit/2-len(c.head))
	c.head = append(c.head, p[:toHead]...)
	c.tail = append(c.tail, p[max(toHead, len(p)-c.limit):]...)
	if extra := len(c.tail) - (c.limit - c.limit/2); extra > c.limit {
		c.tail = c.tail[:copy(c.tail, c.tail[extra:])]
	}
	return len(p), nil
}

// Take returns what has been written since the last Take, with a note where its middle is missing.
// A cut falls between lines where it can, and else between words.
func (c *Capture) Take() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	head, tail := string(c.head), string(c.tail[max(0, len(c.tail)-(c.limit-c.limit/2)):])
	if c.total > int64(len(head)+len(tail)) {
		if i := strings.LastIndexByte(head, '\n'); i > len(head)/2 {
			head = head[:i]
		} else {
			head = wholeHead(head)
		}
		if i := strings.IndexByte(tail, '\n'); i >= 0 && i < len(tail)/2 {
			tail = tail[i+1:]
		} else {
			tail = wholeTail(tail)
		}
		head += fmt.Sprintf("\n[%d bytes left out here. To see them, ask for less: filter with grep, or write to a file and read it in parts]\n",
			c.total-int64(len(head)+len(tail)))
	}
	c.head, c.tail, c.total = nil, nil, 0
	return strings.ToValidUTF8(head+tail, "\uFFFD")
}

// Clip returns text if it fits in limit bytes, else its head and tail, with advice for a model between them.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	c := NewCapture(limit)
	_, _ = c.Write([]byte(text))
	return c.Take()
}

// Shorten is Clip for text that is stored or shown: it only marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(wholeHead(text[:limit/2])+" […] "+wholeTail(text[len(text)-limit/2:]), "")
}

// Part of a secret would not be recognised and masked, so the word that a cut splits is left out, up to this much of it.
const longestSecret = 4 << 10

func inWord(r rune) bool { return r > ' ' && r < 0x7f && r != '"' && r != '\'' }

func wholeHead(head string) string {
	if whole := strings.TrimRightFunc(head, inWord); whole != "" && len(head)-len(whole) <= longestSecret {
		return whole
	}
	return head
}

func wholeTail(tail string) string {
	if whole := strings.TrimLeftFunc(tail, inWord); whole != "" && len(tail)-len(whole) <= longestSecret {
		return whole
	}
	return tail
}
