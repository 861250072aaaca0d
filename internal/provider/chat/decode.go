package chat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"strings"
	"time"

	"mynah/internal/llm"
	"mynah/internal/provider/wire"
)

type chunk struct {
	Choices []struct {
		// Message stands for Delta where a server does not stream.
		Delta, Message *delta
		Logprobs       json.RawMessage
		FinishReason   string `json:"finish_reason"`
		Error          json.RawMessage
	}
	Usage *usage
	Groq  struct {
		Usage *usage
		Error json.RawMessage
	} `json:"x_groq"`
	// Timings and Progress are llama-server's.
	Timings *struct {
		Reading float64 `json:"prompt_ms"`
		Writing float64 `json:"predicted_ms"`
	}
	Progress *progress `json:"prompt_progress"`
}

type delta struct {
	Content          parts
	Refusal          string
	Reasoning        string
	ReasoningContent string        `json:"reasoning_content"`
	Details          []wire.Object `json:"reasoning_details"`
	ToolCalls        []callPiece   `json:"tool_calls"`
}

type callPiece struct {
	Index    int
	ID       string
	Extra    json.RawMessage `json:"extra_content"`
	Function struct {
		Name      string
		Arguments json.RawMessage
	}
}

// parts is content: a string, or Mistral's list of text and thinking.
type parts struct{ text, thinking string }

func (p *parts) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, &p.text)
	}
	var list []struct {
		Text     string
		Thinking []struct{ Text string }
	}
	err := json.Unmarshal(data, &list)
	for _, part := range list {
		p.text += part.Text
		for _, thought := range part.Thinking {
			p.thinking += thought.Text
		}
	}
	return err
}

type usage struct {
	Input   int `json:"prompt_tokens"`
	Output  int `json:"completion_tokens"`
	Hits    int `json:"prompt_cache_hit_tokens"`
	Details struct {
		Cached int `json:"cached_tokens"`
	} `json:"prompt_tokens_details"`
}

type progress struct {
	Total, Cache, Processed int
	Elapsed                 float64 `json:"time_ms"`
}

// news is empty unless the reading is slow enough to be worth a word.
func (p progress) news() llm.Delta {
	read, left := p.Processed-p.Cache, p.Total-p.Processed
	if read <= 0 || left <= 0 || p.Elapsed < 1000 {
		return llm.Delta{}
	}
	return llm.Delta{
		Status: fmt.Sprintf("reading the prompt: %d of %d tokens", p.Processed, p.Total),
		Until:  time.Now().Add(milliseconds(p.Elapsed * float64(left) / float64(read))),
	}
}

