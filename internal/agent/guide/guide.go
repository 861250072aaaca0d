// Package guide does for a small model what it cannot do for itself: it finds the code that a request
// is about, admits only calls that can work, and turns code blocks into edits.
package guide

import (
	"context"
	"io/fs"
	"os"
	"strings"

	"mynah/internal/host"
	"mynah/internal/textual"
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
	// large is set if it is over mostBytes.
	large bool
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
				f.read(path)
			}
			files, scanned = append(files, f), scanned+len(f.text)
		}
		return nil
	})
	return files, entries <= mostEntries && scanned < mostScanned
}

// read gives f the text at path, as the file tools decode it and with LF line ends.
func (f *file) read(path string) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	if f.large = info.Size() > mostBytes; !f.large {
		raw, _ := os.ReadFile(path) // The file tools will say what is wrong.
		text, _ := textual.Decode(raw)
		f.text = strings.ReplaceAll(text, "\r\n", "\n")
	}
}

// textOf reads a path that the model gave. hidden is set if there is a file that is too large or may not be read freely.
func (g Guide) textOf(name string) (text string, hidden bool) {
	path, err := g.Workspace.Resolve(name)
	if err != nil {
		return "", false
	}
	if g.Free(path) {
		var f file
		f.read(path)
		return f.text, f.large
	}
	info, err := os.Stat(path)
	return "", err == nil && info.Mode().IsRegular() && info.Size() > 0
}
