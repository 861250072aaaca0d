package recovery

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/testkit"
	"mynah/internal/tool"
	"mynah/internal/toolbox/files"
	"mynah/internal/toolbox/terminal"
)

var registry tool.Registry

func init() { registry.Add(files.Family(), terminal.Family()) }

func inspect(ctx context.Context, call llm.Call) (bool, error) {
	t, err := registry.Lookup(ctx, call.Name)
	if err != nil {
		return false, err
	}
	_, err = t.Validate(call.Arguments)
	return t.Risk == tool.Read, err
}

// speaker streams its chunks.
type speaker struct {
	chunks []string
	cutOff bool
	info   llm.Info
	got    llm.Request
}

func (s *speaker) Info(context.Context) (llm.Info, error) { return s.info, nil }

func (s *speaker) Chat(_ context.Context, req llm.Request, emit func(llm.Delta)) (llm.Reply, error) {
	s.got = req
	for _, chunk := range s.chunks {
		emit(llm.Delta{Text: chunk})
	}
	return llm.Reply{Message: llm.Message{Role: llm.Assistant, Text: strings.Join(s.chunks, "")}, CutOff: s.cutOff}, nil
}

type call struct {
	Name      string
	Arguments any
}

type heard struct {
	Calls       []call
	Shown, Text string
	Problem     fault.Code
	Doubtful    bool
}

func hear(s *speaker, req llm.Request) heard {
	var h heard
	var shown strings.Builder
	req.Tools = []llm.ToolSpec{registry.Known("fs.read").Offer()}
	reply, _ := Model{s, inspect}.Chat(context.Background(), req, func(d llm.Delta) {
		if d.Reset {
			shown.Reset()
		}
		shown.WriteString(d.Text)
	})
	for _, c := range reply.Message.Calls {
		t := registry.Known(c.Name)
		found := call{Name: t.Name}
		raw, _ := t.Validate(c.Arguments)
		_ = json.Unmarshal(raw, &found.Arguments)
		h.Calls = append(h.Calls, found)
	}
	if h.Shown, h.Text, h.Doubtful = shown.String(), reply.Message.Text, reply.Doubtful; reply.Problem != nil {
		h.Problem = reply.Problem.Code
	}
	return h
}

func say(typed string, chunks ...string) heard {
	return hear(&speaker{chunks: chunks, info: llm.Info{Tools: true}}, llm.Request{Typed: typed})
}

func split(text string, size int) []string {
	var chunks []string
	for chunk := range slices.Chunk([]byte(text), size) {
		chunks = append(chunks, string(chunk))
	}
	return chunks
}

type example struct {
	ID, User, Reply string
	Calls           []call
}

func TestCasesUnderAnySplit(t *testing.T) {
	for _, c := range testkit.Cases[example](t, "testdata/toolcalls.jsonl") {
		whole := say(c.User, c.Reply)
		if len(whole.Calls)+len(c.Calls) > 0 && !reflect.DeepEqual(whole.Calls, c.Calls) {
			t.Errorf("%s: got %+v", c.ID, whole)
		}
		if len(c.Calls) > 0 && strings.ContainsAny(whole.Shown, "<{`") {
			t.Errorf("%s: markup was shown: %q", c.ID, whole.Shown)
		}
		splits := [][]string{split(c.Reply, 1), split(c.Reply, 3)}
		for i := range len(c.Reply) {
			splits = append(splits, []string{c.Reply[:i], c.Reply[i:]})
		}
		for _, chunks := range splits {
			if got := say(c.User, chunks...); !reflect.DeepEqual(got, whole) {
				t.Errorf("%s: split as %q\ngot  %+v\nwant %+v", c.ID, chunks, got, whole)
				break
			}
		}
	}
}

