//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

func safetyArguments(command string) string {
	encoded, _ := json.Marshal(map[string]string{"command": command})
	return string(encoded)
}

func safetyExec(m *testkit.Mynah, command string, flags ...string) testkit.Result {
	return m.Run(append(flags, "tools", "call", "terminal.exec", safetyArguments(command))...)
}

func safetyUse(command string) testkit.Turn {
	return testkit.Use("terminal_exec", safetyArguments(command))
}

func safetyExists(path ...string) bool {
	_, err := os.Lstat(filepath.Join(path...))
	return err == nil
}

func TestSafetyStandardModeRunsOnlyProvedReads(t *testing.T) {
	testkit.Need(t, "git")
	m := testkit.New(t, map[string]string{"a.txt": "alpha\n"})
	safetyExec(m, "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm first", "--yes").Expect(0, "Warning: .git/config changed")
	for _, c := range testkit.Cases[struct {
		Command string
		Unasked bool `json:"runs_unasked"`
	}](t, filepath.Join(testkit.Root(), "internal/policy/shell/testdata/commands.jsonl")) {
		want := map[bool]string{false: "APPROVAL_REQUIRED"}[c.Unasked]
		if r := safetyExec(m, c.Command, "--json"); r.Get("error.code") != want || safetyExists(m.Dir, "canary") {
			t.Errorf("%q: %s", c.Command, r.Out)
		}
	}
}

func TestSafetyRulesAnswerForExactlyWhatTheyName(t *testing.T) {
	m := testkit.New(t, nil)
	allow := []string{"--allow", "terminal.exec(touch *)"}
	safetyExec(m, "touch a && mkdir b", allow...).Expect(1, "APPROVAL_REQUIRED")
	if safetyExists(m.Dir, "a") {
		t.Error("an allowed command ran although it was chained to another")
	}
	safetyExec(m, "touch a && ls | wc -l", allow...).Expect(0, "1")
	safetyExec(m, "ls", "--allow", "touch").Expect(2, "is not a rule")
	testkit.Write(t, m.Data, map[string]string{"config.toml": "[tools]\ndeny = ['terminal.exec(touch *)']\n"})
	safetyExec(m, "env touch c", append(allow, "--yes", "--mode", "trusted")...).Expect(1, "DENIED", "deny rule")
}

func TestSafetyAnswersMakeGrants(t *testing.T) {
	m := consoleMynah(t, nil)
	const config = "# my notes\n[tools]\nmode = 'standard' # careful\n"
	testkit.Write(t, m.Data, map[string]string{"config.toml": config})
	server := consoleServe(t, m,
		safetyUse("mkdir a"), safetyUse("mkdir b"), testkit.Say("First done."),
		safetyUse("mkdir c"), safetyUse("touch d"), testkit.Say("Second done."))
	u := consoleStart(t, m, 200, 80, "--plain", "--no-nfet")
	u.see("You:")
	u.do("begin\r", "terminal.exec(mkdir *)")
	u.do("a\r", "First done.")
	u.do("/clear\r", "new conversation")
	u.do("go on\r", "Approve: run mkdir c")
	u.do("e\r", "Reason")
	u.do("not that name\r", "terminal.exec(touch d)")
	u.do("f\r", "Second done.")
	if !safetyExists(m.Dir, "b") || safetyExists(m.Dir, "c") || !strings.Contains(consoleLast(server).Body, "not that name") {
		t.Error("always, or no with a reason, did not hold")
	}
	if saved := testkit.Read(m.Data, "config.toml"); saved != config+"allow = ['terminal.exec(touch d)']\n" {
		t.Errorf("the config is now %q", saved)
	}
	safetyExec(m, "touch d").Expect(0)
	safetyExec(m, "touch e").Expect(1, "APPROVAL_REQUIRED")
}

