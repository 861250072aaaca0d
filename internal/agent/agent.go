// Package agent is the loop, the conversation and the gate.
package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"sync"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// Controller judges a run from its events.
type Controller interface {
	// Begin says which model does the run and which tools its request plainly needs, and reports whether
	// Review is wanted before the first reply.
	Begin(info llm.Info, cued []*tool.Tool) (reviewFirst bool)
	// Review is asked after each step, and again after any check that it called for.
	// last is set when no further step will follow. The final verdict is followed; any before it are only recorded.
	Review(last bool) []event.Verdict
	// Recall takes the events of a conversation that is being taken up again, so that a resumed run
	// answers for what it changed before it stopped.
	Recall(events []event.Event)
	// Receipt sums up the run so far.
	Receipt() event.Receipt
}

// Agent holds one conversation at a time, and runs one task at a time in it.
type Agent struct {
	// Model returns the model to use now. It is asked at the start of each run.
	Model      func(ctx context.Context) (llm.Model, error)
	Gate       *Gate
	Log        *event.Log
	Controller Controller
	Notes      []Note

	mu           sync.Mutex
	conversation conversation
	running      bool
	queued       []string
}

// New returns an agent with an empty conversation.
func New(gate *Gate, controller Controller, model func(context.Context) (llm.Model, error)) *Agent {
	a := &Agent{Model: model, Gate: gate, Log: gate.Log, Controller: controller}
	a.Restore(event.NewID(), nil)
	a.Log.Subscribe(func(e event.Event) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.conversation.apply(e)
	})
	return a
}

// Restore replaces the conversation with the one that events describe. With no events it starts a new one.
func (a *Agent) Restore(id string, events []event.Event) {
	a.Controller.Recall(events)
	a.mu.Lock()
	defer a.mu.Unlock()
	a.conversation = conversation{id: id, changes: map[string]tool.Action{}}
	for _, e := range events {
		a.conversation.apply(e)
	}
}

// Conversation is the id of the current conversation.
func (a *Agent) Conversation() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.conversation.id
}

// Steer queues what the user typed during a run for its next step. It reports false if no run will take it.
func (a *Agent) Steer(text string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.running {
		a.queued = append(a.queued, text)
	}
	return a.running
}

// deliverQueued reports whether there was anything. If not, and ending is set, the queue closes.
func (a *Agent) deliverQueued(ending bool) bool {
	a.mu.Lock()
	queued := a.queued
	a.queued, a.running = nil, len(queued) > 0 || !ending
	a.mu.Unlock()
	for _, text := range queued {
		a.Log.Publish(event.Event{Kind: event.Input, Text: text, Message: &llm.Message{Role: llm.User, Text: text}})
	}
	return len(queued) > 0
}

// Work is the body of a run. It fills in out, and returns why it failed.
type Work func(ctx context.Context, task event.Task, out *event.Outcome) error

// Run records a run of task in the conversation. work is Loop, or something that builds on it or replaces it.
func (a *Agent) Run(ctx context.Context, task event.Task, work Work) event.Outcome {
	task.Folder, task.Material = a.Gate.Env.Workspace.Root(), a.Gate.Env.Redactor.Redact(task.Material)
	out := event.Outcome{Run: a.Log.Begin(a.Conversation(), task)}
	err := a.Log.Err()
	if err == nil {
		err = work(ctx, task, &out)
	}
	if err != nil && ctx.Err() != nil {
		err = fault.New(fault.Cancelled, "the run was stopped; carry on with `mynah run resume %s`", out.Run)
	}
	out.Receipt = a.Controller.Receipt()
	if out.Error = fault.From(cmp.Or(err, a.Log.Err()), fault.Internal); out.Error != nil {
		out.Error.Message = a.Gate.Env.Redactor.Redact(out.Error.Message)
	}
	out.OK = out.Error == nil
	a.Log.Publish(event.Event{Kind: event.RunEnd, Outcome: new(out)})
	if err := a.Log.Err(); err != nil && out.OK {
		out.OK, out.Error = false, fault.From(err, fault.StorageError)
	}
	return out
}

