package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/xpty"
)

func init() { sections["first-token"] = section{slow: true, run: benchFirstToken} }

// displace loads the model and fills its cache with something else, as another conversation would.
func displace(server string) error {
	resp, err := http.Post(server+"/api/generate", "application/json", strings.NewReader(fmt.Sprintf(
		`{"model":%q,"prompt":"1 2 3","raw":true,"stream":false,"shift":false,"options":{"num_ctx":16384,"num_predict":1}}`, *realModel)))
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	_, err = io.Copy(io.Discard, resp.Body)
	return err
}

// firstToken is the time from the start of the process, or in the console from Enter, to the model's first token.
func (b *bench) firstToken(agent, server string, console bool) (time.Duration, error) {
	const question = "Say hello."
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Minute)
	defer cancel()
	tap := newTap(server)
	defer tap.finish()
	replied := func() (time.Time, error) {
		select {
		case at := <-tap.replies:
			return at, nil
		case <-ctx.Done():
			return time.Time{}, errors.New(agent + " got no reply")
		}
	}
	cmd, err := b.agent(ctx, agent, tap.URL, *realModel, question)
	if err != nil {
		return 0, err
	}
	// An agent that exits has no reply to wait for.
	wait := sync.OnceFunc(func() { _ = cmd.Wait(); cancel() })
	defer func() { cancel(); wait() }()
	start := time.Now()
	if !console {
		// A plain question, as pi gets it.
		if strings.HasPrefix(agent, "mynah") {
			cmd.Args[1] = "ask"
		}
		err = cmd.Start()
	} else {
		var pty xpty.Pty
		if pty, err = xpty.NewPty(100, 30); err != nil {
			return 0, err
		}
		defer pty.Close()
		go func() { _, _ = io.Copy(io.Discard, pty) }()
		cmd.Args, cmd.Env = []string{cmd.Path, "--model", *realModel}, append(cmd.Env, "TERM=xterm-256color")
		if err := pty.Start(cmd); err != nil {
			return 0, err
		}
		if _, err := replied(); err != nil { // The prefix has been read.
			return 0, err
		}
		_, _ = io.WriteString(pty, question)
		time.Sleep(500 * time.Millisecond) // Typed, not pasted.
		start = time.Now()
		_, err = io.WriteString(pty, "\r")
	}
	if err != nil {
		return 0, err
	}
	go wait()
	at, err := replied()
	return at.Sub(start), err
}

func benchFirstToken(b *bench) error {
	server, stop, err := startModel()
	if err != nil {
		return err
	}
	defer stop()
	if err := b.project(map[string]string{"a.txt": "alpha\n"}); err != nil {
		return err
	}
	var times [3][]time.Duration
	for range 3 {
		for i, agent := range []string{"pi", "mynah", "mynah"} {
			if err := displace(server); err != nil {
				return err
			}
			took, err := b.firstToken(agent, server, i == 2)
			if err != nil {
				return err
			}
			times[i] = append(times[i], took)
		}
	}
	pi := median(times[0])
	for i, c := range []struct {
		measure string
		factor  time.Duration
	}{{"cold cache", 2}, {"in the console, once warmed", 10}} {
		ours := median(times[i+1])
		b.row("First token on "+*realModel+", "+c.measure, fmt.Sprintf("pi %.1f s", pi.Seconds()),
			fmt.Sprintf("%.2f s (%.1fx)", ours.Seconds(), pi.Seconds()/ours.Seconds()), fmt.Sprintf("%dx sooner", c.factor), c.factor*ours <= pi)
	}
	return nil
}
