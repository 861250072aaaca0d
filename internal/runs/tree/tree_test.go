package tree

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/host"
	"mynah/internal/testkit"
)

func take(t *testing.T, ws *host.Workspace, last Snapshot) (snapshot Snapshot, saved []string) {
	t.Helper()
	contents := make(chan string, 1000)
	snapshot, err := Take(t.Context(), ws, Scope{}, last, func(_ Sum, content []byte) error { contents <- string(content); return nil })
	if close(contents); err != nil {
		t.Fatal(err)
	}
	for content := range contents {
		saved = append(saved, content)
	}
	return snapshot, slices.Sorted(slices.Values(saved))
}

func TestOnlyWhatIsNewIsSaved(t *testing.T) {
	dir := testkit.Dir(t, map[string]string{"a": "a", "data/runs.db": "own", "memory.db": "own", "home/.ssh/id": "key", "node_modules/x": "dep", ".git/index": "git"})
	ws := host.NewWorkspace(dir, filepath.Join(dir, "home"), filepath.Join(dir, "data"), filepath.Join(dir, "memory.db"))
	first, saved := take(t, ws, Snapshot{})
	if !slices.Equal(saved, []string{"a"}) {
		t.Fatalf("saved %q", saved)
	}
	testkit.Write(t, dir, map[string]string{"b": "b", "memory.db": "more", "data/runs.db-wal": "", ".git/HEAD": ""})
	second, saved := take(t, ws, first)
	if changes := Diff(first, second); !slices.Equal(saved, []string{"b"}) || len(changes) != 1 {
		t.Fatalf("saved %q, changes %v", saved, changes)
	}
}

func TestAWorkspaceInsideTheDataFolderIsSaved(t *testing.T) {
	data := testkit.Dir(t, map[string]string{"work/a": "a"})
	if _, saved := take(t, host.NewWorkspace(filepath.Join(data, "work"), t.TempDir(), data), Snapshot{}); len(saved) != 1 {
		t.Fatalf("saved %q", saved)
	}
}

func TestAFolderThatClosesHasNotLostItsFiles(t *testing.T) {
	dir := testkit.Dir(t, map[string]string{".gitignore": "out/", "out/kept": ""})
	ws := host.NewWorkspace(dir, t.TempDir())
	open, _ := take(t, ws, Snapshot{})
	for i := range smallEntries {
		if err := os.WriteFile(filepath.Join(dir, "out", fmt.Sprint(i)), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	closed, _ := take(t, ws, open)
	for _, changes := range [][]Change{Diff(open, closed), Diff(closed, open)} {
		if len(changes) != 1 || changes[0].Path != "out" {
			t.Errorf("changes %v", changes)
		}
	}
	if changes := Diff(open, Snapshot{Reach: Blind}); changes != nil {
		t.Errorf("a blind snapshot saw %v", changes)
	}
}

func TestSnapshotsSurviveStorage(t *testing.T) {
	state := rapid.Custom(func(t *rapid.T) State {
		return State{
			Kind(rapid.ByteRange(1, 4).Draw(t, "kind")), rapid.Bool().Draw(t, "fresh"), fs.FileMode(rapid.Uint32().Draw(t, "mode")),
			rapid.Int64().Draw(t, "size"), rapid.Uint64().Draw(t, "stamp"), rapid.Make[Sum]().Draw(t, "sum"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		want := Snapshot{
			Scope:  Scope{rapid.SliceOf(rapid.StringMatching(`x[a-zé ]*(/x[a-z]*)?x`)).Draw(t, "paths"), rapid.Bool().Draw(t, "shallow")},
			States: rapid.MapOf(rapid.String(), state).Draw(t, "states"), Reach: Reach(rapid.ByteRange(0, 2).Draw(t, "reach")),
		}
		got, err := Decode(want.Encode())
		if err != nil || !maps.Equal(got.States, want.States) || !slices.Equal(got.Paths, want.Paths) || got.Shallow != want.Shallow || got.Reach != want.Reach {
			t.Fatalf("%v: got %v, want %v", err, got, want)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add(Snapshot{Paths: []string{"a"}, States: map[string]State{"a/b": {Kind: Kept}}}.Encode())
	f.Fuzz(func(t *testing.T, stored []byte) {
		if s, err := Decode(stored); err == nil {
			if again, err := Decode(s.Encode()); err != nil || !maps.Equal(again.States, s.States) {
				t.Fatalf("%v: %v became %v", err, s, again)
			}
		}
	})
}
