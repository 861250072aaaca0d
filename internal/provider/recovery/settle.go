package recovery

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

// rambleLimit is how much prose may follow a call. Beyond it the model is making up the result and
// carrying on from that, so the rest of the reply is void.
const rambleLimit = 400

// reader turns the pieces of one reply into what is shown and what is run.
type reader struct {
	scanner
	inspect func(llm.Call) (reads bool, err error)
	emit    func(llm.Delta)

	// shown was emitted as it came. held is all from the first call on, since what becomes of a call
	// can depend on the rest of the reply.
	shown, thought strings.Builder
	held           []piece
	// sinceCall counts the prose after the last call.
	sinceCall int
}

func (r *reader) rambles() bool { return r.sinceCall > rambleLimit }

func (r *reader) take(pieces []piece) {
	var out llm.Delta
	shown, thought := r.shown.Len(), r.thought.Len()
	for _, p := range pieces {
		switch {
		case p.kind == markup:
		case p.kind == reasoning:
			r.thought.WriteString(p.text)
		case p.kind == thoughtEnds:
			r.thought.WriteString(r.shown.String())
			out.Reset, shown, r.held, r.sinceCall = r.shown.Len() > 0, 0, nil, 0
			r.shown.Reset()
		case p.kind == result && len(r.held) > 0:
			r.held, r.sinceCall = append(r.held, piece{text: p.text}), rambleLimit+1
		case p.kind != prose && p.kind != result:
			if r.rambles() {
				p.kind, p.calls = prose, nil
			} else {
				r.sinceCall = 0
			}
			r.held = append(r.held, p)
		case len(r.held) > 0:
			r.held = append(r.held, p)
			r.sinceCall += len(p.text)
		case r.shown.Len() == 0:
			r.shown.WriteString(strings.TrimLeftFunc(p.text, unicode.IsSpace))
		default:
			r.shown.WriteString(p.text)
		}
	}
	if out.Text, out.Reasoning = r.shown.String()[shown:], r.thought.String()[thought:]; out.Reset || out.Text != "" || out.Reasoning != "" {
		r.emit(out)
	}
}

var forExample = textual.Pattern(`(?i)\b(don['’]?t|do not|without|never) (actually )?(run|execut|call|invok)\w* (it|this|that|them|anything|any tool)` +
	`|\b(example|sample)\b[^.?!]{0,40}\b(call|invocation)\b|\bcall\b[^.?!]{0,40}\blooks? like\b`)

// settle completes reply, whose text has been fed. typed is what the user asked.
func (r *reader) settle(reply *llm.Reply, typed string) {
	r.take(r.finish(reply.CutOff))
	amidProse := r.shown.Len() > 0 || slices.ContainsFunc(r.held, func(p piece) bool { return p.kind == prose && strings.TrimSpace(p.text) != "" })
	example := len(r.held) > 0 && forExample().MatchString(typed)
	var calls []llm.Call
	var kept, attempt strings.Builder
	seen := map[string]bool{}
	lastCall := 0
	for _, p := range r.held {
		attempt.WriteString(p.text)
		if p.kind == prose || (p.kind == quoted && amidProse) || (example && (amidProse || p.kind != announced)) {
			kept.WriteString(p.text)
			continue
		}
		found, reads, problem := r.check(p)
		switch doubtful := p.kind == bare && amidProse; {
		case doubtful && (problem != nil || !reads):
			kept.WriteString(p.text)
			reply.Doubtful = reply.Doubtful || problem == nil
		case problem != nil && reply.Problem == nil:
			reply.Problem = problem
		case reply.Problem == nil: // What follows an unusable call may depend on it.
			for _, call := range found {
				if key := call.Name + string(call.Arguments); !seen[key] {
					seen[key], calls = true, append(calls, call)
				}
			}
			lastCall = kept.Len()
		}
	}

	tail := kept.String()
	if len(calls) > 0 && r.rambles() {
		tail = tail[:lastCall]
	}
	if strings.TrimSpace(tail) != "" {
		r.emit(llm.Delta{Text: tail})
	}
	m := &reply.Message
	if len(m.Calls) == 0 {
		m.Calls = calls
	}
	if len(m.Calls) > 0 {
		reply.Doubtful = false
	}
	// A reply with nothing to take out stays byte for byte, which keeps the server's cache whole.
	if len(r.held) > 0 || r.thought.Len() > 0 || r.harmony || r.shown.Len() < len(strings.TrimSpace(m.Text)) {
		if reply.Problem != nil && len(m.Calls) == 0 {
			tail = attempt.String() // The model must see what it got wrong.
		}
		m.Text, m.Reasoning = strings.TrimSpace(r.shown.String()+tail), m.Reasoning+strings.TrimSpace(r.thought.String())
	}
}

// check returns the calls of p and whether they only read, or why they cannot run.
func (r *reader) check(p piece) (calls []llm.Call, reads bool, problem *fault.Error) {
	switch {
	case errors.Is(p.err, errShort):
		return nil, false, llm.CutOffCall()
	case p.err != nil:
		return nil, false, fault.New(fault.InvalidArguments, `the call could not be read, so it did not run. Write it as JSON: {"name": ..., "arguments": {...}}`)
	}
	reads = true
	for _, w := range p.calls {
		// Only the name's own characters go back to the server, which may refuse others.
		name := strings.ReplaceAll((&cursor{text: strings.TrimPrefix(strings.TrimPrefix(w.name, "functions."), "default_api.")}).word(), ".", "_")
		call := llm.NewCall("", name, w.arguments, false)
		if call.Fault != nil {
			return nil, false, call.Fault
		}
		onlyReads, err := r.inspect(call)
		if err != nil {
			return nil, false, fault.From(err, fault.InvalidArguments)
		}
		calls, reads = append(calls, call), reads && onlyReads
	}
	return calls, reads, nil
}
