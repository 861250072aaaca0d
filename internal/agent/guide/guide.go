// Package guide does for a small model what it cannot do for itself: it finds the code that a request
// is about, admits only calls that can work, and turns code blocks into edits.
package guide

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"mynah/internal/host"
	"mynah/internal/llm"
)

// Guide looks at one workspace.
type Guide struct {
	Workspace *host.Workspace
	// Free reports whether fs.read could read the resolved path without a question. Nothing else is opened.
	Free   func(path string) bool
	Redact func(string) string
}

const (
	// rewriteBytes is the size up to which a small model rewrites a file instead of changing a part. It can
	// write out a short text far more reliably than it can copy a piece of one.
	rewriteBytes = 1200
	// These bound a look at the workspace.
	mostEntries = 2000
	mostBytes   = 256 << 10
	mostScanned = 8 << 20
)

// file has no text if it is binary or past the bounds.
type file struct {
	name, text string
	score      int
}

// files lists the workspace's files that can be read freely.
func (g Guide) files(ctx context.Context) []*file {
	files, _ := g.survey(ctx)
	return files
}

// survey is files, and whether the bounds let it see them all.
func (g Guide) survey(ctx context.Context) (files []*file, whole bool) {
	entries, scanned := 0, 0
	_ = g.Workspace.Walk(ctx, g.Workspace.Root(), func(path string, entry fs.DirEntry) error {
		if entries++; entries > mostEntries {
			return fs.SkipAll
		}
		if name := entry.Name(); entry.IsDir() && (name[0] == '.' || name == "node_modules" || name == "__pycache__") {
			return fs.SkipDir
		}
		if entry.Type().IsRegular() && g.Free(path) {
			f := &file{name: g.Workspace.Rel(path)}
			if scanned < mostScanned {
				f.text = read(path)
			}
			files, scanned = append(files, f), scanned+len(f.text)
		}
		return nil
	})
	return files, entries <= mostEntries && scanned < mostScanned
}

// read returns the text of a file with LF line ends, or "".
func read(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > mostBytes {
		return ""
	}
	raw, err := os.ReadFile(path)
	if err != nil || !utf8.Valid(raw) || slices.Contains(raw, 0) {
		return ""
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(raw), "\uFEFF"), "\r\n", "\n")
}

// textOf is read for a path that the model gave.
func (g Guide) textOf(name string) string {
	if path, err := g.Workspace.Resolve(name); err == nil && g.Free(path) {
		return read(path)
	}
	return ""
}

// shown joins the text of messages.
func shown(messages []llm.Message) string {
	var b strings.Builder
	for _, m := range messages {
		b.WriteString(m.Text + "\n")
	}
	return b.String()
}
