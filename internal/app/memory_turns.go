package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"mynah/internal/agent"
	"mynah/internal/event"
	"mynah/internal/host"
	"mynah/internal/llm"
	"mynah/internal/memory"
	"mynah/internal/memory/rules"
)

// utterance is something that the user typed.
type utterance struct {
	text, conversation, dir string
	at                      time.Time
}

// memoryRun is what memory knows of the task at hand.
type memoryRun struct {
	// unsaved is the request, until the model has been asked.
	unsaved *utterance
	// turn is the request as stored. It is zero if it was not.
	turn memory.Memory
	// captured tells the model what became of an order to remember.
	captured string
	// answers is set when what was recalled bears on a question about the user's own affairs.
	answers bool
}

// sitting is the part of a conversation that this process has held, for its summary.
type sitting struct {
	conversation, dir string
	local             bool
	// turns is filled in by the queued writes.
	turns   *[]int64
	changed []string
	last    string
}

const (
	// turnBytes bounds a stored turn. The middle of a long paste is left out.
	turnBytes = 4000
	// turnPatience is the longest that a turn waits for the embedder.
	turnPatience = 200 * time.Millisecond
)

// remembering stores what a request tells mynah to remember, before the model sees it.
func (a *App) remembering(next agent.Work) agent.Work {
	return func(ctx context.Context, task event.Task, out *event.Outcome) error {
		run := &memoryRun{}
		a.setMemoryRun(run)
		defer a.setMemoryRun(nil)
		if task.Resume || task.Command == "tools" {
			return next(ctx, task, out)
		}
		said := utterance{task.Prompt, a.Agent.Conversation(), a.Config.Workspace, time.Now()}
		statements, whole := rules.Capture(task.Prompt)
		if len(statements) > 0 {
			a.Memory()
		}
		told, err := a.capture(ctx, said, statements)
		if whole && task.Material == "" {
			// That was the whole task, which the stub could only fail at, and a small model would look for more in.
			_, missing := a.Model(ctx)
			if info := a.ModelInfo(); missing == nil && (info.Provider == "stub" || info.Small()) {
				out.Provider, out.Model, out.Response = info.Provider, info.Model, told
				if told != "" {
					a.Log.Publish(event.Event{Kind: event.Stream, Delta: &llm.Delta{Text: told}})
				}
				return err
			}
		}
		a.tellCaptured(told, err)
		a.memory.mu.Lock()
		switch {
		case err != nil:
			run.captured = "(mynah could not save this to memory.)"
		case told != "" && !a.Options.DryRun:
			run.captured = "(mynah has saved this to memory. That needs no tool.)"
		}
		if !whole {
			run.unsaved = &said
		}
		a.memory.mu.Unlock()
		return next(ctx, task, out)
	}
}

func (a *App) setMemoryRun(run *memoryRun) {
	a.memory.mu.Lock()
	a.memory.run = run
	a.memory.mu.Unlock()
	if run == nil {
		a.embedInBackground()
	}
}

// currentTurn is the request at hand as it was stored, or zero.
func (a *App) currentTurn() memory.Memory {
	a.Memory()
	a.memory.mu.Lock()
	defer a.memory.mu.Unlock()
	if a.memory.run == nil {
		return memory.Memory{}
	}
	return a.memory.run.turn
}

// capture stores statements and says so.
func (a *App) capture(ctx context.Context, said utterance, statements []rules.Statement) (told string, err error) {
	var lines []string
	for _, s := range statements {
		m := memory.Memory{Text: s.Text, Kind: s.Kind, Source: "typed", Origin: memory.ByUser, Conversation: said.conversation, At: said.at}
		if added, failure := a.remember(ctx, said.dir, m, false); failure != nil {
			err = failure
		} else {
			lines = append(lines, a.DescribeAdded(added))
		}
	}
	return strings.Join(lines, "\n"), err
}

func (a *App) tellCaptured(told string, err error) {
	if told != "" {
		a.Log.Notify("%s", told)
	}
	if err != nil {
		a.Log.Notify("Not remembered: %v.", err)
	}
}

// recallNote is the agent.Note of memory.
func (a *App) recallNote(ctx context.Context, task event.Task, _ bool) string {
	var notes []string
	answers := false
	if a.Memory().Exists() {
		recalled, err := a.recallFor(ctx, task.Prompt)
		if ctx.Err() == nil {
			a.warnOfMemory("Memory is not being used", err)
		}
		if skipped := recalled.Skipped; !errors.Is(skipped, memory.ErrEmbedderSlow) && !errors.Is(skipped, memory.ErrNoVectors) {
			a.warnOfMemory("Memory is searched by words alone", skipped)
		}
		notes, answers = append(notes, recalled.Note), recalled.Answers
	}
	a.memory.mu.Lock()
	defer a.memory.mu.Unlock()
	if a.memory.run != nil {
		notes, a.memory.run.answers = append(notes, a.memory.run.captured), answers
	}
	return a.Env.Redactor.Redact(strings.TrimSpace(strings.Join(notes, "\n")))
}

// memoryAnswers reports whether the request at hand is a question that recall has answered.
func (a *App) memoryAnswers() bool {
	a.memory.mu.Lock()
	defer a.memory.mu.Unlock()
	return a.memory.run != nil && a.memory.run.answers
}

