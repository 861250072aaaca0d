package provider

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/secret"
)

func TestEachServersListGivesTheModelAndItsWindow(t *testing.T) {
	for name, c := range map[string]struct {
		vendor string
		routes map[string]string
		want   llm.Info
	}{
		"only chat": {"custom", nil, llm.Info{Model: "default", Window: 32768, Tools: true, Vision: true}},
		"vLLM": {
			"custom", map[string]string{"/v1/models": `{"data":[{"id":"m","owned_by":"vllm","max_model_len":40960}]}`},
			llm.Info{Model: "m", Window: 40960, Tools: true, Vision: true, Constrain: true},
		},
		"llama-server": {"custom", map[string]string{
			"/v1/models": `{"data":[{"id":"m.gguf","meta":{"n_ctx_train":131072}}]}`,
			"/props":     `{"default_generation_settings":{"n_ctx":6000},"modalities":{"vision":false},"chat_template_caps":{"supports_tools":false}}`,
		}, llm.Info{Model: "m.gguf", Window: 6000, Constrain: true}},
		"LM Studio": {"custom", map[string]string{
			"/v1/models": `{"data":[{"id":"text-embedding-x"},{"id":"idle"},{"id":"m"}]}`, "/props": `{"error":"Unexpected endpoint"}`,
			"/api/v1/models": `{"models":[{"key":"idle","max_context_length":99999,"loaded_instances":[]},
				{"key":"m","max_context_length":262144,"loaded_instances":[{"config":{"context_length":12000}}],"capabilities":{"vision":false,"reasoning":{"default":"on"}}}]}`,
		}, llm.Info{Model: "m", Window: 12000, Tools: true, Constrain: true}},
		"LM Studio, not loaded": {"custom", map[string]string{
			"/v1/models": `{"data":[{"id":"m"}]}`, "/api/v0/models": `{"data":[{"id":"m","type":"vlm","state":"not-loaded","max_context_length":32768}]}`,
		}, llm.Info{Model: "m", Window: 4096, Tools: true, Vision: true, Constrain: true}},
		"OpenAI": {"openai", map[string]string{"/v1/models": `{"data":[{"id":"gpt-4","created":1},{"id":"gpt-9.1","created":5},{"id":"gpt-9.2-audio","created":9}]}`},
			llm.Info{Model: "gpt-9.1", Window: 128000, Tools: true, Vision: true, Constrain: true}},
		"Anthropic": {"anthropic", map[string]string{"/v1/models": `{"data":[{"id":"claude-sonnet-9","created_at":"2025-01-01T00:00:00Z"},
			{"id":"claude-sonnet-10","created_at":"2026-01-01T00:00:00Z","max_input_tokens":1000000,"max_tokens":128000,"capabilities":{"image_input":{"supported":true},"structured_outputs":{"supported":true}}}]}`},
			llm.Info{Model: "claude-sonnet-10", Window: 1000000, MaxOutput: longestReply, Tools: true, Vision: true, Constrain: true}},
		"Gemini": {"gemini", map[string]string{"/v1/models": `{"models":[{"name":"models/gemini-9-flash","supportedGenerationMethods":["bidi"]},
			{"name":"models/gemini-3.5-flash","inputTokenLimit":1048576,"outputTokenLimit":8192,"supportedGenerationMethods":["generateContent"]}]}`},
			llm.Info{Model: "gemini-3.5-flash", Window: 1048576, MaxOutput: 8192, Tools: true, Vision: true, Constrain: true}},
		"OpenRouter": {"openrouter", map[string]string{"/v1/models": `{"data":[{"id":"a/b","name":"B","context_length":64000,"top_provider":{"max_completion_tokens":null},
			"supported_parameters":["temperature"],"architecture":{"input_modalities":["text"]}}]}`}, llm.Info{Model: "a/b", Window: 64000}},
		"Together": {"together", map[string]string{"/v1/models": `[{"id":"x/y","type":"embedding"},{"id":"a/b","type":"chat","context_length":8192,"created":"soon"}]`},
			llm.Info{Model: "a/b", Window: 8192, Tools: true, Vision: true}},
	} {
		server := serve(t, c.vendor, hello)
		server.routes = c.routes
		c.want.Provider, c.want.Local = c.vendor, c.vendor == "custom"
		if got := infoOf(t, open(t, server.config(), "")); got != c.want {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, c.want)
		}
	}
}

