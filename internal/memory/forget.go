package memory

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"mynah/internal/fault"
	"mynah/internal/memory/rules"
	"mynah/internal/memory/words"
	"mynah/internal/store"
)

// Identify returns what someone means who asks to forget what: the memory with that id, else the
// statements that have all of its words, else such turns and summaries. It is NOT_FOUND if there is none.
func (s *Store) Identify(ctx context.Context, v View, what string) ([]Memory, error) {
	if id, err := strconv.ParseInt(strings.Trim(what, "#[] "), 10, 64); err == nil {
		m, err := s.Get(ctx, v, id)
		return []Memory{m}, err
	}
	found, err := s.Search(ctx, Query{Text: what, View: v, History: true, Limit: 200})
	if err != nil {
		return nil, err
	}
	wanted := words.Set(what)
	var statements, records []Memory
	for _, hit := range found.Hits {
		has := words.Set(hit.searchable() + " " + rules.AskedBy(hit.topic()))
		switch {
		case len(wanted) == 0 || slices.ContainsFunc(wanted, func(term string) bool { return !slices.Contains(has, term) }):
		case hit.spoken():
			records = append(records, hit.Memory)
		default:
			statements = append(statements, hit.Memory)
		}
	}
	if statements == nil && records == nil {
		return nil, fault.New(fault.NotFound, "no memory has all of those words; find its id with `mynah memory search`")
	}
	if statements == nil {
		return records, nil
	}
	return statements, nil
}

// Forget removes memories, with the turns they came from and the turns and summaries that repeat them,
// and returns all that it removed. Afterwards no byte of them is left in the file or its log.
func (s *Store) Forget(ctx context.Context, memories []Memory) (removed []Memory, err error) {
	err = s.write(ctx, func(w *writer) error {
		if removed, err = w.copiesOf(memories); err != nil {
			return err
		}
		for _, m := range removed {
			for _, table := range []string{"memories", "vectors"} {
				if _, err := w.exec("DELETE FROM "+table+" WHERE id = ?", m.ID); err != nil {
					return err
				}
			}
		}
		return w.rebuild()
	})
	if err != nil {
		return nil, err
	}
	db, err := s.open(ctx)
	if err != nil {
		return removed, err
	}
	return removed, store.Scrub(context.WithoutCancel(ctx), db, s.path, true)
}

// Distinctive reports a text that is long enough for every other occurrence to be a copy of it.
func Distinctive(text string) bool { return len(text) >= 10 }

func (t *txn) copiesOf(memories []Memory) ([]Memory, error) {
	copies := slices.Clone(memories)
	for _, m := range memories {
		turns, err := t.turnsOf(m)
		if err != nil {
			return nil, err
		}
		copies = append(copies, turns...)
	}
	ids, conversations := map[int64]bool{}, map[string]bool{}
	var texts []string
	for _, m := range copies {
		ids[m.ID], conversations[m.Conversation] = true, m.Conversation != ""
		if text := folded(m.Text); Distinctive(text) {
			texts = append(texts, text)
		}
	}
	copies = nil
	err := t.walk(func(m *Memory) error {
		// A summary may put it in other words. A longer statement is a memory of its own.
		text := folded(m.Text)
		if ids[m.ID] || m.Kind == Summary && conversations[m.Conversation] ||
			slices.ContainsFunc(texts, func(forgotten string) bool {
				return text == forgotten || m.spoken() && holds(text, forgotten)
			}) {
			copies = append(copies, *m)
		}
		return nil
	})
	return copies, err
}
