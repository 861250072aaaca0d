package app

import "testing"

// With no memory file there is nothing to embed, so nothing is dialled.
func TestALocalTurnIsNotSentToARemoteEmbedder(t *testing.T) {
	t.Setenv("MYNAH_HOME", t.TempDir())
	t.Setenv("MYNAH_DB_PATH", "")
	a, err := New(Options{DryRun: true})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	a.Config.EmbedModel, a.Config.Memory.EmbedURL, a.Config.Memory.RemoteEmbedder = "e", "https://embedder.invalid/v1", true
	for _, c := range []struct{ localTurn, shared, want bool }{{false, false, true}, {true, false, false}, {true, true, true}} {
		a.Config.Memory.ShareLocalTurns = c.shared
		if e, _, err := a.embedderFor(0, c.localTurn); err != nil || (e != nil) != c.want {
			t.Errorf("%+v: %v, %v", c, e, err)
		}
	}
}
