package runs

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/secret"
	"mynah/internal/testkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

func newStore(t testing.TB) (*Store, *event.Log) {
	s := New(filepath.Join(t.TempDir(), "runs.db"))
	t.Cleanup(func() { check(s.Close()) })
	return s, &event.Log{Store: s.Append}
}

func end(log *event.Log, ok bool) {
	log.Publish(event.Event{Kind: event.RunEnd, Outcome: &event.Outcome{OK: ok}})
	check(log.Err())
}

func say(log *event.Log, text string) {
	log.Publish(event.Event{Kind: event.Input, Message: &llm.Message{Role: llm.User, Text: text}})
}

func callEvent(kind event.Kind, text string) event.Event {
	call := &event.Call{ID: "c", Name: "fs.write", Summary: "write " + text, Arguments: must(json.Marshal(map[string]string{"name": text}))}
	if kind == event.CallEnd {
		call.Decision = event.Allowed
	}
	return event.Event{Kind: kind, Call: call}
}

// holders names the files of the store whose bytes hold text.
func holders(s *Store, text string) (names []string) {
	for _, entry := range must(os.ReadDir(s.beside())) {
		if strings.Contains(testkit.Read(s.beside(entry.Name())), text) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func TestARunIsInterruptedOnlyOnceItsOwnerIsGone(t *testing.T) {
	s, _ := newStore(t)
	owner := New(s.path)
	log := &event.Log{Store: owner.Append}
	id := log.Begin("c", event.Task{Prompt: "p"})
	log.Publish(callEvent(event.CallStart, "x"))
	if run := must(s.Find(t.Context(), id)); run.Status != Running || s.Delete(t.Context(), run) == nil {
		t.Fatalf("a live run is %s, or could be deleted", run.Status)
	}
	check(owner.Close())
	for range 2 {
		if run := must(s.Find(t.Context(), strings.ToUpper(id[:5]))); run.Status != Interrupted {
			t.Fatalf("status %s", run.Status)
		}
	}
	if lines := must(s.AuditTail(5)); len(lines) != 1 || lines[0].Decision != cutShort || lines[0].OK {
		t.Fatalf("the call that was cut short is audited as %+v", lines)
	}
}

func TestPrefixes(t *testing.T) {
	s, _ := newStore(t)
	for _, id := range []string{"abc", "abd"} {
		check(s.Append(event.Event{Kind: event.RunStart, Seq: 1, Run: id, Task: &event.Task{}}))
	}
	for prefix, want := range map[string]fault.Code{"ab": fault.Usage, "": fault.Usage, "b": fault.NotFound, "a%": fault.NotFound, "ab_": fault.NotFound} {
		if _, err := s.Find(t.Context(), prefix); !fault.Is(err, want) {
			t.Errorf("%q: %v, want %s", prefix, err, want)
		}
	}
}

func TestSecretsAreMaskedHoweverJSONSpellsThem(t *testing.T) {
	const key = "hunter2<\"&\\\n>tail"
	s, log := newStore(t)
	s.Redactor.Add(key)
	id := log.Begin("c", event.Task{Prompt: "use " + key})
	e := callEvent(event.CallEnd, strings.Repeat("x", auditText/2-4)+key+strings.Repeat("y", auditText))
	log.Publish(e)
	s.Audit(e)
	reply := llm.Message{Calls: []llm.Call{{Arguments: []byte(`{"password":"hunter2Xq9vLk3Zr7Tb5Wn8"}`)}}}
	if log.Publish(event.Event{Kind: event.Reply, Message: &reply}); !strings.Contains(string(reply.Calls[0].Arguments), "hunter2") {
		t.Error("the live message was changed")
	}
	end(log, true)
	if names := holders(s, "hunter2"); names != nil || must(s.Task(t.Context(), id)).Prompt != "use "+secret.Mask {
		t.Fatalf("the secret is in %v, or the prompt is lost", names)
	}
}

func TestEraseLeavesNoTrace(t *testing.T) {
	const text = `my Zebra is "called" Quux`
	f := newFixture(t, map[string]string{"note": "so " + text, "other": "kept"})
	s, log := f.s, f.log
	edit := f.run(`echo new > note; echo new > other`)
	for i := range 60 {
		log.Begin("c", event.Task{Prompt: "MY ZEBRA is\n\"called\" Quux, user"})
		say(log, strings.Repeat("pad ", 40*i)+text)
		end(log, true)
	}
	check(s.Delete(t.Context(), must(s.List(t.Context(), 1))[0]))
	s.Audit(callEvent(event.CallEnd, text))

	log.Begin("c", event.Task{Prompt: "forget it"})
	if !must(s.Erase(t.Context(), text)) || !must(s.EraseAudit(text)) || !must(s.Erase(t.Context(), "user")) {
		t.Fatal("nothing was found")
	}
	say(log, "forgot "+text)
	end(log, true)
	if names := holders(s, "Quux"); names != nil {
		t.Fatalf("the text is still in %v", names)
	}
	if must(s.Erase(t.Context(), text)) || must(s.Erase(t.Context(), " ")) {
		t.Error("found what is not there")
	}
	if e := must(s.Conversation(t.Context(), "c"))[1]; e.Message.Role != llm.User || e.Message.Text != forgotten {
		t.Errorf("the event reads %+v", e.Message)
	}
	if _, _, err := f.tryUndo(edit, false); err == nil || f.read("note") != "new\n" || f.read("other") != "kept" {
		t.Errorf("undo gave %v, %q and %q", err, f.read("note"), f.read("other"))
	}
}

func TestTheAuditLogIsBounded(t *testing.T) {
	s, _ := newStore(t)
	s.Audit(callEvent(event.CallEnd, "first"))
	filler := testkit.Read(s.beside("audit.log"))
	for range 2 {
		check(os.WriteFile(s.beside("audit.log"), []byte(strings.Repeat(filler, auditLimit/len(filler))), 0o600))
		s.Audit(callEvent(event.CallEnd, strings.Repeat("large ", 1<<16)))
	}
	if info := must(os.Stat(s.beside("audit.log"))); info.Size() > 3*auditText || must(os.Stat(s.beside("audit.log.1"))).Size() > auditLimit {
		t.Errorf("audit.log has %d bytes", info.Size())
	}
	if lines := must(s.AuditTail(2)); len(lines) != 2 || lines[0].Summary != "write first" {
		t.Errorf("the tail is %v", lines)
	}
}

func TestLastFailed(t *testing.T) {
	s, log := newStore(t)
	for _, step := range []struct {
		task event.Task
		ok   bool
		want string
	}{
		{event.Task{Prompt: "a"}, true, ""},
		{event.Task{Prompt: "b"}, false, "b"},
		{event.Task{Prompt: "c", Command: "tools"}, false, "b"},
		{event.Task{Prompt: "d"}, false, "d"},
		{event.Task{Prompt: "e"}, true, "d"},
		{event.Task{Prompt: "d"}, true, ""},
	} {
		log.Begin(event.NewID(), step.task)
		end(log, step.ok)
		if run, err := s.LastFailed(t.Context()); (err != nil) != (step.want == "") || (err == nil && run.Prompt != step.want) {
			t.Fatalf("after %s: %q, %v; want %q", step.task.Prompt, run.Prompt, err, step.want)
		}
	}
}

func TestOldConversationsGoWhole(t *testing.T) {
	s, log := newStore(t)
	s.limit = 1 << 20
	for i := range 60 {
		log.Begin(fmt.Sprint(i/3), event.Task{})
		say(log, strings.Repeat("x", 40<<10))
		end(log, true)
	}
	left := must(s.List(t.Context(), -1))
	if len(left) >= 27 || len(left)%3 != 0 || left[0].Conversation != "19" {
		t.Fatalf("%d runs are left", len(left))
	}
}

func TestRewriteTextReachesEveryPieceOfText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("ab\"\\:{}[],<\né"))).Draw(t, "text")
		key := rapid.SampledFrom([]string{"name", "data", "path", text}).Draw(t, "key")
		build := func(text, key string) string {
			arguments := must(json.Marshal(map[string]any{key: []any{text, map[string]string{key: text}}}))
			return string(must(json.Marshal(event.Event{Kind: event.Reply, At: time.Unix(0, 0), Text: text, Message: &llm.Message{
				Role: llm.Assistant, Images: []llm.Image{{Data: []byte("i\xa6")}}, Calls: []llm.Call{{Name: "bash", Arguments: arguments}}, Reasoning: text,
			}, Messages: []llm.Message{{Role: llm.Assistant, Text: text}}})))
		}
		rewrite := func(text string) string { return strings.ReplaceAll(text, "a", `"`) }
		if got, want := rewriteText(build(text, key), rewrite), build(rewrite(text), rewrite(key)); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}

