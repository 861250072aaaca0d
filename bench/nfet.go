package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/internal/config"
	"mynah/internal/control/nfet"
	"mynah/internal/event"
	"mynah/internal/llm"
	"mynah/internal/provider"
	"mynah/internal/secret"
	"mynah/internal/testkit"
)

func init() {
	sections["nfet"] = section{slow: true, run: func(b *bench) error { return cmp.Or(runPrediction(b), runLogprobCost(b)) }}
	sections["nfet-saved"] = section{slow: true, run: runPrediction}
}

// runLogprobCost has the real model write the same reply with log-probabilities and without, in pairs
// whose order alternates. It times the stream as mynah receives it, from the first token to the last.
func runLogprobCost(b *bench) error {
	url, stop, err := startModel()
	if err != nil {
		return err
	}
	defer stop()
	ctx := context.Background()
	settings := &config.Config{Provider: "ollama", BaseURL: url, Context: 2048, Paths: config.Paths{ConfigDir: b.dir, DataDir: b.dir}}
	model, err := provider.Open(ctx, settings, *realModel, secret.NewRedactor(nil))
	if err != nil {
		return err
	}
	const pairs = 6
	rates := map[bool][]float64{}
	var costs []float64
	for pair := range 1 + pairs {
		rate := map[bool]float64{}
		for _, logprobs := range []bool{pair%2 == 0, pair%2 != 0} {
			if rate[logprobs], err = writingRate(ctx, model, logprobs); err != nil {
				return err
			}
		}
		if pair > 0 { // The first loads the model.
			rates[true], rates[false], costs = append(rates[true], rate[true]), append(rates[false], rate[false]), append(costs, 100*(1-rate[true]/rate[false]))
		}
	}
	b.row("Tokens a second with log-probabilities", "", fmt.Sprintf("%.2f against %.2f: costs %.1f%% (%d pairs, from %.1f to %.1f)",
		median(rates[true]), median(rates[false]), median(costs), pairs, slices.Min(costs), slices.Max(costs)), "under 3%", median(costs) < 3)
	return nil
}

func writingRate(ctx context.Context, model llm.Model, logprobs bool) (float64, error) {
	var first time.Time
	measured := false
	reply, err := model.Chat(ctx, llm.Request{
		System: "/no_think", Messages: []llm.Message{{Role: llm.User, Text: "Explain at length how a compiler works."}},
		MaxTokens: 64, Temperature: new(0.0), Logprobs: logprobs,
	}, func(d llm.Delta) {
		if measured = measured || len(d.Logprobs) > 0; first.IsZero() && d.Text+d.Reasoning != "" {
			first = time.Now()
		}
	})
	if err == nil && (measured != logprobs || reply.Usage.Output < 16) {
		err = fmt.Errorf("the reply has %d tokens, and log-probabilities: %v", reply.Usage.Output, measured)
	}
	return float64(reply.Usage.Output-1) / time.Since(first).Seconds(), err
}

// measuredStep is one step's signals, and whether it failed.
type measuredStep struct {
	signals map[string]float64
	failed  bool
}

// measuredSteps reads the --json document, which is the last line of an attempt's output. A step has failed
// if its reply was unusable, a call of it failed, or it made an edit and the next check failed.
func measuredSteps(output string) (steps []measuredStep) {
	output = strings.TrimSpace(output)
	var receipt event.Receipt
	_ = json.Unmarshal([]byte(output[strings.LastIndexByte(output, '\n')+1:]), &receipt) // A run that was killed has no steps to give.
	for _, v := range receipt.Verdicts {
		if v.Source == nfet.Source {
			next, edited := v.Signals["next_check"]
			broke := edited && int(next) < len(receipt.Checks) && !receipt.Checks[int(next)].Passed
			steps = append(steps, measuredStep{v.Signals, broke || v.Signals["failed"] == 1})
		}
	}
	return steps
}

