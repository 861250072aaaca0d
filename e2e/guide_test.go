package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

func grammarOf(req testkit.Request) string {
	var body struct{ Format json.RawMessage }
	_ = json.Unmarshal([]byte(req.Body), &body)
	return string(body.Format)
}

func TestSmallModelIsGuidedThroughAFix(t *testing.T) {
	testkit.Need(t, "make")
	m := testkit.New(t, files{"Makefile": "test:\n\tsh code_test.sh\n", "code_test.sh": "grep -q good code.c\n", "code.c": "bad\n", ".env": "test=hunter2hunter2\n"})
	s := m.Serve(testkit.Say(`{"plan": "It is bad.", "name": "fs_write", "arguments": {"path": "code.c"}}`),
		testkit.Say("Here:\n```c\n\"good\"\n```\nThat should do it, I think."), testkit.Say(`{"task_complete": true, "answer": "Mended it."}`))
	s.Describe(testkit.Traits{Small: true})
	r := m.Run("--yes", "--json", "run", "fix the failing test").Expect(0)
	if r.Get("verified") != "true" || r.Get("response") != "Mended it." || testkit.Read(m.Dir, "code.c") != "\"good\"\n" {
		t.Fatalf("got %s", r.Out)
	}
	requests := s.Requests()
	if first := requests[0]; !strings.Contains(first.Body, `code.c holds:`) || !strings.Contains(first.Last(), "`make test` fails") || strings.Contains(first.Body, "hunter2") {
		t.Errorf("the model was shown %s", first.Body)
	}
	if first := grammarOf(requests[0]); !strings.Contains(first, `"code.c"`) || strings.Contains(first, "code_test.sh") || strings.Contains(first, "answer") {
		t.Errorf("the first reply was held to %s", first)
	}
	if grammarOf(requests[1]) != "" || strings.Contains(grammarOf(requests[2]), "fs_") {
		t.Errorf("the later replies were held to %s and %s", grammarOf(requests[1]), grammarOf(requests[2]))
	}
}

func TestUnfinishedCodeBlockIsNotWritten(t *testing.T) {
	m := testkit.New(t, files{"a.conf": "port = 1\nhost = x\n"})
	s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "a.conf"}}`), testkit.Turn{Text: "```\nport = 2\n", CutOff: true})
	s.Describe(testkit.Traits{Small: true})
	if m.Run("--yes", "run", "Set the port in a.conf to 2").Expect(1); testkit.Read(m.Dir, "a.conf") != "port = 1\nhost = x\n" {
		t.Errorf("the file became %q", testkit.Read(m.Dir, "a.conf"))
	}
}

