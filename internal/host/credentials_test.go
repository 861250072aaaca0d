package host

import (
	"os"
	"path/filepath"
	"testing"
)

func TestCredentialsAreFollowedWhereVariablesMoveThem(t *testing.T) {
	for variable, name := range map[string]string{"XDG_DATA_HOME": "keyrings", "HF_HOME": "token"} {
		path := filepath.Join(resolved(t.TempDir()), name)
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if t.Setenv(variable, filepath.Dir(path)); !NewWorkspace(t.TempDir(), t.TempDir()).Protected(path) {
			t.Errorf("%s is open under %s", name, variable)
		}
	}
}
