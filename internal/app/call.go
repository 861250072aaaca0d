package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// Tools returns the tools of a family, or for "" of every family, sorted by name.
func (a *App) Tools(ctx context.Context, family string) ([]*tool.Tool, error) {
	var listed []*tool.Tool
	var families []string
	for _, t := range slices.SortedFunc(slices.Values(a.Registry.All(ctx)), func(a, b *tool.Tool) int { return cmp.Compare(a.Name, b.Name) }) {
		if families = append(families, t.Family()); family == "" || strings.EqualFold(family, t.Family()) {
			listed = append(listed, t)
		}
	}
	if listed == nil && !strings.EqualFold(family, "mcp") { // That family is empty until a server is enabled.
		return nil, fault.New(fault.Usage, "there is no family %q; there are %s", family, strings.Join(slices.Compact(families), ", "))
	}
	return listed, ctx.Err()
}

// Call runs one tool for the user, through the gate, as a run of its own so that it can be undone.
// The call is nil if the run could not be recorded.
func (a *App) Call(ctx context.Context, name, arguments string) (*event.Call, event.Outcome) {
	var call *event.Call
	// Secrets are masked before the cut, since half of one would not be recognised.
	redact := a.Env.Redactor.Redact
	task := event.Task{Command: "tools", Prompt: fmt.Sprintf("tools call %s %.200s", redact(name), redact(arguments))}
	out := a.Agent.Run(ctx, task, func(ctx context.Context, _ event.Task, _ *event.Outcome) error {
		if call = a.Gate.Call(ctx, event.ByUser, llm.NewCall("", name, arguments, false)); call.Error != nil {
			return call.Error
		}
		return nil
	})
	return call, out
}
