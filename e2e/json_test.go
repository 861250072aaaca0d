package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

// jsonMynah has a scripted model that says it is done, and looks for no other server.
func jsonMynah(t *testing.T) *testkit.Mynah {
	m := documentsMynah(t, map[string]string{"README.md": "# Demo\n", "notes.jsonl": `{"text":"Staging is in Frankfurt."}` + "\n"})
	m.Serve(testkit.Say("Done."))
	m.Env = append(m.Env, "MYNAH_SETUP_SERVERS=none", "MYNAH_NFET_DAEMON=0")
	return m
}

// jsonHelps maps every command, such as "memory add", to its help. The top one is "".
func jsonHelps(m *testkit.Mynah) map[string]string {
	helps, listed := map[string]string{}, regexp.MustCompile(`(?m)^  (\w+) `)
	for queue := []string{""}; len(queue) > 0; queue = queue[1:] {
		help := m.Run(append(strings.Fields(queue[0]), "--json", "--help")...).Expect(0).Get("help")
		helps[queue[0]] = help
		_, commands, _ := strings.Cut(help, "Available Commands:\n")
		commands, _, _ = strings.Cut(commands, "\n\n")
		for _, name := range listed.FindAllStringSubmatch(commands, -1) {
			queue = append(queue, strings.TrimSpace(queue[0]+" "+name[1]))
		}
	}
	return helps
}

// jsonUse is a right use of a command.
type jsonUse struct {
	// before is a command that is run first. Its id stands for ID in words.
	before, words string
	// piped is the input.
	piped string
	// prepare gives the command whatever else it needs.
	prepare func(*testing.T, *testkit.Mynah)
}

func jsonAnswer(turn testkit.Turn) func(*testing.T, *testkit.Mynah) {
	return func(_ *testing.T, m *testkit.Mynah) { m.Serve(turn) }
}

// jsonWeighedWord is a reply with log-probabilities.
const jsonWeighedWord = `{"message":{"content":"Hi"},"logprobs":[{"top_logprobs":[{"logprob":-0.1},{"logprob":-2.4}]}],"done":true}` + "\n"

func jsonProjectServer(t *testing.T, m *testkit.Mynah) {
	testkit.Write(t, m.Dir, map[string]string{".mcp.json": `{"mcpServers":{"notes":{"command":"never-started"}}}`})
	m.Run("trust").Expect(0)
}

func jsonRelease(t *testing.T, m *testkit.Mynah) {
	archive := map[bool]string{true: "zip", false: "tar.gz"}[runtime.GOOS == "windows"]
	source := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "%064d  mynah_2.0.0_%s_%s.%s\n", 0, runtime.GOOS, runtime.GOARCH, archive)
	}))
	t.Cleanup(source.Close)
	m.Run("config", "set", "updates.source", source.URL).Expect(0)
}

// jsonUses has the commands that do not succeed by their name alone.
var jsonUses = map[string]jsonUse{
	"":              {words: "what is here"},
	"ask":           {words: "why"},
	"run":           {words: "explain this"},
	"code":          {words: "explain this"},
	"pdf":           {words: "a note", prepare: jsonAnswer(testkit.Say("# A note\n\nRest on Sunday."))},
	"html":          {words: "a page", prepare: jsonAnswer(testkit.Say("<!DOCTYPE html><html><body>Hello</body></html>"))},
	"agent":         {piped: "why\n"},
	"run show":      {before: "ask why", words: "ID"},
	"run resume":    {before: "--stub ask why", words: "ID --provider ollama"},
	"try again":     {before: "--stub ask why", words: "--provider ollama"},
	"runs delete":   {before: "ask why", words: "ID"},
	"undo":          {before: `tools call fs.write {"path":"a","content":"b"} --yes`, words: "--yes"},
	"memory add":    {words: "the cat is Miso"},
	"memory search": {before: "memory add the cat is Miso", words: "cat"},
	"memory show":   {before: "memory add the cat is Miso", words: "ID"},
	"memory forget": {before: "memory add the cat is Miso", words: "ID"},
	"memory import": {words: "notes.jsonl"},
	"backup":        {before: "memory add the cat is Miso"},
	"restore":       {before: "backup copy.db", words: "copy.db --yes"},
	"setup":         {words: "stub"},
	"config set":    {words: "max_steps 9"},
	"config unset":  {words: "max_steps"},
	"tools inspect": {words: "fs.read"},
	"tools call":    {words: `fs.read {"path":"README.md"}`},
	"mcp enable":    {words: "notes", prepare: jsonProjectServer},
	"mcp disable":   {before: "mcp enable notes", words: "notes", prepare: jsonProjectServer},
	"nfet test":     {words: "hello", prepare: jsonAnswer(testkit.Turn{Raw: jsonWeighedWord})},
	"update":        {words: "--check", prepare: jsonRelease},
	"world":         {words: "--no-open", prepare: func(t *testing.T, m *testkit.Mynah) { worldStart(t, m) }},
	"completion":    {words: "bash"},
}

