package tool

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"mynah/internal/fault"
)

// keyAliases are names that models use for an argument, folded. One applies only to a tool that has
// the argument and has none by the alias's own name.
var keyAliases = map[string][]string{
	"path":        {"filepath", "file", "filename", "targetfile", "absolutepath", "relativepath", "dir", "directory", "dirpath", "directorypath", "folder"},
	"command":     {"cmd", "commandline", "shellcommand", "script"},
	"content":     {"contents", "text", "filetext", "filecontent", "body", "data", "code"},
	"old_text":    {"old", "oldstring", "oldstr", "oldcontent", "search", "find"},
	"new_text":    {"new", "newstring", "newstr", "newcontent", "replace", "replacement"},
	"all":         {"replaceall"},
	"pattern":     {"query", "regex", "regexp", "search", "searchterm", "text"},
	"glob":        {"include", "filepattern", "pattern"},
	"query":       {"q", "search", "text"},
	"offset":      {"start", "startline", "line"},
	"limit":       {"lines", "maxlines", "count"},
	"timeout_s":   {"timeout", "timeoutseconds"},
	"arguments":   {"args", "parameters", "params", "input"},
	"name":        {"tool", "toolname", "branch", "domain", "host"},
	"paths":       {"path", "file", "files"},
	"ref":         {"selector", "element", "commit", "revision"},
	"url":         {"uri", "link", "address"},
	"branch":      {"name", "ref"},
	"agent":       {"agentid", "id", "name", "agentname", "avatar"},
	"scene":       {"biome", "destination"},
	"message":     {"msg"},
	"source":      {"src", "from", "path", "sourcepath", "oldpath"},
	"destination": {"dst", "dest", "to", "target", "destinationpath", "newpath"},
}

// commentary are keys that models add to explain a call. They carry no instruction.
var commentary = []string{"description", "explanation", "reason", "justification", "thought"}

var separators = strings.NewReplacer("_", "", "-", "", ".", "", " ", "")

// fold makes names comparable across letter case and separators.
func fold(name string) string { return separators.Replace(strings.ToLower(name)) }

// Validate returns the arguments in canonical form, or an INVALID_TOOL_ARGUMENTS error that shows
// the right form. It renames usual aliases of keys and converts types where nothing is lost.
func (t *Tool) Validate(raw json.RawMessage) (json.RawMessage, error) {
	invalid := func(problem string) error {
		return fault.New(fault.InvalidArguments, "%s. Use %s", problem, t.Signature())
	}
	given, ok := decode(string(raw)).(map[string]any)
	if !ok {
		return nil, invalid("the arguments must be a JSON object")
	}
	var written map[string]json.RawMessage
	_ = json.Unmarshal(raw, &written) // It has just been decoded.
	schema := t.schema()
	args, keys := map[string]any{}, map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		name := canonicalKey(schema, key, given)
		if given[key] == nil && !slices.Contains(schema.Required, name) {
			continue
		}
		if other, twice := keys[name]; twice && !bytes.Equal(written[other], written[key]) {
			return nil, invalid(strconv.Quote(other) + " and " + strconv.Quote(key) + " both stand for " + name)
		}
		keys[name] = key
		switch property := schema.Properties[name]; {
		case property != nil && property.Type == "string" && bytes.HasPrefix(written[key], []byte("{")):
			args[name] = string(written[key]) // A JSON body or file, sent as itself.
		case property != nil:
			args[name] = convert(schema, property, given[key])
		case slices.Contains(commentary, key):
		case schema.AdditionalProperties != nil && schema.AdditionalProperties.Not != nil:
			return nil, invalid("there is no argument " + strconv.Quote(key))
		default:
			args[key] = given[key]
		}
	}
	for _, name := range schema.Required {
		if _, present := args[name]; !present {
			return nil, invalid("the argument " + strconv.Quote(name) + " is missing")
		}
	}

	var canonical bytes.Buffer
	encoder := json.NewEncoder(&canonical)
	encoder.SetEscapeHTML(false)
	var plain any
	if encoder.Encode(args) != nil || json.Unmarshal(canonical.Bytes(), &plain) != nil {
		return nil, invalid("a number is out of range")
	}
	resolved, err := t.resolved()
	if err != nil {
		return nil, fault.New(fault.ToolFailed, "the schema of %s is not valid: %w", t.Name, err)
	}
	if err := resolved.Validate(plain); err != nil {
		return nil, invalid(strings.NewReplacer("validating root: ", "", "validating /properties/", "").Replace(err.Error()))
	}
	return bytes.TrimSpace(canonical.Bytes()), nil
}

// decode returns nil for text that is not JSON. Numbers keep their digits.
func decode(text string) any {
	var value any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if !json.Valid([]byte(text)) || decoder.Decode(&value) != nil {
		return nil
	}
	return value
}

func canonicalKey(schema *jsonschema.Schema, key string, given map[string]any) string {
	if schema.Properties[key] != nil {
		return key
	}
	for _, name := range propertyNames(schema) {
		if _, taken := given[name]; !taken && (fold(name) == fold(key) || slices.Contains(keyAliases[name], fold(key))) {
			return name
		}
	}
	return key
}

// convert gives value the type that its schema wants, if nothing is lost by that.
func convert(root, given *jsonschema.Schema, value any) any {
	if len(given.AnyOf)+len(given.OneOf) > 2 || len(given.Types) > 2 {
		return value
	}
	s := concrete(root, given)
	want := typeOf(s)
	if text, ok := value.(string); ok && want != "string" && want != "" {
		if want == "boolean" {
			text = strings.ToLower(text)
		}
		if inner := decode(text); inner != nil {
			if _, list := inner.([]any); list || want != "array" {
				value = inner
			}
		}
	}
	switch v := value.(type) {
	case json.Number:
		if want == "string" {
			return v.String()
		}
		// 20.0 is 20. An exponent could make the exact value huge.
		if !strings.ContainsAny(v.String(), "eE") && want == "integer" {
			if exact, ok := new(big.Rat).SetString(v.String()); ok && exact.IsInt() {
				return json.Number(exact.Num().String())
			}
		}
	case bool:
		if want == "string" {
			return strconv.FormatBool(v)
		}
	case string:
		for _, allowed := range s.Enum {
			if name, ok := allowed.(string); ok && strings.EqualFold(name, v) {
				return name
			}
		}
	case []any:
		for i := 0; i < len(v) && s.Items != nil; i++ {
			v[i] = convert(root, s.Items, v[i])
		}
		return v
	case map[string]any:
		for key, property := range s.Properties {
			if inner, present := v[key]; present {
				v[key] = convert(root, property, inner)
			}
		}
	}
	// A list of lists may be defined by itself, and would be wrapped without end.
	if want == "array" && value != nil && typeOf(concrete(root, s.Items)) != "array" {
		return convert(root, s, []any{value})
	}
	return value
}