func TestLongFileIsShownAndChangedByDefinition(t *testing.T) {
	testkit.Need(t, "go")
	var source strings.Builder
	source.WriteString("package shop\r\n\r\n// Price is in cents.\r\nfunc Price() int {\r\n\treturn 1\r\n}\r\n")
	for i := range 100 {
		fmt.Fprintf(&source, "\r\nfunc Other%d() int {\r\n\treturn -%d\r\n}\r\n", i, i)
	}
	m := testkit.New(t, files{"go.mod": "module shop\n", "NEWS.md": strings.Repeat("News.\n", 500), "shop.go": source.String(),
		"shop_test.go": "package shop\n\nimport \"testing\"\n\nfunc TestPrice(t *testing.T) {\n\tif Price() != 2 {\n\t\tt.Error(\"wrong\")\n\t}\n}\n"})
	s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "shop.go"}}`), testkit.Say("```go\nfunc Other7() int {\n\treturn 2\n}\n```"),
		testkit.Say("```go\nfunc Price() int {\n    return 2\n}\n```"), testkit.Say(`{"task_complete": true, "answer": "Mended it."}`))
	s.Describe(testkit.Traits{Small: true})
	cache, _ := exec.Command("go", "env", "GOCACHE").Output()
	m.Env = append(m.Env, "GOCACHE="+strings.TrimSpace(string(cache)))
	r := m.Run("--yes", "--json", "run", "fix the failing test").Expect(0)
	if got := testkit.Read(m.Dir, "shop.go"); r.Get("verified") != "true" || got != strings.Replace(source.String(), "return 1", "return 2", 1) {
		t.Fatalf("got %s and\n%s", r.Out, got)
	}
	requests := s.Requests()
	if first := requests[0].Last(); !strings.Contains(first, "Price is in cents") || strings.Contains(requests[0].Body, "Other") {
		t.Errorf("the model was shown %s", first)
	}
	if grammar := grammarOf(requests[0]); strings.Contains(grammar, "fs_patch") {
		t.Errorf("a file that was only listed could be edited: %s", grammar)
	}
	if refusal := requests[2].Last(); !strings.Contains(refusal, "return -7") {
		t.Errorf("replacing unseen code got %s", refusal)
	}
}

func TestSmallModelThatLeavesTheWorkUndoneFails(t *testing.T) {
	done := testkit.Say(`{"task_complete": true, "answer": "It is all done."}`)
	m := testkit.New(t, files{"a.txt": "a"})
	s := m.Serve(testkit.Say(`{"plan": "", "name": "terminal_exec", "arguments": {"command": "mv a.txt old/"}}`), done)
	s.Describe(testkit.Traits{Small: true})
	m.Run("--yes", "--allow=terminal.exec", "run", "Move a.txt into a new folder named old").Expect(1, "STALLED", "mv a.txt old/")
}

func TestPlainRenameIsMadeWithoutRewriting(t *testing.T) {
	long := strings.Repeat("# A note on the calc.\r\n", 100)
	m := testkit.New(t, files{"price.py": long + "def calc():\r\n    return recalc()\r\n", "use.py": "from price import calc\nprint('a calc', calc())\n"})
	s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "price.py"}}`), testkit.Say(`{"task_complete": true, "answer": "Done."}`))
	s.Describe(testkit.Traits{Small: true})
	m.Run("--yes", "run", "Rename the function calc to total").Expect(0)
	if price, use := testkit.Read(m.Dir, "price.py"), testkit.Read(m.Dir, "use.py"); price != long+"def total():\r\n    return recalc()\r\n" || use != "from price import total\nprint('a calc', total())\n" {
		t.Errorf("the files became %q and %q", price, use)
	}
	if last := grammarOf(s.Requests()[1]); strings.Contains(last, "fs_") {
		t.Errorf("afterwards the reply was held to %s", last)
	}
}

func TestRenameReachesFilesInOtherEncodings(t *testing.T) {
	m := testkit.New(t, files{"price.py": "def calc():\n    return 1\n", "use.py": "# coding: latin-1\nfrom price import calc\nprint('caf\xe9', calc())\n"})
	m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "price.py"}}`), testkit.Say(`{"task_complete": true, "answer": "Done."}`)).Describe(testkit.Traits{Small: true})
	m.Run("--yes", "run", "Rename the function calc to total").Expect(0)
	if use := testkit.Read(m.Dir, "use.py"); use != "# coding: latin-1\nfrom price import total\nprint('caf\xe9', total())\n" {
		t.Errorf("the file became %q", use)
	}
}

func TestRenameIsLeftToTheModelIfASourceIsTooLargeToRead(t *testing.T) {
	m := testkit.New(t, files{"price.py": "def calc():\n    return 1\n", "table.py": "from price import calc\n" + strings.Repeat("x = calc()\n", 30000)})
	s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "price.py"}}`), testkit.Say(`{"task_complete": true, "answer": "Done."}`))
	s.Describe(testkit.Traits{Small: true})
	if m.Run("--yes", "run", "Rename the function calc to total"); strings.Contains(testkit.Read(m.Dir, "price.py"), "total") {
		t.Error("the definition was renamed without its uses")
	}
}

