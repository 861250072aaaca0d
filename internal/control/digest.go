package control

import (
	"strings"

	"mynah/internal/host"
	"mynah/internal/textual"
)

// digestBytes is as much of a check's output as a small model is given. It mends one fault at a time,
// and on a CPU it reads a kilobyte of figures in half a minute.
const digestBytes = 1200

var (
	// noise is a rule, or a frame or a total that belongs to the test runner.
	noise = textual.Pattern(`^[-=_ ]*$|node:internal|node:async_hooks|/src/(runtime|testing)/|^(testing|runtime)\.|^(created by |panic\(|goroutine \d)|site-packages/|` +
		`^\s*(duration_ms|npm (ERR!|error))|^(#|ℹ) (tests|suites|pass|cancelled|skipped|todo|duration_ms) `)
	complaint = textual.Pattern(`(?m)^.*(\bFAIL(ED|URES)?\b|\bERRORS?\b|\berror\b|Error\b|not ok|✖|panic|Traceback|\.\w+:\d+)`)
	padding   = textual.Pattern(`[-=_ ]{12,}`)
	origin    = textual.Pattern(`^\s*[\w./-]+\.\w+:\d+:`)
)

// digest keeps a failed check's output from its first complaint on, with one line for each place that it reports.
func digest(output string) string {
	if at := complaint().FindStringIndex(output); at != nil && len(output) > digestBytes {
		output = output[at[0]:]
	}
	var b strings.Builder
	seen := map[string]bool{}
	for line := range strings.Lines(output) {
		line = textual.FirstLine(line, 200)
		key := origin().FindString(line)
		if seen[key] || noise().MatchString(line) {
			continue
		}
		seen[key] = key != ""
		b.WriteString(padding().ReplaceAllString(line, " ") + "\n")
	}
	return host.Shorten(strings.TrimSpace(b.String()), digestBytes)
}
