package files

import (
	"bytes"
	"context"
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"mynah/internal/host"
	"mynah/internal/tool"
)

// ripgrep returns the files under root that may match, if rg is installed and takes the pattern.
// The lines are then found by the built-in matcher, so both engines give the same matches.
func ripgrep(ctx context.Context, env *tool.Env, root string, m *matcher) ([]string, bool) {
	args := []string{
		"rg", "--no-config", "--files-with-matches", "--null", "--text", "--hidden", "--glob=!.git",
		"--no-require-git", "--no-ignore-dot", "--regexp", superset(m.tree),
	}
	if host.RepositoryRoot(root) == root {
		args = append(args, "--no-ignore-parent")
	}
	var out, problems bytes.Buffer
	status, err := env.Runner.Run(ctx, host.Command{
		Args: append(args, "--", root), Dir: root, Confine: host.Unconfined, Stdout: &out, Stderr: &problems,
	})
	if err != nil || status > 1 {
		return nil, false
	}
	files := strings.FieldsFunc(out.String(), func(r rune) bool { return r == 0 })
	withheld := env.Workspace.Withheld.Below(root)
	return slices.DeleteFunc(files, func(file string) bool { return env.Workspace.Protected(file) || withheld.Has(file) }), true
}

// superset writes, in ripgrep's syntax, an expression that matches every line that re does.
// The two dialects differ in assertions and in what they make of invalid UTF-8, so those are relaxed.
func superset(re *syntax.Regexp) string {
	subs := make([]string, len(re.Sub))
	for i, sub := range re.Sub {
		subs[i] = "(?:" + superset(sub) + ")"
	}
	switch re.Op {
	case syntax.OpLiteral:
		var b strings.Builder
		for _, r := range re.Rune {
			ranges := []rune{r, r}
			for other := unicode.SimpleFold(r); re.Flags&syntax.FoldCase != 0 && other != r; other = unicode.SimpleFold(other) {
				ranges = append(ranges, other, other)
			}
			b.WriteString(class(ranges))
		}
		return b.String()
	case syntax.OpCharClass:
		return class(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return class([]rune{0, unicode.MaxRune})
	case syntax.OpCapture, syntax.OpConcat:
		return strings.Join(subs, "")
	case syntax.OpAlternate:
		return strings.Join(subs, "|")
	case syntax.OpStar:
		return subs[0] + "*"
	case syntax.OpPlus:
		return subs[0] + "+"
	case syntax.OpQuest:
		return subs[0] + "?"
	case syntax.OpRepeat:
		if re.Max < 0 {
			return fmt.Sprintf("%s{%d,}", subs[0], re.Min)
		}
		return fmt.Sprintf("%s{%d,%d}", subs[0], re.Min, re.Max)
	default:
		return "x{0}"
	}
}

func class(ranges []rune) string {
	var b strings.Builder
	invalid := false
	for pair := range slices.Chunk(ranges, 2) {
		fmt.Fprintf(&b, `\x{%x}-\x{%x}`, pair[0], pair[1])
		invalid = invalid || holdsStray(pair[0], pair[1])
	}
	if invalid {
		return `(?:[` + b.String() + `]|(?-u:[\x80-\xff]))`
	}
	if len(ranges) == 2 && ranges[0] == ranges[1] {
		return fmt.Sprintf(`\x{%x}`, ranges[0])
	}
	return "[" + b.String() + "]"
}
