package secret

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"mynah/internal/testkit"
)

func TestRedact(t *testing.T) {
	const keyLine = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcw"
	key := "-----BEGIN PRIVATE" + " KEY-----\n" + keyLine + "\n-----END PRIVATE KEY-----\n"
	dir := testkit.Dir(t, map[string]string{
		".env": "\uFEFFexport DB_PASSWORD='plum orchard' # rotated\r\nnot a pair\r\nNODE_ENV=production\r\nPIN_SECRET=abc\r\nPORT=3000\r\n" +
			"APP_NAME=Shopfront\r\nBANNER=quiet-river-stone\r\nAPI_URL=http://localhost:3000/api\r\n",
		"id_rsa": key,
	})
	r := NewRedactor([]string{"OPENAI_API_KEY=plain-provider-key", "GITHUB_TOKEN=another-long-one", "HOME=/home/someone", "SSH_KEY=/home/someone/k"})
	r.Watch(func() []string { return []string{filepath.Join(dir, ".env"), filepath.Join(dir, "id_rsa")} })
	for text, want := range map[string]string{
		"a plain-provider-key, another-long-one": "a [REDACTED], [REDACTED]",
		"login with plum orchard failed":         "login with [REDACTED] failed",
		".env:4:PIN_SECRET=abc":                  ".env:4:PIN_SECRET=[REDACTED]",
		"quiet-river-stone":                      "[REDACTED]",
		"id_rsa:2:" + keyLine:                    "id_rsa:2:[REDACTED]",
		key:                                      strings.Replace(key, keyLine, Mask, 1),
		`key := "sk-` + random + `"`:             `key := "[REDACTED]"`,
	} {
		if got := r.Redact(text); got != want {
			t.Errorf("Redact(%q) = %q", text, got)
		}
	}
	if text := "Shopfront in production on 3000: abc http://localhost:3000/api /home/someone/k"; r.Redact(text) != text {
		t.Errorf("plain settings were masked: %q", r.Redact(text))
	}
	if got := r.RedactExcept("plum orchard plain-provider-key", []string{filepath.Join(dir, ".env")}); got != "plum orchard [REDACTED]" {
		t.Errorf("an approved read gave %q", got)
	}
	testkit.Write(t, dir, map[string]string{".env": "TOKEN=made-up-later\n"})
	if r.Refresh(); r.Redact("made-up-later plum orchard") != "[REDACTED] [REDACTED]" {
		t.Error("a changed file was not learnt from, or its old values were forgotten")
	}
}

func TestAnEnvFileInUTF16OrWithLongValues(t *testing.T) {
	const text = "DB_PASSWORD=plum-orchard\r\nSIGNING_KEY=\"\r\nthe first of two lines\r\nthe second of the two\"\r\nAPP_NAME=Shopfront-of-ours\r\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, wide} {
		r := NewRedactor(nil)
		r.Refresh(filepath.Join(testkit.Dir(t, map[string]string{".env": saved}), ".env"))
		if got := r.Redact(text); strings.Contains(got, "plum") || strings.Contains(got, "two") || !strings.Contains(got, "Shopfront") {
			t.Errorf("%q", got)
		}
	}
}

func TestAKeyThatIsCutShortEndsAtTheNextMarker(t *testing.T) {
	const cut = "-----BEGIN PRIVATE" + " KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcw\n"
	const count = 20000
	if got := NewRedactor(nil).Redact(strings.Repeat(cut, count)); strings.Count(got, Mask) != count || strings.Contains(got, "MIIE") {
		t.Errorf("%.200q", got)
	}
}

func TestNoKnownValueSurvivesAndJSONStaysValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.StringMatching(`[a-z"\\<é]{8,20}`).Draw(t, "value")
		text := rapid.String().Draw(t, "before") + value + rapid.String().Draw(t, "after")
		r := NewRedactor(nil)
		r.Add(value)
		doc, _ := json.Marshal(map[string]any{"n": 1, "list": []string{text, "kept"}})
		var back struct{ List []string }
		if err := json.Unmarshal(r.RedactJSON(doc), &back); err != nil || !slices.Equal(back.List, []string{r.Redact(text), "kept"}) || strings.Contains(back.List[0], value) {
			t.Fatalf("%s: %v", r.RedactJSON(doc), err)
		}
	})
}

func TestSourceCodeIsLeftAlone(t *testing.T) {
	files, _ := filepath.Glob("../*/*.go")
	for _, path := range files {
		if text := testkit.Read(path); !strings.HasSuffix(path, "_test.go") && Contains(text) {
			t.Errorf("%s was taken to hold a secret", path)
		}
	}
}

func FuzzRedact(f *testing.F) {
	f.Add(`token="sk-` + random + `" a://b:c@d -----BEGIN PRIVATE` + ` KEY-----`)
	f.Fuzz(func(t *testing.T, text string) {
		needles(".env", text)
		r := NewRedactor(nil)
		if changed := r.Redact(text) != text; changed && !Contains(text) {
			t.Errorf("%q was changed without cause", text)
		}
		if json.Valid([]byte(text)) && !json.Valid(r.RedactJSON([]byte(text))) {
			t.Errorf("%q is no longer JSON", text)
		}
	})
}

func BenchmarkRedact(b *testing.B) {
	text, r := strings.Repeat(testkit.Read("shapes.go"), 10), NewRedactor(os.Environ())
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		r.Redact(text)
	}
}
