package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"mynah/internal/console/history"
	"mynah/internal/console/text"
	"mynah/internal/console/theme"
	"mynah/internal/event"
)

// Linear is the console that only ever appends: one message a line.
type Linear struct {
	Session Session
	Lines   *Lines
	Out     io.Writer
	Theme   *theme.Theme
	History *history.History
	// Interactive is set when a person is typing. Piped lines never answer a question.
	Interactive bool
	// Quiet leaves the events to another subscriber.
	Quiet bool
	// Notice is shown at the start.
	Notice string
	// Interruptible returns a context that Ctrl-C ends, for one run.
	Interruptible func(context.Context) (context.Context, context.CancelFunc)

	driver  *Driver
	printer *Printer
	// turns has work that needs the keyboard, from the goroutine of a run.
	turns chan func()
	// begun holds the lines of a message that is not complete yet.
	begun string
}

const linearKeys = `End a line with a backslash to go on in the next. A line typed during a run reaches its next step.
Control C stops a run. Control D leaves.`

// Run does first, if it is not empty, and then each line until the input ends.
// It returns the error of the last task that a script gave it, be it one that could not be sent.
func (c *Linear) Run(ctx context.Context, first string) error {
	c.driver = &Driver{Session: c.Session, Keys: linearKeys}
	c.printer = &Printer{
		Out: c.Out, Progress: c.Out, Theme: c.Theme, Status: c.Session.Status,
		Stream: true, Conversation: true, Detail: c.driver.Detail.Load,
	}
	if !c.Quiet {
		defer c.Session.Subscribe(c.printer.Show)()
	}
	defer c.driver.Cool()
	c.open(ctx, first == "")
	var failure error
	for message := first; ; {
		if message != "" {
			result := c.do(ctx, message)
			if result.Exit {
				return failure
			}
			if _, _, command := SplitCommand(message); !c.Interactive && (result.Ran || !command) {
				failure = result.Err
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		var err error
		if message, err = c.read(ctx); errors.Is(err, io.EOF) {
			return failure
		} else if err != nil {
			return err
		}
	}
}

func (c *Linear) open(ctx context.Context, idle bool) {
	var unreachable error
	if !c.Quiet && (c.Interactive || c.Theme.Plain) {
		unreachable = c.Session.Connect(ctx)
		s := c.Session.Status()
		c.printer.Say(text.Normal, fmt.Sprintf("%s version %s. Provider: %s. Model: %s. Controller: %s. Permissions: %s.\nWorkspace: %s\nType /help for the commands, or /exit to leave.",
			theme.Name, s.Version, Known(s.Provider), Known(s.Model), Known(s.Controller), s.Mode, s.Workspace))
		if recap := c.Session.Recap(); recap.Messages > 0 {
			c.printer.Say(text.Muted, "Carrying on a conversation of "+Count(recap.Messages, "message")+".")
		}
	}
	c.printer.Say(text.Warning, c.Notice)
	if unreachable != nil && idle {
		c.printer.Say(text.Warning, Sentence(unreachable.Error())+"\n"+stubOffer)
	}
	if !c.Interactive {
		return
	}
	c.turns = make(chan func())
	c.Session.SetAsker(c.ask)
	c.driver.OnWarmth = func(w Warmth) {
		c.printer.Warmed(w.Tokens)
		c.printer.Say(text.Warning, w.Problem)
	}
	if idle && unreachable == nil {
		c.driver.Warm(ctx)
	}
}

// ask borrows the goroutine that reads the keyboard.
func (c *Linear) ask(ctx context.Context, q event.Question) (answer event.Answer, err error) {
	done := make(chan struct{})
	select {
	case c.turns <- func() { defer close(done); answer, err = c.printer.Around(c.Lines.Ask)(ctx, q) }:
		<-done
		return answer, err
	case <-ctx.Done():
		return answer, ctx.Err()
	}
}

func (c *Linear) read(ctx context.Context) (string, error) {
	if early := c.Lines.early; len(early) > 0 {
		c.Lines.early = early[1:]
		return early[0].text, early[0].err
	}
	if !c.Interactive {
		message, err := c.Lines.Read(ctx, "")
		if c.Theme.Plain && !c.Quiet && message != "" {
			c.printer.Say(text.Normal, "You: "+message)
		}
		return message, err
	}
	prompt := "You: "
	if !c.Theme.Plain {
		prompt = c.Theme.Paint(text.Row{text.Accent.Of(c.Theme.Prompt)}) + " "
	}
	message, err := c.Lines.Read(ctx, prompt)
	for err == nil && c.goesOn(message) {
		message, err = c.Lines.Read(ctx, "")
	}
	if err != nil {
		fmt.Fprintln(c.Out)
	}
	return c.complete(message), err
}

// goesOn keeps a typed line that ends with a backslash, for the message that a later line completes.
func (c *Linear) goesOn(typed string) bool {
	part, more := strings.CutSuffix(typed, `\`)
	if more {
		c.begun += part + "\n"
	}
	return more
}

// complete returns the message that ends with the typed line, and adds it to the history.
func (c *Linear) complete(typed string) string {
	message := strings.TrimSpace(c.begun + typed)
	c.begun = ""
	if err := c.History.Add(message); err != nil {
		c.printer.Say(text.Warning, "The history could not be saved: "+err.Error())
	}
	return message
}

func (c *Linear) do(ctx context.Context, message string) (result Result) {
	ctx, stop := c.Interruptible(ctx)
	defer stop()
	if c.Interactive {
		c.attend(ctx, Go(func() { result = c.driver.Do(ctx, message) }))
	} else {
		result = c.driver.Do(ctx, message)
	}
	if result.Err != nil && !result.Ran {
		defer c.printer.Say(text.Failure, Failure(result.Err))
	}
	c.printer.Say(text.Normal, result.Text)
	return result
}

// attend reads the keyboard for a run, until that is done.
func (c *Linear) attend(ctx context.Context, done <-chan func()) {
	for {
		select {
		case finish := <-done:
			finish()
			if ctx.Err() != nil {
				c.Lines.early, c.begun = nil, "" // Ctrl-C also stops what was waiting.
			}
			return
		case turn := <-c.turns:
			turn()
		case typed := <-c.keyboard():
			c.Lines.pending = nil
			if c.goesOn(typed.text) {
				continue
			}
			if typed.text = c.complete(typed.text); typed.text != "" && c.driver.Steer(typed.text) {
				c.printer.Say(text.Muted, "Queued for the next step.")
			} else {
				c.Lines.early = append(c.Lines.early, typed)
			}
		}
	}
}

// keyboard is nil once the input has ended.
func (c *Linear) keyboard() <-chan line {
	if early := c.Lines.early; len(early) > 0 && early[len(early)-1].err != nil {
		return nil
	}
	return c.Lines.next()
}
