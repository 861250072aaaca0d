package git

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"mynah/internal/fault"
	"mynah/internal/tool"
	"mynah/internal/toolbox/program"
)

type stashArgs struct {
	Action  string `json:"action,omitempty" jsonschema:"default push"`
	Message string `json:"message,omitempty"`
	Index   int    `json:"index,omitempty" jsonschema:"0 is the newest"`
}

func stashTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.stash", Risk: tool.Write, Description: "Put uncommitted changes and new files aside, or bring them back with pop",
		Keywords: "shelve park temporarily unfinished work progress later unstash",
		Enums:    map[string][]string{"action": {"push", "pop", "apply", "list", "drop"}},
	}, func(ctx context.Context, env *tool.Env, args stashArgs) (tool.Plan, error) {
		r, action := open(ctx, env), cmp.Or(args.Action, "push")
		if action == "list" {
			return textPlan("git stash list", nil, func(ctx context.Context) (string, error) {
				text, err := r.read(ctx, "stash", "list", "--format=%gd: %gs")
				return cmp.Or(text, "There are no stashes."), err
			}), nil
		}
		if args.Index < 0 {
			return tool.Plan{}, fault.New(fault.InvalidArguments, "index cannot be negative; 0 is the newest stash")
		}
		effects, git := r.prepare(ctx, change{target: action, hooks: "post-checkout", tree: action != "drop"})
		if action == "push" {
			return textPlan("git stash push", effects, func(ctx context.Context) (string, error) { return r.stash(ctx, git, args.Message) }), nil
		}
		if action == "drop" {
			effects = append(effects, destructive(action, "discards stashed changes"))
		}
		entry := fmt.Sprintf("stash@{%d}", args.Index)
		identify := func(ctx context.Context) string {
			return r.ask(ctx, "log", "-1", "--no-patch", "--format=%h %s", entry, "--")
		}
		meant := identify(ctx)
		plan := textPlan("git stash "+action+" "+entry, effects, func(ctx context.Context) (string, error) {
			switch {
			case meant == "":
				return "", cmp.Or[error](r.err, fault.New(fault.NotFound, "there is no %s; see the stashes with action=list", entry))
			case identify(ctx) != meant:
				return "", fault.New(fault.FileChanged, "%s is now another stash, so nothing was done; see them with action=list", entry)
			}
			// Not --quiet, with which git says nothing of a conflict.
			_, err := r.run(ctx, git, "stash", action, entry)
			return r.thenStatus(ctx, "Done with "+meant, err)
		})
		plan.Preview.Text = meant
		return plan, nil
	})
}

// stash puts the workspace's changes aside, with the new files that hold no secrets.
func (r *repo) stash(ctx context.Context, git program.Program, message string) (string, error) {
	all, _ := r.choose()
	specs, note, err := r.withoutNewSecrets(ctx, all)
	if err != nil {
		return "", err
	}
	out, err := r.run(ctx, git, slices.Concat([]string{"stash", "push", "--include-untracked"}, program.Options("--message", message), []string{"--"}, specs)...)
	return r.thenStatus(ctx, note+out.Out, err)
}
