package runs

import (
	"encoding/json"
	"strings"
)

// structural reports whether a member of an event or an audit line holds one of mynah's own tokens,
// or an image. Neither is anybody's text, and a record is unreadable without them.
func structural(key string) bool {
	switch key {
	case "type", "at", "id", "run_id", "conversation_id", "call_id", "role", "name", "tool", "offered", "origin", "risk", "decision",
		"class", "action", "code", "choice", "verdict", "source", "tier", "provider", "model", "folder", "mime", "data":
		return true
	}
	return false
}

// rewriteText applies rewrite to each piece of text in doc, a compact JSON document. It sees the
// text itself, however JSON spells it, and cannot break the document.
func rewriteText(doc string, rewrite func(string) string) string {
	var out strings.Builder
	var key string
	// foreign is the depth of the enclosing object whose keys are not mynah's, or 0.
	var copied, depth, foreign int
	for i := 0; i < len(doc); i++ {
		switch doc[i] {
		case '{', '[':
			if depth++; foreign == 0 && (key == "arguments" || key == "data") {
				foreign = depth
			}
		case '}', ']':
			if depth == foreign || foreign == 0 {
				foreign, key = 0, ""
			}
			depth--
		case '"':
			start := i
			if i = closingQuote(doc, i); i == len(doc) {
				continue
			}
			if foreign == 0 && strings.HasPrefix(doc[i+1:], ":") {
				key = doc[start+1 : i]
				continue
			}
			if foreign == 0 && structural(key) {
				continue
			}
			text := doc[start+1 : i]
			if strings.Contains(text, `\`) {
				_ = json.Unmarshal([]byte(doc[start:i+1]), &text)
			}
			if changed := rewrite(text); changed != text {
				quoted, _ := json.Marshal(changed)
				out.WriteString(doc[copied:start])
				out.Write(quoted)
				copied = i + 1
			}
		}
	}
	if copied == 0 {
		return doc
	}
	return out.String() + doc[copied:]
}

// closingQuote finds the end of the string that opens at start. It is len(doc) for one that was cut off.
func closingQuote(doc string, start int) int {
	for i := start + 1; i < len(doc); i++ {
		switch doc[i] {
		case '\\':
			i++
		case '"':
			return i
		}
	}
	return len(doc)
}
