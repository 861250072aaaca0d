package control

import (
	"fmt"
	"hash/maphash"
	"strings"
	"time"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/textual"
)

// progress tells a run that is getting somewhere from one that is not. It judges by what calls
// achieve, never by which tool they use, so a long batch of similar edits is left alone.
type progress struct {
	// seen holds the calls made since the last change that was new. changed holds every call that changed files.
	seen, changed map[uint64]bool
	// advanced and repeated describe the step under way.
	advanced, repeated bool
	// stuck grows with each step that achieves nothing, and is 0 after one that does.
	stuck, weight int
	// last is the latest call that achieved nothing.
	last *event.Call
	// done lists what has been achieved, for nudges to build on.
	done []string
}

// A step that achieves nothing adds a weight to stuck. At stalled the run ends: on the fifth request
// for the same failing call, the sixth for calls that fail in new ways, later for commands and for reads.
const (
	stalled         = 60
	repeatedFailure = 13
	newFailure      = 10
	repeatedSuccess = 12
	failedCommand   = 6
	nudgeFrom       = 18
)

var seed = maphash.MakeSeed()

func (p *progress) observe(call *event.Call) {
	if p.seen == nil {
		p.seen, p.changed = map[uint64]bool{}, map[uint64]bool{}
	}
	// The text of a failure may differ in times and addresses while the failure is the same.
	identity := call.Name + string(call.Arguments)
	if call.Error == nil && len(call.Result.Changes) == 0 {
		identity += call.Result.Text
	}
	key := maphash.String(seed, identity)
	repeat := p.seen[key] || p.changed[key]
	if len(call.Result.Changes) > 0 && !repeat {
		p.changed[key] = true
		clear(p.seen)
	}
	p.seen[key] = true

	weight := 0
	switch {
	case call.Error != nil && repeat:
		weight = repeatedFailure
	case call.Error != nil && call.Error.Code == fault.CommandFailed:
		weight = failedCommand
	case call.Error != nil:
		weight = newFailure
	case repeat && call.Took > time.Second:
		weight = 2 // Waiting for something is a fair reason to ask again.
	case repeat:
		weight = repeatedSuccess
	default:
		p.advanced = true
		p.done = append(p.done, brief(call.Summary))
		return
	}
	p.weight, p.last = max(p.weight, weight), call
	p.repeated = p.repeated || repeat
}

// slip counts a reply that was unusable as a whole.
func (p *progress) slip() { p.weight = max(p.weight, repeatedFailure+2) }

// endStep closes the step, and reports whether it repeated a call to no effect.
func (p *progress) endStep() (repeated bool) {
	if p.stuck += p.weight; p.advanced {
		p.stuck = 0
	}
	repeated = p.repeated && !p.advanced
	p.advanced, p.repeated, p.weight = false, false, 0
	return repeated
}

// trouble says what is wrong, and which move answers it.
func (p *progress) trouble(repeated bool) (move event.Move, reason, advice string) {
	what := brief(p.last.Summary)
	if p.last.Error == nil {
		return event.Branch, fmt.Sprintf("%q was repeated with the same result", what), "You have that result already. Take the next step, or give your answer."
	}
	reason = fmt.Sprintf("calls keep failing, most recently %q with %s", what, p.last.Error.Code)
	if repeated {
		reason = fmt.Sprintf("%q failed again with %s", what, p.last.Error.Code)
	}
	switch p.last.Error.Code {
	case fault.PatchNoMatch, fault.PatchAmbiguous:
		return event.Retrieve, reason, "Read the file with fs_read, then copy old_text from it exactly, or rewrite the file with fs_write."
	case fault.NotFound, fault.FileChanged:
		return event.Retrieve, reason, "Look at what is really there with fs_read or fs_search."
	case fault.CommandFailed:
		return event.Branch, reason, "It will fail until its cause is fixed. Fix what its output names first."
	default:
		return event.Branch, reason, "Do not send that call again. Take another way, or say what blocks you."
	}
}

// soFar lists the progress, so that no nudge makes the model start over.
func (p *progress) soFar() string {
	if len(p.done) == 0 {
		return ""
	}
	return " Done so far: " + strings.Join(p.done[max(0, len(p.done)-6):], "; ") + ". Build on that."
}

func brief(text string) string { return textual.FirstLine(text, 80) }
