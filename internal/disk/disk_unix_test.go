//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestASpecialFileIsNotReplaced(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(pipe, []byte("text"), 0o600)
	if info, _ := os.Stat(pipe); !errors.Is(err, errSpecial) || info.Mode().Type() != fs.ModeNamedPipe {
		t.Errorf("%v, and it is now %v", err, info.Mode())
	}
}
