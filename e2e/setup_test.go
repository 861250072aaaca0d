package e2e

import (
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

// setupMynah looks for no servers but the test's own.
func setupMynah(t *testing.T) *testkit.Mynah {
	m := testkit.New(t, map[string]string{"notes.txt": "hello\n"})
	m.Env = append(m.Env, "MYNAH_SETUP_SERVERS=none")
	return m
}

const setupKey = "planted0key0without0a0known0shape"

// setupProvider is a scripted model behind a key, which it quotes when it refuses.
func setupProvider(t *testing.T, turns ...testkit.Turn) (url string, model *testkit.Server) {
	model = testkit.Serve(t, turns...)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if given := r.Header.Get("Authorization"); given != "Bearer "+setupKey || strings.HasPrefix(r.URL.Path, "/refusing") {
			http.Error(w, "no good: "+given, http.StatusUnauthorized)
			return
		}
		model.Config.Handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL, model
}

// setupHolders lists the files under the folders that hold the key.
func setupHolders(dirs ...string) (holders []string) {
	for _, dir := range dirs {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			if strings.Contains(testkit.Read(path), setupKey) {
				holders = append(holders, filepath.Base(path))
			}
			return nil
		})
	}
	return holders
}

func TestSetupPlantedKeyStaysInItsStore(t *testing.T) {
	for store, holders := range map[string]string{"config": "[config.toml]", "environment": "[]", "flag": "[]"} {
		t.Run(store, func(t *testing.T) {
			t.Parallel()
			m := setupMynah(t)
			url, model := setupProvider(t, testkit.Use("terminal_exec", `{"command":"env; cat \"$MYNAH_HOME/config.toml\""}`), testkit.Say("Done."))
			flags := []string{"--provider", "groq", "--base-url", url + "/v1", "--yes"}
			switch store {
			case "config":
				if r := m.Pipe(setupKey+"\r\n", append([]string{"setup", "--key-stdin"}, flags...)...).Expect(0, "config file"); strings.Contains(r.Out+r.Err, setupKey) {
					t.Error("setup shows the key")
				}
			case "environment":
				m.Env = append(m.Env, "GROQ_API_KEY="+setupKey)
			default:
				flags = append(flags, "--api-key", setupKey)
			}
			m.Run(append([]string{"run", "look around"}, flags...)...).Expect(0, "Done.", "recalled memories")
			commands := []string{
				"ask hello", "ask hello --base-url " + url + "/refusing", "providers", "models", "config show", "config show keys", "doctor", "doctor --base-url " + url + "/refusing",
				"runs", "memory export", "tools call fs.read {\"path\":\"" + filepath.ToSlash(m.Data) + "/config.toml\"}", "--help",
				"setup groq " + setupKey, "setup " + setupKey, "config set keys.groq " + setupKey, "config set api_key " + setupKey,
			}
			for _, command := range commands {
				for _, format := range [][]string{nil, {"--json"}} {
					r := m.Run(append(append(format, flags...), strings.Fields(command)...)...)
					if strings.Contains(r.Out+r.Err, setupKey) || strings.Contains(r.Err, "recalled memories") {
						t.Errorf("%s %v:\n%s%s", command, format, r.Out, r.Err)
					}
					if format != nil && r.Get("ok") == "" {
						t.Errorf("%s: %s", command, r.Out)
					}
				}
			}
			if got := fmt.Sprint(setupHolders(m.Data, m.Home, m.Dir)); got != holders {
				t.Errorf("the key is in %s", got)
			}
			for _, req := range model.Requests() {
				if strings.Contains(req.Body, setupKey) {
					t.Error("the key was shown to the model")
				}
			}
		})
	}
}

func TestSetupOllamaHostSpellings(t *testing.T) {
	m, server := setupMynah(t), testkit.Serve(t, testkit.Say("Here."))
	_, port, _ := net.SplitHostPort(strings.TrimPrefix(server.URL, "http://"))
	behind := httptest.NewServer(http.StripPrefix("/ollama", server.Config.Handler))
	defer behind.Close()
	for _, host := range []string{"127.0.0.1:" + port, ":" + port, "0.0.0.0:" + port, "localhost:" + port, server.URL + "/", ` "` + server.URL + `" `, behind.URL + "/ollama"} {
		m.Env = append(m.Env, "OLLAMA_HOST="+host)
		m.Run("--ollama", "--no-memory", "ask", "where are you?").Expect(0, "Here.")
	}
}

