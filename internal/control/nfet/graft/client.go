package graft

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"mynah/internal/event"
	"mynah/internal/host"
)

var (
	errGone   = errors.New("the monitor's service has ended")
	errSilent = errors.New("the monitor's service does not answer")
)

// Client is one connection to a bridge, with a rolling window of its own. It takes one request at a time.
type Client struct {
	// Loaded is whether the model was in memory when the connection was made.
	Loaded bool

	conn    net.Conn
	job     Job
	replies chan reply
	// gone is closed when the connection has ended.
	gone    chan struct{}
	private *service
}

// Attach connects to the job's service, and starts that if need be. Where there can be none, it starts a
// private bridge. It does not wait for the model to load.
func Attach(ctx context.Context, job Job) (*Client, error) {
	if job.Shared {
		if c, err := attachShared(ctx, job); err == nil || ctx.Err() != nil {
			return c, err
		}
	}
	ours, theirs := net.Pipe()
	c := newClient(ours)
	c.job, c.private = job, startService(context.Background(), job, func() {})
	go c.private.talk(theirs)
	return c, nil
}

func attachShared(ctx context.Context, job Job) (*Client, error) {
	c, err := greet(ctx, job)
	if err == nil || errors.Is(err, errSilent) {
		return c, err
	}
	exited, err := spawn(job)
	if err != nil {
		return nil, err
	}
	for deadline := time.After(answerLimit); ; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-deadline:
			return nil, errSilent
		case <-exited: // It failed, or another was quicker.
			return greet(ctx, job)
		case <-time.After(poll):
			if c, err := greet(ctx, job); err == nil {
				return c, nil
			}
		}
	}
}

// spawn starts this program again as `mynah nfet serve JOB`, which calls Serve.
func spawn(job Job) (exited <-chan struct{}, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	encoded, _ := json.Marshal(job)
	cmd := host.Detached(self, "nfet", "serve", string(encoded))
	cmd.Dir = filepath.Dir(self) // It must not keep the user's folder busy.
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	done := make(chan struct{})
	go func() { _ = cmd.Wait(); close(done) }() // Whether a service answers is all that counts.
	return done, nil
}

func greet(ctx context.Context, job Job) (*Client, error) {
	conn, err := dial(job.file(".sock"))
	if err != nil {
		return nil, err
	}
	c := newClient(conn)
	r, err := c.ask(ctx, request{Op: "status"}, answerLimit)
	if err != nil {
		c.Close()
		return nil, err
	}
	c.Loaded, c.job = r.Service.Loaded, job
	return c, nil
}

func newClient(conn net.Conn) *Client {
	c := &Client{conn: conn, replies: make(chan reply, 1), gone: make(chan struct{})}
	go func() {
		defer close(c.gone)
		defer close(c.replies)
		for lines := json.NewDecoder(conn); ; {
			var r reply
			if lines.Decode(&r) != nil {
				return
			}
			c.replies <- r
		}
	}()
	return c
}

// Await returns when the model is loaded.
func (c *Client) Await(ctx context.Context) error {
	_, err := c.ask(ctx, request{Op: "await"}, loadFactor*c.job.Timeout+answerLimit)
	return err
}

// Decide judges the end of a passage, which may not be empty.
func (c *Client) Decide(ctx context.Context, p Passage) (event.Verdict, error) {
	const longest, othersAhead = 2048, 4
	p.Text, p.MaxTokens = strings.ToValidUTF8(p.Text[max(0, len(p.Text)-longest):], ""), 1024
	r, err := c.ask(ctx, request{Op: "decide", Passage: &p}, othersAhead*c.job.Timeout+answerLimit)
	if err != nil {
		return event.Verdict{}, err
	}
	return r.verdict()
}

// ask closes a connection that it gives up on, since the late reply would pass for the next one.
func (c *Client) ask(ctx context.Context, req request, limit time.Duration) (reply, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errSilent)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = c.conn.Close() })()
	_ = json.NewEncoder(c.conn).Encode(req) // If this fails, so does the reading.
	r, open := <-c.replies
	switch {
	case ctx.Err() != nil:
		return r, context.Cause(ctx)
	case !open:
		return r, cmp.Or(c.job.LastFailure(), errGone)
	case r.Event == "ended":
		return r, errors.New(r.Error)
	}
	return r, r.err()
}

// Close ends the connection, and a private bridge with it.
func (c *Client) Close() {
	_ = c.conn.Close()
	if c.private != nil {
		c.private.stop()
		<-c.private.life.Done()
	}
}
