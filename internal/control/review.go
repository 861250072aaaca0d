package control

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// CutOffNudge asks for the rest of an answer.
const CutOffNudge = "Your reply was cut off at the token limit. Go on from exactly where it stopped, without repeating anything."

func (r *run) review(last bool) event.Verdict {
	m := r.reply.Message
	if m == nil {
		return r.reviewStart()
	}
	empty := len(m.Calls) == 0 && strings.TrimSpace(m.Text) == ""
	if !r.reviewed {
		if r.reply.Problem != nil || empty {
			r.progress.slip()
		}
		r.reviewed, r.repeated = true, r.progress.endStep()
	}
	stuck := r.progress.stuck >= stalled && (!r.NoSteering || len(m.Calls) == 0)
	switch {
	case r.reply.Draft != "" && !last && !stuck:
		return r.askForDraft()
	case len(m.Calls) == 0 && r.reply.Problem == nil && r.reply.Draft == "" && (!empty || (r.silent > 0 && len(r.progress.done) > 0)):
		return r.reviewAnswer(last)
	case last || stuck:
		return r.reviewEnd(stuck)
	case r.reply.Problem != nil:
		p := r.reply.Problem
		return event.Verdict{Move: event.Branch, Reason: "the reply was unusable: " + string(p.Code), Hold: event.Hold{Insist: llm.CallOrAnswer}, Nudge: fmt.Sprintf("%s: %s.", p.Code, strings.TrimRight(p.Message, ".?"))}
	case empty:
		r.silent++
		return event.Verdict{Move: event.Branch, Reason: "the reply was empty", Hold: event.Hold{Insist: llm.CallOrAnswer},
			Nudge: "Your reply was empty, or its call could not be read. Call one of the listed tools, or give your answer."}
	}
	if v, ok := r.reviewGuided(); ok {
		return v
	}
	if r.NoSteering || (r.progress.stuck < nudgeFrom && !r.repeated) {
		return event.Verdict{Move: event.Continue}
	}
	move, reason, advice := r.progress.trouble(r.repeated)
	if r.verified() {
		return event.Verdict{Move: move, Reason: reason + "; the work is verified, so nothing is forced"}
	}
	return event.Verdict{Move: move, Reason: reason, Nudge: "Note: " + reason + ". " + advice}
}

// verified reports that files have changed, and a check has passed since: the whole check, if they are source and the project has one.
func (r *run) verified() bool {
	return len(r.ledger.changes) > 0 && (r.proven == suite || (r.proven == part && (!r.sourceChanged() || r.check() == "")))
}

func (r *run) sourceChanged() bool {
	return slices.ContainsFunc(r.ledger.changes, func(c tool.Change) bool { return r.Verify != "" || isSource(c.Path) })
}

// needsCheck reports whether the project's check should run now. claimed is set if there is a reason
// to run it even though no source has changed.
func (r *run) needsCheck(claimed bool) bool {
	isStub := r.reply.Model == "stub" && r.Verify == ""
	isDocument := r.task.Command == "pdf" || r.task.Command == "html"
	return !r.NoVerifying && !isStub && !isDocument && r.own == nil && r.proven != suite && (claimed || r.sourceChanged()) && r.check() != ""
}

// failedCheck is mynah's own check, if it failed and nothing has changed or passed since.
func (r *run) failedCheck() *event.Call {
	if r.own == nil || !r.own.Ran() || r.own.Error == nil || cannotRun(r.own) || r.proven == suite {
		return nil
	}
	return r.own
}

func (r *run) checkFailed() *fault.Error {
	lines := strings.Split(strings.TrimSpace(r.own.Result.Text), "\n")
	return fault.New(fault.CheckFailed, "`%s` still fails (%s). Look at the changes, then resume the run or undo it. Its output ends:\n%s",
		r.check(), r.own.Error.Message, strings.Join(lines[max(0, len(lines)-8):], "\n"))
}

