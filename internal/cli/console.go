package cli

import (
	"context"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"mynah/internal/app"
	"mynah/internal/console"
	"mynah/internal/console/full"
	"mynah/internal/console/history"
	"mynah/internal/console/theme"
	"mynah/internal/event"
	"mynah/internal/term"
)

func (c *cli) consoleCommands() []*cobra.Command {
	return []*cobra.Command{{
		Use: "agent", Short: "Open the console", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return c.request(cmd.Context(), nil) },
	}}
}

// drawable reports whether stdout is a terminal.
func (c *cli) drawable() bool { return term.IsTerminal(c.out) }

// look fits the theme to stream. problem names any of the config's colours that it had to ignore.
func (c *cli) look(a *app.App, stream io.Writer) (look *theme.Theme, problem string) {
	look, err := theme.New(term.Detect(stream, c.plain), a.Config.Theme)
	if err != nil {
		problem = err.Error()
	}
	return look, problem
}

// console opens the console, beginning with first if that has a prompt.
func (c *cli) console(ctx context.Context, first event.Task) error {
	if c.json {
		if err := c.awaitScript(ctx); err != nil {
			return err
		}
	}
	a, err := c.start(ctx)
	if err != nil {
		return err
	}
	if c.attended() {
		a.CheckForUpdates(ctx)
	}
	out, quiet := c.out, c.events || c.json
	if quiet {
		out = c.errOut
		defer c.follow(a)()
	}
	look, problem := c.look(a, out)
	past := &history.History{Path: a.Config.Paths.Data("history.txt"), Redact: a.Env.Redactor.Redact}
	if c.attended() && look.FullScreen {
		return full.Console{
			Session: a, In: c.in.(*os.File), Out: c.out.(*os.File), Theme: look, History: past,
			CopyFile: a.CopyFile(), Home: a.Config.Paths.Home, Notice: problem,
		}.Run(ctx, first.Prompt)
	}
	linear := console.Linear{
		Session: a, Lines: c.lines, Out: out, Theme: look, History: past, Notice: problem,
		Interactive: c.attended(), Quiet: quiet, Interruptible: c.interrupts.scope,
	}
	if !term.IsTerminal(c.in) {
		linear.Interruptible = context.WithCancel // Ctrl-C ends a script, where it would else go on to its next line.
	}
	if c.json {
		return c.showTasks(a, func() error { return linear.Run(ctx, first.Prompt) })
	}
	return linear.Run(ctx, first.Prompt)
}

// awaitScript reads all the piped lines before any is done, and fails if there are none.
func (c *cli) awaitScript(ctx context.Context) error {
	script, err := c.readPipe(ctx)
	if err == nil && strings.TrimSpace(script) == "" {
		return noRequest()
	}
	c.lines = console.NewLines(strings.NewReader(script), c.errOut)
	return err
}

// showTasks prints one document for the tasks that converse does: all of them, and the fields of the last.
func (c *cli) showTasks(a *app.App, converse func() error) error {
	tasks := []*event.Outcome{}
	stop := a.Subscribe(func(e event.Event) {
		if e.Kind == event.RunEnd {
			tasks = append(tasks, e.Outcome)
		}
	})
	err := converse()
	stop()
	doc := fields{}
	if len(tasks) > 0 {
		doc = fieldsOf(tasks[len(tasks)-1])
		delete(doc, "error")
	}
	if doc["ok"], doc["tasks"] = true, tasks; err != nil {
		return c.showFailure(doc, "", err)
	}
	return c.show(doc, "")
}

// print shows a one-shot run to a person: the answer on stdout, the rest on stderr.
func (c *cli) print(a *app.App) (stop func()) {
	look, _ := c.look(a, c.errOut) // The console and doctor report a bad colour.
	printer := &console.Printer{Out: c.out, Progress: c.errOut, Theme: look, Status: a.Status, Stream: c.drawable()}
	if c.attended() {
		a.SetAsker(printer.Around(c.lines.Ask))
	}
	return a.Subscribe(printer.Show)
}
