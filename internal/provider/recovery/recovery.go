// Package recovery runs the tool calls that a model writes as text, and gives tools to models that have none.
package recovery

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/llm"
)

// Model wraps another, so that its calls arrive as calls however it wrote them.
type Model struct {
	llm.Model
	// Inspect reports whether a call only reads. Its error is UNKNOWN_TOOL or INVALID_TOOL_ARGUMENTS.
	Inspect func(ctx context.Context, call llm.Call) (reads bool, err error)
}

var (
	errRambling = errors.New("the model went on after its call")
	errBabbling = errors.New("the reply repeats itself")
)

// Chat implements llm.Model. Markup never reaches emit.
func (m Model) Chat(ctx context.Context, req llm.Request, emit func(llm.Delta)) (llm.Reply, error) {
	info, err := m.Info(ctx)
	if err != nil {
		return llm.Reply{}, err
	}
	if len(req.Tools) == 0 {
		return m.Model.Chat(ctx, req, emit)
	}
	reply, err := m.chat(ctx, req, info, emit)
	// Some servers only say that they have no tools by refusing them.
	if err != nil && info.Tools {
		if now, _ := m.Info(ctx); now.Model != "" && !now.Tools {
			return m.chat(ctx, req, now, emit)
		}
	}
	return reply, err
}

func (m Model) chat(ctx context.Context, req llm.Request, info llm.Info, emit func(llm.Delta)) (llm.Reply, error) {
	constrained := req.Insist != 0 && info.Constrain && req.Draft == ""
	if constrained {
		req.Format = format(req)
	}
	if !info.Tools {
		req = inText(req)
	}
	if req.Draft != "" {
		return m.draft(ctx, req, info, emit)
	}
	var r *reader
	var answer *unwrapper
	restart := func() { r, answer = m.reader(ctx, emit), &unwrapper{} }
	restart()

	streaming, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var ramblingSince time.Time
	var watch babble
	reply, err := m.Model.Chat(streaming, req, func(d llm.Delta) {
		if watch.endless(d, time.Now()) {
			stop(errBabbling)
		}
		text := d.Text
		if d.Withheld, d.Text = text != "" && (len(r.held) > 0 || (constrained && !answer.inside)), ""; d.Withheld || d.Reset || d.Reasoning != "" || d.Status != "" || d.Logprobs != nil {
			emit(d)
		}
		if d.Reset {
			restart()
		}
		if constrained {
			text = answer.feed(text)
		}
		r.take(r.feed(text))
		// What follows is void anyway. Not waiting for it saves minutes on a slow machine.
		switch {
		case !r.rambles() || r.held[0].kind != announced || r.held[0].err != nil:
			ramblingSince = time.Time{}
		case ramblingSince.IsZero():
			ramblingSince = time.Now()
		case time.Since(ramblingSince) > time.Second:
			stop(errRambling)
		}
	})
	slip, slipped := errors.AsType[*llm.Slip](err)
	switch {
	case errors.Is(context.Cause(streaming), errBabbling), reply.CutOff && len(reply.Message.Calls) == 0 && len(r.held) == 0 && repeats(watch.tail):
		emit(llm.Delta{Reset: true})
		return llm.Reply{
			Model: info.Model, Message: llm.Message{Role: llm.Assistant}, Usage: reply.Usage,
			Problem: fault.New(fault.Stalled, "the reply kept repeating itself and was dropped. Be brief"),
		}, nil
	case err != nil && errors.Is(context.Cause(streaming), errRambling):
		reply = llm.Reply{Model: info.Model, Message: llm.Message{Role: llm.Assistant, Text: r.text.String()}, Usage: llm.Usage{Output: llm.Tokens(r.text.String())}}
	case slipped && slip.Raw != "":
		emit(llm.Delta{Reset: true})
		restart()
		reply = llm.Reply{Model: info.Model, Message: llm.Message{Role: llm.Assistant, Text: slip.Raw}}
		if r.take(r.feed(slip.Raw)); len(r.held) == 0 && r.at == len(slip.Raw) {
			return reply, err
		}
	case err != nil:
		return reply, err
	case constrained:
		if file := announcedDraft(reply.Message.Text); file != "" {
			reply.Draft, reply.Message.Text = file, "I will write "+file+"."
			return reply, nil
		}
		r.take(r.feed(answer.rest()))
		if reply.Message.Text = r.text.String(); reply.CutOff && answer.other {
			reply.Problem = llm.CutOffCall()
		}
	}
	r.settle(&reply, req.Typed)
	return reply, nil
}

func (m Model) reader(ctx context.Context, emit func(llm.Delta)) *reader {
	inspect := func(call llm.Call) (bool, error) { return m.Inspect(ctx, call) }
	isTool := func(name string) bool {
		_, err := inspect(llm.NewCall("", name, "", false))
		return !fault.Is(err, fault.UnknownTool)
	}
	return &reader{isTool: isTool, inspect: inspect, emit: emit}
}

// inText rewrites a request for a model without tools. The same history always gives the same text.
func inText(req llm.Request) llm.Request {
	req.System += "\n\nTools:"
	for _, spec := range req.Tools {
		described, _ := json.Marshal(spec)
		req.System += "\n" + string(described)
	}
	req.System += "\nTo call one, write only this, then wait for its result:\n<tool_call>\n{\"name\": \"TOOL\", \"arguments\": {...}}\n</tool_call>"
	var messages []llm.Message
	for _, in := range req.Messages {
		out := llm.Message{Role: in.Role, Text: in.Text, Images: in.Images}
		for _, call := range in.Calls {
			out.Text = strings.TrimSpace(out.Text + "\n<tool_call>\n{\"name\": " + string(encode(call.Name)) + ", \"arguments\": " + string(call.Arguments) + "}\n</tool_call>")
		}
		if in.Role == llm.Tool {
			out.Role, out.Text = llm.User, "<tool_response>\n"+in.Text+"\n</tool_response>"
		}
		// Many such models' templates demand that the roles take turns.
		if last := len(messages) - 1; last >= 0 && messages[last].Role == out.Role {
			messages[last].Text += "\n" + out.Text
			messages[last].Images = slices.Concat(messages[last].Images, out.Images)
			continue
		}
		out.Text = cmp.Or(out.Text, " ")
		messages = append(messages, out)
	}
	req.Tools, req.Messages = nil, messages
	return req
}
