package outline

import (
	"maps"
	"strings"
	"testing"
)

func TestRename(t *testing.T) {
	// OLD stands for a use that must change, and calc for one that must not.
	for _, project := range []map[string]string{
		{
			"a.go":     "package shop\n\n// OLD is no calc. See OLD().\nfunc OLD() int { return recalc(`\ncalc()`, \"calc(\") }\n",
			"b.go":     "package shop\n\nvar f, g = OLD, x.total\n",
			"cmd/c.go": "package main\n\nfunc main() { shop.OLD(); f(xs...) }\n", "d.py": "calc()\n", "README.md": "calc\n",
		},
		{"lib/price.py": "def OLD(a):\n    '''\n    A calc.\n    '''\n    return a // OLD  # calc\n", "use.py": "from lib.price import OLD\nprice.OLD(1)\n"},
		{"calc.js": "function OLD() {}\nmodule.exports.OLD = OLD\n", "b.ts": "import { OLD } from './calc'\nf(...OLD())\n"},
	} {
		files, want := map[string]string{}, map[string]string{}
		for name, text := range project {
			if files[name] = strings.ReplaceAll(text, "OLD", "calc"); files[name] != text {
				want[name] = strings.ReplaceAll(text, "OLD", "total")
			}
		}
		if got := Rename(files, "calc", "total"); !maps.Equal(got, want) {
			t.Errorf("%q became %q", files, got)
		}
	}
}

func TestRenameIsLeftAloneInDoubt(t *testing.T) {
	const defined = "def calc():\n    pass\n"
	for why, files := range map[string]map[string]string{
		"not defined":     {"a.py": "calc()\n"},
		"defined twice":   {"price.py": defined, "b.py": defined},
		"a method":        {"price.py": "class A:\n    def calc(self):\n        pass\n"},
		"name is taken":   {"price.py": defined + "total = 1\n"},
		"foreign member":  {"price.py": defined + "x().calc()\n"},
		"foreign import":  {"price.py": defined, "b.py": "from other import calc\n"},
		"argument's name": {"price.py": defined + "f(calc=1)\n"},
		"exported":        {"price.py": defined + "__all__ = ['calc']\n"},
		"interpolated":    {"price.py": defined + "f'is {calc()}'\n"},
		"module's name":   {"calc.py": defined},
		"a key":           {"price.js": "function calc() {}\nsend({calc: 1})\n"},
		"a template":      {"price.js": "function calc() {}\n`is ${calc()}`\n"},
		"in a chain":      {"price.js": "function calc() {}\nx\n  .calc()\n"},
	} {
		if got := Rename(files, "calc", "total"); got != nil {
			t.Errorf("%s: got %q", why, got)
		}
	}
}

func FuzzRename(f *testing.F) {
	f.Add("a.go", "package a\n// calc it\nfunc calc() { calc(`calc`, \"a calc\") }\n")
	f.Add("a.py", "def calc():\n    '''a calc'''\n    a.calc() # calc()\n")
	f.Add("a.js", "function calc() {}\n/* calc() */ exports.calc = calc\n")
	f.Fuzz(func(t *testing.T, name, code string) {
		after, changed := Rename(map[string]string{name: code}, "calc", "total")[name]
		if !changed {
			return
		}
		if Word("calc").ReplaceAllString(code, "total") != Word("calc").ReplaceAllString(after, "total") {
			t.Fatalf("more than the name changed in %q", after)
		}
		if got := applied(t, code, Edits(code, after)); got != after {
			t.Fatalf("the edits give %q, not %q", got, after)
		}
	})
}
