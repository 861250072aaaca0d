package graft

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"mynah/internal/event"
	"mynah/internal/textual"
)

// request is a line to a bridge or a service. A service takes "decide", and three operations of its own:
// "status", "await", which is answered once the model is loaded, and "stop".
type request struct {
	Op      string `json:"op"`
	Session string `json:"session,omitempty"`
	*Passage
}

// Passage is text to be judged.
type Passage struct {
	Text string `json:"text"`
	// Stage is "plan", "work" or "result".
	Stage    string `json:"checkpoint"`
	Verified bool   `json:"verified"`
	// Reset forgets the passages before it.
	Reset     bool `json:"reset"`
	MaxTokens int  `json:"max_tokens"`
}

// reply is a line from a bridge or a service. A figure that the bridge left out, or gave as null, stays nil.
type reply struct {
	Event       string   `json:"event"`
	Error       string   `json:"error,omitempty"`
	HeadTrained bool     `json:"head_trained"`
	Tokens      *float64 `json:"observed_tokens"`
	Decision    struct {
		Label  event.Move `json:"label"`
		Reason string     `json:"reason"`
	} `json:"decision"`
	Telemetry struct {
		Entropy *float64 `json:"avg_entropy"`
		Drift   *float64 `json:"avg_hidden_drift"`
		Gate    *float64 `json:"avg_gate"`
		Regime  *float64 `json:"avg_regime_entropy"`
	} `json:"telemetry"`
	// Service comes only from a service.
	Service Status `json:"service,omitzero"`
}

// Status is what a service holds.
type Status struct {
	Spec
	PID         int  `json:"pid"`
	Loaded      bool `json:"loaded"`
	HeadTrained bool `json:"head_trained"`
	// Connections leaves out the one that asks.
	Connections int `json:"connections"`
}

func failure(err error) reply { return reply{Event: "error", Error: err.Error()} }

func (r reply) err() error {
	if r.Event == "error" || r.Event == "fatal" {
		return errors.New("the bridge failed: " + r.Error)
	}
	return nil
}

// nonNumbers are what Python writes where JSON has no number.
var nonNumbers = textual.Pattern(`-?\b(NaN|Infinity)\b`)

// parse reports false for a line of a bridge's output that is only noise.
func parse(line []byte) (reply, bool) {
	if !json.Valid(line) {
		line = nonNumbers().ReplaceAll(line, []byte("null"))
	}
	var r reply
	err := json.Unmarshal(line, &r)
	if !slices.Contains([]string{"ready", "fatal", "decision", "session_ended", "error"}, r.Event) {
		return r, false
	}
	if err != nil {
		return reply{Event: "error", Error: "its reply is unreadable: " + err.Error()}, true
	}
	return r, true
}

func (r reply) verdict() (event.Verdict, error) {
	v := event.Verdict{Move: r.Decision.Label, Source: Source, Reason: r.Decision.Reason, Signals: map[string]float64{}}
	if !slices.Contains([]event.Move{event.Continue, event.Retrieve, event.Verify, event.Branch, event.Finalize}, v.Move) {
		return event.Verdict{}, fmt.Errorf("the bridge gave the unknown verdict %q", v.Move)
	}
	t := r.Telemetry
	for name, figure := range map[string]*float64{"entropy": t.Entropy, "drift": t.Drift, "gate": t.Gate, "regime": t.Regime, "tokens": r.Tokens} {
		if figure != nil {
			v.Signals[name] = *figure
		}
	}
	return v, nil
}
