package files

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"mynah/internal/tool"
)

type folderArgs struct {
	Path string `json:"path,omitempty"`
}

func listTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.list", Risk: tool.Read, Description: "List a folder",
		Keywords: "ls directory contents files inside what is here",
		Aliases:  []string{"ls", "list", "list_dir", "list_directory", "list_files"},
	}, func(_ context.Context, env *tool.Env, args folderArgs) (tool.Plan, error) {
		return planRead(env, "list", args.Path, func(_ context.Context, dir string) (tool.Result, error) {
			return listFolder(env, dir, 1)
		})
	})
}

func listFolder(env *tool.Env, dir string, first int) (tool.Result, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return tool.Result{}, err
	}
	var names []string
	first = min(max(first, 1), len(entries)+1)
	for _, entry := range entries[first-1:] {
		name := entry.Name()
		if entry.IsDir() {
			name += "/"
		}
		names = append(names, name)
	}
	text, shown := fit(names, env.Budget)
	if shown < len(names) {
		text += fmt.Sprintf("\n[%d more. Go on with fs_read and offset=%d]", len(names)-shown, first+shown)
	}
	return tool.Result{Text: cmp.Or(text, "(empty folder)")}, nil
}

// fit joins as many lines as leave room in budget for a note.
func fit(lines []string, budget int) (string, int) {
	shown := 0
	for budget -= 100; shown < len(lines) && budget > len(lines[shown]); shown++ {
		budget -= len(lines[shown]) + 1
	}
	return strings.Join(lines[:shown], "\n"), shown
}

type findArgs struct {
	Glob string `json:"glob" jsonschema:"such as *.go, or part of a name"`
	Path string `json:"path,omitempty"`
}

func findTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.find", Risk: tool.Read, Description: "Find files by name, at any depth",
		Keywords: "glob locate where file named extension wildcard all",
		Aliases:  []string{"glob", "find", "find_files", "file_search"},
	}, func(_ context.Context, env *tool.Env, args findArgs) (tool.Plan, error) {
		wanted, err := globFilter(args.Glob)
		if err != nil {
			return tool.Plan{}, err
		}
		return planRead(env, "find "+args.Glob+" in", args.Path, func(ctx context.Context, root string) (tool.Result, error) {
			var found []string
			part := strings.ToLower(args.Glob)
			err := env.Workspace.Walk(ctx, root, func(path string, entry fs.DirEntry) error {
				if wanted(below(root, path)) || strings.Contains(strings.ToLower(entry.Name()), part) {
					found = append(found, env.Workspace.Rel(path))
				}
				return nil
			})
			text, shown := fit(found, env.Budget)
			if shown < len(found) {
				text += fmt.Sprintf("\n[%d more. Narrow the glob or the path]", len(found)-shown)
			}
			return tool.Result{Text: cmp.Or(text, "No file matches. Files that git ignores are left out.")}, err
		})
	})
}

type pathArgs struct {
	Path string `json:"path"`
}

func statTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.stat", Risk: tool.Read, Description: "Give a file's type, size, permissions and time of last change",
		Keywords: "how big large exists modified when metadata info mode bytes",
	}, func(_ context.Context, env *tool.Env, args pathArgs) (tool.Plan, error) {
		return planRead(env, "stat", args.Path, func(_ context.Context, path string) (tool.Result, error) {
			info, err := os.Stat(path)
			if err != nil {
				return tool.Result{}, err
			}
			kind := cmp.Or(map[fs.FileMode]string{0: "file", fs.ModeDir: "folder"}[info.Mode().Type()], "special file")
			rel, modified := env.Workspace.Rel(path), info.ModTime().Format(time.RFC3339)
			return tool.Result{
				Text: fmt.Sprintf("%s: %s, %d bytes, %s, modified %s", rel, kind, info.Size(), info.Mode(), modified),
				Data: map[string]any{"path": rel, "type": kind, "size": info.Size(), "mode": fmt.Sprintf("%o", info.Mode().Perm()), "modified": modified},
			}, nil
		})
	})
}

func inspectTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.inspect", Risk: tool.Read, Description: "Outline a project or folder: its size, kinds of file and layout",
		Keywords: "overview structure tree summary languages repository codebase disk usage count",
	}, func(_ context.Context, env *tool.Env, args folderArgs) (tool.Plan, error) {
		return planRead(env, "inspect", args.Path, func(ctx context.Context, root string) (tool.Result, error) {
			if info, err := os.Stat(root); err == nil && info.Mode().IsRegular() {
				return inspectFile(env.Workspace.Rel(root), root, info)
			}
			kinds, tops := map[string]int{}, map[string]int{}
			var files, size uint64
			err := env.Workspace.Walk(ctx, root, func(path string, entry fs.DirEntry) error {
				if info, err := entry.Info(); err == nil && !entry.IsDir() {
					files, size = files+1, size+uint64(info.Size())
					kinds[cmp.Or(strings.ToLower(filepath.Ext(path)), "other")]++
					tops[strings.SplitAfter(below(root, path), "/")[0]]++
				}
				return nil
			})
			var counts, layout []string
			for _, kind := range slices.SortedFunc(maps.Keys(kinds), func(a, b string) int { return cmp.Or(kinds[b]-kinds[a], cmp.Compare(a, b)) }) {
				counts = append(counts, fmt.Sprintf("%d %s", kinds[kind], kind))
			}
			for _, top := range slices.Sorted(maps.Keys(tops)) {
				if strings.HasSuffix(top, "/") {
					top += fmt.Sprintf(" (%d files)", tops[top])
				}
				layout = append(layout, top)
			}
			return tool.Result{Text: fmt.Sprintf("%d files, %s: %s\n%s", files, humanize.IBytes(size), list(counts[:min(len(counts), 10)]), strings.Join(layout, "\n"))}, err
		})
	})
}

func inspectFile(rel, path string, info fs.FileInfo) (tool.Result, error) {
	about := fmt.Sprintf("%s: %s", rel, humanize.IBytes(uint64(info.Size())))
	if info.Size() > maxEditable {
		return tool.Result{Text: about}, nil
	}
	raw, err := os.ReadFile(path)
	doc, isText := decode(raw)
	if !isText {
		return tool.Result{Text: about + ", binary"}, err
	}
	ends := map[bool]string{false: "LF", true: "CRLF"}[usesCRLF(doc.text)]
	return tool.Result{Text: fmt.Sprintf("%s, text, %d lines, %s line ends", about, len(slices.Collect(strings.Lines(doc.text))), ends)}, err
}
