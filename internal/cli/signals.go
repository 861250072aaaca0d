package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
)

// interrupts turns signals into cancellation, so that every way out cleans up.
type interrupts struct {
	signals chan os.Signal
	inner   atomic.Pointer[context.CancelFunc]
	cancel  context.CancelFunc
	// unread is set once the reader of the output has gone.
	unread atomic.Bool
}

func watchSignals() (context.Context, *interrupts) {
	ctx, cancel := context.WithCancel(context.Background())
	i := &interrupts{signals: make(chan os.Signal, 1), cancel: cancel}
	signal.Notify(i.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		defer cancel()
		for sig := range i.signals {
			inner := i.inner.Swap(nil)
			if inner == nil || sig != os.Interrupt {
				signal.Stop(i.signals) // A second signal ends the process at once.
				return
			}
			(*inner)()
		}
	}()
	return ctx, i
}

// scope returns a context that the next Ctrl-C ends, in place of the whole program.
func (i *interrupts) scope(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	i.inner.Store(&cancel)
	return ctx, func() { i.inner.Store(nil); cancel() }
}

// piped returns out as a writer whose reader, by going away as `head` does, cancels the program instead of killing it.
func (i *interrupts) piped(out io.Writer) io.Writer {
	// Any closed socket raises the signal too, so only the failed write can tell.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return pipe{out, i}
}

type pipe struct {
	out io.Writer
	*interrupts
}

func (p pipe) Write(b []byte) (int, error) {
	n, err := p.out.Write(b)
	if errors.Is(err, syscall.EPIPE) {
		p.unread.Store(true)
		p.cancel()
	}
	return n, err
}

func (i *interrupts) stop() {
	signal.Stop(i.signals)
	close(i.signals)
}
