package console

import (
	"context"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"mynah/internal/event"
	"mynah/internal/fault"
)

// Driver does what a person types, in the same way for every view.
type Driver struct {
	Session Session
	// Keys is the view's own part of /help.
	Keys string
	// OnWarmth is told, on another goroutine, how getting the model ready goes. If it is nil, nothing is sent ahead.
	OnWarmth func(Warmth)
	// Detail is set to show every verdict of the controller.
	Detail atomic.Bool

	mu      sync.Mutex
	warming *warming
}

// Warmth is news about getting the model ready. It comes when the model is found, and again with Done.
type Warmth struct {
	Done bool
	// Tokens estimates how much of the prompt the server has read ahead.
	Tokens int
	// Problem says why there is no model, and what to do about it.
	Problem string
}

type warming struct {
	cancel  context.CancelFunc
	done    chan struct{}
	awaited atomic.Bool
}

// stubOffer follows any report that the model cannot be reached.
const stubOffer = "To go on without a model, type /provider stub"

// Warm has the model load and read the prompt so far, in the background, until that is done or Cool is called.
func (d *Driver) Warm(ctx context.Context) {
	if d.Cool(); d.OnWarmth == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	w := &warming{cancel: cancel, done: make(chan struct{})}
	d.mu.Lock()
	d.warming = w
	d.mu.Unlock()
	go func() {
		defer close(w.done)
		last := Warmth{Done: true}
		switch err := d.warm(ctx); {
		case err == nil:
			last.Tokens = d.Session.Recap().Tokens
		case ctx.Err() == nil && !w.awaited.Load(): // A task that is waiting meets the same error, and reports it.
			last.Problem = Sentence(err.Error()) + "\n" + stubOffer
		}
		d.OnWarmth(last)
	}()
}

func (d *Driver) warm(ctx context.Context) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fault.New(fault.Internal, "mynah has a bug; please report this: %v\n%s", r, debug.Stack())
		}
	}()
	if err := d.Session.Connect(ctx); err != nil {
		return err
	}
	d.OnWarmth(Warmth{})
	return d.Session.Warm(ctx)
}

// Cool stops any warming, waits for it, and reports whether there was some under way.
func (d *Driver) Cool() bool {
	w := d.underWay()
	if w != nil {
		w.cancel()
		<-w.done
	}
	return w != nil
}

func (d *Driver) underWay() *warming {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.warming != nil {
		select {
		case <-d.warming.done:
			d.warming.cancel()
			d.warming = nil
		default:
		}
	}
	return d.warming
}

// Set is Session.Set. It warms the model again where the change calls for that.
func (d *Driver) Set(ctx context.Context, key, value string) error {
	if value = strings.Trim(strings.TrimSpace(value), `"'`); value == "" {
		return fault.New(fault.Usage, "the value is empty, so nothing was changed")
	}
	interrupted := d.Cool()
	err := d.Session.Set(ctx, key, value)
	if interrupted || (err == nil && key != "mode") {
		d.Warm(ctx)
	}
	return err
}

// Result is what came of a message, beside its events.
type Result struct {
	// Text is for the view to show.
	Text string
	// Err is why the message failed. If Ran is set, the run's last event has already said so.
	Err error
	// Ran is set if the message became a task. Cleared is set if a new conversation began.
	Ran, Cleared, Exit bool
}

// Do carries out a slash command, or runs the message as a task with its attachments.
func (d *Driver) Do(ctx context.Context, message string) Result {
	if name, arg, ok := SplitCommand(message); ok {
		commands := d.Commands()
		if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i >= 0 {
			return d.carryOut(ctx, commands[i], arg)
		}
		if !d.Session.HasSkill(name) {
			return Result{Err: unknownCommand(name, commands)}
		}
	}
	// The task needs all that the warming does, and a server that is interrupted starts again from nothing.
	if w := d.underWay(); w != nil {
		w.awaited.Store(true)
		select {
		case <-w.done:
		case <-ctx.Done():
			d.Cool()
			return Result{Text: "Stopped before the message was sent."}
		}
	}
	task := event.Task{Prompt: message}
	if err := d.attach(ctx, &task); err != nil {
		return Result{Err: err}
	}
	out := d.Session.Run(ctx, task)
	result := Result{Ran: true, Err: out.Err()}
	if out.Steps <= 1 && d.Session.Status().Provider != "stub" &&
		(fault.Is(result.Err, fault.NoModel) || fault.Is(result.Err, fault.AuthMissing) || (out.Steps == 0 && fault.Is(result.Err, fault.ProviderError))) {
		result.Text = stubOffer
	}
	return result
}

// Steer hands message to the running task, and reports whether it was taken. A command, or a
// message with attachments, has to wait until the run is over.
func (d *Driver) Steer(message string) bool {
	_, _, command := SplitCommand(message)
	return !command && len(Mentions(message)) == 0 && d.Session.Steer(message)
}
