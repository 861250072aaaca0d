// Package ollama speaks Ollama's native API, the only one that can fix the window and forbid silent truncation.
package ollama

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/pbnjay/memory"

	"mynah/internal/fault"
	"mynah/internal/provider/wire"
)

// Server is an Ollama server.
type Server struct{ wire.Endpoint }

// NewServer takes an address as OLLAMA_HOST would hold it. key may be empty.
func NewServer(host, key string) Server {
	e := wire.Endpoint{Name: "Ollama", URL: Address(host), Header: http.Header{}, Advice: "Start it with `ollama serve`, or set OLLAMA_HOST"}
	if key != "" {
		e.Header.Set("Authorization", "Bearer "+key)
	}
	return Server{e}
}

// queryLimit bounds the questions that Ollama answers without loading a model.
const queryLimit = 30 * time.Second

func (s Server) query(ctx context.Context, path string, body, into any) error {
	limited, cancel := context.WithTimeout(ctx, queryLimit)
	defer cancel()
	err := s.JSON(limited, path, body, into)
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		return fault.New(fault.Timeout, "Ollama at %s did not answer in %v; restart it, or check OLLAMA_HOST", s.URL, queryLimit)
	}
	return err
}

// Installed is a model on the server.
type Installed struct {
	Name       string `json:"name"`
	Size       uint64 `json:"size"`
	RemoteHost string `json:"remote_host"`
}

// List returns the installed models.
func (s Server) List(ctx context.Context) ([]Installed, error) {
	var reply struct{ Models []Installed }
	err := s.query(ctx, "/api/tags", nil, &reply)
	return reply.Models, err
}

// Running is a model in memory.
type Running struct {
	Name   string `json:"name"`
	Size   uint64 `json:"size"`
	OnGPU  uint64 `json:"size_vram"`
	Window int    `json:"context_length"`
}

// Loaded returns nil for a model that is not in memory.
func (s Server) Loaded(ctx context.Context, model string) (*Running, error) {
	var reply struct{ Models []*Running }
	err := s.query(ctx, "/api/ps", nil, &reply)
	for _, running := range reply.Models {
		if running != nil && SameModel(running.Name, model) {
			return running, nil
		}
	}
	return nil, err
}

// SameModel reports whether two names mean one model: the tag "latest" may be left out.
func SameModel(a, b string) bool {
	return strings.EqualFold(strings.TrimSuffix(a, ":latest"), strings.TrimSuffix(b, ":latest"))
}

// Details is what the server knows about one model.
type Details struct {
	Capabilities []string       `json:"capabilities"`
	RemoteHost   string         `json:"remote_host"`
	ModelInfo    map[string]any `json:"model_info"`
}

// Can reports a capability: completion, tools, thinking, vision or embedding.
func (d Details) Can(capability string) bool { return slices.Contains(d.Capabilities, capability) }

// TrainedWindow is the longest context that the model was trained for, or zero.
func (d Details) TrainedWindow() int {
	architecture, _ := d.ModelInfo["general.architecture"].(string)
	window, _ := d.ModelInfo[architecture+".context_length"].(float64)
	return int(window)
}

// Show describes a model.
func (s Server) Show(ctx context.Context, model string) (Details, error) {
	var details Details
	err := s.query(ctx, "/api/show", map[string]string{"model": model}, &details)
	return details, missing(err, model)
}

func missing(err error, model string) error {
	if r, ok := errors.AsType[*wire.Refusal](err); ok && r.Status == http.StatusNotFound && r.Mentions("model") {
		return fault.New(fault.NoModel, "Ollama does not have the model %q; get it with `ollama pull %s`, or choose another with --model", model, model)
	}
	return err
}

func tooLarge(model string, r *wire.Refusal) error {
	return fault.New(fault.ProviderError, "%s does not fit in memory even with a small window (%w); close other programs, or choose a smaller model with `mynah setup`", model, r)
}

// Best returns the installed model most likely to finish a task: the largest that calls tools and
// fits in memory. It never picks one that runs elsewhere.
func (s Server) Best(ctx context.Context) (string, error) {
	models, err := s.List(ctx)
	if err != nil {
		return "", err
	}
	// Too large a model goes last, the least oversized first.
	rank := func(m Installed) int64 {
		if s.Local() && m.Size > memory.TotalMemory()*6/10 {
			return -int64(m.Size)
		}
		return int64(m.Size)
	}
	slices.SortStableFunc(models, func(a, b Installed) int { return cmp.Compare(rank(b), rank(a)) })
	var chatOnly string
	for _, m := range models {
		if m.RemoteHost != "" || strings.Contains(m.Name, "embed") {
			continue
		}
		switch details, err := s.Show(ctx, m.Name); {
		case fault.Is(err, fault.Timeout):
			return "", err
		case err != nil, details.RemoteHost != "":
		case details.Can("embedding") && !details.Can("completion"): // Its template may still mention tools.
		case details.Can("tools"):
			return m.Name, nil
		case details.Can("completion"), len(details.Capabilities) == 0: // An older server lists none.
			chatOnly = cmp.Or(chatOnly, m.Name)
		}
	}
	if chatOnly == "" {
		return "", cmp.Or[error](ctx.Err(), fault.New(fault.NoModel, "Ollama is running but has no chat model; get one with `mynah setup`, or `ollama pull qwen2.5:7b`"))
	}
	return chatOnly, nil
}
