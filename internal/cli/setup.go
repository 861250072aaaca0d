package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"mynah/internal/config"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/provider"
	"mynah/internal/secret"
	"mynah/internal/setup"
	"mynah/internal/term"
	"mynah/internal/world"
)

func (c *cli) setupCommands() []*cobra.Command {
	var embed string
	var keyOnStdin bool
	cmd := &cobra.Command{
		Use: "setup [PROVIDER]", Short: "Find, install or choose a model",
		Example: `  mynah setup
  mynah setup ollama --yes
  mynah setup anthropic --key-stdin < key.txt
  mynah setup custom --base-url http://127.0.0.1:8080/v1`,
		Args: func(cmd *cobra.Command, args []string) error {
			// As a request, a key given after the provider would be stored and sent to a model.
			if len(args) == 2 {
				if _, err := provider.Find(args[0]); err == nil {
					return fault.New(fault.Usage, "setup takes only a provider; it asks for the key, or reads it with --key-stdin. A model goes after --model")
				}
			}
			return takes(0, 1)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				c.opts.Provider = args[0]
			}
			if keyOnStdin {
				key, err := c.readPipe(cmd.Context())
				if c.opts.APIKey = strings.TrimSpace(key); c.opts.APIKey == "" {
					return cmp.Or[error](err, fault.New(fault.Usage, "--key-stdin found no key; pipe one in"))
				}
			}
			result, err := c.runSetup(cmd.Context(), embed)
			if err != nil {
				return err
			}
			doc := fields{"provider": result.Provider, "model": result.Model, "embed_model": result.Embed, "base_url": result.Address, "key_source": result.KeySource}
			if c.opts.DryRun {
				return c.showUnsaved(doc)
			}
			if err := c.offerBridge(cmd.Context()); err != nil {
				return err
			}
			return c.show(doc, result.String())
		},
	}
	cmd.Flags().StringVar(&embed, "embed", "", "the embedding model, by `NAME`")
	cmd.Flags().BoolVar(&keyOnStdin, "key-stdin", false, "read the provider's key from stdin")
	return []*cobra.Command{cmd, c.providersCommand(), c.modelsCommand(), c.configCommand(), c.doctorCommand()}
}

// offerBridge asks a person whether to show runs in a world bridge that already answers on the usual
// port. It is a local server like the others that setup looks for, so the same switch turns it off.
func (c *cli) offerBridge(ctx context.Context) error {
	if !c.attended() || os.Getenv("MYNAH_SETUP_SERVERS") != "" {
		return nil
	}
	a, err := c.app()
	if err != nil {
		return err
	}
	address := a.BridgeOffer(ctx, world.DefaultPort)
	if address == "" {
		return nil
	}
	answer, err := c.lines.Ask(ctx, event.Question{Summary: "show runs in the world bridge at " + address, Why: "sends it the name and a redacted summary of each tool call"})
	if err != nil || !answer.Approves() {
		return err
	}
	return config.Set(a.Config.Paths.Config(), "world.bridge_url", address)
}

// sitting loads the settings without building the App, which a bad setting could keep from being built.
func (c *cli) sitting() (*setup.Setup, error) {
	cfg, err := config.Load(c.opts.Flags)
	if err != nil {
		return nil, err
	}
	s := &setup.Setup{
		Config: cfg, Redactor: secret.NewRedactor(os.Environ()), Yes: c.opts.Yes, Servers: setup.LocalServers(),
		DryRun: c.opts.DryRun, Out: c.errOut,
	}
	display := term.Detect(c.errOut, c.plain)
	s.Redraw = display.Terminal && !display.Plain
	if c.attended() {
		s.Person = person{c}
	}
	return s, nil
}

func (c *cli) runSetup(ctx context.Context, embed string) (setup.Result, error) {
	s, err := c.sitting()
	if err != nil {
		return setup.Result{}, err
	}
	wish := setup.Wish{Model: c.opts.Model, Embed: embed}
	if c.opts.Provider != "" || c.opts.BaseURL != "" || os.Getenv("MYNAH_PROVIDER") != "" {
		wish.Provider = s.Config.Provider
	} else if c.opts.APIKey != "" {
		return setup.Result{}, fault.New(fault.Usage, "say whose key it is, as in `mynah setup openai`")
	}
	return s.Run(ctx, wish)
}

// firstRun runs setup before a conversation: when --setup says so, or when a person has no model yet.
func (c *cli) firstRun(ctx context.Context) error {
	changed, err := c.setup, error(nil)
	switch {
	case c.setup:
		var result setup.Result
		if result, err = c.runSetup(ctx, ""); err == nil && !c.opts.DryRun {
			fmt.Fprintln(c.errOut, term.Clean(result.String()))
		}
		c.setup = false
	case c.attended() && term.IsTerminal(c.errOut) && c.opts.Provider == "" && os.Getenv("MYNAH_PROVIDER") == "":
		changed, err = c.ensureModel(ctx)
	}
	if err == nil && changed && c.built != nil {
		err = c.built.Reload(c.opts.Flags)
	}
	return err
}

// ensureModel lets the request go on whatever becomes of setup, since the stub may be able to do it.
func (c *cli) ensureModel(ctx context.Context) (changed bool, err error) {
	s, err := c.sitting()
	if err != nil {
		return false, err
	}
	// Here --yes is about the task. And whoever has set OLLAMA_HOST has said where their server is.
	if s.Yes = false; os.Getenv("OLLAMA_HOST") != "" && os.Getenv("MYNAH_SETUP_SERVERS") == "" {
		s.Servers = nil
	}
	if changed, err = s.Ensure(ctx); err != nil && ctx.Err() == nil {
		a, broken := c.app()
		if broken != nil {
			return false, broken
		}
		// As a notice it is still in view when the console has taken the screen.
		a.Remark("Setup did not finish: " + s.Redactor.Redact(err.Error()))
	}
	return changed, ctx.Err()
}

// person is setup.Person at this terminal.
type person struct{ c *cli }

func (p person) Line(ctx context.Context, prompt string) (string, error) {
	line, err := p.c.lines.Read(ctx, prompt)
	return line, p.unanswered(err)
}

func (p person) Hidden(ctx context.Context, prompt string) (string, error) {
	in, _ := p.c.in.(*os.File)
	fd := int(in.Fd())
	state, err := xterm.GetState(fd)
	if err != nil {
		return "", err
	}
	fmt.Fprint(p.c.errOut, prompt)
	var typed []byte
	done := make(chan error, 1)
	go func() {
		var err error
		typed, err = xterm.ReadPassword(fd)
		done <- err
	}()
	select {
	case err := <-done:
		fmt.Fprintln(p.c.errOut)
		return strings.TrimSpace(string(typed)), p.unanswered(err)
	case <-ctx.Done():
		return "", errors.Join(p.unanswered(ctx.Err()), xterm.Restore(fd, state))
	}
}

func (p person) unanswered(err error) error {
	if err != nil {
		fmt.Fprintln(p.c.errOut)
	}
	if errors.Is(err, io.EOF) {
		return fault.New(fault.Cancelled, "the input ended before the question was answered")
	}
	return err
}
