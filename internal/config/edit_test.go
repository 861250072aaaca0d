package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/fault"
	"mynah/internal/testkit"
)

func TestSetChangesOneSettingAndKeepsEveryComment(t *testing.T) {
	paths := Paths{ConfigDir: t.TempDir()}
	starts := []string{
		"",
		"# one\nmodel = 'm' # two\n\n# three\n[tools] # four\n  mode = \"ro\"\nallow = [\n  'a',\n]\n# five",
		"tools.mode = 'ro' # one\n\"model\" = '''\nm\n[tools]\n'''\n[updates]\n[memory]\nenabled = false",
		"[updates]\r\ncheck = false # one\r\n",
	}
	values := map[string]*rapid.Generator[any]{
		"model": rapid.String().AsAny(), "verify": rapid.SampledFrom([]any{"a 'b' \"c\"\r\n# d", `C:\e`}), "context": rapid.IntRange(0, 1<<20).AsAny(),
		"tools.mode": rapid.String().AsAny(), "tools.allow": rapid.SliceOfN(rapid.String(), 1, 3).AsAny(),
		"updates.check": rapid.Bool().AsAny(), "memory.enabled": rapid.Bool().AsAny(),
	}
	keys := rapid.SampledFrom([]string{"model", "verify", "context", "tools.mode", "tools.allow", "updates.check", "memory.enabled"})
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom(starts).Draw(t, "file")
		text, base := []byte(start), defaults()
		read := func() map[string]any {
			c := defaults()
			if err := decode(paths.Config(), text, &c); err != nil {
				t.Fatalf("%v\n%s", err, text)
			}
			return maps.Collect(c.Settings())
		}
		want := read()
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			key := keys.Draw(t, "key")
			value := rapid.OneOf(values[key], rapid.Just[any](nil)).Draw(t, "value")
			if want[key] = value; value == nil {
				want[key] = maps.Collect(base.Settings())[key]
			}
			var err error
			if text, err = splice(text, key, value); err != nil {
				t.Fatal(err)
			}
			if got := read(); !reflect.DeepEqual(got, want) {
				t.Fatalf("got %v, want %v\n%s", got, want, text)
			}
		}
		for _, comment := range regexp.MustCompile(`# \w+`).FindAllString(start, -1) {
			if !strings.Contains(string(text), comment) {
				t.Fatalf("%q is gone:\n%s", comment, text)
			}
		}
	})
}

func TestSetLeavesAFileAloneUnlessTheResultIsValid(t *testing.T) {
	for _, c := range []struct {
		text   string
		change Change
	}{
		{"model = 'x'\nbroken", Change{"model", "y"}},
		{"modl = 'x'", Change{"model", "y"}},
		{"model = 'x'", Change{"max_steps", "many"}},
		{"tools = {mode = 'ro'}", Change{"tools.mode", "trusted"}},
		{"tools = {mode = 'ro'}", Change{"tools.mode", nil}},
		{"Tools = {Mode = 'trusted'}", Change{"tools.mode", nil}},
	} {
		path := filepath.Join(testkit.Dir(t, map[string]string{"config.toml": c.text}), "config.toml")
		if err := Apply(path, Change{"context", 1}, c.change); !fault.Is(err, fault.ConfigInvalid) || testkit.Read(path) != c.text {
			t.Errorf("%+v: %v\n%s", c, err, testkit.Read(path))
		}
	}
}

func TestSetMendsABadSettingAndMakesTheFilePrivate(t *testing.T) {
	for text, change := range map[string]Change{"modl = 'x'\n": {"modl", nil}, "max_steps = 'many'": {"max_steps", 5}} {
		path := filepath.Join(testkit.Dir(t, map[string]string{"config.toml": text}), "config.toml")
		if err := Set(path, change.Key, change.Value); err != nil {
			t.Errorf("%q: %v", text, err)
		}
		if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("mode %v", info.Mode())
		}
	}
}

func TestChangesMadeAtOnceAreAllKept(t *testing.T) {
	const writers = 8
	paths := Paths{ConfigDir: filepath.Join(t.TempDir(), "new")}
	var all sync.WaitGroup
	for i := range writers {
		all.Go(func() {
			if err := Set(paths.Config(), fmt.Sprint("keys.k", i), "v"); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if c, err := ReadUser(paths); err != nil || len(c.Keys) != writers {
		t.Errorf("%v, %v", c.Keys, err)
	}
}

func TestParse(t *testing.T) {
	for typed, want := range map[string]string{
		"verify go test": `"go test"`, "model 7": `"7"`, "context 8192": "8192", "updates.check OFF": "false", "updates.check yes": "true",
		"tools.allow a b": `[]string{"a", "b"}`, `tools.allow ["a", 'b,c']`: `[]string{"a", "b,c"}`, "tools.allow []": "[]string{}",
		"context 8k": "<nil>", "context -1": "<nil>", "updates.check maybe": "<nil>", "tools.allow [1]": "<nil>", "tools x": "<nil>",
	} {
		words := strings.Fields(typed)
		if value, err := Parse(words[0], words[1:]); fmt.Sprintf("%#v", value) != want || (value == nil) != (err != nil) {
			t.Errorf("%s: %#v, %v", typed, value, err)
		}
	}
}

func TestTheExampleIsValidWithAndWithoutItsSettings(t *testing.T) {
	example := testkit.Read(testkit.Root(), "docs", "config.example.toml")
	enabled := regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(example, "$1")
	for _, text := range []string{example, enabled} {
		if err := decode("example", []byte(text), &Config{}); err != nil || enabled == example {
			t.Error(err)
		}
	}
}

func FuzzSplice(f *testing.F) {
	f.Add("[tools]\nmode = 'a' # b", "c")
	f.Add("tools.allow = []\r\n[a.b]", "\n")
	f.Fuzz(func(t *testing.T, text, value string) {
		if decode("", []byte(text), &Config{}) != nil {
			return
		}
		value = strings.ToValidUTF8(value, "")
		spliced, err := splice([]byte(text), "verify", value)
		var c Config
		if err != nil || decode("", spliced, &c) != nil || c.Verify != value {
			t.Errorf("%q: %v", spliced, err)
		}
	})
}
