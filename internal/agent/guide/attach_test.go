package guide

import (
	"slices"
	"testing"
)

func TestRankFollowsNamesWordsAndImports(t *testing.T) {
	for request, want := range map[string][]string{
		"Change the port in config.yaml.": {"config.yaml"},
		"fix the failing test":            {"cart_test.py", "cart.py", "rates.py"},
		"Say hello.":                      nil,
	} {
		files := []*file{
			{name: "config.yaml", text: "host: x"}, {name: "rates.py", text: "RATE = 2"}, {name: "cart.py", text: "from rates import RATE"},
			{name: "cart_test.py", text: "from cart import total"}, {name: "other.py", text: "x = 1"},
		}
		rank(files, request)
		var got []string
		for _, f := range files {
			if f.score > 0 {
				got = append(got, f.name)
			}
		}
		if len(got) != len(want) || (want != nil && got[0] != want[0]) || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%q: got %v", request, got)
		}
	}
}

func TestFilesOfTheKindAskedForAreListed(t *testing.T) {
	files := []*file{{name: "a.log"}, {name: "old/B.LOG"}, {name: "old/log.txt"}}
	for request, want := range map[string]string{
		"delete the *.log files": "\n\nThe .log files include: a.log, old/B.LOG", "move a.log files away": "", "count the .md files": "",
	} {
		if got := listKind(files, request); got != want {
			t.Errorf("%q gave %q", request, got)
		}
	}
}
