package documents

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/browser"
	"mynah/internal/toolbox/documents/markup"
)

func planHTML(env *tool.Env, d draft) ([]policy.Effect, func(context.Context) (tool.Result, error)) {
	return nil, func(ctx context.Context) (tool.Result, error) {
		result, err := d.save([]byte(markup.Page(d.text, d.title)))
		if err != nil {
			return result, err
		}
		// Without the network, loading the page needs no approval beyond that of writing it.
		report, err := browser.Check(ctx, env, d.path)
		problems := host.Clip(strings.Join(slices.Concat(report.Errors, report.Failed), "\n"), 1500)
		switch {
		case ctx.Err() != nil:
			return result, ctx.Err()
		case err != nil:
			result.Text += fmt.Sprintf(". It was not checked in a browser: %v", err)
		case len(report.Skipped) > 0 && problems != "":
			result.Text += ". It needs the network, which the check does not use. That may explain these errors:\n" + problems
		case len(report.Skipped) > 0:
			result.Text += ". It loads in a browser without errors; what it takes from the network was not checked."
		case problems != "":
			result.Text += "."
			return result, fault.New(fault.CheckFailed, "%s has errors when it loads in a browser:\n%s", env.Workspace.Rel(d.path), problems)
		default:
			result.Text += ". It loads in a browser without errors."
		}
		return result, nil
	}
}
