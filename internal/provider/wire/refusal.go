package wire

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/secret"
)

// Refusal is an error that a server sent.
type Refusal struct {
	Status int
	// Message is the server's own words.
	Message string
	// body is all that it sent, in lower case, for the codes beside the message.
	body string
}

func (r *Refusal) Error() string { return r.Message }

// Mentions reports whether the server used one of the lower-case phrases.
func (r *Refusal) Mentions(phrases ...string) bool {
	said := strings.ToLower(r.Message) + "\n" + r.body
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(said, phrase) })
}

func (r *Refusal) slip() bool {
	return r.Mentions("parsing tool call", "parse tool call", "tool call parsing", "failed to parse input", "failed to call a function",
		"tool_use_failed", "xml syntax error")
}

func (r *Refusal) overflow() bool {
	return r.Status == http.StatusRequestEntityTooLarge || r.Status != http.StatusTooManyRequests && r.Mentions(
		"context length", "context size", "context window", "context limit", "context_length_exceeded", "exceed_context_size",
		"prompt is too long", "maximum prompt length", "input token count", "too large for model", "maximum model length")
}

func (r *Refusal) badKey() bool {
	return r.Status == http.StatusUnauthorized || r.Status == http.StatusForbidden && r.Mentions("key", "auth", "forbidden") ||
		r.Status == http.StatusBadRequest && r.Mentions("api key not valid", "api_key_invalid", "incorrect api key", "invalid api key")
}

// spent reports a quota that waiting will not refill. Gemini words its limit per minute the same way, but names a delay.
func (r *Refusal) spent(wait time.Duration) bool {
	return r.Status == http.StatusPaymentRequired || r.Mentions("insufficient_quota", "credit balance", "insufficient balance", "perday") ||
		wait == 0 && r.Mentions("exceeded your current quota", "spend limit", "spending limit", "spend cap", "usage limit", "available credits")
}

// Refused classifies the body of a response that failed.
func (e Endpoint) Refused(status int, header http.Header, body []byte) error {
	text := e.withoutKey(string(body))
	doc := readError(text)
	r := &Refusal{Status: status, Message: cmp.Or(doc.words(), http.StatusText(status)), body: strings.ToLower(text)}
	wait := cmp.Or(retryAfter(header), doc.delay())
	switch {
	case r.slip():
		// The attempt may yet be run, so it is taken unmasked.
		return &llm.Slip{Raw: readError(string(body)).attempt(), Err: fault.New(fault.ProviderError, "%s could not read the model's tool call: %w", e.Name, r)}
	case r.badKey():
		return fault.New(fault.AuthRejected, "%s did not accept the key (%w); check it, or save another with `mynah setup`", e.Name, r)
	case r.spent(wait):
		return fault.New(fault.ProviderError, "%s says that the account's quota or credit is spent (%w); add to it, or choose another --provider", e.Name, r)
	case r.overflow():
		return fault.New(fault.ContextOverflow, "the conversation does not fit in the model's window (%w); start a new one, or raise --context", r)
	case status == http.StatusNotFound && r.Mentions("model"):
		return fault.New(fault.NoModel, "%s does not have that model (%w); `mynah models` lists those it has", e.Name, r)
	case status == http.StatusNotFound:
		return fault.New(fault.ProviderError, "%s answered 404 (%w); check that %s is its API address", e.Name, r, e.URL)
	case status/100 == 3:
		return fault.New(fault.ProviderError, "%s redirects to %s, which mynah does not follow (%w); set the final address with --base-url", e.Name, e.withoutKey(header.Get("Location")), r)
	}
	err := fault.New(fault.ProviderError, "%s answered %d: %w", e.Name, status, r)
	// 498 is Groq's lack of capacity.
	passing := status >= 500 && status != http.StatusNotImplemented || slices.Contains([]int{408, 409, 429, 498}, status)
	if advice := header.Get("X-Should-Retry"); advice == "true" || passing && advice != "false" {
		return &llm.Transient{Err: err, After: wait}
	}
	return err
}

// Failed classifies an error that came inside a stream, by the status that it names or implies.
func (e Endpoint) Failed(body []byte) error {
	doc := readError(string(body))
	status, _ := strconv.Atoi(strings.Trim(string(doc.Code), `"`))
	if status < 400 || status > 599 {
		status = cmp.Or(map[string]int{"invalid_request_error": 400, "authentication_error": 401, "rate_limit_error": 429}[doc.Type], 500)
	}
	return e.Refused(status, nil, body)
}

// withoutKey masks the key in what a server says, for some quote it back.
func (e Endpoint) withoutKey(text string) string {
	var redactor secret.Redactor
	for name := range e.Header {
		if name == "Authorization" || strings.HasSuffix(name, "Key") {
			redactor.Add(strings.TrimPrefix(e.Header.Get(name), "Bearer "))
		}
	}
	return redactor.Redact(text)
}

// errorDoc is the innermost object of an error body.
type errorDoc struct {
	Error, Code           json.RawMessage
	Message, Detail, Type string
	FailedGeneration      string `json:"failed_generation"`
	Details               []struct{ RetryDelay string }
	Metadata              struct{ Raw string }
}

// readError takes {error:{message}}, {error:"..."}, {message}, {detail}, a list of one of those, or plain text.
func readError(text string) errorDoc {
	var doc errorDoc
	for range 4 {
		var list []json.RawMessage
		if json.Unmarshal([]byte(text), &list) == nil && len(list) > 0 {
			text = string(list[0])
		}
		doc.Error = nil
		if json.Unmarshal([]byte(text), &doc.Message) == nil {
			return doc
		}
		_ = json.Unmarshal([]byte(text), &doc) // Whatever fits is kept.
		if !Present(doc.Error) || doc.Message != "" {
			break
		}
		text = string(doc.Error)
	}
	doc.Message = cmp.Or(doc.Message, doc.Detail, text)
	return doc
}

func (d errorDoc) words() string {
	text := strings.Join(strings.Fields(d.Message+" "+d.Metadata.Raw), " ")
	return strings.ToValidUTF8(text[:min(len(text), 1000)], "")
}

// attempt is the call that the server could not parse, as Groq, Ollama or llama-server quotes it.
func (d errorDoc) attempt() string {
	if _, quoted, ok := strings.Cut(d.Message, "raw='"); ok {
		return quoted[:max(strings.LastIndex(quoted, "', err="), 0)]
	}
	if _, rest, ok := strings.Cut(d.Message, "input at pos "); ok {
		_, quoted, _ := strings.Cut(rest, ": ")
		return quoted
	}
	return d.FailedGeneration
}

func (d errorDoc) delay() time.Duration {
	for _, detail := range d.Details {
		if wait, err := time.ParseDuration(detail.RetryDelay); err == nil {
			return max(wait, 0)
		}
	}
	return 0
}

// retryAfter is zero where the header is absent or makes no sense.
func retryAfter(header http.Header) time.Duration {
	seconds, _ := strconv.ParseFloat(header.Get("Retry-After"), 64)
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		seconds = time.Until(at).Seconds()
	}
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		seconds = ms / 1000
	}
	if seconds > 0 {
		return time.Duration(min(seconds, 1e8) * float64(time.Second))
	}
	return 0
}

// Present reports whether a JSON member was there and not null.
func Present(member json.RawMessage) bool { return len(member) > 0 && string(member) != "null" }
