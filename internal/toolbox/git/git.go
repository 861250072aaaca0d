// Package git is the family of tools that work on the workspace's repository, through the user's own git.
package git

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/program"
)

// Families returns the git tools, grouped by the requests that call for them.
func Families() []tool.Family {
	const changes = `\bgit (status|diff)\b|\b(uncommitted|unstaged|staged) (changes|work|files)\b|\breview my changes\b`
	return []tool.Family{
		{Tools: []*tool.Tool{statusTool()}, Cue: changes},
		// A commit whose message is not given needs a look at the changes.
		{Tools: []*tool.Tool{diffTool()}, Cue: changes + `|^(please )?commit\b[^"':]*$`},
		{
			Tools: []*tool.Tool{logTool(), showTool(), blameTool()}, Lead: []string{"git.log"},
			Cue: `\bgit (log|history)\b|\b(last|latest|recent) (\w+ )?commits?\b|\bcommit history\b`,
		},
		{
			Tools: []*tool.Tool{addTool(), commitTool(), restoreTool(), stashTool()}, Lead: []string{"git.commit"},
			Cue: `(^|\b(git|and|then|please|a) |, )commit\b|\bcommit (it|this|that|them|these|the|my|all|everything)\b`,
		},
		{
			Tools: []*tool.Tool{branchTool(), createBranchTool(), checkoutTool(), mergeTool()}, Lead: []string{"git.create_branch", "git.checkout"},
			Cue: `\b(new|create a|make a) (git )?branch\b|\b(switch to|check ?out) (\S+ ){0,2}branch\b`,
		},
		{
			Tools: []*tool.Tool{fetchTool(), pullTool(), pushTool()}, Lead: []string{"git.push"},
			Cue: `\bgit push\b|\bcommit\b.*\bpush\b|\bpush (\S+ ){0,3}(origin|remote|github|branch|commits?)\b`,
		},
	}
}

// repo is the repository around the workspace, for the length of one call.
type repo struct {
	env *tool.Env
	// top is the root of the work tree.
	top    string
	config config
	// err is why git cannot be used here. Every run returns it.
	err error
}

func open(ctx context.Context, env *tool.Env) *repo {
	r := &repo{env: env, top: host.RepositoryRoot(env.Workspace.Root())}
	if _, err := os.Lstat(filepath.Join(r.top, ".git")); err != nil {
		r.err = fault.New(fault.NotFound, "the project folder is not in a git repository. To start one, run git init with terminal_exec")
		return r
	}
	r.config, r.err = readConfig(ctx, r)
	return r
}

// gitProgram is git with the settings that every call shares.
func gitProgram(confine host.Confinement, env ...string) program.Program {
	return program.Program{
		Name: "git", Install: "with their package manager, or from git-scm.com", Confine: confine, Timeout: 10 * time.Minute,
		Env: append([]string{"LANGUAGE=en"}, env...),
	}
}

func (r *repo) run(ctx context.Context, git program.Program, args ...string) (program.Output, error) {
	if r.err != nil {
		return program.Output{}, r.err
	}
	// The work tree is named, since a repository's config could otherwise point it at any folder.
	shared := []string{"--work-tree=" + r.top, "--no-pager"}
	for _, setting := range []string{
		"color.ui=false", "core.quotePath=false", "core.fsmonitor=false", "advice.statusHints=false", "advice.pushUpdateRejected=false", "submodule.recurse=false",
		"safe.bareRepository=explicit", "gc.auto=0", "maintenance.auto=false",
	} {
		shared = append(shared, "-c", setting)
	}
	out, err := git.Run(ctx, r.env.Runner, append(shared, args...)...)
	return out, program.Explain(out, err, failures)
}

// read runs a command that changes nothing, and that starts no program of the repository's choosing.
func (r *repo) read(ctx context.Context, args ...string) (string, error) {
	out, err := r.run(ctx, gitProgram(host.Unconfined, r.config.inert()...), args...)
	return strings.TrimRight(out.Out, "\n"), err
}

// ask is read for a question whose failure only means "none".
func (r *repo) ask(ctx context.Context, args ...string) string {
	out, err := r.read(ctx, args...)
	if err != nil {
		return ""
	}
	return out
}

// names is read for a command that lists paths with -z.
func (r *repo) names(ctx context.Context, args ...string) ([]string, error) {
	out, err := r.read(ctx, args...)
	return strings.FieldsFunc(out, func(c rune) bool { return c == 0 }), err
}

