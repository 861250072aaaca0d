package event

import (
	"encoding/json"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

// Move is what the controller wants next.
type Move string

// The moves.
const (
	Continue Move = "continue"
	Retrieve Move = "retrieve"
	Verify   Move = "verify"
	Branch   Move = "branch"
	Finalize Move = "finalize"
)

// Verdict is one judgement of the controller.
type Verdict struct {
	Move Move `json:"verdict"`
	// Source is "observation", "logprobs" or "graft".
	Source string `json:"source"`
	Reason string `json:"reason,omitempty"`
	// Signals holds a monitor's measured figures by name. An observation has none.
	Signals map[string]float64 `json:"signals,omitempty"`

	// Check is a command for the loop to run through the gate, before it asks for another verdict.
	Check string `json:"check,omitempty"`
	// Nudge is a message for the model.
	Nudge string `json:"-"`
	// Hold applies to the next reply.
	Hold Hold `json:"-"`
	// Joins is set when the next reply, if it is an answer, goes on from this one.
	Joins bool `json:"-"`
	// Stop ends the run with this error.
	Stop *fault.Error `json:"-"`
}

// Hold is what a reply is held to, where the server can enforce it.
type Hold struct {
	Insist llm.Insistence
	// Narrow admits only paths that exist and edits of what has been seen. The rest applies only with it.
	Narrow bool
	// Draft is the path of the file whose text the reply must be.
	Draft string
	// Failure is the output of the check that has just failed.
	Failure string
	// Editing is set when the task is to change files.
	Editing bool
	// Cued are the tools beyond the core ones that the request calls for. If Due has any, the reply must call one of those.
	Cued, Due []llm.ToolSpec
	// Avoid is the wire name of a tool to leave out.
	Avoid string
	// Keep lists files that may not be edited, and KeepTests adds all tests.
	Keep      []string
	KeepTests bool
}

// Outcome is how a run ended. Its JSON form is what --json prints for a task.
type Outcome struct {
	OK       bool         `json:"ok"`
	Error    *fault.Error `json:"error,omitempty"`
	Run      string       `json:"run_id"`
	Response string       `json:"response"`
	Provider string       `json:"provider"`
	Model    string       `json:"model"`
	Steps    int          `json:"steps"`
	Usage    llm.Usage    `json:"usage"`
	Receipt
	// Path is the document that was made.
	Path string `json:"path,omitempty"`
}

// Receipt is what mynah saw happen in a run, whatever the model says.
type Receipt struct {
	// Verified is true when a check passed after the last change, false when files changed and none
	// did, and nil when nothing changed.
	Verified *bool         `json:"verified"`
	Changes  []tool.Change `json:"changes"`
	Checks   []Check       `json:"checks"`
	Calls    []CallRecord  `json:"calls"`
	Verdicts []Verdict     `json:"nfet"`
}

// Check is one run of tests, a build or a linter.
type Check struct {
	Command string `json:"command"`
	Passed  bool   `json:"passed"`
}

// CallRecord is a Call in brief.
type CallRecord struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	OK        bool            `json:"ok"`
}

// Err is the outcome's error, or nil.
func (o Outcome) Err() error {
	if o.Error == nil {
		return nil
	}
	return o.Error
}
