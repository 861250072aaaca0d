// Package cascade sends short, chatty turns to a fast model and the rest to the chat model.
package cascade

import (
	"context"
	"strings"

	"mynah/internal/llm"
	"mynah/internal/textual"
)

// Model is two models as one.
type Model struct {
	Big llm.Model
	// Fast opens the fast model. It is called for each turn that goes there.
	Fast func(ctx context.Context) (llm.Model, error)
}

// Info implements llm.Model. It describes the chat model.
func (m Model) Info(ctx context.Context) (llm.Info, error) { return m.Big.Info(ctx) }

// Chat implements llm.Model. A turn that the fast model cannot take goes to the chat model, unless it was forced.
func (m Model) Chat(ctx context.Context, req llm.Request, emit func(llm.Delta)) (llm.Reply, error) {
	if req.Tier == llm.Big || (req.Tier != llm.Fast && !chatty(req)) {
		return m.Big.Chat(ctx, req, emit)
	}
	reply, err := m.fast(ctx, req, emit)
	if err == nil || req.Tier == llm.Fast || ctx.Err() != nil {
		return reply, err
	}
	emit(llm.Delta{Reset: true, Status: "the fast model failed, so the chat model takes this turn: " + err.Error()})
	return m.Big.Chat(ctx, req, emit)
}

func (m Model) fast(ctx context.Context, req llm.Request, emit func(llm.Delta)) (llm.Reply, error) {
	model, err := m.Fast(ctx)
	if err != nil {
		return llm.Reply{}, err
	}
	info, err := model.Info(ctx)
	if err != nil {
		return llm.Reply{}, err
	}
	if info.MaxOutput > 0 {
		req.MaxTokens = min(req.MaxTokens, info.MaxOutput)
	}
	return model.Chat(ctx, req, emit)
}

var workLike = textual.Pattern("[`{}=;\\n/\\\\]|\\w[(_]\\w?|\\w\\.[a-zA-Z]\\w*|[a-z][A-Z]|" +
	`(?i:\b(fix|debug|implement|refactor|rename|write|edit|add|change|create|delete|remove|update|run|build|install|commit|deploy|review|` +
	`tests?|code|function|class|script|bugs?|errors?|files?|repo\w*)\b)`)

// chatty reports a short turn with no sign of code, attachments or work in progress.
func chatty(req llm.Request) bool {
	last := len(req.Messages) - 1
	if last < 0 || req.Insist != 0 || len(req.Typed) > 160 || workLike().MatchString(req.Typed) {
		return false
	}
	// "Yes, go on" after a turn that used tools is more of that work.
	for _, m := range req.Messages[max(0, last-2):] {
		if m.Role == llm.Tool || len(m.Images) > 0 {
			return false
		}
	}
	return strings.HasSuffix(req.Messages[last].Text, req.Typed) && !strings.Contains(req.Messages[last].Text, "</material>")
}
