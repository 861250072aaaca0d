//go:build unix

package e2e

import (
	"context"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"mynah/internal/testkit"
)

// extLoopback makes a Node server that would listen on every address listen on loopback alone.
func extLoopback() string { return "NODE_OPTIONS=--require " + extData("loopback.cjs") }

func TestExtensionOfficialServerEverything(t *testing.T) {
	t.Parallel()
	everything := testkit.Need(t, "mcp-server-everything")
	for transport, path := range map[string]string{"stdio": "", "streamableHttp": "/mcp", "sse": "/sse"} {
		t.Run(transport, func(t *testing.T) {
			t.Parallel()
			entry := extObject{"command": everything}
			if path != "" {
				address := strings.TrimPrefix(testkit.FreeAddress(), "http://")
				_, port, _ := net.SplitHostPort(address)
				server := exec.CommandContext(t.Context(), everything, transport)
				server.Env = append(os.Environ(), "PORT="+port, extLoopback())
				if err := server.Start(); err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = server.Wait() })
				extAwait(t, "the server", func() bool {
					conn, err := net.Dial("tcp", address)
					return err == nil && conn.Close() == nil
				})
				entry = extObject{"type": transport, "url": "http://" + address + path}
			}
			m := extUser(t, extObject{"all": entry})
			model := m.Serve(testkit.Use("tools_find", `{"query":"sum of two numbers"}`), testkit.Turn{Calls: []testkit.Call{
				{Name: "mcp_all_get-sum", Arguments: `{"a":"2","b":40}`}, {Name: "mcp_all_get_structured_content", Arguments: `{"location":"chicago"}`},
				{Name: "mcp_all_get-resource-links", Arguments: `{"count":1}`}, {Name: "mcp_all_get-resource-reference", Arguments: `{}`},
				{Name: "mcp_all_trigger-long-running-operation", Arguments: `{"duration":0.1,"steps":2}`}, {Name: "mcp_all_get-tiny-image", Arguments: `{}`},
			}}, testkit.Say("Done."))
			model.Describe(testkit.Traits{Vision: true})
			m.Run("ask", "--yes", "try everything").Expect(0)
			extInOrder(t, model.Requests()[2].Body, "mcp_all_get-sum(", "is 42", "humidity", "](demo://", "plaintext resource", "operation completed", "iVBORw0KGgo")
		})
	}
}

func TestExtensionOfficialServerFilesystem(t *testing.T) {
	t.Parallel()
	shared := testkit.Dir(t, nil)
	m := extUser(t, extObject{"files": extObject{"command": testkit.Need(t, "mcp-server-filesystem"), "args": []string{shared}}})
	note := filepath.Join(shared, "note.txt")
	model := m.Serve(
		testkit.Use("mcp_files_write_file", extJSON(extObject{"path": note, "content": "one"})),
		testkit.Use("mcp_files_edit_file", extJSON(extObject{"path": note, "edits": []extObject{{"oldText": "one", "newText": "two"}}})),
		testkit.Use("mcp_files_list_directory", extJSON(extObject{"path": m.Dir})), testkit.Say("Done."))
	m.Run("ask", "--yes", "write a note")
	if last := model.Requests()[3].Body; testkit.Read(note) != "two" || !strings.Contains(last, "TOOL_FAILED: Access denied") {
		t.Errorf("the note holds %q, and the model was sent %s", testkit.Read(note), last)
	}
}

func extConformance(t *testing.T, env []string, args ...string) {
	t.Helper()
	cmd := exec.Command(testkit.Need(t, "conformance"), args...)
	cmd.Dir, cmd.Env = t.TempDir(), append(env, extLoopback())
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), " 0 failed") || strings.Contains(string(out), "Passed: 0/") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestExtensionConformanceAsAClient(t *testing.T) {
	t.Parallel()
	scenarios := map[string]string{"initialize": "mcp doctor", "tools_call": `tools call --yes mcp.s_add_numbers '{"a":1,"b":2}'`}
	// This one judges a delay to within half a second, so it is only for a quiet machine.
	if os.Getenv("MYNAH_TEST_TIMING") != "" {
		scenarios["sse-retry"] = "tools call --yes mcp.s_test_reconnection"
	}
	for scenario, command := range scenarios {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			m := extUser(t, extObject{"s": extObject{"url": "${URL}"}})
			testkit.Write(t, m.Dir, map[string]string{"client.sh": `URL=$1 exec "` + m.Command().Path + `" ` + command})
			extConformance(t, m.Env, "client", "--scenario", scenario, "--command", "sh "+filepath.Join(m.Dir, "client.sh"))
		})
	}
}

// The suite speaks only HTTP, so each message is relayed to and from stdio as it is.
func TestExtensionConformanceAsAServer(t *testing.T) {
	t.Parallel()
	for _, scenario := range []string{"server-initialize", "ping", "tools-list"} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			m, overHTTP := testkit.New(t, nil), &mcp.StreamableServerTransport{SessionID: "one"}
			suite, err := overHTTP.Connect(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			mynah, err := (&mcp.CommandTransport{Command: m.Command("mcp", "serve")}).Connect(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			relay := func(from, to mcp.Connection) {
				for {
					message, err := from.Read(context.Background())
					if err != nil || to.Write(context.Background(), message) != nil {
						return
					}
				}
			}
			go relay(suite, mynah)
			go relay(mynah, suite)
			front := httptest.NewServer(overHTTP)
			defer front.Close()
			defer suite.Close()
			defer mynah.Close()
			extConformance(t, m.Env, "server", "--scenario", scenario, "--url", front.URL)
		})
	}
}

func TestExtensionOfficialClientDrivesServe(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, map[string]string{"a.txt": "private"})
	out := extDrive(t, m, "mcp-client.cjs", []extObject{
		{"name": "memory_store", "arguments": extObject{"text": "Staging runs in Frankfurt."}},
		{"name": "memory_forget", "arguments": extObject{"query": "Staging runs in Frankfurt."}},
		{"name": "memory_search", "arguments": extObject{"query": "where is staging"}},
		{"name": "world_spawn_agent", "arguments": extObject{"name": []int{1}}},
		{"name": "fs_read", "arguments": extObject{"path": "a.txt"}},
	})
	extInOrder(t, out, "memory_search", "world_spawn_agent", `"ok: `, "failed: APPROVAL_REQUIRED", `"ok: `, "Frankfurt", "failed: INVALID_TOOL_ARGUMENTS", "refused:")
	m.Run("memory", "search", "staging").Expect(0, "Frankfurt")
	extInOrder(t, testkit.Read(m.Data, "audit.log"), "memory.store", "memory.forget")
	if strings.Contains(out, "terminal_exec") {
		t.Error(out)
	}
}

func TestExtensionServersAnswerPipedRequests(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	m.Pipe(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
not JSON

{"jsonrpc":"2.0","id":2,"method":"tools/list"}
`, "mcp", "serve").Expect(0, `"id":1`, "-32700", "world_spawn_agent")
}
