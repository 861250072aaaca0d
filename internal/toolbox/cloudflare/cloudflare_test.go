package cloudflare

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
	"mynah/internal/testkit/tooltest"
)

type args = tooltest.Args

var worker = map[string]string{
	"wrangler.jsonc": "\uFEFF{\r\n// The shop.\r\n" + `"name": "shop", "main": "index.js", "compatibility_date": "2025-01-01", "vars": {"GREETING": "a-private-value"},}`,
	"index.js":       `export default { fetch() { return new Response("Hello from the worker") } }`,
}

// api stands in for Cloudflare. It is wrangler's proxy too, so that nothing leaves the machine.
func api(t *testing.T) {
	var server *httptest.Server
	server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result := "{}"
		switch path := r.URL.Path; {
		case r.Method == http.MethodConnect && r.Host == server.Listener.Addr().String():
			near, _, _ := http.NewResponseController(w).Hijack()
			defer near.Close()
			if far, err := net.Dial("tcp", r.Host); err == nil {
				_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
				go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
				_, _ = io.Copy(near, far)
			}
			return
		case r.Method == http.MethodConnect:
			t.Errorf("wrangler asked for %s", r.Host)
			w.WriteHeader(http.StatusForbidden)
			return
		case path == "/logs":
			conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"trace-v1"}})
			if err == nil {
				_, _, _ = conn.Read(r.Context())
				_ = conn.Write(r.Context(), websocket.MessageText, []byte(`{"outcome":"ok","eventTimestamp":1,"exceptions":[],
					"event":{"request":{"method":"GET","url":"https://shop.example/tea"}},"logs":[{"level":"log","message":["brewing"]}]}`))
				_ = conn.Close(websocket.StatusNormalClosure, "")
			}
			return
		case strings.HasSuffix(path, "/tails"):
			result = `{"id":"t","url":"ws://` + r.Host + `/logs","expires_at":"2099-01-01T00:00:00Z"}`
		case path == "/user":
			result = `{"email":"tester@example.com"}`
		case path == "/accounts":
			result = `[{"id":"a1","name":"Test account"}]`
		case path == "/memberships":
			result = `[{"account":{"id":"a1","name":"Test account"},"roles":[]}]`
		}
		fmt.Fprintf(w, `{"success":true,"errors":[],"messages":[],"result":%s}`, result)
	}))
	t.Cleanup(server.Close)
	for name, value := range map[string]string{
		"PATH": filepath.Dir(testkit.Need(t, "wrangler")) + string(os.PathListSeparator) + os.Getenv("PATH"), "HOME": t.TempDir(), "XDG_CONFIG_HOME": t.TempDir(),
		"CLOUDFLARE_API_BASE_URL": server.URL, "CLOUDFLARE_API_TOKEN": "test-token", "CLOUDFLARE_ACCOUNT_ID": "a1", "HTTPS_PROXY": server.URL, "NO_PROXY": "127.0.0.1,localhost",
	} {
		t.Setenv(name, value)
	}
}

func TestWithTheRealWrangler(t *testing.T) {
	api(t)
	for name, test := range map[string]func(*testing.T, *tooltest.Bench){
		"dev": func(t *testing.T, b *tooltest.Bench) {
			address := testkit.FreeAddress()
			expect.Text(t, b.Must("cloudflare.dev", args{"port": address[strings.IndexByte(address, ':')+1:]}), "running at http://"+address)
			res, err := http.Get("http://" + address)
			if err != nil {
				t.Fatal(err)
			}
			defer res.Body.Close()
			body, _ := io.ReadAll(res.Body)
			expect.Text(t, string(body), "Hello from the worker")
			expect.Text(t, b.Must("cloudflare.dev", nil), "running at http://"+address)
			expect.Text(t, b.Must("cloudflare.dev", args{"stop": true}), "stopped")
		},
		"build": func(t *testing.T, b *tooltest.Bench) {
			expect.Text(t, b.Must("cloudflare.version", nil), "4.")
			expect.Text(t, b.Must("cloudflare.deploy", args{"dry_run": true}), "Total Upload", "--dry-run: exiting now")
			testkit.Write(t, b.Dir, map[string]string{"index.js": "export default {"})
			expect.Failure(t, b, "cloudflare.deploy", args{"dry_run": true}, fault.CommandFailed, "index.js:1")
		},
		"account": func(t *testing.T, b *tooltest.Bench) {
			expect.Text(t, b.Must("cloudflare.whoami", nil), "Test account")
			expect.Text(t, b.Must("cloudflare.tail", args{"seconds": 60}), "GET https://shop.example/tea", "brewing")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, tooltest.New(t, worker, Family()))
		})
	}
}

func TestWithoutWrangler(t *testing.T) {
	t.Setenv("PATH", "")
	b := tooltest.New(t, worker, Family())
	testkit.Write(t, b.Dir, map[string]string{"site/wrangler.toml": "name = 'site'\npages_build_output_dir = 'dist'\n[[kv_namespaces]]\nbinding = 'CART'\n", "bad/wrangler.toml": "name ="})
	expect.Text(t, b.Must("cloudflare.detect", nil), "site/wrangler.toml, wrangler.jsonc", "npm install --save-dev wrangler")
	summary := b.Must("cloudflare.project", nil)
	expect.Text(t, summary, "Worker shop", "main: index.js", "vars: GREETING")
	expect.Absent(t, summary, "a-private-value")
	expect.Text(t, b.Must("cloudflare.project", args{"path": "site/wrangler.toml"}), "Pages site site", "binding:CART")
	expect.Failure(t, b, "cloudflare.project", args{"path": "bad"}, fault.InvalidInput)
	expect.Failure(t, b, "cloudflare.deploy", args{"path": "absent"}, fault.NotFound, "cloudflare_detect")
	expect.Failure(t, b, "cloudflare.dev", nil, fault.ProgramMissing, "npm install")
	expect.Failure(t, b, "cloudflare.tail", args{"name": "--help"}, fault.InvalidArguments)

	expect.Effects(t, b, "cloudflare.deploy", nil, policy.Remote)
	expect.Effects(t, b, "cloudflare.deploy", args{"dry_run": true}, policy.Command)
	expect.Effects(t, b, "cloudflare.whoami", nil, policy.Network)
	testkit.Write(t, b.Dir, map[string]string{"node_modules/.bin/wrangler": "#!/bin/sh\n"})
	if err := os.Chmod(filepath.Join(b.Dir, "node_modules/.bin/wrangler"), 0o755); err != nil {
		t.Fatal(err)
	}
	expect.Effects(t, b, "cloudflare.whoami", args{"path": "site"}, policy.Network, policy.Beyond)
	expect.Effects(t, b, "cloudflare.deploy", nil, policy.Remote, policy.Beyond)
}
