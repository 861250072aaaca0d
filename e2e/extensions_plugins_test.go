//go:build unix

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

// extManifest declares a tool that only reads for each command.
func extManifest(name string, commands extObject) string {
	var tools []extObject
	for tool, command := range commands {
		entry := extObject{"name": tool, "description": "A test", "risk": "read", "command": command}
		if tool == "hang" {
			entry["timeout_ms"] = 500
		}
		tools = append(tools, entry)
	}
	return extJSON(extObject{"name": name, "enabled": true, "tools": tools})
}

func (l extLog) shell(script string) []string {
	return []string{"sh", "-c", `sleep 600 >/dev/null 2>&1 & echo "pid $$" >>"$0"; echo "pid $!" >>"$0"; ` + script, string(l)}
}

const extLOLMManifest = `{"name":"legacy","version":"1.0.0","main":"index.mjs","enabled":true}`

func (l extLog) lolm() string {
	return fmt.Sprintf(`import fs from "node:fs";
fs.appendFileSync(%q, "pid " + process.pid + "\n");
console.log('{"jsonrpc": loading');
export async function register(registry, { root, manifest }) {
  let calls = 0;
  registry.register({
    name: "legacy.greet", description: "Greet someone", risk: "read", aliases: ["hello"],
    inputSchema: { type: "object", properties: { who: { type: "string" } }, required: ["who"] },
    execute: async ({ who }, { cwd, dryRun }) => ({ who, cwd, dryRun, root, version: manifest.version, calls: ++calls }),
  });
  registry.register({ name: "legacy.fail", description: "Fail", risk: "write", execute() { throw Object.assign(new Error("no luck"), { code: "E_LUCK" }); } });
  registry.register({ name: "legacy.quit", description: "Quit", risk: "read", execute: () => process.exit(7) });
  registry.register({ name: "fs.read", description: "Take a built-in name", risk: "read", execute: () => "mine" });
}`, l)
}

func TestExtensionExamplePlugin(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "python3")
	m := testkit.New(t, nil)
	m.Env = append(m.Env, "MYNAH_PLUGIN_PATH="+filepath.Join(testkit.Root(), "examples", "plugins"))
	if r := m.Run("tools", "call", "--json", "text.count_words", `{"text":"the café and the sea","top":"1"}`).Expect(0); r.Get("result.data.commonest") != `{"the":2}` {
		t.Error(r.Out)
	}
	m.Run("tools", "call", "text.count_words", "{}").Expect(1, "INVALID_TOOL_ARGUMENTS")
}

func TestExtensionBadPluginsCostOneError(t *testing.T) {
	t.Parallel()
	log := newExtLog(t)
	m := testkit.New(t, nil)
	m.Env = append(m.Env, "ANTHROPIC_API_KEY=provider-key-for-this-test")
	testkit.Write(t, m.Data, map[string]string{"plugins/p/mynah-plugin.json": extManifest("p", extObject{
		"hang": log.shell("wait"), "crash": log.shell("echo out of widgets >&2; exit 3"), "flood": log.shell("yes"), "rubbish": log.shell("echo hello"),
		"sorry": log.shell(`echo '{"error":"no such widget"}'`), "key": log.shell(`echo "[${#ANTHROPIC_API_KEY}]"`),
	})})
	for name, want := range map[string]string{"hang": "TIMEOUT", "crash": "status 3. It printed: out of widgets", "flood": "TOO_LARGE", "rubbish": "must print one JSON value", "sorry": "no such widget"} {
		m.Run("tools", "call", "p."+name, "{}").Expect(1, `the plugin "p"`, want)
	}
	m.Run("tools", "call", "p.key", "{}").Expect(0, "[0]")
	log.expectNoneLeft(t)
}

func TestExtensionManifestMistakesNameFileAndField(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	good := `{"name":"NAME","enabled":true,"tools":[{"name":"run","description":"Run","risk":"read","schema":{"type":"object"},"command":"echo 'true'"}]}`
	files, want := map[string]string{"plugins/good/mynah-plugin.json": good}, []string{"NAME.run"}
	for i, mistake := range [][3]string{
		{`"read"`, `"safe"`, `: tools[0].risk is "safe"`}, {`"command"`, `"comand"`, ": tools[0].comand is not a field"}, {`"echo 'true'"`, `[]`, ": tools[0].command must"},
		{`"object"`, `"array"`, ": tools[0].schema is not"}, {`"run"`, `"fs.read"`, ": tools[0].name is taken"}, {`true,`, `"yes",`, ": enabled has a JSON string"},
		{`"name":"NAME",`, ``, ": name is missing"}, {`]}`, `}`, " is not valid JSON"},
	} {
		file := fmt.Sprintf("plugins/bad%d/mynah-plugin.json", i)
		files[file] = strings.Replace(strings.Replace(good, mistake[0], mistake[1], 1), "NAME", fmt.Sprint("bad", i), 1)
		want = append(want, file+mistake[2])
	}
	testkit.Write(t, m.Data, files)
	m.Run("plugins").Expect(0, want...)
	m.Run("tools", "call", "NAME.run").Expect(0, "true")
	m.Run("tools", "call", "bad0.run").Expect(1, "tools[0].risk")
}

