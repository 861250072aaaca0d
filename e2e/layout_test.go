// Package e2e tests the built binary as a user runs it.
package e2e

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

var floors = map[string]int{
	"fault": 0, "disk": 0, "textual": 0,
	"llm": 1, "policy": 1, "config": 1, "store": 1, "term": 1, "secret": 1,
	"host": 2, "provider": 2,
	"tool":  3,
	"event": 4,
	"agent": 5, "control": 5, "toolbox": 5, "extend": 5, "memory": 5, "runs": 5, "console": 5, "acp": 5, "world": 5, "setup": 5, "update": 5,
	"app": 6,
	"cli": 7,
}

func TestPackagesImportOnlyFromLowerFloors(t *testing.T) {
	root := os.DirFS(testkit.Root())
	err := fs.WalkDir(root, "internal", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "internal/testkit/") || strings.Contains(name, "/testdata/") {
			return err
		}
		from := strings.Split(name, "/")[1]
		if _, placed := floors[from]; !placed {
			t.Errorf("%s is on no floor", from)
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, testkit.Read(testkit.Root(), name), parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			rest, ours := strings.CutPrefix(imported, "mynah/internal/")
			to, _, _ := strings.Cut(rest, "/")
			if floor, placed := floors[to]; ours && to != from && (!placed || floor >= floors[from]) {
				t.Errorf("%s imports %s, which is not on a lower floor", name, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