var (
	// jsonServers use stdout for their protocols, once they have started.
	jsonServers = []string{"acp", "mcp serve"}
	// jsonUnfailing work with damaged data and a damaged config too.
	jsonUnfailing = []string{"completion", "help", "nfet stop"}
)

// jsonCheck expects one document, whose ok, error and exit status agree. It returns the error's code.
func jsonCheck(t *testing.T, r testkit.Result) string {
	t.Helper()
	ok, code := r.Get("ok"), r.Get("error.code")
	status, listed := map[string]int{"": 0, "USAGE": 2}[code]
	if !listed {
		status = 1
	}
	if r.Status != status || (ok == "true") != (code == "") || code == "INTERNAL" || code != "" && (ok != "false" || r.Get("error.message") == "") {
		t.Errorf("status %d with %s", r.Status, r.Out)
	}
	return code
}

func TestEveryCommandGivesOneJSONDocument(t *testing.T) {
	t.Parallel()
	for name, help := range jsonHelps(jsonMynah(t)) {
		t.Run(cmp.Or(name, "request"), func(t *testing.T) {
			t.Parallel()
			m, use := jsonMynah(t), jsonUses[name]
			run := func(line string) testkit.Result { return m.Pipe(use.piped, append(strings.Fields(line), "--json")...) }
			for _, bad := range []string{"--no-such-flag", "--max-steps 0 " + use.words} {
				if code := jsonCheck(t, run(name+" "+bad)); code != "USAGE" {
					t.Errorf("%s gave %q", bad, code)
				}
			}
			if slices.Contains(jsonServers, name) {
				return
			}
			if use.prepare != nil {
				use.prepare(t, m)
			}
			if use.before != "" {
				earlier := run(use.before)
				use.words = strings.Replace(use.words, "ID", cmp.Or(earlier.Get("run_id"), earlier.Get("id")), 1)
			}
			r := run(name + " " + use.words)
			if code := jsonCheck(t, r); strings.Contains(help, "Available Commands:") && strings.Contains(r.Out, "say what to do") {
				return // It only holds other commands.
			} else if code != "" {
				t.Errorf("it failed; does jsonUses know how to use it? %s", r.Out)
			}
			if name == "world" {
				use.words += " --port 1" // It is running on another.
			} else {
				jsonCheck(t, run(name))
			}
			jsonCheck(t, run(name+" no-such-thing"))
			failed := false
			for _, damage := range []map[string]string{{"memory.db": "damaged", "runs.db": "damaged"}, {"config.toml": "not = [toml"}} {
				testkit.Write(t, m.Data, damage)
				failed = !slices.Contains([]string{"", "USAGE"}, jsonCheck(t, run(name+" "+use.words))) || failed
			}
			if failed == slices.Contains(jsonUnfailing, name) {
				t.Errorf("a failure was shown: %v; is jsonUnfailing right?", failed)
			}
		})
	}
}

func TestPipedLinesGiveOneJSONDocument(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	m.Serve(testkit.Say("One."), testkit.Say("Two."), testkit.Turn{Status: http.StatusBadRequest, Text: "no"})
	r := m.Pipe("hello\n/mode\nhello again\n", "--json").Expect(0, "Permissions: standard")
	if r.Get("tasks.0.response") != "One." || r.Get("tasks.1.response") != "Two." || r.Get("response") != "Two." {
		t.Errorf("got %s", r.Out)
	}
	if r := m.Pipe("hello\n", "agent", "--json"); jsonCheck(t, r) != "PROVIDER_ERROR" || r.Get("tasks.0.ok") != "false" {
		t.Errorf("got %s", r.Out)
	}
	if r := m.Pipe(" \r\n", "agent", "--json"); jsonCheck(t, r) != "USAGE" {
		t.Errorf("got %s", r.Out)
	}
}

func TestAFailureBeforeTheStartIsOneJSONDocument(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	for line, want := range map[string]string{"ask --no-such-flag --events": "USAGE", "mcp serve --mode nonsense --json": "USAGE"} {
		if got := jsonCheck(t, m.Run(strings.Fields(line)...)); got != want {
			t.Errorf("%s gave %s, want %s", line, got, want)
		}
	}
}

func TestCompletionIsPrintedForEachShell(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	for _, shell := range []string{"bash", "fish", "PowerShell", "zsh"} {
		script := m.Run("completion", shell, "--json").Expect(0, "__complete").Get("script")
		if printed := m.Run("completion", shell).Out; strings.TrimSpace(printed) != strings.TrimSpace(script) {
			t.Errorf("the script for %s is changed in printing", shell)
		}
	}
	m.Run("completion", "tcsh").Expect(2, "USAGE", "zsh")
	m.Run("__complete", "memory", "sea").Expect(0, "search")
}
