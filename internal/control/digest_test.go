package control

import (
	"strings"
	"testing"
)

func TestDigest(t *testing.T) {
	output := "--- FAIL: TestA (0.00s)\n    a_test.go:11: got 2\n    a_test.go:11: got 4\n    a_test.go:12: got 5\n\n" +
		"testing.tRunner(0x1)\n\t/usr/lib/go/src/testing/testing.go:1934 +0xea\n\t/shop/a.go:7 +0x1\n=================== FAILURES ===================\n"
	if got := digest(output); got != "--- FAIL: TestA (0.00s)\n    a_test.go:11: got 2\n    a_test.go:12: got 5\n\t/shop/a.go:7 +0x1\n FAILURES" {
		t.Errorf("got %q", got)
	}
	if got := digest(strings.Repeat("ok\n", 900) + "Traceback\n" + strings.Repeat("a frame\n", 900) + "KeyError"); len(got) > digestBytes+20 ||
		!strings.HasPrefix(got, "Traceback") || !strings.HasSuffix(got, "KeyError") {
		t.Errorf("got %q", got)
	}
}
