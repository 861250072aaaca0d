package host

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"sync"

	"mynah/internal/policy"
	"mynah/internal/policy/shell"
)

// Judge returns what a shell command line would do if it were started in the workspace.
func (w *Workspace) Judge(line string) []policy.Effect {
	scratch := sync.OnceValue(func() profile {
		return profile{writable: append(w.scratch(w.hidden(), w.caches(nil)), privateTempName())}
	})
	return shell.Judge(line, world{w, scratch})
}

// world implements shell.World.
type world struct {
	*Workspace
	confined func() profile
}

func (world) Exists(path string) bool { return exists(path) }

func (world) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

func (w world) Scratch(path string) bool {
	return Sandbox().Files && w.confined().mayWrite(path)
}

func (w world) Exposes(dir string) bool {
	return holdsAny(dir, slices.Concat(w.Secrets, w.Own)) || (w.Withheld.Below(dir).Any() && exists(dir+"/."))
}

func (w world) Shadowed(program string) bool {
	path, err := exec.LookPath(program)
	// In a workspace that holds the system's own programs, they are still the system's.
	return errors.Is(err, exec.ErrDot) || (err == nil && policy.Within(w.Root(), resolved(path)) && !policy.Within(w.Root(), "/usr/bin"))
}

func (world) GitInert(dir string) bool { return gitInert(dir) }
