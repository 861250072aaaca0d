// Package extend brings in tools from outside, from MCP servers and plugins, and offers mynah's own
// over MCP. Nothing is read before a request, and nothing is started before its tools are wanted.
package extend

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"mynah/internal/config"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/tool"
)

// Host holds the servers and plugins of the current workspace. It is safe for concurrent use.
type Host struct {
	Env     *tool.Env
	Version string
	// Given are servers that an editor has passed, by name. Set them before the first use.
	Given map[string]Endpoint
	// Builtin finds a built-in tool, which no extension may replace.
	Builtin func(name string) *tool.Tool
	// Asker returns whoever answers questions now, or nil.
	Asker  func() event.Asker
	Notify func(format string, args ...any)
	// StillTrusted checks the project's files as they are now.
	StillTrusted func() bool

	mu    sync.Mutex
	found *catalog
	// said holds the notices that have been given.
	said sync.Map
}

// catalog is what the files said, in one workspace with one standing.
type catalog struct {
	workspace string
	trust     config.Trust
	servers   []*server
	plugins   []*plugin
}

func (h *Host) catalog() *catalog {
	h.Moved()
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.found == nil {
		h.found = &catalog{h.Env.Config.Workspace, h.Env.Config.Trust, h.findServers(), h.findPlugins()}
	}
	return h.found
}

// Moved drops every extension if the workspace, or the trust in it, is no longer the same.
func (h *Host) Moved() {
	h.drop(func(c *catalog) bool { return c.workspace != h.Env.Config.Workspace || c.trust != h.Env.Config.Trust })
}

// Close stops every server and plugin.
func (h *Host) Close() { h.drop(func(*catalog) bool { return true }) }

func (h *Host) drop(when func(*catalog) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.found == nil || !when(h.found) {
		return
	}
	var closing sync.WaitGroup
	for _, s := range h.found.servers {
		closing.Go(s.client.close)
	}
	for _, p := range h.found.plugins {
		if p.node != nil {
			closing.Go(p.node.close)
		}
	}
	closing.Wait()
	h.found = nil
}

// Family supplies the tools of every enabled server and plugin.
func (h *Host) Family() tool.Family { return tool.Family{Load: h.load, Find: h.find} }

// each runs work on all items at once, and returns the results in order.
func each[T, R any](items []T, work func(T) R) []R {
	results := make([]R, len(items))
	var working sync.WaitGroup
	for i, item := range items {
		working.Go(func() { results[i] = work(item) })
	}
	working.Wait()
	return results
}

// notice tells the user something, once.
func (h *Host) notice(text string) {
	if _, said := h.said.LoadOrStore(text, true); !said && text != "" {
		h.Notify("%s", h.Env.Redactor.Redact(text))
	}
}

// usable passes tools on, and tells the user of a failure that is not their own choice.
func (h *Host) usable(ctx context.Context, status Status, tools []*tool.Tool, err error) []*tool.Tool {
	if err != nil && ctx.Err() == nil && status.State != Disabled && status.State != Shadowed {
		h.notice("Some tools are left out: " + err.Error())
	}
	return tools
}

func (h *Host) pluginTools(ctx context.Context, c *catalog) []*tool.Tool {
	return slices.Concat(each(c.plugins, func(p *plugin) []*tool.Tool {
		tools, err := p.load(ctx)
		return h.usable(ctx, p.Status, tools, err)
	})...)
}

func (h *Host) serverTools(ctx context.Context, s *server, again bool) ([]*tool.Tool, error) {
	if err := s.permit(ctx); err != nil {
		return nil, err
	}
	h.notice(s.Warning)
	return s.client.list(ctx, again)
}

func (h *Host) load(ctx context.Context) []*tool.Tool {
	c := h.catalog()
	for _, s := range c.servers {
		_ = s.permit(ctx) // Any questions come one at a time, in order. The answers are kept.
	}
	served := each(c.servers, func(s *server) []*tool.Tool {
		tools, err := h.serverTools(ctx, s, false)
		return h.usable(ctx, s.Status, tools, err)
	})
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(h.pluginTools(ctx, c), slices.Concat(served...)), func(t *tool.Tool) bool {
		repeated := seen[t.Name]
		seen[t.Name] = true
		return repeated
	})
}

