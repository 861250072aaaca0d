package acp

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	sdk "github.com/coder/acp-go-sdk"

	"mynah/internal/event"
	"mynah/internal/policy"
	"mynah/internal/term"
	"mynah/internal/tool"
)

// view turns events into the editor's updates. It is safe for concurrent use.
type view struct {
	workspace string
	send      func(sdk.SessionUpdate)

	mu sync.Mutex
	// calls maps each open call to its id in the editor. A model's own ids can repeat from step to step.
	calls map[string]sdk.ToolCallId
	// streamed is set once any text of the current reply has been sent, and midLine while the editor's message is open.
	streamed, midLine bool
}

func (v *view) show(e event.Event) {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch e.Kind {
	case event.RunStart:
		v.midLine = false
	case event.Request:
		v.streamed = false
		v.send(sdk.SessionUpdate{UsageUpdate: &sdk.SessionUsageUpdate{Used: int64(e.Prompt.Tokens), Size: int64(e.Prompt.Window)}})
	case event.Stream:
		if e.Delta.Reset && v.streamed {
			// The protocol cannot take text back.
			v.paragraph("(That reply was withdrawn.)")
			v.streamed = false
		}
		if e.Delta.Reasoning != "" {
			v.send(sdk.UpdateAgentThoughtText(e.Delta.Reasoning))
		}
		v.reply(e.Delta.Text)
	case event.Reply:
		if !v.streamed {
			v.reply(e.Message.Text)
		}
		v.streamed = false
	case event.CallStart:
		v.start(e)
	case event.CallEnd:
		v.finish(e.Call)
	case event.Notice:
		v.paragraph(e.Text)
	default:
	}
}

func (v *view) reply(text string) {
	switch {
	case text == "":
		return
	case v.streamed:
		v.send(sdk.UpdateAgentMessageText(text))
	default:
		v.paragraph(text)
	}
	v.streamed = true
}

func (v *view) paragraph(text string) {
	if v.midLine {
		text = "\n\n" + text
	}
	v.send(sdk.UpdateAgentMessageText(text))
	v.midLine = true
}

// aside tells the user something in mynah's own voice.
func (v *view) aside(text string) { v.show(event.Event{Kind: event.Notice, Text: text}) }

// replay shows an earlier conversation, the user's side included.
func (v *view) replay(history []event.Event) {
	lastRequest := 0
	for i, e := range history {
		if e.Kind == event.Request {
			lastRequest = i
		}
	}
	for i, e := range history {
		switch {
		case e.Kind == event.Request && i != lastRequest:
			continue // Only the latest use of the window is shown.
		case e.Kind == event.RunStart && !e.Task.Resume:
			v.send(sdk.UpdateUserMessageText(e.Task.Prompt))
		case e.Kind == event.Input && e.Text != "":
			v.send(sdk.UpdateUserMessageText(e.Text))
		}
		v.show(e)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	// A call that a crash cut short would otherwise seem to be running still.
	for _, id := range v.calls {
		v.send(sdk.UpdateToolCall(id, sdk.WithUpdateStatus(sdk.ToolCallStatusFailed)))
	}
	clear(v.calls)
}

func (v *view) start(e event.Event) {
	id := sdk.ToolCallId(fmt.Sprintf("%s-%d", e.Run, e.Seq))
	v.calls[e.Call.ID], v.midLine = id, false
	var locations []sdk.ToolCallLocation
	for _, effect := range e.Call.Effects {
		if filepath.IsAbs(effect.Target) && e.Call.Risk != tool.Execute {
			locations = append(locations, sdk.ToolCallLocation{Path: effect.Target})
		}
	}
	v.send(sdk.StartToolCall(id, e.Call.Summary, sdk.WithStartKind(kindOf(e.Call)), sdk.WithStartStatus(sdk.ToolCallStatusInProgress),
		sdk.WithStartLocations(locations), sdk.WithStartRawInput(e.Call.Arguments)))
}

func kindOf(call *event.Call) sdk.ToolKind {
	switch {
	case call.Risk == tool.Execute:
		return sdk.ToolKindExecute
	case call.Risk == tool.Read:
		return sdk.ToolKindRead
	case call.Risk == tool.Write && !policy.OnlyReads(call.Effects):
		return sdk.ToolKindEdit
	}
	return sdk.ToolKindOther
}

func (v *view) finish(call *event.Call) {
	status := sdk.ToolCallStatusCompleted
	if call.Error != nil {
		status = sdk.ToolCallStatusFailed
	}
	content := append(diffs(call.Result.Diff, v.workspace), verbatim(call.Report()))
	for _, image := range call.Result.Images {
		content = append(content, sdk.ToolContent(sdk.ImageBlock(base64.StdEncoding.EncodeToString(image.Data), image.MIME)))
	}
	v.send(sdk.UpdateToolCall(v.calls[call.ID], sdk.WithUpdateStatus(status), sdk.WithUpdateContent(content)))
	delete(v.calls, call.ID)
}

// verbatim fences text, since editors read content as Markdown and would fetch an image that it names.
func verbatim(text string) sdk.ToolCallContent {
	longest, run := 2, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return sdk.ToolContent(sdk.TextBlock(fence + "\n" + strings.TrimRight(text, "\n") + "\n" + fence))
}

// question describes the call that q is about, with nothing in it invisible. A question about no call gets
// an entry of its own.
func (v *view) question(q event.Question) (call sdk.ToolCallUpdate, answered func(yes bool)) {
	for _, text := range []*string{&q.Summary, &q.Why, &q.Preview.Text, &q.Preview.Diff} {
		*text = term.Reveal(*text)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	id, open := v.calls[q.ID]
	approved := sdk.ToolCallStatusInProgress
	if !open {
		id, approved = sdk.ToolCallId(event.NewID()), sdk.ToolCallStatusCompleted
		v.send(sdk.StartToolCall(id, q.Summary))
	}
	content := append(diffs(q.Preview.Diff, v.workspace), verbatim(strings.TrimSpace(q.Preview.Text+"\n\nThis "+q.Why+".")))
	call = sdk.ToolCallUpdate{ToolCallId: id, Title: sdk.PatchSet(q.Summary), Status: sdk.PatchSet(sdk.ToolCallStatusPending), Content: sdk.PatchSet(content)}
	return call, func(yes bool) {
		if yes {
			v.send(sdk.UpdateToolCall(id, sdk.WithUpdateStatus(approved)))
		} else if !open {
			v.send(sdk.UpdateToolCall(id, sdk.WithUpdateStatus(sdk.ToolCallStatusFailed)))
		}
	}
}
