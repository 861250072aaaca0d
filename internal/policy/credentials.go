package policy

import (
	"path/filepath"
	"runtime"
	"strings"
)

// HomeCredentials are the files and folders, below a home folder, that hold credentials.
var HomeCredentials = []string{
	".ssh", ".gnupg", ".netrc", "_netrc", ".git-credentials", ".config/git/credentials", ".password-store", ".pgpass", ".my.cnf", ".vault-token",
	".config/age", ".config/sops", ".config/op", ".local/share/keyrings", ".local/share/kwalletd", ".pki", "Library/Keychains",
	// Clouds and forges.
	".aws", ".azure", ".config/gcloud", ".gsutil", ".boto", ".s3cfg", ".kube", ".oci", ".config/doctl", ".config/rclone", ".fly",
	".terraform.d/credentials.tfrc.json", ".terraformrc", ".pulumi/credentials.json", ".cloudflared", ".wrangler/config", ".config/.wrangler",
	"Library/Preferences/.wrangler", ".config/netlify", ".local/share/com.vercel.cli", ".config/gh", ".config/hub", ".config/glab-cli",
	"AppData/Roaming/gcloud", "AppData/Roaming/GitHub CLI", "AppData/Roaming/gnupg", "AppData/Roaming/Microsoft/Credentials", "AppData/Local/Microsoft/Credentials",
	// Registries.
	".docker/config.json", ".config/containers/auth.json", ".npmrc", ".yarnrc.yml", ".pypirc", ".cargo/credentials", ".cargo/credentials.toml",
	".gem/credentials", ".m2/settings.xml", ".gradle/gradle.properties", ".config/composer/auth.json", ".config/pypoetry/auth.toml",
	".cache/huggingface/token", ".cache/huggingface/stored_tokens", ".huggingface/token",
	// Other agents, and mynah in its usual places.
	".codex/auth.json", ".claude/.credentials.json", ".gemini/oauth_creds.json", ".config/github-copilot", ".ollama/id_ed25519",
	".config/mynah", ".local/share/mynah", "Library/Application Support/mynah",
	// Browsers.
	".mozilla", ".config/mozilla", ".thunderbird", ".config/google-chrome", ".config/chromium", ".config/BraveSoftware", ".config/microsoft-edge",
	".config/vivaldi", ".config/opera", "snap/firefox", "snap/chromium", ".var/app/org.mozilla.firefox", ".var/app/com.google.Chrome",
	"Library/Cookies", "Library/Safari", "Library/Application Support/Google/Chrome", "Library/Application Support/Firefox",
	"Library/Application Support/BraveSoftware", "Library/Application Support/Microsoft Edge", "Library/Application Support/Arc",
	"AppData/Local/Google/Chrome/User Data", "AppData/Local/Microsoft/Edge/User Data", "AppData/Local/BraveSoftware", "AppData/Roaming/Mozilla",
}

// foldsCase is set where the usual file system takes .SSH for .ssh.
const foldsCase = runtime.GOOS == "darwin" || runtime.GOOS == "windows"

func sameName(a, b string) bool { return a == b || (foldsCase && strings.EqualFold(a, b)) }

// isHomeCredential takes a path relative to the home folder, with forward slashes.
func isHomeCredential(rel string) bool {
	for _, name := range HomeCredentials {
		if n := len(name); len(rel) >= n && (len(rel) == n || rel[n] == '/') && sameName(rel[:n], name) {
			return true
		}
	}
	return false
}

// IsCredentialName reports whether a path holds credentials wherever it lies.
func IsCredentialName(path string) bool {
	if foldsCase {
		path = strings.ToLower(filepath.ToSlash(path))
	}
	for rest, found := path, true; found; {
		if _, rest, found = strings.Cut(rest, "/."); found {
			switch name, _, _ := strings.Cut(rest, "/"); name {
			case "ssh", "gnupg", "aws", "netrc", "git-credentials", "pypirc", "pgpass":
				return true
			}
		}
	}
	name := path[strings.LastIndexByte(path, '/')+1:]
	if strings.HasPrefix(path, "/proc/") {
		return name == "environ" || name == "mem" || name == "kcore"
	}
	switch extension := filepath.Ext(name); extension {
	case "":
		return strings.HasPrefix(name, "id_rsa") || strings.HasPrefix(name, "id_dsa") || strings.HasPrefix(name, "id_ecdsa") ||
			strings.HasPrefix(name, "id_ed25519") || (strings.HasPrefix(name, "ssh_host_") && strings.HasSuffix(name, "_key"))
	case ".ppk", ".p12", ".pfx", ".jks", ".kdbx":
		return true
	}
	return false
}

// IsEnvFile reports whether a file of this name holds a project's secrets. A template does not.
func IsEnvFile(name string) bool {
	name = strings.ToLower(name)
	switch filepath.Ext(name) {
	case ".example", ".sample", ".template", ".dist":
		return false
	case ".env":
		return name != "example.env" && name != "sample.env" && name != "go.env"
	}
	return strings.HasPrefix(name, ".env.") || name == ".dev.vars"
}
