package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tiktoken-go/tokenizer/codec"

	"mynah/internal/testkit"
)

func TestEndlessFailureStalls(t *testing.T) {
	for name, script := range map[string]func(int, testkit.Request) testkit.Turn{
		"same":    testkit.Script(testkit.Use("fs_read", `{"path":"absent"}`)),
		"command": testkit.Script(testkit.Use("terminal_exec", `{"command":"echo $RANDOM; exit 1"}`)),
		"text":    testkit.Script(testkit.Say(`<tool_call>{"name":"fly","arguments":{}}</tool_call>`)),
		"varied": func(n int, _ testkit.Request) testkit.Turn {
			return testkit.Use("fs_read", fmt.Sprintf(`{"path":"no%d"}`, n))
		},
	} {
		s := testkit.NewServer(script)
		m := testkit.New(t, nil)
		m.Env = append(m.Env, "OLLAMA_HOST="+s.URL)
		m.Run("--yes", "run", "go").Expect(1, "STALLED")
		if requests := s.Requests(); len(requests) > 6 || !strings.Contains(requests[len(requests)-1].Last(), `"role":"user"`) {
			t.Errorf("%s: %d requests, ending in %s", name, len(requests), requests[len(requests)-1].Last())
		}
		s.Close()
	}
}

func TestSimilarEditsAreLeftAlone(t *testing.T) {
	var text string
	var turns []testkit.Turn
	for i := range 40 {
		text += fmt.Sprintf("old%d;", i)
		turns = append(turns, testkit.Use("fs_patch", fmt.Sprintf(`{"path":"f.txt","old_text":"old%d;","new_text":"new%d;"}`, i, i)))
	}
	m := testkit.New(t, files{"f.txt": text})
	m.Serve(append(turns, testkit.Say("Done."))...)
	if verdicts := m.Run("--yes", "--json", "run", "go").Expect(0).Get("nfet"); strings.Count(verdicts, "continue") != 40 {
		t.Errorf("got %s", verdicts)
	}
}

func TestVerification(t *testing.T) {
	edit := func(text string) testkit.Turn {
		return testkit.Use("fs_write", `{"path":"code.c","content":"`+text+`"}`)
	}
	run := func(line string) testkit.Turn { return testkit.Use("terminal_exec", `{"command":"`+line+`"}`) }
	claim := testkit.Say("All tests pass.")
	for _, c := range []struct {
		name, flags string
		turns       []testkit.Turn
		want        string
	}{
		{"mynah checks", "--yes", []testkit.Turn{edit("good"), claim}, "true  1"},
		{"the model checked", "--yes", []testkit.Turn{edit("good"), run("make test"), claim}, "true  1"},
		{"a false claim", "--yes", []testkit.Turn{edit("worse"), claim}, "false CHECK_FAILED 1"},
		{"a false claim with no edit", "--yes", []testkit.Turn{claim}, " CHECK_FAILED 1"},
		{"a masked check", "--yes", []testkit.Turn{edit("worse"), run("make test || true"), claim}, "false CHECK_FAILED 1"},
		{"an edit after the check", "--yes", []testkit.Turn{edit("good"), run("make test"), edit("worse"), claim}, "false CHECK_FAILED 2"},
		{"handed back and mended", "--yes", []testkit.Turn{edit("worse"), claim, edit("good"), claim}, "true  2"},
		{"verified at the limit", "--yes --max-steps=2", []testkit.Turn{edit("good"), run("make test")}, "true  1"},
		{"not at the limit", "--yes --max-steps=1", []testkit.Turn{edit("good")}, "false STEP_LIMIT 0"},
		{"the user's check", "--yes --verify=false", []testkit.Turn{edit("good"), run("make test"), claim}, "false CHECK_FAILED 2"},
		{"a build after the check has failed", "--yes --max-steps=3", []testkit.Turn{edit("worse"), claim, run("make all")}, "false STEP_LIMIT 2"},
		{"leave only to build", "--allow=fs.write --allow=terminal.exec(make*all)", []testkit.Turn{edit("worse"), run("make all"), claim}, "false  1"},
		{"no leave to check", "--allow=fs.write", []testkit.Turn{edit("good"), claim}, "false  0"},
	} {
		testkit.Need(t, "make")
		m := testkit.New(t, files{"Makefile": "test:\n\tgrep -q good code.c\nall:\n", "code.c": "bad"})
		m.Serve(c.turns...)
		r := m.Run(append(strings.Fields(c.flags), "--json", "run", "go")...)
		if got := fmt.Sprint(strings.TrimPrefix(r.Get("verified"), "null"), " ", r.Get("error.code"), " ", strings.Count(r.Get("checks"), "command")); got != c.want {
			t.Errorf("%s: got %q, want %q\n%s", c.name, got, c.want, r.Out)
		}
	}
}