func TestNoPrefixOfACallRunsAnythingElse(t *testing.T) {
	for _, c := range testkit.Cases[example](t, "testdata/toolcalls.jsonl") {
		for i := 0; i < len(c.Reply) && len(c.Calls) > 0; i++ {
			got := hear(&speaker{chunks: []string{c.Reply[:i]}, cutOff: true, info: llm.Info{Tools: true}}, llm.Request{})
			if len(got.Calls) > 0 && !reflect.DeepEqual(got.Calls, c.Calls[:min(len(c.Calls), len(got.Calls))]) {
				t.Errorf("%s cut to %q ran %+v", c.ID, c.Reply[:i], got.Calls)
			}
		}
	}
}

func TestUnusableCallsAreNamed(t *testing.T) {
	for reply, want := range map[string]fault.Code{
		`<tool_call>{"name": "fs_write", "arguments": {"path": "a", "content": "de`: fault.ArgumentsCutOff,
		"```json\n" + `{"name": "fs_write", "arguments": {"path": "a", "con`:        fault.ArgumentsCutOff,
		`<tool_call>{"name": "get_weather", "arguments": {}}</tool_call>`:           fault.UnknownTool,
		`<tool_call>{"name": "fs_write", "arguments": {"path": "a"}}</tool_call>`:   fault.InvalidArguments,
		`Models wrap calls in <tool_call> tags.`:                                    "",
	} {
		if got := say("", reply); got.Problem != want {
			t.Errorf("%s: %+v, want %s", reply, got, want)
		}
	}
	if got := say("Save it.", "Here:\n```json\n"+`{"name":"fs_write","arguments":{"path":"a","content":"b"}}`+"\n```"); !got.Doubtful || !strings.Contains(got.Shown, "fs_write") {
		t.Errorf("a fenced write amid prose must be shown and asked about: %+v", got)
	}
}

func TestOrdinaryAnswersPassUnchanged(t *testing.T) {
	fragments := []string{"word", " ", "\n", "a < b", "[x](y)", "```go\n", "```json\n", "\n```\n", `{"a": [1, 2]}`, "`code`", "> ", "é世", "f(x=1)", "<b>", "{", "- "}
	rapid.Check(t, func(t *rapid.T) {
		text := "So\n" + strings.Join(rapid.SliceOf(rapid.SampledFrom(fragments)).Draw(t, "fragments"), "")
		if got := say("", split(text, rapid.IntRange(1, 9).Draw(t, "size"))...); !reflect.DeepEqual(got, heard{Shown: text, Text: text}) {
			t.Fatalf("%q became %+v", text, got)
		}
	})
}

func TestValuesArriveExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		content := rapid.String().Draw(t, "content")
		encoded, _ := json.Marshal(content)
		got := say("", `<tool_call>{"name":"fs_write","arguments":{"path":"a","content":`+string(encoded)+`}}</tool_call>`)
		if len(got.Calls) != 1 || got.Calls[0].Arguments.(map[string]any)["content"] != content {
			t.Fatalf("got %+v", got)
		}
	})
}

// A quadratic scan of any of these would not end within the test's time limit.
func TestHugeRepliesAreScanned(t *testing.T) {
	const size = 10 << 20
	content := strings.Repeat("x", size)
	// The clock stands still, or a slow machine would run out of patience with the repetition.
	synctest.Test(t, func(t *testing.T) {
		if got := say("", split(`<tool_call>{"name":"fs_write","arguments":{"path":"a","content":"`+content+`"}}`, 64)...); len(got.Calls) != 1 {
			t.Errorf("the call was lost: %s", got.Problem)
		}
	})
	for _, unit := range []string{"plain words, and more ", `{"a":`, "[\n", "` ``", "<tool_call> x ", "```json\n{\n", "<think>", " ", "<function=a><parameter=b></", "<|channel|>", "\n'"} {
		if got := say("", split(strings.Repeat(unit, size/20/len(unit)), 64)...); len(got.Calls) > 0 {
			t.Errorf("%q made a call", unit)
		}
	}
}

