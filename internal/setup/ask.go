package setup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mynah/internal/fault"
	"mynah/internal/provider"
	"mynah/internal/term"
)

// Person is someone at a terminal.
type Person interface {
	// Line prints prompt and returns what was typed, trimmed.
	Line(ctx context.Context, prompt string) (string, error)
	// Hidden is Line without the echo.
	Hidden(ctx context.Context, prompt string) (string, error)
}

func (s *Setup) say(format string, args ...any) {
	fmt.Fprintln(s.Out, term.Clean(s.Redactor.Redact(fmt.Sprintf(format, args...))))
}

// warn mentions a failure that setup can do without.
func (s *Setup) warn(err error) {
	if err != nil {
		s.say("Note: %v", err)
	}
}

// agree asks for leave to do something, such as "download X". Enter gives it. It returns DENIED or
// APPROVAL_REQUIRED without it. A dry run needs none.
func (s *Setup) agree(ctx context.Context, action string) error {
	if s.Yes || s.DryRun {
		return nil
	}
	if s.Person == nil {
		return fault.New(fault.ApprovalRequired, "the next step is to %s; add --yes, or run it in a terminal", action)
	}
	for {
		answer, err := s.Person.Line(ctx, term.Clean(strings.ToUpper(action[:1])+action[1:])+"? [Y/n] ")
		switch answer = strings.ToLower(answer); {
		case err != nil, answer == "", answer == "y", answer == "yes":
			return err
		case answer == "n", answer == "no":
			return fault.New(fault.Denied, "you chose not to %s", action)
		}
	}
}

// menu returns the index of the label that is chosen, by its number or the start of its text.
func (s *Setup) menu(ctx context.Context, title string, labels []string, usual int) (int, error) {
	if s.Person == nil || s.Yes || len(labels) == 1 {
		return usual, nil
	}
	s.say("%s", title)
	for i, label := range labels {
		s.say("  %d. %s", i+1, label)
	}
	for {
		answer, err := s.Person.Line(ctx, fmt.Sprintf("Choose [%d]: ", usual+1))
		if err != nil || answer == "" {
			return usual, err
		}
		n, err := strconv.Atoi(answer)
		if err != nil {
			n = 1 + slices.IndexFunc(labels, func(label string) bool { return strings.HasPrefix(strings.ToLower(label), strings.ToLower(answer)) })
		}
		if n >= 1 && n <= len(labels) {
			return n - 1, nil
		}
		s.say("Type a number from 1 to %d.", len(labels))
	}
}

// longestMenu is the most models that are listed for choosing by number.
const longestMenu = 20

// pick has the user choose among the models that have an ability. Enter takes usual.
func (s *Setup) pick(ctx context.Context, title string, entries []provider.Entry, ability string, usual string) (string, error) {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e provider.Entry) bool { return !suits(e, ability) })
	if s.Person == nil || s.Yes || len(entries) == 0 {
		return usual, nil
	}
	for len(entries) > longestMenu {
		part, err := s.Person.Line(ctx, term.Clean(fmt.Sprintf("%s: type part of a name to search %d, or Enter for %s: ", title, len(entries), cmp.Or(usual, "none"))))
		if err != nil || part == "" {
			return usual, err
		}
		found := slices.DeleteFunc(slices.Clone(entries), func(e provider.Entry) bool { return !strings.Contains(strings.ToLower(e.Name), strings.ToLower(part)) })
		if slices.ContainsFunc(found, func(e provider.Entry) bool { return e.Name == part }) {
			return part, nil
		}
		if len(found) > 0 {
			entries = found
		} else {
			s.say("No name has %q in it.", part)
		}
	}
	chosen, _ := provider.Lookup(entries, usual)
	i, err := s.menu(ctx, title+":", modelLines(entries), max(0, slices.IndexFunc(entries, func(e provider.Entry) bool { return e.Name == chosen.Name })))
	return entries[i].Name, err
}
