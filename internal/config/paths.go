package config

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"mynah/internal/fault"
)

// Paths locates mynah's own files. All are absolute.
type Paths struct {
	Home      string `json:"home"`
	ConfigDir string `json:"config_dir"`
	DataDir   string `json:"data_dir"`
	MemoryDB  string `json:"memory_db"`
}

// Config is the user's config file.
func (p Paths) Config() string { return filepath.Join(p.ConfigDir, "config.toml") }

// Data is the named file in the data folder.
func (p Paths) Data(name string) string { return filepath.Join(p.DataDir, name) }

// FindPaths reads MYNAH_HOME and MYNAH_DB_PATH, else takes the platform's usual folders.
func FindPaths() (Paths, error) {
	home, _ := os.UserHomeDir()
	p := Paths{Home: home}
	if own := os.Getenv("MYNAH_HOME"); own != "" {
		p.ConfigDir = p.Abs(own)
		p.DataDir = p.ConfigDir
	} else {
		configs, err := os.UserConfigDir()
		if err != nil {
			return p, fault.New(fault.ConfigInvalid, "there is no home folder (%w); set MYNAH_HOME", err)
		}
		data := configs
		switch runtime.GOOS {
		case "darwin":
		case "windows":
			data = cmp.Or(os.Getenv("LOCALAPPDATA"), configs)
		default:
			// A relative one would scatter data over the projects, so the standard has it ignored.
			if data = os.Getenv("XDG_DATA_HOME"); !filepath.IsAbs(data) {
				data = filepath.Join(home, ".local", "share")
			}
		}
		p.ConfigDir, p.DataDir = filepath.Join(configs, "mynah"), filepath.Join(data, "mynah")
	}
	p.MemoryDB = p.Abs(cmp.Or(os.Getenv("MYNAH_DB_PATH"), p.Data("memory.db")))
	return p, nil
}

// Abs makes a path that the user typed absolute, expanding a leading "~".
func (p Paths) Abs(path string) string {
	if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
		path = p.Home + path[1:]
	}
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
