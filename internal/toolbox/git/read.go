package git

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/tool"
	"mynah/internal/toolbox/paging"
	"mynah/internal/toolbox/program"
)

// status describes the workspace's branch and changes, and reports whether a tracked file has changed.
func (r *repo) status(ctx context.Context) (text string, changed bool, err error) {
	entries, err := r.names(ctx, "status", "--porcelain", "--branch", "-z", "--no-renames", "--untracked-files=normal", "--ignore-submodules=dirty", "--", ".")
	if err != nil || len(entries) == 0 {
		return "", false, err
	}
	groups := map[string][]string{}
	verbs := map[byte]string{'A': " (new)", 'D': " (deleted)"}
	for _, entry := range entries[1:] {
		index, tree, name := entry[0], entry[1], r.relative(r.top+"/"+entry[3:])
		if strings.HasSuffix(entry, "/") {
			name += "/"
		}
		switch {
		case index == '?':
			groups["Untracked"] = append(groups["Untracked"], name)
			continue
		case index == 'U' || tree == 'U' || entry[:2] == "AA" || entry[:2] == "DD":
			groups["In conflict"] = append(groups["In conflict"], name)
		default:
			if index != ' ' {
				groups["Staged"] = append(groups["Staged"], name+verbs[index])
			}
			if tree != ' ' {
				groups["Changed, not staged"] = append(groups["Changed, not staged"], name+verbs[tree])
			}
		}
		changed = true
	}
	text = "Branch: " + strings.Replace(strings.TrimPrefix(entries[0], "## "), "...", ", tracking ", 1)
	for _, title := range []string{"In conflict", "Staged", "Changed, not staged", "Untracked"} {
		if names := groups[title]; len(names) > 0 {
			text += "\n" + title + ": " + some(names, 40)
		}
	}
	if len(groups) == 0 {
		text += "\nNo uncommitted changes; the working tree is clean."
	}
	return text, changed, nil
}

// some lists up to most names, and counts the rest.
func some(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

// plainDiff keeps a diff from using the repository's converters, or looking into submodules.
var plainDiff = []string{"--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=dirty", "--submodule=short"}

// patch runs a command that prints a diff, leaving out the files that may hold secrets.
// A diff of more than budget bytes begins with a list of its files.
func (r *repo) patch(ctx context.Context, s selection, budget int, command ...string) (string, error) {
	run := func(specs []string, options ...string) []string {
		return slices.Concat(command[:1], plainDiff, options, command[1:], []string{"--"}, specs)
	}
	names, err := r.names(ctx, run(s.specs, "--name-only", "-z", "--no-renames", "--no-relative")...)
	if err != nil {
		return "", err
	}
	specs, note := r.withhold(s, names)
	text, err := r.read(ctx, run(specs, "--patch", "--find-renames")...)
	if err == nil && len(text) > budget {
		note += r.ask(ctx, run(specs, "--stat=100", "--stat-count=30")...) + "\n\n"
	}
	return note + text, err
}

// base is what uncommitted work is compared with: HEAD, or the empty tree before the first commit.
func (r *repo) base(ctx context.Context) string {
	if r.exists(ctx, "HEAD") {
		return "HEAD"
	}
	return r.ask(ctx, "hash-object", "-t", "tree", "--stdin")
}

// Overview is the state of the workspace's repository in about budget bytes, or "" if there is none
// or git is slow to tell.
func Overview(ctx context.Context, env *tool.Env, budget int) string {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	r := open(ctx, env)
	text, changed, err := r.status(ctx)
	if err != nil {
		return ""
	}
	text = "Git status:\n" + host.Clip(text, budget/2)
	if changed {
		all, _ := r.choose()
		if diff, err := r.patch(ctx, all, budget, "diff", r.base(ctx)); err == nil && diff != "" {
			if room := max(budget-len(text), 0); len(diff) > room {
				diff = diff[:strings.LastIndexByte(diff[:room], '\n')+1] + "[Cut short; git_diff has the rest]"
			}
			text += "\n\nUncommitted diff:\n" + diff
		}
	}
	return env.Redactor.Redact(text)
}

func statusTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.status", Risk: tool.Read, Description: "Show the git branch and which files have changed",
		Keywords: "uncommitted modified staged untracked dirty clean working tree copy state pending ahead behind conflicts left yet commit touched",
	}, func(ctx context.Context, env *tool.Env, _ struct{}) (tool.Plan, error) {
		r := open(ctx, env)
		return textPlan("git status", nil, func(ctx context.Context) (string, error) {
			text, _, err := r.status(ctx)
			return text, err
		}), nil
	})
}

type diffArgs struct {
	Path   string `json:"path,omitempty"`
	Staged bool   `json:"staged,omitempty"`
	Ref    string `json:"ref,omitempty" jsonschema:"compare with this commit, or a..b"`
	Page   int    `json:"page,omitempty"`
}

// commits rewrites a revision or a range so that it can name only commits. A file's hash would get past withhold.
func commits(ref string) string {
	for _, dots := range []string{"...", ".."} {
		if from, to, found := strings.Cut(ref, dots); found {
			return cmp.Or(from, "HEAD") + "^{commit}" + dots + cmp.Or(to, "HEAD") + "^{commit}"
		}
	}
	return ref + "^{commit}"
}

func diffTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.diff", Risk: tool.Read, Description: "Show uncommitted changes line by line",
		Keywords: "compare difference between branches against edits modified review patch since",
	}, func(ctx context.Context, env *tool.Env, args diffArgs) (tool.Plan, error) {
		r := open(ctx, env)
		s, err := r.choose(args.Path)
		return textPlan("git diff "+args.Ref+" "+args.Path, s.reads, func(ctx context.Context) (string, error) {
			command := []string{"diff", commits(args.Ref)}
			if args.Ref == "" {
				command[1] = r.base(ctx)
			}
			if args.Staged {
				command = slices.Insert(command, 1, "--cached")
			}
			text, err := r.patch(ctx, s, env.Budget, command...)
			if err != nil {
				return "", err
			}
			return paging.Page(cmp.Or(text, "No differences. Files that git does not track yet show in git_status."), args.Page, env.Budget)
		}), cmp.Or(err, revision("ref", args.Ref))
	})
}

type logArgs struct {
	Path   string `json:"path,omitempty"`
	Limit  int    `json:"limit,omitempty"`
	Ref    string `json:"ref,omitempty" jsonschema:"branch or range"`
	Search string `json:"search,omitempty" jsonschema:"words in the message"`
	Author string `json:"author,omitempty"`
}

const oneLine = "--format=%h %as %an: %s"

func logTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.log", Risk: tool.Read, Description: "List recent git commits",
		Keywords: "history last latest past earlier changelog timeline authors contributors lately week happened",
	}, func(ctx context.Context, env *tool.Env, args logArgs) (tool.Plan, error) {
		r := open(ctx, env)
		s, err := r.choose(args.Path)
		return textPlan("git log "+args.Ref+" "+args.Path, s.reads, func(ctx context.Context) (string, error) {
			if args.Ref == "" && r.err == nil && r.base(ctx) != "HEAD" {
				return "No commits yet.", nil
			}
			if s.paths[0] == r.top {
				s.specs = nil // A path would hide merges and empty commits.
			}
			text, err := r.read(ctx, slices.Concat(
				[]string{"log", oneLine, "--no-patch", fmt.Sprint("--max-count=", min(cmp.Or(max(args.Limit, 0), 15), 1000)), "--fixed-strings", "--regexp-ignore-case"},
				program.Options("--grep", args.Search, "--author", args.Author), []string{cmp.Or(args.Ref, "HEAD"), "--"}, s.specs)...)
			return cmp.Or(text, "No commit matches."), err
		}), cmp.Or(err, revision("ref", args.Ref))
	})
}

type showArgs struct {
	Ref  string `json:"ref,omitempty" jsonschema:"default HEAD"`
	Path string `json:"path,omitempty" jsonschema:"give this file as it was then"`
	Page int    `json:"page,omitempty"`
}

func showTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.show", Risk: tool.Read, Description: "Show one commit's message and changes, or a file as it was in that commit",
		Keywords: "details contents hash sha revision tag old earlier previous version introduced",
	}, func(ctx context.Context, env *tool.Env, args showArgs) (tool.Plan, error) {
		if ref, path, found := strings.Cut(args.Ref, ":"); found && args.Path == "" {
			args.Ref, args.Path = ref, path
		}
		r, ref := open(ctx, env), cmp.Or(args.Ref, "HEAD")
		s, err := r.choose(args.Path)
		return textPlan("git show "+ref+" "+args.Path, s.reads, func(ctx context.Context) (string, error) {
			commit := r.ask(ctx, "rev-parse", "--quiet", "--verify", ref+"^{commit}")
			if commit == "" || strings.ContainsAny(commit, "\n^") {
				return "", cmp.Or[error](r.err, fault.New(fault.NotFound, "there is no commit %q; see them with git_log", ref))
			}
			var text string
			var err error
			if args.Path != "" && s.paths[0] != env.Workspace.Root() {
				if text, err = r.read(ctx, "cat-file", "-p", commit+":./"+r.relative(s.paths[0])); strings.ContainsRune(text, 0) {
					text = "It is a binary file, not text."
				}
			} else {
				text, err = r.patch(ctx, s, env.Budget, "show", "--format=", "-m", "--first-parent", commit)
				text = r.ask(ctx, "log", "-1", "--no-patch", "--format=commit %h, %an <%ae>, %ai%n%n%B", commit, "--") + "\n\n" + text
			}
			if err != nil {
				return "", err
			}
			return paging.Page(text, args.Page, env.Budget)
		}), cmp.Or(err, revision("ref", ref))
	})
}

type blameArgs struct {
	Path   string `json:"path"`
	Offset int    `json:"offset,omitempty" jsonschema:"first line"`
	Limit  int    `json:"limit,omitempty"`
}

func blameTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "git.blame", Risk: tool.Read, Description: "Show who last changed each line of a file, and in which commit",
		Keywords: "wrote written author annotate responsible touched added introduced when",
	}, func(ctx context.Context, env *tool.Env, args blameArgs) (tool.Plan, error) {
		r := open(ctx, env)
		s, err := r.choose(args.Path)
		return textPlan("git blame "+args.Path, s.reads, func(ctx context.Context) (string, error) {
			first, limit := max(args.Offset, 1), cmp.Or(max(args.Limit, 0), env.Budget/120)
			text, err := r.read(ctx, "blame", "--no-textconv", "--no-ignore-revs-file", "--date=short", fmt.Sprintf("-L%d,+%d", first, limit+1), "--", r.relative(s.paths[0]))
			if lines := strings.Split(text, "\n"); len(lines) > limit {
				text = strings.Join(lines[:limit], "\n") + fmt.Sprintf("\n[Go on with offset=%d]", first+limit)
			}
			return text, err
		}), err
	})
}
