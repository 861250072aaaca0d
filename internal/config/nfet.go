package config

import "os"

// NFET holds the settings of the controller's monitors.
type NFET struct {
	// Enabled is false when both monitors are off, whatever the rest says.
	Enabled bool `toml:"enabled"`
	// Collect asks the chat model for log-probabilities. Steer lets monitors act, and implies Collect.
	Collect bool `toml:"collect"`
	Steer   bool `toml:"steer"`
	// ResampleAbove is the mean entropy, in nats, above which steering samples a call again. Zero means never.
	ResampleAbove float64 `toml:"resample_above"`

	// Home is a LOLM checkout. Empty means one of the usual folders.
	Home    string `toml:"home"`
	Profile string `toml:"profile"`
	// Device is empty for the platform's usual one.
	Device string `toml:"device"`
	// Checkpoint is relative to the checkout, unless it is absolute.
	Checkpoint string `toml:"checkpoint"`
	Backend    string `toml:"backend"`
	// TimeoutS is how many seconds the bridge may take over one decision before it counts as hung.
	TimeoutS int `toml:"timeout_s"`
}

func defaultNFET() NFET {
	return NFET{
		Enabled: true, ResampleAbove: 0.6,
		Profile: "qwen3_4b_lab", Checkpoint: "runs/nfet_controller/live_qwen4b.pt", Backend: "gru_debug", TimeoutS: 60,
	}
}

// Steers reports whether monitors may act. MYNAH_NFET_STEER outranks the setting.
func (n NFET) Steers() bool { return n.Enabled && switched("MYNAH_NFET_STEER", n.Steer) }

// Collects reports whether log-probabilities are asked for. MYNAH_NFET_COLLECT outranks the setting.
func (n NFET) Collects() bool {
	return n.Steers() || (n.Enabled && switched("MYNAH_NFET_COLLECT", n.Collect))
}

// Shares reports whether the trained monitor may live in a service that outlasts this process.
func (NFET) Shares() bool { return switched("MYNAH_NFET_DAEMON", true) }

// switched reads a variable that says yes or no, in any of the spellings that `config set` takes.
func switched(variable string, otherwise bool) bool {
	if value, _ := parse(false, []string{os.Getenv(variable)}); value != nil {
		return value == true
	}
	return otherwise
}
