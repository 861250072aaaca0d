package console

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mynah/internal/event"
	"mynah/internal/fault"
)

// SplitCommand reads a slash command, or a bare "exit" or "quit". A path such as /etc/hosts is no command.
func SplitCommand(message string) (name, arg string, ok bool) {
	message = strings.TrimSpace(message)
	if strings.EqualFold(message, "exit") || strings.EqualFold(message, "quit") {
		return "exit", "", true
	}
	if name, ok = strings.CutPrefix(message, "/"); !ok {
		return "", "", false
	}
	if space := strings.IndexFunc(name, unicode.IsSpace); space >= 0 {
		name, arg = name[:space], strings.TrimSpace(name[space:])
	}
	if strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_:", r)
	}) {
		return "", "", false
	}
	if name == "" {
		return "help", "", arg == ""
	}
	return strings.ToLower(name), arg, true
}

// Immediate reports whether message is a command that need not wait for a run to end.
func Immediate(message string) bool {
	name, _, ok := SplitCommand(message)
	return ok && slices.Contains([]string{"help", "debug", "exit", "quit"}, name)
}

// Commands is the one table of slash commands: the console's own, then the session's.
func (d *Driver) Commands() []Command {
	leave := func(context.Context, string) (string, error) { return "", nil }
	return slices.Concat([]Command{
		{Name: "help", Help: "List the commands and keys", Run: d.help},
		{Name: "clear", Help: "Start a new conversation", Run: d.clear},
		d.setting("provider", "[NAME]", "Provider", func(s Status) string { return s.Provider }),
		d.setting("model", "[NAME]", "Model", func(s Status) string { return s.Model }),
		d.setting("cwd", "[FOLDER]", "Workspace", func(s Status) string { return s.Workspace }),
		d.setting("mode", "[MODE]", "Permissions", func(s Status) string { return s.Mode }),
		{Name: "debug", Args: "[on|off]", Help: "Show or hide every verdict of the controller", Run: d.debug},
	}, d.Session.Commands(), []Command{
		{Name: "exit", Help: "Leave", Run: leave},
		{Name: "quit", Help: "The same as /exit", Run: leave},
	})
}

func unknownCommand(name string, commands []Command) error {
	var names []string
	for _, command := range commands {
		names = append(names, command.Name)
	}
	if near := fault.Nearest(name, names); near != "" {
		return fault.New(fault.Usage, "there is no command /%s; did you mean /%s?", name, near)
	}
	return fault.New(fault.Usage, "there is no command /%s; /help lists them", name)
}

// carryOut watches for a task that the command runs, so that its answer or error is not shown twice.
func (d *Driver) carryOut(ctx context.Context, command Command, arg string) Result {
	var ran *event.Outcome
	stop := d.Session.Subscribe(func(e event.Event) {
		if e.Kind == event.RunEnd {
			ran = e.Outcome
		}
	})
	text, err := command.Run(ctx, arg)
	stop()
	result := Result{Text: strings.TrimRight(text, "\n"), Err: err, Cleared: command.Name == "clear", Exit: command.Name == "exit" || command.Name == "quit"}
	if result.Ran = ran != nil && (err == nil || ran.Error != nil); result.Ran && result.Text == ran.Response {
		result.Text = ""
	}
	return result
}

// Usage is the command as it is typed.
func (c Command) Usage() string { return strings.TrimSpace("/" + c.Name + " " + c.Args) }

func (d *Driver) help(context.Context, string) (string, error) {
	var b strings.Builder
	for _, command := range d.Commands() {
		fmt.Fprintf(&b, "%-18s  %s\n", command.Usage(), command.Help)
	}
	fmt.Fprintf(&b, "%-18s  %s\n\n%s", "@PATH", "Attach a file to a message", d.Keys)
	return b.String(), nil
}

func (d *Driver) clear(ctx context.Context, _ string) (string, error) {
	d.Cool()
	d.Session.Clear()
	d.Warm(ctx)
	return "A new conversation has begun.", nil
}

func (d *Driver) setting(name, args, label string, read func(Status) string) Command {
	return Command{Name: name, Args: args, Help: "Show or change the " + strings.ToLower(label), Run: func(ctx context.Context, value string) (string, error) {
		if value != "" {
			if err := d.Set(ctx, name, value); err != nil {
				return "", err
			}
		} else if read(d.Session.Status()) == "" {
			if err := d.Session.Connect(ctx); err != nil {
				return "", err
			}
		}
		return label + ": " + Known(read(d.Session.Status())), nil
	}}
}

func (d *Driver) debug(_ context.Context, arg string) (string, error) {
	on, known := map[string]bool{"": !d.Detail.Load(), "on": true, "off": false}[strings.ToLower(arg)]
	if !known {
		return "", fault.New(fault.Usage, "%q is neither on nor off", arg)
	}
	d.Detail.Store(on)
	return "Controller detail: " + OnOff(on), nil
}