func TestCallsWrittenAsText(t *testing.T) {
	m := testkit.New(t, nil)
	s := m.Serve(testkit.Say(`<tool_call>{"name":"write_file","arguments":{"path":"a.txt"}}</tool_call>`),
		testkit.Say(`{"name":"fs_write","arguments":{"path":"a.txt","content":"hi"}}`), testkit.Say("Done."))
	s.Describe(testkit.Traits{NoTools: true})
	m.Run("--yes", "run", "go").Expect(0, "Done.")
	if requests := s.Requests(); requests[0].Tools != nil || !strings.Contains(requests[1].Body, `"format":{"anyOf"`) || testkit.Read(m.Dir, "a.txt") != "hi" {
		t.Errorf("got %s", requests[1].Body)
	}

	s = m.Serve(testkit.Say("Like so:\n```json\n" + `{"name":"fs_write","arguments":{"path":"b.txt","content":"hi"}}` + "\n```"))
	if r := m.Run("--yes", "--json", "ask", "how?").Expect(0); r.Get("calls") != "[]" || len(s.Requests()) != 2 || strings.Count(r.Get("response"), "Like so") != 1 {
		t.Errorf("%d requests: %s", len(s.Requests()), r.Out)
	}
}

func TestLongTaskInASmallWindow(t *testing.T) {
	const window = 8192
	// Counting the JSON too makes this stricter than a real server.
	o200k := codec.NewO200kBase()
	tokens := func(req testkit.Request) int {
		n, _ := o200k.Count(req.Body)
		return n
	}
	project := files{}
	for i := range 100 {
		project[fmt.Sprintf("in/%d.txt", i)] = strings.Repeat(fmt.Sprintf("record %d, with some words\n", i), 200)
	}
	s := testkit.NewServer(func(n int, req testkit.Request) testkit.Turn {
		switch {
		case tokens(req) > window:
			return testkit.Turn{Status: 400, Text: "the input length exceeds the context length"}
		case n >= 199:
			return testkit.Say("Done.")
		case n%2 == 0:
			return testkit.Use("fs_read", fmt.Sprintf(`{"path":"in/%d.txt"}`, n/2))
		}
		return testkit.Use("fs_write", fmt.Sprintf(`{"path":"out/%d.txt","content":"x"}`, n/2))
	})
	defer s.Close()
	m := testkit.New(t, project)
	m.Env = append(m.Env, "OLLAMA_HOST="+s.URL)
	r := m.Run("--yes", "--json", "--context", fmt.Sprint(window), "--max-steps", "200", "run", "Digest the records, in Dutch.").Expect(0, "Compacted")
	requests := s.Requests()
	for i, req := range requests {
		if !strings.Contains(req.Body, "Digest the records, in Dutch.") {
			t.Fatalf("request %d lost the task", i)
		}
	}
	if r.Get("steps") != "200" || len(requests) != 200 || !strings.Contains(requests[199].Body, "out/0.txt") {
		t.Errorf("%s steps, ending in %s", r.Get("steps"), requests[199].Body)
	}
}

func TestCompactAndCascadeCommands(t *testing.T) {
	m := testkit.New(t, files{"big.txt": strings.Repeat("bulk ", 1000)})
	testkit.Write(t, m.Data, files{"config.toml": "model = 'scripted'\nfast_model = 'scripted-mini'\n"})
	s := m.Serve(testkit.Say("Hello."), testkit.Say("Hello again."), testkit.Use("fs_read", `{"path":"big.txt"}`), testkit.Say("Read."))
	m.Pipe("hi, and never use tabs\n/retry-big\nread the file\n/compact\n/fast fix it\n").Expect(0, "Compacted")
	var models string
	for _, req := range s.Requests() {
		models += map[bool]string{true: "f", false: "B"}[strings.Contains(req.Body, "scripted-mini")]
	}
	if last := s.Requests()[4].Body; models != "fBBBf" || strings.Contains(last, strings.Repeat("bulk ", 100)) || !strings.Contains(last, "never use tabs") {
		t.Errorf("models %s; the last request: %s", models, last)
	}
}
