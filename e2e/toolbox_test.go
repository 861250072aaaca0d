package e2e

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
)

func TestToolboxFindsToolsFromEverydayWords(t *testing.T) {
	t.Parallel()
	for file, percent := range map[string]int{"requests.txt": 95, "more_requests.txt": 95, "held_out.txt": 85} {
		var wanted []string
		var searches testkit.Turn
		for line := range strings.Lines(testkit.Read("testdata/toolbox", file)) {
			if name, request, labelled := strings.Cut(strings.TrimSpace(line), "\t"); labelled {
				arguments, _ := json.Marshal(map[string]string{"query": request})
				wanted, searches.Calls = append(wanted, name), append(searches.Calls, testkit.Call{Name: "tools_find", Arguments: string(arguments)})
			}
		}
		m := testkit.New(t, nil)
		model := m.Serve(searches, testkit.Say("Found."))
		m.Run("ask", "--context", "131072", "which tools are there?")
		messages, hits := model.Requests()[1].Messages, 0
		first := slices.IndexFunc(messages, func(m json.RawMessage) bool { return strings.Contains(string(m), `"role":"tool"`) })
		for i, want := range wanted {
			var found []string
			for _, match := range regexp.MustCompile(`\\n- (\w+)\(`).FindAllStringSubmatch(string(messages[first+i]), 3) {
				found = append(found, strings.Replace(match[1], "_", ".", 1))
			}
			if slices.Contains(found, want) {
				hits++
			} else {
				t.Logf("%s: %v, want %s", searches.Calls[i].Arguments, found, want)
			}
		}
		if t.Logf("%s: %d of %d in the top 3", file, hits, len(wanted)); hits*100 < percent*len(wanted) {
			t.Fail()
		}
	}
}

func TestToolboxHasEightyToolsWithDistinctNames(t *testing.T) {
	t.Parallel()
	var tools []struct{ Name string }
	_ = json.Unmarshal([]byte(testkit.New(t, nil).Run("tools", "--json").Expect(0).Get("tools")), &tools)
	if len(tools) < 80 || len(slices.Compact(slices.Clone(tools))) != len(tools) {
		t.Errorf("%d tools: %v", len(tools), tools)
	}
}

// toolboxRepository commits the workspace, and returns a function that runs git there.
func toolboxRepository(t *testing.T, m *testkit.Mynah) func(args ...string) string {
	testkit.Write(t, m.Home, map[string]string{".gitconfig": "[user]\nname = Tester\nemail = t@example.com\n[init]\ndefaultBranch = main\n"})
	git := func(args ...string) string {
		t.Helper()
		cmd := exec.Command(testkit.Need(t, "git"), args...)
		cmd.Dir, cmd.Env = m.Dir, m.Env
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	git("init")
	git("add", "-A")
	git("commit", "-m", "First")
	return git
}

func TestToolboxRepairsChecksCommitsAndStopsAtThePush(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "chromium")
	testkit.Need(t, "node")
	address, remote := testkit.FreeAddress(), testkit.Dir(t, nil)
	m := testkit.New(t, map[string]string{
		"package.json": `{"scripts": {"test": "node --test"}}`,
		"sum.js":       "module.exports = (a, b) => a - b\n",
		"sum.test.js":  "require('node:test')('adds', () => require('node:assert').equal(require('./sum')(2, 3), 5))\n",
		"server.js": "require('node:http').createServer((_, res) => res.setHeader('Content-Type', 'text/html').end('<title>Sums</title><h1>2 + 3 = ' + require('./sum')(2, 3)))" +
			".listen(" + address[strings.IndexByte(address, ':')+1:] + ", '127.0.0.1')\n",
		"wait.js": "const ask = () => fetch('http://" + address + "').catch(() => setTimeout(ask, 50)); ask()\n",
	})
	git := toolboxRepository(t, m)
	git("init", "--bare", remote)
	git("remote", "add", "origin", remote)
	git("push", "-u", "origin", "main")
	model := m.Serve(
		testkit.Use("terminal_exec", `{"command":"node --test"}`),
		testkit.Use("fs_patch", `{"path":"sum.js","old_text":"a - b","new_text":"a + b"}`),
		testkit.Use("terminal_exec", `{"command":"node --test"}`),
		testkit.Use("terminal_spawn", `{"command":"node server.js"}`),
		testkit.Use("terminal_exec", `{"command":"node wait.js"}`),
		testkit.Use("browser_open", `{"url":"`+address+`"}`),
		testkit.Use("git_commit", `{"message":"Add instead of subtracting","all":true}`),
		testkit.Use("git_push", `{}`),
		testkit.Say("It is fixed and committed. The push needs your approval."),
	)

	run := m.Run("code", "--yes", "--json", "Fix the test, start the dev server, check the page in the browser, then commit and push").Expect(1)
	if run.Get("error.code") != "APPROVAL_REQUIRED" || run.Get("verified") != "true" || run.Get("calls.7.name") != "git.push" || run.Get("calls.7.ok") != "false" {
		t.Error(run.Out)
	}
	requests := model.Requests()
	expect.Text(t, string(requests[0].Tools), "terminal_spawn", "browser_open", "git_commit", "git_push")
	expect.Text(t, requests[6].Last(), "# 2 + 3 = 5")
	if local, pushed := git("log", "-1", "--format=%s"), git("-C", remote, "log", "-1", "--format=%s"); local != "Add instead of subtracting" || pushed != "First" {
		t.Errorf("local %q, remote %q", local, pushed)
	}

	m.Run("tools", "call", "git.push", `{"force":true}`, "--allow", "git.push(origin *)").Expect(1, "approval")
	m.Run("tools", "call", "git.push", "--allow", "git.push(origin *)").Expect(0)
	expect.Text(t, git("-C", remote, "log", "-1", "--format=%s"), "Add instead of subtracting")
}

