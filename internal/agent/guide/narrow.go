package guide

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"mynah/internal/event"
	"mynah/internal/llm"
	"mynah/internal/textual"
)

// What the words of a request say about the calls that it needs.
var (
	creates    = textual.Pattern(`(?i)\b(create|new|write|save|generate|make an?|add an?( \w+)? (file|test|module|page|script))\b`)
	wantsTest  = textual.Pattern(`(?i)^((please|now|also|can you|could you) )*(add|write)( (an?|one|some|more|unit))* (tests?|test cases?) (for|of|to|that)\b`)
	needsShell = textual.Pattern(`(?i)\b(run|install|execute|start|commit|delete|remove|move|copy|sort\w*|count|folders?|director\w+|format|rename (the file|\S+\.\w+))\b`)
	onlyShell  = textual.Pattern(`(?i)^(please )?(move|copy|delete|remove|rename) (all |the |every )*(\S*\.\w+|files?|folders?)\b`)
	removes    = textual.Pattern(`(?i)\b(remove|delete|drop|rename|move)\b`)
	renames    = textual.Pattern(`(?i)\brename\b.*?([\w$]+)\W* to\b`)
	fileLike   = textual.Pattern(`[\w~./-]*(\w\.[A-Za-z]\w*|/[\w.-]*\w)|\B\.[a-z]{5,}\w*`)
	testFile   = textual.Pattern(`(^|[/._-])(tests?|spec)([/._-])`)
)

// takesText matches the schema of a tool that is given a document or a message.
var takesText = textual.Pattern(`"(content|body)":`)

// takesName matches an argument that is a name. One that a small model makes up may never end, and an error
// about a wrong one tells it what there is.
var takesName = textual.Pattern(`"(name|agent)":\{"type":"string"`)

// A reply that takes more tokens than these has lost its way, which on a CPU would cost the user many minutes.
const (
	callTokens   = 300
	answerTokens = 800
	// mendTokens is room for a sentence and for twice the code that a model is shown.
	mendTokens = attachBytes / 2
	// textTokens is for a call that holds a document, or quotes a file.
	textTokens = 4000
)

// sight sorts the workspace's files by what the model knows of them.
type sight struct {
	// rewritable are short and have been seen whole, or are code of which some has. patchable are others of which some has.
	unseen, rewritable, patchable []string
	// lagging are the rewritable files that still hold a name which is to be renamed everywhere.
	lagging []string
	// named are paths in the request that are none of the workspace's files.
	named []string
	// partial is set when there are too many files to list, or one is being read in pages.
	partial bool
	// writes counts the model's edits.
	writes int
	// found is set once it has been told of a tool to run through tools_call.
	found bool
}

func (g Guide) sight(ctx context.Context, req llm.Request, hold event.Hold) sight {
	const most = 80
	past := recordOf(req.Messages)
	said := past.said
	s := sight{named: fileLike().FindAllString(req.Typed, most), partial: strings.Contains(said, "offset="), found: strings.Contains(said, "tools_call")}
	s.writes = len(past.written)
	var oldName *regexp.Regexp
	if match := renames().FindStringSubmatch(req.Typed); match != nil && len(s.named) == 0 {
		oldName = regexp.MustCompile(`\b` + regexp.QuoteMeta(match[1]) + `\b\(?`)
	}
	for _, f := range g.files(ctx) {
		s.named = slices.DeleteFunc(s.named, func(name string) bool { return name == f.name || name == path.Base(f.name) })
		seen := f.text != "" && past.knows(f.text)
		if s.partial = s.partial || len(s.unseen) == most; !seen && len(s.unseen) < most {
			s.unseen = append(s.unseen, f.name)
		}
		// Code that still defines or calls the old name is unfinished, even if it has been rewritten.
		kept := slices.Contains(hold.Keep, f.name)
		if seen && oldName != nil && len(f.text) <= rewriteBytes && slices.ContainsFunc(oldName.FindAllString(f.text, -1), func(use string) bool {
			return !kept || strings.HasSuffix(use, "(")
		}) {
			s.lagging = append(s.lagging, f.name)
		}
		switch {
		case hold.KeepTests && testFile().MatchString(f.name), kept:
		case f.text != "" && len(f.text) <= rewriteBytes && g.Redact(f.text) == f.text:
			if seen {
				s.rewritable = append(s.rewritable, f.name)
			}
		case !seen && !slices.Contains(past.opened, f.name) && !strings.Contains(req.Typed, path.Base(f.name)) && !strings.Contains(said, f.name+":"):
			// A name in a listing is no reason to edit. An excerpt, a match or an error has a colon after it.
		case inParts(f.text) && strings.Count(said, notMerged+f.name) < 2 && !removes().MatchString(req.Typed):
			s.rewritable = append(s.rewritable, f.name)
		default:
			s.patchable = append(s.patchable, f.name)
		}
	}
	return s
}

