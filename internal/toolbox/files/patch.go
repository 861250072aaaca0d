package files

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mynah/internal/fault"
)

// splice replaces text[start:end], in a text with LF line ends.
type splice struct {
	start, end int
	with       string
}

// patch replaces old with replacement: where it stands exactly, else where it stands with other
// indentation. Line ends need not match, and every byte outside the change stays as it is.
func patch(text, old, replacement string, all bool) (string, error) {
	plain := toLF(text)
	old, replacement = toLF(old), toLF(replacement)
	switch {
	case old == "" && text == "":
		return replacement, nil
	case old == "":
		return "", fault.New(fault.InvalidArguments, "old_text is empty. To add text, put an existing line in old_text, and that line plus the addition in new_text")
	case old == replacement:
		return "", fault.New(fault.InvalidArguments, "old_text and new_text are the same, so nothing would change. Put the corrected text in new_text")
	}
	found := exactMatches(plain, old, replacement, all)
	// Text that starts inside a line's indentation was sent with too little of it.
	if len(found) == 0 || (len(found) == 1 && startsInsideIndent(plain, found[0])) {
		if loose := looseMatches(plain, old, replacement); len(loose) == 1 || len(found) == 0 {
			found = loose
		}
	}
	switch {
	case len(found) == 0:
		return "", fault.New(fault.PatchNoMatch, "old_text is not in the file. %s", nearest(plain, old))
	case len(found) > 1 && !all:
		var lines []string
		for _, s := range found[:min(len(found), 10)] {
			lines = append(lines, fmt.Sprint(1+strings.Count(plain[:s.start], "\n")))
		}
		return "", fault.New(fault.PatchAmbiguous, "old_text is in the file %d times (lines %s). Add a neighbouring line to pick one, or set all to true", len(found), list(lines))
	}
	return apply(text, plain, found), nil
}

func exactMatches(text, old, replacement string, all bool) []splice {
	var found []splice
	for at := 0; ; {
		i := strings.Index(text[at:], old)
		if i < 0 {
			return found
		}
		found = append(found, splice{at + i, at + i + len(old), replacement})
		// The next match may overlap this one, which makes it no less ambiguous. Two are proof enough.
		if at += i + 1; all || len(found) > 1 {
			at += len(old) - 1
		}
	}
}

func startsInsideIndent(text string, s splice) bool {
	lead := text[strings.LastIndexByte(text[:s.start], '\n')+1 : s.start]
	return lead != "" && indentOf(lead) == lead && indentOf(text[s.start:s.end]) != "" && strings.Contains(strings.TrimSpace(s.with), "\n")
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// looseMatches compares whole lines without the white space around them.
func looseMatches(text, old, replacement string) []splice {
	for strings.HasPrefix(old, "\n") {
		old, replacement = old[1:], strings.TrimPrefix(replacement, "\n")
	}
	endsLine := strings.HasSuffix(old, "\n")
	want := strings.Split(strings.TrimSuffix(old, "\n"), "\n")
	if strings.TrimSpace(old) == "" {
		return nil
	}
	lines := strings.Split(text, "\n")
	fileStep := indentStep(lines)
	same := func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }
	var found []splice
	for i, start := 0, 0; i+len(want) <= len(lines); i, start = i+1, start+len(lines[i])+1 {
		if have := lines[i : i+len(want)]; slices.EqualFunc(have, want, same) {
			end := start + len(strings.Join(have, "\n"))
			if endsLine && end < len(text) {
				end++
			}
			found = append(found, splice{start, end, reindent(replacement, want, have, fileStep)})
		}
	}
	return found
}

