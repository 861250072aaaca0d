// Package policy decides what may happen. It is pure: it touches no file, process or network.
package policy

// Class is a row of the permission table.
type Class string

// The classes of effect.
const (
	// Free is a read in the workspace, a command proved read-only there, or a world or memory tool.
	Free Class = "free"
	// Confirm asks in every mode, as forgetting a memory does.
	Confirm     Class = "confirm"
	ReadOutside Class = "read_outside"
	Write       Class = "write"
	Command     Class = "command"
	// Network is a network read, the browser, or a local extension's tool.
	Network Class = "network"
	// Beyond writes outside the workspace, widens or leaves the sandbox, or drives the desktop.
	Beyond      Class = "beyond"
	Remote      Class = "remote"
	Destructive Class = "destructive"
	EnvFile     Class = "env_file"
	Credential  Class = "credential"
)

// Effect is one thing that a call would do.
type Effect struct {
	Class Class `json:"class"`
	// Target is what it is done to: a resolved path, a command, an address. Rules match against it.
	Target string `json:"target,omitempty"`
	// Writes is set when Target is a path that will be created, changed or removed.
	Writes bool `json:"writes,omitempty"`
	// Why completes "This call ...", for the question or the refusal.
	Why string `json:"why,omitempty"`
	// Widens is set when approving the effect loosens the sandbox. Only a rule of that name answers it.
	Widens Widening `json:"widens,omitempty"`

	// Wants is what a command is known to need beyond the sandbox.
	Wants Widening `json:"-"`
	// Line is the whole command line that the effect is part of, if any.
	Line string `json:"-"`
	// Plain is a command without its wrappers, variables and folder, for ask and deny rules to match too.
	Plain string `json:"-"`
	// Like is a pattern for commands that one may fairly approve along with this one.
	Like string `json:"-"`
	// Exact keeps an allow rule with a wildcard from answering for the effect.
	Exact bool `json:"-"`
	// Mention marks a path that a command only names. It is there for the ask and deny rules on paths.
	Mention bool `json:"-"`
}

// OnlyReads reports whether the effects change nothing, so that they may run in parallel and in a dry run.
func OnlyReads(effects []Effect) bool {
	for _, e := range effects {
		if e.Writes || (e.Class != Free && e.Class != ReadOutside && e.Class != EnvFile) {
			return false
		}
	}
	return true
}
