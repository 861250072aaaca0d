package provider

import (
	"strings"
	"testing"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/secret"
)

// No test here dials anything: Endpoint only decides.

func clearKeys(t *testing.T) {
	t.Setenv("OLLAMA_HOST", "")
	for _, v := range Vendors {
		for _, name := range v.KeyVariables {
			t.Setenv(name, "")
		}
	}
}

func TestAddresses(t *testing.T) {
	clearKeys(t)
	for _, c := range []struct{ id, given, want string }{
		{"openai", "", "https://api.openai.com/v1"},
		{"openai", "gateway.example/v1", "https://gateway.example/v1"},
		{"openai", "localhost:4000/v1", "http://localhost:4000/v1"},
		{"anthropic", "https://gateway.example/", "https://gateway.example/v1"},
		{"custom", " box:8000/v1/ ", "http://box:8000/v1"},
		{"custom", "http://box/v1/chat/completions", "http://box/v1"},
		{"ollama", "box:1/v1", "http://box:1"},
		{"ollama", "https://me:hunter2@box:1", ""},
		{"custom", "", ""}, {"custom", "ftp://box", ""}, {"custom", "http://", ""}, {"custom", "http://me:hunter2@box", ""}, {"custom", "http://box/?key=hunter2", ""},
	} {
		v, _ := Find(c.id)
		got, err := v.Address(&config.Config{Provider: c.id, BaseURL: c.given})
		if got != c.want || (c.want == "") != fault.Is(err, fault.Usage) || err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s %q: %q, %v", c.id, c.given, got, err)
		}
	}
}

func TestAKeyGoesOnlyToItsOwnProvider(t *testing.T) {
	clearKeys(t)
	t.Setenv("GROQ_API_KEY", " groq-from-environment\r\n")
	custom, _ := Find("custom")
	keys := map[string]string{"openai": "openai-saved", "groq": "groq-saved", custom.KeyName("http://box:1/v1"): "box-saved"}
	for _, c := range []struct{ chosen, address, flag, id, want string }{
		{"openai", "", "", "openai", "openai-saved"},
		{"openai", "", "from-the-flag", "openai", "from-the-flag"},
		{"openai", "https://other.example/v1", "", "openai", "missing"},
		{"openai", "https://other.example/v1", "from-the-flag", "groq", "groq-from-environment"},
		{"openai", "", "from-the-flag", "ollama", ""},
		{"openai", "", "from-the-flag", "mistral", "missing"},
		{"custom", "http://BOX:1", "", "custom", "box-saved"},
		{"custom", "http://box:2/v1", "", "custom", ""},
	} {
		redactor := &secret.Redactor{}
		e, err := Endpoint(&config.Config{Provider: c.chosen, BaseURL: c.address, APIKey: c.flag, Keys: keys}, c.id, redactor)
		got := strings.TrimPrefix(e.Header.Get("Authorization"), "Bearer ")
		if got != "" && redactor.Redact(got) == got || c.id != c.chosen && strings.Contains(e.URL, "other") {
			t.Errorf("%+v: the key is no secret, or goes to %s", c, e.URL)
		}
		if fault.Is(err, fault.AuthMissing) {
			got = "missing"
		}
		if got != c.want {
			t.Errorf("%+v: %q, %v", c, got, err)
		}
	}
}

func TestEveryKeyVariableIsKeptFromChildren(t *testing.T) {
	for _, v := range Vendors {
		for _, name := range v.KeyVariables {
			if left := secret.ChildEnv([]string{name + "=x"}); len(left) > 0 {
				t.Errorf("%s reaches child processes", name)
			}
		}
	}
}
