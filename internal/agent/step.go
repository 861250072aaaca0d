package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"mynah/internal/agent/guide"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/policy"
)

// step asks the model once and records its reply. It compacts first if the window is nearly full,
// and once more if the server finds that it is.
func (a *Agent) step(ctx context.Context, model llm.Model, task event.Task, hold event.Hold, out *event.Outcome) (llm.Reply, error) {
	info, err := model.Info(ctx)
	if err != nil {
		return llm.Reply{}, err
	}
	var reply llm.Reply
	for overflowed := false; ; overflowed = true {
		req, prompt := a.measure(info)
		if (overflowed || prompt.Tokens > info.Window*compactAt/100) && a.compact(info, overflowed) {
			req, prompt = a.measure(info)
		} else if overflowed {
			return reply, err
		}
		req.Typed, req.Tier, req.Insist = task.Prompt, task.Tier, hold.Insist
		req.MaxTokens = cmp.Or(a.Gate.Env.Config.MaxTokens, min(cmp.Or(info.MaxOutput, 16384), max(info.Window-prompt.Tokens, 512)))
		if hold.Narrow {
			a.guide().Narrow(ctx, &req, hold)
		}
		prompt.Step = out.Steps
		a.Log.Publish(event.Event{Kind: event.Request, Prompt: &prompt})
		if reply, err = a.ask(ctx, model, req); err == nil {
			if req.Draft != "" {
				a.guide().Settle(req, &reply)
			} else if reply.Draft != "" {
				a.guide().Rename(ctx, req, &reply)
			}
			break
		}
		if overflowed || !fault.Is(err, fault.ContextOverflow) {
			return reply, err
		}
	}
	for i, call := range reply.Message.Calls {
		if slices.ContainsFunc(reply.Message.Calls[:i], func(c llm.Call) bool { return c.ID == call.ID }) {
			reply.Message.Calls[i].ID = llm.NewCall("", "", "", false).ID
		}
	}
	out.Model, out.Usage = cmp.Or(reply.Model, out.Model), out.Usage.Add(reply.Usage)
	a.Log.Publish(event.Event{
		Kind: event.Reply, Message: &reply.Message, Model: out.Model, Usage: &reply.Usage,
		CutOff: reply.CutOff, Problem: reply.Problem, Doubtful: reply.Doubtful, Draft: reply.Draft,
		InParts: reply.Draft != "" && a.guide().InParts(reply.Draft),
	})
	return reply, nil
}

func (a *Agent) guide() guide.Guide {
	env := a.Gate.Env
	return guide.Guide{Workspace: env.Workspace, Redact: env.Redactor.Redact, Free: func(path string) bool {
		effect := env.Workspace.Read(path)
		return effect.Class == policy.Free && a.Gate.Policy.Decide("fs.read", []policy.Effect{effect}).Verdict == policy.Allow
	}}
}

func (a *Agent) measure(info llm.Info) (llm.Request, event.Prompt) {
	req := a.Request()
	a.mu.Lock()
	defer a.mu.Unlock()
	tokens, unread := a.conversation.size(req)
	return req, event.Prompt{Tokens: tokens, Unread: unread, Window: info.Window}
}

// ask streams one reply. A call that the server spoiled or swallowed becomes its Problem, not an error.
func (a *Agent) ask(ctx context.Context, model llm.Model, req llm.Request) (llm.Reply, error) {
	emit := func(d llm.Delta) { a.Log.Publish(event.Event{Kind: event.Stream, Delta: &d}) }
	reply, err := model.Chat(ctx, req, emit)
	if _, slipped := errors.AsType[*llm.Slip](err); slipped {
		emit(llm.Delta{Reset: true})
		return llm.Reply{
			Message: llm.Message{Role: llm.Assistant},
			Problem: fault.New(fault.InvalidArguments, "the server could not read the call, so it did not run. Send it again as valid JSON"),
		}, nil
	}
	// Ollama keeps back a call until it is complete, so a cut-off one shows only as missing tokens.
	if m := reply.Message; reply.CutOff && reply.Problem == nil && len(m.Calls) == 0 && (strings.TrimSpace(m.Text) == "" || reply.Usage.Output > 2*m.Tokens()) {
		reply.Problem = llm.CutOffCall()
	}
	return reply, err
}
