// Package event is the one record of what happens in a run. Resume, audit, JSON output, the console
// and the controller all derive from it.
package event

import (
	"encoding/json"
	"time"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

// Kind says which of an Event's fields are set.
type Kind string

// The kinds of event.
const (
	// RunStart has Task.
	RunStart Kind = "run_start"
	// Input has Message: a user message exactly as the model gets it. Text is set if the user typed it
	// during the run. The first of a conversation also has Offered.
	Input Kind = "input"
	// Request has Prompt: the model is being asked.
	Request Kind = "request"
	// Stream has Delta. It is the only kind that is not stored.
	Stream Kind = "stream"
	// Reply has Message, Model, Usage, CutOff, Problem, Doubtful and Draft, as in llm.Reply. InParts is set if the
	// draft is to hold only the definitions that change.
	Reply Kind = "reply"
	// CallStart has Call. It is stored before the call asks or acts.
	CallStart Kind = "call_start"
	// Asked has Call and Question.
	Asked Kind = "question"
	// Answered has Call and Answer.
	Answered Kind = "answer"
	// CallEnd has Call, with its decision and result. Every CallStart gets one.
	CallEnd Kind = "call_end"
	// Control has Verdict.
	Control Kind = "verdict"
	// Compacted has Messages, which replace the conversation so far, and Text, the summary if one was made.
	Compacted Kind = "compacted"
	// Notice has Text, for the user alone.
	Notice Kind = "notice"
	// RunEnd has Outcome.
	RunEnd Kind = "run_end"
)

// Event is one thing that happened. Subscribers must not change what it points to.
type Event struct {
	// Seq counts from 1 in each run.
	Seq          int       `json:"seq"`
	Run          string    `json:"run_id,omitempty"`
	Conversation string    `json:"conversation_id,omitempty"`
	At           time.Time `json:"at"`
	Kind         Kind      `json:"type"`

	Text     string        `json:"text,omitempty"`
	Task     *Task         `json:"task,omitempty"`
	Message  *llm.Message  `json:"message,omitempty"`
	Offered  []string      `json:"offered,omitempty"`
	Messages []llm.Message `json:"messages,omitempty"`
	Prompt   *Prompt       `json:"prompt,omitempty"`
	Delta    *llm.Delta    `json:"delta,omitempty"`
	Model    string        `json:"model,omitempty"`
	Usage    *llm.Usage    `json:"usage,omitempty"`
	CutOff   bool          `json:"cut_off,omitempty"`
	Problem  *fault.Error  `json:"problem,omitempty"`
	Doubtful bool          `json:"doubtful,omitempty"`
	Draft    string        `json:"draft,omitempty"`
	InParts  bool          `json:"in_parts,omitempty"`
	Call     *Call         `json:"call,omitempty"`
	Question *Question     `json:"question,omitempty"`
	Answer   *Answer       `json:"answer,omitempty"`
	Verdict  *Verdict      `json:"verdict,omitempty"`
	Outcome  *Outcome      `json:"outcome,omitempty"`
}

// Task is what the user asked for.
type Task struct {
	// Command is how: "ask", "run", "code", "pdf", "html", or "" for a plain request.
	Command string `json:"command,omitempty"`
	// Prompt is exactly what the user typed.
	Prompt string `json:"prompt"`
	// Material is piped input or attached files. It is shown to the model, and is never the user's word.
	Material string      `json:"material,omitempty"`
	Images   []llm.Image `json:"images,omitempty"`
	// Out is the path of the document to make.
	Out    string   `json:"out,omitempty"`
	Folder string   `json:"folder"`
	Tier   llm.Tier `json:"tier,omitempty"`
	// Resume carries on the conversation where it stopped. Prompt is then the earlier run's, and is not sent again.
	Resume bool `json:"resume,omitempty"`
}

// Prompt describes a request on its way. The token counts are estimates.
type Prompt struct {
	Step   int `json:"step"`
	Tokens int `json:"tokens"`
	// Unread is the part that the server has not seen before.
	Unread int `json:"unread"`
	Window int `json:"window"`
}

// Origin is who made a call.
type Origin string

// The origins.
const (
	ByModel      Origin = "model"
	ByUser       Origin = "user"
	ByController Origin = "controller"
)

// Call is a tool call that reached the gate.
type Call struct {
	ID string `json:"id"`
	// Name is canonical, and Arguments are as validated, for a call that got that far.
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	Origin    Origin          `json:"origin"`
	Risk      tool.Risk       `json:"risk,omitempty"`
	Summary   string          `json:"summary,omitempty"`
	Effects   []policy.Effect `json:"effects,omitempty"`

	Decision Decision      `json:"decision,omitempty"`
	Result   tool.Result   `json:"result,omitzero"`
	Error    *fault.Error  `json:"error,omitempty"`
	Took     time.Duration `json:"took_ns,omitempty"`
}

// Decision is what the gate did with a call.
type Decision string

// The decisions.
const (
	Invalid   Decision = "invalid"
	Allowed   Decision = "allowed"
	Approved  Decision = "approved"
	Refused   Decision = "refused"
	Denied    Decision = "denied"
	Previewed Decision = "previewed"
)

// Ran reports whether the call's action was started.
func (c *Call) Ran() bool { return c.Decision == Allowed || c.Decision == Approved }

// Report is the call's result as the model reads it.
func (c *Call) Report() string {
	switch {
	case c.Error == nil && c.Result.Text == "":
		return "Done. No output."
	case c.Error == nil:
		return c.Result.Text
	case c.Result.Text == "":
		return string(c.Error.Code) + ": " + c.Error.Message
	}
	return c.Result.Text + "\n" + string(c.Error.Code) + ": " + c.Error.Message
}
