// Package llm holds the types that every model speaks, whatever its wire format.
package llm

import (
	"context"
	"encoding/json"
	"time"

	"mynah/internal/fault"
)

// Model is a provider, the stub, or a wrapper around another Model.
type Model interface {
	// Info describes the model. It may ask the server, once.
	Info(ctx context.Context) (Info, error)
	// Chat streams a reply to emit and returns it whole. It returns a reply only if the
	// stream reached its end marker. emit is never called concurrently or after Chat returns.
	Chat(ctx context.Context, req Request, emit func(Delta)) (Reply, error)
}

// Info is what is known about a model before it is asked anything.
type Info struct {
	Provider string `json:"provider"`
	Model    string `json:"model"`
	// Window is the number of tokens that prompt and reply share.
	Window int `json:"window"`
	// MaxOutput caps a reply, in tokens. Zero means that only the window does.
	MaxOutput int  `json:"max_output,omitempty"`
	Tools     bool `json:"tools"`
	Vision    bool `json:"vision"`
	// Constrain is set when the server enforces Request.Format.
	Constrain bool `json:"constrain"`
	// Local is set when prompts stay on this machine.
	Local bool `json:"local"`
	// Parameters is the model's size, where the server says.
	Parameters float64 `json:"parameters,omitempty"`
}

// Role says who wrote a message. The one system message is Request.System.
type Role string

// The roles.
const (
	User      Role = "user"
	Assistant Role = "assistant"
	Tool      Role = "tool"
)

// Message is one turn of a conversation.
type Message struct {
	Role   Role    `json:"role"`
	Text   string  `json:"text,omitempty"`
	Images []Image `json:"images,omitempty"`

	// Assistant messages.
	Reasoning string  `json:"reasoning,omitempty"`
	Calls     []Call  `json:"calls,omitempty"`
	Replay    *Replay `json:"replay,omitempty"`

	// Tool messages: the call answered, and its error code if it failed.
	CallID string     `json:"call_id,omitempty"`
	Name   string     `json:"name,omitempty"`
	Error  fault.Code `json:"error,omitempty"`
}

// Replay is state that a provider wants back verbatim, such as signed reasoning.
// It is bound to the prefix it was made for, so compaction drops it.
type Replay struct {
	Provider string          `json:"provider"`
	Model    string          `json:"model"`
	Data     json.RawMessage `json:"data"`
}

// Image is a picture shown to a model.
type Image struct {
	MIME string `json:"mime"`
	Data []byte `json:"data"`
}

// Call is a model's request to run a tool.
type Call struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is always a valid JSON object, in the model's own key order.
	Arguments json.RawMessage `json:"arguments"`
	// Fault says why the call must not run: it was cut off, or its arguments could not be read.
	Fault *fault.Error `json:"fault,omitempty"`
}

// ToolSpec offers a tool to a model, under its wire name.
type ToolSpec struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Schema      json.RawMessage `json:"parameters"`
}

// Request is everything a model is shown.
type Request struct {
	System   string
	Tools    []ToolSpec
	Messages []Message
	// MaxTokens bounds the reply. It is always set.
	MaxTokens int
	// Temperature is nil for the server's default. Providers that refuse it ignore it.
	Temperature *float64
	// Format is a JSON Schema for the reply, honoured where Info.Constrain is set.
	Format json.RawMessage
	// Logprobs asks for the top alternatives of each token, where the server has them.
	Logprobs bool

	// Conversation identifies the conversation, for servers that take a cache key.
	Conversation string
	// Typed is what the user typed for this turn, without notes or attachments. It is never sent.
	Typed string
	// Insist holds a model that has slipped to a well-formed reply, where the server can enforce one.
	Insist Insistence
	// Admitted are the calls that Insist admits. nil means any of Tools. They are not shown to the model.
	Admitted []ToolSpec
	// Draft is the path of a file that the reply is to hold as a code block.
	Draft string
	// Tier forces one model of a cascade.
	Tier Tier
}

// Insistence is what a reply must be.
type Insistence int

// The insistences. The zero value leaves the model free.
const (
	CallOrAnswer Insistence = iota + 1
	CallOnly
	AnswerOnly
)

// Tier names a model of the cascade. The zero value lets the cascade choose.
type Tier string

// The tiers.
const (
	Fast Tier = "fast"
	Big  Tier = "big"
)

// Delta is a piece of a reply in progress, or news about the wait for one.
type Delta struct {
	Text      string `json:"text,omitempty"`
	Reasoning string `json:"reasoning,omitempty"`
	// Withheld stands for a piece of a call that is being written, which is not shown.
	Withheld bool `json:"-"`
	// Reset withdraws everything streamed so far for this reply.
	Reset bool `json:"reset,omitempty"`
	// Status says why the user is waiting; Until is when that ends, if known.
	Status string    `json:"status,omitempty"`
	Until  time.Time `json:"until,omitzero"`
	// Logprobs has, for each new token, the log-probabilities of its top alternatives.
	Logprobs [][]float64 `json:"-"`
}

// Reply is a model's whole answer.
type Reply struct {
	Message Message
	// CutOff is set when the token limit ended the reply.
	CutOff bool
	// Problem says why a call that the model tried to make, or the reply as a whole, is unusable.
	Problem *fault.Error
	// Doubtful is set when the text holds a call that may have been only an example.
	Doubtful bool
	// Draft is the path of a file that the model has chosen to write, and has yet to give the text of.
	Draft string
	Usage Usage
	// Model names the model that wrote it.
	Model string
}

// Usage counts tokens. Input includes Cached.
type Usage struct {
	Input  int `json:"input_tokens"`
	Cached int `json:"cached_tokens"`
	Output int `json:"output_tokens"`
	// Reading and Writing are the server's own timings, where it gives them.
	Reading time.Duration `json:"reading_ns,omitempty"`
	Writing time.Duration `json:"writing_ns,omitempty"`
}

// Add returns the sum of two usages.
func (u Usage) Add(v Usage) Usage {
	return Usage{u.Input + v.Input, u.Cached + v.Cached, u.Output + v.Output, u.Reading + v.Reading, u.Writing + v.Writing}
}
