//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"mynah/internal/testkit"
	"mynah/internal/testkit/terminal"
)

func consoleBeyondASCII(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}

func TestConsolePlainModeOnlyAppendsWords(t *testing.T) {
	for _, hint := range []string{"--plain", "MYNAH_PLAIN=1", "TERM=dumb", "SCREEN_READER=1"} {
		t.Run(hint, func(t *testing.T) {
			m := consoleMynah(t, nil)
			consoleServe(t, m, testkit.Use("fs_write", `{"path":"a.txt","content":"hello\n"}`), testkit.Say("It is written."))
			args := []string{hint}
			if m.Env = append(m.Env, "FORCE_COLOR=1"); strings.Contains(hint, "=") {
				m.Env, args = append(m.Env, hint), nil
			}
			u := consoleStart(t, m, 200, 50, args...)
			u.see("mynah version", "Provider: ollama. Model: scripted. Controller: observation. Permissions: standard.", "You:")
			u.do("write it\r", "Approve: ", "+hello", "y yes")
			u.do("maybe\r", "none of the answers")
			s := u.do("y\r", "Tool: ", "mynah: It is written.", "Changes: a.txt created. Not verified.")
			if raw := strings.ReplaceAll(s.Raw, "\r\n", ""); strings.ContainsAny(raw, "\x1b\r\b") || consoleBeyondASCII(raw) {
				t.Errorf("plain mode wrote %q", s.Raw)
			}
			u.Type("exit\r")
			u.leaves(0)
		})
	}
}

func TestConsoleLinearKeepsEarlyTypingFromAQuestion(t *testing.T) {
	m := consoleMynah(t, nil)
	m.Env = append(m.Env, "MYNAH_FULLSCREEN=0")
	hold, write := make(chan struct{}), testkit.Use("fs_write", `{"path":"a.txt","content":"a"}`)
	write.Hold = hold
	server := consoleServe(t, m, write, testkit.Say("Left alone."))
	u := consoleStart(t, m, 120, 40, "write it")
	u.see("Reading the prompt, about", "So far")
	u.do("two\\\rlines\r", "Queued for the next step.")
	u.Type("y\r")
	u.await("a second message", func(s terminal.State) bool { return strings.Count(s.Text, "Queued") == 2 })
	u.Type("y")
	u.await("the echo", func(s terminal.State) bool { return s.Row(s.Y) == "y" })
	close(hold)
	u.see("y yes")
	if s := u.do("\r", "refused", "Left alone."); s.AltScreen || testkit.Read(m.Dir, "a.txt") != "" {
		t.Errorf("the screen was taken over, or the file written:\n%s", s.Text)
	}
	if requests := server.Requests(); !strings.Contains(requests[len(requests)-1].Body, `two\nlines`) {
		t.Error("a message of two lines was split")
	}
}