func TestNewFileNeverReplacesOneThatWasNotSeen(t *testing.T) {
	for name, before := range map[string]string{
		"short": "milk\n", "long": strings.Repeat("milk ", 500), "large": strings.Repeat("milk\n", 60000),
		"Windows-1252": "caf\xe9\nmilk\n", "UTF-16": "\xff\xfem\x00i\x00l\x00k\x00\n\x00",
	} {
		t.Run(name, func(t *testing.T) {
			m := testkit.New(t, files{"a.txt": before})
			s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "a.txt", "new": true}}`),
				testkit.Say("```\nRoses are red,\nviolets are blue.\n```"), testkit.Say(`{"task_complete": true, "answer": "Done."}`))
			s.Describe(testkit.Traits{Small: true})
			m.Run("--yes", "run", "Write a short poem and save it")
			if got := testkit.Read(m.Dir, "a.txt"); got != before {
				t.Errorf("the file became %.100q", got)
			}
			if refusal := s.Requests()[2].Last(); !strings.Contains(refusal, "not seen") || strings.Contains(refusal, "milk") != (len(before) < 100) {
				t.Errorf("the model was told %.300s", refusal)
			}
		})
	}
}

func TestFileCanBeRewrittenOnceARefusalHasShownIt(t *testing.T) {
	m := testkit.New(t, files{"a.txt": "milk\r\n\r\n  eggs\r\n"})
	m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "a.txt", "new": true}}`), testkit.Say("```\nRoses.\n```"),
		testkit.Say("```\nmilk\n\n  eggs\nRoses.\n```"), testkit.Say(`{"task_complete": true, "answer": "Done."}`)).Describe(testkit.Traits{Small: true})
	m.Run("--yes", "run", "Write a short poem and save it").Expect(0)
	if got := testkit.Read(m.Dir, "a.txt"); got != "milk\r\n\r\n  eggs\r\nRoses.\r\n" {
		t.Errorf("the file became %q", got)
	}
}

func TestRenameByTheModelIsFinishedAndChangesNothingElse(t *testing.T) {
	m := testkit.New(t, files{"a.rb": "calc(1)\ncalc(2)\n"})
	choose := testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "a.rb"}}`)
	s := m.Serve(choose, testkit.Say("```\ntotal(1)\ntotal(3)\n```"), testkit.Say("```\ntotal(1)\ncalc(2)\n```"),
		choose, testkit.Say("```\ntotal(1)\ntotal(2)\n```"), testkit.Say(`{"task_complete": true, "answer": "Done."}`))
	s.Describe(testkit.Traits{Small: true})
	m.Run("--yes", "run", "Rename the function calc to total").Expect(0)
	if refusal := s.Requests()[2].Last(); !strings.Contains(refusal, "more than the name") {
		t.Errorf("a changed argument got %s", refusal)
	}
	if again := grammarOf(s.Requests()[3]); !strings.Contains(again, `"a.rb"`) || strings.Contains(again, "answer") {
		t.Errorf("with the old name still there, the reply was held to %s", again)
	}
}

func TestRewritesThatChangeNothingEndTheRun(t *testing.T) {
	testkit.Need(t, "make")
	m := testkit.New(t, files{"Makefile": "test:\n\tfalse\n", "a.c": "a\n", "b.c": "b\n", "c.c": "c\n", "d.c": "d\n", "e.c": "e\n", "f.c": "f\n"})
	var turns []testkit.Turn
	for _, name := range "abcdef" {
		turns = append(turns, testkit.Say(fmt.Sprintf(`{"plan": "", "name": "fs_write", "arguments": {"path": "%c.c"}}`, name)), testkit.Say(fmt.Sprintf("```\n%c\n```", name)))
	}
	s := m.Serve(turns...)
	s.Describe(testkit.Traits{Small: true})
	if m.Run("--yes", "run", "fix the failing test").Expect(1); len(s.Requests()) > 10 {
		t.Errorf("it went on for %d requests", len(s.Requests()))
	}
}

func TestFailureInAHelperLeadsToTheCodeUnderTest(t *testing.T) {
	testkit.Need(t, "make")
	project := files{
		"Makefile":       "test:\n\t@echo '--- FAIL: TestPrices (0.00s)'; echo '    helper_test.go:4: got 1'; false\n",
		"helper_test.go": "package shop\n\nfunc expect(t *testing.T, got, want int) {\n\tt.Errorf(\"got %d\", got)\n}\n",
		"price_test.go":  "package shop\n\nfunc TestPrices(t *testing.T) {\n\texpect(t, Price(), 2)\n}\n",
		"price.go":       "package shop\n\nfunc Price() int {\n\treturn 1\n}\n",
		"other_test.go":  "package shop\n\nfunc TestUnrelated(t *testing.T) {}\n",
	}
	for _, name := range []string{"a", "b", "c"} {
		project[name+"_test.go"] = "package shop\n" + strings.Repeat("// A long test.\n", 200)
	}
	m := testkit.New(t, project)
	s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "price.go"}}`))
	s.Describe(testkit.Traits{Small: true})
	r := m.Run("--yes", "--json", "--max-steps=1", "run", "fix the failing test").Expect(1)
	if shown := s.Requests()[0].Body; !strings.Contains(shown, "func Price()") || strings.Contains(shown, "TestUnrelated") {
		t.Errorf("the model was shown %s", shown)
	}
	if r.Get("response") != "" {
		t.Errorf("the choice of a file was given as the answer: %s", r.Out)
	}
}

