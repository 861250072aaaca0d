package app

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"mynah/internal/config"
	"mynah/internal/console"
	"mynah/internal/event"
	"mynah/internal/extend"
	"mynah/internal/extend/skills"
	"mynah/internal/llm"
	"mynah/internal/tool"
)

type extensionsPart struct {
	host extend.Host
}

// Extensions holds the MCP servers and the plugins.
func (a *App) Extensions() *extend.Host { return &a.extensions.host }

func (a *App) wireExtensions() error {
	h := a.Extensions()
	*h = extend.Host{
		Env: a.Env, Version: a.Options.Version, Builtin: a.Registry.Known, Notify: a.Log.Notify,
		Asker: func() event.Asker { return a.Gate.Ask },
		StillTrusted: func() bool {
			now, err := config.Load(a.Options.Flags)
			return err == nil && now.Trust == config.TrustGiven
		},
	}
	a.Registry.Add(h.Family())
	a.askers = append(a.askers, oneAtATime)
	a.moved = append(a.moved, func() error { h.Moved(); return nil })
	a.closers = append(a.closers, func() error { h.Close(); return nil })
	a.diagnoses = append(a.diagnoses, a.diagnoseExtensions)

	nested := &skills.Nested{Env: a.Env, Shown: a.modelHasSeen}
	a.Log.Subscribe(nested.Observe)
	a.Gate.Watchers = append(a.Gate.Watchers, nested.Watch)
	a.Agent.Notes = append(a.Agent.Notes, h.Note, func(_ context.Context, task event.Task, _ bool) string {
		return skills.Note(a.Env, task.Prompt, a.modelHasSeen)
	})

	a.commands = append(a.commands,
		console.Command{Name: "mcp", Help: "List the MCP servers", Run: func(context.Context, string) (string, error) {
			return h.DescribeServers(h.Servers()), nil
		}},
		console.Command{Name: "plugins", Help: "List the plugins", Run: func(ctx context.Context, _ string) (string, error) {
			return h.DescribePlugins(h.CheckPlugins(ctx)), nil
		}},
	)
	return nil
}

// oneAtATime keeps the question about starting a server apart from those about calls that run beside it.
func oneAtATime(next event.Asker) event.Asker {
	if next == nil {
		return nil
	}
	var asking sync.Mutex
	return func(ctx context.Context, q event.Question) (event.Answer, error) {
		asking.Lock()
		defer asking.Unlock()
		return next(ctx, q)
	}
}

// HasSkill implements console.Session.
func (a *App) HasSkill(name string) bool {
	return slices.ContainsFunc(skills.Find(a.Env), func(s skills.Skill) bool { return strings.EqualFold(s.Name, name) })
}

func (a *App) modelHasSeen(text string) bool {
	return slices.ContainsFunc(a.Agent.Request().Messages, func(m llm.Message) bool { return strings.Contains(m.Text, text) })
}

func (a *App) diagnoseExtensions(context.Context) []Finding {
	var findings []Finding
	add := func(area string, statuses []extend.Status) {
		for _, s := range statuses {
			finding := Finding{Area: area, Detail: fmt.Sprintf("%s is %s", s.Name, s.State), Fix: s.Fix()}
			if s.Error != nil {
				finding.Fix = s.Error.Message
			}
			findings = append(findings, finding)
		}
	}
	add("mcp", a.Extensions().Servers())
	add("plugins", a.Extensions().Plugins())
	var names []string
	for _, s := range skills.Find(a.Env) {
		names = append(names, s.Name)
	}
	if names != nil {
		findings = append(findings, Finding{Area: "skills", Detail: strings.Join(names, ", ")})
	}
	return findings
}

// ServeMCP offers the memory and world tools to the MCP client on in and out. There is nobody to ask,
// and the calls are another model's, so they go in the audit log and make no runs.
func (a *App) ServeMCP(ctx context.Context, in io.Reader, out io.Writer) error {
	a.SetAsker(nil)
	offered := slices.DeleteFunc(slices.Clone(a.Registry.Builtin()), func(t *tool.Tool) bool { return t.Family() != "memory" && t.Family() != "world" })
	return extend.Serve(ctx, in, out, a.Options.Version, offered, func(ctx context.Context, call llm.Call) *event.Call {
		return a.Gate.Call(ctx, event.ByModel, call)
	})
}
