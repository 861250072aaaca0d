package runs

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/event"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/store"
	"mynah/internal/testkit"
	"mynah/internal/tool"
)

// fixture is a store and a workspace, with runs that act on it.
type fixture struct {
	t   testing.TB
	s   *Store
	log *event.Log
	ws  *host.Workspace
	// changes are those that the last call's result listed.
	changes []tool.Change
}

var aCommand = event.Call{Risk: tool.Execute, Effects: []policy.Effect{{Class: policy.Command}}}

func newFixture(t testing.TB, files map[string]string) *fixture {
	s, log := newStore(t)
	return &fixture{t: t, s: s, log: log, ws: host.NewWorkspace(testkit.Dir(t, files), testkit.Dir(t, nil))}
}

func (f *fixture) path(name string) string { return filepath.Join(f.ws.Root(), name) }

func (f *fixture) read(name string) string { return testkit.Read(f.path(name)) }

func (f *fixture) shell(script string) {
	cmd := exec.Command(testkit.Need(f.t, "sh"), "-ec", script)
	cmd.Dir = f.ws.Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		f.t.Fatalf("%s: %v\n%s", script, err, out)
	}
}

func (f *fixture) begin() string { return f.log.Begin(event.NewID(), event.Task{Folder: f.ws.Root()}) }

func (f *fixture) call(run string, call event.Call, act func()) {
	after := must(f.s.WatchCall(f.t.Context(), f.ws, run, call))
	act()
	var result tool.Result
	if after != nil {
		check(after(&result))
	}
	f.changes = result.Changes
}

func (f *fixture) writing(names ...string) event.Call {
	call := event.Call{Risk: tool.Write}
	for _, name := range names {
		call.Effects = append(call.Effects, f.ws.Write(f.path(name)))
	}
	return call
}

// run is a whole run of one command.
func (f *fixture) run(script string) string {
	id := f.begin()
	f.call(id, aCommand, func() { f.shell(script) })
	end(f.log, true)
	return id
}

// tryUndo returns the undo's own id, and all that it said it left or doubted.
func (f *fixture) tryUndo(id string, force bool) (undo, said string, err error) {
	ctx := f.t.Context()
	plan := must(f.s.PlanUndo(ctx, f.ws, must(f.s.Find(ctx, id))))
	steps := slices.DeleteFunc(plan.Steps, func(s Step) bool {
		if s.Doubt != "" {
			said += s.Path + " " + s.Doubt + "\n"
		}
		return s.Doubt != "" && !force
	})
	undo = f.begin()
	_, left, err := f.s.Undo(ctx, f.ws, undo, steps)
	end(f.log, true)
	return undo, said + strings.Join(append(left, plan.Uncovered...), "\n"), err
}

func (f *fixture) undo(id string, says ...string) string {
	f.t.Helper()
	undo, said, err := f.tryUndo(id, false)
	if err != nil || (len(says) == 0 && said != "") || slices.ContainsFunc(says, func(s string) bool { return !strings.Contains(said, s) }) {
		f.t.Fatalf("undo: %v; it said %q, want %q", err, said, says)
	}
	return undo
}

// picture is every path's mode and content.
func (f *fixture) picture() map[string]string {
	picture := map[string]string{}
	check(filepath.WalkDir(f.ws.Root(), func(path string, entry fs.DirEntry, err error) error {
		check(err)
		content, _ := os.Readlink(path)
		if entry.Type().IsRegular() {
			content = testkit.Read(path)
		}
		picture[f.ws.Rel(path)] = must(entry.Info()).Mode().String() + " " + content
		return nil
	}))
	return picture
}

func (f *fixture) expect(want map[string]string) {
	f.t.Helper()
	if got := f.picture(); !maps.Equal(got, want) {
		f.t.Fatalf("got  %q\nwant %q", got, want)
	}
}

