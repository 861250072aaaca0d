// Package graft is the trained monitor. It runs the bridge of a LOLM checkout, in a service that
// mynah's processes share or in private, and asks it for verdicts.
package graft

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"mynah/internal/config"
)

// Source is the source of the trained monitor's verdicts.
const Source = "graft"

const bridgeScript = "clients/cli/lib/nfet_bridge.py"

// ErrNoCheckout means that no checkout was named, and that the usual folders hold none.
var ErrNoCheckout = errors.New("no LOLM checkout was found")

// Spec is what a bridge holds. There is one service for each.
type Spec struct {
	Home       string `json:"home,omitempty"`
	Profile    string `json:"profile,omitempty"`
	Device     string `json:"device,omitempty"`
	Checkpoint string `json:"checkpoint,omitempty"`
	Backend    string `json:"backend,omitempty"`
}

// Job is all that it takes to run a bridge.
type Job struct {
	Spec
	Python string
	// Dir holds the sockets, locks and last failures of services.
	Dir string
	// Shared is false if the bridge must be private.
	Shared bool
	// Idle is how long an unused bridge lives. Timeout is how long it may take over one request.
	Idle, Timeout time.Duration
}

// Dir is the folder of a user's services.
func Dir(paths config.Paths) string { return paths.Data("nfet") }

// file names one of the service's own files.
func (j Job) file(extension string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", j.Spec))
	return filepath.Join(j.Dir, hex.EncodeToString(sum[:8])+extension)
}

// Find locates a checkout and its checkpoint. A checkout that is named is the only one tried.
// With none anywhere, it costs one stat call for each usual folder.
func Find(c *config.Config) (Job, error) {
	if named := cmp.Or(os.Getenv("LOLM_HOME"), c.NFET.Home); named != "" {
		home := c.Paths.Abs(named)
		if !isCheckout(home) {
			return Job{}, fmt.Errorf("%s is not a LOLM checkout, which has lolm/nfet_policy.py and local_ui/server.py; correct LOLM_HOME or nfet.home", home)
		}
		return plan(c, home)
	}
	var homes []string
	if c.Trust == config.TrustGiven {
		homes = append(homes, c.Workspace)
	}
	if c.Paths.Home != "" {
		homes = append(homes, filepath.Join(c.Paths.Home, "Documents", "CLI", "lolm"), filepath.Join(c.Paths.Home, "code", "lolm"))
	}
	var first error
	for _, home := range homes {
		if isCheckout(home) {
			job, err := plan(c, home)
			if err == nil {
				return job, nil
			}
			first = cmp.Or(first, err)
		}
	}
	return Job{}, cmp.Or(first, ErrNoCheckout)
}

func isCheckout(dir string) bool {
	return isFile(dir, "lolm/nfet_policy.py") && isFile(dir, "local_ui/server.py")
}

func isFile(parts ...string) bool {
	info, err := os.Stat(filepath.Join(parts...))
	return err == nil && !info.IsDir()
}

func plan(c *config.Config, home string) (Job, error) {
	n := c.NFET
	checkpoint := filepath.Join(home, n.Checkpoint)
	if filepath.IsAbs(n.Checkpoint) || strings.HasPrefix(n.Checkpoint, "~") {
		checkpoint = c.Paths.Abs(n.Checkpoint)
	}
	switch {
	case !isFile(home, bridgeScript):
		return Job{}, fmt.Errorf("the LOLM checkout %s has no %s; update it", home, bridgeScript)
	case !isFile(checkpoint):
		return Job{}, fmt.Errorf("there is no checkpoint at %s; train one with LOLM, or name yours in nfet.checkpoint", checkpoint)
	case n.TimeoutS < 1:
		return Job{}, errors.New("nfet.timeout_s is below 1; raise it")
	}
	job := Job{
		Profile: n.Profile, Backend: n.Backend, Device: cmp.Or(n.Device, map[string]string{"darwin": "mps"}[runtime.GOOS], "auto"),
		Python: cmp.Or(os.Getenv("LOLM_PYTHON"), "python3"),
		Dir:    Dir(c.Paths), Shared: n.Shares(), Idle: 30 * time.Minute, Timeout: time.Duration(n.TimeoutS) * time.Second,
	}
	for _, own := range []string{".venv/bin/python", ".venv/Scripts/python.exe"} {
		if isFile(home, own) {
			job.Python = filepath.Join(home, own)
		}
	}
	if filepath.Base(job.Python) != job.Python {
		job.Python = c.Paths.Abs(job.Python)
	}
	if idle := strings.TrimSpace(os.Getenv("MYNAH_NFET_IDLE_MS")); idle != "" {
		ms, err := strconv.ParseInt(idle, 10, 40)
		if err != nil || ms < 1 {
			return Job{}, fmt.Errorf("MYNAH_NFET_IDLE_MS is %q; set it to a number of milliseconds, 1 or more", idle)
		}
		job.Idle = time.Duration(ms) * time.Millisecond
	}
	// Two paths to one checkout must lead to one service.
	var homeErr, checkpointErr error
	job.Home, homeErr = filepath.EvalSymlinks(home)
	job.Checkpoint, checkpointErr = filepath.EvalSymlinks(checkpoint)
	return job, cmp.Or(homeErr, checkpointErr)
}

// Crowding warns if the graft and a local model with so many parameters will not both fit in memory, in
// bytes. Its sizes are estimates: 16 bits a weight for the 4B backbone, 5 for the model, and 1 GB more for each.
func Crowding(parameters float64, memory uint64) string {
	const gb = 1e9
	need := (4e9*2 + gb) + (parameters*5/8 + gb)
	if memory == 0 || need <= 0.85*float64(memory) {
		return ""
	}
	return fmt.Sprintf("The trained monitor and the local model need about %.0f GB together, and this machine has %.0f GB in all. "+
		"If it slows down, run `mynah nfet stop` and use --no-nfet.", need/gb, float64(memory)/gb)
}
