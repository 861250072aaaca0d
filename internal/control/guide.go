package control

import (
	"fmt"
	"strings"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// Left free, a small model writes about the work instead of doing it, repeats a failed call for ever,
// and goes on editing after it has succeeded. So it is guided: its replies are held to calls, and its
// work is checked as it goes. Any other model is held only once it has slipped.

// Begin implements agent.Controller.
func (c *Controller) Begin(info llm.Info, cued []*tool.Tool) (reviewFirst bool) {
	informed := c.Informed != nil && c.Informed()
	c.mu.Lock()
	defer c.mu.Unlock()
	r := &c.run
	r.cued = cued
	r.small = info.Small() && info.Constrain && !r.NoSteering && r.task.Command != "pdf" && r.task.Command != "html"
	isQuestion := strings.HasSuffix(r.task.Prompt, "?")
	r.held = r.small && (r.mustChange() || r.mustAct() || len(r.due()) > 0 || (!isQuestion && (r.task.Command == "run" || r.task.Command == "code")))
	r.informed = r.small && informed && !r.mustChange() && len(cued) == 0
	return r.held || r.informed
}

func (r *run) mustChange() bool {
	prompt := r.task.Prompt
	return r.task.Command != "ask" && (wantsEdit().MatchString(prompt) || (len(r.cued) == 0 && wantsMade().MatchString(prompt)) || r.mustPass())
}

func (r *run) mustPass() bool {
	return r.task.Command != "ask" && wantsGreen().MatchString(r.task.Prompt)
}

// reviewStart comes before a guided model's first reply.
func (r *run) reviewStart() event.Verdict {
	v := event.Verdict{Move: event.Continue}
	if r.informed {
		v.Nudge, v.Hold.Insist = "Answer in one sentence, from the memory above: "+r.task.Prompt, llm.AnswerOnly
		return v
	}
	if r.mustPass() && r.needsCheck(true) {
		return event.Verdict{Move: event.Verify, Reason: "the task is about a check, so the model is shown its result", Check: r.check()}
	}
	if failed := r.failedCheck(); failed != nil {
		back := r.handBack(failed)
		v.Nudge, v.Hold.Failure = back.Nudge, back.Hold.Failure
	}
	if (r.mustChange() || r.mustAct()) && !r.task.Resume && r.proven != suite {
		v.Hold.Insist = llm.CallOnly
	}
	return v
}

// reviewGuided may have a verdict on a step in which a guided model made calls.
func (r *run) reviewGuided() (event.Verdict, bool) {
	edited := r.small && r.edited
	switch {
	case r.small && r.refusal != nil && r.refusal.Code == fault.ApprovalRequired && (r.refusals > 1 || r.failedOrder() != nil):
		return event.Verdict{Move: event.Finalize, Reason: "the work needs an approval that nobody can give", Stop: r.refusal}, true
	case edited && (r.mustPass() || r.sawFailed) && r.needsCheck(false):
		return event.Verdict{Move: event.Verify, Reason: "a file has changed", Check: r.check()}, true
	case r.failedCheck() != nil && (edited || r.drafting != ""):
		if r.failedEdits++; r.failedEdits == 5 {
			return event.Verdict{Move: event.Finalize, Reason: "five edits have not mended the check", Stop: r.checkFailed()}, true
		}
		return r.handBack(r.own), edited // An edit that changed nothing only counts.
	case edited && !r.mustPass():
		return event.Verdict{Move: event.Continue, Reason: "a file has changed", Nudge: "The request was: " + r.task.Prompt + "\nIf another file still needs a change, make it. If not, the task is complete."}, true
	case r.small && r.verified() && r.mustPass() && r.proven == suite:
		return event.Verdict{Move: event.Continue, Reason: "the check passes", Nudge: "The tests pass now. Say in one sentence what you changed.", Hold: event.Hold{Insist: llm.AnswerOnly}}, true
	}
	return event.Verdict{}, false
}

// askForDraft asks for the text of the file that the model has chosen to write.
func (r *run) askForDraft() event.Verdict {
	lead := "Write"
	if r.reply.Problem != nil {
		lead = "Note: " + r.reply.Problem.Message + "\nWrite"
	} else if r.failedCheck() != nil {
		lead = "In one sentence, without code, say what is wrong in " + r.reply.Draft + ". Then write"
	}
	what := "the complete new text of %s in one code block, keeping all that does not need to change."
	if r.reply.InParts {
		what = "only the changed or new function of %s, complete, in one code block."
	}
	return event.Verdict{
		Move: event.Continue, Hold: event.Hold{Insist: llm.CallOnly, Draft: r.reply.Draft},
		Nudge: fmt.Sprintf("Request: %s\n%s "+what, r.task.Prompt, lead, r.reply.Draft),
	}
}

func (r *run) handBack(check *event.Call) event.Verdict {
	output := check.Result.Text
	if r.small {
		output = digest(output)
	}
	return event.Verdict{
		Move: event.Branch, Reason: "the check failed", Hold: event.Hold{Insist: llm.CallOnly, Failure: output},
		Nudge: fmt.Sprintf("`%s` fails:\n%s\nThe work is not done. Find the cause in the source code, and fix it with a tool call.", r.check(), output),
	}
}

// hold completes what the reply after v is held to.
func (r *run) hold(v event.Verdict) event.Hold {
	h := v.Hold
	r.drafting = h.Draft
	r.held = r.held || h.Insist != 0 || (r.small && r.reply.Message != nil && len(r.reply.Message.Calls) > 0)
	if r.held && h.Insist == 0 {
		h.Insist = llm.CallOrAnswer
	}
	if h.Narrow = r.small && r.held; !h.Narrow {
		return h
	}
	h.Editing, h.KeepTests = r.mustChange(), r.mustPass()
	if r.holdToCued(&h); r.failedCheck() != nil {
		h.Insist = llm.CallOnly
	}
	// What it has written stays until a check faults it, and for good once a rewrite changes nothing.
	for path, settled := range r.drafted {
		if settled || r.failedCheck() == nil {
			h.Keep = append(h.Keep, path)
		}
	}
	if last := r.progress.last; r.repeated {
		// Repeating what succeeded is how a small model shows that it has nothing left to do.
		if h.Avoid = tool.WireName(last.Name); last.Error == nil && r.failedCheck() == nil && len(h.Due) == 0 && (len(h.Keep) > 0 || !h.Editing) {
			h.Insist = llm.AnswerOnly
		}
	}
	return h
}
