package testkit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"
)

// Turn is one scripted reply.
type Turn struct {
	Text  string
	Calls []Call
	// CutOff ends the reply at the token limit.
	CutOff bool
	// Broken drops the end marker.
	Broken bool
	// Status, if set, refuses the request with Text as the error.
	Status int
	// Raw, if set, is the whole body.
	Raw string
	// Hold, if set, keeps the reply back until it is closed.
	Hold <-chan struct{}
}

// Call is a scripted tool call. Arguments is JSON text.
type Call struct{ Name, Arguments string }

// Say is a reply of text alone.
func Say(text string) Turn { return Turn{Text: text} }

// Use is a reply of one call.
func Use(name, arguments string) Turn { return Turn{Calls: []Call{{name, arguments}}} }

// Request is a chat request that the server received.
type Request struct {
	// At is when it arrived, and Answered when its reply had been sent.
	At, Answered time.Time
	Body         string
	Messages     []json.RawMessage
	Tools        json.RawMessage
}

// Last is the JSON of the newest message.
func (r Request) Last() string { return string(r.Messages[len(r.Messages)-1]) }

// Server is a scripted model. It speaks Ollama's API at URL, and Chat Completions at URL + "/v1".
type Server struct {
	*httptest.Server
	script   func(n int, req Request) Turn
	mu       sync.Mutex
	requests []Request
	traits   Traits
}

// Traits are what /api/show says of the model. By default it is large, has tools, and has a window of 131,072.
type Traits struct {
	// Small is a model that mynah guides.
	Small, NoTools, Vision bool
	Window                 int
}

// Describe sets the model's traits.
func (s *Server) Describe(traits Traits) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traits = traits
}

func (s *Server) show() object {
	s.mu.Lock()
	defer s.mu.Unlock()
	capabilities, info := []string{"completion"}, object{"general.architecture": "x", "x.context_length": cmp.Or(s.traits.Window, 131072)}
	if !s.traits.NoTools {
		capabilities = append(capabilities, "tools")
	}
	if s.traits.Vision {
		capabilities = append(capabilities, "vision")
	}
	if s.traits.Small {
		info["general.parameter_count"] = 3e9
	}
	return object{"capabilities": capabilities, "model_info": info}
}

// Script plays turns in order, and then repeats the last.
func Script(turns ...Turn) func(int, Request) Turn {
	return func(n int, _ Request) Turn { return turns[min(n, len(turns)-1)] }
}

// NewServer starts a server whose model is named "scripted". script gets each chat request, counted from 0.
func NewServer(script func(n int, req Request) Turn) *Server {
	s := &Server{script: script}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/tags", func(w http.ResponseWriter, _ *http.Request) {
		line(w, "", object{"models": []object{{"name": "scripted", "size": 1}}})
	})
	mux.HandleFunc("GET /v1/models", func(w http.ResponseWriter, _ *http.Request) {
		line(w, "", object{"data": []object{{"id": "scripted"}}})
	})
	mux.HandleFunc("POST /api/show", func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); !strings.Contains(string(body), "scripted") {
			http.Error(w, `{"error":"model not found"}`, http.StatusNotFound)
			return
		}
		line(w, "", s.show())
	})
	mux.HandleFunc("POST /api/chat", s.chat(writeOllama))
	mux.HandleFunc("POST /v1/chat/completions", s.chat(writeChat))
	s.Server = httptest.NewServer(mux)
	return s
}

// Requests returns the chat requests so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) chat(write func(http.ResponseWriter, int, Turn)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req := Request{At: time.Now()}
		body, _ := io.ReadAll(r.Body)
		if err := json.Unmarshal(body, &req); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		req.Body = string(body)
		s.mu.Lock()
		n := len(s.requests)
		s.requests = append(s.requests, req)
		s.mu.Unlock()
		turn := s.script(n, req)
		if turn.Hold != nil {
			select {
			case <-turn.Hold:
			case <-r.Context().Done():
				return
			}
		}
		switch {
		case turn.Status != 0:
			w.WriteHeader(turn.Status)
			line(w, "", object{"error": turn.Text})
		case turn.Raw != "":
			_, _ = io.WriteString(w, turn.Raw)
		default:
			write(w, n, turn)
		}
		s.mu.Lock()
		s.requests[n].Answered = time.Now()
		s.mu.Unlock()
	}
}

type object = map[string]any

func line(w io.Writer, prefix string, doc any) {
	encoded, _ := json.Marshal(doc)
	fmt.Fprintf(w, "%s%s\n\n", prefix, encoded)
}

func writeOllama(w http.ResponseWriter, _ int, turn Turn) {
	for word := range strings.SplitAfterSeq(turn.Text, " ") {
		line(w, "", object{"message": object{"role": "assistant", "content": word}})
	}
	for _, call := range turn.Calls {
		line(w, "", object{"message": object{"tool_calls": []object{{"function": object{"name": call.Name, "arguments": json.RawMessage(call.Arguments)}}}}})
	}
	if !turn.Broken {
		line(w, "", object{"done": true, "done_reason": map[bool]string{false: "stop", true: "length"}[turn.CutOff], "eval_count": 5})
	}
}

func writeChat(w http.ResponseWriter, n int, turn Turn) {
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(delta object, finish any) {
		line(w, "data: ", object{
			"id": "c", "object": "chat.completion.chunk", "model": "scripted",
			"choices": []object{{"index": 0, "delta": delta, "finish_reason": finish}},
		})
	}
	for word := range strings.SplitAfterSeq(turn.Text, " ") {
		send(object{"role": "assistant", "content": word}, nil)
	}
	finish := map[bool]string{true: "length"}[turn.CutOff]
	for i, call := range turn.Calls {
		send(object{"tool_calls": []object{{"index": i, "id": fmt.Sprintf("call_%d_%d", n, i), "type": "function", "function": object{"name": call.Name, "arguments": ""}}}}, nil)
		send(object{"tool_calls": []object{{"index": i, "function": object{"arguments": call.Arguments}}}}, nil)
		finish = cmp.Or(finish, "tool_calls")
	}
	if !turn.Broken {
		send(object{}, cmp.Or(finish, "stop"))
		_, _ = io.WriteString(w, "data: [DONE]\n\n")
	}
}
