package mirror

import (
	"cmp"
	"context"
	"time"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/world"
)

// greeting is how long after its start a mirror may still be waiting to hear whether a page is open.
const greeting = time.Second

// control is what the page can reach. Mirror.mu guards it.
type control struct {
	// heard is set once it is known whether a page is open, and changed is closed when that changes.
	heard, watched bool
	changed        chan struct{}
	question       string
	answers        chan event.Answer
	stop           func()
}

func (m *Mirror) setWatched(watched bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.heard || m.watched != watched {
		close(m.changed)
		m.heard, m.watched, m.changed = true, watched, make(chan struct{})
	}
}

func (m *Mirror) obey(order world.Order) {
	m.mu.Lock()
	if order.Stop && m.stop != nil {
		m.stop()
	}
	if order.Question != "" && order.Question == m.question {
		answer := event.Answer{Choice: event.No}
		if order.Approve {
			answer.Choice = event.Yes
		} else if order.Reason != "" {
			answer = event.Answer{Choice: event.Explain, Reason: order.Reason}
		}
		m.question = ""
		m.answers <- answer
	}
	m.mu.Unlock()
	m.setWatched(order.Watched)
}

// Stoppable runs work with a context that the page can end, and reports whether it did.
func (m *Mirror) Stoppable(ctx context.Context, work func(context.Context)) (stopped bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	set := func(stop func()) {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.stop = stop
	}
	set(func() { stopped = true; cancel() })
	work(ctx)
	set(nil)
	return stopped
}

// Asker puts each question to the page as well as to terminal. The first answer wins, and the other
// question is withdrawn. With no terminal, it waits only while a page that can answer is open.
// Questions that come together take turns.
func (m *Mirror) Asker(terminal event.Asker) event.Asker {
	return func(ctx context.Context, q event.Question) (event.Answer, error) {
		select {
		case m.turn <- struct{}{}:
			defer func() { <-m.turn }()
		case <-ctx.Done():
			return event.Answer{}, ctx.Err()
		}
		id, answers := event.NewID(), make(chan event.Answer, 1)
		m.expect(id, answers)
		m.report(world.Event{Type: world.Question, Tool: q.Tool, Summary: q.Summary, Ask: &world.Ask{ID: id, Why: q.Why, Preview: cmp.Or(q.Preview.Diff, q.Preview.Text)}})
		defer m.answered()
		defer m.expect("", nil)

		other := terminal
		if other == nil {
			other = m.nobody
		}
		ctx, withdraw := context.WithCancel(ctx)
		defer withdraw()
		var typed event.Answer
		var err error
		done := make(chan struct{})
		go func() {
			defer close(done)
			typed, err = other(ctx, q)
		}()
		select {
		case answer := <-answers:
			withdraw()
			<-done
			return answer, nil
		case <-done:
			return typed, err
		}
	}
}

// answered closes the question. One that came between runs leaves the avatar as the last run did.
func (m *Mirror) answered() {
	m.report(world.Event{Type: world.Answer})
	m.mu.Lock()
	last := m.recap[1]
	m.mu.Unlock()
	if last != nil && last.Type == world.RunEnd {
		m.report(*last)
	}
}

func (m *Mirror) expect(question string, answers chan event.Answer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.question, m.answers = question, answers
}

// nobody stands in for an unattended terminal: it refuses as soon as there is no page to wait for.
func (m *Mirror) nobody(ctx context.Context, q event.Question) (event.Answer, error) {
	for {
		m.mu.Lock()
		heard, watched, changed := m.heard, m.watched, m.changed
		m.mu.Unlock()
		var unheard <-chan time.Time
		switch left := greeting - time.Since(m.began); {
		case !heard && left > 0:
			unheard = time.After(left)
		case !watched:
			flag := ""
			if q.Rule != "" {
				flag = ", or use --allow with " + q.Rule
			}
			return event.Answer{}, fault.New(fault.ApprovalRequired,
				"%s needs approval because it %s, and there is nobody to ask. The user can run mynah in a terminal, or open the page of `mynah world`%s",
				q.Summary, q.Why, flag)
		}
		select {
		case <-changed:
		case <-unheard:
		case <-ctx.Done():
			return event.Answer{}, ctx.Err()
		}
	}
}
