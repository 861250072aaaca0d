//go:build unix

// Package terminal runs a program in a terminal emulator, for tests and benchmarks.
package terminal

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"charm.land/cvt"
	"github.com/charmbracelet/x/termios"
	"github.com/charmbracelet/x/xpty"
	"golang.org/x/sys/unix"
)

// patience is how long anything is waited for.
const patience = 30 * time.Second

// Terminal is an emulator on a pseudo-terminal. It is safe for concurrent use.
type Terminal struct {
	Pty *xpty.UnixPty
	cmd *exec.Cmd

	mu       sync.Mutex
	emulator *cvt.Emulator
	raw      bytes.Buffer
	// at is when output last arrived, and changed is closed when more does.
	at      time.Time
	changed chan struct{}
	exited  chan struct{}
}

// Open makes a terminal with nothing running in it. The caller must Close it.
func Open(width, height int) (*Terminal, error) {
	pty, err := xpty.NewUnixPty(width, height)
	if err != nil {
		return nil, err
	}
	t := &Terminal{Pty: pty, emulator: cvt.NewEmulator(width, height), changed: make(chan struct{}), exited: make(chan struct{})}
	go t.answer()
	go t.listen()
	return t, nil
}

// answer passes on the emulator's replies to the program's queries.
func (t *Terminal) answer() {
	reply := make([]byte, 256)
	for {
		n, err := t.emulator.Read(reply)
		if err != nil {
			return
		}
		_, _ = t.Pty.Write(reply[:n])
	}
}

func (t *Terminal) listen() {
	output := make([]byte, 64<<10)
	for {
		n, err := t.Pty.Read(output)
		if err != nil {
			return
		}
		t.mu.Lock()
		t.at = time.Now()
		t.raw.Write(output[:n])
		_, _ = t.emulator.Write(output[:n])
		close(t.changed)
		t.changed = make(chan struct{})
		t.mu.Unlock()
	}
}

// Start runs cmd with this as its controlling terminal.
func (t *Terminal) Start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := t.Pty.Start(cmd); err != nil {
		return err
	}
	t.cmd = cmd
	go func() {
		_ = cmd.Wait() // Exit reports how it ended.
		close(t.exited)
	}()
	return nil
}

// Close ends the program, if it is still running.
func (t *Terminal) Close() {
	if t.cmd != nil {
		_ = t.cmd.Process.Kill()
		<-t.exited
	}
	_ = t.Pty.Close()
}

// Type sends keys.
func (t *Terminal) Type(keys string) { _, _ = t.Pty.Write([]byte(keys)) }

// Paste sends text as a terminal does for a paste.
func (t *Terminal) Paste(text string) {
	t.Type("\x1b[200~" + strings.ReplaceAll(text, "\n", "\r") + "\x1b[201~")
}

// Resize changes the size of the window.
func (t *Terminal) Resize(width, height int) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
	return t.Pty.Resize(width, height)
}

// State is the terminal at one moment.
type State struct {
	// Text is the screen, and Raw every byte written to it so far.
	Text, Raw string
	X, Y      int
	// At is when the last of Raw arrived.
	At                      time.Time
	AltScreen, CursorHidden bool
}

// Row is one row of the screen. A negative y counts from the bottom.
func (s State) Row(y int) string {
	rows := strings.Split(s.Text, "\n")
	return rows[(y+len(rows))%len(rows)]
}

// Await returns the first state that is ready, or an error that shows the screen.
func (t *Terminal) Await(ready func(State) bool) (State, error) {
	for late := time.After(patience); ; {
		t.mu.Lock()
		e, changed := t.emulator, t.changed
		s := State{e.String(), t.raw.String(), e.CursorPosition().X, e.CursorPosition().Y, t.at, e.IsAltScreen(), e.CursorHidden()}
		t.mu.Unlock()
		if ready(s) {
			return s, nil
		}
		select {
		case <-changed:
		case <-late:
			return s, fmt.Errorf("the screen stayed like this, with the cursor at %d,%d:\n%s", s.X, s.Y, s.Text)
		}
	}
}

// Shows returns a condition for Await: that the screen holds every text.
func Shows(texts ...string) func(State) bool {
	return func(s State) bool {
		for _, text := range texts {
			if !strings.Contains(s.Text, text) {
				return false
			}
		}
		return true
	}
}

// Exit waits for the program to end, and returns its status.
func (t *Terminal) Exit() (int, error) {
	select {
	case <-t.exited:
		return t.cmd.ProcessState.ExitCode(), nil
	case <-time.After(patience):
		return 0, fmt.Errorf("%s is still running", t.cmd.Path)
	}
}

// Cooked reports whether the terminal echoes and reads by lines, as a shell expects to find it.
func (t *Terminal) Cooked() bool {
	const wanted = unix.ECHO | unix.ICANON | unix.ISIG
	modes, err := termios.GetTermios(int(t.Pty.Slave().Fd()))
	return err == nil && modes.Lflag&wanted == wanted
}
