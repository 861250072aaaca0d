package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"time"

	"mynah/internal/app"
	"mynah/internal/disk"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/memory"
	"mynah/internal/memory/project"
)

// progress returns a function that reports on stderr: at once, and then every second.
func (c *cli) progress(format string) func(n int) {
	var last time.Time
	return func(n int) {
		if time.Since(last) >= time.Second {
			last = time.Now()
			c.remark(format, n)
		}
	}
}

func (c *cli) previewOnly(what string) error {
	return c.show(fields{"dry_run": true}, "Dry run, so this was not done: "+what)
}

func (c *cli) importMemory(ctx context.Context, a *app.App, _ *memoryFlags, words []string) error {
	path, in := a.Config.Paths.Abs(words[0]), c.in
	if words[0] != "-" {
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			return fault.New(fault.NotFound, "%s is not a file; give a file of JSON lines, or localmind's memory.db", path)
		}
		if c.isMemoryFile(a, path) {
			return fault.New(fault.Usage, "%s is mynah's own memory; give another file", path)
		}
		f, err := os.Open(path)
		if err != nil {
			return fault.From(err, fault.InvalidInput)
		}
		defer f.Close()
		in = f
	}
	if c.opts.DryRun {
		return c.previewOnly("import " + words[0])
	}
	buffered := bufio.NewReader(in)
	projects := projectNames{ctx, a.Config.Paths.Home, map[string]string{}}
	entries := projects.resolve(memory.Lines(buffered))
	if head, _ := buffered.Peek(16); string(head) == "SQLite format 3\x00" {
		if words[0] == "-" {
			return fault.New(fault.Usage, "a database cannot be read from a pipe; give its path")
		}
		entries = memory.Localmind(ctx, path, projects.of)
	}
	tally, err := a.Memory().Import(ctx, entries, a.HoldsKnownSecret, c.progress("Importing: %d so far"))
	if err != nil {
		return err
	}
	text := fmt.Sprintf("Imported %d memories; %d were known already.", tally.Added, tally.Merged)
	if n := len(tally.Secrets); n > 0 {
		text += fmt.Sprintf("\nLeft out %d that seem to hold a password or a key, at lines %v.", n, tally.Secrets[:min(n, 20)])
	}
	// More than this takes minutes, and is left to the background.
	const embeddedAtOnce = 5000
	report := c.progress("Embedding: %d to go")
	_, left, err := a.EmbedPending(ctx, 20*time.Second, func(left int) bool { report(left); return left <= embeddedAtOnce })
	if err != nil {
		c.remark("The vectors were not all made: %s.", a.Env.Redactor.Redact(err.Error()))
	}
	if left > 0 {
		text += fmt.Sprintf("\n%d vectors will be made while mynah runs, or now with `mynah memory reindex`.", left)
	}
	return c.show(fieldsOf(tally), text)
}

// projectNames gives the folders in an import the names that their memories are looked for under.
type projectNames struct {
	ctx   context.Context
	home  string
	known map[string]string
}

// of is "" for a folder outside any project.
func (p projectNames) of(dir string) string {
	if _, known := p.known[dir]; !known {
		resolved, _ := filepath.EvalSymlinks(dir)
		place := project.Find(cmp.Or(resolved, dir), p.home)
		if p.known[dir] = place.Root; place.Stamp != 0 {
			p.known[dir] = cmp.Or(place.RootCommit(p.ctx), place.Root)
		}
	}
	return p.known[dir]
}

// resolve renames each project that is given as a folder of this machine.
func (p projectNames) resolve(entries iter.Seq2[memory.Entry, error]) iter.Seq2[memory.Entry, error] {
	return func(yield func(memory.Entry, error) bool) {
		for entry, err := range entries {
			if filepath.IsAbs(entry.Project) {
				if _, missing := os.Stat(entry.Project); missing == nil {
					entry.Project = cmp.Or(p.of(entry.Project), entry.Project)
				}
			}
			if !yield(entry, err) {
				return
			}
		}
	}
}

func (*cli) isMemoryFile(a *app.App, path string) bool {
	given, _ := os.Stat(path)
	own, _ := os.Stat(a.Config.Paths.MemoryDB)
	return given != nil && own != nil && os.SameFile(given, own)
}

