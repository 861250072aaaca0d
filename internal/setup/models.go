package setup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/provider"
	"mynah/internal/provider/ollama"
)

// Role is a job that a model is chosen for.
type Role struct {
	// Name is also its flag.
	Name, Key, Help string
	ability         string
}

// Roles lists them all.
var Roles = []Role{
	{"chat", "model", "the model that does the work", provider.Chat},
	{"fast", "fast_model", "a smaller model for easy turns", provider.Chat},
	{"vision", "vision_model", "the model that looks at images", provider.Vision},
	{"embed", "embed_model", "the model that indexes memories", provider.Embedding},
}

// Model returns the model that c gives the role, or "".
func (r Role) Model(c *config.Config) string {
	return map[string]string{"chat": c.Model, "fast": c.FastModel, "vision": c.VisionModel, "embed": c.EmbedModel}[r.Name]
}

// Models lists the configured provider's models by name.
func (s *Setup) Models(ctx context.Context) ([]provider.Entry, error) {
	if s.Config.Provider == "stub" {
		return nil, nil
	}
	_, entries, err := s.check(ctx, s.Config, s.Config.Model)
	slices.SortFunc(entries, func(a, b provider.Entry) int { return cmp.Compare(a.Name, b.Name) })
	return entries, err
}

// RolesOf lists the roles that c gives a model.
func RolesOf(c *config.Config, model string) []string {
	roles := []string{}
	for _, role := range Roles {
		if ollama.SameModel(role.Model(c), model) {
			roles = append(roles, role.Name)
		}
	}
	return roles
}

// ModelTable lists models with their size, window, abilities and roles.
func ModelTable(c *config.Config, entries []provider.Entry) string {
	rows := [][]string{{"MODEL", "SIZE", "WINDOW", "ABILITIES", "USED FOR"}}
	for _, e := range entries {
		window := "-"
		if e.Window > 0 {
			window = humanize.Comma(int64(e.Window))
		}
		rows = append(rows, []string{e.Name, cmp.Or(size(e), "-"), window, cmp.Or(strings.Join(e.Abilities(), ", "), "-"), strings.Join(RolesOf(c, e.Name), ", ")})
	}
	return strings.Join(Columns(rows), "\n")
}

func modelLines(entries []provider.Entry) []string {
	var rows [][]string
	for _, e := range entries {
		rows = append(rows, []string{e.Name, size(e), strings.Join(e.Abilities(), ", ")})
	}
	return Columns(rows)
}

func size(e provider.Entry) string {
	if e.Size == 0 {
		return ""
	}
	return humanize.Bytes(e.Size)
}

// Columns aligns rows, one line for each.
func Columns(rows [][]string) []string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.NewReplacer("\n", " ", "\f", " ").Replace(strings.Join(row, "\t")))
	}
	_ = table.Flush() // A strings.Builder cannot fail.
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}

// suits gives a model the benefit of the doubt, except that one for chat is not taken to embed.
func suits(e provider.Entry, ability string) bool {
	if ability == provider.Embedding {
		return e.Can[ability] || !e.Lacks(ability) && e.Lacks(provider.Chat)
	}
	return !e.Lacks(ability) && !e.Lacks(provider.Chat)
}

// fits returns NO_MODEL for a name that is not listed, and USAGE for a model that is known to lack the ability.
func fits(entries []provider.Entry, name, ability string) error {
	entry, listed := provider.Lookup(entries, name)
	if listed && entry.Lacks(ability) {
		return fault.New(fault.Usage, "%s cannot be used for %s; `mynah models` shows what each model can do", name, ability)
	}
	if listed {
		return nil
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.Name)
	}
	if meant := fault.Nearest(name, names); meant != "" {
		return fault.New(fault.NoModel, "the provider does not list %q; did you mean %q?", name, meant)
	}
	return fault.New(fault.NoModel, "the provider does not list %q; see `mynah models`.", name)
}

// none is the name that takes a role's model away.
const none = "none"

// Assign saves a model for each role in names. A model is checked where its server can be reached,
// and one that Ollama lacks is offered for download.
func (s *Setup) Assign(ctx context.Context, names map[Role]string) error {
	var changes []config.Change
	own := false
	for _, role := range Roles {
		name, named := names[role]
		switch name = strings.TrimSpace(name); {
		case !named:
		case name == "" || name == none:
			changes = append(changes, config.Change{Key: role.Key})
		default:
			if err := s.verify(ctx, role, name); err != nil {
				return err
			}
			changes, own = append(changes, config.Change{Key: role.Key, Value: name}), own || role.ability != provider.Embedding
		}
	}
	// A model belongs to its provider, so one that was named by a flag is saved with it.
	if own && s.Config.Provider != "" {
		first, err := providerChanges(s.Config)
		if err != nil {
			return err
		}
		changes = append(first, changes...)
	}
	return s.apply(changes)
}

func (s *Setup) verify(ctx context.Context, role Role, name string) error {
	server, entries, err := s.check(ctx, s.Config, name)
	if err != nil || len(entries) == 0 && server.Vendor.ID != "ollama" {
		if err != nil && ctx.Err() == nil {
			s.say("%s could not be checked: %v", name, err)
		}
		return ctx.Err()
	}
	err = fits(entries, name, role.ability)
	native, isOllama := server.Ollama()
	switch {
	case !fault.Is(err, fault.NoModel):
		return err
	case !isOllama && role.ability == provider.Embedding:
		return nil // It may be Ollama's, beside another provider's chat model.
	case !isOllama:
		return fault.New(fault.NoModel, "%w To save it unchecked: `mynah config set %s %s`", err, role.Key, name)
	case s.Person == nil && !s.Yes:
		return fault.New(fault.NoModel, "%w With --yes, Ollama downloads it", err)
	}
	s.warn(err)
	if err := s.agree(ctx, "download "+name); err != nil {
		return err
	}
	return s.pull(ctx, native, name)
}

// Pick asks the person which role to change and to which of entries. It returns nothing if they change none.
func (s *Setup) Pick(ctx context.Context, entries []provider.Entry) (map[Role]string, error) {
	labels := []string{"nothing"}
	for _, role := range Roles {
		labels = append(labels, fmt.Sprintf("%s: %s (now %s)", role.Name, role.Help, cmp.Or(role.Model(s.Config), "not set")))
	}
	i, err := s.menu(ctx, "\nChange:", labels, 0)
	if err != nil || i == 0 {
		return nil, err
	}
	role := Roles[i-1]
	name, err := s.pick(ctx, "Model for "+role.Name, entries, role.ability, role.Model(s.Config))
	if err == nil && name == "" {
		err = fault.New(fault.NoModel, "no listed model can be used for %s; name one with `mynah models --%s NAME`", role.ability, role.Name)
	}
	return map[Role]string{role: name}, err
}
