package textual

import (
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Diff is the unified diff of two texts, or "" if they are the same. It stays small and quick however many lines change.
func Diff(oldName, newName, before, after string) string {
	unified := string(diff.Diff(oldName, []byte(before), newName, []byte(after)))
	return strings.TrimPrefix(unified, "diff "+oldName+" "+newName+"\n")
}

// DiffLine is one line of a unified diff.
type DiffLine struct {
	// Sign is '+', '-' or ' ' within a hunk, '@' for a hunk's header, and 0 for any other line.
	Sign byte
	// Number is the line's number in the new file or, for a removed line, in the old.
	Number int
	Text   string
}

// ParseDiff reads a unified diff. It keeps whatever other text surrounds the hunks.
func ParseDiff(diff string) []DiffLine {
	var lines []DiffLine
	var old, next span
	for line := range strings.Lines(diff) {
		line = strings.TrimSuffix(line, "\n")
		parsed := DiffLine{Text: line}
		switch fields := strings.SplitN(line, " ", 4); {
		case len(fields) == 4 && fields[0] == "@@":
			old, next, parsed.Sign = parseSpan(fields[1]), parseSpan(fields[2]), '@'
		case strings.HasPrefix(line, "+") && next.left > 0:
			parsed = DiffLine{'+', next.take(), line[1:]}
		case strings.HasPrefix(line, "-") && old.left > 0:
			parsed = DiffLine{'-', old.take(), line[1:]}
		case (line == "" || line == "\r" || line[0] == ' ') && old.left > 0 && next.left > 0:
			old.take()
			parsed = DiffLine{' ', next.take(), strings.TrimPrefix(line, " ")}
		}
		lines = append(lines, parsed)
	}
	return lines
}

// span is what remains of one side of a hunk.
type span struct{ at, left int }

func parseSpan(field string) span {
	start, count, counted := strings.Cut(strings.TrimLeft(field, "+-"), ",")
	s := span{left: 1}
	if s.at, _ = strconv.Atoi(start); counted {
		s.left, _ = strconv.Atoi(count)
	}
	return s
}

func (s *span) take() int {
	s.at, s.left = s.at+1, s.left-1
	return s.at - 1
}

// CountDiff counts the lines that a diff adds and removes.
func CountDiff(lines []DiffLine) (added, removed int) {
	for _, line := range lines {
		switch line.Sign {
		case '+':
			added++
		case '-':
			removed++
		}
	}
	return added, removed
}
