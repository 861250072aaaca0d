// Package console shows a run's events to a person, and takes their messages and answers. It holds
// what every view shares, and the views that only append. The full-screen view is in package full.
package console

import (
	"context"

	"mynah/internal/event"
)

// Session is what a console drives.
type Session interface {
	// Run does one task in the conversation.
	Run(ctx context.Context, task event.Task) event.Outcome
	// Steer queues a message for the running task's next step. It reports false if none is running.
	Steer(text string) bool
	// Connect finds the model, without asking it anything. Its error says why there is none.
	Connect(ctx context.Context) error
	// Warm finds the model and has it read the prompt so far. Its error says why there is no model.
	Warm(ctx context.Context) error
	// Subscribe is event.Log.Subscribe.
	Subscribe(receive func(event.Event)) (stop func())
	// SetAsker says who answers questions. nil means nobody.
	SetAsker(ask event.Asker)
	// Status does not block. The model is empty until Warm or Run has found it.
	Status() Status
	// Set changes "provider", "model", "cwd" or "mode" for this session, between runs.
	Set(ctx context.Context, key, value string) error
	// Commands are the slash commands that the rest of mynah contributes.
	Commands() []Command
	// HasSkill reports whether a message that begins with /name calls for a skill.
	HasSkill(name string) bool
	// Clear starts a new conversation.
	Clear()
	// Recap describes the conversation so far.
	Recap() Recap
	// Files lists, by slash path, what in the workspace can be attached.
	Files(ctx context.Context) []string
	// Attach adds what is at path to task, if the permissions allow. It reports false if nothing is there.
	Attach(ctx context.Context, task *event.Task, path string) (bool, error)
}

// Status is what the header shows.
type Status struct {
	Version, Provider, Model, Mode, Workspace string
	// Controller names the source of verdicts that is really active.
	Controller string
	// Local is set when the model runs on this machine.
	Local bool
}

// Recap is a conversation in brief.
type Recap struct {
	Messages int
	// Tokens estimates the size of the prompt.
	Tokens int
	// Answer is the last thing that the model said.
	Answer string
}

// Command is a slash command.
type Command struct {
	// Name has no slash. Args is a hint such as "QUERY", or "".
	Name, Args, Help string
	// Run returns plain text to show. It may publish events, ask questions and run a task.
	Run func(ctx context.Context, arg string) (string, error)
}
