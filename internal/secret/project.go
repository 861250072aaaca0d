package secret

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// largestFile is the size above which a file is neither a .env file nor a key.
const largestFile = 256 << 10

type stamp struct {
	size     int64
	modified time.Time
}

// Watch names the source of a project's .env files and private keys, whose contents become secrets.
// Nothing is read until there is text to redact.
func (r *Redactor) Watch(files func() []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.files, r.read = files, nil
}

// Refresh learns from the watched files, and from more, where they have changed. A secret is never forgotten.
func (r *Redactor) Refresh(more ...string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.read == nil {
		r.read = map[string]stamp{}
	}
	if r.files != nil {
		more = slices.Concat(more, r.files())
	}
	for _, path := range more {
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || info.Size() > largestFile || r.read[path] == (stamp{info.Size(), info.ModTime()}) {
			continue
		}
		r.read[path] = stamp{info.Size(), info.ModTime()}
		text, _ := os.ReadFile(path) // What cannot be read cannot leak.
		text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
		for _, n := range needles(path, string(text)) {
			r.learn(n)
		}
	}
}

func needles(path, text string) []needle {
	var found []needle
	// A search shows single lines of a key, without the markers around them.
	for _, key := range privateKeys(text) {
		for line := range strings.FieldsSeq(text[key.start:key.end]) {
			if len(line) >= shortestKey {
				found = append(found, needle{text: line})
			}
		}
	}
	if name := strings.ToLower(filepath.Base(path)); !strings.Contains(name, ".env") && !strings.HasSuffix(name, ".vars") {
		return found
	}
	// Line by line, so that one malformed line does not expose the rest. quote is one that a secret has left open.
	var quote string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if quote != "" {
			part, closed := strings.CutSuffix(line, quote)
			if len(part) >= shortestKey {
				found = append(found, needle{text: part, env: path})
			}
			if closed {
				quote = ""
			}
		}
		before, raw, assigns := strings.Cut(line, "=")
		if !assigns || strings.HasPrefix(line, "#") {
			continue
		}
		name := strings.TrimSpace(strings.TrimPrefix(before, "export "))
		if raw = strings.TrimSpace(raw); isSecretName(name) && strings.IndexAny(raw, `"'`) == 0 && !strings.Contains(raw[1:], raw[:1]) {
			quote = raw[:1]
		}
		parsed, _ := godotenv.Unmarshal("V=" + raw)
		// As the file spells it, and as a program that loads the file gets it.
		for _, value := range []string{strings.Trim(raw, ` "'`), parsed["V"]} {
			switch {
			case isPrivateValue(name, value):
				found = append(found, needle{text: value, env: path})
			case value != "" && isSecretName(name):
				found = append(found, needle{text: line, keep: len(before) + 1, env: path})
			}
		}
	}
	return found
}

// isPrivateValue reports whether a value of a .env file should be masked wherever it appears.
func isPrivateValue(name, value string) bool {
	switch {
	case isCommon(value), strings.HasPrefix(value, "${"):
		return false
	case isSecretName(name):
		return len(value) >= shortest || (len(value) >= 6 && strings.ContainsAny(value, "0123456789") && strings.ContainsFunc(value, func(r rune) bool { return r > '9' }))
	case strings.Contains(value, "://"):
		_, rest, _ := strings.Cut(value, "://")
		return strings.ContainsAny(rest, "@?") || isRandom(rest[strings.LastIndexByte(rest, '/')+1:])
	}
	return len(value) >= shortest && !isSettingName(name) && strings.Trim(value, "0123456789.") != ""
}