func TestModelWithoutToolsGetsThemInText(t *testing.T) {
	s := &speaker{chunks: []string{"Done."}}
	hear(s, llm.Request{System: "S", Messages: []llm.Message{
		{Role: llm.User, Text: "go"},
		{Role: llm.Assistant, Calls: []llm.Call{llm.NewCall("1", "fs_read", `{"path":"a"}`, false)}},
		{Role: llm.Tool, CallID: "1", Text: "content"},
		{Role: llm.User, Text: "and?"},
	}})
	if m := s.got.Messages; s.got.Tools != nil || !strings.Contains(s.got.System, `"fs_read"`) || len(m) != 3 || m[1].Calls != nil ||
		len(say("", m[1].Text).Calls) != 1 || m[2].Role != llm.User || !strings.Contains(m[2].Text, "content") {
		t.Errorf("got %+v", s.got)
	}
}

func TestInsistingConstrainsTheReply(t *testing.T) {
	s := &speaker{chunks: split(`{"task_complete": true, "answer": "It is \"4\"\u0021"}`, 2), info: llm.Info{Tools: true, Constrain: true}}
	if got := hear(s, llm.Request{Insist: llm.CallOrAnswer}); got.Shown != `It is "4"!` || got.Text != got.Shown || !json.Valid(s.got.Format) {
		t.Errorf("got %+v with format %s", got, s.got.Format)
	}
	if hear(s, llm.Request{Insist: llm.CallOnly}); strings.Contains(string(s.got.Format), "answer") {
		t.Errorf("an answer is admitted: %s", s.got.Format)
	}
}

func TestDraftMayComeAsACall(t *testing.T) {
	const write = `{"name": "fs_write", "arguments": {"content": "new\n", "path": "a.go"}}`
	for text, wanted := range map[string]bool{
		"```go\nnew\n```": true, write: true, "</think>\n" + write + "\n</tool_call>": true, "```json\n" + write + "\n```": true,
		strings.Replace(write, "a.go", "b.go", 1): false, write[:len(write)-9]: false, "One could send\n" + write + "\nbut I will not.": false,
		"```\n" + `{"name": "fs_read", "arguments": {"path": "a.go"}}` + "\n```": false, "I will write a.go.": false, "```go\nnew\n": false,
	} {
		h := hear(&speaker{chunks: split(text, 3), info: llm.Info{Tools: true}}, llm.Request{Draft: "a.go"})
		wrote := reflect.DeepEqual(h.Calls, []call{{"fs.write", map[string]any{"path": "a.go", "content": "new\n"}}})
		if wrote != wanted || (h.Problem == "") != wanted || (!wanted && len(h.Calls) > 0) {
			t.Errorf("%q gave %+v", text, h)
		}
	}
}

func FuzzSplitDoesNotMatter(f *testing.F) {
	for _, c := range testkit.Cases[example](f, "testdata/toolcalls.jsonl") {
		f.Add(c.Reply, uint8(2))
	}
	f.Fuzz(func(t *testing.T, reply string, size uint8) {
		if whole, pieces := say("", reply), say("", split(reply, int(size)+1)...); !reflect.DeepEqual(whole, pieces) {
			t.Errorf("whole %+v\npieces %+v", whole, pieces)
		}
	})
}

func TestWithheldTextStillShowsThatTheModelIsWriting(t *testing.T) {
	for name, req := range map[string]llm.Request{"a draft": {Draft: "a.go"}, "a constrained call": {Insist: llm.CallOnly}} {
		req.Tools = []llm.ToolSpec{registry.Known("fs.read").Offer()}
		s, withheld := &speaker{chunks: []string{`{"plan": `, `"look`}, info: llm.Info{Constrain: true, Tools: true}}, 0
		_, _ = Model{s, inspect}.Chat(context.Background(), req, func(d llm.Delta) {
			if d.Withheld {
				withheld++
			}
		})
		if withheld != len(s.chunks) {
			t.Errorf("%s gave %d signs of life", name, withheld)
		}
	}
}
