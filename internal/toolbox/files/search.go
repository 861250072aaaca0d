package files

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"mynah/internal/fault"
	"mynah/internal/textual"
	"mynah/internal/tool"
)

type searchArgs struct {
	Pattern string `json:"pattern"`
	Path    string `json:"path,omitempty"`
	Glob    string `json:"glob,omitempty"`
}

// match is one matching line.
type match struct {
	Path string `json:"path"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

const (
	// maxMatches bounds the lines that a search keeps. The rest are only counted.
	maxMatches = 1000
	// blockSize is how much of a file is in memory at once. A longer line is searched in pieces.
	blockSize = 1 << 20
)

func searchTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.search", Risk: tool.Read, Description: "Search file contents for a regex",
		Keywords: "grep find where used usages references occurrences text code word mention",
		Aliases:  []string{"grep", "search", "rg", "ripgrep", "search_files", "grep_search", "search_file_content", "fs_grep"},
	}, func(_ context.Context, env *tool.Env, args searchArgs) (tool.Plan, error) {
		m, err := newMatcher(args.Pattern)
		if err != nil {
			return tool.Plan{}, err
		}
		wanted, err := globFilter(args.Glob)
		if err != nil {
			return tool.Plan{}, err
		}
		return planRead(env, fmt.Sprintf("search for %q in", args.Pattern), args.Path, func(ctx context.Context, root string) (tool.Result, error) {
			s := &search{env: env, matcher: m, wanted: wanted, root: root, engine: "built-in"}
			if err := s.run(ctx); err != nil {
				return tool.Result{}, err
			}
			return s.result(), nil
		})
	})
}

// globFilter matches a file by any of its slash paths. A glob with no slash matches the name at any depth; "!" negates.
// An extension matches in any letter case.
func globFilter(glob string) (func(paths ...string) bool, error) {
	pattern, negated := strings.CutPrefix(strings.TrimPrefix(filepath.ToSlash(glob), "./"), "!")
	if !doublestar.ValidatePattern(pattern) {
		return nil, fault.New(fault.InvalidArguments, "%q is not a valid glob; write one like *.go or src/**/*.{js,ts}", glob)
	}
	lowered := lowerExt(pattern)
	matches := func(name string) bool {
		if !strings.Contains(pattern, "/") {
			name = path.Base(name)
		}
		return doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(lowered, lowerExt(name))
	}
	return func(paths ...string) bool { return pattern == "" || slices.ContainsFunc(paths, matches) != negated }, nil
}

func lowerExt(name string) string {
	ext := path.Ext(name)
	return strings.TrimSuffix(name, ext) + strings.ToLower(ext)
}

// below is the slash path of file from root, which holds it.
func below(root, file string) string {
	return strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(file, root)), "/")
}

type search struct {
	env     *tool.Env
	matcher *matcher
	wanted  func(...string) bool
	root    string
	engine  string

	mu           sync.Mutex
	matches      []match
	total, files int
}

func (s *search) run(ctx context.Context) error {
	info, err := os.Stat(s.root)
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		s.file(ctx, s.root, make([]byte, blockSize))
		return ctx.Err()
	}
	paths := make(chan string, 1024)
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), 8) {
		workers.Go(func() {
			block := make([]byte, blockSize)
			for file := range paths {
				s.file(ctx, file, block)
			}
		})
	}
	defer workers.Wait()
	defer close(paths)
	offer := func(file string) {
		if s.wanted(below(s.root, file), below(s.env.Workspace.Root(), file)) {
			paths <- file
		}
	}
	if candidates, ok := ripgrep(ctx, s.env, s.root, s.matcher); ok {
		s.engine = "ripgrep"
		for _, file := range candidates {
			offer(file)
		}
		return ctx.Err()
	}
	return s.env.Workspace.Walk(ctx, s.root, func(file string, entry fs.DirEntry) error {
		if entry.Type().IsRegular() {
			offer(file)
		}
		return nil
	})
}

// file searches one file, unless it cannot be read or is binary.
func (s *search) file(ctx context.Context, name string, block []byte) {
	f, err := openQuickly(name)
	if err != nil {
		return
	}
	defer f.Close()
	s.scan(ctx, name, f, block)
}

func (s *search) scan(ctx context.Context, name string, f io.Reader, block []byte) {
	var found []match
	count, line, held := 0, 1, 0
	for first, last := true, false; !last && ctx.Err() == nil; first = false {
		n, err := io.ReadFull(f, block[held:])
		last = err != nil
		if last && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
			return
		}
		data := block[:held+n]
		if wide := textual.UTF16Of(data); first && wide != nil {
			s.scan(ctx, name, wide.NewDecoder().Reader(io.MultiReader(bytes.NewReader(bytes.Clone(data)), f)), block)
			return
		}
		if first && bytes.IndexByte(data[:min(len(data), 8000)], 0) >= 0 {
			return
		}
		if end := bytes.LastIndexByte(data, '\n'); !last && end >= 0 {
			data = data[:end+1]
		}
		counted := 0
		for start, text := range s.matcher.lines(data) {
			if count++; len(found) < maxMatches {
				line += bytes.Count(data[counted:start], []byte("\n"))
				counted = start
				found = append(found, match{Line: line, Text: s.matcher.excerpt(text)})
			}
		}
		if !last {
			line += bytes.Count(data[counted:], []byte("\n"))
			held = copy(block, block[len(data):])
		}
	}
	if count > 0 {
		s.add(s.env.Workspace.Rel(name), found, count)
	}
}

// add keeps the first matches in order of path, whichever worker finishes first.
func (s *search) add(rel string, found []match, count int) {
	for i := range found {
		found[i].Path = rel
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.total, s.files = s.total+count, s.files+1
	at, _ := slices.BinarySearchFunc(s.matches, rel, func(m match, rel string) int { return strings.Compare(m.Path, rel) })
	s.matches = slices.Insert(s.matches, at, found[:min(len(found), maxMatches-at)]...)
	s.matches = s.matches[:min(len(s.matches), maxMatches)]
}

func (s *search) result() tool.Result {
	const noteRoom = 150
	var text strings.Builder
	shown := []match{}
	for _, m := range s.matches {
		line := fmt.Sprintf("%s:%d:%s\n", m.Path, m.Line, m.Text)
		if text.Len()+len(line) > s.env.Budget-noteRoom {
			break
		}
		text.WriteString(line)
		shown = append(shown, m)
	}
	if len(shown) < s.total {
		fmt.Fprintf(&text, "[The first %d are shown. For the rest, narrow the pattern, path or glob]\n", len(shown))
	}
	fmt.Fprintf(&text, "(%d matches in %d files; engine: %s)", s.total, s.files, s.engine)
	return tool.Result{Text: text.String(), Data: map[string]any{"engine": s.engine, "total": s.total, "matches": shown}}
}
