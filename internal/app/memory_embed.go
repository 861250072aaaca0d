package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"mynah/internal/fault"
	"mynah/internal/memory"
	"mynah/internal/provider"
	"mynah/internal/provider/embed"
	"mynah/internal/provider/ollama"
	"mynah/internal/provider/wire"
)

// embedder returns the embedder that the settings name, or nil if there is none. It asks no server.
func (a *App) embedder() (*embed.Client, error) {
	cfg, settings := *a.Config, a.Config.Memory
	if cfg.EmbedModel == "" || !settings.Vectors {
		return nil, nil
	}
	id := settings.EmbedProvider
	switch {
	case settings.EmbedURL != "":
		id = cmp.Or(id, "custom")
		cfg.Provider, cfg.BaseURL, cfg.APIKey = id, settings.EmbedURL, ""
	case id == "" && cfg.Provider == "custom" && a.servesLocally("custom"), id == "" && cfg.Provider != "stub" && settings.RemoteEmbedder:
		id = cfg.Provider
	}
	id = cmp.Or(id, "ollama")
	vendor, err := provider.Find(id)
	if err != nil {
		return nil, err
	}
	client := &embed.Client{Model: cfg.EmbedModel, Ollama: vendor.ID == "ollama"}
	if client.Endpoint.URL, err = vendor.Address(&cfg); err != nil {
		return nil, err
	}
	if !client.Local() && !settings.RemoteEmbedder {
		return nil, fault.New(fault.Denied, "the embedder %s at %s is not on this machine; to send memories there, run `mynah config set memory.remote_embedder true`", client.Model, client.Endpoint.URL)
	}
	if client.Endpoint, err = provider.Endpoint(&cfg, id, a.Env.Redactor); err != nil {
		return nil, err
	}
	return client, nil
}

func (a *App) servesLocally(id string) bool {
	vendor, _ := provider.Find(id)
	address, _ := vendor.Address(a.Config)
	return wire.Endpoint{URL: address}.Local()
}

// embedderFor readies a search that may take patience. Up to half of that goes to embedding the newest memories.
// localTurn is set if what is searched for is a turn held with a local model, which not every embedder may see.
func (a *App) embedderFor(patience time.Duration, localTurn bool) (e memory.Embedder, left time.Duration, err error) {
	client, err := a.embedder()
	if client == nil || localTurn && a.hidesLocalTurnsFrom(client) {
		return nil, 0, err
	}
	start := time.Now()
	select {
	case <-a.embedInBackground():
	case <-time.After(patience / 2):
	}
	return client, patience - time.Since(start), nil
}

func (a *App) hidesLocalTurnsFrom(client *embed.Client) bool {
	return !client.Local() && !a.Config.Memory.ShareLocalTurns
}

// embedInBackground has the missing vectors made, unless that is under way. done is closed when it stops.
// During a task it stops after a few batches, since the chat model needs the same processor.
func (a *App) embedInBackground() (done <-chan struct{}) {
	const duringTask = 3
	m := &a.memory
	client, _ := a.embedder() // Searches and the doctor report a bad setting.
	m.mu.Lock()
	defer m.mu.Unlock()
	select {
	case <-m.embedded:
	default:
		return m.embedded
	}
	if client == nil || a.Options.DryRun || m.life.Err() != nil {
		return m.embedded
	}
	written, stopped, hosted := m.written, make(chan struct{}), a.hidesLocalTurnsFrom(client)
	m.embedded = stopped
	go func() {
		defer close(stopped)
		<-written
		for batches := 1; ; batches++ {
			left, err := m.store.Embed(m.life, client, hosted)
			if m.life.Err() == nil {
				a.warnOfMemory("Memory is searched by words alone", err)
			}
			m.mu.Lock()
			busy := m.run != nil
			m.mu.Unlock()
			if err != nil || left == 0 || busy && batches >= duringTask {
				return
			}
		}
	}()
	return stopped
}

