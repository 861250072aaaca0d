package app

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mynah/internal/config"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

func (a *App) wireSafety() error {
	a.Gate.Save = a.saveRules
	a.Gate.Watchers = append(a.Gate.Watchers, a.commandWatcher())
	a.diagnoses = append(a.diagnoses, a.diagnoseSafety)
	workspace := a.Config.Workspace
	a.moved = append(a.moved, a.applyPermissions, func() error {
		if notice := a.TrustNotice(); notice != "" && a.Config.Workspace != workspace {
			a.Log.Notify("%s", notice)
		}
		workspace = a.Config.Workspace
		return nil
	})
	conversation := ""
	a.Log.Subscribe(func(e event.Event) {
		if e.Kind == event.RunStart && e.Conversation != conversation {
			conversation = e.Conversation
			a.Gate.EndGrants()
		}
		if e.Kind == event.CallStart {
			a.learnWrittenSecrets(e.Call.Effects)
		}
	})
	return a.applyPermissions()
}

// learnWrittenSecrets has the values of a .env file masked in the diff of a call that is about to change it.
func (a *App) learnWrittenSecrets(effects []policy.Effect) {
	for _, e := range effects {
		if e.Writes && policy.IsEnvFile(filepath.Base(e.Target)) {
			a.Env.Redactor.Refresh(e.Target)
		}
	}
}

// applyPermissions gives the gate, the sandbox and the redactor the current workspace, mode and rules.
func (a *App) applyPermissions() error {
	var rules policy.Rules
	tools := a.Config.Tools
	for parsed, texts := range map[*[]policy.Rule][]string{&rules.Allow: tools.Allow, &rules.Ask: tools.Ask, &rules.Deny: tools.Deny} {
		for _, text := range texts {
			rule, err := policy.ParseRule(text)
			if err != nil && !slices.Contains(a.Options.Allow, text) {
				return fault.New(fault.ConfigInvalid, "under [tools] in the config, %w", err)
			} else if err != nil {
				return err
			}
			*parsed = append(*parsed, rule)
		}
	}
	a.Gate.Policy.Rules, a.Gate.Policy.Scope = rules, a.Env.Workspace.Scope
	a.Env.Workspace.Withheld = rules.Withheld(a.Env.Workspace.Scope)
	a.Env.Runner.Lifted = a.Gate.Policy.Mode.Lifts()
	a.Env.Redactor.Watch(a.Env.Workspace.SecretFiles)
	a.Env.Redactor.Add(a.Config.APIKey)
	for _, key := range a.Config.Keys {
		a.Env.Redactor.Add(key)
	}
	return nil
}

func (a *App) saveRules(rules []policy.Rule) error {
	user, err := config.ReadUser(a.Config.Paths)
	if err != nil {
		return err
	}
	allowed := user.Tools.Allow
	for _, rule := range rules {
		if !slices.Contains(allowed, rule.String()) {
			allowed = append(allowed, rule.String())
		}
	}
	return config.Set(a.Config.Paths.Config(), "tools.allow", allowed)
}

// commandWatcher says what the sandbox cannot do for commands: that there is none, and that one has
// changed a file that decides what runs outside it.
func (a *App) commandWatcher() func(context.Context, event.Call) (func(*tool.Result), error) {
	var (
		mu      sync.Mutex
		warned  bool
		state   host.Guard
		stateOf *host.Workspace
		// lasting is set once a process may act between calls.
		lasting bool
	)
	return func(_ context.Context, call event.Call) (func(*tool.Result), error) {
		commands := slices.ContainsFunc(call.Effects, func(e policy.Effect) bool { return e.Class == policy.Command })
		mu.Lock()
		defer mu.Unlock()
		if commands && !warned && !host.Sandbox().Whole() {
			warned = true
			a.Log.Notify("Commands are not fully sandboxed: %s.", host.Sandbox().Detail)
		}
		ws := a.Env.Workspace
		if !lasting && (call.Risk != tool.Execute || policy.OnlyReads(call.Effects)) {
			return nil, nil
		}
		if !lasting || stateOf != ws {
			state, stateOf = ws.Guard(), ws
		}
		lasting = lasting || call.Name == "terminal.spawn"
		return func(result *tool.Result) {
			mu.Lock()
			defer mu.Unlock()
			before := state
			state = ws.Guard()
			if changed := strings.Join(before.Changed(state), ", "); changed != "" {
				a.Log.Notify("Warning: %s changed during this call: %s. Git or mynah can run what is there outside the sandbox, so look it over.", changed, call.Summary)
				result.Text += "\n[Warning: " + changed + " changed, and the user has been told.]"
			}
		}, nil
	}
}

// TrustNotice says that the project's own files are being ignored, if they are.
func (a *App) TrustNotice() string {
	if a.Config.Trust != config.TrustMissing {
		return ""
	}
	return "This project is not trusted, or has changed since it was, so mynah ignores " +
		strings.Join(config.PresentProjectFiles(a.Config.Workspace), ", ") + ". To use that, look it over and run `mynah trust`."
}

func (a *App) diagnoseSafety(context.Context) []Finding {
	sandbox := Finding{Area: "sandbox", Detail: host.Sandbox().Detail}
	if open := a.Env.Runner.Unprotected(); !host.Sandbox().Whole() {
		sandbox.Detail += "; developer mode asks before each command"
	} else if len(open) > 0 {
		sandbox.Detail += "; it cannot protect " + strings.Join(open, ", ") + ", which this workspace holds"
		sandbox.Fix = "start mynah in a project's folder"
	} else if a.Env.Runner.Lifted && !host.LiftsFully() {
		sandbox.Detail += "; with no mount namespace, commands cannot make files directly in a folder above credentials, such as the home folder"
	}
	if a.Config.Trust != config.TrustMissing {
		return []Finding{sandbox}
	}
	return []Finding{sandbox, {Area: "trust", Detail: a.TrustNotice(), Fix: "mynah trust"}}
}
