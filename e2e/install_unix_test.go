//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

func TestInstallFromAnArchiveThenUninstall(t *testing.T) {
	u := installNewUser(t)
	testkit.Write(t, u.Home, map[string]string{".zshrc": "alias l=ls"})
	archive := installPack("1.0.0", installBuilt()).save(t)
	u.script(0, "mynah setup", "install.sh", archive)
	u.has(installBuilt())
	u.do(0, u.program, "sh", "-c", `. "$HOME/.zshrc" && command -v mynah`)
	u.doesATask()
	u.mynah(0, "", "memory", "add", "the cat is called Miso")

	u.script(0, "are kept", "uninstall.sh")
	if rc := testkit.Read(u.Home, ".zshrc"); rc != "alias l=ls\n" || testkit.Read(u.program) != "" {
		t.Fatalf("the program is left, or .zshrc is %q", rc)
	}
	u.Run("memory", "list").Expect(0, "Miso")
}

func TestInstallFromALocalGitURL(t *testing.T) {
	git, u := testkit.Need(t, "git"), installNewUser(t)
	// The repository has mynah's main, and takes the other packages from this checkout, where they are already compiled.
	root := testkit.Root()
	repository := testkit.Dir(t, map[string]string{
		"go.mod":            strings.Replace(testkit.Read(root, "go.mod"), "module mynah", "module mynah/clone", 1) + "require mynah v0.0.0\nreplace mynah => \"" + root + "\"\n",
		"go.sum":            testkit.Read(root, "go.sum"),
		"cmd/mynah/main.go": testkit.Read(root, "cmd", "mynah", "main.go"),
	})
	for _, args := range [][]string{{"init"}, {"add", "."}, {"-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Begin"}, {"tag", "v0.9.0"}} {
		u.do(0, "", git, append([]string{"-C", repository}, args...)...)
	}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		value, err := exec.Command("go", "env", name).Output()
		if err != nil {
			t.Fatal(err)
		}
		u.Env = append(u.Env, name+"="+strings.TrimSpace(string(value)))
	}
	u.Env = append(u.Env, "GOPROXY=off")
	u.script(1, "could not be cloned", "install.sh", "--ref", "v9", "file://"+repository)
	u.script(0, "Installed mynah 0.9.0", "install.sh", "--ref", "v0.9.0", "file://"+repository)
	u.doesATask()
}

func TestInstallFromAReleaseAddress(t *testing.T) {
	testkit.Need(t, "curl")
	u, release := installNewUser(t), installPack("1.10.0", "#!/bin/sh\necho \"mynah 1.10.0 was told: $*\"\n")
	release.checksums = "\ufeff" + strings.ReplaceAll(release.checksums+installPack("1.9.0", "").checksums, "\n", "\r\n")
	url, _ := release.serve(t, nil)
	bin := filepath.Join(u.Home, "it's my $bin")
	u.script(0, "was told: setup --yes", "install.sh", "--bin-dir", bin, "--yes", url)
	u.script(0, "Installed mynah 1.10.0", "install.sh", "--bin-dir", bin, url+"/"+release.name)
	u.do(0, "mynah 1.10.0", "sh", "-c", `. "$HOME/.zshrc" && mynah`)
	if rc := testkit.Read(u.Home, ".zshrc"); strings.Count(rc, "\n") != 1 {
		t.Fatalf("two installs left %q", rc)
	}
}

func TestAFailedInstallLeavesTheOldProgram(t *testing.T) {
	testkit.Need(t, "curl")
	u, old, next := installNewUser(t), installPack("1.0.0", installToy("1.0.0")), installPack("2.0.0", installToy("2.0.0"))
	u.script(0, "not on PATH", "install.sh", "--no-path", filepath.Dir(old.save(t)))
	cut, _ := next.serve(t, next.half)
	for message, args := range map[string][]string{
		"does not match":          {installRelease{next.name, next.checksums, old.archive}.save(t)},
		"does not match its":      {"--sha256", old.checksums[:64], next.save(t)},
		"there is no checksum":    {installRelease{next.name, "", next.archive}.save(t)},
		"could not be downloaded": {cut},
		"does not start":          {installPack("2.0.0", "#!/bin/sh\nexit 1").save(t)},
		"is not an archive":       {"nowhere"},
	} {
		u.script(1, message, "install.sh", args...)
		u.has(installToy("1.0.0"))
	}
	u.script(2, "is for a git URL", "install.sh", "--ref", "v1.0.0", next.save(t))
	u.script(2, "knows no release address", "install.sh")
}

func TestUninstallPurgesOnlyWhatIsMynahs(t *testing.T) {
	u := installOwner(t)
	programs := testkit.Dir(t, nil)
	u.do(0, "", "sh", "-c", `printf '#!/bin/sh\necho "$*" >>"$HOME/asked"\n' >"$1" && chmod +x "$1"`, "-", filepath.Join(programs, "ollama"))
	testkit.Write(t, u.Data, map[string]string{"config.toml": "model = 'big:7b'\nembed_model = 'small'\n", "thesis.txt": "mine", "audit.log.1": "{}"})
	u.Env = append(u.Env, "PATH="+programs+":"+os.Getenv("PATH"), "MYNAH_HOME="+u.Data, "MYNAH_PURGE_DATA=1", "MYNAH_PURGE_MODELS=1")
	u.mynah(0, "", "memory", "add", "the cat is called Miso")

	u.script(0, "holds other files", "uninstall.sh")
	if asked := testkit.Read(u.Home, "asked"); asked != "rm big:7b\nrm small\n" {
		t.Errorf("ollama was asked %q", asked)
	}
	if testkit.Read(u.Data, "memory.db")+testkit.Read(u.Data, "config.toml")+testkit.Read(u.Data, "audit.log.1") != "" || testkit.Read(u.Data, "thesis.txt") != "mine" {
		t.Error("the wrong files were deleted")
	}
}
