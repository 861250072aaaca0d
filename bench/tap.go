package main

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// tap stands between an agent and a real server, so that every agent is measured in the same way.
type tap struct {
	*httptest.Server
	// replies gets the time at which each chat reply begins. Ollama sends nothing before the first token.
	replies chan time.Time

	mu        sync.Mutex
	exchanges []exchange
	// script holds the exchanges of another run. Its replies are given back for as long as the requests are the same.
	script []exchange
	// spared is how long the server took over the replies that were given back.
	spared time.Duration
}

// exchange is one chat request, and as much of its reply as the agent waited for.
type exchange struct {
	Request, Reply string
	Took           time.Duration
	// Whole is set if the reply was read to its end.
	Whole bool
}

func newTap(server string, script ...exchange) *tap {
	target, _ := url.Parse(server)
	t := &tap{replies: make(chan time.Time, 1000), script: script}
	t.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		proxy := &httputil.ReverseProxy{Rewrite: func(p *httputil.ProxyRequest) { p.SetURL(target) }, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0)}
		if !strings.Contains(r.URL.Path, "/chat") {
			proxy.ServeHTTP(w, r)
			return
		}
		request, _ := io.ReadAll(r.Body) // A request that is cut short fails at the server.
		if reply, known := t.replay(string(request)); known {
			_, _ = io.WriteString(w, reply)
			return
		}
		var reply bytes.Buffer
		start := time.Now()
		defer func() { // The proxy panics if the agent hangs up.
			t.mu.Lock()
			defer t.mu.Unlock()
			t.exchanges = append(t.exchanges, exchange{string(request), reply.String(), time.Since(start), strings.Contains(reply.String(), `"done":true`)})
		}()
		r.Body = io.NopCloser(bytes.NewReader(request))
		proxy.ModifyResponse = func(resp *http.Response) error {
			t.replies <- time.Now()
			resp.Body = struct {
				io.Reader
				io.Closer
			}{io.TeeReader(resp.Body, &reply), resp.Body}
			return nil
		}
		proxy.ServeHTTP(w, r)
	}))
	return t
}

// incidental matches what differs between two requests that ask the same: scratch folders, ids, addresses, durations,
// the token limit, which follows from their length, and the wish for log-probabilities.
var incidental = regexp.MustCompile(`bench\d+|"(id|tool_call_id)":"[^"]*"|0x[0-9a-f]+|\d+\.\d+m?s|duration_ms:? [\d.]+|"num_predict":\d+|,"(top_)?logprobs":\w+`)

func (t *tap) replay(request string) (reply string, known bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.script) == 0 || !t.script[0].Whole || incidental.ReplaceAllString(t.script[0].Request, "") != incidental.ReplaceAllString(request, "") {
		t.script = nil
		return "", false
	}
	next := t.script[0]
	t.script, t.exchanges, t.spared = t.script[1:], append(t.exchanges, next), t.spared+next.Took
	return next.Reply, true
}

// finish closes the tap, and returns the prompt tokens that the server counted.
func (t *tap) finish() (tokens int) {
	t.CloseClientConnections()
	t.Close()
	counted := regexp.MustCompile(`"(?:prompt_eval_count|prompt_tokens)":(\d+)`)
	for _, e := range t.exchanges {
		if match := counted.FindStringSubmatch(e.Reply); match != nil {
			n, _ := strconv.Atoi(match[1])
			tokens += n
		}
	}
	return tokens
}
