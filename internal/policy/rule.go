package policy

import (
	"path/filepath"
	"slices"
	"strings"

	"mynah/internal/fault"
)

// Rule names one tool, and optionally what it acts on: git.push, or terminal.exec(go test *).
// In a pattern, * stands for any text and \* for a star.
type Rule struct{ Tool, Pattern string }

// Rules are the user's standing answers. Deny outranks Ask, which outranks Allow.
type Rules struct{ Allow, Ask, Deny []Rule }

// ParseRule reads a rule. The tool may be spelled as on the wire, and family.* names a whole family.
func ParseRule(text string) (Rule, error) {
	name, pattern, opened := strings.Cut(strings.TrimSpace(text), "(")
	pattern, closed := strings.CutSuffix(pattern, ")")
	r := Rule{strings.TrimSpace(name), strings.TrimSpace(pattern)}
	if opened != closed || (opened && r.Pattern == "") || !strings.ContainsAny(r.Tool, "._") || strings.ContainsAny(r.Tool, " \t\r\n)") {
		return r, fault.New(fault.Usage, "%q is not a rule; write a tool's name, such as git.push, or a name and a pattern, such as terminal.exec(go test *)", text)
	}
	return r, nil
}

func (r Rule) String() string {
	if r.Pattern == "" {
		return r.Tool
	}
	return r.Tool + "(" + r.Pattern + ")"
}

func (r Rule) names(tool string) bool {
	wire := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, ".", "_")) }
	return match(wire(r.Tool), wire(tool))
}

// answers reports whether r, as an allow rule, approves an effect of a call to tool.
func (r Rule) answers(tool string, e Effect, s Scope) bool {
	if e.Widens != "" {
		tool = string(e.Widens)
	}
	switch {
	case !r.names(tool):
		return false
	case r.Pattern == "", e.Line != "" && (r.Pattern == e.Line || r.Pattern == literal(e.Line)):
		return true
	case r.Pattern == "*":
		return e.Class != EnvFile && (!e.Exact || !e.Writes)
	case (e.Exact || e.Class == EnvFile) && len(pieces(r.Pattern)) > 1:
		return false
	}
	return r.matches(e.Target, s)
}

// restricts reports whether r, as an ask or deny rule, covers an effect of a call to tool. It reaches
// further than an allow rule: a command is the same command in any tool, and a path the same path.
func (r Rule) restricts(tool string, e Effect, s Scope) bool {
	onPath := r.Pattern != "" && filepath.IsAbs(e.Target) && r.names(map[bool]string{false: "fs.read", true: "fs.write"}[e.Writes])
	switch {
	case onPath && r.covers(e.Target, s):
		return true
	case e.Mention:
		return false
	case r.names(tool), e.Widens != "" && r.names(string(e.Widens)):
	case e.Line != "" && r.names("terminal.exec"):
	default:
		return false
	}
	return r.Pattern == "" || r.matches(e.Target, s) || r.matches(e.Plain, s) || r.matches(e.Line, s)
}

// covers reports whether the pattern fits a path, or all that it holds, or a folder that holds it.
func (r Rule) covers(path string, s Scope) bool {
	inside := Rule{Pattern: strings.TrimSuffix(r.Pattern, "/") + "/*"}
	return r.matches(path, s) || r.matches(path+"/", s) || inside.matches(path+"/", s)
}

// matches reports whether the pattern fits target: as it is or, for a path, from the workspace or the home folder.
func (r Rule) matches(target string, s Scope) bool {
	if target == "" {
		return false
	}
	if match(r.Pattern, target) || strings.TrimSuffix(r.Pattern, " *") == target {
		return true
	}
	if !filepath.IsAbs(target) {
		return false
	}
	pattern, target := r.anchored(s), filepath.ToSlash(target)
	return match(pattern, target) || match(strings.ReplaceAll(pattern, "/**/", "/"), target)
}

// anchored is the pattern as one for absolute paths.
func (r Rule) anchored(s Scope) string {
	switch {
	case strings.HasPrefix(r.Pattern, "~/"):
		return literal(filepath.ToSlash(s.Home)) + r.Pattern[1:]
	case filepath.IsAbs(r.Pattern):
		return r.Pattern
	}
	return literal(filepath.ToSlash(s.Workspace)) + "/" + strings.TrimPrefix(r.Pattern, "./")
}

// literal is the pattern that fits text alone.
func literal(text string) string { return strings.ReplaceAll(text, "*", `\*`) }

// pieces returns the literal text before, between and after a pattern's wildcards.
func pieces(pattern string) []string {
	var all []string
	var piece strings.Builder
	for part := range strings.SplitAfterSeq(pattern, "*") {
		if text, escaped := strings.CutSuffix(part, `\*`); escaped {
			piece.WriteString(text + "*")
			continue
		}
		piece.WriteString(strings.TrimSuffix(part, "*"))
		all = append(all, piece.String())
		piece.Reset()
	}
	return all
}

func match(pattern, text string) bool {
	parts := pieces(pattern)
	text, found := strings.CutPrefix(text, parts[0])
	if !found || len(parts) == 1 {
		return found && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
	}
	return strings.HasSuffix(text, parts[len(parts)-1])
}

// mostRules is how many rules one answer may make: more could not be read before answering.
const mostRules = 4

// Suggest returns narrow rules that would answer for the open effects of a call to tool, or none if there are no such rules.
func (p Policy) Suggest(tool string, open []Effect) []Rule {
	var rules []Rule
	whole := slices.ContainsFunc(open, func(e Effect) bool { return e.Like == "" && e.Widens == "" })
	for _, e := range open {
		r := Rule{tool, literal(e.Target)}
		switch {
		case e.Class == Confirm:
			return nil
		case e.Widens != "":
			r = Rule{string(e.Widens), literal(e.Line)}
		case e.Line != "" && whole:
			r.Pattern = literal(e.Line)
		case e.Line != "":
			r.Pattern = e.Like
		case e.Class == Write && Within(p.Scope.Workspace, e.Target):
			r.Pattern = literal(filepath.ToSlash(p.Scope.Workspace)) + "/*"
		case e.Class == Network && (strings.HasPrefix(e.Target, "https://") || strings.HasPrefix(e.Target, "http://")):
			if site := strings.SplitN(e.Target, "/", 4); len(site) == 4 {
				r.Pattern = literal(strings.Join(site[:3], "/")) + "/*"
			}
		}
		if !slices.Contains(rules, r) {
			rules = append(rules, r)
		}
		if len(rules) > mostRules || len(r.Pattern) > 300 || strings.Contains(r.Pattern, "\n") {
			return nil
		}
	}
	return rules
}