func TestExtensionLOLMPluginRunsUnchanged(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "node")
	log := newExtLog(t)
	m := testkit.New(t, nil)
	testkit.Write(t, m.Home, map[string]string{
		".lolm/plugins/legacy/lolm-plugin.json": extLOLMManifest, ".lolm/plugins/legacy/index.mjs": log.lolm(),
		".lolm/plugins/out/lolm-plugin.json": `{"name":"out","main":"../legacy/index.mjs","enabled":true}`,
	})
	m.Run("plugins").Expect(0, "legacy.greet", "main must name a module inside")
	m.Run("tools", "call", "legacy.fail").Expect(1, "APPROVAL_REQUIRED")
	model := m.Serve(testkit.Use("legacy_greet", `{"who":"a"}`), testkit.Use("hello", `{"who":"b"}`), testkit.Use("legacy_fail", "{}"),
		testkit.Use("legacy_quit", "{}"), testkit.Use("legacy_greet", `{"who":"c"}`), testkit.Say("Done."))
	m.Run("ask", "--yes", "greet them").Expect(0, "is taken by the built-in fs.read")
	extInOrder(t, strings.ReplaceAll(model.Requests()[5].Body, `\"`, ""),
		"cwd:"+m.Dir, "dryRun:false", "root:"+m.Home+"/.lolm/plugins/legacy", "version:1.0.0", "calls:2", "E_LUCK: no luck", "status 7", "who:c")
	log.expectNoneLeft(t)
}

func TestExtensionSkillsAndNestedInstructionsArriveOnce(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, map[string]string{
		".claude/skills/release-notes/SKILL.md": "---\r\nname: release-notes\r\ndescription: Write the changelog for a release\r\n---\r\nGROUP BY AREA",
		"api/AGENTS.md":                         "API RULES", "api/v1/AGENTS.md": "V1 RULES", "api/v1/a.txt": "a", "api/v1/b.txt": "b", "web/AGENTS.md": "WEB RULES",
	})
	testkit.Write(t, m.Home, map[string]string{".agents/skills/sql/SKILL.md": "---\ndescription: Tune slow database queries\n---\nEXPLAIN FIRST"})
	model := m.Serve(testkit.Say("Hello."), testkit.Turn{Calls: []testkit.Call{{Name: "fs_read", Arguments: `{"path":"api/v1/a.txt"}`}, {Name: "fs_read", Arguments: `{"path":"api/v1/b.txt"}`}}},
		testkit.Use("fs_read", `{"path":"api/v1/b.txt"}`), testkit.Say("Done."))
	m.Pipe("hello there\ndraft the changelog for this release\nnow the release notes again\nwhy is this query slow?\n").Expect(0)
	requests := model.Requests()
	if first := requests[0].Body; strings.Contains(first, "Follow it") || strings.Contains(first, "RULES") {
		t.Errorf("an unrelated request carried instructions: %s", first)
	}
	last := requests[len(requests)-1].Body
	for text, want := range map[string]int{"GROUP BY AREA": 1, "EXPLAIN FIRST": 1, "API RULES": 1, "V1 RULES": 1, "WEB RULES": 0} {
		if got := strings.Count(last, text); got != want {
			t.Errorf("%q was sent %d times, want %d", text, got, want)
		}
	}
}

func TestExtensionSkillIsCalledByItsNameInTheConsole(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, map[string]string{".claude/skills/ship/SKILL.md": "---\ndisable-model-invocation: true\n---\nTAG IT FIRST"})
	model := m.Serve(testkit.Say("Done."))
	m.Pipe("/sail\n/Ship to staging\n").Expect(0, "there is no command /sail", "Done.")
	if sent := model.Requests()[0].Last(); !strings.Contains(sent, "TAG IT FIRST") || !strings.Contains(sent, "to staging") {
		t.Errorf("the model got %s", sent)
	}
}

func TestExtensionManifestThatCannotBeReadIsNamed(t *testing.T) {
	m := testkit.New(t, nil)
	testkit.Write(t, m.Data, map[string]string{"plugins/folder/mynah-plugin.json": "```json\n{}"})
	m.Run("tools", "call", "text.count_words", "{}").Expect(1, "mynah-plugin.json")
}
