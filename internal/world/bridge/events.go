package bridge

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"time"
	"unicode"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/term"
	"mynah/internal/world"
)

var eventTypes = []string{world.RunStart, world.Think, world.CallStart, world.Question, world.Answer, world.CallEnd, world.RunEnd, world.Exit}

// report applies an event. from is nil for one that was posted: anyone may post, so that can neither
// ask for an approval nor touch the avatar of a linked run.
func (s *state) report(e world.Event, from *link) error {
	id, badID := label("agentId", e.AgentID)
	name, badName := label("name", e.Name)
	switch {
	case badID != nil || badName != nil:
		return cmp.Or(badID, badName)
	case id == "":
		return fault.New(fault.InvalidInput, "agentId is missing; give any id that stays the same for one agent")
	case !slices.Contains(eventTypes, e.Type):
		return fault.New(fault.InvalidInput, "there is no event type %.40q. Pick one of: %s", e.Type, strings.Join(eventTypes, ", "))
	case from == nil:
		e.Diff, e.Ask = "", nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	a, err := s.claim(id, cmp.Or(name, id), fit(e.Instance, maxName))
	if err != nil {
		return err
	}
	if a.link != nil && a.link != from {
		if from == nil {
			return fault.New(fault.AlreadyExists, "%s belongs to a running mynah; post with another agentId", id)
		}
		a.link.cut() // The run has dialled again before its old link was seen to fail.
	}
	a.link, a.mirrored, a.heard = from, true, time.Now()
	s.apply(a, e)
	return nil
}

// claim returns the avatar for one instance of an agent. While one instance has the id, another gets
// "id-2". It needs mu held.
func (s *state) claim(id, name, instance string) (*avatar, error) {
	if a := s.first(func(a *avatar) bool { return instance != "" && a.instance == instance }); a != nil {
		return a, nil
	}
	id = unique(id, "-", func(id string) *avatar {
		if a := s.byID(id); a != nil && instance != "" && a.instance != "" && a.State != world.Gone {
			return a
		}
		return nil
	})
	a := s.byID(id)
	if a == nil {
		a = &avatar{ID: id, Name: name, Character: s.cast(id), Scene: firstScene}
		if err := s.add(a); err != nil {
			return nil, err
		}
	}
	a.instance = cmp.Or(instance, a.instance)
	return a, nil
}

// cast picks a character by id, passing over those in use while there are others. It needs mu held.
func (s *state) cast(id string) string {
	all := world.Characters.IDs
	start := int(crc32.ChecksumIEEE([]byte(id)) % uint32(len(all)))
	for i := range all {
		if character := all[(start+i)%len(all)]; s.first(func(a *avatar) bool { return a.Character == character }) == nil {
			return character
		}
	}
	return all[start]
}

// apply needs mu held.
func (s *state) apply(a *avatar, e world.Event) {
	summary := fit(e.Summary, world.MaxSummary)
	next := world.Thinking
	switch e.Type {
	case world.Exit:
		s.leave(a, a.heard)
		return
	case world.RunStart:
		a.details, a.calls = details{Task: summary}, 0
	case world.Think:
		a.calls = 0
	case world.CallStart, world.Question:
		if e.Type == world.CallStart || a.calls == 0 {
			a.calls++
		}
		if a.Ask == nil || e.Type == world.Question {
			a.Tool = fit(e.Tool, maxName)
			a.Call = term.Reveal(cmp.Or(summary, a.Tool))
			if building := workplace(e.Tool, e.Risk); building != "" {
				s.move(a, a.Scene, world.Place{Building: building, Inside: true, Seated: true})
			}
		}
	case world.CallEnd:
		a.calls = max(a.calls-1, 0)
		a.Diff = cmp.Or(fit(e.Diff, world.MaxDiff), a.Diff)
	case world.RunEnd:
		a.calls, next = 0, world.Done
		s.move(a, a.Scene, world.Place{})
	}
	if e.Failed() && e.Type != world.Answer {
		a.LastError, next = cmp.Or(fit(e.Error, world.MaxSummary), summary, a.Call), world.Failed
	}
	switch {
	case e.Type == world.Question:
		a.Ask, next = nil, world.Waiting
		if e.Ask != nil {
			a.Ask = &world.Ask{ID: e.Ask.ID, Why: term.Reveal(fit(e.Ask.Why, world.MaxSummary)), Preview: term.Reveal(fit(e.Ask.Preview, world.MaxDiff))}
		}
	case a.Ask != nil && (e.Type == world.CallStart || e.Type == world.CallEnd):
		next = world.Waiting // Another read of the same step leaves the question standing.
	case a.calls > 0:
		a.Ask, next = nil, world.Working
	default:
		a.Ask, a.Tool, a.Call = nil, "", ""
	}
	if a.State != next || e.Type == world.Question {
		a.State, a.Since, a.Outcome = next, a.heard, ""
	}
	s.touch(a)
}

// leave marks an agent gone, and remembers how its last task ended. It needs mu held.
func (s *state) leave(a *avatar, at time.Time) {
	if a.State == world.Done || a.State == world.Failed {
		a.Outcome = a.State
	}
	a.State, a.Since, a.Tool, a.Call, a.Ask, a.calls, a.link = world.Gone, at, "", "", nil, 0, nil
	s.move(a, a.Scene, world.Place{})
}

// fit bounds text, and spells out its control characters.
func fit(text string, limit int) string { return term.Clean(host.Clip(text, limit)) }

// workplaces are tried in order. Each has the words that tool names use for its kind of work.
var workplaces = [][2]string{
	{world.Tower, " web browser http fetch download github gh push mcp external "},
	{world.Lab, " terminal bash shell exec execute run test computer "},
	{world.Workshop, " write edit patch create delete move copy mkdir commit "},
	{world.Library, " read search grep glob find list ls memory "},
}

// workplace is the building for a call, by its name or else its risk. Commanding avatars moves nobody.
func workplace(tool, risk string) string {
	var words strings.Builder
	for _, r := range tool[:min(len(tool), maxName)] {
		if unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	name := strings.FieldsFunc(words.String(), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(name) > 0 && name[0] == "world" {
		return ""
	}
	for _, clues := range [][]string{name, {risk}} {
		for _, place := range workplaces {
			if slices.ContainsFunc(clues, func(word string) bool { return strings.Contains(place[1], " "+word+" ") }) {
				return place[0]
			}
		}
	}
	return world.Workshop
}
