package guide

import "testing"

func TestLostLines(t *testing.T) {
	const before = "def add(a, b):\n    return a - b\n\ndef mul(a, b):\n    return a * b\n"
	for _, c := range []struct {
		after, request string
		lost           int
	}{
		{"def add(a, b):\n    return a + b\ndef mul(a, b):\n    return a * b\n", "fix the test", 0},
		{"def add(a, b):\n    return a + b\n", "fix the test", 3},
		{"def add(a, b):\n    return a - b\ndef div(a, b):\n    return a / b\n", "add div", 2},
		{"def add(a, b):\n    return a - b\ndef times(a, b):\n    return a * b\n", "rename mul to times", 0},
		{"def add(a, b):\n    return a - b\n", "remove the second function", 0},
	} {
		if got := lostLines(before, c.after, c.request); len(got) != c.lost {
			t.Errorf("%q: lost %q", c.request, got)
		}
	}
	if got := lostLines("import math\n\ndef f():\n    return math.e\n", "def f():\n    return math.pi\n", "fix the test"); len(got) == 0 {
		t.Error("a lost import went unnoticed")
	}
}
