package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mynah/internal/disk"
	"mynah/internal/memory"
)

// Forgotten says where forgotten text was, without repeating it.
type Forgotten struct {
	// IDs are the memories that were removed, with their turns and summaries.
	IDs []string `json:"forgotten"`
	// Cleared are the files that held the text. Remains are the copies that may still hold it.
	Cleared []string `json:"cleared"`
	Remains []string `json:"remains"`
}

func (f Forgotten) String() string {
	if len(f.IDs) == 0 {
		return ""
	}
	return fmt.Sprintf("Forgot memory %s. Cleared from %s.\nIt may remain in %s.", strings.Join(f.IDs, ", "), strings.Join(f.Cleared, ", "), strings.Join(f.Remains, "; "))
}

// Forget erases memories from every file of mynah's that holds their text, and names the copies that it cannot reach.
func (a *App) Forget(ctx context.Context, memories []memory.Memory) (Forgotten, error) {
	// A request to forget something names it.
	request := a.currentTurn()
	if request.ID != 0 {
		memories = append(slices.Clip(memories), request)
	}
	removed, err := a.Memory().Forget(ctx, memories)
	if removed == nil {
		return Forgotten{}, err
	}
	f := Forgotten{Cleared: []string{filepath.Base(a.Config.Paths.MemoryDB)}}
	var texts []string
	short := false
	for _, m := range removed {
		f.IDs = append(f.IDs, fmt.Sprint(m.ID))
		switch text := strings.TrimRight(m.Text, ".!"); {
		case !slices.ContainsFunc(memories, func(named memory.Memory) bool { return named.ID == m.ID && m.ID != request.ID }):
		case !memory.Distinctive(text):
			short = true
		default: // Lists and notes show only the start of a long text.
			texts = append(texts, text, strings.TrimSuffix(m.Line(400), "…"), strings.TrimSuffix(m.Line(80), "…"))
		}
	}
	texts = slices.Compact(texts)
	cleared, failure := a.eraseFromRuns(context.WithoutCancel(ctx), texts)
	f.Cleared, err = append(f.Cleared, cleared...), errors.Join(err, failure)
	inHistory, failure := eraseLines(a.Config.Paths.Data("history.txt"), texts)
	if inHistory {
		f.Cleared = append(f.Cleared, "history.txt")
	}
	slices.Sort(f.Cleared)

	f.Remains = []string{"runs.db and audit.log, where a reply put it in other words (see `mynah runs delete`)"}
	if short {
		f.Remains = []string{"runs.db, audit.log and history.txt, since it is too short to tell from other text"}
	}
	if len(a.Agent.Request().Messages) > 0 {
		f.Remains = append(f.Remains, "this conversation, until /clear")
	}
	kept, _ := filepath.Glob(strings.TrimSuffix(a.Config.Paths.MemoryDB, ".db") + "-before-restore-*.db")
	f.Remains = append(append(f.Remains, kept...), "backups and exports that you made")
	return f, errors.Join(err, failure)
}

// eraseLines drops the entries of the console's history that hold any of texts.
func eraseLines(path string, texts []string) (found bool, err error) {
	history, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	plain := func(text string) string {
		return strings.Join(strings.Fields(strings.ToLower(strings.NewReplacer(`\\`, "", `\n`, " ", `\`, "").Replace(text))), " ")
	}
	var wanted []string
	for _, text := range texts {
		wanted = append(wanted, plain(strings.ReplaceAll(text, `\`, `\\`))) // An entry has its backslashes doubled.
	}
	var kept strings.Builder
	for line := range strings.Lines(string(history)) {
		entry := plain(line)
		if slices.ContainsFunc(wanted, func(text string) bool { return strings.Contains(entry, text) }) {
			found = true
		} else {
			kept.WriteString(line)
		}
	}
	if !found {
		return false, err
	}
	return true, disk.WriteFile(path, []byte(kept.String()), 0o600)
}
