//go:build unix

package e2e

import (
	"encoding/json"
	"maps"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mynah/internal/testkit"
)

type extObject = map[string]any

func extJSON(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func extData(name string) string {
	return filepath.Join(testkit.Root(), "e2e", "testdata", "extensions", name)
}

func extServers(servers extObject) string { return extJSON(extObject{"mcpServers": servers}) }

// extLog is the file where a mock server or plugin notes each process that it is or starts.
type extLog string

func newExtLog(t *testing.T) extLog { return extLog(filepath.Join(t.TempDir(), "log")) }

// server is an entry for the mock server, with more fields.
func (l extLog) server(t *testing.T, more extObject, args ...string) extObject {
	entry := extObject{"command": testkit.Need(t, "node"), "args": append([]string{extData("server.cjs"), string(l)}, args...)}
	maps.Copy(entry, more)
	return entry
}

func (l extLog) text() string { return testkit.Read(string(l)) }

func (l extLog) starts() int { return strings.Count(l.text(), "pid ") }

func (l extLog) expectNoneLeft(t *testing.T) {
	t.Helper()
	for line := range strings.Lines(l.text()) {
		if pid, ok := strings.CutPrefix(strings.TrimSpace(line), "pid "); ok {
			extAwait(t, "the end of process "+pid, func() bool {
				state, _ := exec.Command("ps", "-o", "stat=", "-p", pid).Output()
				return len(state) == 0 || strings.Contains(string(state), "Z")
			})
		}
	}
}

func extAwait(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// extUser is a mynah whose user has these servers in their own file.
func extUser(t *testing.T, servers extObject) *testkit.Mynah {
	m := testkit.New(t, nil)
	testkit.Write(t, m.Data, map[string]string{"mcp.json": extServers(servers)})
	return m
}

// extDrive runs one of the scripts that drive mynah with an official client, and returns what it printed.
func extDrive(t *testing.T, m *testkit.Mynah, script string, steps any) string {
	t.Helper()
	testkit.Need(t, "conformance") // It is installed with the SDKs.
	cmd := exec.Command(testkit.Need(t, "node"), extData(script), m.Command().Path, extJSON(steps))
	var complaints strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = m.Dir, append(m.Env, "PACKAGES="+filepath.Join(testkit.DevDir(), "extensions")), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s\n%s", script, err, out, &complaints)
	}
	return string(out)
}

// extInOrder fails the test unless text holds each part, after the one before.
func extInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}
