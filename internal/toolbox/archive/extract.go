package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

type extractArgs struct {
	Path        string `json:"path"`
	Destination string `json:"destination,omitempty" jsonschema:"a folder; default: a new one beside it"`
}

func extractTool(judge Judge) *tool.Tool {
	const name = "archive.extract"
	return tool.New(tool.Spec{
		Name: name, Risk: tool.Write, Description: "Extract a zip or tar file. Never overwrites",
		Keywords: "unzip untar unpack decompress uncompress expand open tarball tgz gz bz2 download", Aliases: []string{"unzip", "untar", "extract_archive", "extract_zip"},
	}, func(ctx context.Context, env *tool.Env, args extractArgs) (tool.Plan, error) {
		ws := env.Workspace
		from, err := ws.Resolve(args.Path)
		touched := effects{tool: name, judge: judge}
		touched.add(ws.Read(from))
		plan := tool.Plan{Summary: "extract " + ws.Rel(from), Effects: touched.list}
		if err != nil || judge(name, ws.Read(from)) == policy.Deny {
			plan.Run = func(context.Context) (tool.Result, error) {
				return tool.Result{}, fault.New(fault.Denied, "%s may not be read", ws.Rel(from))
			}
			return plan, err
		}
		x := extraction{ws: ws, from: from}
		if err := walk(ctx, from, func(e entry, _ opener) error { x.entries = append(x.entries, e); return nil }); err != nil {
			return plan, err
		}
		if err := confined(x.entries); err != nil {
			return plan, err
		}
		if args.Destination == "" {
			args.Destination = x.beside()
		}
		if x.to, err = ws.Resolve(args.Destination); err == nil {
			err = x.survey(&touched)
		}
		return tool.Plan{Summary: plan.Summary + " into " + ws.Rel(x.to), Effects: touched.list, Run: x.run}, err
	})
}

