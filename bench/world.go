package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"mynah/internal/testkit"
	"mynah/internal/world"
)

func init() {
	sections["world"] = section{run: func(b *bench) error {
		if err := b.worldOverhead(); err != nil {
			return err
		}
		return b.worldFlood()
	}}
	sections["world-sentences"] = section{slow: true, run: (*bench).worldSentences}
}

// worldCommand is a mynah with a home of its own under name.
func (b *bench) worldCommand(name string, env []string, args ...string) *exec.Cmd {
	home, work := filepath.Join(b.dir, name), filepath.Join(b.dir, "work")
	_ = os.MkdirAll(work, 0o700) // Starting fails without it.
	cmd := exec.Command(b.mynah, args...)
	cmd.Dir, cmd.Env = work, append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "MYNAH_HOME=" + home, "MYNAH_NO_UPDATE_CHECK=1"}, env...)
	return cmd
}

// worldBridge starts `mynah world` on a free port.
func (b *bench) worldBridge(name string) (bridge *world.Client, pid int, stop func(), err error) {
	cmd := b.worldCommand(name, nil, "world", "--no-open", "--port", "0", "--json")
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		return nil, 0, nil, err
	}
	line, _ := bufio.NewReader(out).ReadBytes('\n')
	bridge, stop = &world.Client{}, func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	if err := json.Unmarshal(line, bridge); err != nil {
		stop()
		return nil, 0, nil, err
	}
	return bridge, cmd.Process.Pid, stop, nil
}

// worldOverhead compares scripted runs with no bridge, one that is down, and one that accepts and never
// answers. A step is from one reply to the next request; exit is from the last reply to the end of the process.
func (b *bench) worldOverhead() error {
	const rounds, steps = 21, 20
	hung, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer hung.Close()
	addresses := map[string]string{"none": "", "down": testkit.FreeAddress(), "hung": hung.Addr().String()}
	step, exit, quick := map[string][]time.Duration{}, map[string][]time.Duration{}, map[string][]time.Duration{}
	for range rounds {
		for name, address := range addresses {
			requests, ended, err := b.worldRun(address, steps, 100*time.Millisecond)
			if err != nil {
				return err
			}
			for i, req := range requests[1:] {
				step[name] = append(step[name], req.At.Sub(requests[i].Answered))
			}
			exit[name] = append(exit[name], ended)
			if _, ended, err = b.worldRun(address, 0, 0); err != nil {
				return err
			}
			quick[name] = append(quick[name], ended)
		}
	}
	for _, name := range []string{"down", "hung"} {
		for _, m := range []struct {
			what  string
			times map[string][]time.Duration
		}{{"a step", step}, {"exit, when the model takes 0.1 s to start", exit}, {"exit, when it answers at once", quick}} {
			added := median(m.times[name]) - median(m.times["none"])
			b.row("Time that a "+name+" bridge adds to "+m.what, "", fmt.Sprintf("%.2f ms", added.Seconds()*1000), "under 1 ms", added < time.Millisecond)
		}
	}
	return nil
}

// worldRun reads a different file in each step. The model's first reply takes think.
func (b *bench) worldRun(bridge string, steps int, think time.Duration) (requests []testkit.Request, exit time.Duration, err error) {
	server := testkit.NewServer(func(n int, _ testkit.Request) testkit.Turn {
		if n == 0 {
			time.Sleep(think)
		}
		if n < steps {
			return testkit.Use("fs_read", fmt.Sprintf(`{"path":"%d.txt"}`, n))
		}
		return testkit.Say("Done.")
	})
	cmd := b.worldCommand("overhead", []string{"OLLAMA_HOST=" + server.URL, "AGENTMOMO_BRIDGE_URL=" + bridge}, "ask", "--json", "--no-memory", "look around")
	for n := range steps {
		_ = os.WriteFile(filepath.Join(cmd.Dir, fmt.Sprint(n, ".txt")), fmt.Append(nil, n), 0o600) // The run fails without it.
	}
	out, err := cmd.Output()
	ended := time.Now()
	server.Close()
	if requests = server.Requests(); err != nil {
		return nil, 0, fmt.Errorf("%w: %s", err, out)
	}
	return requests, ended.Sub(requests[len(requests)-1].Answered), nil
}

