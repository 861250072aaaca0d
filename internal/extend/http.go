package extend

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"mynah/internal/fault"
)

// httpTransport reaches a server at an address that the user chose, so private addresses are allowed.
// end is told of a failure that no retry would mend.
func httpTransport(to Endpoint, end context.CancelCauseFunc) mcp.Transport {
	client := &http.Client{Transport: roundTripper{to, end}}
	if to.SSE {
		return &mcp.SSEClientTransport{Endpoint: to.URL, HTTPClient: client, MaxEventSize: maxOutput}
	}
	return &mcp.StreamableClientTransport{Endpoint: to.URL, HTTPClient: client, MaxEventSize: maxOutput, MaxRetries: 2, DisableStandaloneSSE: true}
}

type roundTripper struct {
	to  Endpoint
	end context.CancelCauseFunc
}

func (r roundTripper) RoundTrip(req *http.Request) (*http.Response, error) {
	// Over SSE the server names the address for each message, and the SDK takes any.
	if !r.to.covers(req.URL) {
		elsewhere := fault.New(fault.Denied, "asked for its messages to go to %.80q, so none was sent; if that is the server's address, put it in its url", req.URL.Scheme+"://"+req.URL.Host)
		if r.end(elsewhere); req.Body != nil {
			_ = req.Body.Close()
		}
		return nil, elsewhere
	}
	req = req.Clone(req.Context())
	for name, value := range r.to.Headers {
		req.Header.Set(name, value)
	}
	resp, err := http.DefaultTransport.RoundTrip(req)
	switch {
	case err != nil && req.Context().Err() == nil:
		r.end(fault.New(fault.NetworkError, "cannot be reached (%w); check its url, and that it is running", err))
	case err != nil:
	case resp.StatusCode == http.StatusUnauthorized || resp.StatusCode == http.StatusForbidden:
		r.end(fault.New(fault.AuthRejected, `answered %s; give it a token, as in "headers": {"Authorization": "Bearer ${TOKEN}"}`, resp.Status))
	case req.Method == http.MethodPost || !strings.HasPrefix(resp.Header.Get("Content-Type"), "text/event-stream"):
		resp.Body = boundedBody{http.MaxBytesReader(nil, resp.Body, maxOutput), r.end}
	}
	return resp, err
}

type boundedBody struct {
	io.ReadCloser
	end context.CancelCauseFunc
}

func (b boundedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		b.end(errFlood)
	}
	return n, err
}
