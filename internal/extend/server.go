package extend

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"mynah/internal/disk"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/tool"
)

// server is one configured MCP server.
type server struct {
	Status
	client *client
	risks  map[string]tool.Risk
	// approval is the file whose presence records a yes to this server, as it is now written.
	// It is empty for a server that needs none.
	approval string

	asking   sync.Mutex
	declined bool
}

func (h *Host) newServer(status Status, to Endpoint, project bool) *server {
	s := &server{Status: status}
	s.Kind = "stdio"
	if to.URL != "" {
		s.Kind = map[bool]string{false: "http", true: "sse"}[to.SSE]
	}
	s.client = &client{label: fmt.Sprintf("the MCP server %q", s.Name), to: to, host: h, project: project, adapt: s.adapt}
	return s
}

// findServers returns the user's servers, the editor's and the project's. Of two with one name, the first counts.
func (h *Host) findServers() []*server {
	cfg := h.Env.Config
	servers := h.readServers(filepath.Join(cfg.Paths.ConfigDir, "mcp.json"), false)
	for _, name := range slices.Sorted(maps.Keys(h.Given)) {
		servers = append(servers, h.newServer(Status{Name: name, Source: "the editor", State: Enabled}, h.Given[name], false))
	}
	servers = append(servers, h.readServers(filepath.Join(cfg.Workspace, ".mcp.json"), true)...)
	firsts := map[string]*server{}
	for _, s := range servers {
		if first := firsts[loose(s.Name)]; first == nil {
			firsts[loose(s.Name)] = s
		} else if s.State != Invalid {
			s.shadow(first.Status)
		}
	}
	return servers
}

func (h *Host) readServers(path string, project bool) []*server {
	cfg := h.Env.Config
	top, entries, err := readEntries(path)
	if err != nil {
		s := h.newServer(Status{Name: filepath.Base(path), Source: path}, Endpoint{}, project)
		s.Kind = ""
		s.fail(Invalid, err)
		return []*server{s}
	}
	var servers []*server
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		var e entry
		at, vars := top.at(name), &variables{workspace: cfg.Workspace, home: cfg.Paths.Home, own: !project}
		unreadable := at.decode(entries[name], &e)
		to, unusable := e.endpoint(at, vars)
		risks, unknown := e.risks(at)
		s := h.newServer(Status{Name: name, Source: path, Detail: e.shown(), Warning: vars.withheld}, to, project)
		s.risks = risks
		if project && e.Enabled == nil {
			written, _ := json.Marshal([]any{path, name, e})
			s.approval = filepath.Join(cfg.Paths.Data("servers"), fmt.Sprintf("%x", sha256.Sum256(written)))
		}
		h.judge(&s.Status, !e.Disabled && (e.Enabled == nil || *e.Enabled), project, cmp.Or(unreadable, unusable, unknown))
		if unreadable != nil {
			s.fail(Invalid, unreadable) // What "enabled" says is not known.
		}
		servers = append(servers, s)
	}
	return servers
}

// loose spells a name so that letter case and the choice of separator do not matter.
func loose(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(word(name)), func(r rune) bool { return r == '_' || r == '-' }), "_")
}

// owns reports whether name could be one of the server's tools.
func (s *server) owns(name string) bool {
	return strings.HasPrefix(loose(name)+"_", loose("mcp_"+s.Name)+"_")
}

func (s *server) status() Status {
	status := s.Status
	if status.State == Enabled && s.approval != "" {
		if _, err := os.Stat(s.approval); err != nil {
			status.State = Unapproved
		}
	}
	return status
}

func (s *server) approve(yes bool) error {
	if yes {
		return disk.WriteFile(s.approval, nil, 0o600)
	}
	if err := os.Remove(s.approval); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// permit returns why the server may not start, asking the user if all it lacks is a yes.
func (s *server) permit(ctx context.Context) error {
	s.asking.Lock()
	defer s.asking.Unlock()
	status, ask := s.status(), s.client.host.Asker()
	if status.State != Unapproved || ask == nil || s.declined {
		return status.refusal(s.client.label)
	}
	answer, err := ask(ctx, event.Question{
		Summary: "start " + s.client.label, Preview: tool.Result{Text: s.Detail},
		Why: "comes from the project's .mcp.json, and runs with your rights; a yes holds until its entry changes",
	})
	if err != nil {
		return err
	}
	if s.declined = !answer.Approves(); s.declined {
		return fault.New(fault.Denied, "the user said no to %s", s.client.label)
	}
	return s.approve(true)
}

// adapt ignores what the server says of its tools' risks.
func (s *server) adapt(listed []*mcp.Tool) []*tool.Tool {
	var tools []*tool.Tool
	originals, names := map[string]bool{}, map[string]bool{}
	for _, t := range listed {
		if t == nil || t.Name == "" || originals[t.Name] {
			continue
		}
		name := "mcp." + word(s.Name) + "_" + word(t.Name)
		for n, base := 2, name; names[name]; n++ {
			name = fmt.Sprintf("%s_%d", base, n)
		}
		originals[t.Name], names[name] = true, true
		spec := tool.Spec{Name: name, Description: cmp.Or(t.Description, t.Title, t.Name), Keywords: t.Title, Risk: cmp.Or(s.risks[t.Name], s.risks[name], s.risks["*"])}
		effect := effectOf(s.client.label, spec.Risk, s.client.to.remote())
		tools = append(tools, newTool(spec, serverSchema(t.InputSchema), effect, func(ctx context.Context, args json.RawMessage) (tool.Result, error) {
			answer, err := s.client.call(ctx, t.Name, args)
			if err != nil {
				return tool.Result{}, err
			}
			return resultOf(answer)
		}))
	}
	return tools
}