// worldFlood posts 1,000 events a second for 100 avatars, with one page that reads and one that never does.
func (b *bench) worldFlood() error {
	const avatars, rate, seconds = 100, 1000, 20
	bridge, pid, stop, err := b.worldBridge("flood")
	if err != nil {
		return err
	}
	defer stop()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	for _, reads := range []bool{true, false} {
		page, _, err := websocket.Dial(ctx, bridge.URL+"/api/live", nil) //nolint:bodyclose // The connection owns it.
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = page.CloseNow() })
		page.SetReadLimit(-1)
		go func() {
			for err := error(nil); reads && err == nil; {
				_, _, err = page.Read(ctx)
			}
		}()
	}
	var resident []int
	start := time.Now()
	for i := range rate * seconds {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / rate)))
		e := world.Event{
			AgentID: fmt.Sprint("agent-", i%avatars), Type: []string{world.CallStart, world.CallEnd}[i/avatars%2],
			Tool: []string{"fs.read", "fs.patch", "terminal.exec"}[i%3], Summary: fmt.Sprint("call ", i, strings.Repeat(".", 200)),
		}
		if err := bridge.Do(ctx, world.EventRoute, e, nil); err != nil {
			return err
		}
		if (i+1)%(rate*seconds/4) == 0 {
			out, _ := exec.Command("ps", "-o", "rss=", "-p", fmt.Sprint(pid)).Output()
			var kib int
			if _, err := fmt.Sscan(string(out), &kib); err != nil {
				return fmt.Errorf("ps gave no size: %w", err)
			}
			resident = append(resident, kib>>10)
		}
	}
	reached := rate * seconds / time.Since(start).Seconds()
	b.row("Events a second into a bridge with 100 avatars", "", fmt.Sprintf("%.0f", reached), "1,000", reached > 0.99*rate)
	b.row("The bridge's memory after each 5,000 of them", "", fmt.Sprint(resident, " MiB"), "level", resident[3] <= resident[0]+4)
	return nil
}

// worldSentences gives a real model five sentences, one run each, in several wordings. A sentence counts if
// the bridge then holds what it asked for, and no second scout. After a miss the avatar is put right, so that each is judged alone.
func (b *bench) worldSentences() error {
	url, stopOllama, err := startModel()
	if err != nil {
		return err
	}
	defer stopOllama()
	wordings := [][5]string{
		{"Spawn a scout in the forest.", "Walk to the library and sit.", "Travel to the city.", "Give it a city-car.", "List who is there."},
		{"spawn a scout in the forest", "have the scout walk to the library and sit down", "send the scout to the city", "give the scout a city-car", "who is in the world?"},
		{"Please spawn a new scout avatar in the forest", "Make it enter the library and sit at a desk", "Now travel to the city", "Give him a city car", "List the agents"},
	}
	var sentences, tours int
	for n, wording := range wordings {
		passed, err := b.worldTour(fmt.Sprint("tour", n), url, wording)
		if err != nil {
			return err
		}
		sentences, tours = sentences+passed, tours+passed/len(wording)
	}
	b.row("World sentences that smollm3:3b carries out", "", fmt.Sprintf("%d of %d", sentences, 5*len(wordings)), "reported", true)
	b.row("Whole tours of five", "", fmt.Sprintf("%d of %d", tours, len(wordings)), "reported", true)
	return nil
}

func (b *bench) worldTour(name, ollama string, sentences [5]string) (passed int, err error) {
	bridge, _, stop, err := b.worldBridge(name)
	if err != nil {
		return 0, err
	}
	defer stop()
	steps := [5]struct {
		holds  func(a world.Avatar, output string) bool
		repair []string
	}{
		{func(a world.Avatar, _ string) bool { return a.Scene == "forest" }, []string{"spawn_agent", `{"character":"scout"}`}},
		{func(a world.Avatar, _ string) bool { return a.Building == "library" && a.Seated }, []string{"sit", `{"building":"library"}`}},
		{func(a world.Avatar, _ string) bool { return a.Scene == "city" }, []string{"travel_to", `{"scene":"city"}`}},
		{func(a world.Avatar, _ string) bool { return a.Vehicle == "city-car" }, []string{"give_vehicle", `{"vehicle":"city-car"}`}},
		{func(_ world.Avatar, output string) bool {
			return strings.Contains(output, `"name":"world.list_agents"`)
		}, []string{"list_agents"}},
	}
	for i, step := range steps {
		before, err := scouts(bridge)
		if err != nil {
			return 0, err
		}
		out, failed := b.worldCommand(name, []string{"OLLAMA_HOST=" + ollama}, "--json", "--no-memory", "--model", "smollm3:3b", "--max-steps", "8", sentences[i]).Output()
		after, err := scouts(bridge)
		if err != nil {
			return 0, err
		}
		if failed == nil && len(after) == max(len(before), 1) && slices.ContainsFunc(after, func(a world.Avatar) bool { return step.holds(a, string(out)) }) {
			passed++
			continue
		}
		fmt.Fprintf(os.Stderr, "missed %q: %s\n", sentences[i], out)
		_ = b.worldCommand(name, nil, append([]string{"tools", "call"}, step.repair...)...).Run() // If it fails, the next sentence misses too.
	}
	return passed, nil
}

func scouts(bridge *world.Client) ([]world.Avatar, error) {
	roll, err := bridge.Agents(context.Background())
	return slices.DeleteFunc(roll.Agents, func(a world.Avatar) bool { return a.State != world.Idle || a.Character != "scout" }), err
}
