package policy

import (
	"path/filepath"
	"slices"
	"strings"
)

// Withheld is the paths that ask and deny rules keep from being read, for whatever reads a whole folder.
// The zero value holds none.
type Withheld struct {
	rules []Rule
	scope Scope
}

// Withheld returns the paths that the ask and deny rules for fs.read cover.
func (r Rules) Withheld(s Scope) Withheld {
	return Withheld{slices.DeleteFunc(slices.Concat(r.Ask, r.Deny), func(r Rule) bool { return r.Pattern == "" || !r.names("fs.read") }), s}
}

// Has reports whether a rule covers path.
func (w Withheld) Has(path string) bool {
	return slices.ContainsFunc(w.rules, func(r Rule) bool { return r.covers(path, w.scope) })
}

// Below returns what stays withheld from a call that has been allowed to read dir: a rule that covers dir
// itself has had its answer.
func (w Withheld) Below(dir string) Withheld {
	inside := strings.TrimSuffix(filepath.ToSlash(dir), "/") + "/"
	return Withheld{slices.DeleteFunc(slices.Clone(w.rules), func(r Rule) bool {
		start := pieces(r.anchored(w.scope))[0]
		reaches := r.Pattern[0] == '*' || strings.HasPrefix(start, inside) || strings.HasPrefix(inside, start)
		return !reaches || r.covers(dir, w.scope)
	}), w.scope}
}

// Any reports whether a path may be withheld.
func (w Withheld) Any() bool { return len(w.rules) > 0 }
