package guide

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"mynah/internal/agent/guide/outline"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

// Asked only to rename, a small model that writes the code out again changes its meaning too,
// and a long file is beyond it. So mynah makes the edits where it can.

var onlyRenames = textual.Pattern(`(?i)^(?:(?:please|now|can you|could you) )*rename (?:the )?(?:[a-z]+ )??\W?([a-z_]\w*)[^\w ]*(?: (?:function|class|type|constant|variable))? to \W?([a-z_]\w*)[^\w ]*` +
	`(?:,? (?:everywhere|across|throughout|in|all|every|the|this|whole|entire|project|package|repo\w*|code\w*|files?|and|update|its|callers|uses|usages|references|please))*[.!?]?$`)

// mostRenameEdits bounds what a rename adds to the conversation.
const mostRenameEdits = 60

// renaming is a request that asks for nothing but a new name. It is empty for any other.
type renaming struct{ from, to string }

func renamingOf(request string) renaming {
	if match := onlyRenames().FindStringSubmatch(strings.TrimSpace(request)); match != nil && match[1] != match[2] {
		return renaming{match[1], match[2]}
	}
	return renaming{}
}

func (r renaming) announcement() string { return "Renaming " + r.from + " to " + r.to + "." }

// proposed reports whether mynah has given its edits since the request was made.
func (r renaming) proposed(req llm.Request) bool {
	for _, m := range slices.Backward(req.Messages) {
		if m.Text == r.announcement() || (m.Role == llm.User && strings.HasSuffix(m.Text, req.Typed)) {
			return m.Role == llm.Assistant
		}
	}
	return false
}

// strays reports whether after differs from before in more than the name and the spacing.
func (r renaming) strays(before, after string) bool {
	from := outline.Word(r.from)
	plain := func(code string) string { return strings.Join(strings.Fields(from.ReplaceAllString(code, r.to)), "") }
	return r.from != "" && from.MatchString(before) && plain(before) != plain(after)
}

// Rename replaces a reply that announces a draft with all the edits, if the request is a rename that mynah can make.
func (g Guide) Rename(ctx context.Context, req llm.Request, reply *llm.Reply) {
	for _, e := range g.renameEdits(ctx, req) {
		reply.Draft, reply.Message.Text = "", renamingOf(req.Typed).announcement()
		reply.Message.Calls = append(reply.Message.Calls, call("fs_patch", e))
	}
}

func (g Guide) renameEdits(ctx context.Context, req llm.Request) (edits []patched) {
	r := renamingOf(req.Typed)
	if r.from == "" || r.proposed(req) {
		return nil
	}
	files, whole := g.survey(ctx)
	texts, unread := map[string]string{}, map[string]bool{}
	for _, f := range files {
		if texts[f.name] = f.text; f.large {
			unread[outline.Language(f.name)] = true
		}
	}
	changed := outline.Rename(texts, r.from, r.to)
	for _, name := range slices.Sorted(maps.Keys(changed)) {
		edits, whole = append(edits, r.patches(name, texts[name], changed[name])...), whole && !unread[outline.Language(name)]
	}
	if !whole || len(edits) > mostRenameEdits || slices.ContainsFunc(edits, func(e patched) bool { return g.Redact(e.Old) != e.Old }) {
		return nil
	}
	return edits
}

// patches turn before into after. They quote the name alone if that will do, then the name and its neighbours, and else lines.
func (r renaming) patches(name, before, after string) (edits []patched) {
	for _, quote := range []string{r.from, `.?\b` + r.from + `\b.?`} {
		text := before
		for _, old := range regexp.MustCompile(quote).FindAllString(before, -1) {
			if with := strings.Replace(old, r.from, r.to, 1); strings.Contains(text, old) && !slices.Contains(edits, patched{name, old, with, true}) {
				text, edits = strings.ReplaceAll(text, old, with), append(edits, patched{name, old, with, true})
			}
		}
		if text == after {
			return edits
		}
		edits = nil
	}
	for _, e := range outline.Edits(before, after) {
		edits = append(edits, patched{Path: name, Old: e.Old, New: e.New})
	}
	return edits
}
