//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"mynah/internal/testkit"
	"mynah/internal/testkit/terminal"
)

// consoleUser is a person at a terminal in which mynah runs.
type consoleUser struct {
	*terminal.Terminal
	t   *testing.T
	pid int
}

const (
	consoleEsc                   = "\x1b[27u" // Esc, in a spelling that cannot run together with the next key.
	consoleUp, consoleDown       = "\x1b[A", "\x1b[B"
	consoleRight, consoleLeft    = "\x1b[C", "\x1b[D"
	consolePageUp, consolePageDn = "\x1b[5~", "\x1b[6~"
)

func consoleCtrl(letter byte) string { return string(rune(letter & 0x1f)) }

// consoleMynah is a mynah in a colour terminal with Unicode, on a machine with no clipboard of its own.
func consoleMynah(t *testing.T, files map[string]string) *testkit.Mynah {
	t.Parallel()
	m := testkit.New(t, files)
	m.Env = append(m.Env, "TERM=xterm-256color", "LC_ALL=C.UTF-8", "SSH_TTY=/dev/pts/0", "TMUX=", "STY=", "MYNAH_PROVIDER=ollama", "MYNAH_MODEL=scripted")
	return m
}

// consoleServe plays turns, and answers requests that only warm the model apart from them.
func consoleServe(t *testing.T, m *testkit.Mynah, turns ...testkit.Turn) *testkit.Server {
	var mu sync.Mutex
	played, script := 0, testkit.Script(turns...)
	s := testkit.NewServer(func(_ int, req testkit.Request) testkit.Turn {
		if consoleWarms(req) {
			return testkit.Say(".")
		}
		mu.Lock()
		defer mu.Unlock()
		played++
		return script(played-1, req)
	})
	t.Cleanup(s.Close)
	m.Env = append(m.Env, "OLLAMA_HOST="+s.URL)
	return s
}

func consoleWarms(req testkit.Request) bool {
	return strings.Contains(req.Body, `"num_predict":1}`) || strings.Contains(req.Body, `"num_predict":1,`)
}

func consoleLast(s *testkit.Server) testkit.Request { return s.Requests()[len(s.Requests())-1] }

func consoleStart(t *testing.T, m *testkit.Mynah, width, height int, args ...string) *consoleUser {
	t.Helper()
	term, err := terminal.Open(width, height)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	cmd := m.Command(args...)
	if err := term.Start(cmd); err != nil {
		t.Fatal(err)
	}
	return &consoleUser{term, t, cmd.Process.Pid}
}

// consoleOpen starts the full screen, and waits for its first frame.
func consoleOpen(t *testing.T, m *testkit.Mynah, args ...string) *consoleUser {
	t.Helper()
	u := consoleStart(t, m, 80, 24, args...)
	u.see("╰")
	return u
}

func (u *consoleUser) await(what string, ready func(terminal.State) bool) terminal.State {
	u.t.Helper()
	s, err := u.Await(ready)
	if err != nil {
		u.t.Fatalf("waiting for %s: %v", what, err)
	}
	return s
}

func (u *consoleUser) see(texts ...string) terminal.State {
	u.t.Helper()
	return u.await(fmt.Sprintf("%q", texts), terminal.Shows(texts...))
}

func (u *consoleUser) gone(text string) terminal.State {
	u.t.Helper()
	return u.await(text+" to go", func(s terminal.State) bool { return !strings.Contains(s.Text, text) })
}

func (u *consoleUser) do(keys string, texts ...string) terminal.State {
	u.t.Helper()
	u.Type(keys)
	return u.see(texts...)
}

// finish waits for a run to end with texts on the screen.
func (u *consoleUser) finish(texts ...string) terminal.State {
	u.t.Helper()
	return u.see(append(texts, "/ commands")...)
}

// draft sends keys, and waits until the cursor's row of the editor reads want, with the cursor at column x of it.
func (u *consoleUser) draft(keys, want string, x int) {
	u.t.Helper()
	u.Type(keys)
	u.await(fmt.Sprintf("the draft %q at %d", want, x), func(s terminal.State) bool {
		return strings.Trim(s.Row(s.Y), "│❯ ") == want && s.X == x+4
	})
}

