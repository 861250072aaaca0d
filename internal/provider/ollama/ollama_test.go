package ollama

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"mynah/internal/fault"
	"mynah/internal/llm"
)

func TestEachSpellingOfTheHost(t *testing.T) {
	for value, want := range map[string]string{
		"": "http://127.0.0.1:11434", "box": "http://box:11434", "box:1234": "http://box:1234", ":1234": "http://127.0.0.1:1234",
		"http://box": "http://box:80", "https://box": "https://box:443", "https://box:1/ollama/": "https://box:1/ollama",
		"::1": "http://[::1]:11434", "[::1]": "http://[::1]:11434", "[::1]:7": "http://[::1]:7",
		"0.0.0.0": "http://127.0.0.1:11434", "[::]": "http://[::1]:11434", "0.0.0.0:7": "http://127.0.0.1:7",
		"ollama.com": "https://ollama.com:443", ` "box:1" `: "http://box:1", "'box'": "http://box:11434", "box:99999": "http://box:11434",
	} {
		if got := Address(value); got != want || Address(got) != got {
			t.Errorf("%q: %s", value, got)
		}
	}
}

func FuzzAddress(f *testing.F) {
	f.Add("https://[::]:1/a")
	f.Fuzz(func(t *testing.T, value string) {
		if got := Address(value); !strings.Contains(got, "://") || strings.HasSuffix(got, "/") {
			t.Error(got)
		}
	})
}

func serve(t *testing.T, handle http.HandlerFunc) Server {
	s := httptest.NewServer(handle)
	t.Cleanup(s.Close)
	return NewServer(s.URL, "")
}

func TestBestCallsToolsFitsAndStaysHere(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		var asked struct{ Model string }
		_ = json.NewDecoder(r.Body).Decode(&asked)
		switch {
		case r.URL.Path == "/api/tags":
			_, _ = io.WriteString(w, `{"models":[{"name":"small","size":1},{"name":"good","size":2},{"name":"talker","size":3},{"name":"vectors","size":5},
				{"name":"cloud","size":4,"remote_host":"https://elsewhere.example"},{"name":"vast","size":9000000000000000}]}`)
		case asked.Model == "vectors":
			_, _ = io.WriteString(w, `{"capabilities":["embedding","tools"]}`)
		case asked.Model == "talker":
			_, _ = io.WriteString(w, `{"capabilities":["completion"]}`)
		default:
			_, _ = io.WriteString(w, `{"capabilities":["completion","tools"]}`)
		}
	})
	if best, err := server.Best(t.Context()); best != "good" {
		t.Errorf("%q, %v", best, err)
	}
	if info, err := server.Model("talker", 0).Info(t.Context()); err != nil || info.Tools || !info.Local || info.Window != defaultWindow {
		t.Errorf("%+v, %v", info, err)
	}
}

func TestAServerThatListsNoCapabilitiesStillHasABest(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"models":[{"name":"m"}]}`) })
	if best, err := server.Best(t.Context()); best != "m" {
		t.Errorf("%q, %v", best, err)
	}
}

func TestLoadingIsAnnounced(t *testing.T) {
	told := make(chan struct{})
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/chat" {
			<-told
		}
		_, _ = io.WriteString(w, `{"done":true}`)
	})
	_, err := server.Model("m", 0).Chat(t.Context(), llm.Request{}, func(d llm.Delta) {
		if close(told); d.Status != "loading m" {
			t.Errorf("%+v", d)
		}
	})
	if err != nil {
		t.Error(err)
	}
}

func TestPull(t *testing.T) {
	const layers = `{"status":"pulling manifest"}
{"digest":"a","total":80}
{"digest":"a","total":80,"completed":80}
{"digest":"b","total":20,"completed":10}
`
	for ending, code := range map[string]fault.Code{`{"status":"success"}`: "", `{"error":"no such host"}`: fault.NetworkError, "": fault.StreamInterrupted} {
		var seen string
		err := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, layers+ending) }).
			Pull(t.Context(), "m", func(done, total int64) { seen += fmt.Sprintf("%d/%d ", done, total) })
		if seen != "0/80 80/80 90/100 " || (err == nil) != (code == "") || err != nil && !fault.Is(err, code) {
			t.Errorf("%s: %s, %v", ending, seen, err)
		}
	}
}
