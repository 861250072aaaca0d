package outline

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const goSource = "package p\n\nimport (\n\t\"fmt\"\n\t\"time\"\n)\n\n// A is first.\nfunc A(\n\tx int,\n) int {\nloop:\n\ts := `\n}\nfunc Fake() {\n`\n\treturn x\n}\n\n" +
	"func (t *T) A() {}\n\nfunc B(a int,\n\tb int) {\n\treturn\n}\n"

const pySource = "import os\n\n\nclass C:\n    @property\n    def m(self):\n        \"\"\"Doc\nhere.\"\"\"\n# note\n        return 1\n\n    def n(self):\n        return 2\n\n\n" +
	"def f():\n    def inner():\n        pass\n    return 3\n\n\nf()\n"

const tsSource = "const fs = require('fs');\n\nexport abstract class Q<T> {\n  private n = 0;\n  constructor(\n    a: T,\n  ) {\n    const x = 1;\n  }\n\n" +
	"  get size(): number { return this.n; }\n  set size(n) {\n    if (n) {\n    }\n  }\n\n  static async *push<U>(u: U): Promise<void> {\n    this.n++;\n  }\n}\n\n" +
	"module.exports = {\n  stop() {\n    go();\n  },\n};\ntest('a', () => {\n});\nit('b', function () {\n});\nrun(\n  1,\n);\n"

const rustSource = "use std::fmt;\n\n#[derive(Debug)]\npub struct S<T>(T);\n\nimpl<T: Into<u8>> S<T> {\n    pub const fn new(t: T) -> Self {\n        S(t)\n    }\n}\n\n" +
	"impl<T> fmt::Display for S<T> {\n    fn fmt(&self) {\n        let a = 1;\n    }\n}\n"

func TestBlocks(t *testing.T) {
	for source, want := range map[string]string{
		goSource: ".A:11 T.A:1 .B:4 ",
		pySource: ".C:10 C.m:6 C.n:2 .f:4 ",
		"export const a = () => {\n  const b = 1;\n};\n/** Doc. */\nasync function c()\n{\n}\nmodule.exports = {};\n": ".a:3 .c:4 ",
		"func Cut() {\n\tx := 1\n": "",
		"var (\n\t// Doc.\n\ta = 1\n\tb = 2\n)\nvar table = []int{\n\t1,\n}\n": ".a:5 .table:3 ",
		tsSource:   ".Q:18 Q.constructor:5 Q.size:1 Q.size:4 Q.push:3 .stop:3 ",
		rustSource: ".S:2 .S:5 S.new:3 .fmt::Display for S:5 fmt::Display for S.fmt:3 ",
	} {
		got := ""
		for _, b := range Blocks(source) {
			got += fmt.Sprintf("%s.%s:%d ", b.Owner, b.Name, strings.Count(source[b.Start:b.End], "\n"))
		}
		if got != want {
			t.Errorf("got %q, want %q, in\n%s", got, want, source)
		}
	}
}

func TestMerge(t *testing.T) {
	swap := func(source string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(source) }
	for _, c := range []struct{ source, draft, want string }{
		{goSource, "func (t *T) A() { t.x++ }", swap(goSource, "A() {}", "A() { t.x++ }")},
		{goSource, "package p\n\nimport (\n\t\"os\"\n\t\"strings\"\n)\n\nfunc C() { os.Exit(1) }\n", swap(goSource, "\t\"time", "\t\"os\"\n\t\"time") + "\nfunc C() { os.Exit(1) }\n"},
		{"package p\n\n// Kept.\nfunc A() {}", "import \"os\"\nfunc A() { os.Exit(1) }\n", "package p\n\nimport \"os\"\n\n// Kept.\nfunc A() { os.Exit(1) }\n"},
		{pySource, "def n(self):\n    return 4\n", swap(pySource, "return 2", "return 4")},
		{pySource, "class C:\n    # ...\n    def o(self):\n        return 5\n", swap(pySource, "return 2\n", "return 2\n\n    def o(self):\n        return 5\n")},
		{pySource, "import re\n\ndef g():\n    pass\n", swap(pySource, "os\n", "os\nimport re\n", "return 3\n", "return 3\n\n\ndef g():\n    pass\n")},
		{pySource, "def f():\n    return 3\nprint(f())\n", ""},
		{tsSource, "set size(n) {\n  this.n = n;\n}\n", swap(tsSource, "if (n) {\n    }", "this.n = n;")},
		{tsSource, "const os = require('os');\n\nstop() {\n  os.go();\n}\n", swap(tsSource, "fs');\n", "fs');\nconst os = require('os');\n", "  go()", "  os.go()")},
		{tsSource, "class Q {\n  pop() {\n  }\n}\n", swap(tsSource, "n++;\n  }\n", "n++;\n  }\n\n  pop() {\n  }\n")},
		{tsSource, "pop() {\n}\n", ""},
		{rustSource, "fn fmt(&self) {\n    let a = 2;\n}\n", swap(rustSource, "a = 1", "a = 2")},
		{rustSource, "impl<T> Drop for S<T> {\n    fn drop(&mut self) {}\n}\n", rustSource + "\nimpl<T> Drop for S<T> {\n    fn drop(&mut self) {}\n}\n"},
		{pySource, "return 4\n", ""},
		{pySource, "    def o(self):\n        pass\n", ""},
		{"def a():\n    pass\ndef a():\n    pass\n", "def a():\n    return\n", ""},
	} {
		m, err := Merge(c.source, c.draft)
		if (err != nil) != (c.want == "") || (err == nil && m.Text != c.want) {
			t.Errorf("%q gave %v and\n%s", c.draft, err, m.Text)
		}
	}
}

func editsGiveTheText(t interface{ Fatalf(string, ...any) }, source, draft string) {
	m, err := Merge(source, draft)
	if err != nil || source == "" {
		return
	}
	if got := applied(t, source, m.Edits); got != m.Text {
		t.Fatalf("the edits give %q, not %q", got, m.Text)
	}
}

func applied(t interface{ Fatalf(string, ...any) }, source string, edits []Edit) string {
	for _, e := range edits {
		if at := strings.Index(source, e.Old); at < 0 || at != strings.LastIndex(source, e.Old) {
			t.Fatalf("%q is not once in %q", e.Old, source)
		}
		source = strings.Replace(source, e.Old, e.New, 1)
	}
	return source
}

func TestEditsGiveTheMergedText(t *testing.T) {
	code := rapid.SliceOf(rapid.SampledFrom([]string{"def a():\n    pass\n", "def a():\n    x\n    pass\n", "def b():\n    pass\n", "class C:\n    def a():\n        pass\n", "\n", "# é\n", "import x\n"}))
	rapid.Check(t, func(t *rapid.T) {
		editsGiveTheText(t, strings.Join(code.Draw(t, "source"), ""), strings.Join(code.Draw(t, "draft"), ""))
	})
}

func FuzzMerge(f *testing.F) {
	f.Add(goSource, "import \"os\"\nfunc B() { os.Exit(1) }")
	f.Add(pySource, "import re\nclass C:\n    def n(self):\n        return 4\n")
	f.Add(tsSource, "push() {\n}\n")
	f.Add(rustSource, "impl S {\n    fn a() {}\n}\n")
	f.Fuzz(func(t *testing.T, source, draft string) { editsGiveTheText(t, source, draft) })
}
