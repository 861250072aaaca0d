package host

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mynah/internal/policy"
)

// credentials returns the real places of the credentials that exist, wherever links and variables put them.
func (w *Workspace) credentials() []string {
	candidates := []string{"/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/ssl/private", "/run/secrets"}
	for _, variable := range []string{
		"GNUPGHOME", "KUBECONFIG", "AWS_SHARED_CREDENTIALS_FILE", "GOOGLE_APPLICATION_CREDENTIALS", "CLOUDSDK_CONFIG", "AZURE_CONFIG_DIR", "GH_CONFIG_DIR", "NETRC",
	} {
		candidates = append(candidates, filepath.SplitList(os.Getenv(variable))...)
	}
	moved := [][2]string{
		{".config/", os.Getenv("XDG_CONFIG_HOME")}, {".local/share/", os.Getenv("XDG_DATA_HOME")}, {".cache/", os.Getenv("XDG_CACHE_HOME")},
		{".docker/", os.Getenv("DOCKER_CONFIG")}, {".cargo/", os.Getenv("CARGO_HOME")}, {".cache/huggingface/", os.Getenv("HF_HOME")},
	}
	present := map[string]bool{} // Most are ruled out by their first folder.
	for _, name := range policy.HomeCredentials {
		first, _, _ := strings.Cut(name, "/")
		if _, seen := present[first]; !seen {
			present[first] = exists(filepath.Join(w.Home, first))
		}
		if present[first] {
			candidates = append(candidates, filepath.Join(w.Home, name))
		}
		for _, move := range moved {
			if rest, below := strings.CutPrefix(name, move[0]); below && move[1] != "" {
				candidates = append(candidates, filepath.Join(move[1], rest))
			}
		}
	}
	// The keys in a folder of links, as dotfile managers make, lie elsewhere.
	keys, _ := os.ReadDir(filepath.Join(w.Home, ".ssh"))
	for _, key := range keys {
		if path := filepath.Join(w.Home, ".ssh", key.Name()); key.Type()&os.ModeSymlink != 0 && holdsPrivateKey(path) {
			candidates = append(candidates, path)
		}
	}
	var found []string
	for _, path := range candidates {
		if info, err := os.Stat(path); err != nil || !filepath.IsAbs(path) || info.Mode()&os.ModeDevice != 0 {
			continue
		}
		if place, err := filepath.EvalSymlinks(path); err == nil && !policy.Within(place, w.Workspace) && !slices.Contains(found, place) {
			found = append(found, place)
		}
	}
	return found
}

// hidden returns what a confined command may not read. A package manager's settings stay readable
// while they hold no credential, since they also name the registry to use.
func (w *Workspace) hidden() []string {
	found := slices.DeleteFunc(w.credentials(), func(path string) bool {
		if !slices.Contains([]string{".npmrc", ".yarnrc.yml", "settings.xml", "gradle.properties"}, filepath.Base(path)) {
			return false
		}
		text := strings.ToLower(head(path, 1<<20))
		return !slices.ContainsFunc([]string{"auth", "pass", "token", "secret", "key", "@"}, func(word string) bool { return strings.Contains(text, word) })
	})
	return append(found, w.Own...)
}

// head returns up to limit bytes of a regular file, and nothing for anything else.
func head(path string, limit int64) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	text, _ := io.ReadAll(io.LimitReader(f, limit))
	return string(text)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func holdsPrivateKey(path string) bool {
	return strings.Contains(head(path, 32<<10), "PRIVATE KEY-----")
}

func isSecretFile(name string) bool {
	return policy.IsEnvFile(name) || mayBeKey(name) || policy.IsCredentialName(name)
}

func mayBeKey(path string) bool {
	return strings.HasSuffix(path, ".pem") || strings.HasSuffix(path, ".key")
}

// Protected is Scope.Protected, and also holds for a .pem or .key file with a private key in it.
func (w *Workspace) Protected(path string) bool {
	return w.Scope.Protected(path) || (mayBeKey(path) && holdsPrivateKey(path))
}

// Read is the effect of reading a resolved path.
func (w *Workspace) Read(path string) policy.Effect {
	if mayBeKey(path) && w.Protected(path) {
		return policy.Forbidden(path)
	}
	return w.Scope.Read(path)
}

// Write is the effect of creating, changing or removing a resolved path.
func (w *Workspace) Write(path string) policy.Effect {
	if mayBeKey(path) && w.Protected(path) {
		return policy.Forbidden(path)
	}
	return w.Scope.Write(path)
}

// survey remembers the secret files below the workspace's top folder, which are looked for once.
type survey struct {
	once  sync.Once
	files []string
}

// surveyed bounds the search for secret files, nearest the top first.
const surveyed = 200

// SecretFiles returns the .env files and private keys in the workspace's top folder.
func (w *Workspace) SecretFiles() []string {
	files, _ := w.secretsIn(w.Workspace)
	return files
}

// NestedSecretFiles returns the .env files and private keys that were in the folders nearest the
// workspace's top when it was first asked, and any that the text of a search's result names.
func (w *Workspace) NestedSecretFiles(text string) []string {
	w.survey.once.Do(func() {
		_, queue := w.secretsIn(w.Workspace)
		for i := 0; i < min(len(queue), surveyed); i++ {
			found, folders := w.secretsIn(queue[i])
			w.survey.files, queue = append(w.survey.files, found...), append(queue, folders...)
		}
	})
	files, last := slices.Clip(w.survey.files), ""
	for line := range strings.Lines(text) {
		name, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		if name != last && len(files) < len(w.survey.files)+surveyed && isSecretFile(filepath.Base(name)) {
			if path, err := w.Resolve(name); err == nil {
				files, last = append(files, path), name
			}
		}
	}
	return files
}

func (w *Workspace) secretsIn(dir string) (files, folders []string) {
	f, err := os.Open(dir)
	if err != nil {
		return nil, nil
	}
	defer f.Close()
	entries, _ := f.ReadDir(-1)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case !entry.IsDir():
			if isSecretFile(name) {
				files = append(files, filepath.Join(dir, name))
			}
		case name[0] != '.' && name != "node_modules" && name != "vendor" && name != "target" && name != "venv":
			folders = append(folders, filepath.Join(dir, name))
		}
	}
	slices.Sort(folders)
	return files, folders
}
