package browser

import (
	"context"
	"errors"

	"mynah/internal/tool"
)

// Report is what went wrong as a page loaded. Each item is one line.
type Report struct {
	// Errors are uncaught exceptions and errors in the console.
	Errors []string `json:"errors,omitempty"`
	// Failed are the requests that failed or were refused.
	Failed []string `json:"failed,omitempty"`
	// Skipped are the requests that were not made for want of the network. Errors may follow from them.
	Skipped []string `json:"skipped,omitempty"`
}

// Check loads the HTML file at the resolved path in a headless browser of its own. The page may load
// the assets below its folder, and nothing from the network. With no browser installed
// the error is PROGRAM_MISSING.
func Check(ctx context.Context, env *tool.Env, path string) (Report, error) {
	var report Report
	s, err := launch(ctx, env, false)
	if err != nil {
		return report, err
	}
	defer s.close()
	s.access.mu.Lock()
	s.access.offline = true
	s.access.mu.Unlock()
	t, err := s.front(ctx)
	if err == nil {
		err = s.open(ctx, t, fileDestination(path))
	}
	if err != nil {
		return report, err
	}
	// The answer comes after the events of every script that has run so far.
	if err := s.call(ctx, t.session, "Runtime.evaluate", object{"expression": "0"}, nil); err != nil {
		return report, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range t.entries {
		switch {
		case errors.Is(e.cause, errOffline):
			report.Skipped = append(report.Skipped, e.text)
		case e.level == levelFailed:
			report.Failed = append(report.Failed, e.text)
		case e.level == levelError:
			report.Errors = append(report.Errors, e.text)
		}
	}
	return report, nil
}
