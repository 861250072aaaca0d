package full

import (
	"strings"
	"time"

	"mynah/internal/console"
	"mynah/internal/console/editor"
	"mynah/internal/console/text"
)

const keyHelp = `enter, alt+enter    Send; add a line
up, down            Earlier and later messages, at the draft's edges
ctrl+w, u, k, y     Cut a word, to the start, to the end; put it back
ctrl+a, e           Go to the start or the end of the line
alt+left, right     Go by word
pgup, pgdown        Scroll
esc, ctrl+g         Scrollback, to move, search and copy
ctrl+o              Unfold or fold tool results and long messages
ctrl+s              Settings
ctrl+l              Repaint
ctrl+c              Stop the run, or clear the draft, or leave`

// key is a key by its name, or a paste. text is what it would type, if anything.
type key struct{ name, text string }

func (k key) enter() bool { return k.name == "enter" || k.name == "ctrl+j" || k.name == "kpenter" }

// press gives a key to whatever has the keyboard.
func (v *view) press(k key) {
	switch {
	case len(k.text)+len(v.draft.Text()) > console.MaxMessage:
		v.flash = "That is over 16 MiB, so it was not pasted. Save it to a file, and attach that with @."
	case k.name == "ctrl+l":
		v.repaint()
	case k.name == "ctrl+z":
		v.leaving = v.screen.Suspend() != nil
		v.repaint()
	case k.name == "ctrl+o":
		v.talk.unfolded = !v.talk.unfolded
	case k.name == "ctrl+c" && v.work.busy():
		// A run that will not stop must not hold the terminal.
		v.leaving = v.work.stopping && time.Since(v.work.started) > 3*time.Second
		if !v.work.stopping {
			v.interrupt()
		}
	case len(v.questions) > 0:
		v.pressInQuestion(k, time.Now())
	case v.settings != nil:
		v.pressInSettings(k)
	case k.name == "ctrl+s":
		v.settings, v.scrollback = &settings{}, nil
	case k.name == "pgup":
		v.talk.scroll(-v.page())
	case k.name == "pgdown":
		v.talk.scroll(v.page())
	case v.scrollback != nil:
		v.pressInScrollback(k)
	default:
		v.pressInDraft(k)
	}
}

func (v *view) page() int { return max(v.talk.height-1, 1) }

// field is an editor of one line.
type field struct{ editor.Editor }

func (f *field) press(k key) {
	if k.text != "" {
		f.Insert(strings.NewReplacer("\r", " ", "\n", " ").Replace(strings.Trim(k.text, "\r\n")))
	} else {
		f.Press(k.name)
	}
}

// row draws the field after label, and returns the cursor's column.
func (f *field) row(label text.Row, width int) (text.Row, int) {
	shown, x, _ := f.View(width-label.Width()-1, 1)
	return append(label, shown[0]...), label.Width() + x
}
