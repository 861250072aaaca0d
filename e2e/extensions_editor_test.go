//go:build unix

package e2e

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

func extPrompt(text string, more extObject) extObject {
	step := extObject{"method": "session/prompt", "params": extObject{"prompt": []extObject{{"type": "text", "text": text}}}}
	maps.Copy(step, more)
	return step
}

func TestExtensionEditorApprovesEditsAndLoadsTheConversation(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, map[string]string{"a.txt": "one\n"})
	write := func(path string) testkit.Turn { return testkit.Use("fs_write", `{"path":"`+path+`","content":"new"}`) }
	model := m.Serve(
		testkit.Use("fs_patch", `{"path":"a.txt","old_text":"one","new_text":"two"}`), testkit.Say("Changed it."),
		write("rejected.txt"), testkit.Say("Left alone."), write("free.txt"), testkit.Say("Written."))
	out := extDrive(t, m, "acp-client.cjs", []extObject{
		{"method": "session/new"},
		extPrompt("change one to two", extObject{"answer": "allow_once"}),
		extPrompt("add a file", extObject{"answer": "reject_once"}),
		{"method": "session/set_mode", "params": extObject{"modeId": "sideways"}},
		{"method": "session/set_mode", "params": extObject{"modeId": "developer"}},
		extPrompt("add another", nil),
	})
	extInOrder(t, out, `"currentModeId":"standard"`, `"kind":"edit"`, `"asked"`, `"oldText":"one\n"`, `"completed"`, `"text":"Changed "`, `"text":"it."`, "end_turn",
		`"asked"`, `"failed"`, "end_turn", "is not a mode", `"currentModeId":"developer"`, `"completed"`, "end_turn")
	if testkit.Read(m.Dir, "a.txt") != "two\n" || testkit.Read(m.Dir, "rejected.txt") != "" || testkit.Read(m.Dir, "free.txt") != "new" || strings.Count(out, `"asked"`) != 2 {
		t.Errorf("the files do not match the answers:\n%s", out)
	}

	id := regexp.MustCompile(`"sessionId":"(\w+)"`).FindStringSubmatch(out)[1]
	out = extDrive(t, m, "acp-client.cjs", []extObject{
		{"method": "session/list"},
		{"method": "session/load", "params": extObject{"sessionId": "absent"}},
		{"method": "session/load", "params": extObject{"sessionId": id}},
		{"method": "session/prompt", "params": extObject{"prompt": []extObject{
			{"type": "text", "text": "now explain "}, {"type": "resource", "resource": extObject{"uri": "file://" + m.Dir + "/a.txt", "text": "unsaved words"}},
		}}},
	})
	extInOrder(t, out, `"title":"change one to two"`, "no conversation", "change one to two", `"newText":"two\n"`, "Changed it.", "add another", `"done":"session/load"`, "end_turn")
	requests := model.Requests()
	extInOrder(t, requests[len(requests)-1].Body, "change one to two", "Written.", "unsaved words", "now explain a.txt")
}

func TestExtensionEditorCancelsAndBringsItsServers(t *testing.T) {
	t.Parallel()
	log := newExtLog(t)
	m := testkit.New(t, map[string]string{".mcp.json": extServers(extObject{"project": log.server(t, nil)})})
	m.Run("trust").Expect(0)
	m.Serve(testkit.Use("mcp_given_wait", "{}"), testkit.Use("mcp_project_echo", `{"text":"hi"}`), testkit.Say("Done."), testkit.Turn{Status: 400, Text: "bad day"})
	out := extDrive(t, m, "acp-client.cjs", []extObject{
		{"method": "session/new", "params": extObject{"mcpServers": []extObject{log.server(t, extObject{"name": "given", "env": []any{}})}}},
		extPrompt("wait", extObject{"answer": "allow_once", "cancelOn": "tool_call_update"}),
		extPrompt("echo", extObject{"answer": "allow_once"}),
		extPrompt("again", nil),
	})
	extInOrder(t, out, "mcp.given_wait", `"failed"`, `"stopReason":"cancelled"`, `start the MCP server \"project\"`, "echo: hi", "end_turn", `"failed":`, "bad day")
	log.expectNoneLeft(t)
}