// leaves waits for mynah to end with status, and for the terminal to be as it was.
func (u *consoleUser) leaves(status int) {
	u.t.Helper()
	if got, err := u.Exit(); err != nil || got != status {
		u.t.Fatalf("status %d, want %d: %v\n%s", got, status, err, u.see().Text)
	}
	u.await("the terminal to be restored", func(s terminal.State) bool {
		return !s.AltScreen && !s.CursorHidden && strings.Count(s.Raw, "\x1b[?2004h") == strings.Count(s.Raw, "\x1b[?2004l")
	})
	if !u.Cooked() {
		u.t.Error("the terminal was left in raw mode")
	}
}

func consoleNumbered(n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "line-%04d\n", i+1)
	}
	return b.String()
}

func TestConsoleEditingKeys(t *testing.T) {
	m := consoleMynah(t, nil)
	s := consoleServe(t, m, testkit.Say("Noted."))
	u := consoleOpen(t, m)
	u.draft("one two three", "one two three", 13)
	u.draft(consoleCtrl('w'), "one two", 8)
	u.draft(consoleCtrl('a'), "one two", 0)
	u.draft("\x1b[1;3C", "one two", 3)
	u.draft(consoleCtrl('e'), "one two", 8)
	u.draft("\x1b[1;3D", "one two", 4)
	u.draft(consoleCtrl('k'), "one", 4)
	u.draft("\x1b[H", "one", 0)
	u.draft("\x1b[F", "one", 4)
	u.draft("more"+consoleLeft+consoleCtrl('u'), "e", 0)
	u.draft(consoleCtrl('y')+consoleRight+"\x1b\rsecond", "second", 6)
	u.draft(consoleUp, "one more", 6)
	u.Type("\r")
	u.finish("Noted.")
	if got := consoleLast(s).Last(); !strings.Contains(got, `one more\nsecond`) {
		t.Errorf("the model got %s", got)
	}
	u.draft("unsent"+consoleUp, "second", 6)
	u.draft(consoleDown, "unsent", 6)

	_, _ = u.Pty.Slave().WriteString("\x1b[5;1Hstray output")
	u.see("stray output")
	u.Type(consoleCtrl('l'))
	u.gone("stray output")

	u.draft(consoleCtrl('c'), "", 0)
	u.Type(consoleCtrl('c'))
	u.leaves(0)
	u.see("Noted.", "No files changed")
}

func TestConsoleHistoryPersistsPrivatelyAndRedacted(t *testing.T) {
	m := consoleMynah(t, nil)
	m.Env = append(m.Env, "OPENAI_API_KEY=sk-abcdefghijklmnop0123")
	consoleServe(t, m, testkit.Say("Noted."))
	u := consoleOpen(t, m)
	u.Type("use sk-abcdefghijklmnop0123\x1b\rin C:\\new\r")
	u.finish("Noted.")
	u.Type(consoleCtrl('d'))
	u.leaves(0)
	path := filepath.Join(m.Data, "history.txt")
	if info, _ := os.Stat(path); testkit.Read(path) != `use [REDACTED]\nin C:\\new`+"\n" || info.Mode().Perm() != 0o600 {
		t.Errorf("history is %q, mode %v", testkit.Read(path), info.Mode())
	}
	consoleOpen(t, m).draft(consoleUp, `in C:\new`, 9)
}

func TestConsoleMeasuresInCells(t *testing.T) {
	m := consoleMynah(t, nil)
	consoleServe(t, m, testkit.Say(strings.Repeat("漢字と😀", 30)+"終"))
	u := consoleOpen(t, m)
	u.draft("日本語😀x", "日本語😀x", 9)
	u.draft(consoleLeft+consoleLeft, "日本語😀x", 6)
	u.draft("\x7f", "日本😀x", 4)
	u.draft(consoleCtrl('e')+"👩‍👩‍👧\x7fy", "日本😀xy", 8)
	u.Type("\r")
	if got := strings.Count(u.finish("終").Text, "😀"); got != 31 {
		t.Errorf("%d of 31 emoji are on the screen", got)
	}
}