func TestSmallModelLooksAndThenCommits(t *testing.T) {
	look, commit := testkit.Say(`{"plan": "", "name": "git_diff", "arguments": {}}`), testkit.Say(`{"plan": "", "name": "git_commit", "arguments": {"message": "Change a", "all": true}}`)
	done := testkit.Say(`{"task_complete": true, "answer": "It is committed."}`)
	m := testkit.New(t, files{"a.txt": "a\n"})
	git := toolboxRepository(t, m)
	testkit.Write(t, m.Dir, files{"a.txt": "b\n"})
	serve := func(turns ...testkit.Turn) *testkit.Server {
		s := m.Serve(turns...)
		s.Describe(testkit.Traits{Small: true})
		return s
	}
	s := serve(look, commit, commit, commit)
	if m.Run("commit this").Expect(1, "APPROVAL_REQUIRED"); len(s.Requests()) != 2 {
		t.Errorf("with nobody to ask, it went on for %d requests", len(s.Requests()))
	}

	s = serve(look, commit, done)
	m.Run("--yes", "commit this").Expect(0)
	first, second := grammarOf(s.Requests()[0]), grammarOf(s.Requests()[1])
	if !strings.Contains(first, "git_diff") || strings.Contains(first, "path") || strings.Contains(first, "git_commit") || !strings.Contains(second, "git_commit") || strings.Contains(second, "answer") {
		t.Errorf("the replies were held to %s and %s", first, second)
	}
	if subject := git("log", "-1", "--format=%s"); subject != "Change a" {
		t.Errorf("the last commit is %q", subject)
	}

	serve(look, commit, commit, done)
	m.Run("--yes", "commit this").Expect(1, "STALLED", "nothing staged")

	for _, request := range []string{"commit messages here are too long", "Create a hook that runs git commit", "how do I commit this?"} {
		s = serve(done, done, done, done)
		m.Run("--yes", request)
		for _, req := range s.Requests() {
			if grammar := grammarOf(req); strings.Contains(grammar, "git_commit") && !strings.Contains(grammar, "terminal_exec") {
				t.Errorf("%q was held to %s", request, grammar)
			}
		}
	}
}

// longProject has a source file and a test file that are both too long to be shown whole.
func longProject() files {
	var source, tests strings.Builder
	source.WriteString("package shop\n\n// Discount takes a voucher off the total.\nfunc Discount() int {\n\treturn 1\n}\n")
	tests.WriteString("package shop\n\nfunc TestDiscount(t *testing.T) {\n\texpect(t, Discount(), 1)\n}\n")
	for i := range 100 {
		fmt.Fprintf(&source, "\n// Other%d gives a total.\nfunc Other%[1]d() int {\n\treturn 0\n}\n", i)
		fmt.Fprintf(&tests, "\nfunc TestOther%d(t *testing.T) {\n\texpect(t, Other%[1]d(), 0)\n}\n", i)
	}
	return files{"shop.go": source.String(), "shop_test.go": tests.String()}
}