// runPrediction works from what the section "tasks" has saved for the agents mynah-collect and mynah-steer.
func runPrediction(b *bench) error {
	saved := map[string]map[string]attempt{"collect": {}, "steer": {}}
	for agent, attempts := range saved {
		paths, _ := filepath.Glob(filepath.Join(*resultsDir, strings.ReplaceAll(*realModel, ":", "-"), "mynah-"+agent, "*.json"))
		for _, path := range paths {
			var a attempt
			if err := json.Unmarshal([]byte(testkit.Read(path)), &a); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			attempts[filepath.Base(path)] = a
		}
	}
	var all, calls [][]measuredStep
	var paired, won, lost, without, resampled int
	count := map[bool]int{true: 1}
	for _, name := range slices.Sorted(maps.Keys(saved["collect"])) {
		plain := saved["collect"][name]
		steps := measuredSteps(plain.Output)
		all, calls = append(all, steps), append(calls, slices.DeleteFunc(slices.Clone(steps), func(s measuredStep) bool { return s.signals["calls"] == 0 }))
		if steered, both := saved["steer"][name]; both {
			paired, without = paired+1, without+count[plain.Solved]
			won, lost = won+count[steered.Solved && !plain.Solved], lost+count[plain.Solved && !steered.Solved]
			resampled += strings.Count(steered.Output, `"discarded_tokens"`)
		}
	}
	if len(slices.Concat(all...)) == 0 {
		return fmt.Errorf("no measured steps are saved in %s; first run `bench/run -agents mynah-collect,mynah-steer tasks`", *resultsDir)
	}
	b.prediction("mean entropy, all steps", all, "entropy")
	b.prediction("mean entropy, steps with calls", calls, "entropy")
	b.prediction("peak entropy, steps with calls", calls, "entropy_peak")
	if steps := slices.Concat(calls...); len(steps) > 0 {
		var entropies []float64
		for _, s := range steps {
			entropies = append(entropies, s.signals["entropy"])
		}
		slices.Sort(entropies)
		b.row("Mean entropy of a call: quartiles", "", fmt.Sprintf("%.2f, %.2f, %.2f nats", quantile(entropies, 0.25), median(entropies), quantile(entropies, 0.75)), "", true)
	}
	if paired > 0 {
		b.row("Tasks solved with steering", "", fmt.Sprintf("%d against %d of %d (%d won, %d lost; %d calls sampled again)",
			without+won-lost, without, paired, won, lost, resampled), "more than without", won > lost)
	}
	return nil
}

// prediction prints an AUROC with its 95% interval. Whole runs are drawn, since the steps of one are alike.
func (b *bench) prediction(what string, runs [][]measuredStep, signal string) {
	random := rand.New(rand.NewPCG(1, 1))
	var draws []float64
	for range 2000 {
		var steps []measuredStep
		for range runs {
			steps = append(steps, runs[random.IntN(len(runs))]...)
		}
		if area, _ := auroc(steps, signal); !math.IsNaN(area) {
			draws = append(draws, area)
		}
	}
	slices.Sort(draws)
	steps := slices.Concat(runs...)
	area, failed := auroc(steps, signal)
	low := quantile(draws, 0.025)
	b.row("AUROC for a failed step: "+what, "", fmt.Sprintf("%.2f (95%% from %.2f to %.2f; %d of %d steps failed, in %d runs)",
		area, low, quantile(draws, 0.975), failed, len(steps), len(runs)), "above 0.5", low > 0.5)
}

// auroc is the chance that a failed step has more of the signal than another, with a tie as half.
// It is NaN unless there are steps of both kinds.
func auroc(steps []measuredStep, signal string) (area float64, failed int) {
	values := map[bool][]float64{}
	for _, s := range steps {
		values[s.failed] = append(values[s.failed], s.signals[signal])
	}
	for _, bad := range values[true] {
		for _, good := range values[false] {
			area += float64(1+cmp.Compare(bad, good)) / 2
		}
	}
	return area / float64(len(values[true])*len(values[false])), len(values[true])
}

func quantile(sorted []float64, q float64) float64 {
	if len(sorted) == 0 {
		return math.NaN()
	}
	return sorted[int(math.Round(q*float64(len(sorted)-1)))]
}
