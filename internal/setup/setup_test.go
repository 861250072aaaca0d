package setup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/provider"
	"mynah/internal/secret"
	"mynah/internal/testkit"
)

const goodKey = "good-key-0123456789"

// typist answers in order, and then presses Enter.
type typist struct {
	answers []string
	out     io.Writer
}

func (p *typist) Line(_ context.Context, prompt string) (answer string, _ error) {
	fmt.Fprintln(p.out, prompt)
	if len(p.answers) > 0 {
		answer, p.answers = p.answers[0], p.answers[1:]
	}
	return answer, nil
}

func (p *typist) Hidden(ctx context.Context, prompt string) (string, error) {
	return p.Line(ctx, prompt)
}

// ring is a keychain in memory. A nil one is locked.
type ring map[string]string

func (r ring) Set(_, account, key string) error {
	if r == nil {
		return errors.New("locked")
	}
	r[account] = key
	return nil
}
func (r ring) Get(_, account string) (string, error) { return r[account], nil }
func (r ring) Delete(_, account string) error        { delete(r, account); return nil }

// sitting has no Ollama, no programs, no keys and no servers to look for.
func sitting(t *testing.T, saved string, answers ...string) (*Setup, *strings.Builder) {
	t.Setenv("OLLAMA_HOST", testkit.FreeAddress())
	t.Setenv("PATH", t.TempDir())
	for _, v := range provider.Vendors {
		for _, name := range v.KeyVariables {
			t.Setenv(name, "")
		}
	}
	home := testkit.Dir(t, map[string]string{"config.toml": saved})
	out := &strings.Builder{}
	s := &Setup{Config: &config.Config{Paths: config.Paths{ConfigDir: home, DataDir: home}}, Redactor: &secret.Redactor{}, Keychain: secret.Keychain{Store: ring(nil)}, Out: out}
	if s.Config = reread(t, s); answers != nil {
		s.Person = &typist{answers, out}
	}
	return s, out
}

func reread(t *testing.T, s *Setup) *config.Config {
	t.Helper()
	c, err := config.ReadUser(s.Config.Paths)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func listen(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

// keyed is a provider that takes goodKey alone.
func keyed(t *testing.T) string {
	return listen(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+goodKey {
			http.Error(w, "not this one: "+r.Header.Get("Authorization"), http.StatusUnauthorized)
			return
		}
		_, _ = io.WriteString(w, `{"data":[{"id":"small"},{"id":"openai/gpt-oss-120b"},{"id":"whisper"}]}`)
	})
}

func TestAKeyIsCheckedBeforeItIsSaved(t *testing.T) {
	const before = "# mine\nprovider = 'ollama'\nfast_model = 'tiny'\n"
	s, _ := sitting(t, before)
	s.Config.Provider, s.Config.BaseURL, s.Config.APIKey = "groq", keyed(t), "wrong-key-0123456789"
	if _, err := s.Run(t.Context(), Wish{Provider: "groq"}); !fault.Is(err, fault.AuthRejected) || testkit.Read(s.Config.Paths.Config()) != before {
		t.Fatalf("%v\n%s", err, testkit.Read(s.Config.Paths.Config()))
	}
	out := s.Out.(*strings.Builder)
	s.Person, s.Config.APIKey = &typist{[]string{"wrong-key-0123456789", goodKey}, out}, ""
	result, err := s.Run(t.Context(), Wish{Provider: "groq"})
	saved := reread(t, s)
	if err != nil || result.KeySource != provider.FromConfig || saved.Provider != "groq" || saved.Model != "openai/gpt-oss-120b" || saved.FastModel != "" {
		t.Fatalf("%+v, %v, %+v", result, err, saved)
	}
	if _, _, err := s.check(t.Context(), saved, ""); err != nil {
		t.Errorf("the saved key does not work: %v", err)
	}
	if said := out.String(); strings.Contains(said, "key-0123") || !strings.Contains(said, "recalled memories") || strings.Contains(said, "whisper") {
		t.Error(said)
	}
}

func TestTheKeychainIsPreferredAndLeftTidy(t *testing.T) {
	s, _ := sitting(t, "")
	keychain, address := ring{}, keyed(t)
	s.Keychain.Store = keychain
	for range 2 {
		s.Config.Provider, s.Config.BaseURL, s.Config.APIKey = "custom", address, goodKey
		if result, err := s.Run(t.Context(), Wish{Provider: "custom"}); err != nil || result.KeySource != provider.FromKeychain {
			t.Fatalf("%+v, %v", result, err)
		}
		s.Config = reread(t, s)
	}
	if len(keychain) != 1 || strings.Contains(testkit.Read(s.Config.Paths.Config()), goodKey) {
		t.Fatalf("%d entries\n%s", len(keychain), testkit.Read(s.Config.Paths.Config()))
	}
	for name := range s.Config.Keys {
		if err := Unset(t.Context(), s.Config.Paths, s.Keychain, "keys."+name, false); err != nil || len(keychain) > 0 {
			t.Errorf("%v, with %d entries left", err, len(keychain))
		}
	}
}

// stalled is a keychain at whose prompt the user gives up.
type stalled struct {
	ring
	giveUp func()
}

func (s stalled) Set(_, _, _ string) error {
	s.giveUp()
	return errors.New("locked")
}

func TestGivingUpOnTheKeychainSavesNothing(t *testing.T) {
	s, _ := sitting(t, "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s.Keychain.Store = stalled{giveUp: cancel}
	s.Config.Provider, s.Config.BaseURL, s.Config.APIKey = "custom", keyed(t), goodKey
	if _, err := s.Run(ctx, Wish{Provider: "custom"}); !fault.Is(err, fault.Cancelled) || testkit.Read(s.Config.Paths.Config()) != "" {
		t.Errorf("%v\n%s", err, testkit.Read(s.Config.Paths.Config()))
	}
}

func TestChoosingOneModelKeepsTheOthersOfAnImpliedProvider(t *testing.T) {
	s, _ := sitting(t, "model = 'mine'\nbase_url = '"+testkit.Serve(t).URL+"/v1'\n")
	s.Config.Provider = "custom"
	err := s.Assign(t.Context(), map[Role]string{Roles[1]: "scripted"})
	if saved := reread(t, s); err != nil || saved.Model != "mine" || saved.FastModel != "scripted" {
		t.Errorf("%v, %+v", err, saved)
	}
}

func TestARunningServerIsFoundAndSentNoKey(t *testing.T) {
	s, out := sitting(t, "", "")
	t.Setenv("MYNAH_API_KEY", goodKey)
	t.Setenv("OPENAI_API_KEY", goodKey)
	model := testkit.Serve(t)
	website := listen(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("a key went to a server that was only being looked at")
		}
		_, _ = io.WriteString(w, "<html>")
	})
	s.Servers = []string{testkit.FreeAddress(), website, strings.TrimPrefix(model.URL, "http://")}
	_, err := s.Run(t.Context(), Wish{})
	if saved := reread(t, s); err != nil || saved.Provider != "custom" || saved.BaseURL != model.URL+"/v1" || saved.Model != "scripted" || len(saved.Keys) > 0 {
		t.Errorf("%v, %+v", err, saved)
	}
	if said := out.String(); !strings.Contains(said, "2. OpenAI, hosted (a key is in OPENAI_API_KEY)") || strings.Contains(said, website) {
		t.Error(said)
	}
}

