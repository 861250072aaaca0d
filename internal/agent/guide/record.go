package guide

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"mynah/internal/llm"
)

// shown joins the text of messages.
func shown(messages []llm.Message) string {
	var b strings.Builder
	for _, m := range messages {
		b.WriteString(m.Text + "\n")
	}
	return b.String()
}

// record is what the model has been shown, and what its calls have opened and written.
type record struct {
	said            string
	opened, written []string
}

func recordOf(messages []llm.Message) record {
	r := record{said: shown(messages)}
	for _, m := range messages {
		for _, call := range m.Calls {
			var arguments struct {
				Path, Content string
				NewText       string `json:"new_text"`
			}
			_ = json.Unmarshal(call.Arguments, &arguments) // Any other call has written nothing.
			r.opened = append(r.opened, path.Clean(arguments.Path))
			if text := arguments.Content + arguments.NewText; text != "" {
				r.written = append(r.written, text)
			}
		}
	}
	return r
}

// knows reports whether the model has seen or written the whole of a file's text.
func (r record) knows(text string) bool {
	return slices.Contains(r.written, text) || strings.Contains(r.said, strings.TrimSpace(text))
}
