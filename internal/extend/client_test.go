package extend

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"mynah/internal/config"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/testkit"
	"mynah/internal/testkit/tooltest"
	"mynah/internal/tool"
)

func newHost(t *testing.T, files map[string]string, given map[string]Endpoint) (*Host, *tooltest.Bench) {
	b := tooltest.New(t, files)
	t.Setenv("MYNAH_PLUGIN_PATH", "")
	h := &Host{
		Env: b.Env, Given: given, Builtin: b.Registry.Known, Notify: t.Logf,
		Asker: func() event.Asker { return nil }, StillTrusted: func() bool { return true },
	}
	t.Cleanup(h.Close)
	b.Registry.Add(h.Family())
	return h, b
}

func greeter(options *mcp.ServerOptions, stateless bool) http.Handler {
	server := mcp.NewServer(&mcp.Implementation{Name: "greeter"}, options)
	server.AddTool(&mcp.Tool{Name: "greet", InputSchema: json.RawMessage(`{"type":"object"}`)}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "hello"}}}, nil
	})
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: stateless})
}

func listen(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

func TestHTTPFailuresAreExplained(t *testing.T) {
	for name, c := range map[string]struct {
		handle http.HandlerFunc
		limit  time.Duration
		code   fault.Code
	}{
		"no token": {code: fault.AuthRejected, handle: func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }},
		"no page":  {code: fault.ToolFailed, handle: http.NotFound},
		"web page": {code: fault.ToolFailed, handle: func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") }},
		"drop":     {code: fault.NetworkError, handle: func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
		"hang": {code: fault.Timeout, limit: 50 * time.Millisecond, handle: func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}},
		"flood": {code: fault.TooLarge, handle: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			for err := error(nil); err == nil; {
				_, err = w.Write(make([]byte, 1<<16))
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			_, b := newHost(t, nil, map[string]Endpoint{"s": {URL: listen(t, c.handle) + "/?key=hush", Timeout: c.limit}})
			_, err := b.Registry.Lookup(t.Context(), "mcp.s_greet")
			if t.Log(err); !fault.Is(err, c.code) || strings.Contains(err.Error(), "hush") {
				t.Errorf("want %s, without the url's token", c.code)
			}
		})
	}
}

func TestAnSSEServerCannotSendTheHeadersElsewhere(t *testing.T) {
	other := listen(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("another server got %v", r.Header) })
	url := listen(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, "event: endpoint\ndata: "+other+"/messages\n\n")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	_, b := newHost(t, nil, map[string]Endpoint{"s": {URL: url, SSE: true, Headers: map[string]string{"Authorization": "Bearer t"}}})
	if _, err := b.Registry.Lookup(t.Context(), "mcp.s_greet"); !fault.Is(err, fault.Denied) || !strings.Contains(err.Error(), other) {
		t.Errorf("got %v", err)
	}
}

func TestOfTwoServersWithOneNameTheFirstCounts(t *testing.T) {
	h, _ := newHost(t, map[string]string{".mcp.json": `{"mcpServers":{"My-S":{"command":"b"},"t":{"command":"c"}}}`}, map[string]Endpoint{"my_s": {Command: []string{"a"}}})
	if s := h.Servers(); len(s) != 3 || s[0].State != Enabled || s[1].State != Shadowed || s[2].State != Untrusted {
		t.Errorf("got %+v", s)
	}
}

func TestForgottenSessionIsRenewed(t *testing.T) {
	var current atomic.Value
	current.Store(greeter(nil, false))
	url := listen(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer t" {
			t.Errorf("a %s request has no token", r.Method)
		}
		current.Load().(http.Handler).ServeHTTP(w, r)
	})
	_, b := newHost(t, nil, map[string]Endpoint{"s": {URL: url, Headers: map[string]string{"Authorization": "Bearer t"}}})
	b.Must("mcp.s_greet", nil)
	current.Store(greeter(nil, false))
	if got := b.Must("mcp.s_greet", nil); got != "hello" {
		t.Errorf("got %q", got)
	}
}

func TestServerWithOnlyTheNewestProtocol(t *testing.T) {
	newest := greeter(&mcp.ServerOptions{SupportedProtocolVersions: []string{"2026-07-28"}}, true)
	for name, handle := range map[string]http.HandlerFunc{
		"the SDK's": newest.ServeHTTP,
		"a strict one": func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Mcp-Protocol-Version") == "2026-07-28" {
				newest.ServeHTTP(w, r)
				return
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(http.StatusBadRequest)
			_, _ = io.WriteString(w, `{"jsonrpc":"2.0","id":1,"error":{"code":-32022,"message":"unsupported protocol version"}}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, b := newHost(t, nil, map[string]Endpoint{"s": {URL: listen(t, handle)}})
			if got := b.Must("mcp.s_greet", nil); got != "hello" {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestAnotherWorkspaceHasOtherTools(t *testing.T) {
	h, b := newHost(t, map[string]string{".mcp.json": `{"mcpServers":{"s":{"enabled":true,"url":"` + listen(t, greeter(nil, false).ServeHTTP) + `"}}}`}, nil)
	b.Config.Trust = config.TrustGiven
	b.Must("mcp.s_greet", nil)
	b.Config.Workspace = testkit.Dir(t, nil)
	h.Moved()
	if _, err := b.Registry.Lookup(t.Context(), "mcp.s_greet"); !fault.Is(err, fault.UnknownTool) || tool.Match(b.Registry.All(t.Context()), "mcp.s_greet") != nil {
		t.Errorf("the old project's tool is still there: %v", err)
	}
}

func TestANoToAServerIsAskedOnce(t *testing.T) {
	url := listen(t, func(http.ResponseWriter, *http.Request) { t.Error("the server was contacted") })
	h, b := newHost(t, map[string]string{".mcp.json": `{"mcpServers":{"s":{"url":"` + url + `"}}}`}, nil)
	b.Config.Trust = config.TrustGiven
	asked := 0
	h.Asker = func() event.Asker {
		return func(context.Context, event.Question) (event.Answer, error) { asked++; return event.Answer{}, nil }
	}
	if len(b.Registry.All(t.Context()))+len(b.Registry.All(t.Context())) != 0 || asked != 1 {
		t.Errorf("asked %d times", asked)
	}
}
