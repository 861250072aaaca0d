// Package setup takes a newcomer to a working model, and changes the settings that name one.
package setup

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/provider"
	"mynah/internal/secret"
)

// Setup is one sitting with the user, or with their flags alone.
type Setup struct {
	// Config is the settings in force, with the flags applied.
	Config   *config.Config
	Redactor *secret.Redactor
	Keychain secret.Keychain
	// Person answers questions. With nobody, each takes its default, and a download or an install needs Yes.
	Person Person
	Yes    bool
	// DryRun asks and checks as usual, but only says what would be installed, started, downloaded or saved.
	DryRun bool
	// Out is told what happens. Redraw lets a progress bar rewrite its line there.
	Out    io.Writer
	Redraw bool
	// Servers are the addresses at which other local servers are looked for.
	Servers []string
}

// Wish is what the command line asks for. Whatever is empty is found out or asked.
type Wish struct{ Provider, Model, Embed string }

// Result is what was saved. It is empty if the user chose to go on with no model.
type Result struct {
	Provider, Model, Embed, Address string
	// KeySource says where the key is, or is empty if there is none.
	KeySource string
}

// Run finds, checks and saves a provider and a model. Nothing is saved unless the provider has answered.
func (s *Setup) Run(ctx context.Context, wish Wish) (Result, error) {
	c := *s.Config
	if wish.Provider == "" {
		chosen, err := s.choose(ctx)
		if err != nil || chosen.provider == "" {
			return Result{}, err
		}
		if wish.Provider = chosen.provider; chosen.address != "" {
			c.Provider, c.BaseURL = chosen.provider, chosen.address
		}
	}
	v, err := provider.Find(wish.Provider)
	if err != nil {
		return Result{}, err
	}
	if v.ID != cmp.Or(c.Provider, "ollama") {
		c.BaseURL, c.Model = "", ""
	}
	c.Provider = v.ID
	switch v.ID {
	case "stub":
		return s.save(&c, Result{Provider: v.ID})
	case "ollama":
		return s.ollama(ctx, &c, wish)
	}
	return s.server(ctx, &c, v, wish)
}

// keyTries is how often a person may type a key.
const keyTries = 3

// server sets up a hosted provider or a custom server.
func (s *Setup) server(ctx context.Context, c *config.Config, v provider.Vendor, wish Wish) (Result, error) {
	var err error
	if v.URL == "" && c.BaseURL == "" && s.Person != nil {
		if c.BaseURL, err = s.askAddress(ctx); err != nil {
			return Result{}, err
		}
	}
	server, entries, err := s.check(ctx, c, wish.Model)
	for try := 0; try < keyTries && s.Person != nil && (fault.Is(err, fault.AuthMissing) || fault.Is(err, fault.AuthRejected)); try++ {
		if fault.Is(err, fault.AuthRejected) {
			s.say("%v", err)
		} else if v.KeyPage != "" {
			s.say("Keys for %s are made at %s", v.Name, v.KeyPage)
		}
		if c.APIKey, err = s.Person.Hidden(ctx, "Paste the key (it is not shown): "); err == nil {
			server, entries, err = s.check(ctx, c, wish.Model)
		}
	}
	if err != nil {
		return Result{}, err
	}
	result := Result{Provider: v.ID, Model: wish.Model, Embed: wish.Embed, Address: server.Endpoint.URL, KeySource: v.KeySource(c)}
	if result.Model == "" {
		result.Model, err = s.pick(ctx, "Chat model", entries, provider.Chat, keep(c.Model, entries, v.Default(entries)))
	} else if len(entries) > 0 {
		s.warn(fits(entries, result.Model, provider.Chat)) // Lists leave out aliases and fine-tunes.
	}
	if err != nil {
		return Result{}, err
	}
	if v.Hosted() || !server.Endpoint.Local() {
		s.say("%s", Disclosure(v, server.Endpoint.URL))
	}
	return s.saveWithKey(ctx, c, v, result)
}