// EmbedPending makes the missing vectors now, and tells progress how many are left after each batch.
// It returns the model's name, which is "" if there is no embedder. patience bounds one batch.
func (a *App) EmbedPending(ctx context.Context, patience time.Duration, progress func(left int) (more bool)) (model string, left int, err error) {
	client, err := a.embedder()
	if client == nil {
		return "", 0, err
	}
	for more := true; more && err == nil; more = left > 0 && progress(left) {
		batch, cancel := context.WithTimeout(ctx, patience)
		left, err = a.Memory().Embed(batch, client, a.hidesLocalTurnsFrom(client))
		if err != nil && ctx.Err() == nil && batch.Err() != nil {
			err = fault.New(fault.Timeout, "the embedder did not answer in %s", patience)
		}
		cancel()
	}
	return client.Name(), left, err
}

// InstalledEmbedder returns an embedding model of an Ollama on this machine, or "".
func (a *App) InstalledEmbedder(ctx context.Context) string {
	if !a.servesLocally("ollama") {
		return ""
	}
	endpoint, err := provider.Endpoint(a.Config, "ollama", a.Env.Redactor)
	if err != nil {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	server := ollama.Server{Endpoint: endpoint}
	models, _ := server.List(ctx) // No Ollama is no embedder.
	// Embedding models are small, so the search ends soon.
	slices.SortFunc(models, func(a, b ollama.Installed) int { return cmp.Compare(a.Size, b.Size) })
	for _, m := range models {
		if details, err := server.Show(ctx, m.Name); err == nil && m.RemoteHost == "" && details.Can("embedding") {
			return strings.TrimSuffix(m.Name, ":latest")
		}
	}
	return ""
}

func (a *App) diagnoseMemory(ctx context.Context) []Finding {
	// Checking every page of a larger file takes too long for a check-up.
	const checked = 64 << 20
	if !a.Memory().Exists() {
		return []Finding{{Area: "memory", Detail: "nothing is stored yet; the file will be " + a.Config.Paths.MemoryDB}}
	}
	stats, err := a.Memory().Stats(ctx)
	if err == nil && stats.Bytes < checked {
		err = a.Memory().Check(ctx)
	}
	if err != nil {
		return []Finding{{Area: "memory", Detail: err.Error(), Fault: true, Fix: "mynah restore BACKUP"}}
	}
	detail := fmt.Sprintf("%d memories in %s (%s)", stats.Memories, stats.Path, humanize.IBytes(uint64(stats.Bytes)))
	if !a.Config.Memory.Enabled {
		detail += "; turned off"
	}
	return []Finding{{Area: "memory", Detail: detail}}
}

func (a *App) diagnoseEmbedder(ctx context.Context) []Finding {
	finding := Finding{Area: "embedder", Detail: "none, so memory is searched by words alone"}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	client, err := a.embedder()
	var vectors [][]float32
	if client != nil {
		vectors, err = client.Embed(ctx, []string{"a test"}, true)
	}
	switch {
	case err != nil:
		finding.Detail = "memory is searched by words alone: " + a.Env.Redactor.Redact(err.Error())
	case !a.Config.Memory.Vectors:
		finding.Detail = "turned off by memory.vectors"
	case client == nil:
		finding.Fix = "ollama pull all-minilm && mynah models --embed all-minilm"
		if installed := a.InstalledEmbedder(ctx); installed != "" {
			finding.Fix = "mynah models --embed " + installed
		}
	default:
		finding.Detail = fmt.Sprintf("%s at %s, %d dimensions", client.Model, client.Endpoint.URL, len(vectors[0]))
		if stats, err := a.Memory().Stats(ctx); err == nil && (stats.Pending > 100 || stats.Model != client.Name() && stats.Memories > 100) {
			finding.Detail, finding.Fix = finding.Detail+"; many memories have no vector yet", "mynah memory reindex"
		}
	}
	return []Finding{finding}
}
