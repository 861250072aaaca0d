//go:build unix

package config

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"mynah/internal/testkit"
)

func TestAConfigThatIsNoOrdinaryFileEndsTrust(t *testing.T) {
	paths, workspace := Paths{DataDir: t.TempDir()}, testkit.Dir(t, map[string]string{".mcp.json": "{}"})
	folder := filepath.Join(workspace, ".mynah")
	if err := errors.Join(SetTrust(paths, workspace, true), os.Mkdir(folder, 0o700), syscall.Mkfifo(filepath.Join(folder, "config.toml"), 0o600)); err != nil {
		t.Fatal(err)
	}
	if got := checkTrust(paths, workspace); got != TrustMissing {
		t.Errorf("the standing is %v", got)
	}
}

func TestPluginsPastTheLimitAreNotRead(t *testing.T) {
	paths, workspace := Paths{DataDir: t.TempDir()}, testkit.Dir(t, map[string]string{".mynah/plugins/p/weights": ""})
	if err := errors.Join(SetTrust(paths, workspace, true), os.Truncate(filepath.Join(workspace, ".mynah/plugins/p/weights"), 1<<40)); err != nil {
		t.Fatal(err)
	}
	if err := SetTrust(paths, workspace, true); err == nil || checkTrust(paths, workspace) != TrustMissing {
		t.Errorf("a terabyte was trusted: %v", err)
	}
}