func TestUndoAndItsUndoRestoreAnyTree(t *testing.T) {
	f := newFixture(t, nil)
	names := rapid.SampledFrom([]string{"a", "b", "a/a", "a/b", "a.b", "b/a", "a/a/a", "é \n", ".env"})
	mutate := func(t *rapid.T, name string) {
		path := f.path(name)
		if parent, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && parent != filepath.Dir(path) {
			return
		}
		info, _ := os.Lstat(path)
		isLink := info != nil && info.Mode().Type() == fs.ModeSymlink
		switch op := rapid.IntRange(0, 5).Draw(t, "op"); {
		case op <= 1 && !isLink:
			_ = os.WriteFile(path, []byte(rapid.SampledFrom([]string{"", "x", "y", "\x00\xff"}).Draw(t, "content")), 0o644)
		case op == 2:
			_ = os.Mkdir(path, 0o755)
		case op == 3:
			_ = os.Symlink(rapid.SampledFrom([]string{"a", "nowhere"}).Draw(t, "target"), path)
		case op == 4 && !isLink:
			_ = os.Chmod(path, rapid.SampledFrom([]fs.FileMode{0o700, 0o777, 0o751}).Draw(t, "mode"))
		default:
			_ = os.RemoveAll(path)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, entry := range must(os.ReadDir(f.ws.Root())) {
			check(os.RemoveAll(f.path(entry.Name())))
		}
		for range 10 {
			mutate(t, names.Draw(t, "name"))
		}
		before, id := f.picture(), f.begin()
		for range rapid.IntRange(1, 4).Draw(t, "calls") {
			touched, call := rapid.SliceOfN(names, 1, 3).Draw(t, "names"), aCommand
			if rapid.Bool().Draw(t, "named") {
				call = f.writing(touched...)
			}
			f.call(id, call, func() {
				for _, name := range touched {
					mutate(t, name)
				}
			})
		}
		end(f.log, true)
		for _, want := range []map[string]string{before, f.picture()} {
			undo, said, err := f.tryUndo(id, false)
			if got := f.picture(); err != nil || said != "" || !maps.Equal(got, want) {
				t.Fatalf("%v %s\ngot  %q\nwant %q", err, said, got, want)
			}
			id = undo
		}
	})
}

func TestWhatTheUserSavesStaysTheirs(t *testing.T) {
	f := newFixture(t, map[string]string{"ours": "0", "theirs": "0", "both": "0", "later": "0", "gone": "0"})
	id := f.begin()
	f.call(id, aCommand, func() { f.shell(`printf 1 | tee ours both later gone; mkdir made; echo > made/file`) })
	f.shell(`printf U | tee theirs both new made/mine`)
	f.call(id, aCommand, func() { f.shell(`printf 2 | tee ours both`) })
	end(f.log, true)
	f.shell(`printf U > later; rm gone`)

	f.undo(id, "later changed since", "gone changed since", "both: someone else", "made/: it holds other files")
	var got string
	for _, name := range []string{"ours", "theirs", "both", "later", "new", "made/mine", "made/file", "gone"} {
		got += f.read(name)
	}
	if got != "0UUUUU" {
		t.Fatalf("got %q", got)
	}
	forced, _, _ := f.tryUndo(id, true)
	if f.read("later") != "0" {
		t.Fatal("force left the later edit")
	}
	if f.undo(forced); f.read("later") != "U" {
		t.Fatal("the later edit did not come back")
	}
}

func TestAnEditThatKeepsSizeAndTimeIsSeen(t *testing.T) {
	f := newFixture(t, map[string]string{"a": "1", "clock": ""})
	f.shell(`touch -r clock a`)
	id := f.run(`printf 2 > a; touch -r clock a`)
	if f.undo(id); f.read("a") != "1" {
		t.Fatal("not restored")
	}
}

func TestIgnoredFilesAreCoveredButAreNoChanges(t *testing.T) {
	f := newFixture(t, map[string]string{".git/HEAD": "", ".gitignore": ".env\n/sub/out/\n/top\n", "sub/.env": "KEY=1", "sub/out/a": "1", "sub/top": "1"})
	f.ws = host.NewWorkspace(f.path("sub"), f.ws.Home)
	before := f.picture()
	id := f.run(`rm .env; echo 2 > out/a; echo 2 > top; mkdir __pycache__ .pytest_cache; echo > __pycache__/m.pyc; echo > .coverage`)
	if want := []tool.Change{{Path: "top", Action: tool.Modified}}; !slices.Equal(f.changes, want) {
		t.Errorf("changes %v", f.changes)
	}
	f.undo(id)
	f.expect(before)
	last := must(f.s.LastChange(t.Context(), f.ws))
	if f.run(`mkdir __pycache__`); must(f.s.LastChange(t.Context(), f.ws)).ID != last.ID {
		t.Error("a cache counts as a change")
	}
}

