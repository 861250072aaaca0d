package setup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/provider"
	"mynah/internal/provider/ollama"
	"mynah/internal/provider/wire"
)

func (s *Setup) ollama(ctx context.Context, c *config.Config, wish Wish) (Result, error) {
	server, entries, err := s.check(ctx, c, "")
	if wire.Down(err) && server.Endpoint.Local() {
		if s.DryRun {
			s.say("Would start Ollama, after installing it if need be, and then choose its models.")
			return Result{Provider: "ollama", Address: server.Endpoint.URL}, nil
		}
		if err = s.bringUp(ctx, server.Endpoint); err == nil {
			server, entries, err = s.check(ctx, c, "")
		}
	}
	if err != nil {
		return Result{}, err
	}
	native, _ := server.Ollama()
	result := Result{Provider: "ollama", Model: wish.Model, Embed: wish.Embed, Address: server.Endpoint.URL, KeySource: server.Vendor.KeySource(c)}
	if result.Model == "" {
		result.Model, err = s.chatModel(ctx, native, entries, c.Model)
	} else {
		err = s.have(ctx, native, entries, result.Model, provider.Chat)
	}
	if err == nil && result.Embed != "" {
		err = s.have(ctx, native, entries, result.Embed, provider.Embedding)
	}
	if err != nil {
		return Result{}, err
	}
	if result.Embed == "" && c.EmbedModel == "" && c.Memory.Enabled {
		result.Embed = s.embedModel(ctx, native, entries)
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	return s.saveWithKey(ctx, c, server.Vendor, result)
}

// have downloads a model that the user named, unless it is there already.
func (s *Setup) have(ctx context.Context, server ollama.Server, entries []provider.Entry, name, ability string) error {
	if _, installed := provider.Lookup(entries, name); installed {
		return fits(entries, name, ability)
	}
	return s.pull(ctx, server, name)
}

// chatModel prefers what is installed, since a download is large, and offers the one that suits the machine beside it.
func (s *Setup) chatModel(ctx context.Context, server ollama.Server, entries []provider.Entry, current string) (string, error) {
	machine := Measure(ctx)
	advised := Recommend(machine)
	if !server.Local() {
		advised = forUnknownMachine
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e provider.Entry) bool { return e.Lacks(provider.Chat) })
	best, _ := server.Best(ctx) // With none, one is downloaded.
	if best = keep(current, entries, best); best == "" {
		if server.Local() {
			s.say("This machine has %v, which suits %s.", machine, advised.Name)
		}
		return advised.Name, s.download(ctx, server, advised)
	}
	labels := modelLines(entries)
	if _, installed := provider.Lookup(entries, advised.Name); !installed {
		labels = append(labels, fmt.Sprintf("download %s (%s), which calls tools well and suits this machine", advised.Name, humanize.Bytes(advised.Size)))
	}
	i, err := s.menu(ctx, "Chat model:", labels, max(0, slices.IndexFunc(entries, func(e provider.Entry) bool { return ollama.SameModel(e.Name, best) })))
	if err != nil || i < len(entries) {
		return entries[min(i, len(entries)-1)].Name, err
	}
	return advised.Name, s.pull(ctx, server, advised.Name)
}

// embedModel returns "" if there is none to be had; memory then searches by words alone.
func (s *Setup) embedModel(ctx context.Context, server ollama.Server, entries []provider.Entry) string {
	if i := slices.IndexFunc(entries, func(e provider.Entry) bool { return e.Can[provider.Embedding] }); i >= 0 {
		return keep(embedder.Name, entries, entries[i].Name)
	}
	s.say("An embedding model lets memory be searched by meaning as well as by words.")
	if err := s.download(ctx, server, embedder); err != nil {
		if !fault.Is(err, fault.Denied) && ctx.Err() == nil {
			s.say("Going on without one: %v", err)
		}
		return ""
	}
	return embedder.Name
}

func (s *Setup) download(ctx context.Context, server ollama.Server, model Recommendation) error {
	if err := s.agree(ctx, fmt.Sprintf("download %s (%s)", model.Name, humanize.Bytes(model.Size))); err != nil {
		return err
	}
	return s.pull(ctx, server, model.Name)
}

// pull draws a bar, or where it may not redraw, writes a line for each tenth.
func (s *Setup) pull(ctx context.Context, server ollama.Server, name string) error {
	const width = 24
	if s.DryRun {
		s.say("Would download %s.", name)
		return nil
	}
	s.say("Downloading %s", name)
	shown := int64(-1)
	err := server.Pull(ctx, name, func(done, total int64) {
		percent := min(max(100*done/max(total, 1), 0), 100)
		step, format := percent/10, "%s\n"
		if s.Redraw {
			step, format = percent, "\r%-60s"
		}
		if step != shown {
			shown = step
			filled := int(percent) * width / 100
			fmt.Fprintf(s.Out, format, fmt.Sprintf("[%s%s] %3d%%  %s of %s",
				strings.Repeat("#", filled), strings.Repeat("-", width-filled), percent, humanize.Bytes(uint64(done)), humanize.Bytes(uint64(total))))
		}
	})
	if s.Redraw && shown >= 0 {
		fmt.Fprintln(s.Out)
	}
	return cmp.Or(ctx.Err(), err)
}
