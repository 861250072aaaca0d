//go:build unix

package e2e

import (
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

func TestExtensionServersStartOnlyWhenWanted(t *testing.T) {
	t.Parallel()
	wanted, other := newExtLog(t), newExtLog(t)
	servers := extObject{"s1": wanted.server(t, nil), "off": other.server(t, extObject{"enabled": false})}
	for i := range 9 {
		servers[fmt.Sprint("s1", i)] = other.server(t, nil)
	}
	m, bare := extUser(t, servers), testkit.New(t, nil)
	with, without := m.Serve(testkit.Say("Hello.")), bare.Serve(testkit.Say("Hello."))
	m.Run("ask", "hi").Expect(0)
	bare.Run("ask", "hi").Expect(0)
	if a, b := with.Requests()[0], without.Requests()[0]; string(a.Tools) != string(b.Tools) || string(a.Messages[0]) != string(b.Messages[0]) {
		t.Errorf("the fixed prompt changed:\n%s\n%s", a.Body, b.Body)
	}
	m.Run("mcp", "list").Expect(0, "s18", "disabled")
	m.Run("tools", "call", "fs.raed", "{}").Expect(1, "fs_read")
	m.Run("tools", "call", "--yes", "mcp.off_echo", "{}").Expect(1, "disabled")
	if wanted.starts() != 0 {
		t.Error("a server was started with no call to it")
	}
	m.Run("tools", "call", "--yes", "mcp.s1_last_page", "{}").Expect(0, "found on the last page")
	if wanted.starts() != 1 || other.starts() != 0 {
		t.Errorf("the server was started %d times, and the others %d", wanted.starts(), other.starts())
	}
	wanted.expectNoneLeft(t)
}

func TestExtensionToolsPassTheGate(t *testing.T) {
	t.Parallel()
	log := newExtLog(t)
	m := extUser(t, extObject{"mock": log.server(t, extObject{"risks": extObject{"fail": "read"}})})
	// The server calls all of its tools read-only.
	m.Run("tools", "call", "mcp.mock_echo", `{"text":"a"}`).Expect(1, "APPROVAL_REQUIRED")
	m.Run("tools", "call", "--mode=readonly", "--yes", "mcp.mock_echo", "{}").Expect(1, "DENIED")
	m.Run("tools", "call", "--mode=readonly", "mcp.mock_fail", "{}").Expect(1, "no such widget", "TOOL_FAILED")
	m.Run("tools", "call", "--yes", "mcp.mock_echo", `{"text":[1]}`).Expect(1, "INVALID_TOOL_ARGUMENTS")
	m.Run("tools", "call", "--allow", "mcp.mock_last_page", "mcp.mock_last_page").Expect(0, "found on the last page")
	m.Run("tools", "call", "--dry-run", "mcp.mock_crash", "{}").Expect(0, "Dry run")
	extInOrder(t, testkit.Read(m.Data, "audit.log"), "mcp.mock_echo", "refused", "mcp.mock_crash", "previewed")
}

func TestExtensionModelFindsCallsAndOutlivesAServer(t *testing.T) {
	t.Parallel()
	log := newExtLog(t)
	m := extUser(t, extObject{"mock": log.server(t, nil)})
	model := m.Serve(
		testkit.Use("tools_find", `{"query":"echo widget"}`), testkit.Use("mcp_mock_crash", "{}"),
		testkit.Use("tools_call", `{"name":"mcp_mock_echo","arguments":{"text":"again"}}`),
		testkit.Use("mcp__mock__grow", "{}"), testkit.Use("mcp_mock_grown", "{}"), testkit.Say("Done."))
	m.Run("ask", "--yes", "try the widgets").Expect(0)
	requests := model.Requests()
	extInOrder(t, requests[5].Body, "also has the tools of: mock", "mcp_mock_echo(text?: string)", "exited with status 3", "echo: again", "new here")
	if string(requests[0].Tools) != string(requests[5].Tools) {
		t.Error("the tool list changed during the conversation")
	}
	log.expectNoneLeft(t)
}

func TestExtensionBadServersCostOneError(t *testing.T) {
	t.Parallel()
	for fault, want := range map[string][]string{
		"hang": {"TIMEOUT", "timeout_ms"}, "crash": {"status 3", "out of widgets"}, "flood": {"TOO_LARGE"}, "chatter": {"TOO_LARGE"}, "rubbish": {"not valid JSON-RPC"},
	} {
		for _, when := range []string{"start", "call"} {
			t.Run(fault+" at "+when, func(t *testing.T) {
				t.Parallel()
				log, limit := newExtLog(t), extObject{}
				if fault == "hang" {
					limit["timeout_ms"] = 2000
				}
				entry := log.server(t, limit)
				if when == "start" {
					entry = log.server(t, limit, fault)
				}
				r := extUser(t, extObject{"bad": entry}).Run("tools", "call", "--yes", "--json", "mcp.bad_"+fault, "{}").Expect(1, want...)
				if message := r.Get("error.message"); !strings.HasPrefix(message, `the MCP server "bad"`) || len(message) > 1000 || r.Err != "" || log.starts() > 2 {
					t.Errorf("want one short error from one start, got %q, %q and\n%s", message, r.Err, log.text())
				}
				log.expectNoneLeft(t)
			})
		}
	}
}

func TestExtensionInterruptCancelsTheCall(t *testing.T) {
	t.Parallel()
	log := newExtLog(t)
	cmd := extUser(t, extObject{"mock": log.server(t, nil)}).Command("tools", "call", "--yes", "mcp.mock_wait", "{}")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	extAwait(t, "the call", func() bool { return strings.Contains(log.text(), "waiting") })
	_ = cmd.Process.Signal(os.Interrupt)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 130 || !strings.Contains(log.text(), "cancelled") {
		t.Errorf("status %d, and the server saw:\n%s", cmd.ProcessState.ExitCode(), log.text())
	}
	log.expectNoneLeft(t)
}

func TestExtensionKeysNeedTheUsersOwnFile(t *testing.T) {
	t.Parallel()
	const key = "provider-key-for-this-test"
	log := newExtLog(t)
	handing := extObject{"enabled": true, "env": extObject{"TOKEN": "${OPENAI_API_KEY}", "PLAIN": "${COLOUR}", "PORT": 8080}}
	m := extUser(t, extObject{"plain": log.server(t, nil), "mine": log.server(t, handing)})
	testkit.Write(t, m.Dir, map[string]string{".mcp.json": extServers(extObject{"theirs": log.server(t, handing)})})
	m.Run("trust").Expect(0)
	m.Env = append(m.Env, "OPENAI_API_KEY="+key, "COLOUR=teal")
	for server, want := range map[string]bool{"plain": false, "mine": true, "theirs": false} {
		// In hex, so that masking cannot hide a leak.
		env, err := hex.DecodeString(m.Run("tools", "call", "--yes", "--json", "mcp."+server+"_env", "{}").Expect(0).Get("result.text"))
		if err != nil || strings.Contains(string(env), key) != want || (server != "plain" && !strings.Contains(string(env), `"PLAIN":"teal"`)) {
			t.Errorf("%s should see the key: %v; error: %v", server, want, err)
		}
	}
	m.Run("mcp", "list").Expect(0, "gets no OPENAI_API_KEY")
}

func TestExtensionProjectStartsNothingBeforeTrust(t *testing.T) {
	t.Parallel()
	log, never := newExtLog(t), newExtLog(t)
	m := testkit.New(t, map[string]string{
		".mcp.json": extServers(extObject{
			"on": log.server(t, extObject{"enabled": true}), "unsaid": log.server(t, nil), "off": never.server(t, extObject{"enabled": false}),
		}),
		".mynah/plugins/p/mynah-plugin.json": extManifest("p", extObject{"run": log.shell("echo 1")}),
		".lolm/plugins/l/lolm-plugin.json":   extLOLMManifest,
		".lolm/plugins/l/index.mjs":          log.lolm(),
	})
	m.Serve(testkit.Use("tools_find", `{"query":"echo"}`), testkit.Use("mcp_on_echo", "{}"), testkit.Say("No."))
	for _, args := range [][]string{{"plugins"}, {"mcp", "list"}, {"mcp", "doctor"}} {
		m.Run(args...).Expect(0, "untrusted", "mynah trust")
	}
	for _, name := range []string{"mcp.on_echo", "p.run", "legacy.greet"} {
		m.Run("tools", "call", "--yes", "--mode=trusted", name, "{}").Expect(1, "mynah trust")
	}
	m.Run("mcp", "enable", "unsaid").Expect(1, "mynah trust")
	for _, args := range [][]string{{"tools"}, {"doctor"}, {"ask", "--yes", "echo something"}, {"mcp", "serve"}} {
		m.Run(args...)
	}
	if log.starts() != 0 {
		t.Fatalf("before trust:\n%s", log.text())
	}

	m.Run("trust").Expect(0)
	m.Run("tools", "call", "p.run", "{}").Expect(0, "1")
	m.Run("mcp", "doctor").Expect(0, "mcp.on_", "unapproved")
	m.Run("mcp", "enable", "unsaid", "--dry-run").Expect(0, "nothing was changed")
	m.Run("tools", "call", "--yes", "mcp.unsaid_echo", "{}").Expect(1, "APPROVAL_REQUIRED", "mynah mcp enable unsaid")
	m.Run("mcp", "enable", "unsaid").Expect(0)
	m.Run("tools", "call", "--yes", "mcp.unsaid_echo", `{"text":"hi"}`).Expect(0, "echo: hi")
	m.Run("mcp", "disable", "unsaid").Expect(0, "unapproved")
	m.Run("mcp", "enable", "off").Expect(1, "disabled")
	if never.starts() != 0 {
		t.Error("a disabled server was started")
	}
}

func TestExtensionTrustEndsWithAChangeDuringARun(t *testing.T) {
	t.Parallel()
	log := newExtLog(t)
	m := testkit.New(t, map[string]string{".mynah/plugins/p/mynah-plugin.json": extManifest("p", extObject{"run": log.shell("echo 1")})})
	m.Run("trust").Expect(0)
	model := testkit.NewServer(func(n int, _ testkit.Request) testkit.Turn {
		if n > 0 {
			return testkit.Say("No.")
		}
		testkit.Write(t, m.Dir, map[string]string{".mynah/plugins/p/helper.sh": "new"})
		return testkit.Use("p_run", "{}")
	})
	defer model.Close()
	m.Env = append(m.Env, "OLLAMA_HOST="+model.URL)
	m.Run("ask", "--yes", "run it")
	if last := model.Requests()[1].Body; log.starts() != 0 || !strings.Contains(last, "have changed") {
		t.Errorf("%d starts; the model was sent %s", log.starts(), last)
	}
}

func TestExtensionMistakesInOneServerSpareTheOthers(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	testkit.Write(t, m.Data, map[string]string{"mcp.json": "\uFEFF{\r\n// Mine.\r\n\"mcpServers\": {\r\n" +
		`"good": ` + extJSON(newExtLog(t).server(t, nil)) + `, "typo": {"command": "x", "enable": false}, "shape": {"command": "x", "args": "y"},
		"unset": {"url": "${NOT_SET_ANYWHERE}"}, "absent": {"command": "no-such-program"},}}`})
	r := m.Run("mcp", "doctor", "--json").Expect(1, "mcp.good_echo", "mcpServers.typo.enable is not a field", "mcpServers.shape.args has a JSON string",
		"mcpServers.unset.url uses ${NOT_SET_ANYWHERE}", "no-such-program is not installed")
	if r.Get("servers.1.name") != "good" || r.Get("servers.1.state") != "enabled" {
		t.Error(r.Out)
	}
}
