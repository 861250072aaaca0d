package setup

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/provider"
	"mynah/internal/secret"
)

// Settings returns the settings in force, nested by section and as lines of text. Of a saved key it
// says only where that is.
func Settings(c *config.Config) (tree map[string]any, lines []string) {
	tree = map[string]any{}
	add := func(key string, value any) {
		section := tree
		if name, leaf, nested := strings.Cut(key, "."); nested {
			if tree[name] == nil {
				tree[name] = map[string]any{}
			}
			section, _ = tree[name].(map[string]any)
			section[leaf] = value
		} else {
			section[key] = value
		}
		var encoded strings.Builder
		encoder := json.NewEncoder(&encoded)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(value) // It came from TOML.
		lines = append(lines, key+" = "+strings.TrimSpace(encoded.String()))
	}
	for key, value := range c.Settings() {
		if list, ok := value.([]string); ok && list == nil {
			value = []string{}
		}
		if key != "keys" {
			add(key, value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Keys)) {
		add("keys."+name, "saved in "+map[bool]string{true: provider.FromKeychain, false: provider.FromConfig}[secret.InKeychain(c.Keys[name])])
	}
	return tree, lines
}

// SettingName takes a key in any letter case, and with hyphens as in its flag.
func SettingName(key string) string {
	if key = strings.ToLower(strings.TrimSpace(key)); strings.HasPrefix(key, "keys.") {
		return key
	}
	return strings.ReplaceAll(key, "-", "_")
}

// Changes checks the words typed for key, and returns what they would change in the user's config.
// check is given settings that hold the new value alone.
func Changes(paths config.Paths, key string, words []string, check func(*config.Config) error) ([]config.Change, error) {
	if key == "keys" || strings.HasPrefix(key, "keys.") {
		return nil, fault.New(fault.Usage, "a key does not belong on a command line; run `mynah setup PROVIDER`, which asks for it and checks it")
	}
	value, err := config.Parse(key, words)
	if err == nil {
		value, err = vet(paths, key, value)
	}
	var trial *config.Config
	if err == nil {
		trial, err = config.Only(key, value)
	}
	if err == nil {
		err = cmp.Or(checkRules(trial.Tools), check(trial))
	}
	if err != nil {
		return nil, fault.New(fault.Usage, "%w", err)
	}
	changes := []config.Change{{Key: key, Value: value}}
	// The new provider's key must not go to the old one's address.
	if saved, err := config.ReadUser(paths); err == nil && key == "provider" && saved.BaseURL != "" && saved.Provider != "" && saved.Provider != value && value != "custom" {
		changes = append(changes, config.Change{Key: "base_url"})
	}
	return changes, nil
}

func checkRules(tools config.Tools) error {
	for _, rule := range slices.Concat(tools.Allow, tools.Ask, tools.Deny) {
		if _, err := policy.ParseRule(rule); err != nil {
			return err
		}
	}
	return nil
}

// vet refuses a value of the right type that mynah could not use, and returns it in its usual spelling.
func vet(paths config.Paths, key string, value any) (any, error) {
	text, _ := value.(string)
	custom, _ := provider.Find("custom")
	switch {
	case key == "provider", key == "memory.embed_provider" && text != "":
		v, err := provider.Find(text)
		return v.ID, err
	case key == "tools.mode":
		mode, err := policy.ParseMode(text)
		return string(mode), err
	case key == "max_steps" && value == 0:
		return nil, fault.New(fault.Usage, "max_steps must be 1 or more")
	case key == "tools.workspace_root":
		if info, err := os.Stat(paths.Abs(text)); err != nil || !info.IsDir() {
			return nil, fault.New(fault.Usage, "%s is not a folder", paths.Abs(text))
		}
		return paths.Abs(text), nil
	case strings.HasSuffix(key, "_url") && text != "":
		_, err := custom.Address(&config.Config{Provider: custom.ID, BaseURL: text})
		return text, err
	}
	return value, nil
}

// Unset removes key from the user's config, be it a known one or not. A key in the keychain goes with it.
// A dry run only checks the key.
func Unset(ctx context.Context, paths config.Paths, keychain secret.Keychain, key string, dryRun bool) error {
	saved, flaw := config.ReadUser(paths)
	name, isKey := strings.CutPrefix(key, "keys.")
	switch {
	case flaw != nil:
	case key == "keys" || isKey && saved.Keys[name] == "":
		return fault.New(fault.Usage, "no key is saved under that name; `mynah config show` lists those that are")
	case !isKey && !slices.Contains(config.Keys(), key):
		return fault.New(fault.Usage, "%w", config.UnknownKey(key))
	}
	if dryRun {
		return nil
	}
	if err := config.Set(paths.Config(), key, nil); err != nil || !isKey || !secret.InKeychain(saved.Keys[name]) {
		return err
	}
	if err := keychain.Delete(ctx, saved.Keys[name]); err != nil {
		return fault.New(fault.StorageError, "the config no longer refers to the key, but it is still in the keychain (%w); remove it there, under mynah", err)
	}
	return nil
}
