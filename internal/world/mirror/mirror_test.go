package mirror

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"mynah/internal/config"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/tool"
	"mynah/internal/world"
	"mynah/internal/world/bridge"
)

func start(t *testing.T, find func() *world.Client) *Mirror {
	t.Setenv("AGENTMOMO_AGENT_ID", "me")
	t.Setenv("AGENTMOMO_BRIDGE_URL", "")
	m := Start(Options{Find: find, Redact: strings.NewReplacer("hunter2", "[REDACTED]").Replace})
	t.Cleanup(m.Close)
	return m
}

// launch runs a real bridge, and returns a client that holds the secret as a page does.
func launch(t *testing.T, paths config.Paths) (page *world.Client, stop func()) {
	b, err := bridge.Listen(paths, 0, "")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	go func() { _ = b.Serve(ctx); close(ended) }()
	stop = func() { cancel(); <-ended }
	t.Cleanup(stop)
	return &world.Client{URL: b.Launch().URL, Key: b.Launch().Secret}, stop
}

// asked waits until the page is shown a question, or is shown none.
func asked(t *testing.T, page *world.Client, want bool) (task string, ask *world.Ask) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		var reply struct {
			Details struct {
				Task string
				Ask  *world.Ask
			}
		}
		if page.Do(t.Context(), "/api/control/details?agentId=me", nil, &reply) == nil && (reply.Details.Ask != nil) == want {
			return reply.Details.Task, reply.Details.Ask
		}
	}
	t.Fatalf("a question on the page is not %v", want)
	return "", nil
}

func TestTheFirstAnswerWinsEvenAcrossARestartOfTheBridge(t *testing.T) {
	paths := config.Paths{DataDir: t.TempDir()}
	page, stop := launch(t, paths)
	m := start(t, func() *world.Client { return world.Find(paths, "") })
	m.Observe(event.Event{Kind: event.RunStart, Task: &event.Task{Prompt: "use hunter2"}})
	typed, withdrawn, answered := make(chan event.Answer), make(chan bool, 1), make(chan event.Answer)
	ask := func() {
		answer, _ := m.Asker(func(ctx context.Context, _ event.Question) (event.Answer, error) {
			select {
			case answer := <-typed:
				return answer, nil
			case <-ctx.Done():
				withdrawn <- true
				return event.Answer{}, ctx.Err()
			}
		})(t.Context(), event.Question{Summary: "write a", Preview: tool.Result{Diff: "+hunter2\u202e\u200b"}})
		answered <- answer
	}
	approve := func(ask *world.Ask) error {
		return page.Do(t.Context(), "/api/control/order", map[string]any{"agentId": "me", "question": ask.ID, "approve": true}, nil)
	}

	go ask()
	_, first := asked(t, page, true)
	typed <- event.Answer{Choice: event.No}
	if answer := <-answered; answer.Approves() {
		t.Fatal("the terminal's no was lost")
	}
	asked(t, page, false)

	go ask()
	stop()
	page, _ = launch(t, paths)
	task, second := asked(t, page, true)
	if task != "use [REDACTED]" || second.Preview != `+[REDACTED]\u202e\u200b` {
		t.Errorf("the page has %q and %q", task, second.Preview)
	}
	if err := approve(first); !fault.Is(err, fault.AlreadyExists) {
		t.Errorf("a late click gave %v", err)
	}
	if err := approve(second); err != nil || !(<-answered).Approves() || !<-withdrawn {
		t.Errorf("the page's yes gave %v", err)
	}
}

func TestAProgramOnTheBridgesPortLearnsNothingAndApprovesNothing(t *testing.T) {
	heard := make(chan error, 8)
	stale := world.NewLaunch("")
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if headers, _ := json.Marshal(r.Header); strings.Contains(string(headers), stale.Secret) {
			t.Error("the secret was sent")
		}
		conn, err := websocket.Accept(w, r, nil)
		if err == nil {
			_ = wsjson.Write(r.Context(), conn, world.Order{Watched: true})
			_, _, err = conn.Read(r.Context())
		}
		heard <- err
	}))
	defer other.Close()
	m := start(t, func() *world.Client { return &world.Client{URL: other.URL, Launch: &stale} })
	if _, err := m.Asker(nil)(t.Context(), event.Question{Summary: "write a"}); !fault.Is(err, fault.ApprovalRequired) || <-heard == nil {
		t.Errorf("got %v, or an event was sent", err)
	}
}

func TestANamedBridgeGetsCallsButNoTaskOrDiff(t *testing.T) {
	for _, key := range []string{"", "the-key"} {
		got := make(chan string, 8)
		named := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			var e world.Event
			_ = json.NewDecoder(r.Body).Decode(&e)
			got <- strings.Join([]string{r.URL.Path, r.Header.Get("Authorization"), e.AgentID, e.Type, e.Summary, e.Diff, e.Error}, "|")
			w.WriteHeader(http.StatusBadRequest) // A refusal holds nothing back.
		}))
		t.Cleanup(named.Close)
		m := start(t, func() *world.Client { return &world.Client{URL: named.URL, Key: key} })
		call := &event.Call{Summary: "run hunter2", Result: tool.Result{Diff: "+private"}, Error: fault.New(fault.PatchNoMatch, "private")}
		m.Observe(event.Event{Kind: event.RunStart, Task: &event.Task{Prompt: "private"}})
		m.Observe(event.Event{Kind: event.CallEnd, Call: call})
		prefix := "/api/event|" + map[bool]string{true: "Bearer " + key}[key != ""] + "|me|"
		for _, want := range []string{"run_start|||", "call_end|run [REDACTED]||PATCH_NO_MATCH"} {
			if e := <-got; e != prefix+want {
				t.Errorf("got %s, want %s", e, prefix+want)
			}
		}
	}
}

func TestAHungBridgeHoldsUpNothing(t *testing.T) {
	hung, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer hung.Close()
	for _, launch := range []*world.Launch{nil, {Secret: "s"}} {
		m := start(t, func() *world.Client { return &world.Client{URL: "http://" + hung.Addr().String(), Launch: launch} })
		for range 10 * backlog {
			m.Observe(event.Event{Kind: event.Request})
		}
		if _, err := m.Asker(nil)(t.Context(), event.Question{}); !fault.Is(err, fault.ApprovalRequired) {
			t.Errorf("a question gave %v", err)
		}
		m.Close()
		<-m.sent
		if len(m.queue) > backlog {
			t.Errorf("%d events are queued", len(m.queue))
		}
	}
}
