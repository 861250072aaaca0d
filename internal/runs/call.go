package runs

import (
	"context"
	"path"
	"slices"
	"strings"

	"mynah/internal/event"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/runs/tree"
	"mynah/internal/tool"
)

// isOutside ends the note on a path that was written outside the workspace. It is stored.
const isOutside = ": it is outside the workspace."

// footprint is what a call may change.
type footprint struct {
	// touches is set if it may change the workspace, within scope.
	touches bool
	scope   tree.Scope
	// beyond has a sentence for each thing that it does elsewhere.
	beyond []string
}

// footprintOf trusts a call to name the paths that it writes, unless it runs a program.
func footprintOf(ws *host.Workspace, call event.Call) footprint {
	var f footprint
	if call.Risk == tool.Read || (policy.OnlyReads(call.Effects) && (len(call.Effects) > 0 || call.Risk == tool.Write)) {
		return f
	}
	anywhere, named := call.Risk == tool.Execute, false
	for _, e := range call.Effects {
		named = named || e.Writes || e.Class == policy.Confirm
		switch rel := ws.Rel(e.Target); {
		case e.Class == policy.Remote:
			f.beyond = append(f.beyond, "What this did on another machine: "+host.Shorten(call.Summary, 200))
		case e.Class == policy.Command:
			anywhere = true
		case !e.Writes:
		case !policy.Within(ws.Root(), e.Target):
			f.beyond = append(f.beyond, e.Target+isOutside)
		case rel == "." || tree.IsGit(rel):
			anywhere = true
		case slices.ContainsFunc(strings.Split(rel, "/"), tree.IsGit):
			anywhere, f.beyond = true, append(f.beyond, rel+": it is one of git's own files.")
		default:
			f.scope.Paths = append(f.scope.Paths, rel)
		}
	}
	if f.touches = len(f.scope.Paths) > 0; anywhere || !named {
		f.touches, f.scope = true, tree.Scope{}
	}
	return f
}

// WatchCall is called before a call of run acts, and after is called when it has. Between them they
// record what it changed. after is nil for a call that changes nothing. For a call that did not
// name its paths, after adds the changed files to the result, less ignored files and caches.
func (s *Store) WatchCall(ctx context.Context, ws *host.Workspace, run string, call event.Call) (after func(*tool.Result) error, err error) {
	f := footprintOf(ws, call)
	for _, note := range f.beyond {
		if err := s.Note(ctx, run, note); err != nil {
			return nil, err
		}
	}
	if !f.touches {
		return nil, nil
	}
	watch, err := s.Watch(ctx, ws, run, f.scope)
	if err != nil {
		return nil, err
	}
	return func(result *tool.Result) error {
		// A call that was cancelled has still changed things.
		changes, now, err := watch.End(context.WithoutCancel(ctx))
		if f.scope.Whole() {
			result.Changes = addChanges(result.Changes, changes, now)
		}
		return err
	}, nil
}

// addChanges lists files. Past a thousand, a folder that came or went whole stands for what it holds.
func addChanges(listed []tool.Change, changes []tree.Change, now tree.Snapshot) []tool.Change {
	const most = 1000
	known := map[string]bool{}
	for _, c := range listed {
		known[c.Path] = true
	}
	changes = slices.DeleteFunc(changes, func(c tree.Change) bool {
		return known[c.Path] || now.Ignored(c.Path, c.IsFolder()) || c.Old.Kind >= tree.Closed || c.New.Kind >= tree.Closed
	})
	whole := map[string]bool{}
	for _, c := range changes {
		inside := whole[path.Dir(c.Path)]
		if c.IsFolder() {
			whole[c.Path] = len(changes) > most && c.Action() != tool.Modified
		}
		if !inside && (!c.IsFolder() || whole[c.Path]) {
			listed = append(listed, tool.Change{Path: c.Path, Action: c.Action()})
		}
	}
	return listed
}
