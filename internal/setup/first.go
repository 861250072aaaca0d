package setup

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/internal/config"
	"mynah/internal/disk"
	"mynah/internal/provider"
	"mynah/internal/provider/ollama"
	"mynah/internal/provider/wire"
)

// glanceLimit bounds what a start may wait for Ollama. One that is slower is taken to be running.
const glanceLimit = 250 * time.Millisecond

// Ensure is what happens before a conversation at a terminal. With nothing chosen yet it runs setup,
// unless Ollama is running with a chat model. If the saved provider is an Ollama that has stopped, it
// offers to start it. It reports whether the config has changed. A dry run does none of this.
func (s *Setup) Ensure(ctx context.Context) (changed bool, err error) {
	c := s.Config
	fresh := c.Provider == "" && c.Model == ""
	if s.DryRun || c.Provider != "ollama" && !fresh || fresh && noted(c.Paths, declined) {
		return false, nil
	}
	server, err := provider.Connect(ctx, c, "ollama", s.Redactor)
	if err != nil || !server.Endpoint.Local() {
		return false, err
	}
	native, _ := server.Ollama()
	glance, cancel := context.WithTimeout(ctx, glanceLimit)
	defer cancel()
	installed, err := native.List(glance)
	down := wire.Down(err)
	empty := err == nil && !slices.ContainsFunc(installed, func(m ollama.Installed) bool { return !strings.Contains(m.Name, "embed") })
	switch {
	case fresh && (down || empty):
		s.say("mynah needs a model. Enter takes the usual answer to each question.")
		result, err := s.Run(ctx, Wish{})
		if err != nil {
			return false, err
		}
		if s.say("%v", result); result.Provider == "" {
			note(c.Paths, declined)
		}
		return result.Provider != "", nil
	case down && findOllama() != "":
		if err := s.agree(ctx, "start Ollama, which is not running"); err != nil {
			return false, err
		}
		return false, s.start(ctx, server.Endpoint)
	}
	return false, nil
}

// declined is noted when the user chooses no model, so that they are not asked at every start.
const declined = "setup-declined"

func notePath(paths config.Paths, name string) string { return filepath.Join(paths.Data("told"), name) }

func noted(paths config.Paths, name string) bool {
	_, err := os.Stat(notePath(paths, name))
	return err == nil
}

func note(paths config.Paths, name string) {
	_ = disk.WriteFile(notePath(paths, name), nil, 0o600) // At worst, it is said again.
}

// Disclosure says what leaves the machine when the provider at address is used.
func Disclosure(v provider.Vendor, address string) string {
	return fmt.Sprintf("The model is not on this machine, so requests leave it for %s (%s). They hold your messages, the project's instructions, "+
		"the files and command output that the agent reads, and recalled memories. --no-memory keeps memories out.", v.Name, address)
}

// FirstDisclosure returns the Disclosure for c's provider the first time that it is asked for, and then "".
func FirstDisclosure(c *config.Config) string {
	v, _ := provider.Find(c.Provider)
	address, err := v.Address(c)
	if err != nil || noted(c.Paths, v.KeyName(address)) {
		return ""
	}
	note(c.Paths, v.KeyName(address))
	return Disclosure(v, address)
}
