package memory

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mynah/internal/fault"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(s *Store, lines string) (Tally, error) {
	return s.Import(context.Background(), Lines(strings.NewReader(lines)), func(string) bool { return false }, func(int) {})
}

func filled(t *testing.T, lines string) *Store {
	s := New(filepath.Join(t.TempDir(), "memory.db"))
	t.Cleanup(func() { _ = s.Close() })
	must(load(s, lines))
	return s
}

func numbered(n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, `{"text":"ticket t%d"}`+"\n", i)
	}
	return b.String()
}

func texts(s *Store, q Query) (found []string) {
	q.Limit, q.Patience = 10, time.Minute
	for _, hit := range must(s.Search(context.Background(), q)).Hits {
		found = append(found, hit.Text)
	}
	return found
}

func exported(s *Store) string {
	var b bytes.Buffer
	must(s.Export(context.Background(), &b))
	return b.String()
}

func TestTheNewestStatementStandsInAnyOrder(t *testing.T) {
	dir, n := t.TempDir(), 0
	rapid.Check(t, func(t *rapid.T) {
		n++
		s := New(filepath.Join(dir, fmt.Sprint(n)))
		defer s.Close()
		var lines, newest string
		for _, day := range rapid.Permutation([]int{1, 2, 3, 4}).Draw(t, "days") {
			text := "the port is " + rapid.SampledFrom([]string{"80", "81", "82"}).Draw(t, "port")
			if lines += fmt.Sprintf(`{"text":%q,"at":"2026-01-0%d"}`+"\n", text, day); day == 4 {
				newest = text
			}
		}
		must(load(s, lines))
		if got := texts(s, Query{Text: "port"}); !slices.Equal(got, []string{newest}) {
			t.Fatalf("found %q after\n%s", got, lines)
		}
	})
}

func TestExportLosesNothing(t *testing.T) {
	first := exported(filled(t, `{"text":"my editor is Vim","at":"2026-01-01"}
		{"text":"my editor is Helix","at":"2026-02-01"}
		{"text":"my editor is Vim","at":"2026-03-01"}
		{"text":"a <turn>\n𝄞","kind":"Turn","speaker":"Ada","conversation":7,"project":"p","local":true,"at":1778248560,"id":4}
		{"text":"Ada leads Falcon","origin":"model","entities":["Ada","Falcon"],"tags":["team"]}`))
	s := filled(t, first)
	if again := must(load(s, first)); exported(s) != first || strings.Count(first, "\n") != 5 || again.Added != 0 {
		t.Fatalf("a second import added %d, and\n%s\nbecame\n%s", again.Added, first, exported(s))
	}
}

