// Package cloudflare is the family of tools for Workers and Pages projects, through the user's own wrangler.
package cloudflare

import (
	"cmp"
	"context"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/program"
)

// Family returns the cloudflare tools.
func Family() tool.Family {
	return tool.Family{
		Tools: []*tool.Tool{detectTool(), versionTool(), whoamiTool(), projectTool(), new(server).devTool(), tailTool(), deployTool()},
		Cue:   `\b(cloudflare|wrangler)\b|\bdeploy (the|my|this) worker\b`,
		Lead:  []string{"cloudflare.dev", "cloudflare.deploy"},
	}
}

// project is a folder that wrangler runs in.
type project struct {
	env *tool.Env
	dir string
	// wrangler is the project's own copy if it has one, else the one on PATH.
	wrangler string
}

func locate(env *tool.Env, path string) (project, error) {
	dir, err := env.Workspace.Resolve(cmp.Or(path, "."))
	if slices.Contains(configNames, filepath.Base(dir)) {
		dir = filepath.Dir(dir)
	}
	p := project{env, dir, "wrangler"}
	for at, top := dir, host.RepositoryRoot(env.Workspace.Root()); err == nil && policy.Within(top, at); at = filepath.Dir(at) {
		if own, err := exec.LookPath(filepath.Join(at, "node_modules", ".bin", "wrangler")); err == nil {
			p.wrangler = own
			break
		}
		if at == top {
			break
		}
	}
	return p, err
}

// config is the resolved path of the project's config, which may be a link, and the effect of reading it.
func (p project) config() (string, policy.Effect) {
	path := findConfig(p.dir)
	resolved, _ := p.env.Workspace.Resolve(cmp.Or(path, p.dir))
	return path, p.env.Workspace.Read(resolved)
}

func (p project) settings() (settings, error) {
	path, _ := p.config()
	if path == "" {
		return nil, fault.New(fault.NotFound, "%s has no wrangler.jsonc or wrangler.toml. Look for one with cloudflare_detect, or write one with name, main and compatibility_date", p.dir)
	}
	return readSettings(path)
}

// effects are those of a call of the given class. One that is not a Command needs the user's
// credentials, so wrangler runs outside the sandbox, which matters if the workspace supplies it.
func (p project) effects(class policy.Class, target, why string) []policy.Effect {
	effects := []policy.Effect{{Class: class, Target: target, Why: why}}
	if class != policy.Command && p.wrangler != "wrangler" {
		effects = append(effects, policy.Effect{Class: policy.Beyond, Target: target, Why: "runs the project's own wrangler outside the sandbox"})
	}
	if _, read := p.config(); read.Class != policy.Free {
		effects = append(effects, read)
	}
	return effects
}

func (p project) program(confine host.Confinement) program.Program {
	env := []string{
		"CI=true", "WRANGLER_SEND_METRICS=false", "WRANGLER_SEND_ERROR_REPORTS=false", "WRANGLER_HIDE_BANNER=true", "WRANGLER_WRITE_LOGS=false",
		"WRANGLER_NO_SKILLS_UPDATE_PROMPTS=true", "CLOUDFLARE_CF_FETCH_ENABLED=false", "FORCE_COLOR=0",
	}
	if confine == host.Sandboxed {
		// Its usual folder holds the user's token, and is out of the sandbox's reach.
		state := filepath.Join(p.dir, ".wrangler", "local")
		env = append(env, "XDG_CONFIG_HOME="+state, "WRANGLER_REGISTRY_PATH="+filepath.Join(state, "registry"))
	}
	return program.Program{
		Name: p.wrangler, Install: "in the project with: npm install --save-dev wrangler", Dir: p.dir, Env: env, Confine: confine, Timeout: 10 * time.Minute,
	}
}

var failures = []program.Failure{
	{Signs: "CLOUDFLARE_API_TOKEN environment variable|not authenticated|Not logged in", Code: fault.AuthMissing, Next: "The user must run wrangler login, or set CLOUDFLARE_API_TOKEN"},
	{Signs: "Authentication error|Invalid access token|Invalid API Token", Code: fault.AuthRejected, Next: "The user must run wrangler login again, or check the token's permissions"},
	{Signs: "requires at least Node.js", Code: fault.ProgramMissing, Next: "The user must install a newer Node.js"},
}

func (p project) run(ctx context.Context, confine host.Confinement, args ...string) (tool.Result, error) {
	out, err := p.program(confine).Run(ctx, p.env.Runner, args...)
	if err != nil {
		return tool.Result{}, program.Explain(out, err, failures)
	}
	return tool.Result{Text: tidy(out.Both())}, nil
}

// tidy drops the colours, rules and blank lines of wrangler's output.
func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(ansi.Strip(text)) {
		if strings.Trim(line, " \r\n─┌┬┐├┼┤└┴┘") != "" {
			lines = append(lines, strings.Join(strings.Fields(line), " "))
		}
	}
	return strings.Join(lines, "\n")
}

func detectTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "cloudflare.detect", Risk: tool.Read, Description: "Find the Cloudflare Workers and Pages projects here, and wrangler",
		Keywords: "uses set up configured check",
	}, func(_ context.Context, env *tool.Env, _ struct{}) (tool.Plan, error) {
		return tool.Plan{Summary: "look for Cloudflare projects", Run: func(ctx context.Context) (tool.Result, error) {
			configs := []string{}
			err := env.Workspace.Walk(ctx, env.Workspace.Root(), func(path string, entry fs.DirEntry) error {
				if entry.Name() == "node_modules" || strings.Count(env.Workspace.Rel(path), "/") > 3 {
					return fs.SkipDir
				}
				if slices.Contains(configNames, entry.Name()) {
					configs = append(configs, env.Workspace.Rel(path))
				}
				return nil
			})
			text, dir := "There is no wrangler config here, so this is not a Cloudflare project.", "."
			if len(configs) > 0 {
				text, dir = "Cloudflare config: "+strings.Join(configs, ", "), filepath.Dir(configs[0])
			}
			p, _ := locate(env, dir)
			if _, missing := p.program(host.Sandboxed).Command(); missing != nil {
				text += "\n" + missing.Error()
			} else {
				text += "\nwrangler is installed."
			}
			return tool.Result{Text: text, Data: map[string]any{"configs": configs}}, err
		}}, nil
	})
}

type folderArgs struct {
	Path string `json:"path,omitempty" jsonschema:"the project's folder"`
}

func projectTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "cloudflare.project", Risk: tool.Read, Description: "Sum up a Worker's config: name, entry point, bindings, routes and environments",
		Keywords: "wrangler toml settings kv d1 r2 durable vars configuration",
	}, func(_ context.Context, env *tool.Env, args folderArgs) (tool.Plan, error) {
		p, err := locate(env, args.Path)
		_, read := p.config()
		return tool.Plan{Summary: "read the wrangler config", Effects: []policy.Effect{read}, Run: func(context.Context) (tool.Result, error) {
			s, err := p.settings()
			if err != nil {
				return tool.Result{}, err
			}
			return tool.Result{Text: s.describe()}, nil
		}}, err
	})
}

func versionTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "cloudflare.version", Risk: tool.Execute, Description: "Give wrangler's version", Keywords: "release cli",
	}, func(_ context.Context, env *tool.Env, args folderArgs) (tool.Plan, error) {
		p, err := locate(env, args.Path)
		return tool.Plan{Summary: "wrangler --version", Effects: p.effects(policy.Command, "wrangler --version", "runs wrangler"), Run: func(ctx context.Context) (tool.Result, error) {
			return p.run(ctx, host.Sandboxed, "--version")
		}}, err
	})
}

func whoamiTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "cloudflare.whoami", Risk: tool.External, Description: "Say which Cloudflare account wrangler is signed in to", Keywords: "logged login user token authenticated",
	}, func(_ context.Context, env *tool.Env, args folderArgs) (tool.Plan, error) {
		p, err := locate(env, args.Path)
		return tool.Plan{Summary: "wrangler whoami", Effects: p.effects(policy.Network, "", "reads from Cloudflare"), Run: func(ctx context.Context) (tool.Result, error) {
			result, err := p.run(ctx, host.Unconfined, "whoami")
			if strings.Contains(result.Text, "not authenticated") {
				return tool.Result{}, fault.New(fault.AuthMissing, "wrangler is not signed in. %s", failures[0].Next)
			}
			return result, err
		}}, err
	})
}

type deployArgs struct {
	DryRun bool   `json:"dry_run,omitempty" jsonschema:"only build and check"`
	Env    string `json:"env,omitempty"`
	Path   string `json:"path,omitempty"`
}

func deployTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "cloudflare.deploy", Risk: tool.External, Description: "Publish a Worker or Pages site to Cloudflare",
		Keywords: "ship release production staging live put online wrangler dry run bundle",
	}, func(_ context.Context, env *tool.Env, args deployArgs) (tool.Plan, error) {
		p, err := locate(env, args.Path)
		command := append([]string{"deploy"}, program.Options("--env", args.Env)...)
		confine, class, why := host.Unconfined, policy.Remote, "builds the project and publishes it to Cloudflare"
		if args.DryRun {
			command, confine, class, why = append(command, "--dry-run"), host.Sandboxed, policy.Command, "builds the project"
		}
		line := "wrangler " + strings.Join(command, " ")
		return tool.Plan{Summary: line + " in " + env.Workspace.Rel(p.dir), Effects: p.effects(class, line, why), Run: func(ctx context.Context) (tool.Result, error) {
			// Without a config, wrangler would set the project up itself, and download packages to do so.
			switch s, err := p.settings(); {
			case err != nil:
				return tool.Result{}, err
			case s.pages() && (args.DryRun || args.Env != ""):
				return tool.Result{}, fault.New(fault.Unsupported, "a Pages site has no dry run, and its git branch decides its environment; try it with cloudflare_dev")
			case s.pages():
				command = []string{"pages", "deploy"}
			}
			return p.run(ctx, confine, command...)
		}}, err
	})
}