func TestSetupConfigCommands(t *testing.T) {
	m := setupMynah(t)
	testkit.Write(t, m.Data, map[string]string{"config.toml": "# mine\n[tools]\nmode = 'nonsense' # why\n"})
	m.Run("doctor").Expect(1, "FAULT", "nonsense")
	m.Run("config", "set", "tools.mode", "RO").Expect(0)
	m.Run("config", "set", "max-steps=7").Expect(0)
	saved := testkit.Read(m.Data, "config.toml")
	for command, says := range map[string]string{
		"set modl x": `"model"`, "set tools.mode fast": "developer", "set provider antropic": `"anthropic"`, "set context lots": "whole number", "set max_steps 0": "1 or more",
		"set theme.accent reddish": "accent", "set tools.allow fs.read(": "fs.read(", "set base_url ftp://x": "http", "unset modl": `"model"`, "show modl": `"model"`, "set model": "missing",
		"set updates.source ftp://x": "https://", "set memory.embed_provider olama": `"ollama"`,
	} {
		m.Run(append([]string{"config"}, strings.Fields(command)...)...).Expect(2, says)
	}
	if now := testkit.Read(m.Data, "config.toml"); now != saved || !strings.Contains(now, "# mine\n[tools]\nmode = 'readonly' # why") {
		t.Error(now)
	}
	if r := m.Run("config", "show", "--json"); r.Get("config.tools.mode") != "readonly" || r.Get("config.max_steps") != "7" {
		t.Error(r.Out)
	}
	m.Run("config", "unset", "max_steps").Expect(0)
	m.Run("config", "show", "max_steps").Expect(0, "max_steps = 50")

	const broken = "model = 'x'\nprovider = \n"
	testkit.Write(t, m.Data, map[string]string{"config.toml": broken})
	for _, command := range []string{"config show", "config set model y", "config unset model", "setup stub", "models --chat y", "doctor"} {
		m.Run(append(strings.Fields(command), "--json")...).Expect(1, "CONFIG_INVALID", "line 2")
	}
	if testkit.Read(m.Data, "config.toml") != broken {
		t.Error("a config that does not parse was overwritten")
	}
}

func TestSetupADryRunSavesNothing(t *testing.T) {
	m := setupMynah(t)
	m.Serve(testkit.Say("Hi."))
	url, _ := setupProvider(t)
	const saved = "max_steps = 7\n"
	testkit.Write(t, m.Data, map[string]string{"config.toml": saved})
	for command, says := range map[string]string{
		"config set context 9000": "set context = 9000", "config unset max_steps": "unset max_steps", "models --chat scripted": "set model = scripted",
		"setup stub": "set provider = stub", "setup custom --base-url " + url + "/v1 --api-key " + setupKey: "save the key",
	} {
		m.Run(append(strings.Fields(command), "--dry-run")...).Expect(0, "Would "+says, "nothing was saved")
		if now := testkit.Read(m.Data, "config.toml"); now != saved {
			t.Fatalf("%s left %q", command, now)
		}
	}
}

func TestSetupModelsAndProviders(t *testing.T) {
	m := setupMynah(t)
	m.Serve(testkit.Say("Hi."))
	if r := m.Run("models", "--json"); r.Get("models.0.name") != "scripted" || r.Get("models.0.abilities") != `["chat","tools"]` {
		t.Error(r.Out)
	}
	m.Run("models", "--chat", "scriptd").Expect(1, `did you mean "scripted"`)
	m.Run("models", "--vision", "scripted").Expect(2, "cannot be used for vision")
	m.Run("models", "--chat", "scripted", "--fast", "scripted").Expect(0)
	m.Run("models").Expect(0, "131,072", "chat, fast")
	if r := m.Run("models", "--fast", "none", "--json"); r.Get("model") != "scripted" || r.Get("fast_model") != "" {
		t.Error(r.Out)
	}
	m.Env = append(m.Env, "OPENAI_API_KEY="+setupKey)
	if r := m.Run("providers", "--json"); r.Get("providers.1.key_source") != "OPENAI_API_KEY" || r.Get("providers.2.has_key") != "false" || r.Get("providers.12.id") != "stub" {
		t.Error(r.Out)
	}
	m.Run("--provider", "anthropic", "--json", "ask", "hi").Expect(1, "AUTH_MISSING", "ANTHROPIC_API_KEY")
	m.Run("--setup", "--ollama", "ask", "hi").Expect(0, "Set up: ollama", "Hi.")
}

func TestSetupDoctor(t *testing.T) {
	m := setupMynah(t)
	if r := m.Run("doctor", "--json").Expect(1); r.Get("findings.0.fault") != "true" || !strings.Contains(r.Get("findings.0.fix"), "mynah setup") {
		t.Error(r.Out)
	}
	model := testkit.Serve(t)
	spilling := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/ps" {
			_, _ = io.WriteString(w, `{"models":[{"name":"scripted:latest","size":8000000000,"size_vram":6000000000,"context_length":16384}]}`)
			return
		}
		model.Config.Handler.ServeHTTP(w, r)
	}))
	defer spilling.Close()
	m.Env = append(m.Env, "OLLAMA_HOST="+spilling.URL, "PATH="+t.TempDir())
	m.Run("health").Expect(0, "scripted", "16,384 tokens", "spills from the GPU", "context 8192", "rg is not installed", m.Data)
	m.Run("doctor", "--model", "absent").Expect(1, "fix: get it with `ollama pull absent`")
	m.Pipe("/health\n/config\n").Expect(0, "16,384 tokens", "max_steps = 50")
}
