package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
	"mynah/internal/testkit/tooltest"
)

type args = tooltest.Args

// counter is a server that pages are not allowed to reach.
func counter(t *testing.T) (string, *atomic.Int32) {
	var hits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hits.Add(1) }))
	t.Cleanup(server.Close)
	return server.URL, &hits
}

const shop = `<!doctype html><title>Shop</title><h1>Tea <em>shop</em></h1>
<form onsubmit="out.textContent = 'Ordered ' + size.value + ' for ' + who.value + ' on ' + day.value; return false">
<label for=who>Name</label> <input id=who value=old>
<select id=size aria-label=Size><option>Small<option>Large</select>
<input type=date id=day aria-label=Day> <label><input type=checkbox> Gift</label> <button>Order</button> <button disabled>Refund</button></form>
<p id=out></p><div onclick="alert('Hello')">Greet</div> <a href=/about target=_blank>About</a>
<table><tr><th>Tea<th>Price<tr><td>Green<td>4</table>
<iframe title=Offer srcdoc="<button onclick='this.textContent=&quot;Taken&quot;'>Take</button>"></iframe>
<img src=/missing.png alt=Pot><img src="%[1]s/pixel.png"><script>console.log("ready", {n: 1}); new WebSocket("%[1]s".replace("http", "ws")); nope()</script>`

func TestAVisit(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "chromium")
	other, hits := counter(t)
	delivered := make(chan struct{})
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			fmt.Fprintf(w, shop, other)
		case "/about":
			_, _ = io.WriteString(w, "<!doctype html><title>About</title>"+strings.Repeat("<p>A line about the shop.", 600))
		case "/live":
			_, _ = io.WriteString(w, `<script>new WebSocket("ws://" + location.host + "/socket").onmessage = e => document.body.innerHTML = "<h1>" + e.data</script><body>`)
		case "/socket":
			if conn, err := websocket.Accept(w, r, nil); err == nil {
				_ = conn.Write(r.Context(), websocket.MessageText, []byte("Reloaded"))
				_ = conn.Close(websocket.StatusNormalClosure, "")
				close(delivered)
			}
		case "/away":
			http.Redirect(w, r, other, http.StatusFound)
		default:
			http.NotFound(w, r)
		}
	}))
	defer site.Close()
	var browser Browser
	defer browser.Close()
	outside := testkit.Dir(t, map[string]string{"note.txt": "outside words"})
	b := tooltest.New(t, map[string]string{
		".env": "TOKEN=hidden-value", "app.js": `document.write("from the script")`,
		"page.html": `<script src=app.js></script><iframe src=.env></iframe><iframe src="file://` + outside + `/note.txt"></iframe>`,
	}, browser.Family())

	expect.Failure(t, b, "browser.inspect", nil, fault.NotFound, "browser_open")
	expect.Text(t, b.Must("browser.start", nil), "running")
	page := b.Must("browser.open", args{"url": strings.TrimPrefix(site.URL, "http://")})
	expect.Text(t, page, "Shop ("+site.URL, "# Tea shop", `[e1 textbox "Name" = "old"]`, "| Green | 4", "ReferenceError: nope is not defined", "missing.png: HTTP 404", "pixel.png: ", "web.allow")
	expect.Text(t, b.Must("browser.console", nil), "log: ready {n: 1}")

	b.Must("browser.type", args{"ref": "Size", "text": "large"})
	b.Must("browser.type", args{"ref": "#day", "text": "2026-05-31"})
	expect.Text(t, b.Must("browser.type", args{"ref": "e1", "text": `Zoë "); alert(1)//`, "submit": true}), `Ordered Large for Zoë "); alert(1)// on 2026-05-31`)
	expect.Text(t, b.Must("browser.click", args{"ref": "gift"}), `"Gift" checked`)
	expect.Text(t, b.Must("browser.click", args{"ref": "Greet"}), `alert "Hello" was accepted`, "same as before")
	expect.Text(t, b.Must("browser.click", args{"ref": "Take"}), `"Taken"`)
	expect.Failure(t, b, "browser.click", args{"ref": "Refund"}, fault.ToolFailed, "disabled")
	expect.Failure(t, b, "browser.click", args{"ref": "e99"}, fault.NotFound, "browser_inspect")
	expect.Failure(t, b, "browser.click", args{"ref": "No such thing"}, fault.NotFound)
	expect.Failure(t, b, "browser.type", args{"ref": "Size", "text": "Huge"}, fault.InvalidArguments, "Small, Large")

	shot, err := b.Call("browser.screenshot", args{"path": "shots/shop.png", "full_page": true})
	if err != nil || len(shot.Images) != 1 || testkit.Read(b.Dir, "shots/shop.png") != string(shot.Images[0].Data) {
		t.Errorf("screenshot: %v, %s", err, shot.Text)
	}

	expect.Text(t, b.Must("browser.click", args{"ref": "About"}), "Tab 2, of 2 open: About", "Go on with browser_inspect offset=")
	expect.Text(t, b.Must("browser.inspect", args{"offset": 600}), "\n\nA line about the shop.")
	expect.Text(t, b.Must("browser.tabs", nil), "1. Shop", "/about), in front")
	expect.Text(t, b.Must("browser.select_tab", args{"tab": 1}), "Ordered Large")
	b.Must("browser.close", args{"tab": 2})
	expect.Failure(t, b, "browser.select_tab", args{"tab": 2}, fault.NotFound)

	b.Must("browser.open", args{"url": site.URL + "/live", "new_tab": true})
	select {
	case <-delivered:
	case <-time.After(time.Minute):
		t.Error("the page's socket did not reach its own server")
	}

	expect.Failure(t, b, "browser.open", args{"url": site.URL + "/away"}, fault.Denied, "web.allow")
	expect.Failure(t, b, "browser.open", args{"url": testkit.FreeAddress()}, fault.NetworkError, "server is running")
	if hits.Load() != 0 {
		t.Errorf("a server that was not named got %d requests", hits.Load())
	}

	page = b.Must("browser.open", args{"url": "page.html"})
	expect.Text(t, page, "from the script", ".env: refused", "note.txt: refused")
	expect.Absent(t, page, "hidden-value", "outside words")

	if reply, err := http.Get(browser.session.proxy.url); err != nil || reply.Body.Close() != nil || reply.StatusCode != http.StatusProxyAuthRequired {
		t.Errorf("the proxy answers without its password: %v", err)
	}
	profile := browser.session.profile
	b.Must("browser.close", nil)
	if left, _ := filepath.Glob(profile); len(left) > 0 {
		t.Errorf("the profile %s was left behind", profile)
	}
}

