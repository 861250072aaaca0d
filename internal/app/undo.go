package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/runs"
	"mynah/internal/tool"
)

// Undone is what an undo did, or in a dry run would do.
type Undone struct {
	// Of is the run that was taken back. Run is the undo itself, if it changed anything.
	Of      string
	Run     string
	Changes []tool.Change
	// Kept lists the paths that were left because they hold later edits, or may be the only copy.
	Kept []string
	// Uncovered has a sentence for each other thing that was not taken back.
	Uncovered []string
}

// FindChange returns the run whose id begins with prefix. With no prefix, that is the last one that
// changed the workspace.
func (a *App) FindChange(ctx context.Context, prefix string) (runs.Run, error) {
	if prefix == "" {
		return a.Runs.LastChange(ctx, a.Env.Workspace)
	}
	return a.Runs.Find(ctx, prefix)
}

// Visit moves to the workspace of a run and joins its conversation, so that an undo becomes part of that.
func (a *App) Visit(ctx context.Context, run runs.Run) error {
	if err := a.returnTo(ctx, run); err != nil {
		return err
	}
	_, _, _ = a.rejoin(ctx, run.Conversation) // One that is in use elsewhere is left alone.
	return nil
}

// Undo takes back what a run changed in the current workspace, as a run of its own. It first gives
// announce the plan. A later edit is overwritten only with force or a person's yes. With nobody to
// ask, the rest is restored and the error is APPROVAL_REQUIRED.
func (a *App) Undo(ctx context.Context, run runs.Run, force bool, announce func(plan string)) (Undone, error) {
	undone := Undone{Of: run.ID, Changes: []tool.Change{}, Kept: []string{}, Uncovered: []string{}}
	if run.Folder != a.Env.Workspace.Root() {
		return undone, fault.New(fault.InvalidInput, "run %s was in %s; go there with /cwd first, or use `mynah undo %s`", run.ID, run.Folder, run.ID)
	}
	plan, err := a.Runs.PlanUndo(ctx, a.Env.Workspace, run)
	if err != nil {
		return undone, err
	}
	undone.Uncovered = append(undone.Uncovered, plan.Uncovered...)
	if len(plan.Steps) == 0 {
		return undone, nil
	}
	announce(describePlan(plan))
	steps, unasked := plan.Steps, error(nil)
	if doubted := doubtedPaths(steps); len(doubted) > 0 && !force {
		overwrite, err := a.mayOverwrite(ctx, run, doubted)
		if fault.Is(err, fault.ApprovalRequired) {
			unasked = err
		} else if err != nil {
			return undone, err
		}
		if !overwrite {
			undone.Kept, steps = doubted, slices.DeleteFunc(steps, func(s runs.Step) bool { return s.Doubt != "" })
		}
	}
	if a.Options.DryRun || len(steps) == 0 {
		undone.Changes = stepChanges(steps)
		return undone, unasked
	}
	err = a.takeSteps(ctx, steps, &undone)
	return undone, cmp.Or(err, unasked)
}

// takeSteps records its own run, since the agent's receipt knows only of changes that tools make.
func (a *App) takeSteps(ctx context.Context, steps []runs.Step, undone *Undone) error {
	id := a.Log.Begin(a.Agent.Conversation(), event.Task{Command: "undo", Prompt: "undo " + undone.Of, Folder: a.Env.Workspace.Root()})
	err := a.Log.Err()
	if err == nil {
		var left []string
		steps, left, err = a.Runs.Undo(ctx, a.Env.Workspace, id, steps)
		undone.Changes, undone.Uncovered = stepChanges(steps), slices.Insert(undone.Uncovered, 0, left...)
	}
	if len(undone.Changes) > 0 {
		undone.Run = id
		a.tellUndone(undone.Changes)
	}
	a.Log.Publish(event.Event{Kind: event.RunEnd, Outcome: &event.Outcome{
		OK: err == nil, Error: fault.From(err, fault.StorageError), Run: id, Changes: undone.Changes,
	}})
	return err
}

func doubtedPaths(steps []runs.Step) (paths []string) {
	for _, step := range steps {
		if step.Doubt != "" {
			paths = append(paths, step.Name())
		}
	}
	return paths
}

