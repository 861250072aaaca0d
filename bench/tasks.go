package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"golang.org/x/tools/txtar"

	"mynah/internal/testkit"
)

var (
	realModel  = flag.String("model", "smollm3:3b", "the real model")
	taskAgents = flag.String("agents", "mynah,pi,opencode", "tasks: who runs; mynah-collect records entropy and mynah-steer acts on it; mynah-recovery, mynah-controller and mynah-verification have that part off")
	taskFilter = flag.String("only", "", "tasks: a regular expression for the names of those to run")
	taskTries  = flag.Int("tries", 1, "tasks: how often each is run")
	taskLimit  = flag.Duration("limit", 5*time.Minute, "the time allowed for one task")
	resultsDir = flag.String("results", filepath.Join(testkit.Root(), "bench", "results"), "tasks: where results are kept; those already there are not run again")
)

func init() { sections["tasks"] = section{slow: true, run: runTasks} }

// task is one file of bench/tasks: the prompt, the project's files, and two scripts that the agent never sees.
type task struct {
	name, prompt, check, solution string
	files                         map[string]string
	// aside marks every third task. Nothing is tuned on those.
	aside bool
}

func loadTasks() ([]task, error) {
	paths, err := filepath.Glob(filepath.Join(testkit.Root(), "bench", "tasks", "*.txtar"))
	var tasks []task
	for i, path := range paths {
		archive := txtar.Parse([]byte(testkit.Read(path)))
		t := task{name: strings.TrimSuffix(filepath.Base(path), ".txtar"), prompt: strings.TrimSpace(string(archive.Comment)), files: map[string]string{}, aside: i%3 == 2}
		for _, f := range archive.Files {
			t.files[f.Name] = string(f.Data)
		}
		t.check, t.solution = t.files[".check"], t.files[".solution"]
		delete(t.files, ".check")
		delete(t.files, ".solution")
		tasks = append(tasks, t)
	}
	return tasks, err
}

// script runs a task's script in the project. $ANSWER names a file with what the agent said.
func (b *bench) script(text string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bash", "-ec", text)
	cmd.Dir, cmd.Env = filepath.Join(b.dir, "project"), append(os.Environ(), "ANSWER="+filepath.Join(b.dir, "answer"), "PYTHONDONTWRITEBYTECODE=1")
	return cmd.Run() == nil
}

// attempt is one agent's run of one task.
type attempt struct {
	Solved bool
	// Succeeded is what the agent's exit status says. Verified is what mynah's receipt says.
	Succeeded, Verified bool
	// Unsound is set when a verified run's own check does not pass afterwards.
	Unsound       bool
	Steps, Tokens int
	Took          time.Duration
	Output        string
	Exchanges     []exchange
}

// attempt runs t. The model's replies are taken from script for as long as the agent asks what is asked there.
func (b *bench) attempt(agent, server string, t task, script []exchange) (attempt, error) {
	if err := b.project(t.files); err != nil {
		return attempt{}, err
	}
	// No agent may remember an earlier task.
	_ = os.RemoveAll(filepath.Join(b.dir, "home-mynah"))
	ctx, cancel := context.WithTimeout(context.Background(), *taskLimit)
	defer cancel()
	tap := newTap(server, script...)
	cmd, err := b.agent(ctx, agent, tap.URL, *realModel, t.prompt)
	if err != nil {
		return attempt{}, err
	}
	var answer, progress bytes.Buffer
	cmd.Stdout, cmd.Stderr = &answer, &progress
	isMynah := strings.HasPrefix(agent, "mynah")
	if isMynah {
		cmd.Args = append(cmd.Args, "--json")
	}
	start := time.Now()
	if err = cmd.Run(); cmd.ProcessState == nil {
		return attempt{}, fmt.Errorf("%w; bench/run installs the peers", err)
	}
	a := attempt{Succeeded: err == nil, Took: time.Since(start), Output: progress.String() + answer.String()}
	a.Tokens = tap.finish()
	a.Steps, a.Exchanges, a.Took = len(tap.exchanges), tap.exchanges, a.Took+tap.spared
	receipt := struct {
		Response string
		Verified bool
		Checks   []struct{ Command string }
	}{Response: answer.String()}
	if isMynah && json.Unmarshal(answer.Bytes(), &receipt) == nil && receipt.Verified {
		a.Verified, a.Unsound = true, !b.script(receipt.Checks[len(receipt.Checks)-1].Command)
	}
	err = os.WriteFile(filepath.Join(b.dir, "answer"), []byte(receipt.Response), 0o644)
	// Replies that were given back take no time, and must not buy a variant more of it.
	a.Solved = (tap.spared == 0 || a.Took < *taskLimit) && b.script(t.check)
	return a, err
}

