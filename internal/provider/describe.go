package provider

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"mynah/internal/config"
	"mynah/internal/disk"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/provider/ollama"
	"mynah/internal/provider/wire"
)

// description is what a server said about the model in use.
type description struct {
	Entry
	// Prefix is added to the server's address.
	Prefix string
}

// describe takes an empty name for the vendor's default.
func (s Server) describe(ctx context.Context, name string) (description, error) {
	entries, prefix, err := s.catalog(ctx)
	if err != nil {
		return description{}, err
	}
	if name == "" {
		if name = s.Vendor.Default(entries); name == "" {
			return description{}, fault.New(fault.NoModel, "%s lists no chat model; name one with --model", s.Vendor.Name)
		}
	}
	entry, _ := Lookup(entries, name)
	entry.Name = name
	return description{entry, prefix}, nil
}

// Lookup finds a model in a list. A llama-server with one model answers to any name.
func Lookup(entries []Entry, name string) (Entry, bool) {
	i := slices.IndexFunc(entries, func(e Entry) bool {
		return ollama.SameModel(e.Name, name) || len(entries) == 1 && e.Owner == llamaServer
	})
	if i < 0 {
		return Entry{}, false
	}
	return entries[i], true
}

// ping asks a model for as little as can be asked.
func (s Server) ping(ctx context.Context, model string) error {
	req := llm.Request{Messages: []llm.Message{{Role: llm.User, Text: "Hi"}}, MaxTokens: 1}
	_, err := wire.NewModel(s.profile(description{Name: model}, 0)).Chat(ctx, req, func(llm.Delta) {})
	return err
}

// notes is the path of a description that spares a hosted provider's next runs the request for its
// list. It is empty for a server of the user's own, which may have another window each time it starts.
type notes string

const notesLast = 24 * time.Hour

func (s Server) notes(paths config.Paths, name string) notes {
	if !s.Vendor.Hosted() || s.Endpoint.Local() || paths.DataDir == "" {
		return ""
	}
	return notes(filepath.Join(paths.Data("models"), fmt.Sprintf("v1-%.8x.json", sha256.Sum256([]byte(s.Endpoint.URL+" "+name)))))
}

func (n notes) load() (description, bool) {
	var d description
	if info, err := os.Stat(string(n)); err != nil || time.Since(info.ModTime()) > notesLast {
		return d, false
	}
	data, _ := os.ReadFile(string(n))
	return d, json.Unmarshal(data, &d) == nil && d.Name != ""
}

func (n notes) save(d description) {
	if data, err := json.Marshal(d); err == nil && n != "" {
		_ = disk.WriteFile(string(n), data, 0o600) // Without it the list is asked for again.
	}
}