func TestCheck(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "chromium")
	other, hits := counter(t)
	b := tooltest.New(t, nil)
	b.Config.Web.Allow = []string{other}
	dir := testkit.Dir(t, map[string]string{
		"style.css":   "p { color: red }",
		"a page.html": `<link rel=stylesheet href=style.css><img src=gone.png><img src="` + other + `/x.png"><script>console.error("bad"); console.log("fine"); null.x</script>`,
	})
	report, err := Check(t.Context(), b.Env, filepath.Join(dir, "a page.html"))
	if err != nil || len(report.Errors) != 2 || len(report.Failed) != 1 || len(report.Skipped) != 1 || hits.Load() != 0 {
		t.Fatalf("%+v, %v, %d requests", report, err, hits.Load())
	}
	expect.Text(t, fmt.Sprint(report), "bad", "TypeError", "gone.png: net::ERR_FILE_NOT_FOUND", "x.png: not loaded")
}

func TestNoBrowser(t *testing.T) {
	b := tooltest.New(t, nil)
	b.Config.Web.Browser = filepath.Join(b.Dir, "absent")
	if _, err := Check(t.Context(), b.Env, filepath.Join(b.Dir, "x.html")); !fault.Is(err, fault.ProgramMissing) {
		t.Fatal(err)
	}
}

func TestWhatOpeningIsJudgedAs(t *testing.T) {
	b := tooltest.New(t, map[string]string{"index.html": "", ".env": ""}, new(Browser).Family())
	for address, class := range map[string]policy.Class{
		"example.com": policy.Network, "example.com/a.html": policy.Network, "localhost:3000/a.html": policy.Network,
		"index.html": policy.Free, "site/absent.html": policy.Free, "file://" + b.Dir + "/index.html#top": policy.Free,
		".env": policy.EnvFile, "../x.html": policy.ReadOutside, "~/.ssh/id_ed25519": policy.Credential, "FILE://" + b.Workspace.Home + "/.ssh/id_rsa": policy.Credential,
	} {
		plan, err := b.Plan("browser.open", args{"url": address})
		if err != nil || plan.Effects[0].Class != policy.Network || plan.Effects[len(plan.Effects)-1].Class != class {
			t.Errorf("%s: %+v, %v", address, plan.Effects, err)
		}
	}
	for _, address := range []string{"", "chrome://settings", "javascript:alert(1)", "view-source:file:///etc/hosts", "data:text/html,x", "file://elsewhere/share"} {
		if _, err := b.Plan("browser.open", args{"url": address}); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
}
