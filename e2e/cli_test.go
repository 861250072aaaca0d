package e2e

import (
	"strings"
	"testing"

	"mynah/internal/testkit"
)

func TestHelpWithWordsThatNameNoCommandIsARequest(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	model := m.Serve(testkit.Say("Gladly."))
	m.Run("help").Expect(0, "Available Commands")
	m.Run("help", "memory", "add").Expect(0, "memory add TEXT")
	m.Run("help", "me", "understand", "this").Expect(0, "Gladly.")
	if requests := model.Requests(); len(requests) != 1 || !strings.Contains(requests[0].Last(), "help me understand this") {
		t.Errorf("the model got %v", requests)
	}
}

func TestNoPartOfASecretIsKeptInTheTitleOfACall(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, nil)
	const key = "planted0123456789abcdefghijklmnopqrstuvwxyz"
	m.Env = append(m.Env, "OPENAI_API_KEY="+key)
	m.Run("tools", "call", "fs.search", `{"pattern":"`+strings.Repeat("a ", 84)+key+`"}`).Expect(0)
	if title := m.Run("runs", "--json").Get("runs.0.prompt"); !strings.HasPrefix(title, "tools call fs.search") || strings.Contains(title, "planted") {
		t.Errorf("the run is listed as %q", title)
	}
}

func TestAFileNameWithoutItsQuotesIsNoRequest(t *testing.T) {
	testkit.New(t, files{"my notes.jsonl": ""}).Run("--stub", "memory", "import", "my", "notes.jsonl").Expect(2, "put it in quotes")
}