func TestConsoleDisplayVariables(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[(\d+;)*[39][0-8](;\d+)*m`)
	ascii := func(s terminal.State) bool { return !consoleBeyondASCII(s.Raw) }
	for env, holds := range map[string]func(terminal.State) bool{
		"COLORTERM=truecolor":      func(s terminal.State) bool { return strings.Contains(s.Raw, ";38;2;") && s.AltScreen && !ascii(s) },
		"NO_COLOR=1 FORCE_COLOR=1": func(s terminal.State) bool { return !colour.MatchString(s.Raw) },
		"MYNAH_ASCII=1":            ascii,
		"LC_ALL=en_US.ISO-8859-1":  ascii,
		"MYNAH_NO_ALT_SCREEN=1":    func(s terminal.State) bool { return !strings.Contains(s.Raw, "?1049") },
		"MYNAH_NO_MOTION=1":        func(s terminal.State) bool { return !strings.ContainsAny(s.Raw, "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏") },
	} {
		t.Run(env, func(t *testing.T) {
			m := consoleMynah(t, nil)
			m.Env = append(m.Env, strings.Fields(env)...)
			hold := make(chan struct{})
			consoleServe(t, m, testkit.Turn{Text: "# Title\n\n- item\n\n> quote\n\n---\n```go\nvar x = 1\n```", Hold: hold})
			u := consoleStart(t, m, 80, 30, "show")
			u.see("the prompt")
			close(hold)
			u.finish("var x = 1", "No files changed")
			u.await("the variable's effect", holds)
			u.Type("/exit\r")
			u.leaves(0)
			u.see("var x = 1")
		})
	}
}

func TestConsoleOnAPipe(t *testing.T) {
	m := consoleMynah(t, nil)
	s := consoleServe(t, m, testkit.Say("First."), testkit.Use("fs_write", `{"path":"a.txt","content":"a"}`), testkit.Say("Could not."))
	r := m.Pipe("\uFEFF/help\r\n\r\n/tools fs\n/mode nonsense\n/MODEL\n/debug\nhello\nwrite a file\ny\n/quit\nunheard\n")
	for _, want := range []string{"/provider", "/clear", "fs.read", "is not a mode", "Model: scripted", "First.", "Controller (observation)", "refused"} {
		if !strings.Contains(r.Out, want) {
			t.Errorf("%q is missing from:\n%s", want, r.Out)
		}
	}
	if consoleWarms(s.Requests()[0]) || strings.Contains(consoleLast(s).Body, "unheard") || testkit.Read(m.Dir, "a.txt") != "" || strings.Contains(r.Out, "\x1b") {
		t.Errorf("a pipe warmed the model, read past /quit, approved a write or got colour:\n%s", r.Out)
	}
	m.Env = append(m.Env, "FORCE_COLOR=1")
	m.Pipe("hello\n").Expect(0, "\x1b[")
}

func TestConsoleScriptFailsIfItsLastMessageWasNotSent(t *testing.T) {
	m := consoleMynah(t, map[string]string{".env": "A=b\n"})
	consoleServe(t, m, testkit.Say("Hi."))
	m.Pipe("hello\nexplain @.env\n").Expect(1, "was not sent", "APPROVAL_REQUIRED")
}

func TestConsoleScriptEndsAtAnInterrupt(t *testing.T) {
	m, asked := consoleMynah(t, nil), make(chan struct{}, 2)
	s := testkit.NewServer(func(n int, _ testkit.Request) testkit.Turn {
		if asked <- struct{}{}; n == 0 {
			return testkit.Turn{Hold: t.Context().Done()}
		}
		return testkit.Say("Hi.")
	})
	t.Cleanup(s.Close)
	m.Env = append(m.Env, "OLLAMA_HOST="+s.URL)
	cmd := m.Command()
	cmd.Stdin = strings.NewReader("one\ntwo\n")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	<-asked
	_, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait()
	if cmd.ProcessState.ExitCode() != 130 || len(s.Requests()) != 1 {
		t.Errorf("it ended with %v, after %d requests", cmd.ProcessState, len(s.Requests()))
	}
}

func TestConsoleEventsForPipedLines(t *testing.T) {
	m := consoleMynah(t, nil)
	consoleServe(t, m, testkit.Say("Hi."))
	ends := 0
	for line := range strings.Lines(m.Pipe("hello\n/help\nhello again\n", "--events").Expect(0).Out) {
		var e struct{ Type string }
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatalf("%q is not an event", line)
		}
		if e.Type == "run_end" {
			ends++
		}
	}
	if ends != 2 {
		t.Errorf("%d runs ended, want 2", ends)
	}
}

func TestConsoleOneShot(t *testing.T) {
	m := consoleMynah(t, map[string]string{"a.txt": "a\n"})
	read := testkit.Use("fs_read", `{"path":"a.txt"}`)
	read.Text = "Let me look."
	consoleServe(t, m, read, testkit.Say("It says a."))
	if r := m.Run("ask", "what is in it?").Expect(0, "read a.txt", "No files changed."); r.Out != "It says a.\n" {
		t.Errorf("stdout is %q", r.Out)
	}

	hold := make(chan struct{})
	consoleServe(t, m, testkit.Turn{Text: "At last.", Hold: hold})
	u := consoleStart(t, m, 100, 24, "ask", "well?")
	u.see("Reading the prompt, ~")
	close(hold)
	u.leaves(0)
	if s := u.see("At last.", "No files changed."); s.Row(0) != "At last." {
		t.Errorf("the wait was left on the screen:\n%s", s.Text)
	}
}
