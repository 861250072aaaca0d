package git

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/program"
)

// withoutNewSecrets returns specs for s that leave out untracked files which may hold secrets, and a note of those.
func (r *repo) withoutNewSecrets(ctx context.Context, s selection) (specs []string, note string, err error) {
	untracked, err := r.names(ctx, append([]string{"ls-files", "--others", "--exclude-standard", "--full-name", "-z", "--"}, s.specs...)...)
	specs, note = r.withhold(s, untracked)
	return specs, note, err
}

// stage adds s to the index.
func (r *repo) stage(ctx context.Context, git program.Program, s selection) (note string, err error) {
	specs, note, err := r.withoutNewSecrets(ctx, s)
	if err == nil {
		_, err = r.run(ctx, git, append([]string{"add", "--all", "--"}, specs...)...)
	}
	return note, err
}

// thenStatus ends a result with the state that the call has left.
func (r *repo) thenStatus(ctx context.Context, text string, err error) (string, error) {
	if err != nil {
		return "", err
	}
	status, _, err := r.status(ctx)
	return strings.TrimSpace(strings.TrimSpace(text) + "\n" + status), err
}

type addArgs struct {
	Paths []string `json:"paths" jsonschema:"\".\" for everything"`
}

func addTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.add", Risk: tool.Write, Description: "Stage files for the next commit", Keywords: "index track staging include mark resolved", Aliases: []string{"git_stage"},
	}, func(ctx context.Context, env *tool.Env, args addArgs) (tool.Plan, error) {
		r := open(ctx, env)
		s, err := r.choose(args.Paths...)
		effects, git := r.prepare(ctx, change{target: strings.Join(s.shown, " ")})
		return textPlan("git add "+strings.Join(s.shown, " "), append(effects, s.guarded()...), func(ctx context.Context) (string, error) {
			note, err := r.stage(ctx, git, s)
			return r.thenStatus(ctx, note, err)
		}), err
	})
}

// guarded are the effects of those of s's paths that may not be read freely.
func (s selection) guarded() []policy.Effect {
	return slices.DeleteFunc(slices.Clone(s.reads), func(e policy.Effect) bool { return e.Class == policy.Free })
}

type commitArgs struct {
	Message string   `json:"message"`
	Paths   []string `json:"paths,omitempty" jsonschema:"default: what is staged"`
	All     bool     `json:"all,omitempty" jsonschema:"every change, and new files"`
}

func commitTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.commit", Risk: tool.Write, Description: "Commit changes to git", Keywords: "check in save record snapshot checkpoint work message version control",
	}, func(ctx context.Context, env *tool.Env, args commitArgs) (tool.Plan, error) {
		subject, _, _ := strings.Cut(strings.TrimSpace(args.Message), "\n")
		if subject == "" {
			return tool.Plan{}, fault.New(fault.InvalidArguments, "the message is empty; say in one line what changed")
		}
		r := open(ctx, env)
		s, err := r.choose(args.Paths...)
		effects, git := r.prepare(ctx, change{target: subject, hooks: commitHooks, commits: true})
		plan := textPlan(fmt.Sprintf("git commit %q", subject), append(effects, s.guarded()...), func(ctx context.Context) (note string, err error) {
			command := []string{"commit", "--quiet", "--file=-", "--cleanup=whitespace"}
			if args.All || len(args.Paths) > 0 {
				if note, err = r.stage(ctx, git, s); err != nil {
					return "", err
				}
			}
			// git commits a merge only as a whole.
			merging := r.exists(ctx, "MERGE_HEAD")
			var only []string
			if len(args.Paths) > 0 && !merging {
				only = append([]string{"--"}, s.specs...)
			}
			if staged, err := r.names(ctx, slices.Concat([]string{"diff", "--cached", "--name-only", "-z"}, only)...); err != nil || (len(staged) == 0 && !merging) {
				status, _, _ := r.status(ctx)
				return "", cmp.Or[error](err, fault.New(fault.InvalidInput, "there is nothing staged to commit. To commit what has changed, give paths or all=true.\n%s%s", note, status))
			}
			git.Input = args.Message
			if _, err := r.run(ctx, git, append(command, only...)...); err != nil {
				return "", err
			}
			made := r.ask(ctx, slices.Concat([]string{"show", "--format=Committed %h: %s", "--shortstat"}, plainDiff)...)
			return r.thenStatus(ctx, strings.Replace(made, "\n\n ", "\n", 1)+"\n"+note, nil)
		})
		plan.Preview.Text, _ = r.thenStatus(ctx, args.Message+"\n\nIt commits: "+commitScope(args, s), nil)
		return plan, err
	})
}