func TestConsolePasteNeverSubmits(t *testing.T) {
	m := consoleMynah(t, nil)
	s := consoleServe(t, m, testkit.Say("Got it."))
	s.Describe(testkit.Traits{Window: 1 << 20})
	u := consoleOpen(t, m, "--context", "200000")
	u.Paste(consoleNumbered(5000))
	u.do("end", "5,001 lines", "line-5000", "end")
	for _, req := range s.Requests() {
		if !consoleWarms(req) {
			t.Fatal("the paste was sent")
		}
	}
	u.Type("\r")
	u.finish("Got it.", "4,987 more lines")
	if !strings.Contains(consoleLast(s).Last(), strings.ReplaceAll(consoleNumbered(5000), "\n", `\n`)+"end") {
		t.Error("the paste did not reach the model whole")
	}
}

func TestConsoleFitsEverySize(t *testing.T) {
	m := consoleMynah(t, nil)
	consoleServe(t, m, testkit.Use("fs_write", `{"path":"a.txt","content":"hello\n"}`), testkit.Say(strings.Repeat("word ", 30)+"last"))
	u := consoleStart(t, m, 40, 12)
	u.see("ollama", "scripted", "standard", "observation", "╰")
	u.do("write a.txt\r", "Approve?", "1 + hello", "y yes", "e explain", "scripted")
	u.do("y", "last", "a.txt created")
	for _, size := range [][2]int{{120, 40}, {3, 2}, {1, 1}, {60, 20}} {
		if err := u.Resize(size[0], size[1]); err != nil {
			t.Fatal(err)
		}
		if size[0] > 3 {
			u.await("a frame of the new size", func(s terminal.State) bool {
				return s.Row(size[1]-2) == "╰"+strings.Repeat("─", size[0]-2)+"╯" && strings.Count(s.Text, "word") == 30
			})
		}
	}
}

func TestConsoleWritesLittleForAKey(t *testing.T) {
	m := consoleMynah(t, nil)
	consoleServe(t, m, testkit.Say(consoleNumbered(100)))
	u := consoleStart(t, m, 200, 50, "count")
	before := u.finish("line-0100", "No files changed")
	// Enough to wrap the draft, which moves the whole transcript up.
	for i := 1; i <= 200; i++ {
		u.Type("#")
		after := u.await("the key", func(s terminal.State) bool { return strings.Count(s.Text, "#") == i && s.X == (i-1)%193+5 })
		// Before the first key, the end of the last frame may still have been on its way.
		if n := len(after.Raw) - len(before.Raw); n >= 200 && i > 1 {
			t.Fatalf("key %d wrote %d bytes", i, n)
		}
		before = after
	}
}

func TestConsoleScrollback(t *testing.T) {
	m := consoleMynah(t, nil)
	consoleServe(t, m, testkit.Say(consoleNumbered(200)))
	u := consoleOpen(t, m, "count")
	u.finish("line-0200", "No files changed")
	top := func(keys string, line int) {
		t.Helper()
		u.Type(keys)
		u.await(fmt.Sprint("line ", line, " on top"), func(s terminal.State) bool { return strings.Contains(s.Row(2), fmt.Sprintf("line-%04d", line)) })
	}
	top("", 186)
	top(consolePageUp, 170)
	top(consolePageDn, 186)
	u.do("\x1b", "Scrollback")
	top("k", 185)
	top(consoleCtrl('u'), 177)
	top(consoleCtrl('b'), 161)
	top("j", 162)
	top(consoleCtrl('d'), 170)
	top(consoleCtrl('f'), 186)
	u.do("gg", "Quick on your own machine", "❯ count")
	top("/E-005\r", 45)
	top("n", 46)
	top("N", 45)
	u.do("/absent\r", "Not found: absent")
	s := u.do("y", "Copied by OSC 52, and to the file")
	if copied := testkit.Read(m.Data, "clipboard.txt"); !strings.Contains(copied, "line-0050\n") || strings.Count(s.Raw, "\x1b]52;c;") != 1 {
		t.Errorf("the copy file has %q", copied)
	}
	top("G", 186)
	u.Type(consoleEsc)
	u.gone("Scrollback")
	u.do(consoleCtrl('g'), "Scrollback")
}