// keep returns the model in use, if the server still has it.
func keep(current string, entries []provider.Entry, otherwise string) string {
	if _, has := provider.Lookup(entries, current); has && current != "" {
		return current
	}
	return otherwise
}

func (s *Setup) check(ctx context.Context, c *config.Config, model string) (provider.Server, []provider.Entry, error) {
	server, err := provider.Connect(ctx, c, c.Provider, s.Redactor)
	if err != nil {
		return server, nil, err
	}
	entries, err := server.Check(ctx, model)
	return server, entries, err
}

// saveWithKey also stores a key that was typed or flagged. One from the environment stays there.
func (s *Setup) saveWithKey(ctx context.Context, c *config.Config, v provider.Vendor, result Result) (Result, error) {
	if c.APIKey == "" {
		return s.save(c, result)
	}
	if s.DryRun {
		s.say("Would save the key.")
		return s.save(c, result)
	}
	name := v.KeyName(result.Address)
	stored, err := s.Keychain.Put(ctx, name, c.APIKey)
	if err != nil && ctx.Err() != nil {
		return Result{}, ctx.Err() // Giving up on the keychain is no leave to write the key to a file.
	}
	if result.KeySource = provider.FromKeychain; err != nil {
		stored, result.KeySource = c.APIKey, provider.FromConfig
	}
	stale := c.Keys[name]
	if result, err = s.save(c, result, config.Change{Key: "keys." + name, Value: stored}); err != nil {
		stale = stored
	}
	if secret.InKeychain(stale) {
		s.warn(s.Keychain.Delete(ctx, stale))
	}
	if i := slices.IndexFunc(v.KeyVariables, func(name string) bool { return os.Getenv(name) != "" }); i >= 0 && err == nil {
		s.say("%s is set, and outranks the saved key.", v.KeyVariables[i])
	}
	return result, err
}

func (s *Setup) save(c *config.Config, result Result, more ...config.Change) (Result, error) {
	changes, err := providerChanges(c)
	if err != nil {
		return Result{}, err
	}
	changes = append(changes, config.Change{Key: "model", Value: orNothing(result.Model)})
	if result.Embed != "" {
		changes = append(changes, config.Change{Key: "embed_model", Value: result.Embed})
	}
	return result, s.apply(append(changes, more...))
}

func (s *Setup) apply(changes []config.Change) error {
	if !s.DryRun {
		return config.Apply(s.Config.Paths.Config(), changes...)
	}
	for _, change := range changes {
		s.say("Would %v.", change)
	}
	return nil
}

// providerChanges makes c's provider the saved one, without the models and the address of another.
func providerChanges(c *config.Config) ([]config.Change, error) {
	saved, err := config.ReadUser(c.Paths)
	if err != nil {
		return nil, err
	}
	v, err := provider.Find(c.Provider)
	if err != nil {
		return nil, err
	}
	changes := []config.Change{{Key: "provider", Value: v.ID}}
	moved := v.ID != saved.EffectiveProvider()
	if c.BaseURL != "" || moved {
		changes = append(changes, config.Change{Key: "base_url", Value: orNothing(c.BaseURL)})
	}
	if moved {
		changes = append(changes, config.Change{Key: "model"}, config.Change{Key: "fast_model"}, config.Change{Key: "vision_model"})
	}
	return changes, nil
}

func orNothing(value string) any {
	if value == "" {
		return nil
	}
	return value
}

// String tells the user what was saved.
func (r Result) String() string {
	if r.Provider == "" {
		return "No model is set up. Until one is, a stub follows a few plain requests; run `mynah setup` at any time."
	}
	text := "Set up: " + r.Provider
	if r.Model != "" {
		text += ", with the model " + r.Model
	}
	if r.Embed != "" {
		text += " and the embedding model " + r.Embed
	}
	if r.KeySource != "" {
		text += fmt.Sprintf(". The key is read from %s", r.KeySource)
	}
	return text + "."
}
