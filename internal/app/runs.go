package app

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"

	"mynah/internal/console"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/tool"
)

type undoPart struct {
	// run is the id of the run that is going on, or nil.
	run atomic.Pointer[string]
}

func (a *App) wireRuns() error {
	a.Runs.Redactor = a.Env.Redactor
	a.Log.Subscribe(func(e event.Event) {
		switch e.Kind {
		case event.RunStart:
			a.undo.run.Store(new(e.Run))
		case event.RunEnd:
			a.undo.run.Store(nil)
		case event.CallEnd:
			a.Runs.Audit(e)
		default:
		}
	})
	a.Gate.Watchers = append(a.Gate.Watchers, a.watchChanges)
	a.commands = append(a.commands,
		console.Command{Name: "undo", Args: "[ID]", Help: "Take back the last run's changes", Run: a.undoCommand},
		console.Command{Name: "diff", Args: "[ID]", Help: "Show what the last run changed", Run: a.diffCommand},
		console.Command{Name: "audit", Args: "[N]", Help: "Show the last tool calls and their decisions", Run: a.auditCommand},
	)
	return nil
}

// watchChanges is the agent.Watcher that makes a call undoable.
func (a *App) watchChanges(ctx context.Context, call event.Call) (func(*tool.Result), error) {
	run := a.undo.run.Load()
	if run == nil {
		return nil, nil
	}
	after, err := a.Runs.WatchCall(ctx, a.Env.Workspace, *run, call)
	if after == nil {
		return nil, err
	}
	return func(result *tool.Result) {
		if err := after(result); err != nil {
			a.Log.Notify("What this call changed could not be recorded yet: %v", err)
		}
	}, nil
}

func (a *App) auditCommand(_ context.Context, arg string) (string, error) {
	n := 20
	if arg = strings.TrimSpace(arg); arg != "" {
		if n, _ = strconv.Atoi(arg); n < 1 {
			return "", fault.New(fault.Usage, "say how many calls to show, as in /audit 50")
		}
	}
	lines, err := a.Runs.AuditTail(n)
	if len(lines) == 0 {
		return "No tool has been called yet.", err
	}
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&text, "%s  %.6s  %s\n", line.At.Local().Format("Jan _2 15:04:05"), line.Run, line)
	}
	return text.String() + "All of it is in " + a.Config.Paths.Data("audit.log"), nil
}

// eraseFromRuns removes texts from the stored runs and the audit log, and names the files that held any.
func (a *App) eraseFromRuns(ctx context.Context, texts []string) (cleared []string, err error) {
	inRuns, runsErr := a.Runs.Erase(ctx, texts...)
	if inRuns && runsErr == nil {
		cleared = append(cleared, "runs.db")
	}
	inAudit, auditErr := a.Runs.EraseAudit(texts...)
	if inAudit && auditErr == nil {
		cleared = append(cleared, "audit.log")
	}
	return cleared, errors.Join(runsErr, auditErr)
}