func milliseconds(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

type decoder struct {
	Dialect
	reply *wire.Builder
	// calls has the latest call of each index.
	calls map[int]*wire.PartialCall
	kept  kept
	// thought is the text of the last of kept.Details.
	thought strings.Builder
}

// Decode implements wire.Format.
func (d Dialect) Decode(stream io.Reader, reply *wire.Builder) error {
	s := decoder{Dialect: d, reply: reply, calls: map[int]*wire.PartialCall{}, kept: kept{Extras: map[string]json.RawMessage{}}}
	err := wire.Each(wire.Events(stream), reply, func(c *chunk) (bool, error) { return false, s.take(c) })
	if s.kept.Field != "" || len(s.kept.Details) > 0 || len(s.kept.Extras) > 0 {
		reply.Keep(s.kept)
	}
	return err
}

func (s *decoder) take(c *chunk) error {
	if wire.Present(c.Groq.Error) {
		return s.reply.Failed(c.Groq.Error)
	}
	if u := cmp.Or(c.Usage, c.Groq.Usage); u != nil {
		s.reply.Usage.Input, s.reply.Usage.Cached, s.reply.Usage.Output = u.Input, cmp.Or(u.Details.Cached, u.Hits), u.Output
	}
	if c.Timings != nil {
		s.reply.Usage.Reading, s.reply.Usage.Writing = milliseconds(c.Timings.Reading), milliseconds(c.Timings.Writing)
	}
	if c.Progress != nil {
		s.reply.Add(c.Progress.news())
	}
	for _, choice := range c.Choices {
		var odds struct{ Content []wire.TokenOdds }
		if wire.Present(choice.Logprobs) {
			_ = json.Unmarshal(choice.Logprobs, &odds) // Together sends a number.
		}
		s.add(cmp.Or(choice.Delta, choice.Message, &delta{}), wire.Alternatives(odds.Content))
		switch reason := choice.FinishReason; {
		case wire.Present(choice.Error):
			return s.reply.Failed(choice.Error)
		case reason == "error", reason == "insufficient_system_resource":
			return s.reply.Failed([]byte("the reply ended with finish_reason " + reason))
		case reason == "content_filter":
			return s.reply.Declined("its content filter stopped the reply")
		case reason != "":
			s.reply.End(reason == "length" || reason == "model_length")
		}
	}
	return nil
}

func (s *decoder) add(d *delta, logprobs [][]float64) {
	s.reply.Add(llm.Delta{Text: d.Content.text + d.Refusal, Reasoning: cmp.Or(d.ReasoningContent, d.Reasoning, d.Content.thinking), Logprobs: logprobs})
	switch {
	case !s.EchoReasoning:
	case d.ReasoningContent != "":
		s.kept.Field = "reasoning_content"
	case d.Reasoning != "":
		s.kept.Field = "reasoning"
	}
	for _, detail := range d.Details {
		s.addDetail(detail)
	}
	for _, piece := range d.ToolCalls {
		s.addCall(piece)
	}
}

// addDetail joins the pieces of one block of reasoning, which ends with its signature.
func (s *decoder) addDetail(detail wire.Object) {
	kind, _ := detail["type"].(string)
	field := map[string]string{"reasoning.text": "text", "reasoning.summary": "summary"}[kind]
	more, _ := detail[field].(string)
	if n := len(s.kept.Details); n > 0 && field != "" {
		last := s.kept.Details[n-1]
		if signature, _ := last["signature"].(string); signature == "" && last["type"] == kind && fmt.Sprint(last["index"]) == fmt.Sprint(detail["index"]) {
			s.thought.WriteString(more)
			maps.Copy(last, detail)
			last[field] = s.thought.String()
			return
		}
	}
	if detail != nil {
		s.kept.Details = append(s.kept.Details, detail)
		s.thought.Reset()
		s.thought.WriteString(more)
	}
}

// addCall adds a piece to the latest call of its index, unless it begins another.
func (s *decoder) addCall(piece callPiece) {
	// Arguments are text, or from some servers the object itself.
	var text string
	if json.Unmarshal(piece.Function.Arguments, &text) != nil {
		text = string(piece.Function.Arguments)
	}
	call := s.calls[piece.Index]
	if call == nil || piece.follows(call, text) {
		call = s.reply.Call("", "")
		s.calls[piece.Index] = call
	}
	call.ID, call.Name = cmp.Or(call.ID, piece.ID), cmp.Or(call.Name, piece.Function.Name)
	call.Arguments.WriteString(text)
	if wire.Present(piece.Extra) {
		s.kept.Extras[call.ID] = piece.Extra
	}
}

// follows reports whether a piece with these arguments begins the call after call, for servers that omit
// or repeat the index. Some also repeat the name in every piece, so the arguments so far are parsed last.
func (p callPiece) follows(call *wire.PartialCall, arguments string) bool {
	switch {
	case p.Function.Name == "" || call.Name == "":
		return false
	case p.ID != "" && p.ID != call.ID:
		return true
	}
	before := strings.TrimSpace(call.Arguments.String())
	opens := p.Function.Name != call.Name || strings.HasPrefix(strings.TrimSpace(arguments), "{")
	return opens && strings.HasSuffix(before, "}") && json.Valid([]byte(before))
}
