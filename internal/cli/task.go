package cli

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"mynah/internal/app"
	"mynah/internal/event"
	"mynah/internal/fault"
)

func (c *cli) taskCommands() []*cobra.Command {
	run := c.taskCommand("run TASK", "Do one task, to the end", `mynah run --yes "fix the failing test"`)
	run.AddCommand(c.runSubcommands()...)
	return []*cobra.Command{
		c.taskCommand("ask QUESTION", "Answer one question", `git diff | mynah ask "review this"`),
		run,
		c.taskCommand("code TASK", "Do one task on the project's source", `mynah code "add a --verbose flag"`),
	}
}

// verbs begin a task by themselves. Before any other loose word, "run" is part of the task: "run the tests".
var verbs = strings.Fields("add build change check convert create delete edit explain find fix implement list make move read refactor remove rename run show summarise summarize update write")

func (c *cli) taskCommand(use, short, example string) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Example: "  " + example, Args: takes(1, -1), RunE: func(cmd *cobra.Command, words []string) error {
		if cmd.Name() == "run" && len(words) > 1 && !strings.Contains(words[0], " ") && !slices.Contains(verbs, strings.ToLower(words[0])) {
			words = append([]string{"run"}, words...)
		}
		prompt := strings.TrimSpace(strings.Join(words, " "))
		if prompt == "" {
			return fault.New(fault.Usage, "the request is empty. For example: %s", example)
		}
		return c.task(cmd.Context(), event.Task{Command: cmd.Name(), Prompt: prompt})
	}}
}

// start returns the App, ready for a conversation.
func (c *cli) start(ctx context.Context) (*app.App, error) {
	for _, before := range []func(context.Context) error{c.firstRun, c.offerTrust, c.continueLast} {
		if err := before(ctx); err != nil {
			return nil, err
		}
	}
	return c.app()
}

// task does one task, with any piped input attached, and prints it as the flags say.
func (c *cli) task(ctx context.Context, task event.Task) error {
	piped, err := c.readPipe(ctx)
	if err != nil {
		return err
	}
	task.Material += piped
	a, err := c.start(ctx)
	if err != nil {
		return err
	}
	defer c.follow(a)()
	out := a.Run(ctx, task)
	if c.json {
		if err := c.emit(out); err != nil {
			return err
		}
	}
	return out.Err()
}

// follow prints a's events as the flags say, until stop is called.
func (c *cli) follow(a *app.App) (stop func()) {
	switch {
	case c.events:
		return a.Subscribe(func(e event.Event) {
			if e.Kind != event.Stream || e.Delta.Text != "" || e.Delta.Reasoning != "" || e.Delta.Status != "" || e.Delta.Reset {
				_ = c.emit(e)
			}
		})
	case c.json:
		return c.tellNotices(a)
	}
	return c.print(a)
}

// readPipe reads a piped or redirected stdin to its end.
func (c *cli) readPipe(ctx context.Context) (string, error) {
	if f, ok := c.in.(*os.File); ok {
		if info, err := f.Stat(); err != nil || info.Mode()&os.ModeCharDevice != 0 {
			return "", nil //nolint:nilerr // A closed stdin is no input.
		}
	}
	var text string
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = c.lines.Rest()
		done <- err
	}()
	for slow := time.After(time.Second); ; {
		select {
		case <-slow:
			fmt.Fprintln(c.errOut, "mynah: waiting for the piped input to end (if there is none, add </dev/null)")
		case <-ctx.Done():
			return "", ctx.Err()
		case err := <-done:
			return text, err
		}
	}
}
