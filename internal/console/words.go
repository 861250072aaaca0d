package console

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/term"
	"mynah/internal/textual"
)

// Known is value, or says that there is none.
func Known(value string) string { return cmp.Or(value, "none") }

// OnOff names the state of a switch.
func OnOff(on bool) string { return map[bool]string{true: "on", false: "off"}[on] }

// Count is n with its noun, as in "1 line" and "5,000 lines".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}

// Sentence gives a message a capital, unless it begins with a name that has none.
func Sentence(message string) string {
	word, _, _ := strings.Cut(message, " ")
	if word == "" || word == "mynah" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) }) {
		return message
	}
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:]
}

// Receipt says what changed and what was checked, from mynah's own records.
func Receipt(r event.Receipt) string {
	if len(r.Calls) == 0 && len(r.Changes) == 0 {
		return "No tools used. No files changed."
	}
	const most = 8
	var changes []string
	for _, change := range r.Changes[:min(len(r.Changes), most)] {
		changes = append(changes, change.Path+" "+string(change.Action))
	}
	if len(r.Changes) > most {
		changes = append(changes, fmt.Sprintf("and %d more", len(r.Changes)-most))
	}
	text := "No files changed."
	if len(changes) > 0 {
		text = "Changes: " + strings.Join(changes, ", ") + "."
	}
	if n := len(r.Checks); n > 0 {
		text += fmt.Sprintf(" Last check: %s %s.", r.Checks[n-1].Command, map[bool]string{true: "passed", false: "failed"}[r.Checks[n-1].Passed])
	}
	if r.Verified != nil {
		text += map[bool]string{true: " Verified.", false: " Not verified."}[*r.Verified]
	}
	return text
}

// Failure words an error for a person.
func Failure(err error) string {
	coded := fault.From(err, fault.Internal)
	if coded.Code == fault.Cancelled {
		return Sentence(coded.Message)
	}
	return fmt.Sprintf("Error: %s (%s)", coded.Message, coded.Code)
}

// Aftermath says in a few words how a finished call went.
func Aftermath(c *event.Call) string {
	var facts []string
	switch added, removed := textual.CountDiff(textual.ParseDiff(c.Result.Diff)); {
	case c.Error != nil:
		reason, _, _ := strings.Cut(c.Error.Message, "\n")
		word := map[event.Decision]string{event.Refused: "refused", event.Denied: "denied"}[c.Decision]
		return cmp.Or(word, "failed") + ": " + reason
	case c.Decision == event.Previewed:
		return "previewed, not done"
	case added+removed > 0:
		facts = append(facts, fmt.Sprintf("%d added, %d removed", added, removed))
	case strings.Contains(strings.TrimSpace(c.Result.Text), "\n"):
		facts = append(facts, Count(strings.Count(strings.TrimSpace(c.Result.Text), "\n")+1, "line"))
	}
	if c.Took >= time.Second {
		facts = append(facts, Duration(c.Took))
	}
	return strings.Join(facts, ", ")
}

// Duration is d in whole seconds, as in "2 min 5 s".
func Duration(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 60 {
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d s", seconds)
}

// Verdict words a judgement of the controller. It is empty for one that only detail would show.
func Verdict(v *event.Verdict, detail bool) string {
	if !detail && (v.Move == event.Continue || v.Move == event.Finalize) {
		return ""
	}
	text := fmt.Sprintf("Controller (%s): %s", v.Source, v.Move)
	if v.Reason != "" {
		text += ", " + v.Reason
	}
	if detail {
		for _, name := range slices.Sorted(maps.Keys(v.Signals)) {
			text += fmt.Sprintf("; %s %.2f", name, v.Signals[name])
		}
	}
	return text
}

// Byline names the model that wrote a reply, unless that is the one in the header.
func Byline(model, header string) string {
	if header == "" || model == "" || strings.TrimSuffix(model, ":latest") == strings.TrimSuffix(header, ":latest") {
		return ""
	}
	return "Answered by " + model + "."
}

// EarnsReceipt reports whether a run did anything to account for: it answered, or used a tool.
func EarnsReceipt(out *event.Outcome) bool {
	return (out.OK && out.Steps > 0) || len(out.Calls)+len(out.Changes) > 0
}

// Headline returns the first line of a question, and whatever else of its command or text the person
// has to see. Nothing in either is invisible.
func Headline(q event.Question) (headline, details string) {
	headline, _, broken := strings.Cut(term.Reveal(q.Summary), "\n")
	details = strings.TrimRight(term.Reveal(q.Preview.Text), "\n")
	switch summary := strings.TrimRight(term.Reveal(q.Summary), "\n"); {
	case broken && details != "" && strings.HasSuffix(summary, details):
		return headline + " ...", details
	case broken:
		return headline + " ...", strings.TrimSuffix(summary+"\n"+details, "\n")
	case strings.HasSuffix(headline, details):
		return headline, ""
	}
	return headline, details
}