func (c *cli) exportMemory(ctx context.Context, a *app.App, _ *memoryFlags, words []string) error {
	if len(words) == 0 || words[0] == "-" {
		if !c.json {
			_, err := a.Memory().Export(ctx, c.out)
			return err
		}
		var lines bytes.Buffer
		if _, err := a.Memory().Export(ctx, &lines); err != nil {
			return err
		}
		memories := []json.RawMessage{}
		for line := range bytes.Lines(lines.Bytes()) {
			memories = append(memories, line)
		}
		return c.show(fields{"results": memories}, "")
	}
	path := a.Config.Paths.Abs(words[0])
	if c.opts.DryRun {
		return c.previewOnly("export to " + path)
	}
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || c.isMemoryFile(a, path)) {
		return fault.New(fault.Usage, "%s cannot be replaced by an export; name a new file", path)
	} else if err == nil && info.Size() > 0 {
		if err := c.confirm(ctx, event.Question{Summary: "exporting to " + path, Why: "replaces that file"}); err != nil {
			return err
		}
	}
	n := 0
	from, to := io.Pipe()
	defer from.Close()
	go func() {
		var err error
		n, err = a.Memory().Export(ctx, to)
		to.CloseWithError(err)
	}()
	if err := disk.Write(path, from, 0o600); err != nil {
		return fault.From(err, fault.StorageError)
	}
	return c.show(fields{"path": path, "exported": n}, fmt.Sprintf("Exported %d memories to %s.", n, path))
}

func (c *cli) reindexMemory(ctx context.Context, a *app.App, f *memoryFlags, _ []string) error {
	if c.opts.DryRun {
		return c.previewOnly("rebuild the indexes")
	}
	if err := a.Memory().Reindex(ctx, f.vectors); err != nil {
		return err
	}
	report := c.progress("Embedding: %d to go")
	model, _, failure := a.EmbedPending(ctx, 10*time.Minute, func(left int) bool { report(left); return true })
	stats, err := a.Memory().Stats(ctx)
	text := fmt.Sprintf("Rebuilt the indexes of %d memories.", stats.Memories)
	switch {
	case failure != nil || err != nil:
		return c.showFailure(fieldsOf(stats), text, cmp.Or(failure, err))
	case model != "":
		text += fmt.Sprintf(" %d have vectors from %s.", stats.Embedded, model)
	case a.Config.Memory.Vectors:
		text += " There is no embedder; to search by meaning too, run `mynah models --embed " + cmp.Or(a.InstalledEmbedder(ctx), "NAME") + "` and this again."
	}
	return c.show(fieldsOf(stats), text)
}

func (c *cli) backup(ctx context.Context, a *app.App, _ *memoryFlags, words []string) error {
	path := cmp.Or(a.Config.Paths.Home, a.Config.Paths.DataDir)
	if len(words) > 0 {
		path = a.Config.Paths.Abs(words[0])
	}
	if info, err := os.Stat(path); len(words) == 0 || err == nil && info.IsDir() || os.IsPathSeparator(("." + words[0])[len(words[0])]) {
		path = memory.DatedName(path, "mynah-backup")
	}
	if c.opts.DryRun {
		return c.previewOnly("back up to " + path)
	}
	if err := a.Memory().Backup(ctx, path); err != nil {
		return err
	}
	return c.show(fields{"path": path}, "Backed up to "+path)
}

func (c *cli) restore(ctx context.Context, a *app.App, _ *memoryFlags, words []string) error {
	path := a.Config.Paths.Abs(words[0])
	staged, err := a.Memory().Stage(ctx, path)
	if err != nil {
		return err
	}
	defer staged.Discard()
	summary := fmt.Sprintf("restoring %d memories from %s", staged.Memories, filepath.Base(path))
	if c.opts.DryRun {
		return c.previewOnly(summary)
	}
	if err := c.confirm(ctx, event.Question{Summary: summary, Why: "replaces all that mynah knows now"}); err != nil {
		return err
	}
	kept, err := a.Memory().Restore(ctx, staged)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("Restored %d memories from %s.", staged.Memories, path)
	if kept != "" {
		text += "\nThe old file is kept as " + kept
	}
	return c.show(fields{"path": path, "memories": staged.Memories, "previous": kept}, text)
}
