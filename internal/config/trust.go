package config

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"mynah/internal/disk"
	"mynah/internal/fault"
)

// Trust is the standing of a workspace's own config, plugins and servers.
type Trust int

// The standings. Only TrustGiven lets a project's files do anything.
const (
	// TrustNotNeeded means that the workspace has no such files.
	TrustNotNeeded Trust = iota
	// TrustMissing means that they are new, or have changed since they were trusted.
	TrustMissing
	TrustGiven
)

// ProjectFiles are the files and folders, relative to a workspace, that can configure mynah or start a program.
var ProjectFiles = []string{".mynah/config.toml", ".mynah/plugins", ".lolm/plugins", ".mcp.json"}

// SetTrust trusts the workspace's files as they are now, or revokes that.
func SetTrust(paths Paths, workspace string, trusted bool) error {
	if trusted {
		sum := fingerprint(workspace)
		if sum == "" {
			return fault.New(fault.InvalidInput, "the project's plugin folders hold over %d files or %d MiB, too much to check at each start; move what the plugins only use, such as node_modules, out of them",
				mostTrustedFiles, mostTrustedBytes>>20)
		}
		return disk.WriteFile(trustFile(paths, workspace), []byte(sum), 0o600)
	}
	if err := os.Remove(trustFile(paths, workspace)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func checkTrust(paths Paths, workspace string) Trust {
	if recorded, err := os.ReadFile(trustFile(paths, workspace)); err == nil && len(recorded) > 0 && string(recorded) == fingerprint(workspace) {
		return TrustGiven
	}
	if len(PresentProjectFiles(workspace)) > 0 {
		return TrustMissing
	}
	return TrustNotNeeded
}

// PresentProjectFiles returns those of ProjectFiles that a workspace has.
func PresentProjectFiles(workspace string) []string {
	return slices.DeleteFunc(slices.Clone(ProjectFiles), func(name string) bool {
		_, err := os.Lstat(filepath.Join(workspace, name))
		return err != nil
	})
}

func trustFile(paths Paths, workspace string) string {
	sum := sha256.Sum256([]byte(workspace))
	return filepath.Join(paths.DataDir, "trust", hex.EncodeToString(sum[:16]))
}

const mostTrustedFiles, mostTrustedBytes = 50_000, 1 << 30

// fingerprint hashes the names and contents of the project's files, through any links.
// What cannot be read cannot be used either. It is "" past the limits.
func fingerprint(workspace string) string {
	sum := sha256.New()
	entered := map[string]bool{}
	files, size := 0, int64(0)
	over := func() bool { return files > mostTrustedFiles || size > mostTrustedBytes }
	var add func(name string)
	add = func(name string) {
		if files++; over() {
			return
		}
		path, _ := filepath.EvalSymlinks(filepath.Join(workspace, name))
		switch info, err := os.Stat(path); {
		case err != nil:
		case info.Mode().IsRegular():
			if size += info.Size(); over() {
				return
			}
			fmt.Fprintf(sum, "%q %d\n", filepath.ToSlash(name), info.Size())
			if f, err := os.Open(path); err == nil {
				_, _ = io.Copy(sum, f)
				_ = f.Close()
			}
		case !info.IsDir():
			// A device or a pipe is not read here, but would be as a config, so its arrival is a change.
			fmt.Fprintf(sum, "%q special\n", filepath.ToSlash(name))
		case !entered[path]:
			entered[path] = true
			entries, _ := os.ReadDir(path)
			for _, entry := range entries {
				add(filepath.Join(name, entry.Name()))
			}
		}
	}
	for _, name := range ProjectFiles {
		add(name)
	}
	if over() {
		return ""
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// Locate finds mynah's files and the workspace without reading the project's config, which may be broken.
func Locate(cwd string) (Paths, string, error) {
	paths, err := FindPaths()
	if err != nil {
		return paths, "", err
	}
	c, err := ReadUser(paths)
	if err == nil {
		err = c.findWorkspace(cwd)
	}
	return paths, c.Workspace, err
}
