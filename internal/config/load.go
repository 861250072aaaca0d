package config

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mynah/internal/fault"
)

// Flags are the settings given on the command line. A zero value is an absent flag.
type Flags struct {
	Provider, Model, APIKey, BaseURL, Cwd, Mode, Verify string
	Context, MaxTokens, MaxSteps                        int
	Allow                                               []string
	NoMemory, NoNFET                                    bool
}

// Load reads every layer of settings.
func Load(flags Flags) (*Config, error) {
	c := defaults()
	var err error
	if c.Paths, err = FindPaths(); err != nil {
		return nil, err
	}
	if err := c.readFile(c.Paths.Config()); err != nil {
		return nil, err
	}
	if err := c.findWorkspace(flags.Cwd); err != nil {
		return nil, err
	}
	if c.Trust = checkTrust(c.Paths, c.Workspace); c.Trust == TrustGiven {
		if err := c.readFile(filepath.Join(c.Workspace, ".mynah", "config.toml")); err != nil {
			return nil, err
		}
	}

	c.choose(os.Getenv("MYNAH_PROVIDER"), os.Getenv("MYNAH_MODEL"))
	c.choose(flags.Provider, flags.Model)
	if flags.Provider == "" && os.Getenv("MYNAH_PROVIDER") == "" && c.impliesCustom(flags.BaseURL) {
		c.choose("custom", cmp.Or(flags.Model, os.Getenv("MYNAH_MODEL")))
	}
	if flags.Model == "" && os.Getenv("MYNAH_MODEL") == "" && (c.Provider == "" || c.Provider == "ollama") {
		c.Model = cmp.Or(os.Getenv("OLLAMA_MODEL"), c.Model)
	}
	c.APIKey = flags.APIKey
	c.BaseURL = cmp.Or(flags.BaseURL, c.BaseURL)
	if flags.BaseURL == "" && cmp.Or(c.Provider, "ollama") == "ollama" && os.Getenv("OLLAMA_HOST") != "" {
		c.BaseURL = "" // The environment outranks the config.
	}
	c.Verify = cmp.Or(flags.Verify, c.Verify)
	c.Context = cmp.Or(flags.Context, c.Context)
	c.MaxTokens = cmp.Or(flags.MaxTokens, c.MaxTokens)
	c.MaxSteps = cmp.Or(flags.MaxSteps, c.MaxSteps, defaults().MaxSteps)
	c.Tools.Mode = cmp.Or(flags.Mode, os.Getenv("MYNAH_MODE"), c.Tools.Mode)
	c.Tools.Allow = append(c.Tools.Allow, flags.Allow...)
	c.Memory.Enabled = c.Memory.Enabled && !flags.NoMemory
	c.NFET.Enabled = c.NFET.Enabled && !flags.NoNFET
	c.Updates.Check = c.Updates.Check && os.Getenv("MYNAH_NO_UPDATE_CHECK") == ""
	return &c, nil
}

// choose applies one layer's provider and model. The models and the address of a lower layer belong
// to that layer's provider, so they do not carry over to another.
func (c *Config) choose(provider, model string) {
	provider = strings.ToLower(strings.TrimSpace(provider))
	if provider != "" && c.Provider != "" && provider != c.Provider {
		c.Model, c.FastModel, c.VisionModel, c.BaseURL = "", "", "", ""
	}
	// An address that came with no provider is a local server's, and must not be sent a hosted provider's key.
	if provider != "" && c.Provider == "" && provider != "ollama" && provider != "custom" {
		c.BaseURL = ""
	}
	c.Provider = cmp.Or(provider, c.Provider)
	c.Model = cmp.Or(model, c.Model)
}

// EffectiveProvider names the provider that c stands for, also where c leaves it out.
func (c *Config) EffectiveProvider() string {
	if c.impliesCustom("") {
		return "custom"
	}
	return cmp.Or(c.Provider, "ollama")
}

// impliesCustom reports whether an address, from the flag or else the files, is that of a server
// other than the provider in the files.
func (c *Config) impliesCustom(flag string) bool {
	compatible := strings.Contains(cmp.Or(flag, c.BaseURL)+"/", "/v1/")
	switch c.Provider {
	case "":
		return flag != "" || compatible
	case "ollama":
		return flag != "" && compatible
	}
	return flag != "" && flag != c.BaseURL
}

func (c *Config) findWorkspace(cwd string) error {
	dir := c.Paths.Abs(cmp.Or(cwd, c.Tools.WorkspaceRoot, "."))
	resolved, err := filepath.EvalSymlinks(dir)
	if info, _ := os.Stat(resolved); err != nil || info == nil || !info.IsDir() {
		return fault.New(fault.Usage, "the workspace %s is not a folder; check --cwd and tools.workspace_root", dir)
	}
	c.Workspace = resolved
	return nil
}

// readFile lays the file at path, if there is one, over c. Permission rules add up.
func (c *Config) readFile(path string) error {
	text, err := readText(path)
	if err != nil || len(text) == 0 {
		return err
	}
	var layer Config
	if err := decode(path, text, &layer); err != nil {
		return err
	}
	c.choose(layer.Provider, layer.Model)
	provider, below := c.Provider, c.Tools
	c.Tools.Allow, c.Tools.Ask, c.Tools.Deny = nil, nil, nil
	err = decode(path, text, c)
	c.Provider = provider
	for name, key := range layer.Keys {
		delete(c.Keys, name)
		c.Keys[strings.ToLower(name)] = key
	}
	c.Tools.Allow = slices.Concat(below.Allow, layer.Tools.Allow)
	c.Tools.Ask = slices.Concat(below.Ask, layer.Tools.Ask)
	c.Tools.Deny = slices.Concat(below.Deny, layer.Tools.Deny)
	return err
}

// readText returns nothing for a file that does not exist.
func readText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	}
	if err != nil {
		return nil, fault.New(fault.ConfigInvalid, "cannot read %s: %w", path, err)
	}
	return raw, nil
}

func decode(path string, text []byte, into *Config) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fault.New(fault.ConfigInvalid, "%s, line %d: %w", path, line, UnknownKey(strings.Join(unknown.Errors[0].Key(), ".")))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		cause, step := strings.TrimPrefix(bad.Error(), "toml: "), "correct that line"
		if lines := bytes.Split(text, []byte("\n")); line <= len(lines) && bytes.Contains(lines[line-1], []byte(`\`)) {
			step += `, and put a value with backslashes in single quotes, as in 'C:\work'`
		}
		return fault.New(fault.ConfigInvalid, "%s, line %d: %s; %s", path, line, cause, step)
	}
	if err != nil {
		return fault.New(fault.ConfigInvalid, "%s: %w; correct the file", path, err)
	}
	if min(into.Context, into.MaxTokens, into.MaxSteps) < 0 {
		return fault.New(fault.ConfigInvalid, "%s: context, max_tokens and max_steps cannot be negative", path)
	}
	return nil
}
