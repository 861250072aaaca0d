//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	acp "github.com/coder/acp-go-sdk"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"mynah/internal/testkit"
	"mynah/internal/testkit/terminal"
)

// scaleUser has files, memories and runs of size times the usual, and a console, an MCP client and an editor open on them.
type scaleUser struct {
	size, round                    int
	work, big, markdown, run, talk string
	home                           memoryHome
	site                           *httptest.Server
	screen                         *terminal.Terminal
	client                         *mcp.ClientSession
	editor                         *acp.Connection
	closers                        []func()

	// The model plays turns, repeats the last, and keeps the results of its calls.
	mu      sync.Mutex
	turns   []testkit.Turn
	results []string
}

func (w *scaleUser) open(b *bench) (err error) {
	warming := regexp.MustCompile(`"num_predict":1\b`)
	model := testkit.NewServer(func(_ int, req testkit.Request) testkit.Turn {
		w.mu.Lock()
		defer w.mu.Unlock()
		if len(w.turns) == 0 || warming.MatchString(req.Body) {
			return testkit.Say("Hello.")
		}
		if strings.Contains(req.Last(), `"role":"tool"`) {
			w.results = append(w.results, req.Last())
		}
		return w.turns[min(len(w.results), len(w.turns)-1)]
	})
	w.site = httptest.NewServer(http.HandlerFunc(func(page http.ResponseWriter, r *http.Request) {
		paragraphs := w.size * map[string]int{"/": 500, "/short": 50}[r.URL.Path]
		fmt.Fprint(page, "<!doctype html><h1>Tea</h1>", strings.Repeat(`<p>Some <b>words</b> about tea, with <a href="/more">a link</a> and a few more words.</p>`, paragraphs))
	}))
	own := bench{b.mynah, filepath.Join(b.dir, fmt.Sprint(w.size))}
	w.closers, w.work = append(w.closers, model.Close, w.site.Close), filepath.Join(own.dir, "work")
	if w.home, err = own.memoryHome("data", model.URL, ""); err != nil {
		return err
	}
	// Making the PDF that is to be read also compiles the reader, once for both sizes.
	engine := filepath.Join(b.dir, "pdf-engine")
	if err := errors.Join(w.furnish(), os.MkdirAll(engine, 0o700), os.Symlink(engine, filepath.Join(w.home.dir, "pdf-engine")),
		w.command("tools", "call", "pdf.create", `{"path":"book.pdf","source":"book.md"}`).Run()); err != nil {
		return err
	}
	if w.screen, _, err = w.openConsole("/ commands"); err != nil {
		return err
	}
	w.closers = append(w.closers, w.screen.Close)
	ctx := context.Background()
	if w.client, err = mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).Connect(ctx, &mcp.CommandTransport{Command: w.command("mcp", "serve")}, nil); err != nil {
		return err
	}
	w.closers = append(w.closers, func() { _ = w.client.Close() })
	agent := w.command("acp")
	in, inErr := agent.StdinPipe()
	out, outErr := agent.StdoutPipe()
	if err := errors.Join(inErr, outErr, agent.Start()); err != nil {
		return err
	}
	w.closers = append(w.closers, func() { _, _ = in.Close(), agent.Wait() })
	w.editor = acp.NewConnection(func(context.Context, string, json.RawMessage) (any, *acp.RequestError) { return nil, nil }, in, out)
	w.editor.SetLogger(slog.New(slog.DiscardHandler))
	_, err = w.acp("initialize", `"protocolVersion":1`, "mynah")()
	return err
}

func (w *scaleUser) close() {
	for _, end := range slices.Backward(w.closers) {
		end()
	}
}

// fill puts the round in place of #, and the run and the conversation that were last noted in place of RUN and TALK.
func (w *scaleUser) fill(text string) string {
	return strings.NewReplacer("#", fmt.Sprintf("%04d", w.round), "RUN", w.run, "TALK", w.talk).Replace(text)
}

func (w *scaleUser) noteLastRun() (time.Duration, error) {
	var doc struct{ Runs [1]map[string]string }
	err := w.home.run(nil, &doc, "runs", "--limit", "1")
	w.run, w.talk = doc.Runs[0]["id"], doc.Runs[0]["conversation_id"]
	return 0, err
}

func (w *scaleUser) command(args ...string) *exec.Cmd {
	cmd := w.home.command("--yes", "--max-steps=1000", "--allow=memory.forget", "--allow=web.fetch("+w.site.URL+"/*)", "--allow=browser.open("+w.site.URL+"/*)")
	for _, arg := range args {
		cmd.Args = append(cmd.Args, w.fill(arg))
	}
	cmd.Env = append(cmd.Env, "TERM=xterm-256color", "LC_ALL=C.UTF-8")
	return cmd
}

// expect times do, whose output must hold want.
func (w *scaleUser) expect(want string, do func() ([]byte, error)) timed {
	return func() (time.Duration, error) {
		start := time.Now()
		out, err := do()
		took := time.Since(start)
		if err == nil && !bytes.Contains(out, []byte(w.fill(want))) {
			err = fmt.Errorf("%q is missing", want)
		}
		if err != nil {
			return 0, fmt.Errorf("%w: %s", err, out[max(0, len(out)-400):])
		}
		return took, nil
	}
}

// cli times a whole process.
func (w *scaleUser) cli(want string, args ...string) timed {
	return w.expect(want, func() ([]byte, error) { return w.command(args...).CombinedOutput() })
}