func TestToolboxCodeStartsWithStatusAndDiff(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, map[string]string{"a.txt": "one\n", ".env": "KEY=old\n"})
	toolboxRepository(t, m)
	testkit.Write(t, m.Dir, map[string]string{"a.txt": "two\n", ".env": "KEY=short\n"})
	model := m.Serve(testkit.Say("It is fine."))
	m.Run("code", "what do you think?")
	expect.Text(t, model.Requests()[0].Last(), "Branch: main", `-one\n+two`)
	expect.Absent(t, model.Requests()[0].Last(), "KEY=")
	m.Run("ask", "what do you think?")
	expect.Absent(t, model.Requests()[len(model.Requests())-1].Body, "Branch: main")
}

func TestToolboxOffersToolsOnlyOnAPlainCue(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	model := m.Serve(testkit.Say("Done."))
	for request, want := range map[string]string{
		"push the item onto the stack, and fix the branch that pulls from the queue": "",
		"why does my browser detection code return the wrong port?":                  "",
		"what does the commit method of the transaction do?":                         "",
		"commit my changes":                  "git_diff git_commit",
		"sum up https://example.com/post":    "web_fetch",
		"search the web for tea":             "web_search web_fetch",
		"what is listening on port 3000?":    "net_check_port net_listening",
		"create a pull request for this fix": "github_create_pr",
	} {
		before := len(model.Requests())
		m.Run("ask", request)
		var tools []struct{ Function struct{ Name string } }
		_ = json.Unmarshal(model.Requests()[before].Tools, &tools)
		var offered []string
		for _, tool := range tools[7:] {
			offered = append(offered, tool.Function.Name)
		}
		if got := strings.Join(offered, " "); got != want {
			t.Errorf("%q offers %q, want %q", request, got, want)
		}
	}
}

func TestToolboxFetchesALocalAddressOnlyOnceItIsNamed(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	server := testkit.Serve(t)
	fetch := []string{"tools", "call", "web.fetch", `{"url":"` + server.URL + `/api/tags"}`, "--json"}
	m.Run(fetch...).Expect(1, "APPROVAL_REQUIRED")
	m.Run(append(fetch, "--mode", "trusted", "--allow", "web.fetch")...).Expect(1, "DENIED", "web.allow")
	m.Run(append(fetch, "--allow", "web.fetch("+server.URL+"/*)")...).Expect(0, "scripted")
	testkit.Write(t, m.Data, map[string]string{"config.toml": "[web]\nallow = ['" + server.URL + "']\n"})
	m.Run(append(fetch, "--yes")...).Expect(0, "scripted")
}