func TestUndoSaysWhatItCannotCover(t *testing.T) {
	big := strings.Repeat("x", 1<<20+1)
	f := newFixture(t, map[string]string{".gitignore": "*.bin\n", "big.bin": big, "node_modules/p/i.js": "1", "lib/.git/HEAD": "", "env/pyvenv.cfg": ""})
	id := f.begin()
	f.call(id, aCommand, func() {
		f.shell(`mv big.bin moved; echo 2 > node_modules/p/i.js; rm -r lib; head -c 2000000 /dev/zero > new.bin`)
	})
	f.call(id, event.Call{Risk: tool.External, Summary: "push main", Effects: []policy.Effect{{Class: policy.Remote}}}, func() {})
	f.call(id, f.writing("../outside"), func() {})
	end(f.log, true)
	f.undo(id, "big.bin (deleted)", "moved (created): it may be the only copy", "env, node_modules", "lib/.git/ (deleted)", "push main", "outside the workspace")
	if f.read("moved") != big {
		t.Fatal("the only copy is gone")
	}
}

func TestACommitIsReportedAndLeft(t *testing.T) {
	testkit.Need(t, "git")
	f := newFixture(t, map[string]string{"a": "0"})
	const commit = `git add .; git -c user.name=T -c user.email=t@example.com -c commit.gpgsign=false commit -qm message`
	f.shell(`git init -q; ` + commit)
	f.undo(f.run(`touch a; git status`))
	f.undo(f.run(`echo 1 > a; `+commit), ".git/ (modified): undo leaves git's history")
	f.shell(`test "$(cat a) $(git show HEAD:a)" = "0 1"`)
}

func TestUndoNeverWritesThroughASymlink(t *testing.T) {
	f := newFixture(t, map[string]string{"dir/file": "0"})
	elsewhere := testkit.Dir(t, map[string]string{"file": "theirs"})
	id := f.run(`echo 1 > dir/file`)
	check(os.RemoveAll(f.path("dir")))
	check(os.Symlink(elsewhere, f.path("dir")))
	if _, said, err := f.tryUndo(id, true); err == nil || testkit.Read(elsewhere, "file") != "theirs" {
		t.Fatalf("%v: %s", err, said)
	}
}

func TestReadOnlyFoldersComeBack(t *testing.T) {
	f := newFixture(t, map[string]string{"locked/in/file": "0", "stays/file": "0"})
	f.shell(`chmod 444 locked/in/file stays/file; chmod 555 locked/in locked stays`)
	defer f.shell(`chmod -R u+w .`)
	before := f.picture()
	f.undo(f.run(`chmod -R u+w .; rm -r locked stays/file; chmod 555 stays`))
	f.expect(before)
}

func TestTheCallThatARunDiedInCanBeUndone(t *testing.T) {
	f := newFixture(t, map[string]string{"a": "0", "b": "0"})
	died := New(f.s.path)
	id := (&event.Log{Store: died.Append}).Begin("c", event.Task{Folder: f.ws.Root()})
	must(died.WatchCall(t.Context(), f.ws, id, aCommand))
	f.shell(`rm a`)
	check(died.Close())

	f.run(`printf 1 > b`)
	f.undo(id, "a changed during or after")
	if _, _, err := f.tryUndo(id, true); err != nil || f.read("a") != "0" || f.read("b") != "1" {
		t.Fatalf("%v: %q", err, f.picture())
	}
}

