package control

import (
	"slices"
	"strings"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// Asked to commit, a small model explains how commits are made; asked about the log, it makes one up.
// So it is held to the tools that the request calls for. A cue is only a guess, so a tool that changes
// something is never the only choice unless the request begins with its name.

// verb is the order that the request begins with, or "".
func (r *run) verb() string {
	if match := order().FindStringSubmatch(r.task.Prompt); match != nil && r.task.Command != "ask" {
		return strings.ToLower(match[1])
	}
	return ""
}

func (r *run) mustAct() bool { return len(r.cued) > 0 && r.verb() != "" }

// ordered is the tool that the request begins with, as git.commit in "commit this".
func (r *run) ordered() *tool.Tool {
	verb := r.verb()
	if i := slices.IndexFunc(r.cued, func(t *tool.Tool) bool { return strings.HasSuffix(t.Name, "."+verb) }); i >= 0 && r.small && verb != "create" && verb != "open" {
		return r.cued[i]
	}
	return nil
}

// due returns the tools of which one must be called next: first those that look, then the one that was ordered.
func (r *run) due() []*tool.Tool {
	if r.mustChange() || r.refusal != nil || r.task.Resume {
		return nil
	}
	ordered := r.ordered()
	looks := slices.DeleteFunc(slices.Clone(r.cued), func(t *tool.Tool) bool { return t.Risk != tool.Read })
	onlyLooks := len(looks) == len(r.cued) && r.verb() == ""
	if len(r.ledger.calls) == 0 && len(looks) > 0 && r.task.Material == "" && (onlyLooks || (ordered != nil && r.verb() == "commit")) {
		return looks
	}
	if ordered != nil && !r.acted && r.failures < 2 {
		return []*tool.Tool{ordered}
	}
	return nil
}

// failedOrder is why the run has failed, if the model ends with the ordered tool not having worked.
func (r *run) failedOrder() *fault.Error {
	if t := r.ordered(); t == nil || r.acted || r.failed == nil || r.failed.Name != t.Name {
		return nil
	}
	return fault.New(fault.Stalled, "stopped because %q failed: %s", brief(r.failed.Summary), r.failed.Error.Message)
}

// holdToCued adds the cued tools to h.
func (r *run) holdToCued(h *event.Hold) {
	for _, t := range r.cued {
		h.Cued = append(h.Cued, t.Offer())
	}
	for _, t := range r.due() {
		if h.Insist = llm.CallOnly; t.Risk == tool.Read {
			h.Due = append(h.Due, t.OfferPlain())
		} else {
			h.Due = append(h.Due, t.Offer())
		}
	}
}