// find starts only the server that name belongs to. A name that is no server's starts no server.
func (h *Host) find(ctx context.Context, name string) ([]*tool.Tool, error) {
	c := h.catalog()
	if !strings.HasPrefix(loose(name), "mcp_") {
		return h.findPluginTool(ctx, c, name)
	}
	var tools []*tool.Tool
	var failure error
	for _, s := range c.servers {
		if s.State == Shadowed || !s.owns(name) {
			continue
		}
		found := s.client.known()
		if tool.Match(found, name) == nil {
			var err error
			found, err = h.serverTools(ctx, s, true)
			failure = cmp.Or(failure, err)
		}
		if tool.Match(found, name) != nil {
			return found, nil
		}
		tools = append(tools, found...)
	}
	// The server may be in a file that could not be read.
	if i := slices.IndexFunc(c.servers, func(s *server) bool { return s.Kind == "" }); i >= 0 && tools == nil {
		failure = cmp.Or(failure, error(c.servers[i].Error))
	}
	return tools, failure
}

// Note names what can be had through tools.find, for the first request of a conversation. It starts nothing.
func (h *Host) Note(_ context.Context, _ event.Task, first bool) string {
	// The files are read now on every turn, before the model can have changed them.
	c := h.catalog()
	var statuses []Status
	for _, s := range c.servers {
		statuses = append(statuses, s.status())
	}
	for _, p := range c.plugins {
		statuses = append(statuses, p.Status)
	}
	var names []string
	for _, s := range statuses {
		if s.State == Enabled || (s.State == Unapproved && h.Asker() != nil) {
			names = append(names, word(s.Name))
		}
	}
	if !first || names == nil {
		return ""
	}
	return "tools_find also has the tools of: " + strings.Join(names, ", ")
}

// Servers describes the configured servers, and starts none.
func (h *Host) Servers() []Status {
	statuses := []Status{}
	for _, s := range h.catalog().servers {
		statuses = append(statuses, h.screen(s.status()))
	}
	return statuses
}

// CheckServers is Servers, after connecting to each that is enabled.
func (h *Host) CheckServers(ctx context.Context) []Status {
	return each(h.catalog().servers, func(s *server) Status {
		status := s.status()
		if status.State == Enabled {
			status.loaded(s.client.list(ctx, true))
		}
		return h.screen(status)
	})
}

// Approve gives or withdraws the yes that a trusted project's server needs. A dry run only checks that it could.
func (h *Host) Approve(name string, yes, dryRun bool) error {
	for _, s := range h.catalog().servers {
		switch {
		case !strings.EqualFold(s.Name, name):
		case yes && s.State != Enabled:
			return fault.New(fault.Denied, "%w", s.refusal(s.client.label))
		case s.approval != "" && !dryRun:
			return s.approve(yes)
		case s.approval != "", yes:
			return nil
		default:
			return fault.New(fault.Usage, `%s needs no approval; to turn it off, set "enabled": false in %s`, s.client.label, s.Source)
		}
	}
	return fault.New(fault.NotFound, "there is no server %q; see `mynah mcp list`", name)
}

// Plugins describes the plugins, and starts none.
func (h *Host) Plugins() []Status {
	statuses := []Status{}
	for _, p := range h.catalog().plugins {
		statuses = append(statuses, h.screen(p.Status))
	}
	return statuses
}

// CheckPlugins is Plugins, after loading each that is enabled.
func (h *Host) CheckPlugins(ctx context.Context) []Status {
	return each(h.catalog().plugins, func(p *plugin) Status {
		status := p.Status
		if status.State == Enabled {
			status.loaded(p.load(ctx))
		}
		return h.screen(status)
	})
}
