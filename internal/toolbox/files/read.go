package files

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding/charmap"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/textual"
	"mynah/internal/tool"
)

// Reader reads one kind of document for fs.read.
type Reader struct {
	// Claims reports whether the file, which begins with head, is of this kind.
	Claims func(path string, head []byte) bool
	// Read returns at most env.Budget bytes of text. offset counts from 1; either number may be zero.
	Read func(ctx context.Context, env *tool.Env, path string, offset, limit int) (tool.Result, error)
}

type readArgs struct {
	Path   string `json:"path"`
	Offset int    `json:"offset,omitempty" jsonschema:"first line"`
	Limit  int    `json:"limit,omitempty"`
}

const (
	headSize = 64 << 10
	maxImage = 20 << 20
)

func readTool(seen *seenFiles, readers []Reader) *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.read", Risk: tool.Read, Description: "Read a file or list a folder",
		Keywords: "open view show contents text document image picture pdf word docx excel xlsx spreadsheet",
		Aliases:  []string{"read", "read_file", "view", "view_file", "open_file", "cat", "file_read", "fs_read_file"},
	}, func(_ context.Context, env *tool.Env, args readArgs) (tool.Plan, error) {
		if args.Offset < 0 || args.Limit < 0 {
			return tool.Plan{}, fault.New(fault.InvalidArguments, "offset and limit cannot be negative; lines count from 1")
		}
		return planRead(env, "read", args.Path, func(ctx context.Context, path string) (tool.Result, error) {
			seen.note(path)
			return read(ctx, env, path, args, readers)
		})
	})
}

func read(ctx context.Context, env *tool.Env, path string, args readArgs, readers []Reader) (tool.Result, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return tool.Result{}, err
	case info.IsDir():
		return listFolder(env, path, args.Offset)
	case !info.Mode().IsRegular():
		return tool.Result{}, fault.New(fault.InvalidInput, "%s is a device, pipe or socket, not a file", args.Path)
	}
	f, err := os.Open(path)
	if err != nil {
		return tool.Result{}, err
	}
	defer f.Close()
	buffered := bufio.NewReaderSize(f, headSize)
	head, _ := buffered.Peek(headSize)
	for _, reader := range readers {
		if reader.Claims(path, head) {
			return reader.Read(ctx, env, path, args.Offset, args.Limit)
		}
	}
	mime, size := http.DetectContentType(head), humanize.IBytes(uint64(info.Size()))
	enc := textual.EncodingOf(head, len(head) < headSize)
	switch {
	case slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, mime) && enc == nil:
		if info.Size() > maxImage {
			return tool.Result{}, fault.New(fault.TooLarge, "%s is an image of %s, and the limit is 20 MiB; scale it down first", args.Path, size)
		}
		data, err := io.ReadAll(buffered)
		return tool.Result{Text: fmt.Sprintf("%s is an image (%s, %s).", args.Path, mime, size), Images: []llm.Image{{MIME: mime, Data: data}}}, err
	case enc == nil:
		return tool.Result{Text: fmt.Sprintf("%s is a binary file (%s, %s), not text. Look into it with a command such as file or strings.", args.Path, mime, size)}, nil
	case enc == charmap.ISO8859_1:
		enc = charmap.Windows1252
	}
	text, err := page(ctx, bufio.NewReaderSize(enc.NewDecoder().Reader(buffered), headSize), max(args.Offset, 1), args.Limit, env.Budget, size)
	return tool.Result{Text: text}, err
}

// page returns whole lines from first on, within budget bytes, and says how to go on if there are more.
// Its memory does not depend on the size of the file or of a line.
func page(ctx context.Context, r *bufio.Reader, first, limit, budget int, size string) (string, error) {
	const noteRoom = 200
	budget = max(budget-noteRoom, noteRoom)
	var out []byte
	for line := 1; ; line++ {
		start, long := len(out), false
		if _, err := r.Peek(1); errors.Is(err, io.EOF) {
			switch {
			case line == 1:
				return "(empty file)", nil
			case line <= first:
				return "", fault.New(fault.InvalidArguments, "the file has only %d lines; use a smaller offset", line-1)
			}
			return toLF(string(legible(out))), nil
		}
		for more := true; more && !long; {
			piece, err := r.ReadSlice('\n')
			if more = errors.Is(err, bufio.ErrBufferFull); err != nil && !more && !errors.Is(err, io.EOF) {
				return "", err
			}
			if line >= first {
				out = append(out, piece...)
				long = len(out) > budget
			} else if (more || line%4096 == 0) && ctx.Err() != nil {
				return "", ctx.Err()
			}
		}
		var note string
		switch {
		case long && line == first:
			out, note = out[:budget], fmt.Sprintf("\n[Line %d is cut here; the file has %s. See the rest with a command such as cut -c, or go on with offset=%d]", line, size, line+1)
		case long, limit > 0 && line-first >= limit:
			out, note = legible(out[:start]), fmt.Sprintf("[Lines %d-%d of a file of %s. Go on with offset=%d]", first, line-1, size, line)
		default:
			continue
		}
		return strings.ToValidUTF8(toLF(string(out)), "\uFFFD") + note, nil
	}
}
