package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mynah/internal/config"
	"mynah/internal/console/theme"
	"mynah/internal/fault"
	"mynah/internal/secret"
	"mynah/internal/setup"
	"mynah/internal/term"
	"mynah/internal/update"
)

func (c *cli) configCommand() *cobra.Command {
	return group("config", "Show or change the settings",
		&cobra.Command{Use: "show [KEY]", Aliases: []string{"get"}, Short: "Show the settings in force, or one key or section", Args: takes(0, 1), RunE: c.showConfig},
		&cobra.Command{
			Use: "set KEY VALUE...", Short: "Save a setting", Args: takes(1, -1), RunE: c.setConfig,
			Example: "  mynah config set tools.mode developer\n  mynah config set tools.allow git.push 'terminal.exec(go test *)'",
		},
		&cobra.Command{Use: "unset KEY", Short: "Return a setting to its default, or forget a saved key", Args: takes(1, 1), RunE: c.unsetConfig},
	)
}

func (c *cli) showConfig(_ *cobra.Command, args []string) error {
	cfg, err := config.Load(c.opts.Flags)
	if err != nil {
		return err
	}
	tree, lines := setup.Settings(cfg)
	doc := fields{"path": cfg.Paths.Config(), "paths": cfg.Paths, "config": tree}
	if len(args) == 0 {
		return c.show(doc, "# "+cfg.Paths.Config()+"\n"+strings.Join(lines, "\n"))
	}
	key := setup.SettingName(args[0])
	if lines = slices.DeleteFunc(lines, func(line string) bool {
		return !strings.HasPrefix(line, key+" = ") && !strings.HasPrefix(line, key+".")
	}); len(lines) == 0 && key != "keys" {
		return fault.New(fault.Usage, "%w", config.UnknownKey(key))
	}
	if value, exact := strings.CutPrefix(strings.Join(lines, "\n"), key+" = "); exact {
		doc["key"], doc["value"] = key, json.RawMessage(value)
	}
	return c.show(doc, strings.Join(lines, "\n"))
}

func (c *cli) setConfig(_ *cobra.Command, args []string) error {
	if key, value, joined := strings.Cut(args[0], "="); joined {
		args = append([]string{key, value}, args[1:]...)
	}
	if len(args) < 2 {
		return fault.New(fault.Usage, "the value is missing. Usage: mynah config set KEY VALUE")
	}
	paths, err := config.FindPaths()
	if err != nil {
		return err
	}
	changes, err := setup.Changes(paths, setup.SettingName(args[0]), args[1:], usable)
	if err != nil {
		return err
	}
	doc := fields{"path": paths.Config(), "key": changes[0].Key, "value": changes[0].Value}
	if c.opts.DryRun {
		return c.showUnsaved(doc, changes...)
	}
	if err := config.Apply(paths.Config(), changes...); err != nil {
		return err
	}
	text := fmt.Sprintf("Saved %s = %v in %s.", changes[0].Key, changes[0].Value, paths.Config())
	for _, also := range changes[1:] {
		text += fmt.Sprintf(" Removed %s, which was the old provider's.", also.Key)
	}
	return c.show(doc, text)
}

// usable checks the settings whose rules belong to packages that setup may not import.
func usable(trial *config.Config) error {
	_, err := theme.New(term.Display{}, trial.Theme)
	if source := trial.Updates.Source; err == nil && source != "" {
		_, err = update.Open(source)
	}
	return err
}

// showUnsaved is the result of a dry run of a command that changes the settings.
func (c *cli) showUnsaved(doc fields, changes ...config.Change) error {
	var text strings.Builder
	for _, change := range changes {
		fmt.Fprintf(&text, "Would %v.\n", change)
	}
	doc["dry_run"] = true
	return c.show(doc, text.String()+"Dry run, so nothing was saved.")
}

func (c *cli) unsetConfig(cmd *cobra.Command, args []string) error {
	paths, err := config.FindPaths()
	if err != nil {
		return err
	}
	key := setup.SettingName(args[0])
	if err := setup.Unset(cmd.Context(), paths, secret.Keychain{}, key, c.opts.DryRun); err != nil {
		return err
	}
	doc := fields{"path": paths.Config(), "key": key}
	if c.opts.DryRun {
		return c.showUnsaved(doc, config.Change{Key: key})
	}
	return c.show(doc, fmt.Sprintf("%s is not set in %s now.", key, paths.Config()))
}
