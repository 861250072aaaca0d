// Package control judges a run from its events: whether it is getting anywhere, and whether its work is verified.
package control

import (
	"strings"
	"sync"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// Observation is the source of verdicts that rest on what was seen to happen.
const Observation = "observation"

// Settings are read at the start of each run.
type Settings struct {
	// Verify is the check that the user named. Empty means the one that the project's files imply.
	Verify string
	// MonitorsSteer lets a monitor's verdict act. Otherwise it is only recorded.
	MonitorsSteer bool
	// CapOnReply is set when the user chose the length of a reply, so that a long answer is not continued.
	CapOnReply bool
	// NoSteering and NoVerifying switch parts off, to measure what they are worth.
	NoSteering, NoVerifying bool
}

// Controller gives verdicts on the current run. It is safe for concurrent use.
type Controller struct {
	Settings func() Settings
	Monitors []Monitor
	// Informed, if set, reports whether the first message already holds the answer to its question.
	Informed func() bool

	mu  sync.Mutex
	run run
}

// run is the state of one run.
type run struct {
	Settings
	task     event.Task
	check    func() string
	ledger   ledger
	progress progress

	// held is set while replies are constrained to a call or an answer.
	small, held bool
	informed    bool
	// cued are the tools beyond the core ones that the request calls for. With any, it may be about no file at all.
	cued []*tool.Tool
	// drafted are the files that the model has written code blocks for, true if the last changed nothing.
	// drafting is the one that the step under way is for.
	drafted  map[string]bool
	drafting string

	// reply is the latest. reviewed is set once it has had a verdict.
	reply    event.Event
	reviewed bool
	// repeated and edited say what its calls did.
	repeated, edited bool
	// refusal is why the task could not be done, if a call that it needed was not allowed.
	refusal  *fault.Error
	refusals int
	// failed is the latest call of the model's that failed, until the same call succeeds.
	failed   *event.Call
	failures int
	// acted is set once a call has done, or in a dry run previewed, more than read or run a command.
	acted bool

	// proven is what has been shown since the last change. own is mynah's own check since then, if any.
	proven    proof
	own       *event.Call
	sawFailed bool
	// These count the nudges that have a limit of their own.
	handedBack, failedEdits, idle, doubts, continued, silent int
}

// Observe takes each event of the log.
func (c *Controller) Observe(e event.Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := &c.run
	switch e.Kind {
	case event.RunStart:
		before, settled := r.ledger, r.verified()
		*r = run{Settings: c.Settings(), task: *e.Task, drafted: map[string]bool{}}
		if e.Task.Resume && e.Task.Command != "compact" && !settled {
			r.ledger.changes, r.ledger.places = before.changes, before.places
		}
		r.check = sync.OnceValue(func() string {
			if r.Verify != "" {
				return r.Verify
			}
			return ImpliedCheck(e.Task.Folder)
		})
	case event.Input:
		if e.Text != "" {
			r.progress.stuck = 0 // The user has stepped in.
		}
	case event.Reply:
		r.reply, r.reviewed, r.edited = e, false, false
	case event.CallStart:
		r.ledger.start(e.Call)
	case event.CallEnd:
		r.observeCall(e.Call)
	case event.Control:
		r.ledger.verdicts = append(r.ledger.verdicts, *e.Verdict)
	default:
	}
}

// Recall implements agent.Controller.
func (c *Controller) Recall(events []event.Event) {
	c.mu.Lock()
	c.run = run{}
	c.mu.Unlock()
	for _, e := range events {
		c.Observe(e)
	}
}

func (r *run) observeCall(call *event.Call) {
	var shown proof
	changed := len(call.Result.Changes) > 0
	if call.Result.Command != "" && r.check != nil && !cannotRun(call) {
		var last bool
		if shown, last = proves(call.Result.Command, r.check()); changed && !last {
			shown = nothing
		}
		if shown == suite && r.Verify != "" && strings.TrimSpace(call.Result.Command) != strings.TrimSpace(r.Verify) {
			shown = part
		}
	}
	r.ledger.end(call, shown != nothing)
	if r.drafting != "" && call.Origin == event.ByModel && call.Error == nil {
		r.drafted[r.drafting] = !changed
	}
	if changed {
		r.proven, r.own, r.edited = nothing, nil, r.edited || call.Origin == event.ByModel
	}
	switch {
	case shown != nothing && call.Error == nil:
		r.proven = max(r.proven, shown)
	case shown != nothing:
		r.proven, r.sawFailed = nothing, true
	}
	if call.Origin == event.ByController {
		r.own = call
		return
	}
	r.progress.observe(call)
	if call.Error != nil {
		r.failed, r.failures = call, r.failures+1
	} else if r.failed != nil && r.failed.Summary == call.Summary {
		r.failed = nil
	}
	r.acted = r.acted || call.Decision == event.Previewed || (call.Error == nil && call.Risk != tool.Read && call.Result.Command == "")
	switch {
	case call.Decision == event.Refused || call.Decision == event.Denied:
		if r.refusals++; r.refusal == nil || r.refusal.Code != fault.ApprovalRequired {
			r.refusal = call.Error
		}
	case changed && r.refusal != nil && r.refusal.Code == fault.Denied:
		r.refusal = nil // It was done another way.
	}
}

// cannotRun reports a command that the shell did not find, which says nothing about the work.
func cannotRun(call *event.Call) bool {
	return call.Error != nil && strings.HasPrefix(call.Error.Message, "exit status 127")
}

// Receipt implements agent.Controller.
func (c *Controller) Receipt() event.Receipt {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.run.ledger.receipt(c.run.verified())
}

// Review implements agent.Controller.
func (c *Controller) Review(last bool) []event.Verdict {
	heard := c.listen()
	c.mu.Lock()
	defer c.mu.Unlock()
	r := &c.run
	v := r.review(last)
	v.Source = Observation
	verdicts := r.weigh(v, heard, last)
	v = verdicts[len(verdicts)-1]
	v.Hold = r.hold(v)
	if v.Nudge != "" && !v.Joins && v.Hold.Insist != llm.AnswerOnly && v.Hold.Draft == "" {
		v.Nudge += r.progress.soFar()
	}
	verdicts[len(verdicts)-1] = v
	return verdicts
}
