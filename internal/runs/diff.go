package runs

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"mynah/internal/policy"
	"mynah/internal/runs/tree"
	"mynah/internal/textual"
)

// diffLimit bounds both a file that is compared and, roughly, the whole diff.
const diffLimit = 1 << 20

// Diff shows what a run changed as a unified diff, with secrets masked. A file that is not
// text, or does not fit, is only named. So is a .env file or a copy of one, whose old values nothing would mask.
func (s *Store) Diff(ctx context.Context, run string) (string, error) {
	paths, _, err := s.histories(ctx, run)
	private := envContents(paths)
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		for _, c := range paths[name].stretches() {
			if c.Old.Same(c.New) || c.IsCache() {
				continue
			}
			diff := ""
			if out.Len() < diffLimit && !private[c.Old.Sum] && !private[c.New.Sum] {
				diff = s.diffFile(ctx, c)
			}
			if diff == "" {
				diff = fmt.Sprintf("%s %s\n", c.Name(), c.Action())
			}
			if c.Old.Kind != tree.Absent && c.New.Kind != tree.Absent && c.Old.Mode != c.New.Mode {
				diff += fmt.Sprintf("%s: mode %s became %s\n", c.Name(), c.Old.Mode, c.New.Mode)
			}
			out.WriteString(diff)
		}
	}
	return out.String(), err
}

// envContents returns all that the .env files among paths have held.
func envContents(paths map[string]history) map[tree.Sum]bool {
	sums := map[tree.Sum]bool{}
	for name, h := range paths {
		for _, c := range h.changes {
			for _, state := range []tree.State{c.Old, c.New} {
				if state.HasContent() && state.Size > 0 && policy.IsEnvFile(path.Base(name)) {
					sums[state.Sum] = true
				}
			}
		}
	}
	return sums
}

func (s *Store) diffFile(ctx context.Context, c tree.Change) string {
	var names, texts [2]string
	for i, state := range []tree.State{c.Old, c.New} {
		if names[i] = "/dev/null"; state.Kind == tree.Absent {
			continue
		}
		if !state.HasContent() || state.Size > diffLimit {
			return ""
		}
		content, err := s.content(ctx, state.Sum)
		if err != nil || bytes.IndexByte(content, 0) >= 0 || !utf8.Valid(content) {
			return ""
		}
		names[i], texts[i] = []string{"a/", "b/"}[i]+c.Path, s.Redactor.Redact(string(content))
	}
	return textual.Diff(names[0], names[1], texts[0], texts[1])
}
