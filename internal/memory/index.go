package memory

import (
	"context"
	"encoding/binary"
	"maps"
	"slices"
	"time"

	"mynah/internal/memory/rules"
	"mynah/internal/memory/words"
)

// The word index is mynah's own, because FTS5 takes ten times the whole budget of a search once a query
// has a common word. A row lists the ids, within one span, that have a term: two bytes each, for the
// id's place in the span and the term's count less one.
const (
	spanBits  = 14
	countBits = 16 - spanBits
	// speakerMark begins the term that lists a speaker's turns. No word can.
	speakerMark = "@"
)

// writer is a transaction that keeps the indexes in step with the memories.
type writer struct {
	*txn
	// began is to the microsecond, as dates are.
	began    time.Time
	edits    edits
	span     int64
	postings map[string][]byte
	stems    words.Stems
	terms    []words.Term
}

// write runs change in a transaction, which is committed only if change succeeds.
func (s *Store) write(ctx context.Context, change func(*writer) error) error {
	return s.transact(ctx, false, func(t *txn) error {
		w := &writer{txn: t, began: time.Now().Truncate(time.Microsecond), edits: edits{}, postings: map[string][]byte{}, stems: words.Stems{}}
		if err := change(w); err != nil {
			return err
		}
		return w.flush()
	})
}

func (w *writer) flush() error {
	for _, term := range slices.Sorted(maps.Keys(w.postings)) {
		if _, err := w.exec("INSERT INTO postings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET list = CAST(list || excluded.list AS BLOB)", term, w.span, w.postings[term]); err != nil {
			return err
		}
	}
	clear(w.postings)
	return w.edits.flush(w.txn)
}

// index adds m, whose id is higher than any indexed so far.
func (w *writer) index(m *Memory, topic string) error {
	if span := m.ID >> spanBits; span != w.span {
		if err := w.flush(); err != nil {
			return err
		}
		w.span = span
	}
	if err := w.recard(m); err != nil {
		return err
	}
	if word := rules.AskedBy(topic); word != "" {
		w.post(word, m.ID)
	}
	for _, term := range w.terms {
		w.post(term.Text, m.ID)
	}
	if name := words.Set(m.Speaker); m.Kind == Turn {
		for _, term := range slices.DeleteFunc(name, words.List("|user|assist|system|human|").Has) {
			w.post(speakerMark+term, m.ID)
		}
	}
	return w.link(m)
}

// recard writes m's card, and leaves its terms in w.terms.
func (w *writer) recard(m *Memory) error {
	record, err := w.edits.record(w.txn, cardShelf, m.ID, cardSize)
	if err == nil {
		w.terms = w.stems.Terms(w.terms[:0], m.searchable())
		(*card)(record).set(m, len(w.terms))
	}
	return err
}

func (w *writer) post(term string, id int64) {
	list, entry := w.postings[term], uint16(id)<<countBits
	if n := len(list); n > 0 {
		if last := binary.LittleEndian.Uint16(list[n-2:]); last>>countBits == entry>>countBits {
			binary.LittleEndian.PutUint16(list[n-2:], entry|min(last-entry+1, 1<<countBits-1))
			return
		}
	}
	w.postings[term] = binary.LittleEndian.AppendUint16(list, entry)
}

// link records that each entity of a statement is one hop from its others.
func (w *writer) link(m *Memory) error {
	names := m.Entities
	if len(names) == 0 && !m.spoken() && len(m.Text) < 200 {
		names = rules.Names(m.Text)
	}
	// A long list of names says little about any two of them.
	if len(names) < 2 || len(names) > 3 {
		return nil
	}
	for i, name := range names {
		others := asJSON(slices.Delete(slices.Clone(names), i, i+1))
		for _, term := range words.Set(name) {
			if _, err := w.exec("INSERT OR IGNORE INTO edges VALUES (?, ?, ?)", term, m.ID, others); err != nil {
				return err
			}
		}
	}
	return nil
}

// walk visits every memory in the order of ids. visit may write.
func (t *txn) walk(visit func(*Memory) error) error {
	for after := int64(0); ; {
		page, err := t.memories("WHERE id > ? ORDER BY id LIMIT 500", after)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := t.Err(); err != nil {
			return err
		}
		after = page[len(page)-1].ID
		for i := range page {
			if err := visit(&page[i]); err != nil {
				return err
			}
		}
	}
}

// rebuild makes the word index, the graph, the cards and the codes anew. The vectors stay.
func (w *writer) rebuild() error {
	for _, table := range []string{"postings", "edges", "shelves"} {
		if _, err := w.exec("DELETE FROM " + table); err != nil {
			return err
		}
	}
	if err := w.walk(func(m *Memory) error { return w.index(m, m.topic()) }); err != nil {
		return err
	}
	return w.recode()
}

// Reindex makes every index anew from the memories. With vectors set, the embeddings are dropped too, to be made again.
func (s *Store) Reindex(ctx context.Context, vectors bool) error {
	if !s.Exists() {
		return nil
	}
	return s.write(ctx, func(w *writer) error {
		if vectors {
			if err := w.dropVectors(); err != nil {
				return err
			}
		}
		return w.rebuild()
	})
}
