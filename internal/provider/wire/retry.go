package wire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"mynah/internal/llm"
)

const (
	attempts = 4
	// longestWait is the Retry-After beyond which it is better to stop and tell the user.
	longestWait = 2 * time.Minute
)

// Retry asks again after a transient error. What a failed attempt streamed is withdrawn first,
// so two answers are never spliced.
type Retry struct {
	llm.Model
	// Backoff is the first wait, which then doubles. Zero means a quarter of a second.
	Backoff time.Duration
}

// Chat implements llm.Model.
func (r Retry) Chat(ctx context.Context, req llm.Request, emit func(llm.Delta)) (llm.Reply, error) {
	backoff := cmp.Or(r.Backoff, 250*time.Millisecond)
	for attempt := 1; ; attempt++ {
		reply, err := r.Model.Chat(ctx, req, emit)
		transient, ok := errors.AsType[*llm.Transient](err)
		switch {
		case !ok:
			return reply, err
		case transient.After > longestWait:
			return reply, fmt.Errorf("%w. It asks for a wait of %v; try again then", err, transient.After.Round(time.Second))
		case attempt == attempts:
			if _, refused := errors.AsType[*Refusal](err); refused {
				err = fmt.Errorf("%w (asked %d times); try again later, or choose another model", err, attempts)
			}
			return reply, err
		}
		wait := cmp.Or(transient.After, backoff+rand.N(backoff/4+1))
		backoff *= 2
		emit(llm.Delta{Reset: true, Status: fmt.Sprintf("%v (retry %d of %d)", err, attempt, attempts-1), Until: time.Now().Add(wait)})
		if err := Pause(ctx, wait); err != nil {
			return llm.Reply{}, err
		}
	}
}

// Pause waits, unless ctx ends first.
func Pause(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		return nil
	}
}
