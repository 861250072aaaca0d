package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"mynah/internal/config"
	"mynah/internal/provider"
	"mynah/internal/setup"
)

func (c *cli) providersCommand() *cobra.Command {
	return &cobra.Command{Use: "providers", Short: "List the model providers, and which have a key", Args: takes(0, 0), RunE: func(*cobra.Command, []string) error {
		cfg, err := config.Load(c.opts.Flags)
		if err != nil {
			return err
		}
		var listed []fields
		rows := [][]string{{"", "PROVIDER", "KEY", "ADDRESS"}}
		for _, v := range provider.Vendors {
			address, _ := v.Address(cfg) // Not every provider has one.
			source, active := v.KeySource(cfg), v.ID == cmp.Or(cfg.Provider, "ollama")
			listed = append(listed, fields{
				"id": v.ID, "name": v.Name, "base_url": address, "hosted": v.Hosted(), "active": active,
				"has_key": source != "", "key_source": source, "key_variables": append([]string{}, v.KeyVariables...),
			})
			key := "not needed"
			if source != "" {
				key = "from " + source
			} else if v.Hosted() {
				key = "none (" + v.KeyVariables[0] + ")"
			}
			about := map[string]string{"custom": "any OpenAI-compatible --base-url", "stub": "rules, no model"}[v.ID]
			rows = append(rows, []string{map[bool]string{true: "*"}[active], v.ID, key, cmp.Or(address, about)})
		}
		return c.show(fields{"providers": listed}, strings.Join(setup.Columns(rows), "\n")+"\n\nChoose one with `mynah setup PROVIDER`.")
	}}
}

func (c *cli) modelsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "models", Short: "List the provider's models, and choose among them", Args: takes(0, 0),
		Example: "  mynah models --chat qwen2.5:7b --embed nomic-embed-text\n  mynah models --fast none",
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := c.sitting()
			if err != nil {
				return err
			}
			names := map[setup.Role]string{}
			for _, role := range setup.Roles {
				if flag := cmd.Flag(role.Name); flag.Changed {
					names[role] = flag.Value.String()
				}
			}
			if len(names) == 0 {
				if names, err = c.listModels(cmd.Context(), s); err != nil || len(names) == 0 {
					return err
				}
			}
			return c.assignModels(cmd.Context(), s, names)
		},
	}
	for _, role := range setup.Roles {
		cmd.Flags().String(role.Name, "", "save `NAME` as "+role.Help+", or none")
	}
	return cmd
}

// listModels returns what a person then picks, if anything.
func (c *cli) listModels(ctx context.Context, s *setup.Setup) (map[setup.Role]string, error) {
	entries, err := s.Models(ctx)
	if err != nil {
		return nil, err
	}
	listed := []fields{}
	for _, e := range entries {
		listed = append(listed, fields{"name": e.Name, "size": e.Size, "window": e.Window, "abilities": e.Abilities(), "roles": setup.RolesOf(s.Config, e.Name)})
	}
	text := setup.ModelTable(s.Config, entries)
	if len(entries) == 0 {
		text = "The provider lists no models. `mynah setup` gets one."
	}
	if err := c.show(fields{"provider": cmp.Or(s.Config.Provider, "ollama"), "models": listed}, text); err != nil || len(entries) == 0 || !c.drawable() {
		return nil, err
	}
	return s.Pick(ctx, entries)
}

func (c *cli) assignModels(ctx context.Context, s *setup.Setup, names map[setup.Role]string) error {
	if err := s.Assign(ctx, names); err != nil {
		return err
	}
	if s.DryRun {
		return c.showUnsaved(fields{})
	}
	saved, err := config.ReadUser(s.Config.Paths)
	if err != nil {
		return err
	}
	doc := fields{}
	var text strings.Builder
	for _, role := range setup.Roles {
		doc[role.Key] = role.Model(saved)
		fmt.Fprintf(&text, "%-7s %s\n", role.Name, cmp.Or(role.Model(saved), "not set"))
	}
	return c.show(doc, text.String())
}