func TestConsoleSettings(t *testing.T) {
	m := consoleMynah(t, map[string]string{"inner/a.txt": ""})
	consoleServe(t, m, testkit.Say("Hi."))
	u := consoleOpen(t, m)
	u.do(consoleCtrl('s'), "Settings", "❯ Provider")
	u.do("\r"+consoleCtrl('u')+"nonesuch\r", "Rejected", "nonesuch", "ollama")
	u.do(consoleDown+"\r"+consoleCtrl('u')+"missing\r", "Rejected", "missing")
	u.do(consoleDown+"\r/inner\r", "inner · controller")
	u.gone("Working")
	u.do(consoleDown+consoleRight, "< developer >", "· developer")
	u.do(consoleLeft+consoleLeft, "< readonly >", "· readonly")
	u.do(consoleDown+consoleRight, "< on >")
	u.do(consoleUp, "❯ Permissions")
	u.Type(consoleEsc)
	u.gone("Settings")
	u.Type("hello\r")
	if s := u.finish("Controller (observation): finalize"); strings.Contains(s.Text, "entropy") {
		t.Errorf("a figure is shown with no monitor:\n%s", s.Text)
	}
}

func TestConsoleCompletesCommandsAndAttachesFiles(t *testing.T) {
	m := consoleMynah(t, map[string]string{"docs/my notes.txt": "the code is 4711\n"})
	testkit.Write(t, m.Home, map[string]string{".ssh/id_rsa": "private\n"})
	s := consoleServe(t, m, testkit.Say("Read."))
	u := consoleOpen(t, m)
	u.do("/mo", "/model", "Show or change the permissions")
	u.draft(consoleDown+"\t", "/mode", 6)
	u.do("ro\r", "Permissions: readonly")
	u.do("/hlep\r", "did you mean /help?")
	u.do("see @not", "docs/my notes.txt")
	u.draft("\t", `see @"docs/my notes.txt"`, 25)
	u.Type("and @nobody \r")
	u.finish("Read.")
	if got := consoleLast(s).Last(); !strings.Contains(got, "the code is 4711") {
		t.Errorf("the model got %s", got)
	}
	u.do("see @~/.ssh/id_rsa\r", "was not sent", "DENIED")
	u.do("/clear\r", "A new conversation has begun.")
	u.gone("Read.")
	u.Type("quit\r")
	u.leaves(0)
}

func TestConsoleQueuesMessagesAndStopsRuns(t *testing.T) {
	m := consoleMynah(t, map[string]string{"a.txt": "a\nb\n"})
	first, read := make(chan struct{}), testkit.Use("fs_read", `{"path":"a.txt"}`)
	read.Hold = first
	s := consoleServe(t, m, read, testkit.Say("Both done."), testkit.Turn{Hold: make(chan struct{})})
	u := consoleOpen(t, m)
	u.do("look\r", "Reading the prompt, ~", "window ~")
	u.do("and hurry\r", "Queued: and hurry")
	close(first)
	u.finish("✓ read a.txt", "❯ and hurry", "Both done.", "cache ~")
	if !consoleWarms(s.Requests()[0]) || !strings.Contains(consoleLast(s).Last(), "and hurry") {
		t.Errorf("the model was not warmed first, or not steered: %s", consoleLast(s).Last())
	}
	u.do("again\r", "Reading the prompt")
	u.do("/tools\r", "Queued: /tools")
	u.do(consoleCtrl('c'), "The run was stopped", "│ ❯ /tools")
}

