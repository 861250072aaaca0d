package memory

import (
	"context"
	"slices"
	"strings"
	"time"
)

// Added is what became of a memory.
type Added struct {
	Memory
	// Merged is set if it was known already.
	Merged bool `json:"merged"`
	// Replaced are the older statements that are now history.
	Replaced []Memory `json:"replaced,omitempty"`
}

// Describe tells the user what was stored.
func (a Added) Describe() string {
	text := "Remembered"
	if a.Merged {
		text = "Already known"
	}
	if a.Kind == Skill {
		text += " as a skill"
	}
	if a.Project != "" {
		text += " for this project"
	}
	text += ": " + a.Line(400)
	for _, old := range a.Replaced {
		text += "\nIt replaces: " + old.Line(400)
	}
	return text
}

// Add stores memories, all or none. A repeat merges, and a newer statement on the same topic supersedes
// the older, except that the model's never supersedes another's. A zero date means now.
func (s *Store) Add(ctx context.Context, memories ...Memory) ([]Added, error) {
	for i := range memories {
		if err := memories[i].Check(); err != nil {
			return nil, err
		}
	}
	added := make([]Added, len(memories))
	return added, s.write(ctx, func(w *writer) (err error) {
		for i, m := range memories {
			if m.At.IsZero() {
				m.At = time.Now()
			}
			if added[i], err = w.put(m, true); err != nil {
				return err
			}
		}
		return nil
	})
}

// Overrides returns the statements, other than the model's, that m would supersede or shadow.
func (s *Store) Overrides(ctx context.Context, v View, m Memory) ([]Memory, error) {
	return s.memories(ctx, "WHERE "+visible+" AND topic = ?4 AND NOT superseded AND origin != 'model' AND hash != ?5", v.args(topicKey(m.topic()), m.hash())...)
}

func topicKey(topic string) any {
	if topic == "" {
		return nil
	}
	return digest(topic)
}

// outdates reports whether known is the later of the two. A date still to come is a wrong clock's or
// a typist's, and does not keep out what is said now.
func outdates(known, m Memory) bool {
	return known.At.After(m.At) && (time.Until(known.At) < time.Minute || time.Since(m.At) > time.Minute)
}

// put stores m, which has passed Check. Unless dated is set, m's date is only when it arrived, and a repeat changes nothing.
func (w *writer) put(m Memory, dated bool) (Added, error) {
	m.Text, m.At = strings.ToValidUTF8(strings.TrimSpace(m.Text), "\uFFFD"), m.At.Truncate(time.Microsecond).UTC()
	hash := m.hash()
	twins, err := w.memories("WHERE hash = ? AND project = ? AND speaker = ? ORDER BY id DESC LIMIT 1", hash, m.Project, m.Speaker)
	if err != nil {
		return Added{}, err
	}
	// To say again what was superseded is to go back to it, which is news. With no date, that shows only within one import.
	goesBack := len(twins) > 0 && twins[0].Superseded && !outdates(twins[0], m) && !m.At.Equal(twins[0].At) && (dated || !twins[0].At.Before(w.began))
	if len(twins) > 0 && !goesBack {
		twin := twins[0]
		if dated && m.Origin != ByModel && m.At.After(twin.At) {
			twin.At, twin.Conversation, twin.Local = m.At, m.Conversation, m.Local || twin.Local
			if twin.Origin == ByModel || m.Origin == ByUser {
				twin.Origin = m.Origin
			}
			err = w.amend(&twin)
		}
		return Added{Memory: twin, Merged: true}, err
	}

	topic := m.topic()
	var rivals []Memory
	if topic != "" && !m.Superseded {
		if rivals, err = w.memories("WHERE topic = ? AND NOT superseded AND project = ?", topicKey(topic), m.Project); err != nil {
			return Added{}, err
		}
	}
	m.Superseded = m.Superseded || slices.ContainsFunc(rivals, func(rival Memory) bool { return outdates(rival, m) && rival.Origin != ByModel })
	rivals = slices.DeleteFunc(rivals, func(rival Memory) bool { return m.Superseded || m.Origin == ByModel && rival.Origin != ByModel })
	for _, rival := range rivals {
		if err := w.supersede(rival); err != nil {
			return Added{}, err
		}
	}
	m.ID, err = w.exec(`INSERT INTO memories (text, kind, source, at, speaker, conversation, project, origin, local, superseded, tags, entities, hash, topic)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		m.Text, m.Kind, m.Source, m.At.UnixMicro(), m.Speaker, m.Conversation, m.Project, string(m.Origin), m.Local, m.Superseded, asJSON(m.Tags), asJSON(m.Entities), hash, topicKey(topic))
	if err != nil {
		return Added{}, err
	}
	return Added{Memory: m, Replaced: rivals}, w.index(&m, topic)
}

// turnsOf returns the typed turn that a statement came from. The two share a conversation and a date.
func (t *txn) turnsOf(m Memory) ([]Memory, error) {
	if m.Conversation == "" || m.spoken() {
		return nil, nil
	}
	return t.memories("WHERE at = ? AND conversation = ? AND kind = 'turn' AND origin = 'user'", m.At.UnixMicro(), m.Conversation)
}

// supersede makes m history, and with it the turn that says the same.
func (w *writer) supersede(m Memory) error {
	turns, err := w.turnsOf(m)
	if err != nil {
		return err
	}
	for _, old := range append(turns, m) {
		if old.Superseded = strings.Contains(old.Text, m.Text); old.Superseded {
			if err := w.amend(&old); err != nil {
				return err
			}
		}
	}
	return nil
}

// amend saves what can change of a memory.
func (w *writer) amend(m *Memory) error {
	_, err := w.exec("UPDATE memories SET at = ?, conversation = ?, project = ?, origin = ?, local = ?, superseded = ? WHERE id = ?",
		m.At.UnixMicro(), m.Conversation, m.Project, string(m.Origin), m.Local, m.Superseded, m.ID)
	if err != nil {
		return err
	}
	return w.recard(m)
}

// rename moves a project's memories to another name. The cards say which they are, sooner than the rows would.
func (w *writer) rename(from, to string) error {
	var ids []int64
	code := projectCode(from)
	err := w.blocks(cardShelf, "BETWEEN ? AND ?", cardShelf.bounds(), func(n int, block []byte) {
		for i := range len(block) / cardSize {
			if (*card)(block[i*cardSize:]).project() == code {
				ids = append(ids, int64(n<<blockBits+i))
			}
		}
	})
	if err != nil || ids == nil {
		return err
	}
	moved, err := w.memories("WHERE id IN (SELECT value FROM json_each(?)) AND project = ?", asJSON(ids), from)
	for i := 0; err == nil && i < len(moved); i++ {
		moved[i].Project = to
		err = w.amend(&moved[i])
	}
	return err
}