// clean is a name with forward slashes. Programs on Windows write the other kind.
func clean(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

func local(name string) bool { return filepath.IsLocal(name) && (len(name) < 2 || name[1] != ':') }

// confined refuses an archive in which anything could reach outside its folder, going by the entries alone.
func confined(entries []entry) error {
	// Names are compared as a file system that ignores letter case would.
	symlinks, regular := map[string]bool{}, map[string]bool{}
	for _, e := range entries {
		if e.mode&fs.ModeSymlink != 0 {
			symlinks[strings.ToLower(clean(e.name))] = true
		}
	}
	for _, e := range entries {
		name, problem := clean(e.name), ""
		target := strings.ReplaceAll(e.link, `\`, "/")
		switch {
		case !local(name) || (name == "." && !e.mode.IsDir()):
			problem = "would land outside the folder"
		case e.mode&fs.ModeSymlink != 0:
			// A ".." after a name could follow another link, so only leading ones are allowed.
			rest := strings.TrimLeft(target, "./")
			if target == "" || path.IsAbs(target) || strings.Contains(target, ":") || strings.Contains("/"+rest+"/", "/../") || strings.Contains(target, "...") || !local(path.Join(path.Dir(name), target)) {
				problem = "is a link that leads outside the folder"
			}
		case e.mode.Type()&^fs.ModeDir != 0:
			problem = "is a device, pipe or socket"
		case symlinks[strings.ToLower(name)]:
			problem = "would be written through a link"
		case e.link != "" && !regular[clean(e.link)]:
			problem = "is a link to something outside the archive"
		}
		for dir := path.Dir(name); problem == "" && dir != "."; dir = path.Dir(dir) {
			if symlinks[strings.ToLower(dir)] {
				problem = "would be written through a link"
			}
		}
		if problem != "" {
			return fault.New(fault.InvalidInput, "the archive is unsafe, so nothing was extracted: its entry %q %s", host.Clip(e.name, 200), problem)
		}
		regular[name] = e.mode.IsRegular()
	}
	return nil
}

type extraction struct {
	ws       *host.Workspace
	from, to string
	entries  []entry
}

// tops returns the names at the top of the archive.
func (x *extraction) tops() []string {
	tops := map[string]bool{}
	for _, e := range x.entries {
		if top, _, _ := strings.Cut(clean(e.name), "/"); top != "." {
			tops[top] = true
		}
	}
	return slices.Sorted(maps.Keys(tops))
}

// beside is a folder named after the archive, unless the archive brings that folder itself.
func (x *extraction) beside() string {
	folder := strings.TrimSuffix(x.from, filepath.Ext(x.from))
	if inner := filepath.Ext(folder); strings.EqualFold(inner, ".tar") {
		folder = strings.TrimSuffix(folder, inner)
	}
	if folder == x.from {
		return folder + "-files"
	} else if slices.Equal(x.tops(), []string{filepath.Base(folder)}) {
		return filepath.Dir(folder)
	}
	return folder
}

// survey judges each place that would be written, as the links that are already on the disk lead to it.
func (x *extraction) survey(touched *effects) error {
	// Undo looks only at what is named, so that is the new folder, or else each thing that goes into an old one.
	if _, err := os.Stat(x.to); err != nil {
		touched.list = append(touched.list, x.ws.Write(x.to))
	} else {
		for _, top := range x.tops() {
			touched.list = append(touched.list, x.ws.Write(filepath.Join(x.to, top)))
		}
	}
	for _, e := range x.entries {
		named := filepath.Join(x.to, clean(e.name))
		place, err := x.ws.Resolve(named)
		if err != nil {
			return err
		}
		touched.add(x.ws.Write(place))
		switch info, err := os.Lstat(named); {
		case place != named:
			return fault.New(fault.InvalidInput, "%s lies behind a link, so nothing was extracted; choose another destination", x.ws.Rel(named))
		case err == nil && (!info.IsDir() || !e.mode.IsDir()) && !x.ws.Protected(place):
			return fault.New(fault.AlreadyExists, "%s already exists, so nothing was extracted; choose another destination", x.ws.Rel(named))
		}
	}
	return nil
}

// run extracts everything or nothing.
func (x *extraction) run(ctx context.Context) (tool.Result, error) {
	_, absent := os.Stat(x.to)
	if err := os.MkdirAll(x.to, 0o777); err != nil {
		return tool.Result{}, err
	}
	root, err := os.OpenRoot(x.to)
	if err != nil {
		return tool.Result{}, err
	}
	w := &unpacker{Root: root, isNew: map[string]bool{}}
	n := 0
	err = walk(ctx, x.from, func(e entry, open opener) error {
		if n++; n > len(x.entries) || e != x.entries[n-1] {
			return fault.New(fault.FileChanged, "the archive changed after it was checked; try again")
		}
		return w.put(ctx, e, open)
	})
	for i := len(w.made) - 1; err != nil && i >= 0; i-- {
		_ = root.Remove(w.made[i]) // The first failure is the one to report.
	}
	if err = errors.Join(err, root.Close()); err != nil {
		if absent != nil {
			_ = os.Remove(x.to)
		}
		return tool.Result{}, fmt.Errorf("nothing was extracted: %w", err)
	}
	const listed = 1000
	names, tops := w.files, x.tops()
	result := tool.Result{Text: fmt.Sprintf("Extracted %s into %s: %s", english.Plural(len(names), "file", ""), x.ws.Rel(x.to), host.Clip(strings.Join(tops, ", "), 500))}
	if len(names) > listed {
		names = tops
	}
	for _, name := range names {
		result.Changes = append(result.Changes, tool.Change{Path: x.ws.Rel(filepath.Join(x.to, name)), Action: tool.Created})
	}
	return result, nil
}

// unpacker writes entries below a folder, and remembers what it made.
type unpacker struct {
	*os.Root
	made, files []string
	isNew       map[string]bool
}

func (w *unpacker) folder(name string) error {
	if _, known := w.isNew[name+"/"]; known || name == "." {
		return nil
	}
	if err := w.folder(path.Dir(name)); err != nil {
		return err
	}
	err := w.Mkdir(name, 0o777)
	if w.isNew[name+"/"] = err == nil; err == nil {
		w.made = append(w.made, name)
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func (w *unpacker) put(ctx context.Context, e entry, open opener) error {
	name := clean(e.name)
	if e.mode.IsDir() {
		return w.folder(name)
	}
	err := w.folder(path.Dir(name))
	if err == nil && w.isNew[name] {
		err = w.Remove(name) // A later entry of the same name replaces the earlier.
	}
	var file *os.File
	switch {
	case err != nil:
	case e.mode&fs.ModeSymlink != 0:
		err = w.Symlink(filepath.FromSlash(e.link), name)
	case e.link != "":
		err = w.Link(clean(e.link), name)
	default:
		file, err = w.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, e.mode.Perm()|0o600)
	}
	if err == nil && !w.isNew[name] {
		w.isNew[name], w.made, w.files = true, append(w.made, name), append(w.files, name)
	}
	if file == nil {
		return err
	}
	content, err := open()
	if err == nil {
		_, err = io.Copy(file, interruptible{ctx, content})
		err = errors.Join(err, content.Close())
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return w.Chtimes(name, e.time(), e.time())
}
