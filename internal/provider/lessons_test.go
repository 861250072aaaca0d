package provider

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"mynah/internal/fault"
	"mynah/internal/llm"
)

func mustDecode(t *testing.T, text string, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatal(err)
	}
}

func refusing(status int, message string) script {
	return script{status: status, text: encode(obj{"error": obj{"message": message}})}
}

func infoOf(t *testing.T, model llm.Model) llm.Info {
	t.Helper()
	info, err := model.Info(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return info
}

func TestWhatIsRefusedIsSentOnce(t *testing.T) {
	for _, c := range []struct {
		vendor  string
		refusal script
		sent    string
	}{
		{"custom", refusing(400, "logprobs is not supported with tools + stream"), `"logprobs"`},
		{"ollama", refusing(500, "logprobs is not supported with tools + stream"), `"logprobs"`},
		{"custom", refusing(422, "Extra inputs are not permitted: stream_options"), "stream_options"},
		{"custom", refusing(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."), `"max_tokens"`},
		{"custom", refusing(500, "image input is not supported - hint: you may need to provide the mmproj"), "image_url"},
		{"deepseek", refusing(400, "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]"), "16384"},
		{"openai", refusing(400, "Unsupported parameter: 'temperature' is not supported with this model."), "temperature"},
		{"openai", refusing(400, "Unsupported parameter: 'reasoning.effort' is not supported with this model."), "effort"},
		{"openai", refusing(400, "Your organization must be verified to generate reasoning summaries."), "summary"},
		{"openai", refusing(400, "Encrypted content is not supported with this model."), "include"},
		{"openai", refusing(400, "Invalid schema for response_format 'reply'"), "json_schema"},
		{"anthropic", refusing(400, "`temperature` is deprecated for this model."), "temperature"},
		{"gemini", refusing(400, "Thinking is not enabled for this model"), "thinkingConfig"},
		{"gemini", refusing(400, "Function calling with a response mime type: 'application/json' is unsupported"), "responseJsonSchema"},
	} {
		server := serve(t, c.vendor, c.refusal, hello)
		model, req := server.open(t), request(llm.Message{Role: llm.User, Text: "hi", Images: []llm.Image{{MIME: "image/png", Data: []byte("x")}}})
		req.Temperature, req.Logprobs, req.Format, req.MaxTokens = new(0.5), true, json.RawMessage(`{"type":"object"}`), 16384
		ask(t, model, req)
		ask(t, model, req)
		if sent := server.sent(); len(sent) != 3 || !strings.Contains(sent[0], c.sent) || strings.Contains(sent[1]+sent[2], c.sent) {
			t.Errorf("%s, %s:\n%s", c.vendor, c.refusal.text, strings.Join(sent, "\n"))
		}
	}
}

func TestARefusalThatNeverChangesEnds(t *testing.T) {
	server := serve(t, "custom", refusing(400, "logprobs, temperature, stream_options, signature: max_tokens is too large"))
	req := request(user("hi"))
	req.Temperature, req.Logprobs, req.MaxTokens = new(0.5), true, 16384
	if err := failure(t.Context(), server.open(t), req); !fault.Is(err, fault.ProviderError) || len(server.sent()) > 10 {
		t.Errorf("%v, after %d requests", err, len(server.sent()))
	}
}

func TestAServerThatRefusesToolsSaysSoInInfo(t *testing.T) {
	for message, status := range map[string]int{
		"registry.ollama.ai/library/m does not support tools": 400, "tools param requires --jinja flag": 500,
		`"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set`: 400, "No endpoints found that support tool use.": 404,
	} {
		for _, vendor := range []string{"ollama", "custom"} {
			server := serve(t, vendor, refusing(status, message))
			model := server.open(t)
			before := infoOf(t, model).Tools
			if err := failure(t.Context(), model, request(user("hi"))); err == nil || !before || infoOf(t, model).Tools || len(server.sent()) != 1 {
				t.Errorf("%s, %s: %v, after %d requests", vendor, message, err, len(server.sent()))
			}
		}
	}
}

func TestACallThatTheServerCannotParseIsASlip(t *testing.T) {
	const raw = `{"content":'postgres://shop:made-up-word@db'}`
	for vendor, s := range map[string]script{
		"ollama": refusing(500, "error parsing tool call: raw='"+raw+"', err=invalid character"),
		"custom": refusing(500, "Failed to parse input at pos 12: "+raw),
		"groq":   {status: 400, text: encode(obj{"error": obj{"message": "Try again", "code": "tool_use_failed", "failed_generation": raw}})},
		"gemini": {status: 200, text: "data: " + encode(obj{"candidates": []obj{{"finishReason": "MALFORMED_FUNCTION_CALL", "finishMessage": "Malformed function call: " + raw}}}) + "\n\n"},
	} {
		server := serve(t, vendor, s)
		err := failure(t.Context(), server.open(t), request(user("hi")))
		if slip, ok := errors.AsType[*llm.Slip](err); !ok || slip.Raw != raw || len(server.sent()) != 1 {
			t.Errorf("%s: %#v", vendor, err)
		}
	}
}

func TestStaleSignaturesAreDroppedAndNewOnesKept(t *testing.T) {
	later := script{reasoning: "afresh", calls: twoCalls.calls}
	server := serve(t, "anthropic", twoCalls, refusing(400, "Invalid `signature` in `thinking` block: it is bound to a different conversation"), later)
	model, history := server.open(t), []llm.Message{user("go")}
	for range 3 {
		reply, _ := ask(t, model, request(history...))
		history = append(history, answered(reply.Message)...)
	}
	if sent := server.sent(); len(sent) != 4 || strings.Contains(sent[2]+sent[3], "signed:weigh") || !strings.Contains(sent[3], "signed:afresh") {
		t.Error(strings.Join(sent, "\n"))
	}
}

func TestAnOverflowShowsTheWindow(t *testing.T) {
	model := serve(t, "custom", refusing(400, "This model's maximum context length is 4096 tokens.")).open(t)
	if err := failure(t.Context(), model, request(user("hi"))); !fault.Is(err, fault.ContextOverflow) || infoOf(t, model).Window != 4096 {
		t.Errorf("%v; %+v", err, infoOf(t, model))
	}
}

func TestOllamaKeepsOneWindowAndHalvesOneThatDoesNotFit(t *testing.T) {
	server := serve(t, "ollama", refusing(500, "model requires more system memory (9 GiB) than is available"), hello)
	model := server.open(t)
	ask(t, model, request(user("hi")))
	ask(t, model, request(user(strings.Repeat("long ", 3000))))
	for i, want := range []float64{16384, 8192, 8192} {
		if got := parse(server.sent()[i]).at("options.num_ctx").value; got != want {
			t.Errorf("request %d has a window of %v", i, got)
		}
	}
}

func TestAModelThatIsLoadingIsWaitedFor(t *testing.T) {
	loading := refusing(503, "Loading model")
	_, h := ask(t, serve(t, "custom", loading, loading, hello).open(t), request(user("hi")))
	if len(h.news) != 1 || !strings.Contains(h.news[0].Status, "loading") || h.text != hello.text {
		t.Errorf("%+v", h)
	}
}

func TestAGatewayWithoutResponsesIsAskedForChat(t *testing.T) {
	server := serve(t, "cerebras", hello)
	c := server.config()
	c.Provider = "openai"
	if reply, _ := ask(t, open(t, c, "m"), request(user("hi"))); reply.Message.Text != hello.text {
		t.Errorf("%+v", reply)
	}
}

func TestRequestOptionsReachTheServer(t *testing.T) {
	for vendor, wanted := range map[string][]string{
		"ollama":     {`"format":{"type":"object"}`, `"temperature":0.5`, `"top_logprobs":10`},
		"openai":     {`"prompt_cache_key":"conversation-7"`, `"schema":{"type":"object"}`, `"temperature":0.5`},
		"openrouter": {`"session_id":"conversation-7"`},
		"anthropic":  {`"system":[{"cache_control":{"type":"ephemeral"}`, `"content":[{"cache_control":{"type":"ephemeral"}`, `"temperature":0.5`},
		"gemini":     {`"responseJsonSchema":{"type":"object"}`, `"temperature":0.5`},
		"mistral":    {`"schema":{"type":"object"}`, `"max_tokens":200`},
	} {
		server, req := serve(t, vendor, hello), request(user("hi"))
		req.Temperature, req.Logprobs, req.Format = new(0.5), true, json.RawMessage(`{"type":"object"}`)
		if _, h := ask(t, server.open(t), req); vendor == "ollama" && h.logprobs != 2 {
			t.Errorf("%d tokens had odds", h.logprobs)
		}
		for _, want := range wanted {
			if !strings.Contains(server.sent()[0], want) {
				t.Errorf("%s: no %s in %s", vendor, want, server.sent()[0])
			}
		}
	}
}

func TestLooseChatStreams(t *testing.T) {
	calls := func(pieces ...string) string {
		return `data: {"choices":[{"delta":{"tool_calls":[` + strings.Join(pieces, `]}}]}`+"\n\n"+`data: {"choices":[{"delta":{"tool_calls":[`) + "]}}]}\n\ndata: [DONE]\n\n"
	}
	const a, b = `"function":{"name":"f","arguments":"{\"n\":1}"}`, `"function":{"name":"f","arguments":"{\"n\":2}"}`
	for name, body := range map[string]string{
		"no index":          calls(`{"id":"x",`+a+`}`, `{"id":"y",`+b+`}`),
		"no index, no id":   calls(`{`+a+`}`, `{`+b+`}`),
		"one id for both":   calls(`{"id":"x",`+a+`}`, `{"id":"x",`+b+`}`),
		"name repeated":     calls(`{"id":"x","function":{"name":"f","arguments":"{\"n\""}}`, `{"id":"x","function":{"name":"f","arguments":":1}"}}`, `{"index":1,`+b+`}`),
		"an id every piece": calls(`{"id":"x","function":{"name":"f"}}`, `{"id":"z","function":{"arguments":"{\"n\":1}"}}`, `{"index":1,`+b+`}`),
		"object arguments":  calls(`{"function":{"name":"f","arguments":{"n":1}}}`, `{"index":1,`+b+`}`),
		"not streamed":      "\n\n" + `{"choices":[{"message":{"tool_calls":[{"id":"x",` + a + `},{"id":"y",` + b + `}]},"finish_reason":"tool_calls"}]}`,
		"no id, name first": calls(`{`+a+`}`, `{"function":{"name":"g","arguments":""}}`, `{"function":{"arguments":"{\"n\":2}"}}`),
		"a trailing blank":  calls(`{`+a+`}`, `{"function":{"name":"f","arguments":"\n"}}`, `{"index":1,`+b+`}`),
		"no last newline":   strings.TrimSpace(calls(`{`+a+`}`, `{`+b+`}`)),
	} {
		reply, err := serve(t, "custom", script{status: 200, text: body}).open(t).Chat(t.Context(), request(user("hi")), func(llm.Delta) {})
		if got := reply.Message.Calls; err != nil || len(got) != 2 || string(got[0].Arguments)+string(got[1].Arguments) != `{"n":1}{"n":2}` {
			t.Errorf("%s: %v, %+v", name, err, got)
		}
	}
}

func TestPromptProgressIsShownWhenItIsSlow(t *testing.T) {
	body := `data: {"prompt_progress":{"total":9000,"processed":100,"time_ms":50}}` + "\n\n" + `data: {"prompt_progress":{"total":9000,"processed":2048,"time_ms":5000}}` + "\n\ndata: [DONE]\n\n"
	_, h := ask(t, serve(t, "custom", script{status: 200, text: body}).open(t), request(user("hi")))
	if len(h.news) != 1 || !strings.Contains(h.news[0].Status, "2048 of 9000") || h.news[0].Until.IsZero() {
		t.Errorf("%+v", h.news)
	}
}
