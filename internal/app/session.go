package app

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mynah/internal/config"
	"mynah/internal/console"
	"mynah/internal/event"
	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/policy"
)

var _ console.Session = (*App)(nil)

func (a *App) wireSession() error {
	a.commands = append(a.commands, console.Command{Name: "tools", Args: "[FAMILY]", Help: "List the tools", Run: a.listTools})
	a.diagnoses = append(a.diagnoses, a.diagnoseTerminal)
	return nil
}

// listTools names every tool by family, or describes those of one.
func (a *App) listTools(ctx context.Context, family string) (string, error) {
	tools, err := a.Tools(ctx, family)
	names := map[string][]string{}
	var b strings.Builder
	for _, t := range tools {
		if family == "" {
			names[t.Family()] = append(names[t.Family()], t.Name)
		} else {
			fmt.Fprintf(&b, "%-22s  %s\n", t.Name, t.Description)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		fmt.Fprintf(&b, "%-10s  %s\n", name, strings.Join(names[name], ", "))
	}
	return b.String(), err
}

// Clear implements console.Session.
func (a *App) Clear() { a.Agent.Restore(event.NewID(), nil) }

// Recap implements console.Session.
func (a *App) Recap() console.Recap {
	req := a.Agent.Request()
	recap := console.Recap{Messages: len(req.Messages), Tokens: req.Tokens()}
	for _, message := range req.Messages {
		if message.Role == llm.Assistant && message.Text != "" {
			recap.Answer = message.Text
		}
	}
	return recap
}

// Connect implements console.Session.
func (a *App) Connect(ctx context.Context) error {
	_, err := a.Model(ctx)
	return err
}

// Steer implements console.Session.
func (a *App) Steer(text string) bool { return a.Agent.Steer(text) }

// Warm implements console.Session.
func (a *App) Warm(ctx context.Context) error { return a.Agent.Warm(ctx) }

// Subscribe implements console.Session.
func (a *App) Subscribe(receive func(event.Event)) (stop func()) { return a.Log.Subscribe(receive) }

// Commands implements console.Session.
func (a *App) Commands() []console.Command { return a.commands }

// Status implements console.Session.
func (a *App) Status() console.Status {
	info := a.ModelInfo()
	return console.Status{
		Version: a.Options.Version, Provider: info.Provider, Model: info.Model, Mode: string(a.Gate.Policy.Mode),
		Workspace: a.Config.Workspace, Controller: a.ControllerSource(), Local: info.Local,
	}
}

// Set implements console.Session. A value that is rejected changes nothing.
func (a *App) Set(ctx context.Context, key, value string) error {
	flags := a.Options.Flags
	switch key {
	case "provider":
		flags.Provider, flags.Model, flags.BaseURL, flags.APIKey = value, "", "", ""
	case "model":
		flags.Model = value
	case "cwd":
		dir, err := a.Env.Workspace.Resolve(value)
		if err != nil {
			return err
		}
		flags.Cwd = dir
	case "mode":
		flags.Mode = value
	default:
		return fault.New(fault.Usage, "%q cannot be changed here; use provider, model, cwd or mode", key)
	}
	cfg, err := config.Load(flags)
	if err != nil {
		return err
	}
	if _, err := policy.ParseMode(cfg.Tools.Mode); err != nil {
		return err
	}
	if key == "provider" || key == "model" {
		if err := a.switchModel(ctx, cfg); err != nil {
			return err
		}
	}
	if cfg.Workspace != a.Config.Workspace && len(a.Agent.Request().Messages) > 0 {
		a.Agent.Tell("The project folder is now " + cfg.Workspace)
	}
	a.Options.Flags, *a.Config = flags, *cfg
	return a.enter()
}
