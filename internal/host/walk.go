package host

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"

	"mynah/internal/policy"
)

// Walk visits what lies below the resolved folder dir, by absolute path and in order of name.
// It leaves out .git, what ignore files exclude, and protected or withheld paths, and follows no symlink.
// A folder that is itself ignored is walked when it is the one asked for.
// visit may return fs.SkipDir or fs.SkipAll.
func (w *Workspace) Walk(ctx context.Context, dir string, visit func(path string, entry fs.DirEntry) error) error {
	walk := walker{ctx, w, w.Ignore(dir, ""), w.Withheld.Below(dir), visit}
	if err := walk.folder(dir, ""); err != fs.SkipAll { //nolint:errorlint // A sentinel, never wrapped.
		return err
	}
	return nil
}

type walker struct {
	ctx      context.Context
	ws       *Workspace
	rules    *Ignore
	withheld policy.Withheld
	visit    func(string, fs.DirEntry) error
}

func (w walker) folder(dir, rel string) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil && rel == "" {
		return err
	}
	for _, entry := range entries {
		if entry.Name() == ".gitignore" {
			w.rules.Add(filepath.Join(dir, ".gitignore"), rel)
		}
	}
	if rel != "" {
		rel += "/"
	}
	if !os.IsPathSeparator(dir[len(dir)-1]) {
		dir += string(filepath.Separator)
	}
	for _, entry := range entries {
		name := entry.Name()
		if name == ".git" || w.rules.Excludes(rel+name, entry.IsDir()) || w.ws.Protected(dir+name) || w.withheld.Has(dir+name) {
			continue
		}
		err := w.visit(dir+name, entry)
		if err == nil && entry.IsDir() {
			err = w.folder(dir+name, rel+name)
		}
		if err != nil && err != fs.SkipDir { //nolint:errorlint // A sentinel, never wrapped.
			return err
		}
	}
	return nil
}

// RepositoryRoot returns the top of the git repository that holds dir, or dir if there is none.
func RepositoryRoot(dir string) string {
	for at := dir; ; at = filepath.Dir(at) {
		if _, err := os.Lstat(filepath.Join(at, ".git")); err == nil {
			return at
		}
		if filepath.Dir(at) == at {
			return dir
		}
	}
}