func (a *Agent) open(ctx context.Context) (llm.Model, llm.Info, error) {
	model, err := a.Model(ctx)
	if err != nil {
		return nil, llm.Info{}, err
	}
	info, err := model.Info(ctx)
	return model, info, err
}

// Loop is the usual Work: it gives the model the task, and runs its calls until it has answered.
func (a *Agent) Loop(ctx context.Context, task event.Task, out *event.Outcome) error {
	model, info, err := a.open(ctx)
	out.Provider, out.Model = info.Provider, info.Model
	if err != nil {
		return err
	}
	a.Gate.Env.Budget = budget(info)
	cued := a.Gate.Registry.Cued(task.Prompt)
	if history := a.Request().Messages; !task.Resume || len(history) == 0 {
		a.brief(ctx, task, info, cued)
	} else if history[len(history)-1].Role == llm.Assistant {
		a.Tell("Carry on from where you stopped. Do not repeat what is done.")
	}
	a.deliverQueued(false)
	defer func() {
		for a.deliverQueued(true) { //nolint:revive // What is left stays in the conversation for the next run.
		}
	}()

	limit := out.Steps + a.Gate.Env.Config.MaxSteps
	var verdict event.Verdict
	if a.Controller.Begin(info, cued) {
		verdict = a.review(ctx, false)
		a.nudge(ctx, verdict)
	}
	for answer := ""; out.Steps < limit; {
		out.Steps++
		reply, err := a.step(ctx, model, task, verdict.Hold, out)
		if err != nil {
			return err
		}
		if !verdict.Joins || len(reply.Message.Calls) > 0 || strings.TrimSpace(answer) == strings.TrimSpace(reply.Message.Text) {
			answer = ""
		}
		if reply.Problem == nil && reply.Draft == "" {
			answer += reply.Message.Text
		}
		if out.Response = strings.TrimSpace(answer); !reply.CutOff {
			answer += "\n\n"
		}
		a.Gate.CallAll(ctx, event.ByModel, reply.Message.Calls)
		if err := cmp.Or(ctx.Err(), a.Log.Err()); err != nil {
			return err
		}
		verdict = a.review(ctx, out.Steps == limit)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case verdict.Stop != nil:
			return verdict.Stop
		}
		a.nudge(ctx, verdict)
		if ending := verdict.Move == event.Finalize; !a.deliverQueued(ending) && ending {
			if reply.CutOff && len(reply.Message.Calls) == 0 {
				a.Log.Notify("The answer was cut off by --max-tokens.")
			}
			return nil
		}
	}
	return fault.New(fault.StepLimit, "the task was not finished in %d steps; carry on with `mynah run resume %s`, or raise --max-steps", out.Steps, out.Run)
}

// Tell adds a message from mynah itself to the conversation.
func (a *Agent) Tell(text string) {
	a.Log.Publish(event.Event{Kind: event.Input, Message: &llm.Message{Role: llm.User, Text: text}})
}

// nudge tells the model what verdict has for it. A guided one is first shown the code that a failed check points to.
func (a *Agent) nudge(ctx context.Context, verdict event.Verdict) {
	if verdict.Nudge == "" {
		return
	}
	var code string
	if verdict.Hold.Narrow && verdict.Hold.Failure != "" {
		code = a.guide().Evidence(ctx, verdict.Hold.Failure, a.Request().Messages)
	}
	a.Tell(strings.TrimSpace(code + "\n\n" + verdict.Nudge))
}

func (a *Agent) review(ctx context.Context, last bool) event.Verdict {
	for {
		verdicts := a.Controller.Review(last)
		for _, verdict := range verdicts {
			a.Log.Publish(event.Event{Kind: event.Control, Verdict: &verdict})
		}
		verdict := verdicts[len(verdicts)-1]
		if verdict.Check == "" || ctx.Err() != nil {
			return verdict
		}
		arguments, _ := json.Marshal(map[string]any{"command": verdict.Check, "timeout_s": 600})
		a.Gate.Call(ctx, event.ByController, llm.NewCall("", "terminal.exec", string(arguments), false))
	}
}
