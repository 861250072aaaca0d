package acp

import (
	"encoding/json"
	"strings"
	"testing"

	sdk "github.com/coder/acp-go-sdk"

	"mynah/internal/event"
	"mynah/internal/tool"
)

func TestAQuestionHidesNothing(t *testing.T) {
	const sly = "a\u202e\u200bb"
	v := &view{send: func(sdk.SessionUpdate) {}}
	call, _ := v.question(event.Question{Summary: sly, Why: sly, Preview: tool.Result{Text: sly, Diff: "--- a/x\n+++ b/x\n@@ -0,0 +1 @@\n+" + sly + "\n"}})
	if sent, _ := json.Marshal(call); strings.Count(string(sent), `a\\u202e\\u200bb`) != 4 {
		t.Errorf("the editor got %s", sent)
	}
}
