// Command bench measures mynah beside its peers, in one run, and prints a table.
//
//	bench/run [FLAGS] [SECTION...]
//
// With no section it runs all that are quick. docs/benchmarks.md has the method and the current figures.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"mynah/internal/testkit"
)

// section is one group of measurements. Each registers itself from its own file.
type section struct {
	// slow sections run only when named.
	slow bool
	run  func(b *bench) error
}

var sections = map[string]section{}

// bench is what a section works with.
type bench struct {
	// mynah is the built binary. dir is a scratch folder, removed afterwards.
	mynah, dir string
}

var header = sync.OnceFunc(func() { fmt.Println("| Measure | Best peer | mynah | Target | Met |\n|---|---|---|---|---|") })

// row prints one line of the table.
func (*bench) row(measure, peer, mynah, target string, met bool) {
	header()
	fmt.Printf("| %s | %s | %s | %s | %s |\n", measure, peer, mynah, target, map[bool]string{true: "yes", false: "NO"}[met])
}

func median[T int | int64 | float64 | time.Duration](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	all := slices.Sorted(maps.Keys(sections))
	if len(names) == 0 {
		names = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return sections[name].slow })
	}
	for _, name := range names {
		if _, known := sections[name]; !known {
			return fmt.Errorf("there is no section %q; there are %s", name, strings.Join(all, ", "))
		}
	}
	binary, err := testkit.Build()
	if err != nil {
		return err
	}
	// A run can take hours, so one section's failure does not stop the others.
	var failures []error
	for _, name := range names {
		dir, err := os.MkdirTemp("", "bench")
		if err != nil {
			return err
		}
		err = sections[name].run(&bench{binary, dir})
		_ = os.RemoveAll(dir)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
		}
	}
	return errors.Join(failures...)
}