// piped times a linear console that is given n messages.
func (w *scaleUser) piped(n int) timed {
	cmd := w.command()
	cmd.Stdin = strings.NewReader("what is " + strings.Join(zipfTexts(2, n, 12), "?\nwhat is ") + "?\n")
	return w.expect("", func() ([]byte, error) {
		out, err := cmd.CombinedOutput()
		if answers := bytes.Count(out, []byte("Hello.")); err == nil && answers != n {
			err = fmt.Errorf("%d answers to %d messages", answers, n)
		}
		return out, err
	})
}

func (w *scaleUser) openConsole(want string, args ...string) (*terminal.Terminal, time.Duration, error) {
	screen, err := terminal.Open(120, 40)
	if err != nil {
		return nil, 0, err
	}
	start, shown := time.Now(), terminal.State{}
	if err = screen.Start(w.command(args...)); err == nil {
		shown, err = screen.Await(terminal.Shows(want))
	}
	if err != nil {
		screen.Close()
	}
	return screen, shown.At.Sub(start), err
}

// opening times a new console until it shows want.
func (w *scaleUser) opening(want string, args ...string) timed {
	return func() (time.Duration, error) {
		screen, took, err := w.openConsole(want, args...)
		if err == nil {
			screen.Close()
		}
		return took, err
	}
}

// console times a message, in a new conversation, from its first key until want is shown and the work has ended.
func (w *scaleUser) console(message, want string) timed {
	return func() (time.Duration, error) {
		want, start := w.fill(want), time.Now()
		w.screen.Type(w.fill(message) + "\r")
		shown, err := w.screen.Await(func(s terminal.State) bool {
			return (strings.Contains(s.Text, want) || strings.Contains(s.Text, "Error:")) && !strings.Contains(s.Text, "ctrl+c stop")
		})
		if err == nil && strings.Contains(shown.Text, "Error:") {
			err = errors.New(shown.Text)
		}
		w.screen.Type("/clear\r")
		_, uncleared := w.screen.Await(func(s terminal.State) bool {
			return terminal.Shows("lists the commands", "/ commands")(s) && !strings.Contains(s.Text, want) && !strings.Contains(s.Text, "Error:")
		})
		return shown.At.Sub(start), errors.Join(err, uncleared)
	}
}

func (w *scaleUser) mcp(name, arguments, want string) timed {
	return w.expect(want, func() ([]byte, error) {
		result, err := w.client.CallTool(context.Background(), &mcp.CallToolParams{Name: strings.Replace(name, ".", "_", 1), Arguments: json.RawMessage(w.fill(arguments))})
		if err == nil && result.IsError {
			err = errors.New("the call failed")
		}
		out, _ := json.Marshal(result)
		return out, err
	})
}

// acp times a request of the editor's. params are its members beside cwd.
func (w *scaleUser) acp(method, params, want string) timed {
	return w.expect(want, func() ([]byte, error) {
		return acp.SendRequest[json.RawMessage](w.editor, context.Background(), method, json.RawMessage(fmt.Sprintf(`{"cwd":%q,%s}`, w.work, w.fill(params))))
	})
}

// prompt times a message from the editor, in a new session.
func (w *scaleUser) prompt(message string) timed {
	return func() (time.Duration, error) {
		session, err := acp.SendRequest[acp.NewSessionResponse](w.editor, context.Background(), "session/new", acp.NewSessionRequest{Cwd: w.work, McpServers: []acp.McpServer{}})
		if err != nil {
			return 0, err
		}
		id := fmt.Sprintf(`"sessionId":%q`, session.SessionId)
		took, err := w.acp("session/prompt", fmt.Sprintf(`%s,"prompt":[{"type":"text","text":%q}]`, id, message), "end_turn")()
		_, closeErr := w.acp("session/close", id, "")()
		return took, errors.Join(err, closeErr)
	}
}

// scripted has the model play turns during do. All but the last are calls, whose results must hold want.
func (w *scaleUser) scripted(do timed, want string, turns ...testkit.Turn) timed {
	return func() (time.Duration, error) {
		filled := slices.Clone(turns)
		for i, turn := range turns[:len(turns)-1] {
			filled[i] = testkit.Use(turn.Calls[0].Name, w.fill(turn.Calls[0].Arguments))
		}
		filled[len(turns)-1].Text += w.fill(" Done #.")
		w.mu.Lock()
		w.turns, w.results = filled, nil
		w.mu.Unlock()
		took, err := do()
		w.mu.Lock()
		defer w.mu.Unlock()
		if len(w.results) != len(turns)-1 || slices.ContainsFunc(w.results, func(r string) bool { return !strings.Contains(r, want) }) {
			err = errors.Join(err, fmt.Errorf("%d calls should each give %q: %.400s", len(turns)-1, want, strings.Join(w.results, " ")))
		}
		return took, err
	}
}

// task is a row for a request that the model answers with turns.
func (w *scaleUser) task(name, command, want string, turns ...testkit.Turn) operation {
	const request = "what is there?"
	return operation{
		name: name, cli: w.scripted(w.cli("Done #.", command, request), want, turns...),
		console: w.scripted(w.console(request, "Done #."), want, turns...), acp: w.scripted(w.prompt(request), want, turns...),
	}
}

// tool is a row for one call: made directly on the command line and over MCP, and by the model elsewhere.
func (w *scaleUser) tool(title, name, arguments, want string) operation {
	op := w.task(title, "ask", want, testkit.Use(strings.Replace(name, ".", "_", 1), arguments), testkit.Say("Yes."))
	if op.cli = w.cli(want, "tools", "call", name, arguments); strings.HasPrefix(name, "memory.") {
		op.mcp = w.mcp(name, arguments, want)
	}
	return op
}
