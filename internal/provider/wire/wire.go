// Package wire is what all model clients share: HTTP that is patient with slow models, strict about
// where a key goes and clear about what went wrong, and a Model that needs only a Format.
package wire

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/llm"
)

const (
	// firstByteLimit covers loading a model and reading a long prompt on a slow machine.
	firstByteLimit = 30 * time.Minute
	// idleLimit is long because a server may say nothing while it buffers a whole tool call.
	idleLimit = 15 * time.Minute
	// MaxEvent bounds one line or event of a stream, and a reply that is not streamed.
	MaxEvent = 16 << 20
	// maxStream bounds a whole stream, framing included.
	maxStream = 256 << 20
)

var client = &http.Client{
	Transport: &http.Transport{
		Proxy:               proxy,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		TLSHandshakeTimeout: 20 * time.Second,
		IdleConnTimeout:     90 * time.Second,
		ForceAttemptHTTP2:   true,
	},
	// A redirect would carry the key and the conversation somewhere else.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Endpoint is one server.
type Endpoint struct {
	// Name is how messages refer to it.
	Name string
	// URL is the base address, with no trailing slash.
	URL    string
	Header http.Header
	// Advice is the next step when the server cannot be reached.
	Advice string
}

// Local reports whether the server is on this machine.
func (e Endpoint) Local() bool {
	u, err := url.Parse(e.URL)
	return err == nil && local(u)
}

// local also takes 0.0.0.0, which servers print as their address and which leads to this machine.
func local(u *url.URL) bool {
	ip := net.ParseIP(u.Hostname())
	return strings.EqualFold(u.Hostname(), "localhost") || ip.IsLoopback() || ip.IsUnspecified()
}

// proxy sees to it that what is called local does stay on this machine.
func proxy(req *http.Request) (through *url.URL, err error) {
	if !local(req.URL) {
		through, err = http.ProxyFromEnvironment(req)
	}
	return through, err
}

// Open POSTs body as JSON, or GETs if it is nil, and returns the body of a successful response.
// Any other status gives an error that wraps a *Refusal.
func (e Endpoint) Open(ctx context.Context, path string, body any) (io.ReadCloser, error) {
	method, payload := http.MethodGet, new(bytes.Buffer)
	if body != nil {
		method = http.MethodPost
		encoder := json.NewEncoder(payload)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(body); err != nil {
			return nil, err
		}
	}
	watched, cancel := context.WithCancelCause(ctx)
	req, err := http.NewRequestWithContext(watched, method, e.URL+path, payload)
	if err != nil {
		cancel(nil)
		return nil, fault.New(fault.Usage, "%q is not a usable address; give one like http://127.0.0.1:8080/v1", e.URL)
	}
	maps.Copy(req.Header, e.Header)
	req.Header.Set("Content-Type", "application/json")
	s := &stream{cancel: cancel, timer: time.AfterFunc(firstByteLimit, func() { cancel(errSilent) })}
	resp, err := client.Do(req) //nolint:bodyclose // Closed through s.
	if err != nil {
		_ = s.Close()
		return nil, e.unreachable(ctx, err)
	}
	s.body = http.MaxBytesReader(nil, resp.Body, maxStream)
	if resp.StatusCode/100 != 2 {
		defer s.Close()
		text, _ := io.ReadAll(io.LimitReader(s, 1<<20))
		return nil, e.Refused(resp.StatusCode, resp.Header, text)
	}
	return s, nil
}

// JSON is Open for a reply that is one document.
func (e Endpoint) JSON(ctx context.Context, path string, body, into any) error {
	r, err := e.Open(ctx, path, body)
	if err != nil {
		return err
	}
	defer r.Close()
	if err := json.NewDecoder(io.LimitReader(r, 4*MaxEvent)).Decode(into); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return fault.New(fault.ProviderError, "%s sent a reply that cannot be read (%w); check that %s is its API address", e.Name, err, e.URL)
	}
	return nil
}

func (e Endpoint) unreachable(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	down := fault.New(fault.ProviderError, "cannot reach %s at %s (%w). %s", e.Name, e.URL, err, e.Advice)
	// A local server that is not listening will not be a moment later.
	if Down(err) && e.Local() {
		return down
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted || errors.Is(err, errSilent) {
		return down
	}
	return &llm.Transient{Err: down}
}

// Down reports whether err means that no connection could be made.
func Down(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Op == "dial"
}

// Interrupted is the error for a stream that broke, made no sense, or ended before its end marker (cause is nil).
func (e Endpoint) Interrupted(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if cause == nil {
		cause = errors.New("it ended with no end marker")
	}
	return &llm.Transient{Err: fault.New(fault.StreamInterrupted, "the reply from %s broke off (%w); try again, or look at the server's log", e.Name, cause)}
}

var errSilent = errors.New("the server has been silent for too long")

type stream struct {
	body   io.ReadCloser
	timer  *time.Timer
	cancel context.CancelCauseFunc
}

func (s *stream) Read(p []byte) (int, error) {
	n, err := s.body.Read(p)
	if n > 0 {
		s.timer.Reset(idleLimit)
	}
	return n, err
}

// Close gives the last bytes of a finished stream a moment to arrive, so that the connection can be
// used again, without making the caller wait.
func (s *stream) Close() error {
	s.timer.Reset(20 * time.Millisecond)
	go func() {
		if s.body != nil {
			_, _ = io.CopyN(io.Discard, s.body, 4<<10)
			_ = s.body.Close()
		}
		s.timer.Stop()
		s.cancel(nil)
	}()
	return nil
}