func stepChanges(steps []runs.Step) []tool.Change {
	changes := []tool.Change{}
	for _, step := range steps {
		if !step.IsCache() {
			changes = append(changes, tool.Change{Path: step.Name(), Action: step.Action()})
		}
	}
	return changes
}

func (a *App) mayOverwrite(ctx context.Context, run runs.Run, paths []string) (bool, error) {
	names := strings.Join(abridge(paths, 10), ", ")
	switch {
	case a.Options.DryRun:
		return false, nil
	case a.Gate.Ask == nil:
		return false, fault.New(fault.ApprovalRequired,
			"undo left %s alone, because it may hold a later edit or be the only copy; to go on all the same, run `mynah undo %s --force`", names, run.ID)
	}
	answer, err := a.Gate.Ask(ctx, event.Question{Summary: "restore " + names + " too", Why: "could overwrite a later edit, or remove the only copy of a file"})
	return err == nil && answer.Approves(), err
}

// tellUndone keeps the model from building on work that is gone.
func (a *App) tellUndone(changes []tool.Change) {
	var paths []string
	for _, change := range changes {
		paths = append(paths, change.Path)
	}
	if len(a.Agent.Request().Messages) > 0 {
		a.Agent.Tell("The user took back the latest changes to: " + strings.Join(abridge(paths, 20), ", ") + ". Read a file again before you rely on it.")
	}
}

// abridge returns at most n items, and a count of the rest.
func abridge(items []string, n int) []string {
	if len(items) <= n {
		return items
	}
	return append(items[:n:n], fmt.Sprintf("and %d more", len(items)-n))
}

func indented(lines []string) string { return "\n  " + strings.Join(abridge(lines, 100), "\n  ") }

func describePlan(plan runs.Plan) string {
	verbs := map[tool.Action]string{tool.Created: "recreate", tool.Modified: "restore", tool.Deleted: "remove"}
	var lines []string
	for _, step := range plan.Steps {
		line := fmt.Sprintf("%-8s %s", verbs[step.Action()], step.Name())
		if step.Doubt != "" {
			line += " (" + step.Doubt + ")"
		}
		lines = append(lines, line)
	}
	return fmt.Sprintf("To undo run %s (%s):%s", plan.Run.ID, runs.Headline(plan.Run.Prompt), indented(lines))
}

// Report says how an undo ended. command is how the user asks for one.
func (u Undone) Report(command string) string {
	var parts []string
	switch {
	case u.Run != "":
		parts = append(parts, fmt.Sprintf("Put back %s. To reverse this: %s %s", english.Plural(len(u.Changes), "path", ""), command, u.Run))
	case len(u.Changes)+len(u.Kept) > 0:
		parts = append(parts, "Nothing was changed.")
	default:
		parts = append(parts, "Run "+u.Of+" has nothing to put back.")
	}
	if len(u.Kept) > 0 {
		parts = append(parts, "Left as they are:"+indented(u.Kept))
	}
	if len(u.Uncovered) > 0 {
		parts = append(parts, "Not covered:"+indented(u.Uncovered))
	}
	return strings.Join(parts, "\n")
}

func (a *App) undoCommand(ctx context.Context, arg string) (string, error) {
	words := strings.Fields(arg)
	ids := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "--force" })
	run, err := a.FindChange(ctx, strings.Join(ids, " "))
	if err != nil {
		return "", err
	}
	undone, err := a.Undo(ctx, run, len(ids) < len(words), func(plan string) { a.Log.Notify("%s", plan) })
	if err != nil && undone.Run == "" {
		return "", err
	}
	return undone.Report("/undo"), err
}

func (a *App) diffCommand(ctx context.Context, arg string) (string, error) {
	run, err := a.FindChange(ctx, strings.TrimSpace(arg))
	if fault.Is(err, fault.NotFound) && strings.TrimSpace(arg) == "" {
		return "No run has changed anything here.", nil
	}
	if err != nil {
		return "", err
	}
	diff, err := a.Runs.Diff(ctx, run.ID)
	return fmt.Sprintf("Run %s (%s):\n%s", run.ID, runs.Headline(run.Prompt), cmp.Or(strings.TrimSuffix(diff, "\n"), "No change is on record.")), err
}