// reviewEnd judges a run that must end while the model is still at work.
func (r *run) reviewEnd(stuck bool) event.Verdict {
	// A passing check shows that unfinished work is done only if passing was the goal.
	if (r.sawFailed || r.Verify != "" || r.proven != nothing || r.mustPass()) && r.needsCheck(false) {
		return event.Verdict{Move: event.Verify, Reason: "the run is ending with changes unchecked", Check: r.check()}
	}
	switch {
	case r.verified():
		return event.Verdict{Move: event.Finalize, Reason: "the work is verified", Stop: r.refusal}
	case !stuck:
		return event.Verdict{Move: event.Continue, Stop: r.refusal}
	}
	reason := "the model keeps replying with nothing"
	if p := r.reply.Problem; p != nil {
		reason = "the model's replies stay unusable: " + p.Message
	} else if len(r.reply.Message.Calls) > 0 {
		_, reason, _ = r.progress.trouble(r.repeated)
	}
	return event.Verdict{Move: event.Finalize, Reason: reason, Stop: cmp.Or(r.refusal,
		fault.New(fault.Stalled, "stopped because %s, and correction did not help. Put the task another way, or try a stronger model", reason))}
}

// reviewAnswer judges a reply with which the model means to finish.
func (r *run) reviewAnswer(last bool) event.Verdict {
	text := r.reply.Message.Text
	canGoOn := !last && r.reply.Model != "stub"
	switch {
	case r.reply.Doubtful && r.doubts == 0 && canGoOn:
		r.doubts++
		return event.Verdict{Move: event.Continue, Reason: "a call in the reply may be only an example", Joins: true,
			Nudge: "Your reply holds a tool call, which has not run. If you meant it as a call, send the call alone. If you meant it as an example, say so."}
	case r.reply.CutOff && !r.CapOnReply && r.continued < 3 && canGoOn:
		r.continued++
		return event.Verdict{Move: event.Continue, Reason: "the answer was cut off", Joins: true,
			Nudge: CutOffNudge}
	case r.reply.CutOff && !r.CapOnReply:
		return event.Verdict{Move: event.Finalize, Stop: fault.New(fault.ReplyTruncated, "the answer is cut off at the token limit; ask for less at a time, or raise --context")}
	}

	isTask := r.task.Command != "ask"
	claimed := isTask && r.refusal == nil && (r.Verify != "" || r.mustPass() || (len(text) < 2000 && claimsGreen().MatchString(text)))
	if r.needsCheck(claimed) {
		return event.Verdict{Move: event.Verify, Reason: "the model stopped, and the project's check has not passed", Check: r.check()}
	}
	if failed := r.failedCheck(); failed != nil {
		if r.handedBack++; r.handedBack > 3 || !canGoOn || r.refusal != nil {
			return event.Verdict{Move: event.Finalize, Reason: "the check still fails", Stop: cmp.Or(r.refusal, r.checkFailed())}
		}
		return r.handBack(failed)
	}
	untouched := len(r.ledger.changes) == 0 && r.proven == nothing && r.refusal == nil && !r.acted
	// A guided model often mends the cause of a failure, and then forgets what it had set out to do.
	unfinished := untouched && r.small && r.mustChange() && r.failed != nil && r.failed.Error.Code == fault.CommandFailed
	if untouched && canGoOn && !r.NoSteering && r.idle < 2 && r.doubts == 0 && r.mustChange() && (r.small || onlyTalks().MatchString(text)) {
		r.idle++
		v := event.Verdict{Move: event.Branch, Reason: "the model described the work and did not do it", Hold: event.Hold{Insist: llm.CallOnly},
			Nudge: "No file has changed yet. Do it yourself now, with a tool call."}
		if unfinished {
			v.Nudge = fmt.Sprintf("No file has changed yet, because %q failed. Mend the cause, and run it again.", brief(r.failed.Summary))
		} else if r.idle == 2 {
			v.Hold.Insist = llm.CallOrAnswer
		}
		return v
	}
	if failed := r.failedOrder(); failed != nil {
		return event.Verdict{Move: event.Finalize, Reason: "the work was left undone", Stop: cmp.Or(r.refusal, failed)}
	}
	if unfinished {
		return event.Verdict{Move: event.Finalize, Reason: "the work was left undone", Stop: fault.New(fault.Stalled,
			"stopped because %q failed, and no file has changed. Put the task another way, or try a stronger model", brief(r.failed.Summary))}
	}
	if r.small && isTask && r.task.Command != "" && len(r.ledger.calls) == 0 && canGoOn && r.idle == 0 && onlyTalks().MatchString(text) {
		r.idle++
		return event.Verdict{Move: event.Retrieve, Reason: "the model described how to find out, and did not", Hold: event.Hold{Insist: llm.CallOnly},
			Nudge: "Find out yourself now, with a tool call."}
	}
	return event.Verdict{Move: event.Finalize, Stop: r.refusal}
}
