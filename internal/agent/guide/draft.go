package guide

import (
	"encoding/json"
	"slices"
	"strings"

	"mynah/internal/agent/guide/outline"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

var shortens = textual.Pattern(`(?i)\b(remove|delete|drop|simplif\w+|shorten|rewrite|replace|clean|refactor|dedup\w+|duplicates|inline|merge|move)\b`)

// notMerged begins the message for a draft that could not be placed. From then on the model may patch by quoting.
const notMerged = "the code block could not be put into "

// InParts reports whether the file is too long to be written whole, so that a draft is to hold only the definitions that change.
func (g Guide) InParts(name string) bool { return inParts(g.textOf(name)) }

func inParts(text string) bool { return len(text) > rewriteBytes && len(outline.Blocks(text)) > 0 }

// Settle turns the draft in reply into edits that lose nothing unasked, or else withdraws it.
// A small model often writes out only the piece that it was thinking of.
func (g Guide) Settle(req llm.Request, reply *llm.Reply) {
	var draft struct{ Content string }
	if len(reply.Message.Calls) != 1 || json.Unmarshal(reply.Message.Calls[0].Arguments, &draft) != nil || draft.Content == "" {
		return
	}
	before := g.textOf(req.Draft)
	lost := lostLines(before, draft.Content, req.Typed)
	if len(lost) == 0 && !inParts(before) {
		return
	}
	reply.Message.Calls, reply.Message.Text = nil, "```\n"+draft.Content+"```"
	again := func(why, text string) {
		reply.Draft, reply.Problem = req.Draft, fault.New(fault.InvalidArguments, "%s:\n%s", why, g.Redact(text))
	}
	merged, err := outline.Merge(before, draft.Content)
	if inParts(before) {
		lost = nil
	}
	if err == nil {
		lost = nil
		for _, e := range merged.Replaced {
			if lost = append(lost, lostLines(e.Old, e.New, req.Typed)...); inParts(before) && e.Old != e.New && !seenIn(shown(req.Messages), e.Old) {
				again("you have not seen the code that this replaces, so it was not written. It is", e.Old)
				return
			}
		}
	}
	switch {
	case len(lost) > 0:
		again("that leaves out part of the code, so it was not written. The code also has", strings.Join(lost[:min(len(lost), 20)], "\n"))
	case err != nil:
		reply.Problem = fault.New(fault.InvalidArguments, notMerged+"%s, because %v", req.Draft, err)
	case !inParts(before):
		reply.Message.Text, reply.Message.Calls = "", []llm.Call{call("fs_write", map[string]string{"path": req.Draft, "content": merged.Text})}
	case len(merged.Edits) == 0:
		reply.Problem = fault.New(fault.InvalidArguments, "%s already has exactly this code, so nothing changed", req.Draft)
	default:
		for _, e := range merged.Edits {
			reply.Message.Calls = append(reply.Message.Calls, call("fs_patch", map[string]string{"path": req.Draft, "old_text": e.Old, "new_text": e.New}))
		}
	}
}

// seenIn reports whether said holds every line of code, in whatever order and indentation.
func seenIn(said, code string) bool {
	return !slices.ContainsFunc(strings.Split(code, "\n"), func(line string) bool { return !strings.Contains(said, strings.TrimSpace(line)) })
}

func call(name string, arguments map[string]string) llm.Call {
	encoded, _ := json.Marshal(arguments)
	return llm.NewCall("", name, string(encoded), false)
}

// lostLines returns the lines of before that after lacks, if it is shorter by more than a line or has
// lost a definition, and request gives no reason for that.
func lostLines(before, after, request string) []string {
	kept, growth := map[string]bool{}, 0
	for line := range strings.Lines(after) {
		if line = strings.TrimSpace(line); line != "" {
			kept[line], growth = true, growth+1
		}
	}
	var lost []string
	for line := range strings.Lines(before) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			if growth--; !kept[trimmed] {
				lost = append(lost, strings.TrimRight(line, "\n"))
			}
		}
	}
	suspect := growth < -1 || slices.ContainsFunc(outline.Blocks(before), func(b outline.Block) bool {
		return !strings.Contains(after, b.Name) && !strings.Contains(request, b.Name)
	})
	if !suspect || shortens().MatchString(request) {
		return nil
	}
	return lost
}