// reindent gives text the indentation of the file, going by how the lines sent stand there.
func reindent(text string, sent, have []string, fileStep string) string {
	lines := strings.Split(text, "\n")
	known := map[string]string{}
	for i, line := range sent {
		if strings.TrimSpace(line) != "" {
			known[indentOf(line)] = indentOf(have[i])
		}
	}
	sentStep := indentStep(slices.Concat(sent, lines))
	for i, line := range lines {
		indent := indentOf(line)
		if indent == line {
			continue
		}
		// A line that is kept stays exactly as it was.
		if kept := slices.Index(sent, line); kept >= 0 && (i == kept || !slices.Contains(sent[kept+1:], line)) {
			lines[i] = have[kept]
			continue
		}
		// Count levels from the closest indentation whose place in the file is known.
		var from string
		distance := -1
		for candidate := range known {
			d := max(len(indent)-len(candidate), len(candidate)-len(indent))
			if distance < 0 || d < distance || (d == distance && candidate < from) {
				from, distance = candidate, d
			}
		}
		levels, odd := distance/len(sentStep), distance%len(sentStep)
		to := known[from] + strings.Repeat(fileStep, levels) + strings.Repeat(" ", odd)
		if len(indent) < len(from) {
			to = known[from][:max(0, len(known[from])-levels*len(fileStep)-odd)]
		}
		lines[i] = to + line[len(indent):]
	}
	return strings.Join(lines, "\n")
}

// indentStep is the commonest step by which indentation grows from one line to the next.
func indentStep(lines []string) string {
	counts := map[string]int{}
	best, previous := "", ""
	for i, line := range lines {
		indent := indentOf(line)
		if indent == line {
			continue
		}
		if step, deeper := strings.CutPrefix(indent, previous); deeper && step != "" && i > 0 {
			if counts[step]++; counts[step] > counts[best] {
				best = step
			}
		}
		previous = indent
	}
	switch {
	case best != "":
		return best
	case strings.HasPrefix(previous, "\t"):
		return "\t"
	}
	return "    "
}

// apply makes the splices, which refer to plain, in text, which may have CRLF line ends.
func apply(text, plain string, splices []splice) string {
	var out strings.Builder
	at, plainAt := 0, 0
	advance := func(to int) {
		for ; plainAt < to; plainAt, at = plainAt+1, at+1 {
			if strings.HasPrefix(text[at:], "\r\n") {
				at++
			}
		}
	}
	crlf, end, lineEnd := usesCRLF(text), 0, -1
	for _, s := range splices {
		if s.start < end {
			continue
		}
		end = s.end
		// What old and new share keeps its own line ends.
		for s.start < s.end && s.with != "" && plain[s.start] == s.with[0] {
			s.start, s.with = s.start+1, s.with[1:]
		}
		for s.start < s.end && s.with != "" && plain[s.end-1] == s.with[len(s.with)-1] {
			s.end, s.with = s.end-1, s.with[:len(s.with)-1]
		}
		kept := at
		advance(s.start)
		out.WriteString(text[kept:at])
		// New lines end as the line does in which they begin.
		if lineEnd < at {
			rest, _, _ := strings.Cut(text[at:], "\n")
			lineEnd = at + len(rest)
		}
		if (lineEnd == len(text) && crlf) || (lineEnd < len(text) && strings.HasSuffix(text[at:lineEnd], "\r")) {
			s.with = strings.ReplaceAll(s.with, "\n", "\r\n")
		}
		out.WriteString(s.with)
		advance(s.end)
	}
	return out.String() + text[at:]
}

// nearest quotes the lines that share the most words with old.
func nearest(text, old string) string {
	split := func(s string) []string {
		return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	wanted := map[string]bool{}
	for _, word := range split(old) {
		wanted[word] = true
	}
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	size := min(strings.Count(strings.TrimSpace(old), "\n")+1, len(lines), 20)
	scores := make([]int, len(lines))
	best, bestEnd, sum := 0, 0, 0
	for i, line := range lines {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(split(line)))) {
			if wanted[word] {
				scores[i] += len(word)
			}
		}
		if sum += scores[i]; i >= size {
			sum -= scores[i-size]
		}
		if sum > best {
			best, bestEnd = sum, max(i+1, size)
		}
	}
	if best == 0 {
		return "Read the file, and copy old_text from it exactly"
	}
	return fmt.Sprintf("Copy it exactly. The closest text, at line %d, is:\n%s", bestEnd-size+1, strings.Join(lines[bestEnd-size:bestEnd], "\n"))
}
