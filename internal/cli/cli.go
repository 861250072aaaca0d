// Package cli is the command line: parse, call, print, exit status.
package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"mynah/internal/app"
	"mynah/internal/console"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/term"
)

// version is stamped by release builds.
var version string

// cli is one invocation.
type cli struct {
	in          io.Reader
	out, errOut io.Writer
	// lines reads what a person types, prompting on stderr.
	lines      *console.Lines
	interrupts *interrupts

	opts                                app.Options
	json, events, plain, once, proceed  bool
	stub, ollama, setup, versionFlagged bool

	built *app.App
	// printed is set once the JSON document is out.
	printed bool
}

// Main runs mynah and returns its exit status.
func Main(args []string, in io.Reader, out, errOut io.Writer) (status int) {
	c := &cli{in: in, out: out, errOut: errOut, lines: console.NewLines(in, errOut)}
	c.opts.Version = version
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		c.opts.Version = info.Main.Version
	}
	ctx, interrupts := watchSignals()
	c.interrupts = interrupts
	defer interrupts.stop()
	if !term.IsTerminal(out) {
		c.out = interrupts.piped(out)
	}
	if !term.IsTerminal(errOut) {
		c.errOut = interrupts.piped(errOut)
	}
	defer func() {
		if r := recover(); r != nil {
			status = c.exit(fault.New(fault.Internal, "mynah has a bug; please report this: %v\n%s", r, debug.Stack()))
		}
		if c.built != nil {
			if err := c.built.Close(); err != nil {
				fmt.Fprintln(errOut, "mynah:", term.Clean(err.Error()))
			}
		}
	}()
	err := c.execute(ctx, args)
	// A bad flag stops the parser before it has seen --json or --events.
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	c.json, c.events = c.json || slices.Contains(args, "--json"), c.events || slices.Contains(args, "--events")
	return c.exit(err)
}

// exit is the one place where an error becomes output and a status.
func (c *cli) exit(err error) int {
	if c.interrupts.unread.Load() {
		return 128 + int(syscall.SIGPIPE)
	}
	if err == nil {
		return 0
	}
	coded := c.coded(err)
	switch {
	case c.printed:
	case c.json || c.events:
		_ = c.emit(map[string]any{"ok": false, "error": coded})
	default:
		fmt.Fprintf(c.errOut, "mynah: %s (%s)\n", term.Clean(coded.Message), coded.Code)
	}
	return cmp.Or(map[fault.Code]int{fault.Usage: 2, fault.Cancelled: 130}[coded.Code], 1)
}

// coded is err as it may be printed.
func (c *cli) coded(err error) *fault.Error {
	coded := fault.From(err, fault.Internal)
	if c.built != nil {
		coded.Message = c.built.Env.Redactor.Redact(coded.Message)
	}
	return coded
}

// app builds the App on first use. A person at the terminal answers its questions.
func (c *cli) app() (*app.App, error) {
	if c.built != nil {
		return c.built, nil
	}
	var err error
	if c.built, err = app.New(c.opts); err == nil && c.attended() {
		c.built.SetAsker(c.lines.Ask)
	}
	return c.built, err
}

// attended reports whether there is a person to ask.
func (c *cli) attended() bool { return term.IsTerminal(c.in) && !c.json && !c.events }

// confirm asks a yes-or-no question about a command's own action. --yes answers it.
func (c *cli) confirm(ctx context.Context, q event.Question) error {
	if c.opts.Yes {
		return nil
	}
	if !c.attended() {
		return fault.New(fault.ApprovalRequired, "%s needs approval because it %s; add --yes, or run it in a terminal", q.Summary, q.Why)
	}
	answer, err := c.lines.Ask(ctx, q)
	if err == nil && !answer.Approves() {
		return fault.New(fault.Denied, "you said no, so nothing was changed")
	}
	return err
}

// fields are the members of a JSON document, beside "ok".
type fields = map[string]any

// show prints a command's result: doc with --json, else text.
func (c *cli) show(doc fields, text string) error {
	if c.json {
		if _, set := doc["ok"]; !set {
			doc["ok"] = true
		}
		return c.emit(doc)
	}
	if text = strings.TrimRight(text, "\n"); text == "" {
		return nil
	}
	_, err := fmt.Fprintln(c.out, term.Clean(text))
	return err
}

// showFailure prints a result that comes with an error, and returns that error.
func (c *cli) showFailure(doc fields, text string, err error) error {
	doc["ok"], doc["error"] = false, c.coded(err)
	return errors.Join(err, c.show(doc, text))
}

func (c *cli) emit(doc any) error {
	c.printed = true
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(doc)
}
