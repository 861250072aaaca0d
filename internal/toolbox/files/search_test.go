package files

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"mynah/internal/testkit"
	"mynah/internal/testkit/tooltest"
)

func TestMatcherAgreesWithRegexp(t *testing.T) {
	atoms := []string{"a", "ab", "K", "é", "(?i)", "(a|bK)", "(b|)", "b*", "a+", ".", "^", "$", `\b`, `\w`, "[^a]", "|", "s{2}", `\s+`, `\B`, "[a-k]{2,3}", "(?m)", "[ab].{8}[^a]"}
	rapid.Check(t, func(t *rapid.T) {
		pattern := strings.Join(rapid.SliceOfN(rapid.SampledFrom(atoms), 1, 5).Draw(t, "pattern"), "")
		text := rapid.StringMatching(`[abABkKsSſKéÉ \n]{0,40}`).Draw(t, "text")
		m, _ := newMatcher(pattern)
		var got, want []string
		for _, line := range m.lines([]byte(text)) {
			got = append(got, string(line))
		}
		for line := range strings.Lines(text) {
			if line = strings.TrimSuffix(line, "\n"); regexp.MustCompile(pattern).MatchString(line) {
				want = append(want, line)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestBothEnginesFindTheSame(t *testing.T) {
	withRipgrep := filepath.Dir(testkit.Need(t, "rg"))
	b := tooltest.New(t, map[string]string{
		".gitignore": "build/\n*.log\n", "build/x.go": "needle", "a.log": "needle", ".hidden": "needle\r\n", ".git/config": "needle", "bin": "needle\x00",
		"src/.gitignore": "gen.go\n", "src/gen.go": "needle", "src/a.go": "x\nNeedle é\nf(needle)\n", "latin": "caf\xe9 needle\n",
		"big": strings.Repeat("filler\n", 400000) + "last needle",
	}, Family())
	for _, c := range []struct {
		args args
		want string
	}{
		{args{"pattern": "needle"}, ".hidden:1:needle\nbig:400001:last needle\nlatin:1:café needle\nsrc/a.go:3:f(needle)\n(4 "},
		{args{"pattern": "(?i)^needle", "glob": "*.go"}, "src/a.go:2:Needle é\n(1 "},
		{args{"pattern": `caf. \bn|^needle$`}, ".hidden:1:needle\nlatin:1:café needle\n(2 "},
		{args{"pattern": "f(", "path": "src"}, "src/a.go:3:f(needle)\n(1 "},
		{args{"pattern": "needle", "path": "build"}, "build/x.go:1:needle\n(1 "},
		{args{"pattern": "-absent"}, "(0 "},
	} {
		for engine, path := range map[string]string{"ripgrep": withRipgrep, "built-in": ""} {
			t.Setenv("PATH", path)
			if got := b.Must("fs.search", c.args); !strings.HasPrefix(got, c.want) || !strings.HasSuffix(got, engine+")") {
				t.Errorf("%v with %s: got %q", c.args, engine, got)
			}
		}
	}
}

func TestReadPagesThroughAnything(t *testing.T) {
	var text strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&text, "line %d\n", i+1)
	}
	b := tooltest.New(t, map[string]string{"f": text.String(), "bin": "\x00\x01", "latin": "caf\xe9", "huge": strings.Repeat("x", 1<<17)}, Family())
	var all string
	for offset := 1; offset > 0; {
		got, note, _ := strings.Cut(b.Must("fs.read", args{"path": "f", "offset": offset}), "[")
		_, note, _ = strings.Cut(note, "offset=")
		all, offset = all+got, 0
		_, _ = fmt.Sscanf(note, "%d", &offset)
	}
	if all != text.String() {
		t.Error("the pages do not add up to the file")
	}
	_ = os.Truncate(filepath.Join(b.Dir, "huge"), 2<<30)
	for want, a := range map[string]args{
		"line 2\nline 3\n[Lines 2-3": {"path": "f", "offset": 2, "limit": 2},
		"binary file":                {"path": "bin"},
		"café":                       {"path": "latin"},
		"Line 1 is cut here":         {"path": "huge"},
	} {
		if got := b.Must("fs.read", a); !strings.Contains(got, want) || len(got) > b.Budget {
			t.Errorf("%v: got %.200q", a, got)
		}
	}
}

func TestTheSieveRulesOutWhatCannotMatch(t *testing.T) {
	for pattern, line := range map[string]string{`[A-Z]{3}\d`: "ABC x1", `\s+$`: "a b", `^\s*$`: " a ", `^\d`: "a1", `\b\w{5}\b`: "four of them"} {
		if m, _ := newMatcher(pattern); m.sieve.admits([]byte(line)) {
			t.Errorf("%s admits %q", pattern, line)
		}
	}
}

func TestAFileIsTheSameHoweverItWasSaved(t *testing.T) {
	withRipgrep := filepath.Dir(testkit.Need(t, "rg"))
	// The first accent comes after the head from which fs.read tells the encoding.
	text := "item;price\r\n\r\n" + strings.Repeat("tea;1,00\r\n", 7000) + "Café;2,50 €\r\n"
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8": encoding.Nop, "BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		saved, _ := enc.NewEncoder().String(text)
		b := tooltest.New(t, map[string]string{"MENU.CSV": saved}, Family())
		for _, path := range []string{withRipgrep, ""} {
			t.Setenv("PATH", path)
			for pattern, want := range map[string]string{"Café": "7003:Café;2,50 €", "(?i)É;.*€$": "7003:Café;2,50 €", "^item": "1:item;price"} {
				if got := b.Must("fs.search", args{"pattern": pattern, "glob": "*.csv"}); !strings.HasPrefix(got, "MENU.CSV:"+want+"\n(1 ") {
					t.Errorf("%s, %s, PATH=%s: got %q", name, pattern, path, got)
				}
			}
		}
		got := b.Must("fs.read", args{"path": "MENU.CSV", "offset": 7003}) + b.Must("fs.read", args{"path": "MENU.CSV", "limit": 2})
		if !strings.HasPrefix(got, "Café;2,50 €\nitem;price\n\n[") || b.Must("fs.find", args{"glob": "*.csv"}) != "MENU.CSV" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
