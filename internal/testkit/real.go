package testkit

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// The models that scripts/models.sh installs for tests.
const (
	ChatModel  = "smollm2:135m"
	EmbedModel = "all-minilm"
)

// FreeAddress returns a loopback address that nothing listens on.
func FreeAddress() string {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	defer l.Close()
	return l.Addr().String()
}

// OllamaEnv is the environment in which Ollama serves the installed models at address.
func OllamaEnv(address string) []string {
	return []string{"OLLAMA_HOST=" + address, "OLLAMA_MODELS=" + filepath.Join(devDir, "models"), "OLLAMA_NO_CLOUD=1", "OLLAMA_NOPRUNE=1"}
}

// StartOllama starts a real Ollama on a free port, with more variables from env.
func StartOllama(env ...string) (url string, stop func(), err error) {
	program, err := Find("ollama")
	if err != nil {
		return "", nil, err
	}
	address := FreeAddress()
	cmd := exec.Command(program, "serve")
	cmd.Env = append(append(os.Environ(), OllamaEnv(address)...), env...)
	stop, err = start(cmd, "http://"+address+"/api/version")
	return "http://" + address, stop, err
}

// Ollama starts a real Ollama with ChatModel and EmbedModel for the length of the test, and returns its URL.
func Ollama(t testing.TB) string {
	t.Helper()
	Need(t, "ollama")
	gguf(t)
	url, stop, err := StartOllama()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return url
}

// LlamaServer starts a real llama-server with ChatModel for the length of the test, and returns its URL.
func LlamaServer(t testing.TB, args ...string) string {
	t.Helper()
	host, port, _ := net.SplitHostPort(FreeAddress())
	url := "http://" + net.JoinHostPort(host, port)
	stop, err := start(exec.Command(Need(t, "llama-server"), append([]string{"-m", gguf(t), "--host", host, "--port", port, "--jinja"}, args...)...), url+"/health")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return url
}

func gguf(t testing.TB) string {
	path := filepath.Join(devDir, "gguf", "smollm2-135m.gguf")
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is not installed; run scripts/models.sh", ChatModel)
	}
	return path
}

// start runs a server and waits until it answers at health.
func start(cmd *exec.Cmd, health string) (stop func(), err error) {
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	exited := make(chan struct{})
	go func() { _ = cmd.Wait(); close(exited) }()
	stop = func() {
		// An interrupt lets Ollama end its runners.
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill()
		}
		<-exited
	}
	for deadline := time.After(2 * time.Minute); ; {
		if resp, err := http.Get(health); err == nil {
			_ = resp.Body.Close()
			if resp.StatusCode == http.StatusOK {
				return stop, nil
			}
		}
		select {
		case <-exited:
			return nil, fmt.Errorf("%s exited: %v", cmd.Path, cmd.ProcessState)
		case <-deadline:
			stop()
			return nil, fmt.Errorf("%s did not answer", cmd.Path)
		case <-time.After(20 * time.Millisecond):
		}
	}
}