func (a *App) recallFor(ctx context.Context, typed string) (memory.Recalled, error) {
	view, err := a.modelView(ctx)
	if err != nil {
		return memory.Recalled{}, err
	}
	q := memory.Query{Text: a.Env.Redactor.Redact(typed), View: view}
	var unusable error
	if !rules.Trivial(typed) {
		q.Embedder, q.Patience, unusable = a.embedderFor(turnPatience, a.ModelInfo().Local)
	}
	var seen []string
	for _, m := range a.Agent.Request().Messages {
		if m.Role == llm.User {
			seen = append(seen, m.Text)
		}
	}
	// Under the App's life, so that an embedder that is still loading is not stopped with this turn.
	recalled, err := a.memory.store.Recall(a.memory.life, q, a.Config.Memory.Budget, seen)
	if unusable != nil {
		recalled.Skipped = unusable
	}
	return recalled, err
}

// overhear queues the writes that events call for. It runs with the log locked.
func (a *App) overhear(e event.Event) {
	if e.Kind == event.Stream || a.Options.DryRun {
		return
	}
	m := &a.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case e.Kind == event.Request && m.run != nil && m.run.unsaved != nil:
		a.storeTurn(*m.run.unsaved, m.run)
		m.run.unsaved = nil
	case e.Kind == event.Input && e.Text != "":
		said := utterance{e.Text, e.Conversation, a.Config.Workspace, e.At}
		statements, whole := rules.Capture(e.Text)
		a.later(func(ctx context.Context) error { a.tellCaptured(a.capture(ctx, said, statements)); return nil })
		if !whole {
			a.storeTurn(said, &memoryRun{})
		}
	case e.Kind == event.Compacted && e.Text != "":
		summary := memory.Memory{
			Text: host.Shorten(a.Env.Redactor.Redact(e.Text), turnBytes), Kind: memory.Summary, Source: "compaction", Origin: memory.ByModel,
			Conversation: e.Conversation, Local: a.ModelInfo().Local,
		}
		dir := a.Config.Workspace
		a.later(func(ctx context.Context) error { _, err := a.record(ctx, dir, summary); return err })
	case e.Kind == event.RunEnd && e.Conversation == m.sitting.conversation:
		m.sitting.note(e.Outcome)
	}
}

// record stores part of a conversation. One that holds a secret is passed over, and comes back zero.
func (a *App) record(ctx context.Context, dir string, m memory.Memory) (memory.Memory, error) {
	added, err := a.remember(ctx, dir, m, false)
	if errors.Is(err, memory.ErrSecret) {
		return memory.Memory{}, nil
	}
	return added.Memory, err
}

// storeTurn queues a turn. The caller holds memory.mu.
func (a *App) storeTurn(said utterance, run *memoryRun) {
	if rules.Trivial(said.text) || rules.AsksToForget(said.text) {
		return
	}
	m, local := &a.memory, a.ModelInfo().Local
	if m.sitting.conversation != said.conversation || m.sitting.dir != said.dir {
		a.endSitting()
		m.sitting = sitting{conversation: said.conversation, dir: said.dir, turns: new([]int64)}
	}
	m.sitting.local = m.sitting.local || local
	turns := m.sitting.turns
	a.later(func(ctx context.Context) error {
		if memory.HoldsSecret(said.text) { // Clipping could leave half of one.
			return nil
		}
		turn, err := a.record(ctx, said.dir, memory.Memory{
			Text: host.Shorten(said.text, turnBytes), Kind: memory.Turn, Source: "typed", Origin: memory.ByUser, Conversation: said.conversation, At: said.at, Local: local,
		})
		if turn.ID != 0 && !slices.Contains(*turns, turn.ID) {
			*turns = append(*turns, turn.ID)
		}
		m.mu.Lock()
		defer m.mu.Unlock()
		run.turn = turn
		return err
	})
}

func (s *sitting) note(out *event.Outcome) {
	for _, change := range out.Changes {
		if !slices.Contains(s.changed, change.Path) {
			s.changed = append(s.changed, change.Path)
		}
	}
	switch {
	case out.Error != nil:
		s.last = fmt.Sprintf(" It ended with %s.", out.Error.Code)
	case out.Verified != nil && *out.Verified:
		s.last = " The checks passed."
	default:
		s.last = ""
	}
}

// endSitting queues the summary: what was asked, from the turns that are still stored, and what changed.
// The caller holds memory.mu.
func (a *App) endSitting() {
	const mostTurns, mostFiles = 8, 12
	s := a.memory.sitting
	a.memory.sitting = sitting{}
	if s.turns == nil {
		return
	}
	a.later(func(ctx context.Context) error {
		ids := *s.turns
		if n := len(ids); n > mostTurns {
			ids = slices.Delete(ids, mostTurns/2, n-mostTurns/2)
		}
		var asked []string
		for _, id := range ids {
			if turn, err := a.memory.store.Get(ctx, memory.View{All: true}, id); err == nil && !turn.Superseded {
				asked = append(asked, `"`+turn.Line(160)+`"`)
			}
		}
		if asked == nil {
			return nil
		}
		text := "The user asked: " + strings.Join(asked, ", ") + "."
		if len(s.changed) > 0 {
			text += " Changed: " + strings.Join(s.changed[:min(len(s.changed), mostFiles)], ", ") + "."
		}
		_, err := a.record(ctx, s.dir, memory.Memory{
			Text: text + s.last, Kind: memory.Summary, Source: "conversation", Origin: memory.Observed, Conversation: s.conversation, Local: s.local,
		})
		return err
	})
}
