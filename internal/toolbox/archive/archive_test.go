package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/testkit"
	"mynah/internal/testkit/tooltest"
)

func newBench(t *testing.T, files map[string]string) *tooltest.Bench {
	return tooltest.New(t, files, Family(func(_ string, e policy.Effect) policy.Verdict {
		if filepath.Base(e.Target) == "ruled-out.txt" {
			return policy.Deny
		}
		return policy.Allow
	}))
}

func tarOf(headers ...tar.Header) string {
	var b bytes.Buffer
	w := tar.NewWriter(&b)
	for _, h := range headers {
		_ = w.WriteHeader(&h)
	}
	_ = w.Close()
	return b.String()
}

func zipOf(method uint16, names []string, content []byte) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, name := range names {
		f, _ := w.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		_, _ = f.Write(content)
	}
	_ = w.Close()
	return b.String()
}

func TestWhatIsPackedComesBack(t *testing.T) {
	for _, name := range []string{"a.zip", "a.tar", "a.TAR.GZ"} {
		b := newBench(t, map[string]string{"src/é/one.txt": "one", "src/.hidden": "two", "src/id_rsa": "key"})
		if err := os.Symlink("é/one.txt", filepath.Join(b.Dir, "src", "link")); err != nil {
			t.Fatal(err)
		}
		if text := b.Must("archive.create", tooltest.Args{"path": name, "sources": "src"}); !strings.Contains(text, "3 files") || !strings.Contains(text, "src/id_rsa") {
			t.Errorf("%s: %s", name, text)
		}
		if text := b.Must("archive.list", tooltest.Args{"path": name}); !strings.Contains(text, "src/é/one.txt (3 B)") || strings.Contains(text, "id_rsa") {
			t.Errorf("%s: %s", name, text)
		}
		b.Must("archive.extract", tooltest.Args{"path": name, "destination": "out"})
		if got := testkit.Read(b.Dir, "out/src/link") + testkit.Read(b.Dir, "out/src/.hidden"); got != "onetwo" {
			t.Errorf("%s gave %q", name, got)
		}
		if _, err := b.Call("archive.extract", tooltest.Args{"path": name, "destination": "out"}); !fault.Is(err, fault.AlreadyExists) {
			t.Errorf("%s was extracted over itself: %v", name, err)
		}
	}
}

