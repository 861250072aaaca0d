package config

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mynah/internal/fault"
	"mynah/internal/testkit"
)

// layers is each source of settings. The project is trusted unless distrusted is set.
type layers struct {
	user, project string
	distrusted    bool
	env           map[string]string
	flags         Flags
}

func (l layers) load(t *testing.T) (*Config, error) {
	t.Helper()
	for _, name := range []string{"MYNAH_PROVIDER", "MYNAH_MODEL", "MYNAH_MODE", "MYNAH_DB_PATH", "OLLAMA_HOST", "OLLAMA_MODEL"} {
		t.Setenv(name, l.env[name])
	}
	t.Setenv("MYNAH_HOME", testkit.Dir(t, map[string]string{"config.toml": l.user}))
	l.flags.Cwd = testkit.Dir(t, map[string]string{".mynah/config.toml": l.project})
	paths, err := FindPaths()
	if err := cmp.Or(err, SetTrust(paths, l.flags.Cwd, !l.distrusted)); err != nil {
		t.Fatal(err)
	}
	return Load(l.flags)
}

func TestPrecedence(t *testing.T) {
	const user, project = "model = 'user'\n[tools]\nmode = 'user'", "model = 'project'\n[tools]\nmode = 'project'"
	env := map[string]string{"MYNAH_MODEL": "env", "MYNAH_MODE": "env", "OLLAMA_MODEL": "ollama"}
	for want, l := range map[string]layers{
		" standard":       {},
		"user user":       {user: user, project: project, distrusted: true},
		"project project": {user: user, project: project},
		"ollama project":  {user: user, project: project, env: map[string]string{"OLLAMA_MODEL": "ollama"}},
		"env env":         {user: user, project: project, env: env},
		"flag flag":       {user: user, project: project, env: env, flags: Flags{Model: "flag", Mode: "flag"}},
	} {
		if c, err := l.load(t); err != nil || c.Model+" "+c.Tools.Mode != want {
			t.Errorf("want %q: %+v, %v", want, c, err)
		}
	}
}

func TestModelAndAddressStayWithTheirProvider(t *testing.T) {
	const hosted = "provider = 'OpenAI'\nmodel = 'm'\nbase_url = 'https://gate/v1'"
	for _, c := range []struct {
		layers
		want string
	}{
		{layers{user: hosted}, "openai m https://gate/v1"},
		{layers{user: hosted, env: map[string]string{"OLLAMA_MODEL": "o", "OLLAMA_HOST": "box"}}, "openai m https://gate/v1"},
		{layers{user: hosted, flags: Flags{Provider: "groq"}}, "groq  "},
		{layers{user: hosted, project: "provider = 'groq'"}, "groq  "},
		{layers{user: hosted, flags: Flags{BaseURL: "http://box/v1"}}, "custom  http://box/v1"},
		{layers{user: hosted, flags: Flags{Provider: "openai", BaseURL: "http://box/v1"}}, "openai m http://box/v1"},
		{layers{user: "base_url = 'http://box/v1'"}, "custom  http://box/v1"},
		{layers{user: "base_url = 'http://box/v1'", flags: Flags{Provider: "openai"}}, "openai  "},
		{layers{user: "provider = 'ollama'\nmodel = 'm'", flags: Flags{BaseURL: "http://box:1"}}, "ollama m http://box:1"},
		{layers{user: "provider = 'ollama'\nmodel = 'm'", flags: Flags{BaseURL: "http://box:1/v1"}}, "custom  http://box:1/v1"},
		{layers{user: "provider = 'ollama'\nbase_url = 'box'", env: map[string]string{"OLLAMA_HOST": "other"}}, "ollama  "},
	} {
		if got, err := c.load(t); err != nil || got.Provider+" "+got.Model+" "+got.BaseURL != c.want {
			t.Errorf("%+v: %+v, %v", c, got, err)
		}
	}
}

func TestRulesAddUp(t *testing.T) {
	c, err := layers{user: "tools.deny = ['a']\ntools.allow = ['b']", project: "[tools]\ndeny = ['c']", flags: Flags{Allow: []string{"d"}}}.load(t)
	if err != nil || !slices.Equal(c.Tools.Deny, []string{"a", "c"}) || !slices.Equal(c.Tools.Allow, []string{"b", "d"}) {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestAFileAsEditorsSaveIt(t *testing.T) {
	const clean = "# mine\nmodel = \"é\"\n\n[tools]\nmode = \"developer\"\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, text := range map[string]string{"CRLF": crlf, "BOM": "\ufeff" + crlf, "UTF-16": wide, "capitals": strings.NewReplacer("model", "Model", "tools", "TOOLS").Replace(clean)} {
		c, err := layers{user: text}.load(t)
		if err != nil || c.Model != "é" || c.Tools.Mode != "developer" {
			t.Fatalf("%s: %+v, %v", name, c, err)
		}
		if err := Apply(c.Paths.Config(), Change{"tools.mode", "trusted"}, Change{"context", 9}); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		saved := testkit.Read(c.Paths.Config())
		if c, err = ReadUser(c.Paths); err != nil || c.Model != "é" || c.Tools.Mode != "trusted" || c.Context != 9 || name != "capitals" && strings.Count(saved, "\n") != strings.Count(saved, "\r\n") {
			t.Errorf("%s: %q, %v", name, saved, err)
		}
	}
}

func TestAKeysNameMayBeInCapitals(t *testing.T) {
	c, err := layers{user: "[Keys]\nOpenAI = 'a'\ngroq = 'b'"}.load(t)
	if err != nil || !maps.Equal(c.Keys, map[string]string{"openai": "a", "groq": "b"}) {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestARelativeDataFolderIsIgnored(t *testing.T) {
	t.Setenv("MYNAH_HOME", "")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_DATA_HOME", "data")
	if paths, err := FindPaths(); err != nil || !filepath.IsAbs(paths.DataDir) {
		t.Errorf("%+v, %v", paths, err)
	}
}

func TestABadFileIsReportedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n\nmodel = unquoted":       "line 3",
		"\nmax_steps = 'many'":       "line 2",
		"modl = 'x'":                 `line 1: there is no setting "modl"; did you mean "model"?`,
		"mode = 'trusted'":           `did you mean "tools.mode"?`,
		"[tools]\nmodel = 'x'":       "line 2",
		"api_key = 'sk-0123456789'":  "mynah setup",
		"[keys]\nopenai = sk-012345": "line 2",
		`verify = "C:\work\test"`:    "single quotes",
		"context = -1":               "negative",
	} {
		if _, err := (layers{user: text}).load(t); !fault.Is(err, fault.ConfigInvalid) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sk-0") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
