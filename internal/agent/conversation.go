package agent

import (
	"slices"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/textual"
	"mynah/internal/tool"
)

// conversation is what the model has been shown. It is built from events alone, so a conversation
// read back from the log is the same as the live one.
type conversation struct {
	id       string
	messages []llm.Message
	// offered names the tools that follow the core ones in the list, fixed by the first request.
	offered []string
	// counted is the server's count of the tokens in messages[:countedTo] and the prefix.
	counted, countedTo int

	// What must survive compaction: the user's own words, oldest first; the material of the latest
	// request; and what was changed and done.
	typed    []string
	material string
	changes  map[string]tool.Action
	actions  []string
}

func (c *conversation) apply(e event.Event) {
	switch e.Kind {
	case event.RunStart:
		if !e.Task.Resume && e.Task.Command != "tools" {
			c.typed, c.material = append(c.typed, e.Task.Prompt), e.Task.Material
		}
	case event.Input:
		if e.Text != "" {
			c.typed = append(c.typed, e.Text)
		}
		if len(c.messages) == 0 {
			c.offered = e.Offered
		}
		c.messages = append(c.messages, *e.Message)
	case event.Reply:
		c.messages = append(c.messages, *e.Message)
		if e.Usage.Input > 0 {
			c.counted, c.countedTo = e.Usage.Input+e.Usage.Output, len(c.messages)
		}
		// Every call has a result from the start, so the history is whole wherever a crash falls.
		for _, call := range e.Message.Calls {
			c.messages = append(c.messages, llm.Message{
				Role: llm.Tool, CallID: call.ID, Name: call.Name, Error: fault.Cancelled,
				Text: "CANCELLED: mynah stopped before this call. It did not run.",
			})
		}
	case event.CallStart:
		if m := c.resultOf(e.Call); m != nil {
			m.Text = "CANCELLED: mynah stopped during this call, so it may have run in whole or in part. Check before you repeat it."
		}
	case event.CallEnd:
		c.record(e.Call)
		if m := c.resultOf(e.Call); m != nil {
			m.Text, m.Images, m.Error = e.Call.Report(), e.Call.Result.Images, ""
			if e.Call.Error != nil {
				m.Error = e.Call.Error.Code
			}
		}
	case event.Compacted:
		c.messages, c.counted, c.countedTo = slices.Clone(e.Messages), 0, 0
	default:
	}
}

func (c *conversation) record(call *event.Call) {
	action := textual.FirstLine(call.Summary, 100)
	if call.Error != nil {
		action += " (failed: " + string(call.Error.Code) + ")"
	}
	c.actions = append(c.actions[max(0, len(c.actions)-recentActions+1):], action)
	for _, change := range call.Result.Changes {
		if c.changes[change.Path] != tool.Created || change.Action == tool.Deleted {
			c.changes[change.Path] = change.Action
		}
	}
}

func (c *conversation) resultOf(call *event.Call) *llm.Message {
	for i := len(c.messages) - 1; i >= 0 && c.messages[i].Role == llm.Tool && call.Origin == event.ByModel; i-- {
		if c.messages[i].CallID == call.ID {
			return &c.messages[i]
		}
	}
	return nil
}

// size estimates the tokens of req, which holds this conversation, and how many are new to the server.
func (c *conversation) size(req llm.Request) (tokens, unread int) {
	unread = llm.Request{Messages: req.Messages[c.countedTo:]}.Tokens()
	if c.counted == 0 {
		return req.Tokens(), req.Tokens()
	}
	// Some servers count only the tokens that they had not cached.
	if estimate := req.Tokens(); c.counted+unread < estimate/2 {
		return estimate, unread
	}
	return c.counted + unread, unread
}
