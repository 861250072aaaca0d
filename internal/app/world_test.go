package app

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"mynah/internal/config"
	"mynah/internal/world/bridge"
)

func TestOnlyARealBridgeIsOfferedAndDiagnosed(t *testing.T) {
	t.Setenv("MYNAH_HOME", t.TempDir())
	t.Setenv("AGENTMOMO_BRIDGE_URL", "")
	t.Setenv("AGENTMOMO_API_KEY", "")
	a, err := New(Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	someones, err := bridge.Listen(config.Paths{DataDir: t.TempDir()}, 0, "")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- someones.Serve(ctx) }()
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("{}")) }))
	defer other.Close()
	address, _ := url.Parse(someones.Launch().URL)
	port, _ := strconv.Atoi(address.Port())
	diagnosed := func(want string) {
		t.Helper()
		if found := a.diagnoseBridge(t.Context())[0]; found.Fault || !strings.Contains(found.Detail, want) {
			t.Errorf("got %+v, want %s", found, want)
		}
	}

	diagnosed("no bridge is running")
	if offer := a.BridgeOffer(t.Context(), other.Listener.Addr().(*net.TCPAddr).Port); offer != "" {
		t.Errorf("another program was offered as %s", offer)
	}
	if a.Config.World.BridgeURL = a.BridgeOffer(t.Context(), port); a.Config.World.BridgeURL != address.String() || a.BridgeOffer(t.Context(), port) != "" {
		t.Errorf("the offer was %q, or it was made again", a.Config.World.BridgeURL)
	}
	diagnosed("avatars: 0")
	stop()
	if err := <-ended; err != nil {
		t.Errorf("the bridge ended with %v", err)
	}
	diagnosed("no bridge answers")
}