// Narrow sets what a small model's next reply is held to. Such a model invents paths,
// misquotes text and wanders among tools, so it may read only what exists and is new to it, and
// change only what it has seen. The prompt is untouched: this becomes the server's grammar.
func (g Guide) Narrow(ctx context.Context, req *llm.Request, hold event.Hold) {
	// Copying text wants a steady hand; getting out of a rut wants the opposite.
	req.Temperature = new(map[bool]float64{false: 0.2, true: 0.8}[hold.Avoid != ""])
	if req.Draft = hold.Draft; req.Draft != "" {
		if hold.KeepTests {
			req.MaxTokens = min(req.MaxTokens, mendTokens)
		}
		return
	}
	if len(hold.Due) > 0 {
		req.Admitted, req.MaxTokens = hold.Due, min(req.MaxTokens, callTokens)
		return
	}
	if edits := g.renameEdits(ctx, *req); len(edits) > 0 && hold.Editing {
		req.Insist, req.Admitted, req.MaxTokens = llm.CallOnly, writeOneOf(edits[0].Path), min(req.MaxTokens, callTokens)
		return
	} else if renamingOf(req.Typed).proposed(*req) && req.Insist != llm.CallOnly {
		req.Insist = llm.AnswerOnly
		return
	}
	s := g.sight(ctx, *req, hold)
	switch {
	case len(s.patchable) > 0 || slices.ContainsFunc(hold.Cued, func(t llm.ToolSpec) bool { return takesText().Match(t.Schema) }):
		req.MaxTokens = min(req.MaxTokens, textTokens)
	case req.Insist == llm.CallOnly:
		req.MaxTokens = min(req.MaxTokens, callTokens)
	default:
		req.MaxTokens = min(req.MaxTokens, answerTokens)
	}
	if len(s.lagging) > 0 && hold.Editing {
		req.Insist, req.Admitted = llm.CallOnly, writeOneOf(s.lagging...)
		return
	}
	writable := []string{"path", oneOf(slices.Concat(s.rewritable, s.named))}
	if tests := slices.DeleteFunc(slices.Clone(s.rewritable), func(name string) bool { return !testFile().MatchString(name) }); len(s.named) == 0 && len(tests) > 0 && wantsTest().MatchString(req.Typed) && s.writes == 0 {
		writable[1] = oneOf(tests)
	} else if len(s.named) == 0 && creates().MatchString(req.Typed) {
		// The model expects a comma after the path. If none may come, it makes the path longer instead.
		writable = []string{"path", `{"type":"string","pattern":"^[A-Za-z0-9_.][A-Za-z0-9_./-]*$"}`, "new", `{"type":"boolean"}`}
	}
	const text = `{"type":"string"}`
	narrowed := map[string][]string{
		"fs_read":       {"path", oneOf(slices.Concat(s.unseen, s.named))},
		"fs_search":     {"pattern", text},
		"fs_patch":      {"path", oneOf(s.patchable), "old_text", text, "new_text", text},
		"fs_write":      writable, // Its text comes in a reply of its own.
		"terminal_exec": {"command", text},
	}
	if s.partial {
		delete(narrowed, "fs_read")
	}
	editing := hold.Editing && len(s.rewritable)+len(s.patchable)+len(hold.Keep) > 0
	if onlyShell().MatchString(req.Typed) && hold.Avoid != "terminal_exec" {
		req.Admitted = []llm.ToolSpec{{Name: "terminal_exec", Schema: objectSchema(narrowed["terminal_exec"])}}
		return
	}
	out := map[string]bool{
		"fs_search": len(s.unseen) < 4, "tools_find": editing || len(hold.Cued) > 0, "tools_call": editing || !s.found,
		"terminal_exec": editing && !needsShell().MatchString(req.Typed),
	}
	// With the code under test in view, the first things to try are edits to it.
	if hold.KeepTests && len(s.rewritable) > 0 && s.writes < 3 {
		out["fs_read"], out["fs_search"] = true, true
	}
	if (strings.HasSuffix(req.Typed, "?") && !hold.Editing) || onlyShell().MatchString(req.Typed) {
		out["fs_write"], out["fs_patch"] = true, true
	}
	specs := []llm.ToolSpec{}
	late := slices.DeleteFunc(slices.Clone(hold.Cued), func(cued llm.ToolSpec) bool {
		return slices.ContainsFunc(req.Tools, func(spec llm.ToolSpec) bool { return spec.Name == cued.Name })
	})
	for _, spec := range slices.Concat(req.Tools, late) {
		properties, isNarrowed := narrowed[spec.Name]
		if out[spec.Name] || spec.Name == hold.Avoid || slices.Contains(properties, "") {
			continue
		}
		if isNarrowed {
			spec.Schema = objectSchema(properties)
		} else {
			spec.Schema = takesName().ReplaceAll(spec.Schema, []byte(`$0,"maxLength":80`))
		}
		specs = append(specs, spec)
	}
	if len(specs) > 0 || hold.Insist != llm.CallOnly {
		req.Admitted = specs
	}
}

func writeOneOf(names ...string) []llm.ToolSpec {
	return []llm.ToolSpec{{Name: "fs_write", Schema: objectSchema([]string{"path", oneOf(names)})}}
}

// oneOf is the schema of one of names, or "" if there are none.
func oneOf(names []string) string {
	if len(names) == 0 {
		return ""
	}
	encoded, _ := json.Marshal(slices.Compact(slices.Sorted(slices.Values(names))))
	return `{"type":"string","enum":` + string(encoded) + `}`
}

// objectSchema requires each of the pairs of name and schema, in order.
func objectSchema(pairs []string) json.RawMessage {
	var properties, required []string
	for pair := range slices.Chunk(pairs, 2) {
		properties, required = append(properties, fmt.Sprintf("%q:%s", pair[0], pair[1])), append(required, fmt.Sprintf("%q", pair[0]))
	}
	return fmt.Appendf(nil, `{"type":"object","properties":{%s},"required":[%s]}`, strings.Join(properties, ","), strings.Join(required, ","))
}