func TestAHostedProviderIsNeverChosenUnasked(t *testing.T) {
	s, _ := sitting(t, "")
	t.Setenv("OPENAI_API_KEY", goodKey)
	if _, err := s.choose(t.Context()); !fault.Is(err, fault.Usage) || !strings.Contains(err.Error(), "mynah setup openai") {
		t.Error(err)
	}
}

func TestChoosingNoModelIsRemembered(t *testing.T) {
	s, out := sitting(t, "", "9", "no")
	for range 2 {
		if changed, err := s.Ensure(t.Context()); changed || err != nil {
			t.Fatal(changed, err)
		}
	}
	if said := out.String(); strings.Count(said, "Where should") != 1 || !strings.Contains(said, "Type a number from 1 to 4") {
		t.Error(said)
	}
}

func TestAnOllamaThatIsReadyAsksNothing(t *testing.T) {
	s, out := sitting(t, "", "")
	t.Setenv("OLLAMA_HOST", testkit.Serve(t).URL)
	if changed, err := s.Ensure(t.Context()); changed || err != nil || out.Len() > 0 {
		t.Error(changed, err, out)
	}
}

func TestAnEmptyOllamaGetsTheRecommendedModels(t *testing.T) {
	var pulled []string
	address := listen(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.URL.Path != "/api/pull" {
			_, _ = io.WriteString(w, "{}")
			return
		}
		pulled = append(pulled, strings.Split(string(body), `"`)[3])
		_, _ = io.WriteString(w, `{"digest":"a","total":2000000,"completed":1000000}`+"\n"+`{"status":"success"}`)
	})
	s, out := sitting(t, "")
	t.Setenv("OLLAMA_HOST", address)
	if _, err := s.Run(t.Context(), Wish{}); !fault.Is(err, fault.ApprovalRequired) || pulled != nil {
		t.Fatalf("%v, after pulling %v", err, pulled)
	}
	s.Yes, s.DryRun = true, true
	if _, err := s.Run(t.Context(), Wish{}); err != nil || pulled != nil || reread(t, s).Provider != "" || !strings.Contains(out.String(), "Would download") {
		t.Fatalf("a dry run: %v, after pulling %v\n%s", err, pulled, out)
	}
	s.DryRun = false
	_, err := s.Run(t.Context(), Wish{})
	saved := reread(t, s)
	if want := []string{Recommend(Measure(t.Context())).Name, "nomic-embed-text"}; err != nil || !slices.Equal(pulled, want) || saved.Model != want[0] || saved.EmbedModel != want[1] {
		t.Errorf("%v, %v, %+v", err, pulled, saved)
	}
	if !strings.Contains(out.String(), "[############------------]  50%  1.0 MB of 2.0 MB") {
		t.Error(out)
	}
}

func TestRecommendationsFit(t *testing.T) {
	const mib, gib = 1 << 20, 1 << 30
	for machine, want := range map[Machine]string{
		{32 * gib, 24564 * mib}: "qwen3.5:9b", {16 * gib, 8188 * mib}: "qwen2.5:7b", {8 * gib, 6144 * mib}: "qwen3.5:4b", {8 * gib, 4096 * mib}: "qwen2.5:3b",
		{64 * gib, 0}: "qwen3.5:4b", {7800 * mib, 512 * mib}: "qwen2.5:3b", {4 * gib, 0}: "qwen2.5:1.5b", {}: "qwen2.5:1.5b",
	} {
		if got := Recommend(machine).Name; got != want {
			t.Errorf("%v: %s", machine, got)
		}
	}
}

func TestEachPlatformsInstaller(t *testing.T) {
	for _, c := range []struct{ goos, has, want string }{
		{"linux", "curl brew", "sh"}, {"darwin", "curl brew", "brew"}, {"darwin", "curl", "sh"}, {"windows", "curl winget", "winget"}, {"windows", "curl", ""}, {"linux", "", ""},
	} {
		if args := append(installer(c.goos, func(p string) bool { return strings.Contains(c.has, p) }), ""); args[0] != c.want {
			t.Errorf("%+v: %v", c, args)
		}
	}
}
