package guide

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"mynah/internal/agent/guide/outline"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

var spaced = textual.Pattern(`(?m)^(    )+`)

var shortens = textual.Pattern(`(?i)\b(remove|delete|drop|simplif\w+|shorten|rewrite|replace|clean|refactor|dedup\w+|duplicates|inline|merge|move)\b`)

// notMerged begins the message for a draft that could not be placed. After the second, the model patches by quoting.
const notMerged = "the code block could not be put into "

// InParts reports whether the file is too long to be written whole, so that a draft is to hold only the definitions that change.
func (g Guide) InParts(name string) bool {
	text, _ := g.textOf(name)
	return inParts(text)
}

func inParts(text string) bool { return len(text) > rewriteBytes && len(outline.Blocks(text)) > 0 }

// Settle turns the draft in reply into edits that lose nothing unasked, or else withdraws it.
// A small model often writes out only the piece that it was thinking of.
func (g Guide) Settle(req llm.Request, reply *llm.Reply) {
	var draft written
	if len(reply.Message.Calls) != 1 || reply.Message.Calls[0].Name != "fs_write" || json.Unmarshal(reply.Message.Calls[0].Arguments, &draft) != nil || draft.Content == "" {
		return
	}
	// The model may have answered with a call of its own, for another file.
	req.Draft = cmp.Or(draft.Path, req.Draft)
	before, hidden := g.textOf(req.Draft)
	parts := inParts(before)
	draft.Content = matchTabs(before, draft.Content)
	if parts && wantsTest().MatchString(req.Typed) {
		draft.Content = nameApart(before, draft.Content, req.Typed)
	}
	write := func(text string) {
		reply.Message.Text, reply.Message.Calls = "", []llm.Call{call("fs_write", written{req.Draft, text})}
	}
	reply.Message.Calls, reply.Message.Text = nil, "```\n"+draft.Content+"```"
	again := func(why, text string) {
		reply.Draft, reply.Problem = req.Draft, fault.New(fault.InvalidArguments, "%s:\n%s", why, g.Redact(text))
	}
	// A request for something new admits any path, and the one that the model picks may be taken.
	if hidden || (!parts && !recordOf(req.Messages).knows(before)) {
		if hidden || len(before) > rewriteBytes || g.Redact(before) != before {
			reply.Problem = fault.New(fault.InvalidArguments, "%s holds text that you have not seen, so it was not replaced. Change it with fs_patch, or write to another path", req.Draft)
		} else {
			again("the file holds text that you have not seen, so it was not replaced. Keep what is still wanted of it", before)
		}
		return
	}
	if !parts && renamingOf(req.Typed).strays(before, draft.Content) {
		again("that changes more than the name, so it was not written. The file is", before)
		return
	}
	lost := lostLines(before, draft.Content, req.Typed)
	if len(lost) == 0 && !parts {
		write(draft.Content)
		return
	}
	merged, err := outline.Merge(before, draft.Content)
	if parts || err == nil {
		lost = nil // What a merge leaves alone is not lost.
	}
	if err == nil {
		for _, e := range merged.Replaced {
			if lost = append(lost, lostLines(e.Old, e.New, req.Typed)...); parts && e.Old != e.New && !seenIn(shown(req.Messages), e.Old) {
				again("you have not seen the code that this replaces, so it was not written. It is", e.Old)
				return
			}
		}
	}
	switch {
	case len(lost) > 0:
		again("that leaves out part of the code, so it was not written. The code also has", strings.Join(lost[:min(len(lost), 20)], "\n"))
	case err != nil && !strings.Contains(shown(req.Messages), notMerged+req.Draft):
		again(notMerged+req.Draft, err.Error())
	case err != nil:
		reply.Problem = fault.New(fault.InvalidArguments, notMerged+"%s, because %v", req.Draft, err)
	case !parts:
		write(merged.Text)
	case len(merged.Edits) == 0:
		reply.Problem = fault.New(fault.InvalidArguments, "%s already has exactly this code, so nothing changed", req.Draft)
	default:
		for _, e := range merged.Edits {
			reply.Message.Calls = append(reply.Message.Calls, call("fs_patch", patched{Path: req.Draft, Old: e.Old, New: e.New}))
		}
	}
}

// nameApart numbers each test in draft that has the name of one in before but not all its lines.
// Asked for a new test, a small model keeps the name of the one that it was shown.
func nameApart(before, draft, request string) string {
	old := outline.Blocks(before)
	for _, b := range slices.Backward(outline.Blocks(draft)) {
		i := slices.IndexFunc(old, func(o outline.Block) bool { return o.Name == b.Name })
		if i < 0 || b.Holds || !testName().MatchString(b.Name) || len(lostLines(before[old[i].Head:old[i].End], draft[b.Head:b.End], request)) == 0 {
			continue
		}
		n := 2
		for strings.Contains(before, b.Name+strconv.Itoa(n)) {
			n++
		}
		draft = draft[:b.Head] + strings.Replace(draft[b.Head:], b.Name, b.Name+strconv.Itoa(n), 1)
	}
	return draft
}

// matchTabs indents draft with tabs if before is indented with nothing else.
func matchTabs(before, draft string) string {
	if !strings.Contains(before, "\n\t") || strings.Contains(before, "\n    ") {
		return draft
	}
	return spaced().ReplaceAllStringFunc(draft, func(spaces string) string { return strings.Repeat("\t", len(spaces)/4) })
}

// seenIn reports whether said holds every line of code, in whatever order and indentation.
func seenIn(said, code string) bool {
	return !slices.ContainsFunc(strings.Split(code, "\n"), func(line string) bool { return !strings.Contains(said, strings.TrimSpace(line)) })
}

// The arguments of fs.write and fs.patch, in the order in which the model is to imitate them.
type (
	written struct {
		Path    string `json:"path"`
		Content string `json:"content"`
	}
	patched struct {
		Path string `json:"path"`
		Old  string `json:"old_text"`
		New  string `json:"new_text"`
		All  bool   `json:"all,omitempty"`
	}
)

func call(name string, arguments any) llm.Call {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(arguments) // Strings always encode.
	return llm.NewCall("", name, encoded.String(), false)
}

// lostLines returns the lines of before that after lacks, if it is shorter by more than a line or has lost
// its head or a definition, and request gives no reason for that. A new test is no reason to lose any line.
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
	suspect := growth < -1 || (hasHead(before) && !hasHead(after)) || slices.ContainsFunc(outline.Blocks(before), func(b outline.Block) bool {
		return !strings.Contains(after, b.Name) && !strings.Contains(request, b.Name)
	})
	if !wantsTest().MatchString(request) && (!suspect || shortens().MatchString(request)) {
		return nil
	}
	return lost
}

// hasHead reports whether code has something before its first definition, such as imports.
func hasHead(code string) bool {
	blocks := outline.Blocks(code)
	return len(blocks) > 0 && strings.TrimSpace(code[:blocks[0].Start]) != ""
}
