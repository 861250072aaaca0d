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

func TestALinkThatLeadsNowhereIsKept(t *testing.T) {
	link := filepath.Join(t.TempDir(), "config.toml")
	if err := os.Symlink("unmounted/config.toml", link); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(link, []byte("text"), 0o600)
	if target, _ := os.Readlink(link); !errors.Is(err, errDangling) || target == "" {
		t.Errorf("%v, and it now leads to %q", err, target)
	}
}
