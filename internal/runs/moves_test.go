package runs

import (
	"strings"
	"testing"
)

func TestUndoAsksAboutAFileThatCameFromAnUnsavedPlace(t *testing.T) {
	f := newFixture(t, map[string]string{"node_modules/p/patched.js": "mine", "a": "renamed", "download": "report"})
	f.shell(`touch -t 202001010000 node_modules/p/patched.js a download; mv download ../download`)

	f.undo(f.run(`mv node_modules old; mv a b; echo > made`), "old/p/patched.js older than the run")
	if f.read("old/p/patched.js") != "mine" || f.read("a") != "renamed" || f.read("b")+f.read("made") != "" {
		t.Fatalf("%q", f.picture())
	}

	id := f.begin()
	f.call(id, f.writing("../download", "report"), func() { f.shell(`mv ../download report`) })
	end(f.log, true)
	if f.undo(id, "report older than the run"); f.read("report") != "report" {
		t.Fatal("the only copy is gone")
	}
	// An archive's files are old too, but nothing went missing.
	f.undo(f.run(`touch -t 202001010000 unpacked`))
}

func TestUndoKeepsAFileWhoseNameChangedOnlyInCase(t *testing.T) {
	f := newFixture(t, map[string]string{"readme": "text"})
	id := f.run(`mv readme README`)
	f.shell(`test -e readme || ln README readme`) // Both spellings lead to it, as on macOS and Windows.
	if f.undo(id, "letter case"); f.read("README") != "text" {
		t.Fatal("the file is gone")
	}
}

func TestADiffOnlyNamesEnvFiles(t *testing.T) {
	f := newFixture(t, map[string]string{".env": "A=first words\n", "api/.env.local": "B=second words\n", "plain": "before\n"})
	diff := must(f.s.Diff(t.Context(), f.run(`echo A=third words > .env; mv api/.env.local saved; echo after > plain`)))
	if strings.Contains(diff, "words") || !strings.Contains(diff, ".env modified") || !strings.Contains(diff, "+after") {
		t.Fatal(diff)
	}
}