func FuzzRewriteText(f *testing.F) {
	f.Add(`{"text":"a\"b","arguments":{"id":["\u0061"]}}`)
	f.Add(`{"cut":"of\`)
	f.Fuzz(func(t *testing.T, doc string) {
		if got := rewriteText(doc, strings.ToUpper); json.Valid([]byte(doc)) && !json.Valid([]byte(got)) {
			t.Fatalf("%s became %s", doc, got)
		}
	})
}

func TestCallsPairsEndsWithStarts(t *testing.T) {
	events := []event.Event{callEvent(event.CallStart, "1"), callEvent(event.CallEnd, "1"), callEvent(event.CallStart, "2")}
	var got []string
	for _, e := range Calls(events) {
		got = append(got, strings.Join(strings.Fields(Brief(e).String()), " "))
	}
	if want := []string{"allowed write 1", "interrupted write 2"}; !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
}

func BenchmarkOpenAndStart(b *testing.B) {
	for name, path := range map[string]func(dir string, i int) string{
		"new":      func(dir string, i int) string { return filepath.Join(dir, fmt.Sprint(i), "runs.db") },
		"existing": func(dir string, _ int) string { return filepath.Join(dir, "runs.db") },
	} {
		b.Run(name, func(b *testing.B) {
			dir := b.TempDir()
			for i := 0; b.Loop(); i++ {
				s := New(path(dir, i))
				log := &event.Log{Store: s.Append}
				log.Begin("c", event.Task{Prompt: "hello"})
				say(log, "hello")
				b.StopTimer()
				end(log, true)
				check(s.Close())
				b.StartTimer()
			}
		})
	}
}

func BenchmarkAppend(b *testing.B) {
	for _, size := range []int{100, 48 << 10} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			_, log := newStore(b)
			e := callEvent(event.CallEnd, "main.go")
			e.Call.Result.Text = strings.Repeat(testkit.Read("runs.go"), 10)[:size]
			log.Begin("c", event.Task{})
			for b.Loop() {
				log.Publish(e)
			}
		})
	}
}

func TestEraseTakesSeveralTextsAndSparesImages(t *testing.T) {
	s, log := newStore(t)
	image := llm.Image{MIME: "image/png", Data: make([]byte, 30)} // In JSON, a row of the letter A.
	id := log.Begin("c", event.Task{Prompt: "the blue kettle leaks, and the red door sticks"})
	log.Publish(event.Event{Kind: event.Input, Message: &llm.Message{Role: llm.User, Images: []llm.Image{image, image}}})
	end(log, true)
	must(s.Erase(t.Context(), "the blue kettle", "the red door sticks", "the blue kettle leaks", "aaaaaaaaaaaa"))
	events := must(s.Events(t.Context(), id))
	if got := events[0].Task.Prompt; got != forgotten+", and "+forgotten || len(events[1].Message.Images[1].Data) != 30 {
		t.Fatalf("%q, %v", got, events[1].Message.Images)
	}
}
