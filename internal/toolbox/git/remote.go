package git

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/program"
)

// route is a branch and the remote that it goes to or comes from.
type route struct {
	remote, branch string
	// problem is why it cannot be used. A plan leaves that to its run, so that rules are applied first.
	problem error
}

func (t route) String() string { return strings.TrimSpace(t.remote + " " + t.branch) }

// route fills in the current branch and its remote. Only a remote that the repository already has
// will do, and only a plain branch name: git reads "+" and ":" as "force" and "delete".
func (r *repo) route(ctx context.Context, remote, branch string) (route, error) {
	if strings.ContainsAny(branch, ":*") || strings.HasPrefix(branch, "+") {
		return route{}, fault.New(fault.InvalidArguments, "branch must be a plain name, such as main")
	}
	var remotes []string
	for _, s := range r.config {
		if section, name, last := split(s.key); section == "remote" && last == "url" && !slices.Contains(remotes, name) {
			remotes = append(remotes, name)
		}
	}
	t := route{branch: cmp.Or(branch, r.current(ctx))}
	t.remote = cmp.Or(remote, r.config.get("branch."+t.branch+".remote"))
	if t.remote == "" && len(remotes) == 1 {
		t.remote = remotes[0]
	}
	switch t.remote = cmp.Or(t.remote, "origin"); {
	case r.err != nil:
		t.problem = r.err
	case len(remotes) == 0:
		t.problem = fault.New(fault.NotFound, "this repository has no remote. The user can add one with git remote add origin URL")
	case !slices.Contains(remotes, t.remote):
		t.problem = fault.New(fault.NotFound, "there is no remote %q; use one of: %s", t.remote, strings.Join(remotes, ", "))
	}
	return t, cmp.Or(program.Plain("remote", t.remote), program.Plain("branch", t.branch))
}

var errDetached = &fault.Error{Code: fault.InvalidInput, Message: "no branch is checked out; name one, or create one with git_create_branch"}

type fetchArgs struct {
	Remote string `json:"remote,omitempty"`
}

func fetchTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.fetch", Risk: tool.External, Description: "Get the remote's new commits and branches, without merging them",
		Keywords: "origin upstream refresh anything check behind",
	}, func(ctx context.Context, env *tool.Env, args fetchArgs) (tool.Plan, error) {
		r := open(ctx, env)
		t, err := r.route(ctx, args.Remote, "")
		effects, git := r.prepare(ctx, change{target: t.remote, network: policy.Network})
		return textPlan("git fetch "+t.remote, effects, func(ctx context.Context) (string, error) {
			if t.problem != nil {
				return "", t.problem
			}
			out, err := r.run(ctx, git, "fetch", "--no-recurse-submodules", "--", t.remote)
			return r.thenStatus(ctx, cmp.Or(out.Both(), "Nothing new."), err)
		}), err
	})
}

type pullArgs struct {
	Remote string `json:"remote,omitempty"`
	Branch string `json:"branch,omitempty"`
}

func pullTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.pull", Risk: tool.External, Description: "Bring the current branch up to date with the remote",
		Keywords: "get latest newest code changes update sync origin upstream catch teammates",
	}, func(ctx context.Context, env *tool.Env, args pullArgs) (tool.Plan, error) {
		r := open(ctx, env)
		t, err := r.route(ctx, args.Remote, args.Branch)
		effects, git := r.prepare(ctx, change{target: t.String(), hooks: "post-merge", tree: true, network: policy.Network})
		return textPlan("git pull "+t.String(), effects, func(ctx context.Context) (string, error) {
			if err := cmp.Or(t.problem, r.requireClean(ctx)); err != nil {
				return "", err
			}
			source := cmp.Or(args.Branch, r.config.get("branch."+t.branch+".merge"), t.branch)
			if source == "" {
				return "", errDetached
			}
			if _, err := r.run(ctx, git, "fetch", "--no-recurse-submodules", "--", t.remote, source); err != nil {
				return "", err
			}
			out, err := r.run(ctx, git, slices.Concat(mergeOptions, []string{"--ff-only", "FETCH_HEAD"})...)
			return out.Both(), err
		}), err
	})
}

type pushArgs struct {
	Remote string `json:"remote,omitempty"`
	Branch string `json:"branch,omitempty" jsonschema:"or a tag"`
	Force  bool   `json:"force,omitempty"`
}

func pushTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.push", Risk: tool.External, Description: "Push commits to the remote", Keywords: "send upload publish share branch origin upstream github tag",
	}, func(ctx context.Context, env *tool.Env, args pushArgs) (tool.Plan, error) {
		r := open(ctx, env)
		t, err := r.route(ctx, args.Remote, args.Branch)
		if err != nil {
			return tool.Plan{}, err
		}
		command, ref := []string{"push", "--no-recurse-submodules"}, "refs/heads/"+t.branch
		switch {
		case t.branch == "":
			t.problem = cmp.Or[error](t.problem, errDetached)
		case !r.exists(ctx, ref):
			if ref = "refs/tags/" + t.branch; !r.exists(ctx, ref) {
				t.problem = cmp.Or[error](t.problem, fault.New(fault.NotFound, "there is no branch or tag %q with commits to push; see them with git_branch", t.branch))
			}
		case r.config.get("branch."+t.branch+".remote") == "":
			command = append(command, "--set-upstream")
		}
		target := t.String() + map[bool]string{true: " --force"}[args.Force]
		effects, git := r.prepare(ctx, change{target: target, hooks: "pre-push", network: policy.Remote})
		// A forced push holds only while the remote is as the question showed it, whatever is fetched meanwhile.
		lease, seen := "--force-with-lease", ""
		if args.Force {
			if seen = r.ask(ctx, "rev-parse", "--quiet", "--verify", "refs/remotes/"+t.remote+"/"+t.branch); seen != "" {
				lease += "=" + ref + ":" + seen
			}
			command = append(command, lease)
			effects = slices.Insert(effects, 0, destructive(target, "overwrites the history of a remote branch"))
		}
		plan := textPlan("git push "+target, effects, func(ctx context.Context) (string, error) {
			if t.problem != nil {
				return "", t.problem
			}
			out, err := r.run(ctx, git, append(command, "--", t.remote, ref+":"+ref)...)
			return out.Both(), err
		})
		plan.Preview.Text = strings.TrimSpace("To " + r.ask(ctx, "remote", "get-url", "--push", "--", t.remote) + "\n" +
			r.ask(ctx, "log", oneLine, "--no-patch", "--max-count=20", ref, "--not", "--remotes="+t.remote, "--"))
		if seen != "" {
			if lost := r.ask(ctx, "log", oneLine, "--no-patch", "--max-count=20", ref+".."+seen, "--"); lost != "" {
				plan.Preview.Text += "\nIt removes from the remote:\n" + lost
			}
		}
		return plan, nil
	})
}
