package console

import (
	"fmt"
	"slices"
	"time"

	"mynah/internal/event"
	"mynah/internal/llm"
)

// Meter follows events to say why the user is waiting, and how the model is doing.
type Meter struct {
	// Local is Status.Local. Ahead is Warmth.Tokens.
	Local bool
	Ahead int

	doing        string
	since, until time.Time
	calls        []*event.Call
	prompt       event.Prompt
	// pieces counts what has streamed since first, which is about a token each.
	pieces int
	first  time.Time
	// readRate is in tokens a second.
	readRate float64

	speed, cache, window Figure
}

// Figure is one measurement. One that was not counted by the server is an estimate, and says so.
type Figure struct {
	Value           float64
	Known, Estimate bool
}

func (f Figure) format(format string) []string {
	if !f.Known {
		return nil
	}
	return []string{fmt.Sprintf(format, map[bool]string{true: "~"}[f.Estimate], f.Value)}
}

const reading = "Reading the prompt"

// Observe takes each event.
func (m *Meter) Observe(e event.Event) {
	switch e.Kind {
	case event.RunStart:
		m.calls = nil
		m.do("Getting ready", e.At)
	case event.Request:
		m.request(*e.Prompt, e.At)
	case event.Stream:
		m.delta(*e.Delta, e.At)
	case event.Reply:
		m.reply(*e.Usage, e.At)
		m.do("Working", e.At)
	case event.CallStart, event.Answered:
		m.end(e.Call)
		m.calls, m.since = append(m.calls, e.Call), e.At
	case event.CallEnd:
		m.end(e.Call)
	case event.RunEnd:
		m.doing, m.calls = "", nil
	default:
	}
}

func (m *Meter) end(call *event.Call) {
	m.calls = slices.DeleteFunc(m.calls, func(c *event.Call) bool { return c.ID == call.ID })
}

func (m *Meter) do(what string, at time.Time) {
	if what != m.doing {
		m.doing, m.since, m.until = what, at, time.Time{}
	}
}

func (m *Meter) request(p event.Prompt, at time.Time) {
	if m.Ahead > 0 {
		p.Unread, m.Ahead = min(p.Unread, max(p.Tokens-m.Ahead, 1)), 0
	}
	m.prompt, m.pieces = p, 0
	if p.Window > 0 {
		m.window = Figure{100 * float64(p.Tokens) / float64(p.Window), true, true}
	}
	m.do(map[bool]string{true: reading, false: "Waiting for the model"}[m.Local], at)
}

func (m *Meter) delta(d llm.Delta, at time.Time) {
	switch {
	case d.Status != "" && m.doing == reading && !d.Reset && d.Until.IsZero():
		m.doing = Sentence(d.Status) + ", then reading the prompt" // Nothing says when the one ends and the other begins.
	case d.Status != "":
		m.do(Sentence(d.Status), at)
		m.until, m.pieces = d.Until, 0
	case d.Text != "" || d.Reasoning != "" || d.Withheld:
		m.do(map[bool]string{true: "Writing", false: "Thinking"}[d.Text != "" || d.Withheld], at)
		if m.pieces++; m.pieces == 1 {
			m.first = at
		}
		// A hosted model sends many tokens in one piece.
		if took := at.Sub(m.first); m.Local && took > time.Second/2 {
			m.speed = Figure{float64(m.pieces-1) / took.Seconds(), true, true}
		}
	}
}

func (m *Meter) reply(u llm.Usage, at time.Time) {
	switch took := at.Sub(m.first); {
	case u.Writing > 0:
		m.speed = Figure{float64(u.Output) / u.Writing.Seconds(), true, false}
	case m.pieces > 1 && u.Output > 0 && took > time.Second/2:
		m.speed = Figure{float64(u.Output) / took.Seconds(), true, true}
	}
	switch {
	case u.Cached > 0 && u.Input > 0:
		m.cache = Figure{100 * float64(u.Cached) / float64(u.Input), true, false}
	case m.Local && m.prompt.Tokens > 0:
		m.cache = Figure{100 * float64(m.prompt.Tokens-m.prompt.Unread) / float64(m.prompt.Tokens), true, true}
	default:
		m.cache = Figure{}
	}
	if u.Input > 0 && m.prompt.Window > 0 {
		m.window = Figure{100 * float64(u.Input+u.Output) / float64(m.prompt.Window), true, false}
	}
	// A short read is mostly overhead, and says little about the rate.
	if u.Reading > 0 && m.prompt.Unread >= 100 {
		m.readRate = float64(m.prompt.Unread) / u.Reading.Seconds()
	}
}

// Activity says what the user is waiting for at the time now, and since when. It is empty between runs.
// about marks an estimate: "~" or "about ".
func (m *Meter) Activity(now time.Time, about string) (what string, since time.Time) {
	switch what = m.doing; {
	case len(m.calls) > 0:
		headline, _ := Headline(event.Question{Summary: m.calls[0].Summary})
		what = "Working: " + headline
	case what == reading:
		what += ", " + about + Count(m.prompt.Unread, "new token")
		if m.readRate > 0 {
			if left := time.Duration(float64(m.prompt.Unread)/m.readRate*float64(time.Second)) - now.Sub(m.since); left >= time.Second {
				what += ", " + about + Duration(left) + " left"
			}
		}
	case m.until.After(now):
		what += ", " + Duration(m.until.Sub(now)+time.Second) + " left"
	}
	return what, m.since
}

// Figures are speed, cache reuse and window use, as far as they are known. "~" marks an estimate.
func (m *Meter) Figures() []string {
	return slices.Concat(m.speed.format("%s%.1f tok/s"), m.cache.format("cache %s%.0f%%"), m.window.format("window %s%.0f%%"))
}

// Forget drops what was learned about the model, for when another takes its place.
func (m *Meter) Forget() {
	m.readRate, m.speed, m.cache, m.window = 0, Figure{}, Figure{}, Figure{}
}
