// Package provider makes the model that the settings name.
package provider

import (
	"cmp"
	"context"
	"time"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/provider/ollama"
	"mynah/internal/provider/wire"
	"mynah/internal/secret"
)

// Open returns a model of the configured provider, Ollama if there is none, with retries.
// An empty name picks the provider's best. Any key that it uses is given to redactor.
func Open(ctx context.Context, c *config.Config, name string, redactor *secret.Redactor) (llm.Model, error) {
	redactor.Add(c.APIKey)
	s, err := Connect(ctx, c, c.Provider, redactor)
	if err != nil {
		return nil, err
	}
	model, err := s.model(ctx, c, name)
	if err != nil {
		return nil, err
	}
	retry := wire.Retry{Model: model}
	if !s.Endpoint.Local() {
		retry.Backoff = time.Second
	}
	return retry, nil
}

// Server is a provider at an address, with its key.
type Server struct {
	Vendor   Vendor
	Endpoint wire.Endpoint
}

// Connect finds the address and the key of the provider id, as Endpoint does. It asks no server.
func Connect(ctx context.Context, c *config.Config, id string, redactor *secret.Redactor) (Server, error) {
	v, err := Find(id)
	if err != nil {
		return Server{}, err
	}
	e, err := v.endpoint(ctx, c, redactor)
	return Server{v, e}, err
}

// Ollama returns the server as an Ollama, if it is one.
func (s Server) Ollama() (ollama.Server, bool) {
	return ollama.Server{Endpoint: s.Endpoint}, s.Vendor.ID == "ollama"
}

// How long the first request is held back for a description of the model. One that comes later still counts.
const (
	localPatience  = 250 * time.Millisecond
	remotePatience = 2 * time.Second
	describeLimit  = 10 * time.Second
)

func (s Server) model(ctx context.Context, c *config.Config, name string) (llm.Model, error) {
	if server, ok := s.Ollama(); ok {
		var err error
		if name == "" {
			name, err = server.Best(ctx)
		}
		return server.Model(name, c.Context), err
	}
	model := wire.NewModel(wire.Profile{})
	notes := s.notes(c.Paths, name)
	window := c.Context
	var describe func(ctx context.Context) error
	adopt := func(d description) {
		model.Revise(func(p *wire.Profile) {
			*p = s.profile(d, window)
			p.Loaded = func(ctx context.Context) { _ = describe(ctx) } // What was known stands.
		})
	}
	describe = func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, describeLimit)
		defer cancel()
		d, err := s.describe(ctx, name)
		if err == nil {
			adopt(d)
			notes.save(d)
		}
		return err
	}
	if d, ok := notes.load(); ok {
		adopt(d)
		return model, nil
	}
	adopt(description{Name: cmp.Or(name, "default")})
	// A server of the user's own may have no list, and take any name. A hosted provider does not.
	if name == "" && s.Vendor.Hosted() {
		return model, unlisted(s, describe(ctx))
	}
	patience := remotePatience
	if s.Endpoint.Local() && name != "" {
		patience = localPatience
	}
	done := make(chan struct{})
	go func() { _ = describe(context.WithoutCancel(ctx)); close(done) }() // The first request says what is wrong.
	select {
	case <-done:
	case <-ctx.Done():
	case <-time.After(patience):
	}
	return model, ctx.Err()
}

func unlisted(s Server, err error) error {
	if !noList(err) {
		return err
	}
	return fault.New(fault.NoModel, "%s does not list its models; name one with --model", s.Vendor.Name)
}

// profile fills what d does not say from the vendor's row. Abilities that are unknown are tried.
func (s Server) profile(d description, window int) wire.Profile {
	v := s.Vendor
	p := wire.Profile{Endpoint: s.Endpoint, Format: v.format, Fallback: v.fallback}
	p.Endpoint.URL += d.Prefix
	window = cmp.Or(window, d.Window, v.window)
	p.Info = llm.Info{
		Provider: v.ID, Model: d.Name, Window: min(window, cmp.Or(d.Window, window)), MaxOutput: min(d.MaxOutput, longestReply),
		Tools: d.can(Tools, true), Vision: d.can(Vision, true), Constrain: d.can(schemas, v.constrain), Local: !v.Hosted() && s.Endpoint.Local(),
	}
	for _, variant := range variants {
		if variant.vendor == v.ID && variant.applies(d.Entry) {
			p.Format = variant.format
		}
	}
	return p
}

// longestReply caps what is asked for, since providers count the limit against credit and rate.
const longestReply = 32768
