package wire

import (
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mynah/internal/fault"
	"mynah/internal/llm"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		status      int
		body, words string
		code        fault.Code
		retried     bool
	}{
		{400, `{"error":{"message":"nested"}}`, "nested", fault.ProviderError, false},
		{500, `{"error":"bare"}`, "bare", fault.ProviderError, true},
		{400, `{"message":"flat","type":"invalid_request_error"}`, "flat", fault.ProviderError, false},
		{400, `{"error":"Bad Request","message":"beside"}`, "beside", fault.ProviderError, false},
		{422, `{"detail":"detailed"}`, "detailed", fault.ProviderError, false},
		{502, "<h1>Bad\n  gateway</h1>", "<h1>Bad gateway</h1>", fault.ProviderError, true},
		{503, "", "Service Unavailable", fault.ProviderError, true},
		{529, `{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}`, "Overloaded", fault.ProviderError, true},
		{400, `[{"error":{"message":"API key not valid."}}]`, "API key not valid.", fault.AuthRejected, false},
		{402, `{"error":{"message":"No credit"}}`, "No credit", fault.ProviderError, false},
		{429, `{"error":{"message":"You exceeded your current quota"}}`, "You exceeded your current quota", fault.ProviderError, false},
		{429, `{"error":{"message":"You exceeded your current quota","details":[{"retryDelay":"3s"}]}}`, "You exceeded your current quota", fault.ProviderError, true},
		{429, `{"error":{"message":"Quota","details":[{"violations":[{"quotaId":"RequestsPerDay"}]},{"retryDelay":"3s"}]}}`, "Quota", fault.ProviderError, false},
		{429, `{"error":{"message":"Lower the context length, or wait"}}`, "Lower the context length, or wait", fault.ProviderError, true},
		{400, `{"error":{"message":"Too long","code":"context_length_exceeded"}}`, "Too long", fault.ContextOverflow, false},
		{404, `{"error":{"message":"No such model"}}`, "No such model", fault.NoModel, false},
		{400, `{"error":{"message":"Provider returned error","metadata":{"raw":"upstream"}}}`, "Provider returned error upstream", fault.ProviderError, false},
	} {
		err := Endpoint{}.Refused(c.status, nil, []byte(c.body))
		refusal, _ := errors.AsType[*Refusal](err)
		if _, retried := errors.AsType[*llm.Transient](err); refusal.Message != c.words || !fault.Is(err, c.code) || retried != c.retried {
			t.Errorf("%d %s: %q, %s, retried: %v", c.status, c.body, refusal.Message, fault.From(err, "").Code, retried)
		}
	}
}

func TestRetryAfter(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"2": 2 * time.Second, "0.5": time.Second / 2, "-1": 0, "NaN": 0, "soon": 0, "1e99": 1e8 * time.Second, "Mon, 02 Jan 2006 15:04:05 GMT": 0,
	} {
		if got := retryAfter(http.Header{"Retry-After": {value}}); got != want {
			t.Errorf("%q: %v", value, got)
		}
	}
	if got := retryAfter(http.Header{"Retry-After": {"9"}, "Retry-After-Ms": {"250"}}); got != 250*time.Millisecond {
		t.Errorf("milliseconds: %v", got)
	}
	if got := retryAfter(http.Header{"Retry-After": {time.Now().Add(24 * time.Hour).UTC().Format(http.TimeFormat)}}); got < longestWait {
		t.Errorf("a date: %v", got)
	}
}

func TestSlowModelsAreWaitedFor(t *testing.T) {
	transport := client.Transport.(*http.Transport)
	if client.Timeout != 0 || transport.ResponseHeaderTimeout != 0 || min(firstByteLimit, idleLimit) < 10*time.Minute {
		t.Error("a slow local model would be cut off")
	}
}

func TestOnlyThisMachineIsLocal(t *testing.T) {
	for url, want := range map[string]bool{
		"http://127.0.0.1:1": true, "http://[::1]:1": true, "http://LocalHost/v1": true, "http://0.0.0.0:8000/v1": true,
		"http://10.0.0.2": false, "http://localhost.example": false, "http://127.0.0.1@box": false,
	} {
		if (Endpoint{URL: url}).Local() != want {
			t.Error(url)
		}
	}
}

func TestPiecesComeBackInTheirOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := &Builder{emit: func(llm.Delta) {}}
		b.Keep("start")
		want := `"start"`
		for _, step := range rapid.SliceOf(rapid.SampledFrom([]string{"text", "é", "call", "keep"})).Draw(t, "steps") {
			switch step {
			case "call":
				b.Call("", step)
			case "keep":
				b.Keep(step)
				step = `"keep"`
			default:
				b.Add(llm.Delta{Text: step})
			}
			want += step
		}
		spell := func(m llm.Message) (all, text string, calls int) {
			for _, piece := range Pieces(m) {
				if all, text = all+string(piece.Opaque)+piece.Text, text+piece.Text; piece.Call != nil {
					all, calls = all+piece.Call.Name, calls+1
				}
			}
			return all, text, calls
		}
		m := b.reply().Message
		if got, _, _ := spell(m); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
		// Whatever is done to the message afterwards, all of it is sent.
		m.Text, m.Calls = rapid.String().Draw(t, "text"), make([]llm.Call, rapid.IntRange(0, 3).Draw(t, "calls"))
		if _, text, calls := spell(m); text != m.Text || calls != len(m.Calls) {
			t.Fatalf("%q and %d calls are left of %+v", text, calls, m)
		}
	})
}

func TestRenamedIDsAreUniquePairedAndStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var history History
		for _, id := range rapid.SliceOf(rapid.SampledFrom([]string{"a", "b", "f.x:0", "", strings.Repeat("z", 70)})).Draw(t, "ids") {
			history = append(history, llm.Message{Role: llm.Assistant, Calls: []llm.Call{{ID: id, Name: id}}}, llm.Message{Role: llm.Tool, CallID: id})
		}
		renamed, seen := slices.Clone(history).Renamed(PlainID), map[string]bool{}
		for i := 0; i < len(renamed); i += 2 {
			call := renamed[i].Calls[0]
			if !PlainID(call.ID) || !PlainID(call.Name) || seen[call.ID] || renamed[i+1].CallID != call.ID || history[i].Calls[0].ID != history[i+1].CallID {
				t.Fatalf("%+v from %+v", renamed, history)
			}
			seen[call.ID] = true
			if !reflect.DeepEqual(slices.Clone(history[:i+2]).Renamed(PlainID), renamed[:i+2]) {
				t.Fatal("a later message changed an earlier one")
			}
		}
	})
}

func FuzzRefused(f *testing.F) {
	f.Add(`{"error":{"error":[{"message":"raw='x', err= parsing tool call","details":[{"retryDelay":"-1s"}]}]}}`)
	f.Add(`failed to parse input at pos 1`)
	f.Fuzz(func(t *testing.T, body string) {
		const key = "key-0123456789"
		err := Endpoint{Header: http.Header{"X-Api-Key": {key}}}.Failed([]byte(body + key))
		if fault.From(err, "").Code == "" || strings.Contains(err.Error(), key) || len(err.Error()) > 2000 {
			t.Error(err)
		}
	})
}
