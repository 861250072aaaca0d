package testkit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Root is the top of the repository.
var Root = sync.OnceValue(func() string {
	for dir := startDir; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if strings.HasPrefix(Read(dir, "go.mod"), "module mynah\n") {
			return dir
		}
	}
	return startDir
})

var (
	startDir, _ = os.Getwd()
	startEnv    = os.Environ()
)

// Build builds mynah into the repository's bin folder, where Go leaves it alone while it is current.
// Under the race detector it is built with that too, and then exits with status 66 after a race.
var Build = sync.OnceValues(func() (string, error) {
	path, flag, cgo := filepath.Join(Root(), "bin", "mynah"), "-ldflags=-s -w", "0"
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		path, flag, cgo = filepath.Join(Root(), "bin", "race", "mynah"), "-race", "1"
	}
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", flag, "-o", path, "./cmd/mynah")
	cmd.Dir, cmd.Env = Root(), append(slices.Clip(startEnv), "CGO_ENABLED="+cgo)
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// Mynah runs the real binary with a home and a workspace of its own, and no model unless given one.
type Mynah struct {
	t testing.TB
	// Dir is the workspace, Home is HOME, and Data is MYNAH_HOME.
	Dir, Home, Data string
	// Env is the whole environment. Later entries win.
	Env []string
}

// New makes a workspace that holds files.
func New(t testing.TB, files map[string]string) *Mynah {
	t.Helper()
	m := &Mynah{t: t, Dir: Dir(t, files), Home: Dir(t, nil), Data: Dir(t, nil)}
	m.Env = slices.DeleteFunc(slices.Clone(startEnv), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return strings.HasSuffix(name, "_API_KEY") || strings.HasSuffix(name, "_COLOR") || name == "DBUS_SESSION_BUS_ADDRESS" ||
			slices.ContainsFunc([]string{"MYNAH_", "OLLAMA_", "XDG_", "AGENTMOMO_", "LOLM_"}, func(p string) bool { return strings.HasPrefix(name, p) })
	})
	m.Env = append(m.Env, "HOME="+m.Home, "USERPROFILE="+m.Home, "MYNAH_HOME="+m.Data, "OLLAMA_HOST="+FreeAddress(), "MYNAH_NO_UPDATE_CHECK=1", "MYNAH_SETUP_SERVERS=none", "GORACE=atexit_sleep_ms=0")
	return m
}

// Serve gives mynah a scripted model, as a running Ollama.
func (m *Mynah) Serve(turns ...Turn) *Server {
	s := Serve(m.t, turns...)
	m.Env = append(m.Env, "OLLAMA_HOST="+s.URL)
	return s
}

// Command returns an unstarted mynah.
func (m *Mynah) Command(args ...string) *exec.Cmd {
	m.t.Helper()
	path, err := Build()
	if err != nil {
		m.t.Fatal(err)
	}
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.Env = m.Dir, slices.Clone(m.Env)
	return cmd
}

// Result is a finished command.
type Result struct {
	t        testing.TB
	Out, Err string
	Status   int
}

// Run runs mynah with no input.
func (m *Mynah) Run(args ...string) Result {
	m.t.Helper()
	return m.Pipe("", args...)
}

// Pipe runs mynah with input on stdin.
func (m *Mynah) Pipe(input string, args ...string) Result {
	m.t.Helper()
	var out, errOut bytes.Buffer
	cmd := m.Command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errOut
	if err := cmd.Run(); cmd.ProcessState == nil {
		m.t.Fatal(err)
	}
	return Result{m.t, out.String(), errOut.String(), cmd.ProcessState.ExitCode()}
}

// Expect fails the test unless the status is as given and the output, stdout or stderr, holds each text.
func (r Result) Expect(status int, texts ...string) Result {
	r.t.Helper()
	missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return strings.Contains(r.Out+r.Err, text) })
	if r.Status != status || len(missing) > 0 {
		r.t.Fatalf("status %d, want %d; missing %q\nstdout: %s\nstderr: %s", r.Status, status, missing, r.Out, r.Err)
	}
	return r
}

// Get returns what a dotted path, such as "error.code" or "calls.0.name", leads to in the one JSON
// document on stdout: a string as it is, anything else as JSON, and "" if it is absent.
func (r Result) Get(path string) string {
	r.t.Helper()
	var raw json.RawMessage
	if err := json.Unmarshal([]byte(r.Out), &raw); err != nil {
		r.t.Fatalf("stdout is not one JSON document: %v\nstdout: %s\nstderr: %s", err, r.Out, r.Err)
	}
	for key := range strings.SplitSeq(path, ".") {
		members := map[string]json.RawMessage{}
		var items []json.RawMessage
		if json.Unmarshal(raw, &members) != nil && json.Unmarshal(raw, &items) == nil {
			for i, item := range items {
				members[fmt.Sprint(i)] = item
			}
		}
		raw = members[key]
	}
	text := string(raw)
	_ = json.Unmarshal(raw, &text)
	return text
}