// failures are git's usual ones.
var failures = []program.Failure{
	{Signs: "would be overwritten|would be removed|would lose untracked|already exists, no checkout", Code: fault.DirtyWorktree, Next: "Nothing was lost. Commit that work with git_commit, or put it aside with git_stash"},
	{Signs: "CONFLICT (|unmerged files|resolve your current index", Code: fault.CommandFailed, Next: "Edit those files to remove the conflict markers, and stage them with git_add. Then end a merge with git_commit"},
	{Signs: "Please tell me who you are|empty ident name", Code: fault.ConfigInvalid, Next: "The user must set user.name and user.email with git config"},
	{Signs: "Authentication failed|could not read Username|Permission denied (publickey", Code: fault.AuthMissing, Next: "The user must sign in to that remote, for instance with gh auth login or an SSH key"},
	{Signs: "(fetch first)|(non-fast-forward)|(stale info)", Code: fault.CommandFailed, Next: "The remote has commits that this branch lacks; get them with git_pull first"},
	{Signs: "Not possible to fast-forward", Code: fault.CommandFailed, Next: "Both sides have new commits; join them with git_merge and the remote branch's name, such as origin/main"},
	{Signs: "no merge to abort", Code: fault.NotFound, Next: "See where things stand with git_status"},
	{Signs: "a branch named", Code: fault.AlreadyExists, Next: "Switch to it with git_checkout, or choose another name"},
	{Signs: "invalid reference|not something we can merge|unknown revision|bad revision|bad object|valid object name", Code: fault.NotFound, Next: "See the names with git_branch or git_log"},
	{Signs: "did not match any|no such path|does not exist in|but not in '", Code: fault.NotFound, Next: "Check the path, and whether git_status lists it as untracked"},
}

// selection is the paths that a call names.
type selection struct {
	// paths are resolved. shown are the same for people, and specs for git, which takes them literally.
	paths, shown, specs []string
	// reads are the effects of reading them.
	reads []policy.Effect
}

// choose resolves paths. None means the whole workspace.
func (r *repo) choose(paths ...string) (selection, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var s selection
	for _, given := range paths {
		path, err := r.env.Workspace.ResolveEntry(cmp.Or(given, "."))
		if err != nil {
			return s, err
		}
		read := r.env.Workspace.Read(path)
		if !policy.Within(r.top, path) && read.Class != policy.Credential {
			return s, fault.New(fault.InvalidArguments, "%s is outside the repository, which is %s", given, r.top)
		}
		s.paths, s.shown, s.reads = append(s.paths, path), append(s.shown, r.env.Workspace.Rel(path)), append(s.reads, read)
		s.specs = append(s.specs, ":(literal)"+r.relative(path))
	}
	return s, nil
}

// relative is path as git takes it when run in the workspace.
func (r *repo) relative(path string) string {
	rel, _ := filepath.Rel(r.env.Workspace.Root(), path)
	return filepath.ToSlash(rel)
}

// withhold adds to s's specs the exclusion of each secret file among names, which are relative to
// the top, unless s names that very file. It returns the specs, and a note that lists those files.
func (r *repo) withhold(s selection, names []string) (specs []string, note string) {
	specs = slices.Clone(s.specs)
	var withheld []string
	for _, name := range names {
		path := filepath.Join(r.top, name)
		class := r.env.Workspace.Read(path).Class
		if class == policy.Credential || (class == policy.EnvFile && !slices.Contains(s.paths, path)) {
			specs, withheld = append(specs, ":(top,exclude,literal)"+name), append(withheld, r.relative(path))
		}
	}
	if len(withheld) > 0 {
		note = "Left out, since they may hold secrets: " + host.Clip(strings.Join(withheld, ", "), 300) + "\n"
	}
	return specs, note
}

// revision checks the name of a commit. A colon would name a file in it instead.
func revision(argument string, values ...string) error {
	for _, value := range values {
		if strings.Contains(value, ":") {
			return fault.New(fault.InvalidArguments, "%s must name a commit, branch or tag, such as HEAD~1; give a file as path", argument)
		}
	}
	return program.Plain(argument, values...)
}

// textPlan is a plan whose result is text alone.
func textPlan(summary string, effects []policy.Effect, run func(ctx context.Context) (string, error)) tool.Plan {
	return tool.Plan{Summary: strings.Join(strings.Fields(summary), " "), Effects: effects, Run: func(ctx context.Context) (tool.Result, error) {
		text, err := run(ctx)
		if err != nil {
			return tool.Result{}, err
		}
		return tool.Result{Text: strings.TrimRight(text, "\n")}, nil
	}}
}
