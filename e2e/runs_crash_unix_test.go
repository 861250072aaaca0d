//go:build unix

package e2e

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"mynah/internal/store"
	"mynah/internal/testkit"
)

var runsKills = flag.Int("kills", 12, "how many times TestRunsSurviveBeingKilled kills mynah")

const runsSteps = 6

func runsContent(step int) string { return strings.Repeat(fmt.Sprintln("written in step", step), 400) }

// runsWorker is a model that writes a file and runs a command by turns. It knows where it stands from
// the conversation alone, and sends a call again only if it is told that it did not run.
func runsWorker(t *testing.T, m *testkit.Mynah) {
	server := testkit.NewServer(func(_ int, req testkit.Request) testkit.Turn {
		switch step := strings.Count(req.Body, `"role":"tool"`) - strings.Count(req.Body, "It did not run"); {
		case step >= runsSteps:
			return testkit.Say("Done.")
		case step%2 == 0:
			return runsWrite("file", runsContent(step))
		default:
			return runsExec(fmt.Sprintf("echo %d >> ran", step))
		}
	})
	t.Cleanup(server.Close)
	m.Env = append(m.Env, "OLLAMA_HOST="+server.URL)
}

func runsCheckDatabase(t *testing.T, m *testkit.Mynah) {
	t.Helper()
	db, err := sql.Open("sqlite", store.URI(filepath.Join(m.Data, "runs.db"), ""))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict); err != nil || verdict != "ok" {
		t.Fatalf("runs.db: %s %v", verdict, err)
	}
}

func TestRunsSurviveBeingKilled(t *testing.T) {
	m := testkit.New(t, nil)
	runsWorker(t, m)
	task := []string{"run", "--yes", "--json", "--no-nfet", "do the steps"}
	m.Run(task...)
	start := time.Now()
	m.Run(task...)
	span, random := time.Since(start), rand.New(rand.NewPCG(1, 2))
	found := map[string]int{}
	for kills := 0; kills < *runsKills; {
		m.Dir = testkit.Dir(t, map[string]string{"file": runsContent(-1)})
		if kills%10 == 0 { // So that kills also fall while the file is first made.
			m.Data = testkit.Dir(t, nil)
			m.Env = append(m.Env, "MYNAH_HOME="+m.Data)
		}
		cmd := m.Command(task...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		timer := time.AfterFunc(time.Duration(random.Float64()*float64(span)), func() { _ = cmd.Process.Kill() })
		_ = cmd.Wait()
		if timer.Stop(); cmd.ProcessState.Exited() {
			span = span * 9 / 10
			continue
		}
		kills++

		for path := range runsPicture(t, m.Dir) {
			text := testkit.Read(m.Dir, path)
			if first, _, _ := strings.Cut(text, "\n"); path != "" && path != "/ran" && text != strings.Repeat(first+"\n", 400) {
				t.Fatalf("kill %d left %s half written", kills, path)
			}
		}
		listed := m.Run("runs", "--json").Expect(0)
		runsCheckDatabase(t, m)
		if listed.Get("runs.0.folder") != m.Dir {
			found["not yet recorded"]++
			continue
		}
		if found[listed.Get("runs.0.status")]++; found["running"] > 0 {
			t.Fatalf("kill %d: the run is still shown as running", kills)
		}
		runsWant(t, m.Run("run", "resume", listed.Get("runs.0.id"), "--yes", "--json", "--no-nfet"), map[string]string{"response": "Done."})
		// Only the command that the kill fell in may be missing.
		ran := testkit.Read(m.Dir, "ran")
		if strings.Count(ran, "\n") < runsSteps/2-1 || strings.Count(ran, "1") > 1 || strings.Count(ran, "3") > 1 || strings.Count(ran, "5") > 1 {
			t.Fatalf("kill %d: the commands that ran are %q", kills, ran)
		}
		if entries, _ := os.ReadDir(m.Dir); len(entries) != 2 {
			t.Fatalf("kill %d left %v", kills, entries)
		}
	}
	t.Logf("after %d kills the run was: %v", *runsKills, found)
}

func TestEightProcessesShareTheDataFolder(t *testing.T) {
	m := testkit.New(t, nil)
	runsWorker(t, m)
	const processes, rounds = 8, 2
	var all sync.WaitGroup
	for range processes {
		dir := testkit.Dir(t, map[string]string{"file": "first"})
		all.Go(func() {
			for range rounds {
				run := m.Run("run", "--yes", "--json", "--no-nfet", "--cwd", dir, "do the steps")
				undo := m.Run("undo", "--cwd", dir)
				deleted := m.Run("runs", "delete", run.Get("run_id"))
				if run.Get("response") != "Done." || strings.Contains(run.Out, "STORAGE") || undo.Err+deleted.Err != "" || testkit.Read(dir, "file") != "first" {
					t.Errorf("%s%s\n%s%s\n%s", run.Out, run.Err, undo.Out, undo.Err, deleted.Err)
				}
			}
		})
	}
	all.Wait()
	runsCheckDatabase(t, m)
	if n := strings.Count(testkit.Read(m.Data, "audit.log"), "}\n"); n != processes*rounds*runsSteps {
		t.Errorf("audit.log has %d lines", n)
	}
}

func TestAFullDiskStopsTheRunAndLosesNothing(t *testing.T) {
	m := testkit.New(t, map[string]string{"file": "first"})
	runsWorker(t, m)
	task := []string{"run", "--yes", "--json", "--no-nfet", "--no-memory", "do the steps"}
	earlier := m.Run(task...).Get("run_id")
	failures := 0
	for _, blocks := range []int{1, 70, 130, 200, 300, 450} {
		dir := testkit.Dir(t, map[string]string{"file": "first"})
		cmd := m.Command(append(task, "--cwd", dir)...)
		cmd.Path, cmd.Args = testkit.Need(t, "sh"), append([]string{"sh", "-c", fmt.Sprintf(`ulimit -f %d; exec "$@"`, blocks), "sh"}, cmd.Args...)
		out, _ := cmd.Output()
		if strings.Contains(string(out), `"STORAGE_ERROR"`) && strings.Contains(string(out), "free some space") {
			failures++
		} else if !strings.Contains(string(out), `"response":"Done."`) {
			t.Errorf("with %d blocks: %s", blocks, out)
		}
		runsCheckDatabase(t, m)
		if m.Run("undo", "--force", "--cwd", dir); testkit.Read(dir, "file") != "first" || testkit.Read(dir, "ran") != "" {
			t.Errorf("with %d blocks, something was done that cannot be undone", blocks)
		}
	}
	if m.Run("undo", earlier).Expect(0); failures < 3 || testkit.Read(m.Dir, "file") != "first" {
		t.Errorf("%d runs failed, or the earlier run is lost", failures)
	}
}

func TestARunWhoseReaderHasGoneIsCancelled(t *testing.T) {
	m, never := testkit.New(t, nil), make(chan struct{})
	defer close(never)
	m.Serve(testkit.Turn{Hold: never})
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	_ = reader.Close()
	cmd := m.Command("run", "--events", "do the steps")
	cmd.Stdout = writer
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 141 {
		t.Fatal(err)
	}
	m.Run("run", "show", m.Run("runs", "--json").Get("runs.0.id"), "--json").Expect(0, "CANCELLED")
}