func commitScope(args commitArgs, s selection) string {
	switch {
	case len(args.Paths) > 0:
		return strings.Join(s.shown, ", ")
	case args.All:
		return "every change"
	}
	return "what is staged"
}

type restoreArgs struct {
	Paths   []string `json:"paths"`
	Staged  bool     `json:"staged,omitempty" jsonschema:"only unstage; the files stay as they are"`
	Ref     string   `json:"ref,omitempty" jsonschema:"default HEAD"`
	Discard bool     `json:"discard,omitempty" jsonschema:"lose their uncommitted changes"`
}

func restoreTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.restore", Risk: tool.Write, Description: "Put files back as they were committed, or unstage them",
		Keywords: "discard throw away undo revert reset edits changes roll back recover deleted original",
	}, func(ctx context.Context, env *tool.Env, args restoreArgs) (tool.Plan, error) {
		r := open(ctx, env)
		s, err := r.choose(args.Paths...)
		if len(args.Paths) == 0 {
			err = fault.New(fault.InvalidArguments, "paths is empty; name the files to restore")
		}
		if err = cmp.Or(err, revision("ref", args.Ref)); err != nil {
			return tool.Plan{}, err
		}
		names := strings.Join(s.shown, " ")
		effects, git := r.prepare(ctx, change{target: names, hooks: "post-checkout"})
		effects = append(effects, s.guarded()...)
		if args.Staged {
			return textPlan("unstage "+names, effects, func(ctx context.Context) (string, error) {
				_, err := r.run(ctx, git, append([]string{"reset", "--quiet", "--"}, s.specs...)...)
				return r.thenStatus(ctx, "", err)
			}), nil
		}

		source := cmp.Or(args.Ref, "HEAD") + "^{commit}"
		touched, err := r.names(ctx, slices.Concat([]string{"diff"}, plainDiff, []string{"--name-only", "-z", "--no-renames", "--no-relative", source, "--"}, s.specs)...)
		if err != nil {
			return tool.Plan{}, err
		}
		specs, note := r.withhold(s, touched)
		lost, err := r.unsaved(ctx, specs, touched)
		if len(lost) > 0 && !args.Discard {
			return tool.Plan{}, fault.New(fault.DirtyWorktree, "that would lose the uncommitted changes in %s. Keep them with git_stash or git_commit; if the user wants them gone, set discard=true", some(lost, 10))
		}
		for _, path := range s.paths {
			effects = append(effects, env.Workspace.Write(path))
		}
		if len(lost) > 0 {
			effects = append(effects, destructive(names, "discards uncommitted changes in "+some(lost, 10)))
		}
		plan := textPlan("git restore "+names, effects, func(ctx context.Context) (string, error) {
			_, err := r.run(ctx, git, append([]string{"restore", "--staged", "--worktree", "--source=" + source, "--"}, specs...)...)
			return r.thenStatus(ctx, note, err)
		})
		plan.Preview.Diff, _ = r.patch(ctx, s, env.Budget, "diff", "-R", source)
		return plan, err
	})
}

// unsaved lists the files under specs whose content is in no commit: those that are changed, and
// those of touched that git does not track.
func (r *repo) unsaved(ctx context.Context, specs, touched []string) ([]string, error) {
	entries, err := r.names(ctx, append([]string{"status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored", "--ignore-submodules=all", "--"}, specs...)...)
	touched = slices.Sorted(slices.Values(touched))
	var names []string
	for _, entry := range entries {
		switch state, name := entry[:2], entry[3:]; state {
		case " D", "D ":
		case "??", "!!":
			if _, found := slices.BinarySearch(touched, name); found {
				names = append(names, name)
			}
		default:
			names = append(names, name)
		}
	}
	return names, err
}
