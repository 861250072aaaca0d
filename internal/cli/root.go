package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mynah/internal/event"
	"mynah/internal/fault"
)

func (c *cli) root() *cobra.Command {
	root := &cobra.Command{
		Use:   `mynah ["REQUEST"]`,
		Short: "A terminal agent for the model of your choice",
		Example: `  mynah                                  open the console
  mynah run --yes "fix the failing test"
  git diff | mynah ask "review this"`,
		Args: cobra.ArbitraryArgs, SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return c.checkFlags(cmd.Flags()) },
		RunE: func(cmd *cobra.Command, args []string) error {
			if c.versionFlagged {
				return c.show(fields{"version": c.opts.Version}, "mynah "+c.opts.Version)
			}
			if err := mistyped(cmd, args); err != nil {
				return err
			}
			return c.request(cmd.Context(), args)
		},
	}
	root.SetIn(c.in)
	root.SetOut(c.out)
	root.SetErr(c.errOut)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fault.New(fault.Usage, "%w; see `%s --help`, and put a request in quotes", err, cmd.CommandPath())
	})
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		if c.json {
			_ = c.show(fields{"help": cmd.Short + "\n\n" + cmd.UsageString()}, "")
			return
		}
		help(cmd, args)
	})
	root.Flags().BoolVar(&c.versionFlagged, "version", false, "print the version")
	c.addFlags(root.PersistentFlags())
	root.AddCommand(slices.Concat(
		c.taskCommands(), c.consoleCommands(), c.documentCommands(), c.runsCommands(), c.memoryCommands(), c.setupCommands(),
		c.toolsCommands(), c.trustCommands(), c.extensionCommands(), c.nfetCommands(), c.worldCommands(), c.upkeepCommands(),
	)...)
	root.InitDefaultHelpCmd()
	helpCommand, _, _ := root.Find([]string{"help"})
	helpCommand.Args = helpTopic
	return root
}

// helpTopic makes a request of several words that name no command, as in "mynah help me fix this".
func helpTopic(help *cobra.Command, args []string) error {
	if topic, _, _ := help.Root().Find(args); topic == help.Root() && len(strings.Fields(strings.Join(args, " "))) > 1 {
		return errRequest
	}
	return nil
}

func (c *cli) addFlags(f *pflag.FlagSet) {
	o := &c.opts
	f.StringVar(&o.Provider, "provider", "", "the model provider, such as ollama, anthropic or custom")
	f.StringVar(&o.Model, "model", "", "the chat model")
	f.StringVar(&o.APIKey, "api-key", "", "the provider's key (its environment variable is safer)")
	f.StringVar(&o.BaseURL, "base-url", "", "the provider's address")
	f.StringVar(&o.Cwd, "cwd", "", "the workspace (default: the current folder)")
	f.StringVar(&o.Mode, "mode", "", "permissions: readonly, standard, developer or trusted")
	f.BoolVarP(&o.Yes, "yes", "y", false, "approve reads, workspace writes, sandboxed commands and network reads")
	f.StringArrayVar(&o.Allow, "allow", nil, "approve one `RULE`, such as 'terminal.exec(go test *)'")
	f.BoolVar(&o.DryRun, "dry-run", false, "run reads, and only preview the rest")
	f.IntVar(&o.MaxSteps, "max-steps", 0, "the most requests to the model in one task (default 50)")
	f.IntVar(&o.MaxTokens, "max-tokens", 0, "the longest reply (default: fitted to the window)")
	f.IntVar(&o.Context, "context", 0, "the window in tokens (default 16384 on Ollama)")
	f.StringVar(&o.Verify, "verify", "", "the `COMMAND` that checks the work")
	f.BoolVar(&c.proceed, "continue", false, "carry on the last conversation in this workspace")
	f.BoolVar(&c.once, "once", false, "answer and exit, without opening the console")
	f.BoolVar(&c.json, "json", false, "print one JSON document")
	f.BoolVar(&c.events, "events", false, "print the run's events as JSON lines")
	f.BoolVar(&c.plain, "plain", false, "append-only text, for screen readers")
	f.BoolVar(&o.NoMemory, "no-memory", false, "neither recall nor store memories")
	f.BoolVar(&o.NoNFET, "no-nfet", false, "turn the controller's monitors off")
	f.BoolVar(&c.stub, "stub", false, "the same as --provider stub")
	f.BoolVar(&c.ollama, "ollama", false, "the same as --provider ollama")
	f.BoolVar(&c.setup, "setup", false, "run setup first")
}

