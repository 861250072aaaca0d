package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"mynah/internal/disk"
	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

func mkdirTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.mkdir", Risk: tool.Write, Description: "Create a folder and its parents",
		Keywords: "make new directory", Aliases: []string{"mkdir", "create_directory"},
	}, func(_ context.Context, env *tool.Env, args pathArgs) (tool.Plan, error) {
		path, err := env.Workspace.Resolve(args.Path)
		rel := env.Workspace.Rel(path)
		return tool.Plan{
			Summary: "create the folder " + rel,
			Effects: []policy.Effect{env.Workspace.Write(path)},
			Run: func(context.Context) (tool.Result, error) {
				if err := os.MkdirAll(path, 0o777); err != nil {
					return tool.Result{}, err
				}
				return tool.Result{Text: "The folder " + rel + " exists."}, nil
			},
		}, err
	})
}

type transferArgs struct {
	Source      string `json:"source"`
	Destination string `json:"destination"`
}

func moveTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.move", Risk: tool.Write, Description: "Move or rename a file or folder. Never overwrites",
		Keywords: "mv rename relocate", Aliases: []string{"mv", "move_file", "rename_file"},
	}, func(ctx context.Context, env *tool.Env, args transferArgs) (tool.Plan, error) {
		return planTransfer(ctx, env, args, true)
	})
}

func copyTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.copy", Risk: tool.Write, Description: "Copy a file or folder. Never overwrites",
		Keywords: "cp duplicate backup clone", Aliases: []string{"cp", "copy_file"},
	}, func(ctx context.Context, env *tool.Env, args transferArgs) (tool.Plan, error) {
		return planTransfer(ctx, env, args, false)
	})
}

func planTransfer(ctx context.Context, env *tool.Env, args transferArgs, move bool) (tool.Plan, error) {
	ws := env.Workspace
	verb, resolve, touch := "copy", ws.Resolve, ws.Read
	if move {
		verb, resolve, touch = "move", ws.ResolveEntry, ws.Write
	}
	from, err := resolve(args.Source)
	if err != nil {
		return tool.Plan{}, err
	}
	to, err := ws.Resolve(args.Destination)
	if err != nil {
		return tool.Plan{}, err
	}
	if info, err := os.Stat(to); (err == nil && info.IsDir()) || (args.Destination != "" && os.IsPathSeparator(args.Destination[len(args.Destination)-1])) {
		to = filepath.Join(to, filepath.Base(from))
	}
	if policy.Within(from, to) {
		return tool.Plan{}, fault.New(fault.InvalidArguments, "cannot %s %s into itself", verb, ws.Rel(from))
	}
	effects, err := treeEffects(ctx, env, from, func(path string) []policy.Effect {
		return []policy.Effect{touch(path), ws.Read(path), ws.Write(to + path[len(from):])}
	})
	summary := verb + " " + ws.Rel(from) + " to " + ws.Rel(to)
	return tool.Plan{Summary: summary, Effects: effects, Run: func(ctx context.Context) (tool.Result, error) {
		if there, err := os.Lstat(to); err == nil {
			// Where letter case does not count, deleting the destination would delete the source.
			if here, _ := os.Lstat(from); os.SameFile(here, there) {
				return tool.Result{}, fault.New(fault.AlreadyExists, "%s and %s are the same file; to change only the letter case, go by way of a third name", ws.Rel(from), ws.Rel(to))
			}
			return tool.Result{}, fault.New(fault.AlreadyExists, "%s already exists; choose another name, or delete it first", ws.Rel(to))
		}
		result := tool.Result{Text: "Done: " + summary, Changes: []tool.Change{{Path: ws.Rel(to), Action: tool.Created}}}
		err := os.MkdirAll(filepath.Dir(to), 0o777)
		switch {
		case err != nil:
		case move:
			result.Changes = append(result.Changes, tool.Change{Path: ws.Rel(from), Action: tool.Deleted})
			if err = os.Rename(from, to); errors.Is(err, syscall.EXDEV) {
				if err = copyTree(ctx, from, to); err == nil {
					err = os.RemoveAll(from)
				}
			}
		default:
			err = copyTree(ctx, from, to)
		}
		if err != nil {
			return tool.Result{}, err
		}
		return result, nil
	}}, err
}

// treeEffects gives the effects on root, and one of each further class found below it, so that a
// folder is judged by what it holds.
func treeEffects(ctx context.Context, env *tool.Env, root string, of func(path string) []policy.Effect) ([]policy.Effect, error) {
	effects := of(root)
	if env.Workspace.Protected(root) {
		return effects, nil
	}
	seen := map[policy.Class]bool{}
	for _, e := range effects {
		seen[e.Class] = true
	}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		for _, e := range of(path) {
			if !seen[e.Class] {
				seen[e.Class], effects = true, append(effects, e)
			}
		}
		return errors.Join(err, ctx.Err())
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = notFound(ctx, env, root)
	}
	return effects, err
}

// copyTree copies everything or nothing, to a place that does not exist yet.
func copyTree(ctx context.Context, from, to string) error {
	begun := false
	err := filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		target := to + path[len(from):]
		info, err := entry.Info()
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			err := os.Mkdir(target, info.Mode().Perm()|0o700)
			begun = begun || err == nil
			return err
		case entry.Type() == fs.ModeSymlink:
			link, err := os.Readlink(path)
			if err != nil {
				return err
			}
			return os.Symlink(link, target)
		case !entry.Type().IsRegular():
			return fault.New(fault.InvalidInput, "%s is a device, pipe or socket, which cannot be copied", path)
		}
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		return disk.Write(target, f, info.Mode().Perm())
	})
	if err != nil && begun {
		_ = os.RemoveAll(to) // The first failure is the one to report.
	}
	return err
}

type deleteArgs struct {
	Path      string `json:"path"`
	Recursive bool   `json:"recursive,omitempty" jsonschema:"needed for a folder that is not empty"`
}

func deleteTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.delete", Risk: tool.Write, Description: "Delete a file or folder",
		Keywords: "remove rm erase trash get rid of", Aliases: []string{"rm", "delete_file", "remove_file"},
	}, func(ctx context.Context, env *tool.Env, args deleteArgs) (tool.Plan, error) {
		path, err := env.Workspace.ResolveEntry(args.Path)
		if err != nil {
			return tool.Plan{}, err
		}
		if policy.Within(path, env.Workspace.Root()) {
			return tool.Plan{}, fault.New(fault.Denied, "that would delete the whole workspace; name what is to go")
		}
		rel := env.Workspace.Rel(path)
		effects, err := treeEffects(ctx, env, path, func(path string) []policy.Effect { return []policy.Effect{env.Workspace.Write(path)} })
		remove := os.Remove
		if info, _ := os.Lstat(path); info != nil && info.IsDir() {
			if entries, _ := os.ReadDir(path); len(entries) > 0 && !args.Recursive {
				return tool.Plan{}, fault.New(fault.InvalidArguments, "%s is a folder that is not empty; set recursive to delete it all", rel)
			} else if len(entries) > 0 {
				remove = os.RemoveAll
				effects = append(effects, policy.Effect{Class: policy.Destructive, Target: path, Why: "deletes a folder and all that it holds"})
			}
		}
		return tool.Plan{Summary: "delete " + rel, Effects: effects, Run: func(context.Context) (tool.Result, error) {
			if err := remove(path); err != nil {
				return tool.Result{}, err
			}
			return tool.Result{Text: rel + " deleted.", Changes: []tool.Change{{Path: rel, Action: tool.Deleted}}}, nil
		}}, err
	})
}