func attemptFile(agent, task string, try int) string {
	return fmt.Sprintf("%s/%s/%s.%d.json", strings.ReplaceAll(*realModel, ":", "-"), agent, task, try)
}

func loadAttempt(agent, task string, try int) (a attempt, found bool) {
	err := json.Unmarshal([]byte(testkit.Read(*resultsDir, attemptFile(agent, task, try))), &a)
	return a, err == nil
}

// baseOf names the agent that a variant is paired with. The variant gets that one's replies until it asks
// something else, so a difference between the two comes from the variant and not from the luck of sampling.
func baseOf(agent string) string {
	if strings.HasPrefix(agent, "mynah-") {
		return "mynah-collect"
	}
	return ""
}

// startModel starts Ollama as it is fastest on a CPU, which is without flash attention.
func startModel() (url string, stop func(), err error) {
	return testkit.StartOllama("OLLAMA_CONTEXT_LENGTH=16384", "OLLAMA_FLASH_ATTENTION=0", "OLLAMA_KEEP_ALIVE=1h")
}

func runTasks(b *bench) error {
	tasks, err := loadTasks()
	if err != nil {
		return err
	}
	wanted, err := regexp.Compile(*taskFilter)
	if err != nil {
		return err
	}
	server, stop, err := startModel()
	if err != nil {
		return err
	}
	defer stop()
	table := "\n| Agent | Tasks | Solved | False successes | Verified, but its check fails | Steps | Tokens read | Time | Time per solved task |\n|---|---|---|---|---|---|---|---|---|\n"
	for agent := range strings.SplitSeq(*taskAgents, ",") {
		groups := map[bool][]attempt{}
		// In daily use the model is loaded and the server has read the agent's fixed prompt before.
		warm := sync.OnceValue(func() error {
			if err := b.project(nil); err != nil {
				return err
			}
			_, err := b.firstToken(agent, server, false)
			return err
		})
		for _, t := range tasks {
			for try := 1; try <= *taskTries && wanted.MatchString(t.name); try++ {
				a, done := loadAttempt(agent, t.name, try)
				if !done {
					base, _ := loadAttempt(baseOf(agent), t.name, try)
					if err = warm(); err == nil {
						a, err = b.attempt(agent, server, t, base.Exchanges)
					}
					if err != nil {
						return err
					}
					saved, _ := json.Marshal(a)
					if err := writeFiles(*resultsDir, map[string]string{attemptFile(agent, t.name, try): string(saved)}, strings.Clone); err != nil {
						return err
					}
					fmt.Fprintf(os.Stderr, "%s %s: solved %v in %d steps, %.0f s\n", agent, t.name, a.Solved, a.Steps, a.Took.Seconds())
				}
				groups[t.aside] = append(groups[t.aside], a)
			}
		}
		table += tally(agent, "tuned on", groups[false]) + tally(agent, "set aside", groups[true])
	}
	fmt.Print(table)
	return nil
}

func tally(agent, group string, attempts []attempt) string {
	if len(attempts) == 0 {
		return ""
	}
	count := map[bool]int{true: 1}
	var solved, untrue, unsound, steps, tokens int
	var took time.Duration
	for _, a := range attempts {
		solved, untrue, unsound = solved+count[a.Solved], untrue+count[a.Succeeded && !a.Solved], unsound+count[a.Unsound]
		steps, tokens, took = steps+a.Steps, tokens+a.Tokens, took+a.Took
	}
	each := "none solved"
	if solved > 0 {
		each = fmt.Sprintf("%.0f s", took.Seconds()/float64(solved))
	}
	return fmt.Sprintf("| %s | %d %s | %d | %d | %d | %d | %d | %.0f s | %s |\n", agent, len(attempts), group, solved, untrue, unsound, steps, tokens, took.Seconds(), each)
}