func (c *cli) checkFlags(f *pflag.FlagSet) error {
	for _, name := range []string{"max-steps", "max-tokens", "context"} {
		if n, _ := f.GetInt(name); f.Changed(name) && n < 1 {
			return fault.New(fault.Usage, "--%s must be 1 or more", name)
		}
	}
	if c.json && c.events {
		return fault.New(fault.Usage, "--json and --events both claim stdout; choose one")
	}
	for provider, flagged := range map[string]bool{"stub": c.stub, "ollama": c.ollama} {
		if flagged && c.opts.Provider != "" && c.opts.Provider != provider {
			return fault.New(fault.Usage, "two providers were named; choose one")
		}
		if flagged {
			c.opts.Provider = provider
		}
	}
	return nil
}

// errRequest means that the words after a command's name do not fit it, and so make a request.
var errRequest = errors.New("the words make a request")

func (c *cli) execute(ctx context.Context, args []string) error {
	root := c.root()
	root.SetArgs(append([]string{}, args...))
	cmd, err := root.ExecuteContextC(ctx)
	if !errors.Is(err, errRequest) {
		return err
	}
	if err := c.checkFlags(cmd.Flags()); err != nil {
		return err
	}
	return c.request(ctx, append(strings.Fields(cmd.CommandPath())[1:], cmd.Flags().Args()...))
}

// takes is the cobra.PositionalArgs of every command. Too few words are a usage error, and too
// many make a request, as in "mynah update the readme". A negative most means any number.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fault.New(fault.Usage, "something is missing. Usage: %s", strings.TrimSuffix(cmd.UseLine(), " [flags]"))
		case most < 0 || len(args) <= most:
			return nil
		}
		if err := mistyped(cmd, args); err != nil {
			return err
		}
		if _, err := os.Stat(strings.Join(args, " ")); err == nil && most == 1 {
			return fault.New(fault.Usage, "%q has a space in its name; put it in quotes", strings.Join(args, " "))
		}
		return errRequest
	}
}

// group is a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	var names []string
	for _, sub := range commands {
		names = append(names, sub.Name())
	}
	cmd := &cobra.Command{Use: name, Short: short, Args: takes(0, 0), RunE: func(cmd *cobra.Command, _ []string) error {
		return fault.New(fault.Usage, "say what to do: %s %s", cmd.CommandPath(), strings.Join(names, "|"))
	}}
	cmd.AddCommand(commands...)
	return cmd
}

// mistyped catches a single word that is close to the name of one of cmd's commands.
func mistyped(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || strings.Contains(args[0], " ") || slices.Contains([]string{"hello", "hey", "hi", "test"}, strings.ToLower(args[0])) {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names = append(append(names, sub.Name()), sub.Aliases...)
		}
	}
	if near := fault.Nearest(args[0], names); near != "" {
		return fault.New(fault.Usage, "%q is not a command; did you mean `%s %s`?", args[0], cmd.CommandPath(), near)
	}
	return nil
}

// request handles plain words, or none: in the console if there is a person to use it.
func (c *cli) request(ctx context.Context, words []string) error {
	task := event.Task{Prompt: strings.TrimSpace(strings.Join(words, " "))}
	switch {
	case task.Prompt == "" && (len(words) > 0 || c.once):
		return noRequest()
	case task.Prompt == "" || (c.attended() && c.drawable() && !c.once):
		return c.console(ctx, task)
	}
	return c.task(ctx, task)
}

func noRequest() error {
	return fault.New(fault.Usage, `there is no request; give one, as in mynah "list the files here"`)
}
