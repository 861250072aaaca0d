// Package disk replaces files so that a crash leaves either the old content or the new.
package disk

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// TempPrefix begins the name of a file that is still being written.
const TempPrefix = ".mynah-tmp-"

var (
	errSpecial  = errors.New("it is a device, a pipe or a socket, which a file must not replace; name an ordinary file")
	errDangling = errors.New("it is a link to a file that does not exist; create that file, or remove the link")
)

// WriteFile is Write for content that is already in memory.
func WriteFile(path string, data []byte, perm fs.FileMode) error {
	return Write(path, bytes.NewReader(data), perm)
}

// Write replaces the file at path with content, creating folders as needed. An existing file keeps
// its mode and owner, and a symlink stays a symlink. A new file gets perm, less the umask.
// A device, a pipe, a socket or a link that leads nowhere is refused.
func Write(path string, content io.Reader, perm fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if _, err := os.Readlink(path); err == nil {
		return &fs.PathError{Op: "write", Path: path, Err: errDangling}
	}
	old, _ := os.Stat(path)
	if old != nil {
		if !old.Mode().IsRegular() && !old.IsDir() {
			return &fs.PathError{Op: "write", Path: path, Err: errSpecial}
		}
		perm = old.Mode().Perm()
	}
	// Whoever may read the file may enter its folder.
	if err := os.MkdirAll(filepath.Dir(path), 0o700|perm|perm&0o444>>2); err != nil {
		return err
	}
	name := filepath.Join(filepath.Dir(path), TempPrefix+rand.Text()[:10])
	temp, publish, err := createTemp(name, perm)
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)} // The temporary name means nothing to a user.
	}
	_, err = io.Copy(temp, content)
	if err == nil && old != nil {
		keepOwner(temp, old)
		err = temp.Chmod(old.Mode())
	}
	if err == nil {
		err = temp.Sync()
	}
	if err == nil {
		err = publish()
	}
	if err = errors.Join(err, temp.Close()); err == nil {
		err = os.Rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name)
	}
	return err
}

// createNamed is createTemp for a system on which a file has its name from the start.
func createNamed(name string, perm fs.FileMode) (temp *os.File, publish func() error, err error) {
	temp, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	return temp, func() error { return nil }, err
}
