package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"mynah/internal/disk"
	"mynah/internal/fault"
)

// Set writes one dotted key to the config file at path; a nil value removes it. Comments and other
// settings stay as they are. A file that does not parse, or would not be valid, is left untouched.
func Set(path, key string, value any) error { return Apply(path, Change{key, value}) }

// Change is a dotted key and its new value. A nil value removes the key.
type Change struct {
	Key   string
	Value any
}

// String says what c does, as in "set context = 8192".
func (c Change) String() string {
	if c.Value == nil {
		return "unset " + c.Key
	}
	return fmt.Sprintf("set %s = %v", c.Key, c.Value)
}

// Apply is Set for several keys at once: all of them are written, or none.
// Processes take turns, so that none undoes another's change.
func Apply(path string, changes ...Change) error {
	lock := flock.New(path + ".lock")
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = lock.Lock()
	}
	if err != nil {
		return fault.New(fault.StorageError, "%s cannot be changed (%w); make its folder writable, or name another in MYNAH_HOME", path, err)
	}
	defer lock.Close()
	before, err := readText(path)
	if err != nil {
		return err
	}
	// A bad setting may be the very one that is being mended, so it counts only if it is still there afterwards.
	flaw := decode(path, before, &Config{})
	if toml.Unmarshal(before, new(map[string]any)) != nil {
		return flaw
	}
	text := before
	for _, change := range changes {
		if text, err = splice(text, change.Key, change.Value); err != nil {
			return err
		}
		var tree map[string]any
		if toml.Unmarshal(text, &tree) != nil || change.Value == nil && holds(tree, change.Key) {
			return fault.New(fault.ConfigInvalid, "%s has the section of %s written in a way that mynah cannot edit; change it there by hand", path, change.Key)
		}
	}
	if err := decode(path, text, &Config{}); err != nil || bytes.Equal(text, before) {
		return err
	}
	// It may be about to hold a key.
	if err := os.Chmod(path, 0o600); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fault.From(err, fault.StorageError)
	}
	if err := disk.WriteFile(path, text, 0o600); err != nil {
		return fault.From(err, fault.StorageError)
	}
	return nil
}

func holds(tree map[string]any, key string) bool {
	first, rest, nested := strings.Cut(key, ".")
	for name, value := range tree {
		if inner, _ := value.(map[string]any); strings.EqualFold(name, first) && (!nested || holds(inner, rest)) {
			return true
		}
	}
	return false
}

// Only returns settings that are all zero but for key, so that a value can be tried before it is saved.
func Only(key string, value any) (*Config, error) {
	text, err := splice(nil, key, value)
	if err != nil {
		return nil, err
	}
	var c Config
	return &c, decode(key, text, &c)
}

// ReadUser returns the settings of the user's own file over the defaults, with no other layer.
func ReadUser(paths Paths) (*Config, error) {
	c := defaults()
	c.Paths = paths
	return &c, c.readFile(paths.Config())
}

// place is where a key stands in a file, or where it would go.
type place struct {
	found      bool
	start, end int
	// name is the key as it must be written there. header is the table to open first, if any.
	name, header string
}

func splice(text []byte, key string, value any) ([]byte, error) {
	at := locate(text, key)
	if value == nil {
		if !at.found {
			return text, nil
		}
		if end := lineEnd(text, at.end); len(bytes.TrimSpace(text[at.end:end])) == 0 {
			at.end = end
		}
		return slices.Concat(text[:at.start], text[at.end:]), nil
	}
	encoded, err := toml.Marshal(map[string]any{"v": value})
	if err != nil {
		return nil, err
	}
	entry := at.name + strings.TrimSpace(string(encoded))[1:]
	if !at.found {
		if entry = at.header + entry + "\n"; len(text) == 0 {
			entry = strings.TrimPrefix(entry, "\n")
		}
		if at.start > 0 && text[at.start-1] != '\n' {
			entry = "\n" + entry
		}
		if bytes.Contains(text, []byte("\r\n")) {
			entry = strings.ReplaceAll(entry, "\n", "\r\n")
		}
	}
	return slices.Concat(text[:at.start], []byte(entry), text[at.end:]), nil
}

func locate(text []byte, key string) place {
	cut := strings.LastIndexByte(key, '.') + 1
	section := key[:cut]
	at := place{name: key}
	if section != "" {
		at = place{start: len(text), end: len(text), name: key[cut:], header: "\n[" + key[:cut-1] + "]\n"}
	}
	var parser unstable.Parser
	parser.Reset(text)
	for table := ""; parser.NextExpression(); {
		node := parser.Expression()
		var parts []string
		end := 0
		for it := node.Key(); it.Next(); {
			parts = append(parts, strings.ToLower(string(it.Node().Data)))
			end = int(it.Node().Raw.Offset + it.Node().Raw.Length)
		}
		full := table + strings.Join(parts, ".")
		if node.Kind == unstable.KeyValue {
			end = int(node.Raw.Offset + node.Raw.Length)
		} else {
			table = strings.Join(parts, ".") + "."
			full = table
		}
		if full == key && node.Kind == unstable.KeyValue {
			return place{found: true, start: int(node.Raw.Offset), end: end, name: key[len(table):]}
		}
		// After the last entry of the key's section, be that a table or dotted keys.
		if strings.HasPrefix(full, section) && strings.HasPrefix(section, table) {
			at = place{start: lineEnd(text, end), end: lineEnd(text, end), name: key[len(table):]}
		}
	}
	return at
}

func lineEnd(text []byte, from int) int {
	if n := bytes.IndexByte(text[from:], '\n'); n >= 0 {
		return from + n + 1
	}
	return len(text)
}
