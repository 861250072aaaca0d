// Package host is mynah's way to the machine: files, and processes.
package host

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/policy"
)

// Workspace is the folder that the agent works in, and the judge of paths in and around it.
type Workspace struct {
	policy.Scope
	// Withheld is what the user's rules keep from a walk, and from a command that reads whole folders.
	Withheld policy.Withheld
	survey   survey
}

// NewWorkspace resolves the given absolute paths. own lists mynah's own config and data.
func NewWorkspace(root, home string, own ...string) *Workspace {
	resolve := func(path string) string {
		if resolved, err := realPath(path, 0); err == nil {
			return resolved
		}
		return path
	}
	w := &Workspace{Workspace: resolve(root), Home: resolve(home)}
	for _, path := range own {
		w.Own = append(w.Own, resolve(path))
	}
	for _, name := range config.ProjectFiles {
		w.Configuring = append(w.Configuring, resolve(filepath.Join(w.Workspace, name)))
	}
	w.Secrets = w.credentials()
	return w
}

// Root is the workspace's absolute path.
func (w *Workspace) Root() string { return w.Workspace }

// Resolve returns the real place that path names: absolute, with "~", symlinks and ".." resolved.
// It need not exist. Permissions are judged on this, and tools act on nothing else.
func (w *Workspace) Resolve(path string) (string, error) {
	switch {
	case path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/"):
		path = w.Home + path[1:]
	case !filepath.IsAbs(path):
		// Not filepath.Join, which would cancel ".." against a symlink.
		path = w.Workspace + string(filepath.Separator) + path
	}
	return realPath(path, 0)
}

// ResolveEntry is Resolve for acting on a folder entry itself: a final symlink is not followed.
func (w *Workspace) ResolveEntry(path string) (string, error) {
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if name == "" || name == "." || name == ".." || path == "~" {
		return w.Resolve(path)
	}
	parent, err := w.Resolve(dir)
	return filepath.Join(parent, name), err
}

// Rel is how a resolved path is shown: relative with forward slashes inside the workspace, else as it is.
func (w *Workspace) Rel(path string) string {
	if rel, err := filepath.Rel(w.Workspace, path); err == nil && policy.Within(w.Workspace, path) {
		return filepath.ToSlash(rel)
	}
	return path
}

const maxLinks = 40

func realPath(path string, links int) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if dir == "" || links > maxLinks {
		return "", fault.New(fault.InvalidInput, "%s does not lead anywhere; check the path", path)
	}
	if dir, err = realPath(dir, links); err != nil {
		return "", err
	}
	resolved = filepath.Join(dir, name)
	// A link that dangles still decides where a write would land.
	if target, err := os.Readlink(resolved); err == nil {
		if !filepath.IsAbs(target) {
			target = dir + string(filepath.Separator) + target
		}
		return realPath(target, links+1)
	}
	return resolved, nil
}