func TestSafetySecretsReachNobody(t *testing.T) {
	const provider, project, hidden, key = "plain-provider-key", "plum-orchard-77", "quiet-river-stone", "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcw"
	m := testkit.New(t, map[string]string{
		"api/.env": "DB_PASSWORD=" + project + "\n", ".deploy/.env": "PASSPHRASE=" + hidden + "\n",
		"notes.txt": provider + "\n", "tls.key": "-----BEGIN PRIVATE" + " KEY-----\n" + key + "\n-----END PRIVATE KEY-----\n",
	})
	m.Env = append(m.Env, "GROQ_API_KEY="+provider)
	server := m.Serve(
		safetyUse("grep -r -e PASS -e MII -e provider .; echo child=${GROQ_API_KEY:-none}"), testkit.Use("fs_search", `{"pattern":"PASS|MII"}`),
		safetyUse("echo DB_PASSWORD=[REDACTED] > api/.env"), testkit.Say("Done."))
	r := m.Run("--yes", "--events", "--no-nfet", "run", "look around").Expect(0, "child=none", "DB_PASSWORD=[REDACTED]", "must not be written")
	typed := safetyExec(m, "echo "+provider, "--events").Expect(0)
	everywhere := r.Out + r.Err + typed.Out + consoleLast(server).Body
	everywhere += testkit.Read(m.Data, "audit.log") + testkit.Read(m.Data, "memory.db") + testkit.Read(m.Data, "memory.db-wal")
	everywhere += m.Run("--json", "run", "show", m.Run("--json", "runs").Get("runs.1.id")).Expect(0, "look around").Out
	for _, secret := range []string{provider, project, hidden, key} {
		if strings.Contains(everywhere, secret) {
			t.Errorf("%s got out", secret)
		}
	}
	m.Run("--yes", "tools", "call", "fs.read", `{"path":"api/.env"}`).Expect(1, "APPROVAL_REQUIRED")
	m.Run("--mode", "trusted", "tools", "call", "fs.read", `{"path":"api/.env"}`).Expect(0, project)
	m.Run("--mode", "trusted", "tools", "call", "fs.read", `{"path":"tls.key"}`).Expect(1, "DENIED")
}

func TestSafetyProjectFilesWaitForTrust(t *testing.T) {
	const config = "[tools]\nmode = 'developer'\n"
	m := consoleMynah(t, map[string]string{".mynah/config.toml": config})
	consoleServe(t, m, testkit.Say("Hello there."))
	safetyExec(m, "touch a").Expect(1, "APPROVAL_REQUIRED")
	m.Run("--yes", "ask", "hi").Expect(0, "ignores .mynah/config.toml", "mynah trust")
	if r := m.Run("trust", "--json").Expect(0); r.Get("files.0") != ".mynah/config.toml" {
		t.Error(r.Out)
	}
	safetyExec(m, "touch a").Expect(0)
	m.Run("trust", "--revoke").Expect(0)
	safetyExec(m, "touch a").Expect(1, "APPROVAL_REQUIRED")

	u := consoleStart(t, m, 200, 50, "--plain")
	u.see("Approve: trust .mynah/config.toml")
	u.do("y\r", "Permissions: developer")
	testkit.Write(t, m.Dir, map[string]string{".mynah/config.toml": config + "allow = ['git.push']\n"})
	safetyExec(m, "touch a").Expect(1, "APPROVAL_REQUIRED")
}

func TestSafetyASearchLeavesOutWhatARuleWithholds(t *testing.T) {
	m := testkit.New(t, map[string]string{"open.txt": "pay is monthly", "private/a.txt": "pay is high", "db/dump.sql": "pay is low"})
	testkit.Write(t, m.Data, map[string]string{"config.toml": "[tools]\ndeny = ['fs.read(private/*)']\nask = ['fs.read(*.sql)']\n"})
	for _, path := range []string{m.Home, filepath.Dir(testkit.Need(t, "rg"))} {
		m.Env = append(m.Env, "PATH="+path)
		if out := m.Run("tools", "call", "fs.search", `{"pattern":"pay"}`).Expect(0, "monthly").Out; strings.Contains(out, "high") || strings.Contains(out, "low") {
			t.Error(out)
		}
	}
	m.Run("tools", "call", "fs.search", `{"pattern":"pay","path":"private"}`).Expect(1, "DENIED")
	safetyExec(m, "grep -r pay .").Expect(1, "APPROVAL_REQUIRED")
}

func TestSafetyTheCopyOfAnEnvFileIsOnlyForUndo(t *testing.T) {
	const name, value = ".deploy/.env", "plain-words-as-a-value"
	m := testkit.New(t, map[string]string{name: "HOOK=" + value + "\n"})
	m.Serve(testkit.Use("fs_write", `{"path":"`+name+`","content":"HOOK=none\n"}`), testkit.Say("Done."))
	task := m.Run("--json", "--yes", "ask", "reset it").Expect(0)
	m.Run("backup", "backup.db").Expect(0)
	for what, text := range map[string]string{
		"the task": task.Out, "run show": m.Run("run", "show", task.Get("run_id"), "--json").Expect(0, "HOOK=none").Out, "/diff": m.Pipe("/diff\n").Expect(0, name).Out,
		"the export": m.Run("memory", "export").Expect(0).Out, "the backup": testkit.Read(m.Dir, "backup.db"), "the audit log": testkit.Read(m.Data, "audit.log"),
	} {
		if strings.Contains(text, value) {
			t.Errorf("%s holds the value", what)
		}
	}
	safetyExec(m, "cat "+filepath.Join(m.Data, "runs.db"), "--mode=trusted").Expect(1, "DENIED")
	if m.Run("undo").Expect(0); !strings.Contains(testkit.Read(m.Dir, name), value) {
		t.Error("undo did not bring it back")
	}
}