func TestContextIsCappedByTheServersWindow(t *testing.T) {
	server := serve(t, "custom", hello)
	server.routes["/v1/models"] = `{"data":[{"id":"m","owned_by":"vllm","max_model_len":8000}]}`
	for given, want := range map[int]int{0: 8000, 2000: 2000, 90000: 8000} {
		c := server.config()
		c.Context = given
		if got := infoOf(t, open(t, c, "")).Window; got != want {
			t.Errorf("--context %d gives %d", given, got)
		}
	}
	// vLLM refuses a limit that reaches past the window, and the prompt's size is only an estimate.
	req := request(user("hi"))
	req.MaxTokens = 7900
	if ask(t, open(t, server.config(), ""), req); strings.Contains(server.sent()[0], "max_tokens") {
		t.Error(server.sent()[0])
	}
}

func TestAnthropicThinksWhereTheModelCan(t *testing.T) {
	server := serve(t, "anthropic", hello)
	server.routes["/v1/models"] = `{"data":[{"id":"m","capabilities":{"thinking":{"supported":true,"types":{"adaptive":{"supported":true}}}}}]}`
	req := request(user("hi"))
	req.Temperature = new(0.5)
	if ask(t, open(t, server.config(), ""), req); !strings.Contains(server.sent()[0], `"thinking":{"type":"adaptive"}`) {
		t.Error(server.sent()[0])
	}
}

func TestAListThatNeverComesHoldsNothingUp(t *testing.T) {
	release := make(chan struct{})
	chat := serve(t, "custom", hello)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			<-release
		}
		chat.Config.Handler.ServeHTTP(w, r)
	}))
	defer server.Close()
	defer close(release)
	ask(t, open(t, &config.Config{Provider: "custom", BaseURL: server.URL + "/v1", APIKey: testKey}, "m"), request(user("hi")))
}

func TestAnAddressWithoutV1IsCompleted(t *testing.T) {
	server := serve(t, "custom", hello)
	server.routes["/v1/models"] = `{"data":[{"id":"m"}]}`
	server.routes["/chat/completions"] = `{"error":"Unexpected endpoint"}`
	c := server.config()
	c.BaseURL = server.URL
	ask(t, open(t, c, ""), request(user("hi")))
}

func TestAHostedProviderWithNoListNeedsAModel(t *testing.T) {
	if _, err := Open(t.Context(), serve(t, "groq", hello).config(), "", &secret.Redactor{}); !fault.Is(err, fault.NoModel) {
		t.Error(err)
	}
}

func TestADescriptionIsKeptForAHostedProviderAlone(t *testing.T) {
	paths := config.Paths{DataDir: t.TempDir()}
	for id, kept := range map[string]bool{"groq": true, "custom": false} {
		var s Server
		s.Vendor, _ = Find(id)
		s.Endpoint.URL = "https://models.example/v1"
		s.notes(paths, "").save(description{Name: "m", Window: 9})
		if d, ok := s.notes(paths, "").load(); ok != kept || kept && d.Window != 9 {
			t.Errorf("%s: %+v, %v", id, d, ok)
		}
		if _, ok := s.notes(paths, "other").load(); ok {
			t.Error("one model's description served for another")
		}
	}
}

func FuzzReadList(f *testing.F) {
	f.Add(`{"data":[{"id":"m","capabilities":{"thinking":{"types":1}},"loaded_instances":[{}],"context_length":-1}]}`)
	f.Add(`[null,{"name":"models/x"}]`)
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := readList([]byte(text))
		for _, e := range entries {
			if e.Name == "" || e.Window < 0 || e.MaxOutput < 0 || e.Can == nil {
				t.Errorf("%+v", e)
			}
		}
	})
}
