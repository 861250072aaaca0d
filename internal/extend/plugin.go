package extend

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mynah/internal/tool"
)

// plugin is one folder with a manifest.
type plugin struct {
	Status
	dir     string
	project bool
	// tools are those that a mynah plugin declares. A LOLM plugin's are known only to node, its child process.
	tools []*tool.Tool
	node  *client
}

// manifest is mynah-plugin.json or lolm-plugin.json.
type manifest struct {
	Name        string            `json:"name"`
	Version     scalar            `json:"version"`
	Description string            `json:"description"`
	Enabled     bool              `json:"enabled"`
	TimeoutMS   int               `json:"timeout_ms"`
	Tools       []json.RawMessage `json:"tools"`
	Main        string            `json:"main"`
}

func (p *plugin) label() string { return fmt.Sprintf("the plugin %q", p.Name) }

// findPlugins returns the user's plugins, then the project's. Of two enabled ones with one name, the first counts.
func (h *Host) findPlugins() []*plugin {
	cfg := h.Env.Config
	var roots []string
	for _, root := range filepath.SplitList(os.Getenv("MYNAH_PLUGIN_PATH")) {
		if root != "" {
			roots = append(roots, cfg.Paths.Abs(root))
		}
	}
	roots = append(roots, filepath.Join(cfg.Paths.ConfigDir, "plugins"), cfg.Paths.Abs("~/.lolm/plugins"))
	own := len(roots)
	roots = append(roots, filepath.Join(cfg.Workspace, ".mynah", "plugins"), filepath.Join(cfg.Workspace, ".lolm", "plugins"))

	var plugins []*plugin
	for i, root := range roots {
		entries, err := os.ReadDir(root)
		if err != nil {
			continue
		}
		dirs := []string{root}
		for _, entry := range entries {
			dirs = append(dirs, filepath.Join(root, entry.Name()))
		}
		for _, dir := range dirs {
			if slices.ContainsFunc(plugins, func(p *plugin) bool { return p.dir == dir }) {
				continue
			}
			p := h.readPlugin(dir, i >= own)
			if p == nil {
				continue
			}
			first := slices.IndexFunc(plugins, func(other *plugin) bool { return other.Name == p.Name && other.State == Enabled })
			if first >= 0 && p.State == Enabled {
				p.shadow(plugins[first].Status)
			}
			plugins = append(plugins, p)
		}
	}
	return plugins
}

// readPlugin returns nil for a folder with no manifest.
func (h *Host) readPlugin(dir string, project bool) *plugin {
	for _, kind := range []string{"mynah", "lolm"} {
		at := place{file: filepath.Join(dir, kind+"-plugin.json")}
		if _, err := os.Lstat(at.file); err != nil {
			continue
		}
		var m manifest
		raw, err := readJSON(at.file)
		if err == nil {
			err = at.decode(raw, &m)
		}
		p := &plugin{dir: dir, project: project,
			Name: cmp.Or(m.Name, filepath.Base(dir)), Version: string(m.Version), Detail: m.Description, Kind: kind, Source: at.file}
		switch {
		case err != nil:
		case m.Name == "":
			err = at.at("name").wrong("is missing")
		case kind == "lolm":
			err = h.hostInNode(p, at, m, raw)
		default:
			err = h.declare(p, at, m)
		}
		// A mistake is worth showing in a plugin that is still being written, too.
		h.judge(&p.Status, m.Enabled || err != nil, project, err)
		return p
	}
	return nil
}

// checkName returns what is wrong with the name of a plugin's tool, or "".
func (h *Host) checkName(name string, earlier []*tool.Tool) string {
	parts := strings.Split(name, ".")
	switch builtin := h.Builtin(name); {
	case len(parts) < 2 || slices.ContainsFunc(parts, func(part string) bool { return part == "" || word(part) != part }):
		return "must be words of letters, digits, _ and -, with dots between them, as in notes.count_words"
	case strings.HasPrefix(loose(name), "mcp_"):
		return "begins with mcp, which is kept for servers; choose another"
	case builtin != nil:
		return "is taken by the built-in " + builtin.Name + "; choose another"
	case tool.Match(earlier, name) != nil:
		return "is used twice"
	}
	return ""
}

func (p *plugin) load(ctx context.Context) ([]*tool.Tool, error) {
	if err := p.refusal(p.label()); err != nil {
		return nil, err
	}
	if p.node == nil {
		return p.tools, nil
	}
	return p.node.list(ctx, false)
}

// findPluginTool looks first where that starts nothing. Its error is that of the plugin which name seems to mean.
func (h *Host) findPluginTool(ctx context.Context, c *catalog, name string) ([]*tool.Tool, error) {
	var tools []*tool.Tool
	var failure error
	for _, kind := range []string{"mynah", "lolm"} {
		for _, p := range c.plugins {
			if p.Kind != kind || p.State == Shadowed {
				continue
			}
			found, err := p.load(ctx)
			if tool.Match(found, name) != nil {
				return found, nil
			}
			if tool.Match(p.tools, name) != nil || strings.HasPrefix(loose(name), loose(p.Name)+"_") {
				failure = cmp.Or(failure, err)
			} else if p.State == Enabled || p.State == Invalid {
				found = h.usable(ctx, p.Status, found, err)
			}
			tools = append(tools, found...)
		}
	}
	return tools, cmp.Or(ctx.Err(), failure)
}
