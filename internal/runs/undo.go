package runs

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/runs/tree"
)

// undoable selects the runs that changed more than a cache.
const undoable = `(EXISTS (SELECT 1 FROM changes WHERE run = n AND NOT minor))`

// LastChange returns the newest run that has changed something in a workspace.
func (s *Store) LastChange(ctx context.Context, ws *host.Workspace) (Run, error) {
	if err := s.Settle(ctx, ws); err != nil {
		return Run{}, err
	}
	last, err := s.newest(ctx, `folder = ? AND `+undoable, ws.Root())
	if err != nil || last != nil {
		return *cmp.Or(last, &Run{}), err
	}
	hint := ""
	if other, _ := s.newest(ctx, undoable); other != nil {
		hint = fmt.Sprintf("; the last one that did anywhere is %s, in %s", other.ID, other.Folder)
	}
	return Run{}, fault.New(fault.NotFound, "no run has changed anything in %s%s", ws.Root(), hint)
}

// history is what a run did to one path, call by call.
type history struct {
	changes []tree.Change
	// unsure is set if the run died in one of the calls.
	unsure bool
}

// histories returns what a run changed by path, and its notes on what undo cannot cover.
func (s *Store) histories(ctx context.Context, run string) (paths map[string]history, notes []string, err error) {
	paths = map[string]history{}
	err = s.each(ctx, func(rows *sql.Rows) error {
		var c tree.Change
		var note, unsure bool
		err := rows.Scan(&c.Path, &c.Old, &c.New, &note, &unsure)
		if note {
			notes = append(notes, c.Path)
		} else {
			paths[c.Path] = history{append(paths[c.Path].changes, c), paths[c.Path].unsure || unsure}
		}
		return err
	}, `SELECT path, old, new, old IS NULL, unsure FROM runs JOIN changes ON run = n WHERE id = ? ORDER BY changes.rowid`, run)
	return paths, notes, err
}

// stretches joins the changes that follow on from each other. A gap between two is someone else's edit.
func (h history) stretches() []tree.Change {
	joined := []tree.Change{h.changes[0]}
	for _, c := range h.changes[1:] {
		if last := &joined[len(joined)-1]; last.New.Same(c.Old) {
			last.New = c.New
		} else {
			joined = append(joined, c)
		}
	}
	return joined
}

// Step is one path to put back: from Old, as it is now, to New.
type Step struct {
	tree.Change
	// Doubt says why the present content may be someone else's work or the only copy, or is "".
	Doubt string
}

// Plan is what undoing a run would do.
type Plan struct {
	Run   Run
	Steps []Step
	// Uncovered has a sentence for each thing that cannot be taken back.
	Uncovered []string
}

// PlanUndo works out how to take back a run's changes to its workspace, ws. It changes nothing there.
func (s *Store) PlanUndo(ctx context.Context, ws *host.Workspace, run Run) (Plan, error) {
	if err := cmp.Or(run.Ended(), s.Settle(ctx, ws)); err != nil {
		return Plan{}, err
	}
	paths, notes, err := s.histories(ctx, run.ID)
	if err != nil || len(paths) == 0 {
		return Plan{Run: run, Uncovered: notes}, err
	}
	names := slices.Sorted(maps.Keys(paths))
	now, err := tree.Take(ctx, ws, tree.Scope{Paths: names, Shallow: true}, tree.Snapshot{}, func(tree.Sum, []byte) error { return nil })
	if err != nil {
		return Plan{}, err
	}
	moved := findMoves(ws, run, paths, notes)
	plan := Plan{Run: run}
	for _, name := range names {
		step, obstacle := planStep(paths[name], now.States[name], moved)
		if obstacle != "" {
			plan.Uncovered = append(plan.Uncovered, obstacle)
		}
		if step != nil {
			plan.Steps = append(plan.Steps, *step)
		}
	}
	plan.Uncovered = append(plan.Uncovered, notes...)
	return plan, nil
}

// planStep returns the step for one path, if it needs and can have one, and what that leaves undone.
func planStep(h history, now tree.State, moved moves) (step *Step, uncovered string) {
	stretches := h.stretches()
	made := stretches[len(stretches)-1]
	step = &Step{Path: made.Path, Old: now, New: made.Old}
	because := func(why string) string { return fmt.Sprintf("%s (%s): %s.", made.Name(), made.Action(), why) }
	switch {
	case made.Old.Same(made.New) || made.Old.Same(now):
		return nil, ""
	case made.IsCache() && made.Old.Kind == tree.Absent && now.Mode.IsDir():
		step.Old.Kind = tree.Cache
		return step, ""
	case made.IsCache():
		return nil, ""
	case made.IsFolder() && tree.IsGit(made.Path):
		return nil, because("undo leaves git's history, index and stash alone")
	case made.Old.Kind == tree.Closed || made.New.Kind == tree.Closed:
		return nil, because("dependency folders and very large ones are not saved")
	case !made.Old.Restorable() || !now.Restorable():
		return nil, because("it is too large to save, unreadable or a credential")
	case moved.respelled[made.Path]:
		return nil, because("only the letter case of its name changed, so rename it back yourself")
	case made.Old.Kind == tree.Absent && now.HasContent() && moved.lostSizes[now.Size]:
		return nil, because("it may be the only copy of a file that was not saved")
	case h.unsure && !step.IsFolder():
		step.Doubt = "changed during or after the call that was interrupted"
	case !made.New.Same(now) && (!step.IsFolder() || now.Kind == tree.Absent):
		step.Doubt = "changed since the run"
	case made.Old.Kind == tree.Absent && moved.fromUnsaved(made.Path, now):
		step.Doubt = "older than the run, so it may have been moved from where undo cannot put it back"
	}
	if len(stretches) > 1 {
		uncovered = made.Name() + ": someone else changed it during the run, so it goes back only to their version."
	}
	return step, uncovered
}

// Undo takes steps as part of run, so that they can be undone in turn. It returns those that were
// taken, and a sentence for each that was left. A step that fails does not stop the others.
func (s *Store) Undo(ctx context.Context, ws *host.Workspace, run string, steps []Step) (done []Step, left []string, err error) {
	scope := tree.Scope{Shallow: true}
	for _, step := range steps {
		scope.Paths = append(scope.Paths, step.Path)
	}
	if scope.Whole() {
		return nil, nil, nil
	}
	watch, err := s.Watch(ctx, ws, run, scope)
	if err != nil {
		return nil, nil, err
	}
	ctx = context.WithoutCancel(ctx)
	var changes []tree.Change
	var ready []Step
	for _, step := range steps {
		if now := watch.before.States[step.Path]; now.Same(step.Old) && now.Restorable() {
			changes, ready = append(changes, step.Change), append(ready, step)
		} else {
			left = append(left, step.Name()+": it changed just now.")
		}
	}
	failures := tree.Restore(ws.Root(), changes, func(sum tree.Sum) ([]byte, error) { return s.content(ctx, sum) })
	for _, step := range ready {
		failure := failures[step.Path]
		if failure == nil {
			done = append(done, step)
			continue
		}
		left = append(left, fmt.Sprintf("%s: %v.", step.Name(), failure))
		if err == nil && !errors.Is(failure, tree.ErrNotEmpty) {
			err = fault.From(fmt.Errorf("cannot restore %s: %w", step.Name(), failure), fault.StorageError)
		}
	}
	_, _, endErr := watch.End(ctx)
	return done, left, cmp.Or(err, endErr)
}