func TestArchivesAsOtherProgramsSaveThem(t *testing.T) {
	b := newBench(t, map[string]string{
		"SITE.ZIP":   zipOf(zip.Store, []string{"/", `docs\`, `docs\empty\`, "docs\\caf\x82.txt"}, nil),
		"OLD.TAR.GZ": tarOf(tar.Header{Name: "a.txt"}),
	})
	if got := b.Must("archive.list", tooltest.Args{"path": "SITE.ZIP"}); got != "./\ndocs/\ndocs/empty/\ndocs/café.txt (0 B)\n" {
		t.Errorf("got %q", got)
	}
	b.Must("archive.extract", tooltest.Args{"path": "SITE.ZIP"})
	b.Must("archive.extract", tooltest.Args{"path": "OLD.TAR.GZ"})
	for name, folder := range map[string]bool{"SITE/docs/empty": true, "SITE/docs/café.txt": false, "OLD/a.txt": false} {
		if info, err := os.Stat(filepath.Join(b.Dir, name)); err != nil || info.IsDir() != folder {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}
}

func TestBadArchivesAreRefusedAndLeaveNothing(t *testing.T) {
	link := func(name, target string) tar.Header {
		return tar.Header{Name: name, Linkname: target, Typeflag: tar.TypeSymlink}
	}
	torn := strings.Replace(zipOf(zip.Store, []string{"a/one", "a/two"}, []byte("payload")), "twopayload", "twoPAYLOAD", 1)
	for name, c := range map[string]struct {
		data string
		code fault.Code
	}{
		"parent":         {zipOf(zip.Store, []string{"ok", "a/../../out"}, nil), fault.InvalidInput},
		"backslashes":    {zipOf(zip.Store, []string{`..\out`}, nil), fault.InvalidInput},
		"link out":       {tarOf(link("l", "../out")), fault.InvalidInput},
		"through a link": {tarOf(link("l", "."), link("L/m", "../out")), fault.InvalidInput},
		"link by a link": {tarOf(link("a/l", ".."), link("m", "a/l/..")), fault.InvalidInput},
		"hard link":      {tarOf(tar.Header{Name: "h", Linkname: "../out", Typeflag: tar.TypeLink}), fault.InvalidInput},
		"pipe":           {tarOf(tar.Header{Name: "p", Typeflag: tar.TypeFifo}), fault.InvalidInput},
		"zeros":          {zipOf(zip.Deflate, []string{"zeros"}, make([]byte, freelyExpanded+1)), fault.TooLarge},
		"vast":           {tarOf(tar.Header{Name: "vast", Size: 1 << 40}), fault.TooLarge},
		"empty":          {"", fault.InvalidInput},
		"text":           {"not an archive", fault.InvalidInput},
		"checksum":       {torn, ""},
	} {
		b := newBench(t, map[string]string{"in/bad.zip": c.data})
		_, err := b.Call("archive.extract", tooltest.Args{"path": "in/bad.zip"})
		if left, _ := os.ReadDir(filepath.Join(b.Dir, "in")); !fault.Is(err, c.code) || len(left) != 1 {
			t.Errorf("%s: %v, leaving %v", name, err, left)
		}
	}
}

func TestAFolderIsJudgedByWhatItHolds(t *testing.T) {
	b := newBench(t, map[string]string{"app/a.txt": "", "app/.env": "", "app/ruled-out.txt": "", "hooks.zip": zipOf(zip.Store, []string{"a", "b/.git/config"}, nil)})
	plan, err := b.Plan("archive.create", tooltest.Args{"path": "a.zip", "sources": "app"})
	for _, name := range []string{".env", "ruled-out.txt"} {
		if !slices.Contains(plan.Effects, b.Workspace.Read(filepath.Join(b.Dir, "app", name))) {
			t.Errorf("%s is not among %v (%v)", name, plan.Effects, err)
		}
	}
	plan, err = b.Plan("archive.extract", tooltest.Args{"path": "hooks.zip"})
	if !slices.ContainsFunc(plan.Effects, func(e policy.Effect) bool { return e.Class == policy.Beyond }) {
		t.Errorf("git's own files are not among %v (%v)", plan.Effects, err)
	}
}

// escapes follows a path through the archive's links as a file system would.
func escapes(links map[string]string, name string) bool {
	var at []string
	for parts, hops := strings.Split(name, "/"), 0; len(parts) > 0 && hops < 40; {
		part := parts[0]
		switch parts = parts[1:]; {
		case part == ".." && len(at) == 0:
			return true
		case part == "..":
			at = at[:len(at)-1]
		case links[path.Join(path.Join(at...), part)] != "":
			parts, hops = append(strings.Split(links[path.Join(path.Join(at...), part)], "/"), parts...), hops+1
		case part != ".":
			at = append(at, part)
		}
	}
	return false
}

func TestNoAcceptedLinkLeadsOut(t *testing.T) {
	name := rapid.StringMatching(`(a|b|\.|\.\.)(/(a|b|\.|\.\.)){0,2}`)
	rapid.Check(t, func(t *rapid.T) {
		var entries []entry
		links := map[string]string{}
		for range 6 {
			e := entry{name: name.Draw(t, "name"), link: name.Draw(t, "link"), mode: fs.ModeSymlink}
			if confined(append(slices.Clone(entries), e)) == nil {
				entries, links[clean(e.name)] = append(entries, e), e.link
			}
		}
		for name := range links {
			if escapes(links, name) {
				t.Fatalf("%s leads out through %v", name, links)
			}
		}
	})
}
