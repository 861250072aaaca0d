package archive

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding/charmap"

	"mynah/internal/fault"
)

// The bounds on an archive. Past freelyExpanded bytes, it may be at most maxRatio times its own size.
const (
	maxEntries     = 200_000
	maxExpanded    = 8 << 30
	freelyExpanded = 64 << 20
	maxRatio       = 200
	maxName        = 4096
)

// entry is one member of an archive, as the archive describes it.
type entry struct {
	name     string
	mode     fs.FileMode
	size     uint64
	modified int64
	// link is the target of a symlink or, for a regular mode, of a hard link.
	link string
}

type (
	// opener gives an entry's content, which is never longer than its size.
	opener  func() (io.ReadCloser, error)
	visitor func(entry, opener) error
)

// walk visits an archive's entries, whatever its name, and stops at the one that takes it past a bound.
func walk(ctx context.Context, path string, visit visitor) error {
	name := filepath.Base(path)
	info, err := os.Stat(path)
	if err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fault.New(fault.InvalidInput, "%s is not a file; name a zip or tar file", name)
	} else if info.Size() == 0 {
		return fault.New(fault.InvalidInput, "%s is an empty file, as a failed download leaves; get a fresh copy", name)
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()

	var count int
	var stopped error
	room := uint64(min(max(info.Size()*maxRatio, freelyExpanded), maxExpanded))
	tooLarge := fault.New(fault.TooLarge, "%s (%s) expands to over %s or %d entries, as an archive made to fill a disk would, so it is refused",
		name, humanize.IBytes(uint64(info.Size())), humanize.IBytes(room), maxEntries)
	bounded := func(e entry, open opener) error {
		if count++; count > maxEntries || e.size > room || len(e.name)+len(e.link) > maxName {
			stopped = tooLarge
		} else if stopped = ctx.Err(); stopped == nil {
			room -= e.size
			stopped = visit(e, open)
		}
		return stopped
	}

	in := bufio.NewReaderSize(f, 64<<10)
	head, _ := in.Peek(6)
	var stream io.Reader = in
	switch starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }; {
	case starts("PK\x03\x04"), starts("PK\x05\x06"):
		stream, err = nil, walkZip(f, info.Size(), bounded)
	case starts("\x1f\x8b"):
		stream, err = gzip.NewReader(in)
	case starts("BZh"):
		stream = bzip2.NewReader(in)
	case starts("\xfd7zXZ"), starts("\x28\xb5\x2f\xfd"), starts("7z\xbc\xaf"), starts("Rar!"):
		return fault.New(fault.Unsupported, "%s is in xz, zstd, 7z or rar format; open it with a command such as tar or 7z", name)
	}
	if stream != nil && err == nil {
		// Headers take room too.
		err = walkTar(io.LimitReader(stream, int64(room)+maxEntries*2048), bounded)
	}
	if _, coded := errors.AsType[*fault.Error](err); err == nil || coded || stopped != nil {
		return cmp.Or(stopped, err)
	}
	return fault.New(fault.InvalidInput, "%s is not a zip or tar file, or is damaged (%w)", name, err)
}

func walkZip(f io.ReaderAt, size int64, visit visitor) error {
	archive, err := zip.NewReader(f, size)
	if err != nil {
		return err
	}
	for _, member := range archive.File {
		e := entry{name: member.Name, mode: member.Mode(), size: member.UncompressedSize64, modified: member.Modified.Unix()}
		if !utf8.ValidString(e.name) {
			e.name, _ = charmap.CodePage437.NewDecoder().String(e.name)
		}
		// PowerShell writes backslashes, and marks a folder only by its last one. Some services list the top folder as "/".
		if e.name = strings.ReplaceAll(e.name, `\`, "/"); strings.HasSuffix(e.name, "/") {
			e.name, e.mode = cmp.Or(strings.TrimRight(e.name, "/"), "."), fs.ModeDir
		}
		if member.Flags&1 != 0 {
			return fault.New(fault.InvalidInput, "the archive is encrypted with a password; ask the user to extract it")
		}
		if e.mode&fs.ModeSymlink != 0 {
			r, err := member.Open()
			if err != nil {
				return err
			}
			target, err := io.ReadAll(io.LimitReader(r, maxName))
			if err = errors.Join(err, r.Close()); err != nil {
				return err
			}
			e.link = string(target)
		}
		if err := visit(e, member.Open); err != nil {
			return err
		}
	}
	return nil
}

func walkTar(stream io.Reader, visit visitor) error {
	for archive := tar.NewReader(stream); ; {
		h, err := archive.Next()
		if err == io.EOF { //nolint:errorlint // The reader's own.
			_, err = io.Copy(io.Discard, stream) // The checksum comes last.
			return err
		} else if err != nil {
			return err
		}
		if h.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		e := entry{name: h.Name, mode: h.FileInfo().Mode(), size: uint64(h.Size), modified: h.ModTime.Unix(), link: h.Linkname}
		if err := visit(e, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }); err != nil {
			return err
		}
	}
}

func (e entry) time() time.Time { return time.Unix(e.modified, 0) }

// interruptible ends a long copy when its context does.
type interruptible struct {
	ctx context.Context
	io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}