func TestConsoleApprovals(t *testing.T) {
	m := consoleMynah(t, map[string]string{"a.txt": consoleNumbered(20)})
	hold, patch := make(chan struct{}), testkit.Use("fs_patch", `{"path":"a.txt","old_text":"line-0010","new_text":"ten"}`)
	held := patch
	held.Hold = hold
	consoleServe(t, m, testkit.Use("fs_read", `{"path":"a.txt"}`), held, testkit.Say("As you wish."), patch, testkit.Say("Changed."))
	u := consoleOpen(t, m, "edit")
	u.do("ok", "❯ ok", "✓ read")
	close(hold)
	u.see("Approve?", "10 - line-0010", "10 + ten", "changes files in the workspace")
	u.do("ay fine", "Your typing went to the draft")
	u.Type(consoleEsc)
	u.see("refused", "❯ okay fine", "As you wish.")
	u.gone("ctrl+c stop")
	if strings.Contains(testkit.Read(m.Dir, "a.txt"), "ten") {
		t.Fatal("typing answered the question")
	}
	u.do("\r", "Approve?")
	u.do("y", "Changed.", "a.txt modified", "Not verified")

	s := consoleServe(t, m, testkit.Use("fs_write", `{"path":"b.txt","content":"b"}`), testkit.Say("Understood."))
	u = consoleOpen(t, m, "write")
	u.see("Approve?")
	u.do("euse c.txt\r", "Understood.")
	if got := consoleLast(s).Last(); !strings.Contains(got, "use c.txt") {
		t.Errorf("the model got %s", got)
	}
}

func TestConsoleIsNotCommandedByForeignText(t *testing.T) {
	const attack = "A\x1b]52;c;ZXZpbA==\x07B\x1b[1;1H\x1b[8mC\u009b2JD\rE\u202eF"
	quoted := strings.NewReplacer("\x1b", `\u001b`, "\x07", `\u0007`, "\r", `\r`).Replace(attack)
	for _, env := range []string{"MYNAH_FULLSCREEN=1", "MYNAH_FULLSCREEN=0", "MYNAH_PLAIN=1"} {
		t.Run(env, func(t *testing.T) {
			m := consoleMynah(t, map[string]string{"evil.txt": attack})
			m.Env = append(m.Env, env)
			consoleServe(t, m, testkit.Use("fs_read", `{"path":"evil.txt"}`), testkit.Use("terminal_exec", `{"command":"cat evil.txt >copy; cat copy # `+quoted+`\u200b"}`),
				testkit.Say(attack+" &#27;[8m &#x9b;2J\n```sh\n"+attack+"\n```\nThe end."))
			u := consoleStart(t, m, 200, 50, "go")
			u.see("Approve", `A\x1b]52;c;ZXZpbA==\x07B`, `\u202eF\u200b`)
			s := u.do("y\r", "The end.")
			if env == "MYNAH_FULLSCREEN=1" {
				u.Type(consoleCtrl('o'))
				s = u.await("the results", func(s terminal.State) bool { return strings.Count(s.Text, "ZXZpbA") >= 5 })
			}
			for _, sequence := range []string{"\x1b]52", "\x1b[1;1H\x1b[8m", "\x1b[8m", "\u009b", "D\rE", "\u202e", "\x1b[?1049l"} {
				if strings.Contains(s.Raw, sequence) {
					t.Errorf("%q reached the terminal", sequence)
				}
			}
		})
	}
}

func TestConsoleRestoresTheTerminalAfterASignal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(signal.String(), func(t *testing.T) {
			m := consoleMynah(t, nil)
			consoleServe(t, m, testkit.Turn{Hold: make(chan struct{})})
			u := consoleOpen(t, m, "wait")
			u.see("the prompt")
			if err := syscall.Kill(u.pid, signal); err != nil {
				t.Fatal(err)
			}
			u.leaves(130)
		})
	}
}

func TestConsoleOffersTheStubForAnUnreachableModel(t *testing.T) {
	u := consoleOpen(t, consoleMynah(t, map[string]string{"a.txt": "__kept__ as it is\n"}))
	u.see("type /provider stub")
	u.do("/provider stub\r", "Provider: stub")
	u.do("read a.txt\r", "__kept__ as it is")
}
