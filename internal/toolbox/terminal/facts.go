package terminal

import (
	"context"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/tool"
)

// answer plans a call that only states a fact.
func answer(summary, text string, err error) (tool.Plan, error) {
	return tool.Plan{Summary: summary, Run: func(context.Context) (tool.Result, error) { return tool.Result{Text: text}, err }}, nil
}

type whichArgs struct {
	Name string `json:"name"`
}

func whichTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "terminal.which", Risk: tool.Read, Description: "Say whether a program is installed, and where",
		Keywords: "available executable binary path have",
	}, func(_ context.Context, _ *tool.Env, args whichArgs) (tool.Plan, error) {
		path, err := exec.LookPath(args.Name)
		if err != nil {
			err = fault.New(fault.ProgramMissing, "%s is not installed, or is not on PATH", args.Name)
		}
		return answer("locate "+args.Name, path, err)
	})
}

type envArgs struct {
	Name string `json:"name,omitempty"`
}

func envTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "terminal.env", Risk: tool.Read, Description: "Give one environment variable's value, or the names of all",
		Keywords: "env var set PATH HOME shell",
	}, func(_ context.Context, _ *tool.Env, args envArgs) (tool.Plan, error) {
		var names []string
		for _, entry := range slices.Backward(host.Environ()) {
			name, _, _ := strings.Cut(entry, "=")
			if name == args.Name || (runtime.GOOS == "windows" && name != "" && strings.EqualFold(name, args.Name)) {
				return answer("read $"+name, entry, nil)
			}
			names = append(names, name)
		}
		if args.Name != "" {
			return answer("read $"+args.Name, args.Name+" is not set for commands.", nil)
		}
		slices.Sort(names)
		return answer("list the environment", strings.Join(slices.Compact(names), " "), nil)
	})
}

func cwdTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "terminal.cwd", Risk: tool.Read, Description: "Give the folder that commands run in",
		Keywords: "pwd current working directory where am i workspace", Aliases: []string{"pwd"},
	}, func(_ context.Context, env *tool.Env, _ struct{}) (tool.Plan, error) {
		return answer("show the working folder", env.Workspace.Root(), nil)
	})
}
