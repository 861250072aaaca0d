package provider

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"

	"mynah/internal/config"
	"mynah/internal/fault"
	"mynah/internal/provider/ollama"
	"mynah/internal/provider/wire"
	"mynah/internal/secret"
)

// Endpoint returns the address of the provider id with its key, which is also given to redactor.
// --base-url and --api-key apply only if id is the configured provider. The empty id means Ollama.
// No server is asked. A hosted provider with no key is AUTH_MISSING.
func Endpoint(c *config.Config, id string, redactor *secret.Redactor) (wire.Endpoint, error) {
	s, err := Connect(context.Background(), c, id, redactor)
	return s.Endpoint, err
}

func (v Vendor) endpoint(ctx context.Context, c *config.Config, redactor *secret.Redactor) (wire.Endpoint, error) {
	address, err := v.Address(c)
	if err != nil {
		return wire.Endpoint{}, err
	}
	key, _ := v.findKey(c, address)
	if secret.InKeychain(key) {
		if key, err = (secret.Keychain{}).Get(ctx, key); err != nil {
			return wire.Endpoint{}, cmp.Or[error](ctx.Err(), fault.New(fault.AuthMissing,
				"the key for %s cannot be read from the keychain (%w); unlock it, set %s, or run `mynah setup %s`", v.Name, err, v.KeyVariables[0], v.ID))
		}
	}
	redactor.Add(key)
	switch {
	case key == "" && v.Hosted():
		return wire.Endpoint{}, fault.New(fault.AuthMissing, "there is no key for %s at %s; set %s, or run `mynah setup %s`. Keys are made at %s",
			v.Name, address, v.KeyVariables[0], v.ID, v.KeyPage)
	case strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }):
		return wire.Endpoint{}, fault.New(fault.AuthRejected, "the key for %s holds a space or a character that no key has; copy it again", v.Name)
	case v.ID == "ollama":
		return ollama.NewServer(address, key).Endpoint, nil
	}
	e := wire.Endpoint{Name: v.Name, URL: address, Header: http.Header{}, Advice: "Start it, or check --base-url"}
	if address == v.URL {
		e.Advice = "Check the network, and HTTPS_PROXY if you need one"
	}
	for name, value := range v.header {
		e.Header.Set(name, value)
	}
	switch {
	case key == "":
	case v.keyHeader != "":
		e.Header.Set(v.keyHeader, key)
	default:
		e.Header.Set("Authorization", "Bearer "+key)
	}
	return e, nil
}

func (v Vendor) chosen(c *config.Config) bool { return v.ID == cmp.Or(c.Provider, "ollama") }

// Address is the base URL at which c has this provider.
func (v Vendor) Address(c *config.Config) (string, error) {
	var given string
	if v.chosen(c) {
		given = strings.TrimSpace(c.BaseURL)
	}
	switch {
	case v.ID == "ollama":
		given = cmp.Or(strings.TrimSuffix(strings.TrimRight(given, "/"), "/v1"), os.Getenv("OLLAMA_HOST"))
		if strings.Contains(given, "@") {
			return "", fault.New(fault.Usage, "Ollama's address cannot hold a password, since it is shown and logged; take it out of OLLAMA_HOST or the base URL, and put a key in %s", v.KeyVariables[0])
		}
		return ollama.Address(given), nil
	case v.ID == "stub":
		return "", fault.New(fault.Unsupported, "the stub has no server and no models; choose a provider with `mynah setup`")
	case given == "" && v.URL == "":
		return "", fault.New(fault.Usage, "the custom provider needs an address; give --base-url, such as http://127.0.0.1:8080/v1")
	case given == "":
		return v.URL, nil
	}
	full := given
	if !strings.Contains(full, "://") {
		// A hosted provider's key never travels in the clear unless that was asked for.
		plain := !v.Hosted() || wire.Endpoint{URL: "http://" + full}.Local()
		full = map[bool]string{true: "http://", false: "https://"}[plain] + full
	}
	u, err := url.Parse(full)
	if err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return "", fault.New(fault.Usage, "the base URL is not an http or https address; give one like http://127.0.0.1:8080/v1")
	}
	if u.User != nil || u.RawQuery != "" {
		return "", fault.New(fault.Usage, "the base URL cannot hold a password or a query, since it is shown and logged; put a key in %s", v.KeyVariables[0])
	}
	// People paste the address of the route as often as that of the API.
	u.Path, u.Fragment = cmp.Or(strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions"), v.version), ""
	return u.String(), nil
}

// KeyName is the entry of the config's [keys] for this provider at address. It differs from server
// to server, so that a saved key is never sent to another.
func (v Vendor) KeyName(address string) string {
	if address == v.URL {
		return v.ID
	}
	if u, err := url.Parse(address); err == nil {
		address = u.Scheme + "://" + u.Host
	}
	return fmt.Sprintf("%s-%.4x", v.ID, sha256.Sum256([]byte(strings.ToLower(address))))
}

// Where a saved key is.
const (
	FromKeychain = "the keychain"
	FromConfig   = "the config file"
)

// KeySource says where this provider's key would come from, or "" if there is none. It opens no keychain.
func (v Vendor) KeySource(c *config.Config) string {
	address, _ := v.Address(c)
	_, source := v.findKey(c, address)
	return source
}

// findKey may return a reference to the keychain in place of the key.
func (v Vendor) findKey(c *config.Config, address string) (key, source string) {
	if key = strings.TrimSpace(c.APIKey); key != "" && v.chosen(c) {
		return key, "--api-key"
	}
	for _, name := range v.KeyVariables {
		if key = strings.TrimSpace(os.Getenv(name)); key != "" {
			return key, name
		}
	}
	switch key = strings.TrimSpace(c.Keys[v.KeyName(address)]); {
	case secret.InKeychain(key):
		return key, FromKeychain
	case key != "":
		return key, FromConfig
	}
	return "", ""
}
