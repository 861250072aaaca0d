// Package screen takes over a terminal, reads its keys, paints frames on it, and gives it back as it was.
package screen

import (
	"context"
	"io"
	"os"
	"os/signal"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	xterm "golang.org/x/term"

	"mynah/internal/console/theme"
	"mynah/internal/term"
)

// Screen is a terminal in full-screen use.
type Screen struct {
	Painter
	// Input has keys, pastes and the terminal's reports. It is closed when the terminal goes away.
	Input <-chan uv.Event
	// Resized fires when the size may have changed.
	Resized chan os.Signal

	in, out *os.File
	// saved is nil while the terminal is not ours.
	saved    *xterm.State
	stopKeys func()
}

// Open takes over the terminal. The caller must Close it, also when panicking.
func Open(in, out *os.File, look *theme.Theme) (*Screen, error) {
	s := &Screen{Theme: look, in: in, out: out, Resized: make(chan os.Signal, 1), stopKeys: func() {}}
	if err := s.enter(); err != nil {
		return nil, err
	}
	keys, err := uv.NewCancelReader(in)
	if err != nil {
		s.Close()
		return nil, err
	}
	notifyResize(s.Resized)
	ctx, cancel := context.WithCancel(context.Background())
	input := make(chan uv.Event, 256)
	go func() {
		defer close(input)
		// Whatever ends the stream, the terminal is gone or no longer wanted.
		_ = uv.NewTerminalReader(keys, os.Getenv("TERM")).StreamEvents(ctx, input)
	}()
	s.Input, s.stopKeys = input, func() {
		cancel()
		if keys.Cancel() {
			for range input { //nolint:revive // Draining lets the reader finish.
			}
		}
		_ = keys.Close()
	}
	// The answer comes in as input, so nothing waits for it. Linux's own console would print the question.
	if look.Colors > term.Colors16 && os.Getenv("TERM") != "linux" {
		s.Write(ansi.RequestBackgroundColor)
	}
	return s, nil
}

func (s *Screen) enter() (err error) {
	if s.saved, err = xterm.MakeRaw(int(s.in.Fd())); err != nil {
		return err
	}
	room := ansi.SetModeAltScreenSaveCursor
	if !s.Theme.AltScreen {
		// What is on the screen moves up into the terminal's own scrollback.
		_, height := s.Size()
		room = strings.Repeat("\n", height)
	}
	s.Write(room + ansi.SetModeBracketedPaste + ansi.ResetModeAutoWrap)
	s.Forget()
	return nil
}

func (s *Screen) leave() {
	if s.saved == nil {
		return
	}
	back := ansi.ResetModeAltScreenSaveCursor
	if !s.Theme.AltScreen {
		back = ansi.CursorHomePosition + ansi.EraseScreenBelow
	}
	s.Write(ansi.ResetStyle + ansi.SetModeAutoWrap + ansi.ResetModeBracketedPaste + back + ansi.ShowCursor)
	_ = xterm.Restore(int(s.in.Fd()), s.saved) // It fails only if the terminal is gone.
	s.saved = nil
}

// Close gives the terminal back. It may be called again.
func (s *Screen) Close() {
	signal.Stop(s.Resized)
	s.stopKeys()
	s.stopKeys = func() {}
	s.leave()
}

// Size is the terminal's size in cells, or 80 by 24 if it gives none.
func (s *Screen) Size() (width, height int) {
	width, height, err := xterm.GetSize(int(s.out.Fd()))
	if err != nil || width == 0 || height == 0 {
		return 80, 24
	}
	return width, height
}

// Draw shows f.
func (s *Screen) Draw(f Frame) { s.Write(s.Paint(f)) }

// Write sends a sequence to the terminal as it is. A terminal that has gone away shows itself by closing Input.
func (s *Screen) Write(sequence string) {
	if sequence != "" {
		_, _ = io.WriteString(s.out, sequence)
	}
}
