//go:build unix

package full

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mynah/internal/config"
	"mynah/internal/console"
	"mynah/internal/console/history"
	"mynah/internal/console/theme"
	"mynah/internal/event"
	"mynah/internal/llm"
	"mynah/internal/term"
	"mynah/internal/testkit/terminal"
)

// session has one slash command, /do, and no model.
type session struct {
	console.Session
	event.Log
	ask event.Asker
	do  func(ctx context.Context, s *session)
}

func (s *session) Subscribe(receive func(event.Event)) func() { return s.Log.Subscribe(receive) }
func (s *session) SetAsker(ask event.Asker)                   { s.ask = ask }
func (*session) Status() console.Status                       { return console.Status{Model: "big"} }
func (*session) Recap() console.Recap                         { return console.Recap{} }
func (*session) Connect(context.Context) error                { return nil }
func (*session) Warm(context.Context) error                   { return nil }
func (s *session) Commands() []console.Command {
	return []console.Command{{Name: "do", Run: func(ctx context.Context, _ string) (string, error) {
		s.do(ctx, s)
		return "It is done.", nil
	}}}
}

// open runs /do in a console. ended gets what it panicked with, or nil.
func open(t *testing.T, do func(context.Context, *session)) (screen *terminal.Terminal, see func(...string) terminal.State, ended <-chan any) {
	screen, err := terminal.Open(100, 24)
	if err != nil {
		t.Fatal(err)
	}
	look, _ := theme.New(term.Display{Unicode: true, AltScreen: true}, config.Theme{})
	c := Console{
		Session: &session{do: do}, In: screen.Pty.Slave(), Out: screen.Pty.Slave(), Theme: look,
		History: &history.History{Path: filepath.Join(t.TempDir(), "history.txt"), Redact: strings.Clone},
	}
	end := make(chan any, 1)
	t.Cleanup(func() { <-end; screen.Close() })
	go func() {
		defer func() { end <- recover(); close(end) }()
		_ = c.Run(t.Context(), "/do")
	}()
	return screen, func(texts ...string) terminal.State {
		t.Helper()
		s, err := screen.Await(terminal.Shows(texts...))
		if err != nil {
			t.Fatal(err)
		}
		return s
	}, end
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	for name, do := range map[string]func(context.Context, *session){
		"in the work": func(context.Context, *session) { panic("a bug") },
		"in the view": func(_ context.Context, s *session) { s.Publish(event.Event{Kind: event.Reply}) },
	} {
		screen, _, ended := open(t, do)
		if <-ended == nil {
			t.Errorf("%s: the panic was lost", name)
		}
		_, err := screen.Await(func(s terminal.State) bool {
			return strings.Contains(s.Raw, "?1049l") && !s.AltScreen && !s.CursorHidden
		})
		if err != nil || !screen.Cooked() {
			t.Errorf("%s: the terminal was not restored: %v", name, err)
		}
	}
}

func TestQuestionsAreWithdrawnScrolledAndAnswered(t *testing.T) {
	first, withdraw := context.WithCancel(t.Context())
	defer withdraw()
	screen, see, _ := open(t, func(ctx context.Context, s *session) {
		_, err := s.ask(first, event.Question{Summary: "the first"})
		answer, _ := s.ask(ctx, event.Question{Summary: "run true" + strings.Repeat("\n", 100) + "the hidden end", Rule: "terminal.exec(true)"})
		s.Notify("%v, then %s", err, answer.Choice)
	})
	see("the first")
	withdraw()
	see("run true ...", "rows 1-", "a always  f forever")
	screen.Type(strings.Repeat("\x1b[6~", 10))
	see("the hidden end", "terminal.exec(true)")
	screen.Type("F")
	see("context canceled, then f")
}

func TestRepliesVerdictsAndTheGraph(t *testing.T) {
	screen, see, _ := open(t, func(_ context.Context, s *session) {
		for _, d := range []llm.Delta{{Text: "withdrawn\n\nwords"}, {Reset: true}, {Text: "kept"}} {
			s.Publish(event.Event{Kind: event.Stream, Delta: &d})
		}
		s.Publish(event.Event{Kind: event.Reply, Model: "small", Message: &llm.Message{Text: "kept"}, Usage: &llm.Usage{}})
		for i, move := range []event.Move{event.Continue, event.Branch} {
			s.Publish(event.Event{Kind: event.Control, Verdict: &event.Verdict{Move: move, Source: "graft", Signals: map[string]float64{"entropy": 2 * float64(i)}}})
		}
	})
	s := see("kept", "Answered by small.", "Controller (graft): branch", "It is done.")
	for _, unwanted := range []string{"withdrawn", "continue", "entropy"} {
		if strings.Contains(s.Text, unwanted) {
			t.Errorf("%q is shown:\n%s", unwanted, s.Text)
		}
	}
	screen.Type("/debug on\r")
	see("entropy ▁█ 2.00")
}

func TestAnAnswerIsAKeyOnItsOwn(t *testing.T) {
	for _, c := range []struct {
		// typed is how long ago the draft was last typed in, and shown how long the question has been up.
		draft        string
		typed, shown time.Duration
		keys, want   string
	}{
		{"", time.Hour, time.Second, "y", "y|"},
		{"", time.Hour, 0, "y", "y|"},
		{"", time.Hour, 0, "and", "|and"},
		{"oka", time.Second / 10, time.Minute, "y", "|okay"},
		{"so ", time.Minute, time.Minute, "fine", "|so fine"},
		{"so ", time.Minute, time.Minute, "every", "|so every"},
		{"so ", time.Minute, time.Minute, "n", "n|so "},
	} {
		now, q := time.Now(), &question{Rule: "x", answers: make(chan event.Answer, 1)}
		v := &view{questions: []*question{q}}
		v.draft.Set(c.draft)
		v.draft.typed, q.shown = now.Add(-c.typed), now.Add(-c.shown)
		for letter := range strings.SplitSeq(c.keys, "") {
			v.pressInQuestion(key{letter, letter}, now)
		}
		v.releaseKey(now.Add(loneKey))
		close(q.answers)
		if got := string((<-q.answers).Choice) + "|" + v.draft.Text(); got != c.want {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}
