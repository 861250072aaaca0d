package control

import (
	"slices"

	"mynah/internal/event"
	"mynah/internal/tool"
)

// ledger is what has been seen to happen in a run.
type ledger struct {
	changes  []tool.Change
	checks   []event.Check
	calls    []event.CallRecord
	callIDs  []string
	verdicts []event.Verdict
	// places has the index in changes of each path.
	places map[string]int
}

func (l *ledger) start(call *event.Call) {
	l.callIDs = append(l.callIDs, call.ID)
	l.calls = append(l.calls, event.CallRecord{Name: call.Name, Arguments: call.Arguments})
}

func (l *ledger) end(call *event.Call, isCheck bool) {
	for i, id := range slices.Backward(l.callIDs) {
		if id == call.ID {
			l.calls[i].OK = call.Error == nil
			break
		}
	}
	for _, change := range call.Result.Changes {
		l.change(change)
	}
	if isCheck {
		l.checks = append(l.checks, event.Check{Command: call.Result.Command, Passed: call.Error == nil})
	}
}

// change keeps the net effect on each file.
func (l *ledger) change(c tool.Change) {
	if l.places == nil {
		l.places = map[string]int{}
	}
	switch i, known := l.places[c.Path]; {
	case !known:
		l.places[c.Path], l.changes = len(l.changes), append(l.changes, c)
	case l.changes[i].Action == tool.Created && c.Action == tool.Deleted:
		last := len(l.changes) - 1
		l.places[l.changes[last].Path], l.changes[i], l.changes = i, l.changes[last], l.changes[:last]
		delete(l.places, c.Path)
	case c.Action == tool.Deleted:
		l.changes[i].Action = tool.Deleted
	case l.changes[i].Action == tool.Deleted:
		l.changes[i].Action = tool.Modified
	}
}

func (l *ledger) receipt(verified bool) event.Receipt {
	r := event.Receipt{
		Changes: append([]tool.Change{}, l.changes...), Checks: append([]event.Check{}, l.checks...),
		Calls: append([]event.CallRecord{}, l.calls...), Verdicts: append([]event.Verdict{}, l.verdicts...),
	}
	if len(l.changes) > 0 {
		r.Verified = &verified
	}
	return r
}
