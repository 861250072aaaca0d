package app

import (
	"slices"
	"strings"
	"sync"

	"mynah/internal/agent"
	"mynah/internal/control"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/textual"
	"mynah/internal/tool"
	"mynah/internal/toolbox/documents/markup"
)

const startOver = "The document is not saved yet. Answer with the whole of it, from its beginning."

// writeNow is the last thing that a small model reads, by tool. Without it, the model explains how it would make the file.
var writeNow = map[string]string{
	"pdf.create":  "Write the text now, in Markdown. Your reply must begin with `# ` and the title.",
	"html.create": "Write the page now, with its CSS and JavaScript inside it. Your reply must begin with `<!DOCTYPE html>`.",
}

var documentStart = textual.Pattern(`(?im)\A(?:.*\n){0,5}#{1,3} |<html\b|<!doctype html`)

// documentEditor is the controller of a run whose answer is a document. It has the answer continued
// for as long as it is cut off, and takes a whole one as the work, whatever that says.
type documentEditor struct {
	agent.Controller
	// tool makes the document, and file is its path as results show it.
	tool, file string

	mu    sync.Mutex
	reply event.Event
	text  string
	// open is set while text is cut off, stuck when its continuation added nothing, and broken
	// when calls came between its pieces.
	open, stuck, broken bool
	piece               string
	// wrote is the latest call that wrote the file, or would have in a dry run.
	wrote *event.Call
	// small is set for a small model, and reminded once it has answered with something other than a document.
	small, reminded bool
}

// Begin implements agent.Controller.
func (d *documentEditor) Begin(info llm.Info, cued []*tool.Tool) (reviewFirst bool) {
	d.Controller.Begin(info, cued)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.small, d.reply = info.Small(), event.Event{}
	return d.small
}

func (d *documentEditor) observe(e event.Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if e.Kind == event.CallEnd {
		written := slices.ContainsFunc(e.Call.Result.Changes, func(c tool.Change) bool { return c.Path == d.file && c.Action != tool.Deleted })
		if written || (e.Call.Name == d.tool && e.Call.Decision == event.Previewed) {
			d.wrote, d.broken = e.Call, false
		}
	}
	if e.Kind != event.Reply {
		return
	}
	switch d.reply = e; {
	case len(e.Message.Calls) > 0:
		d.text, d.open, d.broken = "", false, d.broken || d.open
	case e.Problem != nil:
	case d.open:
		d.stuck = e.CutOff && e.Message.Text == d.piece
		d.text, d.open, d.piece = markup.Join(d.text, e.Message.Text), e.CutOff, e.Message.Text
	default:
		d.text, d.open, d.piece = e.Message.Text, e.CutOff, e.Message.Text
	}
}

// Review implements agent.Controller.
func (d *documentEditor) Review(last bool) []event.Verdict {
	verdicts := d.Controller.Review(last)
	final := &verdicts[len(verdicts)-1]
	*final = d.amend(*final, last)
	return verdicts
}

func (d *documentEditor) amend(v event.Verdict, last bool) event.Verdict {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.reply.Message == nil {
		return event.Verdict{Move: event.Continue, Source: control.Observation, Nudge: writeNow[d.tool]}
	}
	answered := len(d.reply.Message.Calls) == 0 && d.reply.Problem == nil && strings.TrimSpace(d.text) != ""
	switch {
	case v.Stop != nil && v.Stop.Code != fault.ReplyTruncated:
	case (d.open || d.broken) && (last || d.stuck):
		return event.Verdict{Move: event.Finalize, Source: control.Observation, Reason: "the document is unfinished", Stop: fault.New(fault.ReplyTruncated,
			"the document was cut off at the token limit and never finished, so it was not saved; raise --max-tokens, --max-steps or --context, or ask for less")}
	case answered && d.broken:
		d.text, d.open, d.broken = "", false, false
		return event.Verdict{Move: event.Continue, Source: control.Observation, Reason: "the document came in pieces that may not fit", Nudge: startOver}
	case d.open:
		return event.Verdict{Move: event.Continue, Source: control.Observation, Reason: "the document was cut off", Joins: true, Nudge: control.CutOffNudge}
	case answered && d.small && d.wrote == nil && !documentStart().MatchString(d.text):
		v = event.Verdict{Move: event.Branch, Source: control.Observation, Reason: "the answer is not a document", Nudge: writeNow[d.tool]}
		if d.reminded || last {
			v.Move, v.Stop = event.Finalize, fault.New(fault.Stalled, "the model talked about the document and did not write it, so nothing was saved. Put the request another way, or try a stronger model")
		}
		d.reminded = true
	case answered:
		return event.Verdict{Move: event.Finalize, Source: control.Observation}
	}
	return v
}

// take returns the answer and the call that wrote the file, if any, and forgets them.
func (d *documentEditor) take() (text string, wrote *event.Call) {
	d.mu.Lock()
	defer d.mu.Unlock()
	text, wrote, d.text, d.wrote = d.text, d.wrote, "", nil
	return text, wrote
}
