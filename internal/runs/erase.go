package runs

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"mynah/internal/disk"
	"mynah/internal/store"
)

// forgotten stands where erased text was.
const forgotten = "[FORGOTTEN]"

// needles find texts whatever their letter case and their line breaks.
type needles struct {
	patterns []*regexp.Regexp
	// words has, for each, its longest stretch that JSON spells as it is, in lower case. Text without that cannot match.
	words []string
}

func newNeedles(texts []string) (n needles, ok bool) {
	const longestWord = 100
	// The longest first, since what is left of it once a part has gone would not be found.
	for _, text := range slices.SortedFunc(slices.Values(texts), func(a, b string) int { return len(b) - len(a) }) {
		text = strings.ToValidUTF8(text, "\uFFFD")
		parts := strings.Fields(text)
		for i, part := range parts {
			parts[i] = regexp.QuoteMeta(part)
		}
		longest := ""
		for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
			if len(word) > len(longest) {
				longest = word
			}
		}
		if pattern, err := regexp.Compile(`(?i)` + strings.Join(parts, `[\s\p{Z}]+`)); err == nil && len(parts) > 0 {
			n.patterns, n.words = append(n.patterns, pattern), append(n.words, longest[:min(len(longest), longestWord)])
		}
	}
	return n, len(n.patterns) > 0
}

func (n needles) erase(text string) string {
	lower := strings.ToLower(text)
	for i, pattern := range n.patterns {
		if strings.Contains(lower, n.words[i]) {
			text = pattern.ReplaceAllLiteralString(text, forgotten)
		}
	}
	return text
}

// Erase removes texts from every stored run, so that they are gone from the file and its write-ahead log,
// and keeps them out of the rest of the current run. Saved copies of files that hold one are dropped.
// It reports whether there was any. It reads the whole file, so give it all the texts at once.
func (s *Store) Erase(ctx context.Context, texts ...string) (found bool, err error) {
	n, ok := newNeedles(texts)
	if !ok {
		return false, nil
	}
	s.mu.Lock()
	s.erased = append(s.erased, n.erase)
	s.mu.Unlock()
	if _, err := os.Stat(s.path); errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	for _, column := range []struct {
		table, name string
		erase       func(string) string
	}{
		{"runs", "prompt", n.erase},
		{"changes", "path", n.erase},
		{"events", "body", func(doc string) string { return rewriteText(doc, n.erase) }},
	} {
		changed, err := s.rewriteColumn(ctx, column.table, column.name, n.words, column.erase)
		if found = found || changed; err != nil {
			return found, err
		}
	}
	dropped, err := s.dropCopies(ctx, func(content string) bool { return n.erase(content) != content })
	if found = found || dropped; err != nil {
		return found, err
	}
	return found, store.Scrub(ctx, s.db, s.path, found)
}

func (s *Store) rewriteColumn(ctx context.Context, table, column string, words []string, rewrite func(string) string) (changed bool, err error) {
	list, _ := json.Marshal(slices.Compact(slices.Sorted(slices.Values(words))))
	where := `EXISTS (SELECT 1 FROM json_each(?) WHERE ` + table + `.` + column + ` LIKE '%' || value || '%')`
	if table == "changes" {
		where += ` AND old IS NULL` // Only notes: a path that was rewritten would be restored in the wrong place.
	}
	rewritten := map[int64]string{}
	err = s.each(ctx, func(rows *sql.Rows) error {
		var id int64
		var text string
		err := rows.Scan(&id, &text)
		if after := rewrite(text); after != text {
			rewritten[id] = after
		}
		return err
	}, `SELECT rowid, `+column+` FROM `+table+` WHERE `+where, string(list))
	if err != nil || len(rewritten) == 0 {
		return false, err
	}
	return true, s.update(ctx, func(tx *sql.Tx) error {
		for id, text := range rewritten {
			if _, err := tx.Exec(`UPDATE `+table+` SET `+column+` = ? WHERE rowid = ?`, text, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// EraseAudit removes texts from the audit log, and reports whether there was any.
func (s *Store) EraseAudit(texts ...string) (found bool, err error) {
	n, ok := newNeedles(texts)
	if !ok {
		return false, nil
	}
	err = s.locked("audit", (*flock.Flock).Lock, func() error {
		for _, path := range s.auditFiles() {
			before, err := os.ReadFile(path)
			if after := rewriteText(string(before), n.erase); err == nil && after != string(before) {
				found, err = true, disk.WriteFile(path, []byte(after), 0o600)
			}
			if err != nil && !errors.Is(err, os.ErrNotExist) {
				return store.Explain(path, err)
			}
		}
		return nil
	})
	return found, err
}
