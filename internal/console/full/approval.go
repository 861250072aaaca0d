package full

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"mynah/internal/console"
	"mynah/internal/console/markdown"
	"mynah/internal/console/text"
	"mynah/internal/event"
	"mynah/internal/term"
	"mynah/internal/textual"
)

// An answer is a key pressed on its own. Until the user has paused for typingPause, keys go on into the
// draft. A key that may begin a word waits for loneKey, to see whether more follow.
const (
	typingPause = 700 * time.Millisecond
	loneKey     = 400 * time.Millisecond
)

// question is an approval on the screen, in place of the editor, where no text of the transcript can be.
type question struct {
	event.Question
	answers chan event.Answer
	// shown is when it was first drawn.
	shown time.Time
	// held is a key that will answer at the time due, unless another comes first.
	held string
	due  time.Time
	// reason is set once the user has chosen to give one.
	reason *field

	body             []text.Row
	width, top, page int
}

// ask is the session's event.Asker.
func (v *view) ask(ctx context.Context, asked event.Question) (event.Answer, error) {
	q := &question{Question: asked, answers: make(chan event.Answer, 1)}
	v.inbox.post(func() { v.questions = append(v.questions, q) })
	select {
	case answer := <-q.answers:
		return answer, nil
	case <-ctx.Done():
		v.inbox.post(func() { v.dismiss(q) })
		return event.Answer{}, ctx.Err()
	case <-v.ctx.Done():
		return event.Answer{}, v.ctx.Err()
	}
}

func (v *view) dismiss(q *question) {
	v.questions = slices.DeleteFunc(v.questions, func(other *question) bool { return other == q })
}

func (v *view) answer(q *question, answer event.Answer) {
	q.answers <- answer
	v.dismiss(q)
}

func (v *view) pressInQuestion(k key, now time.Time) {
	q := v.questions[0]
	step, scrolls := map[string]int{"up": -1, "down": 1, "pgup": -q.page, "pgdown": q.page}[k.name]
	choice := strings.ToLower(k.name)
	offered := choice == "y" || choice == "n" || choice == "e" || (q.Rule != "" && (choice == "a" || choice == "f"))
	switch held := q.held; {
	case scrolls:
		q.top += step
	case q.reason != nil && k.enter():
		v.answer(q, event.Answer{Choice: event.Explain, Reason: strings.TrimSpace(q.reason.Text())})
	case q.reason != nil && k.name == "esc":
		q.reason = nil
	case q.reason != nil:
		q.reason.press(k)
	case k.name == "esc", k.name == "ctrl+c":
		v.answer(q, event.Answer{Choice: event.No})
	case k.enter():
		if held != "" {
			v.choose(q, held)
		}
	case held != "", !offered, q.shown.IsZero(), now.Sub(v.draft.typed) < typingPause:
		q.held = ""
		v.draft.Insert(held)
		v.edit(k)
		v.flash = "Your typing went to the draft. Pause, then press one key to answer."
	case v.draft.Text() != "", choice != "e" && now.Sub(q.shown) < loneKey:
		q.held, q.due = k.name, now.Add(loneKey)
	default:
		v.choose(q, choice)
	}
}

// releaseKey lets a held key answer, once no other has followed it.
func (v *view) releaseKey(now time.Time) {
	if len(v.questions) > 0 && v.questions[0].held != "" && !now.Before(v.questions[0].due) {
		v.choose(v.questions[0], v.questions[0].held)
	}
}

func (v *view) choose(q *question, pressed string) {
	q.held = ""
	if choice := event.Choice(strings.ToLower(pressed)); choice == event.Explain {
		q.reason = &field{}
	} else {
		v.answer(q, event.Answer{Choice: choice})
	}
}

// layOut wraps all that the question has to show. Nothing is cut off: what does not fit is scrolled to.
func (q *question) layOut(width int, ellipsis string) {
	headline, details := console.Headline(q.Question)
	q.width = width
	q.body = slices.Concat(text.Row{text.Bold.Of(headline)}.Wrap(width), text.Row{text.Warning.Of("This " + term.Reveal(q.Why) + ".")}.Wrap(width))
	if details != "" {
		q.body = append(q.body, text.Row{text.Secondary.Of(details)}.Hang(width, text.Space(2))...)
	}
	q.body = append(q.body, markdown.DiffRows(textual.ParseDiff(term.Reveal(q.Preview.Diff)), width, ellipsis)...)
	if q.Rule != "" {
		q.body = append(q.body, text.Row{text.Muted.Of("Always and forever allow " + term.Reveal(q.Rule))}.Wrap(width)...)
	}
}

func (v *view) questionPanel(now time.Time, height int) panel {
	q, width := v.questions[0], v.width-4
	if q.shown.IsZero() {
		q.shown = now
	}
	if q.width != width {
		q.layOut(width, v.Theme.Ellipsis)
	}
	p := panel{border: text.Warning, title: text.Row{(text.Warning | text.Bold).Of("Approve?")}}
	answers := []string{"y", "yes", "n", "no", "e", "explain"}
	if q.Rule != "" {
		answers = slices.Insert(answers, 2, "a", "always", "f", "forever")
	}
	foot := []text.Row{hints(text.Accent|text.Bold, text.Normal, answers...)}
	if foot[0].Width() > width {
		last := len(answers) - 4
		foot = []text.Row{hints(text.Accent|text.Bold, text.Normal, answers[:last]...), hints(text.Accent|text.Bold, text.Normal, answers[last:]...)}
	}
	if q.reason != nil {
		foot = make([]text.Row, 1)
		foot[0], p.x = q.reason.row(text.Row{text.Accent.Of("No, because: ")}, width)
		p.cursor = true
	}
	if height > 10 {
		foot = append([]text.Row{nil}, foot...)
	}
	q.page = max(height-2-len(foot), 1)
	q.top = max(min(q.top, len(q.body)-q.page), 0)
	end := min(q.top+q.page, len(q.body))
	if len(q.body) > q.page {
		p.title = append(p.title, text.Warning.Of(fmt.Sprintf(" rows %d-%d of %d", q.top+1, end, len(q.body))))
	}
	p.rows = slices.Concat(q.body[q.top:end], foot)
	p.y = len(p.rows) - 1
	return p
}
