//go:build unix

package files

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"mynah/internal/fault"
	"mynah/internal/testkit/expect"
	"mynah/internal/testkit/tooltest"
)

func TestAFailedCopyLeavesNothing(t *testing.T) {
	b := tooltest.New(t, map[string]string{"d/a.txt": "a"}, Family())
	if err := syscall.Mkfifo(filepath.Join(b.Dir, "d", "pipe"), 0o600); err != nil {
		t.Fatal(err)
	}
	expect.Failure(t, b, "fs.copy", args{"source": "d", "destination": "e"}, fault.InvalidInput, "pipe")
	if left, _ := os.ReadDir(b.Dir); len(left) != 1 {
		t.Errorf("it left %v", left)
	}
}