func TestAHomeFolderIsNotCopied(t *testing.T) {
	files := map[string]string{".profile": "0", "notes/a": "0", ".config/token": "t", ".ssh/id_ed25519": "k"}
	for i := range 600 {
		files[fmt.Sprint("photos/", i)] = fmt.Sprint(i)
	}
	f := newFixture(t, files)
	f.ws = host.NewWorkspace(f.ws.Root(), f.ws.Root())
	before := f.picture()
	f.undo(f.run(`rm .profile notes/a`), "photos")
	f.expect(before)
	if n := f.count("blobs"); n != 1 {
		t.Fatalf("%d files were copied", n)
	}
}

func (f *fixture) count(table string) (n int) {
	check(f.s.db.QueryRow(`SELECT count(*) FROM ` + table).Scan(&n))
	return n
}

func TestReadsAndNamedWritesDoNotScan(t *testing.T) {
	f := newFixture(t, map[string]string{"a": "1", "b": "2"})
	id := f.begin()
	f.call(id, event.Call{Risk: tool.Read}, func() {})
	f.call(id, event.Call{Risk: tool.Write}, func() {})
	f.call(id, event.Call{Risk: tool.Execute, Effects: []policy.Effect{{Class: policy.Free}}}, func() {})
	f.call(id, f.writing("a"), func() { f.shell(`printf 3 > a`) })
	if blobs, snapshots := f.count("blobs"), f.count("snapshots"); blobs != 2 || snapshots != 0 {
		t.Fatalf("%d blobs and %d snapshots", blobs, snapshots)
	}
	if diff := must(f.s.Diff(t.Context(), id)); !strings.Contains(diff, "--- a/a\n+++ b/a\n@@ -1,1 +1,1 @@\n-1\n") {
		t.Fatal(diff)
	}
}

func TestStorageIsBounded(t *testing.T) {
	f := newFixture(t, nil)
	f.s.limit = 1 << 20
	var ids []string
	var previous string
	for range 40 {
		content := make([]byte, 100<<10)
		_, _ = rand.Read(content)
		previous = f.read("data")
		ids = append(ids, f.begin())
		f.call(ids[len(ids)-1], aCommand, func() { check(os.WriteFile(f.path("data"), content, 0o644)) })
		end(f.log, true)
	}
	check(store.Scrub(t.Context(), f.s.db, f.s.path, false))
	if size := must(os.Stat(f.s.path)).Size(); size > f.s.limit*5/4 {
		t.Errorf("runs.db has %d bytes", size)
	}
	f.undo(ids[0], "dropped")
	if f.undo(ids[39]); f.read("data") != previous {
		t.Error("the newest run was not restored")
	}
	for _, run := range must(f.s.List(t.Context(), -1)) {
		check(f.s.Delete(t.Context(), run))
	}
	if n := f.count("blobs") + f.count("snapshots") + f.count("events"); n != 0 {
		t.Errorf("%d rows outlive their runs", n)
	}
	f.undo(f.run(`rm data`))
}

func TestManyChangesAreListedByFolder(t *testing.T) {
	files := map[string]string{"keep": ""}
	for i := range 1100 {
		files[fmt.Sprint("old/", i%3, "/", i)] = ""
	}
	f := newFixture(t, files)
	if f.run(`rm -r old; echo > keep`); !slices.Equal(f.changes, []tool.Change{{Path: "keep", Action: tool.Modified}, {Path: "old", Action: tool.Deleted}}) {
		t.Fatalf("%d changes", len(f.changes))
	}
}

func BenchmarkWatch(b *testing.B) {
	for _, n := range []int{20, 10_000} {
		files := map[string]string{".gitignore": "*.log\n/build/\n"}
		for i := range n {
			files[fmt.Sprintf("pkg%d/file%d.go", i/20, i)] = strings.Repeat(fmt.Sprintln("line", i), 300)
		}
		f := newFixture(b, files)
		id := f.begin()
		for name, call := range map[string]event.Call{"command": aCommand, "write": f.writing("out")} {
			f.call(id, call, func() {})
			b.Run(fmt.Sprint(name, n), func(b *testing.B) {
				for b.Loop() {
					f.call(id, call, func() { check(os.WriteFile(f.path("out"), []byte(rand.Text()), 0o644)) })
				}
			})
		}
	}
}