func TestABadLineChangesNothing(t *testing.T) {
	s := filled(t, numbered(1))
	before := exported(s)
	for _, bad := range []string{`{"text":"cut`, `[1]`, `{}`, `{"text":4}`, `{"text":"a","kind":"rumour"}`, `{"text":"a","at":"01/02/2026"}`, "{\"text\":\"caf\xe9\"}", strings.Repeat("x", 3<<20)} {
		if _, err := load(s, "\ufeff{\"text\":\"fine\"}\r\n\r\n"+bad); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || exported(s) != before {
			t.Errorf("%.40s: %v", bad, err)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add(`{"text":"a","at":"2026-05-08T13:56:00Z","conversation":1}`)
	f.Fuzz(func(t *testing.T, lines string) {
		for entry, err := range Lines(strings.NewReader(lines)) {
			if _, unwritable := entry.At.MarshalJSON(); entry.Place < 1 || err == nil && (entry.Text == "" || unwritable != nil) {
				t.Fatalf("%q gave %+v", lines, entry)
			}
		}
	})
}

func TestWordsAreFoundAcrossBlocksAndSpans(t *testing.T) {
	s := filled(t, numbered(1<<spanBits+10))
	must(load(s, `{"text":"ticket t3 again"}`))
	for _, n := range []int{0, blockSize - 1, blockSize, 1<<spanBits - 2, 1<<spanBits - 1, 1<<spanBits + 9} {
		if want := fmt.Sprint("ticket t", n); texts(s, Query{Text: want})[0] != want {
			t.Errorf("%s is not first", want)
		}
	}
	if got := texts(s, Query{Text: "t3"}); len(got) != 2 {
		t.Errorf("found %q", got)
	}
}

func TestOneHop(t *testing.T) {
	s := filled(t, `{"text":"Priya leads Falcon"}`+"\n"+`{"text":"Falcon keeps its data in ClickHouse"}`+"\n"+`{"text":"ClickHouse needs more disk"}`)
	if got := texts(s, Query{Text: "Priya"}); !slices.Equal(got, []string{"Priya leads Falcon", "Falcon keeps its data in ClickHouse"}) {
		t.Errorf("found %q", got)
	}
}

// fakeEmbedder gives a text the vector of its ending, so that "1234" means "ticket t1234".
type fakeEmbedder struct {
	name  string
	width int
	fail  func(texts []string) error
}

func (f fakeEmbedder) Name() string { return f.name }

func (f fakeEmbedder) Embed(_ context.Context, texts []string, _ bool) (vectors [][]float32, _ error) {
	if f.fail != nil {
		if err := f.fail(texts); err != nil {
			return nil, err
		}
	}
	for _, text := range texts {
		r, v := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(text[strings.LastIndexAny(text, " t")+1:]))), 0)), make([]float32, f.width)
		for i := range v {
			v[i] = float32(r.NormFloat64()) + 2 // Off centre, as many real models are.
		}
		vectors = append(vectors, v)
	}
	return vectors, nil
}

func embedRest(s *Store, e Embedder) (err error) {
	for left := 1; left > 0 && err == nil; {
		left, err = s.Embed(context.Background(), e, false)
	}
	return err
}

func TestVectorsResumeAndFollowTheModel(t *testing.T) {
	s, batches := filled(t, numbered(1500)), 0
	flaky := fakeEmbedder{"a", 100, func([]string) error {
		if batches++; batches == 4 {
			return errors.New("down")
		}
		return nil
	}}
	if embedRest(s, flaky) == nil || must(s.Stats(t.Context())).Embedded < 2*batchSize {
		t.Fatal("the work before the interruption was lost")
	}
	for _, e := range []fakeEmbedder{flaky, {name: "b", width: 333}} {
		if err := embedRest(s, e); err != nil || must(s.Stats(t.Context())).Embedded != 1500 {
			t.Fatal(err)
		}
		for range 2 { // The second search reads the cache.
			if got := texts(s, Query{Text: "1234", Embedder: e}); len(got) == 0 || got[0] != "ticket t1234" {
				t.Errorf("%s found %q", e.name, got)
			}
		}
	}
}

func TestATextThatIsRefusedBlocksNoOther(t *testing.T) {
	s := filled(t, numbered(5))
	err := embedRest(s, fakeEmbedder{"a", 8, func(texts []string) error {
		if slices.Contains(texts, "ticket t2") {
			return fault.New(fault.InvalidInput, "too long")
		}
		return nil
	}})
	if stats := must(s.Stats(t.Context())); err != nil || stats.Embedded != 4 || stats.Pending != 0 {
		t.Fatal(err, stats)
	}
}

func TestASilentEmbedderIsNotWaitedFor(t *testing.T) {
	s := filled(t, numbered(3))
	if err := embedRest(s, fakeEmbedder{name: "a", width: 8}); err != nil {
		t.Fatal(err)
	}
	silent := fakeEmbedder{"a", 8, func([]string) error { <-t.Context().Done(); return t.Context().Err() }}
	if found := must(s.Search(t.Context(), Query{Text: "t1", Limit: 5, Embedder: silent})); len(found.Hits) != 1 || !errors.Is(found.Skipped, ErrEmbedderSlow) {
		t.Fatalf("%+v", found)
	}
}

