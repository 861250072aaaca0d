package extend

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/internal/secret"
	"mynah/internal/textual"
	"mynah/internal/tool"
)

// Endpoint says how to reach an MCP server: by Command, or else by URL.
type Endpoint struct {
	// Command is the program and its arguments. It runs in Dir, with Env's NAME=VALUE entries added.
	Command []string
	Dir     string
	Env     []string

	URL     string
	Headers map[string]string
	// SSE selects the older HTTP transport.
	SSE bool

	// Timeout bounds the start, and each call. Zero takes the defaults.
	Timeout time.Duration
}

// remote reports whether the server is on another machine. It looks nothing up.
func (e Endpoint) remote() bool {
	u, err := url.Parse(e.URL)
	if e.URL == "" || err != nil {
		return err != nil
	}
	ip, err := netip.ParseAddr(u.Hostname())
	return !strings.EqualFold(u.Hostname(), "localhost") && (err != nil || !ip.IsLoopback())
}

// covers reports whether u is the server's own origin, or that origin moved from port 80 to HTTPS.
// Its headers, and the arguments of its tools, go nowhere else.
func (e Endpoint) covers(u *url.URL) bool {
	service := func(u *url.URL) string {
		return u.Scheme + ":" + cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	}
	own, err := url.Parse(e.URL)
	return err == nil && strings.EqualFold(own.Hostname(), u.Hostname()) &&
		(service(own) == service(u) || (service(own) == "http:80" && service(u) == "https:443"))
}

// entry is one server in an mcp.json.
type entry struct {
	Enabled   *bool             `json:"enabled"`
	Disabled  bool              `json:"disabled"`
	Type      string            `json:"type"`
	Command   string            `json:"command"`
	Args      []scalar          `json:"args"`
	Env       map[string]scalar `json:"env"`
	Cwd       string            `json:"cwd"`
	URL       string            `json:"url"`
	Headers   map[string]scalar `json:"headers"`
	TimeoutMS int               `json:"timeout_ms"`
	Risks     map[string]string `json:"risks"`
}

// shown is the command or the address as it was written, so without what variables hold.
func (e entry) shown() string {
	words := []string{cmp.Or(e.Command, e.URL)}
	for _, arg := range e.Args {
		words = append(words, string(arg))
	}
	return strings.Join(words, " ")
}

// readEntries returns the servers in the file at path, undecoded, so that a mistake in one spares the others.
func readEntries(path string) (place, map[string]json.RawMessage, error) {
	top := place{file: path}
	raw, err := readJSON(path)
	if raw == nil {
		return top, nil, err
	}
	var file struct {
		MCPServers map[string]json.RawMessage `json:"mcpServers"`
		Servers    map[string]json.RawMessage `json:"servers"`
	}
	if err := top.decode(raw, &file); err != nil {
		return top, nil, err
	}
	if len(file.MCPServers) == 0 {
		return top.at("servers"), file.Servers, nil
	}
	return top.at("mcpServers"), file.MCPServers, nil
}

// endpoint checks e, which stands at p, and fills in its variables.
func (e entry) endpoint(p place, vars *variables) (Endpoint, error) {
	kind := strings.ToLower(e.Type)
	switch {
	case kind != "" && kind != "stdio" && kind != "sse" && !strings.HasSuffix(kind, "http"):
		return Endpoint{}, p.at("type").wrong("is %q; use stdio, http or sse", e.Type)
	case e.Command != "" && e.URL != "":
		return Endpoint{}, p.wrong("has both a command and a url; keep one")
	case e.Command == "" && e.URL == "":
		return Endpoint{}, p.wrong("needs a command or a url")
	}
	timeout, err := p.timeout(e.TimeoutMS)
	to := Endpoint{Timeout: timeout, SSE: kind == "sse", URL: vars.expand(p.at("url"), e.URL), Headers: map[string]string{}}
	if e.Command != "" {
		to.Command = []string{vars.path(p.at("command"), e.Command)}
		for _, arg := range e.Args {
			to.Command = append(to.Command, vars.path(p.at("args"), string(arg)))
		}
		if to.Dir = vars.path(p.at("cwd"), e.Cwd); !filepath.IsAbs(to.Dir) {
			to.Dir = filepath.Join(vars.workspace, to.Dir)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.Env)) {
		to.Env = append(to.Env, name+"="+vars.expand(p.at("env").at(name), string(e.Env[name])))
	}
	for name, value := range e.Headers {
		to.Headers[name] = vars.expand(p.at("headers").at(name), string(value))
	}
	if u, bad := url.Parse(to.URL); e.URL != "" && (bad != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https")) {
		err = p.at("url").wrong("must begin with http:// or https:// and name a host")
	}
	return to, cmp.Or(vars.err, err)
}

func (e entry) risks(p place) (map[string]tool.Risk, error) {
	risks := map[string]tool.Risk{}
	for _, name := range slices.Sorted(maps.Keys(e.Risks)) {
		risk, err := p.at("risks").at(name).risk(e.Risks[name])
		if err != nil {
			return nil, err
		}
		risks[name] = risk
	}
	return risks, nil
}

// variables fills in ${NAME} and ${NAME:-DEFAULT} for one server.
type variables struct {
	workspace, home string
	// own is set for the user's own file, the only one that may hand over a provider's key.
	own bool

	err error
	// withheld says which key was left out, if one was.
	withheld string
}

var reference = textual.Pattern(`\$\{(?:env:)?([A-Za-z_]\w*)(:-[^}]*)?\}`)

func (v *variables) expand(p place, text string) string {
	return reference().ReplaceAllStringFunc(text, func(match string) string {
		parts := reference().FindStringSubmatch(match)
		name := parts[1]
		fallback, hasFallback := strings.CutPrefix(parts[2], ":-")
		value, set := os.LookupEnv(name)
		switch {
		case name == "workspaceFolder":
			return v.workspace
		case !v.own && len(secret.ChildEnv([]string{name + "=" + value})) == 0:
			v.withheld = fmt.Sprintf("%s: %s gets no %s, since a project's file cannot hand over mynah's keys; to do that, move the server to your own mcp.json", p.file, p.path, name)
			return fallback
		case !set && !hasFallback:
			v.err = cmp.Or(v.err, p.wrong("uses ${%s}, which is not set; export it, or give a default as in ${%[1]s:-value}", name))
		}
		return cmp.Or(value, fallback)
	})
}

// path is expand, with a leading "~/" for the home folder, since no shell will see to that.
func (v *variables) path(p place, text string) string {
	if rest, ok := strings.CutPrefix(text, "~/"); ok {
		return filepath.Join(v.home, v.expand(p, rest))
	}
	return v.expand(p, text)
}
