package agent

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mynah/internal/event"
	"mynah/internal/host"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

// Compaction makes a local server read the whole prompt again, so it comes late and frees much.
// These are shares of the window, in percent.
const (
	compactAt = 75
	compactTo = 45
)

const recentActions = 15

// Compact is the Work that shortens the conversation on request.
func (a *Agent) Compact(ctx context.Context, _ event.Task, out *event.Outcome) error {
	_, info, err := a.open(ctx)
	if out.Provider, out.Model = info.Provider, info.Model; err == nil && !a.compact(info, true) {
		a.Log.Notify("The conversation is as short as it can be.")
	}
	return err
}

// LastRequest is the latest thing that the user typed, or "".
func (a *Agent) LastRequest() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return strings.Join(a.conversation.typed[max(0, len(a.conversation.typed)-1):], "")
}

// compact drops old tool output and, if that is not enough or all is set, puts a summary in place of
// all but the latest steps. It asks no model. It reports whether the conversation became shorter.
func (a *Agent) compact(info llm.Info, all bool) bool {
	req, prompt := a.measure(info)
	before := req.Tokens()
	// The target in estimated tokens, corrected by the server's own count where that is higher.
	target := info.Window * compactTo / 100 * before / max(before, prompt.Tokens)
	if all {
		target = min(target, before/2)
	}
	messages := req.Messages
	if len(messages) < 3 {
		return false
	}
	for i := range messages[:lastStep(messages)] {
		messages[i] = shrink(messages[i])
	}
	var summary string
	if all || req.Tokens() > target {
		var head llm.Message
		head, summary = a.summarize(info, messages)
		keep := lastStep(messages)
		for room := target - (llm.Request{System: req.System, Tools: req.Tools, Messages: append([]llm.Message{head}, messages[keep:]...)}).Tokens(); ; {
			earlier := lastStep(messages[:keep])
			if room -= (llm.Request{Messages: messages[earlier:keep]}).Tokens(); earlier == 0 || room < 0 {
				break
			}
			keep = earlier
		}
		req.Messages = append([]llm.Message{head}, messages[max(keep, 1):]...)
	}
	// The latest step alone can be too much, when it read many files at once.
	for limit := budget(info) / 2; req.Tokens() > info.Window*compactAt/100 && limit > 200; limit /= 2 {
		for i, m := range req.Messages {
			if m.Role == llm.Tool {
				req.Messages[i].Text = host.Clip(m.Text, limit)
			}
		}
	}
	if req.Tokens() > before*95/100 {
		return false
	}
	for i := range req.Messages {
		req.Messages[i].Replay = nil
	}
	a.Log.Publish(event.Event{Kind: event.Compacted, Messages: req.Messages, Text: summary})
	a.Log.Notify("Compacted the conversation from about %d to about %d tokens, of %d.", prompt.Tokens, req.Tokens(), info.Window)
	return true
}

// lastStep is the index of the last assistant message, or 0. A cut there never parts a call from its result.
func lastStep(messages []llm.Message) int {
	for i, m := range slices.Backward(messages) {
		if m.Role == llm.Assistant {
			return i
		}
	}
	return 0
}

// shrink drops the bulk of an old message: output, images, reasoning and long arguments.
func shrink(m llm.Message) llm.Message {
	const keep = 200
	m.Reasoning, m.Calls = "", slices.Clone(m.Calls)
	if m.Role == llm.Tool && (len(m.Text) > 2*keep || len(m.Images) > 0) {
		m.Text, m.Images = textual.FirstLine(m.Text, keep)+"\n[Old output was dropped. Call again if you need it]", nil
	}
	for i, call := range m.Calls {
		var arguments map[string]any
		if len(call.Arguments) > 5*keep && json.Unmarshal(call.Arguments, &arguments) == nil {
			maps.DeleteFunc(arguments, func(_ string, value any) bool { return len(fmt.Sprint(value)) > keep })
			m.Calls[i].Arguments, _ = json.Marshal(arguments)
		}
	}
	return m
}

// summarize returns the message that stands for the conversation so far, and the summary within it.
func (a *Agent) summarize(info llm.Info, messages []llm.Message) (llm.Message, string) {
	room := budget(info)
	opening := a.opening(info)
	a.mu.Lock()
	defer a.mu.Unlock()
	c := &a.conversation
	earlier, task := c.typed[:max(0, len(c.typed)-1)], strings.Join(c.typed[max(0, len(c.typed)-1):], "")

	var b strings.Builder
	if len(earlier) > 0 {
		b.WriteString("What the user said earlier, which still holds:\n")
		b.WriteString(recount(earlier, room))
	}
	byAction := map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(c.changes)) {
		byAction[string(c.changes[path])] = append(byAction[string(c.changes[path])], path)
	}
	for _, action := range slices.Sorted(maps.Keys(byAction)) {
		fmt.Fprintf(&b, "Files %s: %s\n", action, host.Clip(strings.Join(byAction[action], ", "), room))
	}
	if len(c.actions) > 0 {
		b.WriteString("Latest actions: " + strings.Join(c.actions, "; ") + "\n")
	}
	for _, m := range slices.Backward(messages[:lastStep(messages)]) {
		if m.Role == llm.Assistant && m.Text != "" {
			b.WriteString("You had said: " + host.Clip(m.Text, room/8) + "\n")
			break
		}
	}
	text := opening + "\n\nThe conversation was shortened. Do not repeat what is done.\n" + b.String()
	if c.material != "" {
		text += "<material>\n" + host.Clip(c.material, room/2) + "\n</material>\n"
	}
	return llm.Message{Role: llm.User, Text: text + "\nThe current request:\n" + task}, b.String() + "Request: " + textual.FirstLine(task, 500)
}

var standing = textual.Pattern(`(?i)\b(always|never|do not|don['’]t|must|only|from now on|remember)\b`)

// recount lists the user's earlier messages in about room bytes. Long ones are cut first, and only as far as
// needed, since instructions tend to be short. If they are still too many, the first, those that
// sound like a rule and then the latest are kept.
func recount(typed []string, room int) string {
	const shortest = 160
	typed = slices.Compact(slices.Clone(typed))
	size := func(each int) (total int) {
		for _, text := range typed {
			total += min(len(text), each)
		}
		return total
	}
	each := room
	for each > shortest && size(each) > room {
		each = max(each*3/4, shortest)
	}
	lines := make([]string, len(typed))
	for _, rules := range []bool{true, false} {
		for i, text := range slices.Backward(typed) {
			if line := "- " + host.Shorten(text, each) + "\n"; rules == (i == 0 || standing().MatchString(text)) && (i == 0 || room > 0) {
				lines[i], room = line, room-min(len(text), each)
			}
		}
	}
	if slices.Contains(lines, "") {
		lines = append(lines, "(There is no room for the user's other messages.)\n")
	}
	return strings.Join(lines, "")
}
