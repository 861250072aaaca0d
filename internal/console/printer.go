package console

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"sync"

	"mynah/internal/console/markdown"
	"mynah/internal/console/text"
	"mynah/internal/console/theme"
	"mynah/internal/event"
	"mynah/internal/llm"
	"mynah/internal/term"
	"mynah/internal/textual"
)

// Printer writes events as append-only text. It is safe for concurrent use.
type Printer struct {
	// Out gets the model's words. Progress gets everything else, in the look of Theme.
	Out, Progress io.Writer
	Theme         *theme.Theme
	Status        func() Status
	// Stream prints words as they come. Without it Out gets only the final answer, so that a
	// program reading it never sees one that was withdrawn.
	Stream bool
	// Conversation is set in a console. Errors are then printed too, and in plain mode who is speaking.
	Conversation bool
	// Detail, if set, says whether to print every verdict.
	Detail func() bool

	mu    sync.Mutex
	meter Meter
	wait  waiting
	// said is what has been streamed of the current reply, and held the white space that ended it.
	said    strings.Builder
	held    string
	midLine bool
	// previewed is the call whose diff a question has shown.
	previewed string
}

// Show prints one event.
func (p *Printer) Show(e event.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if e.Kind == event.Request {
		p.meter.Local = p.Status().Local
	}
	p.meter.Observe(e)
	switch e.Kind {
	case event.RunStart:
		p.watch()
	case event.Stream:
		p.delta(*e.Delta)
	case event.Reply:
		if p.said.Len() == 0 {
			p.delta(llm.Delta{Text: e.Message.Text})
		}
		p.endReply()
		p.say(text.Muted, Byline(e.Model, p.Status().Model))
	case event.Asked:
		p.previewed = e.Call.ID
	case event.CallEnd:
		p.call(e.Call)
	case event.Control:
		p.say(text.Muted, Verdict(e.Verdict, p.Detail != nil && p.Detail()))
	case event.Notice:
		p.say(text.Warning, e.Text)
	case event.RunEnd:
		p.end(e.Outcome)
	default:
	}
}

// Say prints a line of the console's own.
func (p *Printer) Say(style text.Style, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.say(style, line)
}

// Warmed takes Warmth.Tokens.
func (p *Printer) Warmed(tokens int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.meter.Ahead = tokens
}

func (p *Printer) delta(d llm.Delta) {
	if d.Reset && p.said.Len() > 0 {
		p.endReply()
		p.say(text.Warning, "The partial answer above is withdrawn.")
	}
	// A wait with an end is a retry, which even a log should show.
	if d.Status != "" && (d.Reset || !d.Until.IsZero() || (p.Theme.Terminal && !p.spins())) {
		p.say(text.Muted, Sentence(d.Status))
	}
	all := p.held + d.Text
	if p.said.Len() == 0 {
		all = strings.TrimLeft(all, "\r\n")
	}
	words := strings.TrimRight(all, " \r\n")
	if p.held = all[len(words):]; !p.Stream || words == "" {
		return
	}
	p.settle()
	if !p.midLine && p.Conversation && p.Theme.Plain {
		fmt.Fprint(p.Out, theme.Name+": ")
	}
	fmt.Fprint(p.Out, term.Clean(words))
	p.said.WriteString(words)
	p.midLine = true
}

func (p *Printer) endReply() {
	p.endLine()
	p.said.Reset()
	p.held = ""
}

func (p *Printer) call(c *event.Call) {
	headline, _ := Headline(event.Question{Summary: c.Summary})
	style, mark, after := text.Muted, p.Theme.Done, Aftermath(c)
	if c.Error != nil {
		style, mark = text.Failure, p.Theme.Failed
	}
	if p.Theme.Plain || !p.Theme.Terminal {
		mark, after = "Tool:", strings.TrimRight(cmp.Or(after, "done"), ".")+"."
	}
	p.say(style, strings.TrimSuffix(mark+" "+headline+", "+after, ", "))
	switch {
	case c.ID == p.previewed || c.Result.Diff == "":
	case p.Theme.Plain || !p.Theme.Terminal:
		fmt.Fprint(p.Progress, indent(term.Clean(c.Result.Diff)))
	default:
		for _, row := range markdown.DiffRows(textual.ParseDiff(c.Result.Diff), term.Width(p.Progress), p.Theme.Ellipsis) {
			fmt.Fprintln(p.Progress, p.Theme.Paint(row))
		}
	}
}

func (p *Printer) end(out *event.Outcome) {
	p.unwatch()
	streamed := out.Steps > 0 || p.said.Len() > 0
	p.endReply()
	if out.Response != "" && (!p.Stream || !streamed) {
		speaker := map[bool]string{true: theme.Name + ": "}[p.Conversation && p.Theme.Plain]
		fmt.Fprintln(p.Out, speaker+term.Clean(out.Response))
	}
	if p.Conversation && out.Error != nil {
		p.say(text.Failure, Failure(out.Error))
	}
	if EarnsReceipt(out) {
		p.say(text.Muted, Receipt(out.Receipt))
	}
}

func (p *Printer) endLine() {
	if p.settle(); p.midLine {
		fmt.Fprintln(p.Out)
		p.midLine = false
	}
}

func (p *Printer) say(style text.Style, line string) {
	if line != "" {
		p.endLine()
		fmt.Fprintln(p.Progress, p.Theme.Paint(text.Row{style.Of(line)}))
	}
}
