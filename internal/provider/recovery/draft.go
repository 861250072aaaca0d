package recovery

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/llm"
)

// A small model cannot keep the quotes of a file apart from those of JSON: under a grammar, its
// first unescaped one would end the file there. So it names the file in one reply, and writes it as a
// code block in the next.

// announcedDraft returns the path of a constrained reply that is an fs_write with no content yet.
func announcedDraft(text string) string {
	var reply struct {
		Name      string
		Arguments struct {
			Path    string
			Content *string
		}
	}
	if json.Unmarshal([]byte(text), &reply) != nil || reply.Name != "fs_write" || reply.Arguments.Content != nil {
		return ""
	}
	return reply.Arguments.Path
}

var errDrafted = errors.New("the code block is complete")

// draft turns the code block of a reply into the call that writes req.Draft.
func (m Model) draft(ctx context.Context, req llm.Request, info llm.Info, emit func(llm.Delta)) (llm.Reply, error) {
	// In Markdown a fence may be the file's own, so only the last one closes the block.
	nests := strings.EqualFold(path.Ext(req.Draft), ".md")
	streaming, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var text strings.Builder
	var watch babble
	sinceBlock := 0
	reply, err := m.Model.Chat(streaming, req, func(d llm.Delta) {
		if watch.endless(d, time.Now()) {
			stop(errBabbling)
		}
		if d.Reset {
			text.Reset()
		}
		if text.WriteString(d.Text); sinceBlock > 0 {
			sinceBlock += len(d.Text)
		} else if !nests && strings.Contains(d.Text, "`") {
			if _, closed := codeBlock(text.String(), false); closed {
				sinceBlock = 1
			}
		}
		if sinceBlock > 10 {
			stop(errDrafted) // The rest is an explanation that nobody reads.
		}
		if d.Withheld, d.Text = d.Text != "", ""; d.Withheld || d.Status != "" || d.Logprobs != nil {
			emit(d)
		}
	})
	if err != nil && (ctx.Err() != nil || streaming.Err() == nil) {
		return reply, err
	}
	if err != nil {
		reply = llm.Reply{Model: info.Model, Usage: llm.Usage{Output: llm.Tokens(text.String())}}
	}
	if len(reply.Message.Calls) > 0 {
		return reply, nil
	}
	reply.Message = llm.Message{Role: llm.Assistant}
	content, closed := codeBlock(text.String(), nests)
	if !closed || isCall(content) {
		content = m.calledFor(ctx, req, cmp.Or(content, text.String()), reply.CutOff)
		closed = closed || content != ""
	}
	switch {
	case reply.CutOff && (nests || !closed):
		reply.Problem = llm.CutOffCall()
	case strings.TrimSpace(content) == "":
		reply.Problem = fault.New(fault.InvalidArguments, "the reply had no complete code block, so %s was not written", req.Draft)
	default:
		reply.Message.Calls = []llm.Call{llm.NewCall("", "fs_write", `{"path":`+string(encode(req.Draft))+`,"content":`+string(encode(content))+`}`, false)}
	}
	return reply, nil
}

// calledFor returns the content of a text that is a call to write req.Draft, or "".
func (m Model) calledFor(ctx context.Context, req llm.Request, text string, cutOff bool) string {
	r, reply := m.reader(ctx, func(llm.Delta) {}), llm.Reply{CutOff: cutOff}
	r.take(r.feed(text))
	r.settle(&reply, req.Typed)
	var arguments struct{ Path, Content string }
	if calls := reply.Message.Calls; len(calls) != 1 || calls[0].Name != "fs_write" || json.Unmarshal(calls[0].Arguments, &arguments) != nil || path.Clean(arguments.Path) != path.Clean(req.Draft) {
		return ""
	}
	return arguments.Content
}

// isCall reports a block in which the model wrote a call instead of the file.
func isCall(content string) bool {
	c := cursor{text: content, whole: true}
	c.token(openers...)
	calls, err := c.untagged()
	return err == nil && strings.HasPrefix(calls[0].name, "fs_")
}

// codeBlock returns what stands between the first fence and the next, or the last if it nests.
func codeBlock(text string, nests bool) (content string, closed bool) {
	_, rest, _ := strings.Cut(text, "```")
	_, rest, _ = strings.Cut(rest, "\n")
	end := strings.Index("\n"+rest, "\n```")
	if nests {
		end = strings.LastIndex("\n"+rest, "\n```")
	}
	return rest[:max(end, 0)], end >= 0
}
