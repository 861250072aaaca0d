package secret

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"sync"
)

// Mask stands where a secret was.
const Mask = "[REDACTED]"

// shortest is the length below which a value is too common to be masked wherever it appears.
const shortest = 8

// Redactor masks secrets in text. It is safe for concurrent use.
type Redactor struct {
	mu      sync.RWMutex
	needles []needle
	known   map[needle]bool
	// files lists the project's secret files. read holds each one's stamp as it was when last read.
	files func() []string
	read  map[string]stamp
}

// needle is text to look for. All of it but the first keep bytes is masked.
type needle struct {
	text string
	keep int
	// env is the .env file that it came from, if it did.
	env string
}

// NewRedactor knows the keys in environ: mynah's own, and those whose names say that they are secrets.
func NewRedactor(environ []string) *Redactor {
	r := &Redactor{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		if isKeyVariable(entry) || (isSecretName(name) && !isCommon(value) && !strings.HasPrefix(value, "/")) {
			r.Add(value)
		}
	}
	return r
}

// Add makes value a secret from now on.
func (r *Redactor) Add(value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if value = strings.TrimSpace(value); len(value) >= shortest {
		r.learn(needle{text: value})
	}
}

// learn needs the lock.
func (r *Redactor) learn(n needle) {
	if r.known == nil {
		r.known = map[needle]bool{}
	}
	if !r.known[n] {
		r.known[n], r.needles = true, append(r.needles, n)
	}
}

// Redact returns text with every secret masked.
func (r *Redactor) Redact(text string) string { return r.RedactExcept(text, nil) }

// RedactExcept is Redact for the result of an approved read of the given .env files. Their values stay,
// unless they are keys that mynah knows or that are recognised by their shape.
func (r *Redactor) RedactExcept(text string, approved []string) string {
	if len(text) < shortest {
		return text
	}
	r.mu.RLock()
	unread := r.files != nil && r.read == nil
	r.mu.RUnlock()
	if unread {
		r.Refresh()
	}
	found := shapes(text)
	r.mu.RLock()
	for _, n := range r.needles {
		if n.env == "" || !slices.Contains(approved, n.env) {
			found = n.find(text, found)
		}
	}
	r.mu.RUnlock()
	if len(found) == 0 {
		return text
	}
	slices.SortFunc(found, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var masked strings.Builder
	done := 0
	for i, s := range found {
		if s.start > done || i == 0 {
			masked.WriteString(text[done:s.start])
			masked.WriteString(Mask)
		}
		done = max(done, s.end)
	}
	return masked.String() + text[done:]
}

// RedactJSON masks the strings of a JSON document, which keeps its layout.
func (r *Redactor) RedactJSON(doc json.RawMessage) json.RawMessage {
	var masked json.RawMessage
	done, previous := 0, ""
	decoder := json.NewDecoder(bytes.NewReader(doc))
	decoder.UseNumber()
	for {
		from := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return append(masked, doc[done:]...)
		}
		text, _ := token.(string)
		hidden := r.Redact(text)
		if isSecretName(previous) && isRandom(text) && !strings.ContainsAny(text, " \n") {
			hidden = Mask
		}
		if previous = text; hidden != text {
			encoded, _ := json.Marshal(hidden)
			masked = append(append(masked, doc[done:from+bytes.IndexByte(doc[from:], '"')]...), encoded...)
			done = int(decoder.InputOffset())
		}
	}
}

func (n needle) find(text string, found []span) []span {
	for at := 0; ; {
		i := strings.Index(text[at:], n.text)
		if i < 0 {
			return found
		}
		found, at = append(found, span{at + i + n.keep, at + i + len(n.text)}), at+i+len(n.text)
	}
}
