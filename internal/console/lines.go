package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/term"
)

// MaxMessage is the size in bytes of the longest message, however it is given.
const MaxMessage = 16 << 20

// Lines reads what a person types or a script pipes in, a line at a time, and only when asked to.
type Lines struct {
	source io.Reader
	piped  bool
	// limit is renewed for each message.
	limit   io.LimitedReader
	in      *bufio.Reader
	out     io.Writer
	pending chan line
	// early is a line that was typed before a question, and so is no answer to it.
	early []line
}

type line struct {
	text string
	err  error
}

// NewLines reads from in and prompts on out.
func NewLines(in io.Reader, out io.Writer) *Lines {
	l := &Lines{source: in, piped: !term.IsTerminal(in), limit: io.LimitedReader{R: in}, out: out}
	if l.piped { // The decoder waits for three bytes, and a typed answer may have two.
		l.limit.R = transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	}
	l.in = bufio.NewReader(&l.limit)
	return l
}

// Rest reads the input to its end, as one message.
func (l *Lines) Rest() (string, error) {
	l.limit.N = MaxMessage + 1
	raw, err := io.ReadAll(l.in)
	return l.message(string(raw), err)
}

// message refuses what was read unless it is fit to send.
func (l *Lines) message(text string, err error) (string, error) {
	const instead = "save it to a file and name that in the request"
	switch {
	case len(text) > MaxMessage:
		return "", fault.New(fault.TooLarge, "the piped input is over 16 MiB; %s", instead)
	case l.piped && strings.ContainsRune(text, 0):
		return "", fault.New(fault.InvalidInput, "the piped input is not text; %s", instead)
	case err != nil && !errors.Is(err, io.EOF):
		return "", fault.New(fault.InvalidInput, "the input cannot be read (%w); give mynah a terminal, a pipe or a text file", err)
	}
	return text, err
}

// Read prints prompt and returns the next line, or io.EOF, or ctx's error.
func (l *Lines) Read(ctx context.Context, prompt string) (string, error) {
	fmt.Fprint(l.out, prompt)
	select {
	case next := <-l.next():
		l.pending = nil
		return next.text, next.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// next starts reading a line, unless one is being read. Whoever receives it sets pending to nil.
func (l *Lines) next() <-chan line {
	if l.pending == nil {
		l.pending = make(chan line, 1)
		go func(to chan<- line) {
			l.limit.N = MaxMessage + 1
			text, err := l.message(l.in.ReadString('\n'))
			if text != "" {
				err = nil
			}
			to <- line{strings.TrimSpace(text), err}
		}(l.pending)
	}
	return l.pending
}

// Ask is an event.Asker. Enter alone and the end of input mean no. What was typed before the question does not answer it.
func (l *Lines) Ask(ctx context.Context, q event.Question) (event.Answer, error) {
	term.DropInput(l.source)
	select {
	case early := <-l.pending:
		l.pending, l.early = nil, append(l.early, early)
	default:
	}
	fmt.Fprint(l.out, describe(q))
	answer, err := l.choose(ctx, q)
	if ctx.Err() != nil {
		fmt.Fprintln(l.out, "\nThe question is withdrawn.")
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return answer, err
}

// describe indents every line that the question quotes, so that none can pass for mynah's own.
func describe(q event.Question) string {
	headline, details := Headline(q)
	return fmt.Sprintf("Approve: %s?\nThis %s.\n", headline, oneLine(q.Why)) + indent(details) + indent(term.Reveal(q.Preview.Diff))
}

func oneLine(text string) string { return strings.ReplaceAll(term.Reveal(text), "\n", `\n`) }

func indent(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString("  " + strings.TrimSuffix(line, "\n") + "\n")
	}
	return b.String()
}

func (l *Lines) choose(ctx context.Context, q event.Question) (event.Answer, error) {
	prompt := "y yes, n no, e no with a reason"
	if q.Rule != "" {
		prompt += ", a always in this conversation, f forever (" + oneLine(q.Rule) + ")"
	}
	for {
		text, err := l.Read(ctx, prompt+": ")
		switch text = strings.ToLower(text); {
		case err != nil, text == "", text == "n", text == "no":
			return event.Answer{Choice: event.No}, err
		case text == "y", text == "yes":
			return event.Answer{Choice: event.Yes}, nil
		case q.Rule != "" && (text == "a" || text == "always" || text == "f" || text == "forever"):
			return event.Answer{Choice: event.Choice(text[:1])}, nil
		case text == "e":
			reason, err := l.Read(ctx, "Reason: ")
			return event.Answer{Choice: event.Explain, Reason: reason}, err
		}
		fmt.Fprintln(l.out, "That is none of the answers.")
	}
}