func TestSmallModelsCallIsBoundedByWhatItMustHold(t *testing.T) {
	for request, want := range map[string]int{"Make it enter the library and sit at a desk": 300, "Make a PDF about tea": 4000} {
		m := testkit.New(t, nil)
		s := m.Serve(testkit.Say(`{"task_complete": true, "answer": "It is done."}`))
		s.Describe(testkit.Traits{Small: true})
		m.Run(request)
		if body := s.Requests()[0].Body; !strings.Contains(body, fmt.Sprintf(`"num_predict":%d,`, want)) {
			t.Errorf("%q was sent as %s", request, body)
		}
	}
}

func TestSmallModelCannotWriteAnEndlessName(t *testing.T) {
	m := testkit.New(t, nil)
	s := m.Serve(testkit.Say(`{"task_complete": true, "answer": "It is done."}`))
	s.Describe(testkit.Traits{Small: true})
	m.Run("Make it enter the library and sit at a desk")
	first := s.Requests()[0]
	if grammar := grammarOf(first); !strings.Contains(grammar, `"agent":{"type":"string","maxLength":80`) || strings.Contains(strings.Replace(first.Body, grammar, "", 1), "maxLength") {
		t.Errorf("the request was %s", first.Body)
	}
}

func TestSmallModelIsShownTheCodeThatAQuestionDescribes(t *testing.T) {
	project := longProject()
	project["README.md"] = "# Shop\n\nIt sells things.\n" + strings.Repeat("More words.\n", 500)
	m := testkit.New(t, project)
	s := m.Serve(testkit.Say("It sells."))
	s.Describe(testkit.Traits{Small: true})
	if m.Run("explain this project").Expect(0); !strings.Contains(s.Requests()[0].Last(), "It sells things.") || len(s.Requests()[0].Last()) > 3500 {
		t.Errorf("the model was shown %s", s.Requests()[0].Last())
	}
	for question, shown := range map[string]bool{"where are vouchers taken off?": true, "what is the total population of France?": false} {
		s := m.Serve(testkit.Say("There."))
		s.Describe(testkit.Traits{Small: true})
		m.Run(question).Expect(0)
		if got := s.Requests()[0].Last(); strings.Contains(got, "func Discount") != shown || strings.Contains(got, "Other") {
			t.Errorf("the model was shown %s", got)
		}
	}
}

func TestNewTestGoesBesideTheOldOnesAndReplacesNone(t *testing.T) {
	m := testkit.New(t, longProject())
	added := "func TestDiscount2(t *testing.T) {\n\texpect(t, 2*Discount(), 2)\n}"
	s := m.Serve(testkit.Say(`{"plan": "", "name": "fs_write", "arguments": {"path": "shop_test.go"}}`),
		testkit.Say("```\n"+strings.Replace(added, "Discount2", "Discount", 1)+"\n```"), testkit.Say(`{"task_complete": true, "answer": "Added it."}`))
	s.Describe(testkit.Traits{Small: true})
	m.Run("--yes", "can you add a test for Discount?").Expect(0)
	if got := testkit.Read(m.Dir, "shop_test.go"); !strings.Contains(got, added) || !strings.Contains(got, "expect(t, Discount(), 1)") {
		t.Errorf("the tests became %s", got)
	}
	if first := grammarOf(s.Requests()[0]); !strings.Contains(first, `"enum":["shop_test.go"]`) {
		t.Errorf("the first reply was held to %s", first)
	}
}

func TestSmallModelsTalkIsNotSavedAsADocument(t *testing.T) {
	talk := testkit.Say("To make it, I would run:\n```sh\necho '# Title' > a.txt\n```")
	m := testkit.New(t, nil)
	m.Serve(talk, talk).Describe(testkit.Traits{Small: true})
	m.Run("pdf", "a cheat sheet", "--out", "a.pdf").Expect(1, "STALLED", "nothing was saved")
	if _, err := os.Stat(filepath.Join(m.Dir, "a.pdf")); err == nil {
		t.Error("the talk was saved")
	}
	m.Serve(talk, testkit.Say("# Sheet\n\nThe real text.")).Describe(testkit.Traits{Small: true})
	m.Run("pdf", "a cheat sheet", "--out", "a.pdf").Expect(0)
	m.Run("tools", "call", "fs.read", `{"path":"a.pdf"}`).Expect(0, "The real text.")
}
