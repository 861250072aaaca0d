package files

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"mynah/internal/fault"
	"mynah/internal/testkit"
	"mynah/internal/testkit/tooltest"
)

type args = tooltest.Args

func TestEditCases(t *testing.T) {
	type example struct {
		ID, Encoding, Before, After, Mode string
		Old                               string `json:"old_text"`
		New                               string `json:"new_text"`
		Error                             fault.Code
	}
	encodings := map[string]encoding.Encoding{"utf-8": encoding.Nop, "cp1252": charmap.Windows1252, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	for _, c := range testkit.Cases[example](t, "testdata/edits.jsonl") {
		before, _ := encodings[c.Encoding].NewEncoder().String(c.Before)
		want, _ := encodings[c.Encoding].NewEncoder().String(c.After)
		b := tooltest.New(t, map[string]string{"f": before}, Family())
		path := filepath.Join(b.Dir, "f")
		if c.Mode != "" {
			_ = os.Chmod(path, 0o755)
		}
		old, _ := os.Stat(path)
		_, err := b.Call("fs.patch", args{"path": "f", "old_text": c.Old, "new_text": c.New})
		if c.Error != "" {
			want = before
		}
		now, _ := os.Stat(path)
		if got := testkit.Read(path); got != want || now.Mode() != old.Mode() || (c.Error != "") != fault.Is(err, c.Error) {
			t.Errorf("%s: got %q, %v, %v", c.ID, got, now.Mode(), err)
		}
	}
}

func TestPatchTouchesOnlyItsTarget(t *testing.T) {
	lines := rapid.StringMatching(`([ \ta-c]{0,5}\r?\n){0,5}`)
	rapid.Check(t, func(t *rapid.T) {
		before, after, replacement := lines.Draw(t, "before"), lines.Draw(t, "after"), rapid.StringMatching(`[a-z$\\ ]{0,6}`).Draw(t, "new")
		if got, err := patch(before+"X"+after, "X", replacement, false); got != before+replacement+after {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func FuzzPatch(f *testing.F) {
	f.Add("a\r\n\tb\n", "a\n  b", "a\n  c\n    d", true)
	f.Fuzz(func(t *testing.T, text, old, replacement string, all bool) {
		got, err := patch(text, old, replacement, all)
		if err == nil && !strings.ContainsAny(text+old+replacement, "\r \t") && strings.Contains(text, old) && old != "" && got != strings.ReplaceAll(text, old, replacement) {
			t.Errorf("got %q", got)
		}
	})
}

func TestMissedPatchShowsTheNearestText(t *testing.T) {
	_, err := patch("one\ntotal = price * count\nthree\n", "total = price + count", "x", false)
	if err == nil || !strings.Contains(err.Error(), "line 2, is:\ntotal = price * count") {
		t.Errorf("got %v", err)
	}
}

func TestWriteKeepsWhatItWasNotAskedToChange(t *testing.T) {
	b := tooltest.New(t, map[string]string{"real": "\uFEFFa\r\nb\r\n"}, Family())
	name := "real"
	if runtime.GOOS != "windows" {
		name = "link"
		_ = os.Symlink("real", filepath.Join(b.Dir, name))
	}
	b.Must("fs.write", args{"path": name, "content": "c\nd\n"})
	if got := testkit.Read(b.Dir, "real"); got != "\uFEFFc\r\nd\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestWriteRefusesToLoseContent(t *testing.T) {
	b := tooltest.New(t, map[string]string{"f": "one\ntwo\n"}, Family())
	for _, line := range []string{"// ... rest of the code unchanged", "# existing code here", "<!-- rest of file -->", "/* other methods remain the same */", "// ... existing code ...", "key = [REDACTED]"} {
		if _, err := b.Call("fs.write", args{"path": "f", "content": "one\n" + line + "\n"}); !fault.Is(err, fault.InvalidArguments) {
			t.Errorf("%q: %v", line, err)
		}
	}
	b.Must("fs.write", args{"path": "f", "content": "// The rest of the file is parsed lazily.\n# Returns the input unchanged\n"})

	plan, _ := b.Plan("fs.write", args{"path": "f", "content": "mine"})
	testkit.Write(t, b.Dir, map[string]string{"f": "the user's"})
	_, during := plan.Run(t.Context())
	_, after := b.Call("fs.write", args{"path": "f", "content": "mine"})
	if !fault.Is(during, fault.FileChanged) || !fault.Is(after, fault.FileChanged) || testkit.Read(b.Dir, "f") != "the user's" {
		t.Errorf("got %v and %v", during, after)
	}
}

func TestManagingFiles(t *testing.T) {
	b := tooltest.New(t, map[string]string{"d/a.txt": "a\n", "b.txt": "b"}, Family())
	b.Must("fs.mkdir", args{"path": "x/y"})
	b.Must("fs.copy", args{"source": "d", "destination": "x/y"})
	b.Must("fs.move", args{"source": "d/a.txt", "destination": "c.txt"})
	b.Must("fs.delete", args{"path": "d"})
	if _, err := b.Call("fs.move", args{"source": "c.txt", "destination": "b.txt"}); !fault.Is(err, fault.AlreadyExists) {
		t.Errorf("overwriting: %v", err)
	}
	if _, err := b.Plan("fs.delete", args{"path": "x"}); !fault.Is(err, fault.InvalidArguments) {
		t.Errorf("a full folder: %v", err)
	}
	for want, got := range map[string]string{
		"b.txt\nc.txt\nx/":          b.Must("fs.list", nil),
		"b.txt\nc.txt\nx/y/d/a.txt": b.Must("fs.find", args{"glob": "*.txt"}),
		"file, 2 bytes":             b.Must("fs.stat", args{"path": "c.txt"}),
		"3 files, 5 B: 3 .txt":      b.Must("fs.inspect", nil),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPatchAllMissesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old := rapid.StringMatching(`[ab]{1,3}`).Draw(t, "old")
		text := old + rapid.StringMatching(`[ab\n]{0,12}`).Draw(t, "rest")
		if got, err := patch(text, old, "X", true); got != strings.ReplaceAll(text, old, "X") {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestPatchTakesVeryManyMatches(t *testing.T) {
	const n = 200_000
	if got, err := patch(strings.Repeat("f();", n)+"\r\n", ";", ";\n", true); got != strings.Repeat("f();\r\n", n)+"\r\n" {
		t.Errorf("in one line: %v", err)
	}
	if got, err := patch(strings.Repeat("\tx\n", n), "  x", "  y", true); got != strings.Repeat("\ty\n", n) {
		t.Errorf("with other indentation: %v", err)
	}
}

func TestAFileIsNeverToBeDeletedToMakeRoomForItself(t *testing.T) {
	b := tooltest.New(t, map[string]string{"notes": "a"}, Family())
	_ = os.Link(filepath.Join(b.Dir, "notes"), filepath.Join(b.Dir, "NOTES")) // Where letter case does not count, it is there already.
	if _, err := b.Call("fs.move", args{"source": "notes", "destination": "NOTES"}); err == nil || strings.Contains(err.Error(), "delete") {
		t.Errorf("got %v", err)
	}
}
