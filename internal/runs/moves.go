package runs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/internal/host"
	"mynah/internal/runs/tree"
)

// moves tells which of the files that a run seems to have made it may only have moved. To remove such a
// file is to lose it, unless its old place is put back.
type moves struct {
	root    string
	started time.Time
	// lostSizes are those of the files that went and cannot come back.
	lostSizes map[int64]bool
	// saved is the content that the run found in the files that it changed.
	saved map[tree.Sum]bool
	// unsaved is set if the run changed a place of which there is no copy: a closed folder, or one outside the workspace.
	unsaved bool
	// respelled holds the new paths that are old ones in another letter case, where the file system ignores that.
	respelled map[string]bool
}

func findMoves(ws *host.Workspace, run Run, paths map[string]history, notes []string) moves {
	m := moves{root: ws.Root(), started: run.Started, lostSizes: map[int64]bool{}, saved: map[tree.Sum]bool{}, respelled: map[string]bool{}}
	m.unsaved = slices.ContainsFunc(notes, func(note string) bool { return strings.HasSuffix(note, isOutside) })
	existed := map[string]string{}
	for name, h := range paths {
		switch c := h.changes[0]; {
		case c.Old.Kind == tree.Absent:
			continue
		case c.Old.HasContent():
			m.saved[c.Old.Sum] = true
		case c.Old.Kind == tree.Unkept && c.New.Kind == tree.Absent:
			m.lostSizes[c.Old.Size] = true
		case c.Old.Kind == tree.Closed && !tree.IsGit(name):
			m.unsaved = true
		}
		existed[strings.ToLower(name)] = name
	}
	for name, h := range paths {
		if old, twin := existed[strings.ToLower(name)]; twin && h.changes[0].Old.Kind == tree.Absent {
			m.respelled[name] = os.SameFile(m.stat(old), m.stat(name))
		}
	}
	return m
}

// stat is nil for a path that is not there.
func (m moves) stat(name string) os.FileInfo {
	info, _ := os.Lstat(filepath.Join(m.root, name))
	return info
}

// fromUnsaved reports whether a new file may have come from a place of which there is no copy. A move keeps a file's time.
func (m moves) fromUnsaved(name string, now tree.State) bool {
	const coarsestClock = 2 * time.Second
	if !m.unsaved || !now.HasContent() || m.saved[now.Sum] {
		return false
	}
	info := m.stat(name)
	return info != nil && info.ModTime().Before(m.started.Add(-coarsestClock))
}