func TestARunningStoreSeesARestore(t *testing.T) {
	backup := filepath.Join(t.TempDir(), "backup.db")
	if err := filled(t, `{"text":"pears ripen late"}`).Backup(t.Context(), backup); err != nil {
		t.Fatal(err)
	}
	running := filled(t, `{"text":"apples ripen early","project":"elsewhere"}`)
	if got := texts(running, Query{Text: "ripen"}); got != nil {
		t.Fatalf("found %q from another project", got)
	}
	other := New(running.path)
	defer other.Close()
	staged := must(other.Stage(t.Context(), backup))
	defer staged.Discard()
	kept := New(must(other.Restore(t.Context(), staged)))
	defer kept.Close()
	if got := texts(running, Query{Text: "ripen"}); !slices.Equal(got, []string{"pears ripen late"}) || !strings.Contains(exported(kept), "apples") {
		t.Fatalf("found %q, and kept %s", got, exported(kept))
	}
}

func TestNothingIsWrittenBetweenTheCopyAndTheRestore(t *testing.T) {
	backup := filepath.Join(t.TempDir(), "backup.db")
	if err := filled(t, `{"text":"pears ripen late"}`).Backup(t.Context(), backup); err != nil {
		t.Fatal(err)
	}
	s := New(backup) // A backup that is copied into place has no write-ahead log yet.
	defer s.Close()
	staged := must(s.Stage(t.Context(), backup))
	defer staged.Discard()
	impatient := must(sql.Open("sqlite", backup))
	defer impatient.Close()
	err := s.replace(t.Context(), staged, func() error {
		if _, err := impatient.ExecContext(t.Context(), "DELETE FROM memories"); err == nil {
			t.Error("another process could write")
		}
		return s.Backup(t.Context(), backup+".kept")
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestADateToComeDoesNotKeepOutWhatIsSaidNow(t *testing.T) {
	s := filled(t, `{"text":"my editor is Vim","at":"2999-01-01"}`+"\n"+`{"text":"my editor is Nano","at":"2001-01-01"}`)
	for _, text := range []string{"my editor is Helix", "my editor is Vim"} {
		if added := must(s.Add(t.Context(), Memory{Text: text, Kind: Fact, Origin: ByUser}))[0]; added.Superseded || len(added.Replaced) != 1 || strings.Contains(added.Replaced[0].Text, "Nano") {
			t.Errorf("%+v", added)
		}
	}
}

func TestAnImportKeepsWhatOnlySeemsToRepeat(t *testing.T) {
	const lines = "{\"text\":\"my editor is Vim\"}\n{\"text\":\"my editor is Helix\"}\n\ufeff{\"text\":\"my editor is Vim\"}\n" +
		`{"text":"I cannot eat nuts","speaker":"A","at":"2026-05-08 13:56:00+00"}` + "\n" + `{"text":"I cannot eat nuts","speaker":"B"}`
	s := filled(t, lines)
	if again := must(load(s, lines)); again.Added != 0 || !slices.Equal(texts(s, Query{Text: "editor"}), []string{"my editor is Vim"}) || len(texts(s, Query{Text: "nuts"})) != 2 {
		t.Fatalf("a second import added %d to\n%s", again.Added, exported(s))
	}
}

func TestForgettingSparesALongerValue(t *testing.T) {
	s := filled(t, `{"text":"the proxy port is 80"}
		{"text":"Note that the proxy port is 80, as ever","kind":"turn"}
		{"text":"the proxy port is 8080 on staging","kind":"turn"}`)
	must(s.Forget(t.Context(), must(s.Identify(t.Context(), View{}, "1"))))
	if got := texts(s, Query{Text: "proxy"}); !slices.Equal(got, []string{"the proxy port is 8080 on staging"}) {
		t.Fatalf("left %q", got)
	}
}
