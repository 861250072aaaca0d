package runs

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/store"
)

const (
	// auditLimit is the size at which the log becomes the older of two files.
	auditLimit = 8 << 20
	// auditText bounds one piece of text in a line, such as the content of a file.
	auditText = 2000
)

// cutShort is the decision noted for a call whose process died before it could say.
const cutShort event.Decision = "interrupted"

// AuditLine is one line of audit.log.
type AuditLine struct {
	Version   int             `json:"v"`
	At        time.Time       `json:"at"`
	Run       string          `json:"run_id"`
	Tool      string          `json:"tool"`
	Summary   string          `json:"summary"`
	Arguments json.RawMessage `json:"arguments"`
	Origin    event.Origin    `json:"origin"`
	Decision  event.Decision  `json:"decision"`
	OK        bool            `json:"ok"`
	Code      fault.Code      `json:"code,omitempty"`
	TookMS    int64           `json:"took_ms"`
}

// auditFiles are the files of the log, the newer first.
func (s *Store) auditFiles() []string {
	return []string{s.beside("audit.log"), s.beside("audit.log.1")}
}

// Brief is the audit line for the call of e, which may be one that never ended.
func Brief(e event.Event) AuditLine {
	call := e.Call
	line := AuditLine{
		Version: 1, At: e.At, Run: e.Run, Tool: call.Name, Summary: call.Summary, Arguments: call.Arguments, Origin: call.Origin,
		Decision: cmp.Or(call.Decision, cutShort), OK: call.Decision != "" && call.Error == nil, TookMS: call.Took.Milliseconds(),
	}
	if call.Error != nil {
		line.Code = call.Error.Code
	}
	return line
}

// String gives the decision, the call and any error code, on one line.
func (l AuditLine) String() string {
	text := fmt.Sprintf("%-11s %s", l.Decision, Headline(l.Summary))
	if l.Code != "" {
		text += " (" + string(l.Code) + ")"
	}
	return text
}

// Headline shortens text to fit on one line.
func Headline(text string) string {
	const most = 72
	runes := []rune(strings.Join(strings.Fields(text[:min(len(text), 16*most)]), " "))
	if len(runes) > most {
		return string(runes[:most-3]) + "..."
	}
	return string(runes)
}

// Audit adds the call of e to the audit log. Close reports a failure.
func (s *Store) Audit(e event.Event) {
	doc, err := json.Marshal(Brief(e))
	if err == nil {
		// Masked first, since half a secret would no longer be recognised.
		text := rewriteText(string(doc), func(text string) string { return host.Shorten(s.screen(text), auditText) })
		err = s.locked("audit", (*flock.Flock).Lock, func() error { return s.appendLine(text + "\n") })
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.auditErr = cmp.Or(s.auditErr, store.Explain(s.auditFiles()[0], err))
}

func (s *Store) appendLine(line string) error {
	files, size := s.auditFiles(), int64(0)
	if info, err := os.Stat(files[0]); err == nil {
		size = info.Size()
	}
	if size+int64(len(line)) > auditLimit && os.Rename(files[0], files[1]) == nil {
		size = 0
	}
	f, err := os.OpenFile(files[0], os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if _, err = f.WriteString(line); err != nil {
		_ = os.Truncate(files[0], size) // Half a line would spoil the next one too.
	}
	return cmp.Or(err, f.Close())
}

// AuditTail returns the last n lines of the audit log, oldest first.
func (s *Store) AuditTail(n int) ([]AuditLine, error) {
	var lines []AuditLine
	for _, path := range s.auditFiles() {
		if len(lines) == n {
			break
		}
		text, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return nil, store.Explain(path, err)
		}
		for _, doc := range slices.Backward(strings.Split(string(text), "\n")) {
			var line AuditLine
			if len(lines) < n && json.Unmarshal([]byte(doc), &line) == nil {
				lines = append(lines, line)
			}
		}
	}
	slices.Reverse(lines)
	return lines, nil
}
