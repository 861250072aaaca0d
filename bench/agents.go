package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"mynah/internal/testkit"
)

// contender says how to run one agent against a server. SERVER and MODEL are filled in.
type contender struct {
	// program is below the folder that bench/run installs the peers in.
	program string
	args    []string
	env     []string
	files   map[string]string
	// read is its call that reads a.txt.
	read testkit.Call
}

var contenders = map[string]contender{
	"mynah": {
		// The peers ask nothing, so mynah gets leave for every command too.
		args: []string{"run", "--yes", "--allow", "terminal.exec", "--allow", "fs.delete", "--model", "MODEL"}, env: []string{"OLLAMA_HOST=SERVER"},
		read: testkit.Call{Name: "fs_read", Arguments: `{"path":"a.txt"}`},
	},
	"pi": {
		program: "npm/node_modules/.bin/pi", args: []string{"--provider", "local", "--model", "MODEL", "-p"},
		env: []string{"PI_OFFLINE=1", "PI_TELEMETRY=0", "PI_SKIP_VERSION_CHECK=1"},
		files: map[string]string{".pi/agent/models.json": `{"providers":{"local":{"baseUrl":"SERVER/v1","api":"openai-completions","apiKey":"x",
			"models":[{"id":"MODEL","contextWindow":16384,"maxTokens":4096}]}}}`,
			// Its default reserve is the whole of this window, which would have it summarise after every reply.
			".pi/agent/settings.json": `{"compaction":{"reserveTokens":4096,"keepRecentTokens":4096}}`},
		read: testkit.Call{Name: "read", Arguments: `{"path":"a.txt"}`},
	},
	"crush": {
		program: "crush/bin/crush", args: []string{"run", "-q"},
		files: map[string]string{".config/crush/crush.json": `{
			"options":{"disable_metrics":true,"disable_provider_auto_update":true,"disable_default_providers":true},
			"providers":{"local":{"type":"openai-compat","base_url":"SERVER/v1","api_key":"x",
				"models":[{"id":"MODEL","name":"MODEL","context_window":128000,"default_max_tokens":8192}]}},
			"models":{"large":{"provider":"local","model":"MODEL"},"small":{"provider":"local","model":"MODEL"}}}`},
		read: testkit.Call{Name: "view", Arguments: `{"file_path":"a.txt"}`},
	},
	"opencode": {
		program: "npm/node_modules/.bin/opencode", args: []string{"run", "--title", "task"},
		env: []string{"OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_LSP_DOWNLOAD=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1"},
		files: map[string]string{".config/opencode/opencode.json": `{"autoupdate":false,"share":"disabled","model":"local/MODEL","enabled_providers":["local"],
			"provider":{"local":{"npm":"@ai-sdk/openai-compatible","options":{"baseURL":"SERVER/v1","apiKey":"x"},
				"models":{"MODEL":{"limit":{"context":16384,"output":4096}}}}}}`},
	},
}

// agent returns the command that gives prompt to the named agent, in the folder "project" of b.dir
// and with a scratch home. "mynah-X" is mynah with the part X switched off, except that
// "mynah-collect" and "mynah-steer" switch the entropy monitor on.
func (b *bench) agent(ctx context.Context, name, url, model, prompt string) (*exec.Cmd, error) {
	name, ablated, _ := strings.Cut(name, "-")
	c, known := contenders[name]
	if !known {
		return nil, fmt.Errorf("there is no agent %q", name)
	}
	program := b.mynah
	if c.program != "" {
		program = filepath.Join(testkit.DevDir(), "peers", c.program)
	}
	fill := strings.NewReplacer("SERVER", url, "MODEL", model).Replace
	home := filepath.Join(b.dir, "home-"+name)
	if err := writeFiles(home, c.files, fill); err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, program)
	for _, arg := range c.args {
		cmd.Args = append(cmd.Args, fill(arg))
	}
	cmd.Args, cmd.Dir = append(cmd.Args, prompt), filepath.Join(b.dir, "project")
	cache, _ := os.UserCacheDir()
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "PWD=" + cmd.Dir, "LANG=C.UTF-8", "GOCACHE=" + filepath.Join(cache, "go-build"), "MYNAH_ABLATE=" + ablated}
	if ablated == "collect" || ablated == "steer" {
		cmd.Env = append(cmd.Env, "MYNAH_NFET_"+strings.ToUpper(ablated)+"=1")
	}
	for _, entry := range c.env {
		cmd.Env = append(cmd.Env, fill(entry))
	}
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 5*time.Second
	return cmd, nil
}

// project makes the folder "project" anew, as a git repository that holds files.
func (b *bench) project(files map[string]string) error {
	dir := filepath.Join(b.dir, "project")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := writeFiles(dir, files, strings.Clone); err != nil {
		return err
	}
	return exec.Command("git", "init", "-q", dir).Run()
}

func writeFiles(dir string, files map[string]string, fill func(string) string) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(fill(text)), 0o644); err != nil {
			return err
		}
	}
	return os.MkdirAll(dir, 0o755)
}
