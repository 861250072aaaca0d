package memory

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mynah/internal/fault"
)

// Entry is a memory on its way in, with where it stood: a line's number, or a row's.
type Entry struct {
	Memory
	Place int
}

// Tally counts what an import did.
type Tally struct {
	Added  int `json:"imported"`
	Merged int `json:"merged"`
	// Secrets are the places of the entries that were left out because they hold one.
	Secrets []int `json:"secrets_skipped"`
}

// Import stores every entry, or none if any is faulty. progress is told the count every so often.
// isSecret may know of more secrets than their shapes show.
func (s *Store) Import(ctx context.Context, entries iter.Seq2[Entry, error], isSecret func(string) bool, progress func(done int)) (Tally, error) {
	tally := Tally{Secrets: []int{}}
	err := s.write(ctx, func(w *writer) error {
		done := 0
		for entry, err := range entries {
			if err == nil {
				err = entry.Check()
			}
			if errors.Is(err, ErrSecret) || err == nil && isSecret(entry.Text) {
				tally.Secrets = append(tally.Secrets, entry.Place)
				continue
			}
			if err != nil && entry.Place > 0 {
				return fault.New(fault.From(err, fault.InvalidInput).Code, "line %d: %w; nothing was imported", entry.Place, err)
			}
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			dated := !entry.At.IsZero()
			if !dated { // A later line is the newer statement.
				entry.At = w.began.Add(time.Duration(done) * time.Microsecond)
			}
			added, err := w.put(entry.Memory, dated)
			if err != nil {
				return err
			}
			if added.Merged {
				tally.Merged++
			} else {
				tally.Added++
			}
			if done++; done%5000 == 0 {
				progress(done)
			}
		}
		return nil
	})
	return tally, err
}

// maxLine leaves room for MaxText with every character escaped.
const maxLine = 8 * MaxText

// Lines reads the exchange format. Blank lines are passed over.
func Lines(r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		scanner.Buffer(make([]byte, 64<<10), maxLine)
		n := 1
		for ; scanner.Scan(); n++ {
			// Files that were joined have a byte order mark where each began.
			if line := bytes.TrimSpace(bytes.TrimPrefix(scanner.Bytes(), []byte("\uFEFF"))); len(line) > 0 {
				if m, err := parseLine(line); !yield(Entry{m, n}, err) {
					return
				}
			}
		}
		if errors.Is(scanner.Err(), bufio.ErrTooLong) {
			yield(Entry{Place: n}, fault.New(fault.TooLarge, "it is over 2 MiB; put one memory on each line"))
		} else if scanner.Err() != nil {
			yield(Entry{Place: n}, scanner.Err())
		}
	}
}

// scalar is a string, or a number where other programs write one for a name or a date.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	if raw[0] == '-' || raw[0] >= '0' && raw[0] <= '9' {
		*s = scalar(raw)
		return nil
	}
	return json.Unmarshal(raw, (*string)(s))
}

func parseLine(raw []byte) (Memory, error) {
	var line struct {
		Memory
		// These shadow the fields of Memory. Another file's ids mean nothing here.
		ID           json.RawMessage `json:"id"`
		At           scalar          `json:"at"`
		Conversation scalar          `json:"conversation"`
		Source       scalar          `json:"source"`
	}
	if raw[0] != '{' {
		return Memory{}, errors.New(`it is not a JSON object; each line must be one, such as {"text":"..."}`)
	}
	if !utf8.Valid(raw) {
		return Memory{}, errors.New("it is not UTF-8; save the file in that encoding")
	}
	if err := json.Unmarshal(raw, &line); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return Memory{}, fault.New(fault.InvalidInput, "%q cannot be a JSON %s", strings.TrimPrefix(wrong.Field, "Memory."), wrong.Value)
		}
		return Memory{}, fault.New(fault.InvalidInput, "it is not valid JSON (%w); each line must be one whole object", err)
	}
	m := line.Memory
	if strings.TrimSpace(m.Text) == "" {
		return m, errors.New(`it has no "text"`)
	}
	m.Kind, m.Origin = cmp.Or(strings.ToLower(strings.TrimSpace(m.Kind)), Fact), cmp.Or(m.Origin, Imported)
	m.Conversation, m.Source = string(line.Conversation), cmp.Or(string(line.Source), "import")
	var err error
	m.At, err = parseDate(strings.TrimSpace(string(line.At)))
	return m, err
}

// parseDate takes the spellings that can mean only one day. One with no zone is in local time.
func parseDate(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	if seconds, err := strconv.ParseFloat(text, 64); err == nil && seconds >= 1e8 && seconds < 1e13 {
		if seconds >= 1e11 {
			seconds /= 1000
		}
		return time.UnixMilli(int64(seconds * 1000)), nil
	}
	for _, date := range []string{"2006-01-02T", "2006-01-02 ", "2006-1-2 ", "2006/1/2 ", "2 January 2006 ", "2 Jan 2006 ", "January 2, 2006 ", "Jan 2, 2006 ", "Mon, 2 Jan 2006 "} {
		for _, clock := range []string{"15:04:05Z07:00", "15:04:05Z0700", "15:04:05Z07", "15:04:05 Z0700", "15:04:05 UTC", "15:04:05 GMT", "15:04:05", "15:04Z07:00", "15:04", "3:04 PM", ""} {
			zone := time.Local
			if strings.HasSuffix(clock, "UTC") || strings.HasSuffix(clock, "GMT") {
				zone = time.UTC
			}
			if at, err := time.ParseInLocation(strings.TrimSpace(date+clock), text, zone); err == nil && at.Year() >= 1000 && at.Year() < 5000 {
				return at, nil
			}
		}
	}
	return time.Time{}, fault.New(fault.InvalidInput, `"at" is %.40q, which is no date or could be more than one; write it as 2026-05-08T13:56:00Z`, text)
}

// Export writes every memory in the exchange format, oldest first, and returns how many.
func (s *Store) Export(ctx context.Context, to io.Writer) (n int, err error) {
	buffered := bufio.NewWriter(to)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	err = s.read(ctx, func(t *txn) error {
		return t.walk(func(m *Memory) error {
			n, m.ID = n+1, 0
			return encoder.Encode(m)
		})
	})
	return n, cmp.Or(err, buffered.Flush())
}
