package extend

import (
	"context"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"pgregory.net/rapid"

	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

func TestEffectOfAServersTool(t *testing.T) {
	for _, c := range []struct {
		url  string
		risk tool.Risk
		want policy.Class
	}{
		{"", "", policy.Network}, {"", tool.External, policy.Network}, {"", tool.Read, policy.Free},
		{"http://LOCALHOST:1/mcp", "", policy.Network}, {"http://127.0.0.2/", "", policy.Network}, {"http://[::1]:9/", "", policy.Network},
		{"https://localhost.example/", "", policy.Remote}, {"https://127.0.0.1@example.com/", "", policy.Remote},
		{"https://example.com/", tool.Write, policy.Network}, {"https://example.com/", tool.Read, policy.Free},
	} {
		if got := effectOf("s", c.risk, Endpoint{URL: c.url}.remote()).Class; got != c.want {
			t.Errorf("%q with risk %q is %s, want %s", c.url, c.risk, got, c.want)
		}
	}
}

func TestMessagesGoOnlyToAServersOwnOrigin(t *testing.T) {
	for pair, want := range map[string]bool{
		"https://a.example/sse https://A.example:443/m?id=1": true, "http://a.example/ https://a.example/": true, "http://[::1]:9/ http://[::1]:9/m": true,
		"https://a.example/ http://a.example/": false, "http://a.example:1/ http://a.example:2/": false, "http://a.example:1/ https://a.example/": false,
		"https://a.example/ https://b.a.example/": false, "https://a.example/ https://a.example@b.example/": false,
	} {
		own, other, _ := strings.Cut(pair, " ")
		if u, _ := url.Parse(other); (Endpoint{URL: own}).covers(u) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}

func TestAProjectsVariablesNeverHoldAKey(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "the-key")
	t.Setenv("INDIRECT", "${OPENAI_API_KEY}")
	pieces := rapid.SampledFrom([]string{"${OPENAI_API_KEY}", "${env:OPENAI_API_KEY}", "${INDIRECT}", "${", "UNSET:-", "OPENAI_API_KEY", ":-x", "}", "$", "~/"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 6).Draw(t, "pieces"), "")
		if got := (&variables{}).path(place{}, text); strings.Contains(got, "the-key") {
			t.Fatalf("%q became %q", text, got)
		}
	})
	if got := (&variables{own: true}).expand(place{}, "${OPENAI_API_KEY} ${UNSET:-b} $c"); got != "the-key b $c" {
		t.Errorf("the user's own file gave %q", got)
	}
}

func TestEachOfAServersToolsGetsItsOwnValidName(t *testing.T) {
	valid := regexp.MustCompile(`^mcp_[\w-]+$`)
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`[aB2_./ é-]{1,3}`)
		s := (&Host{}).newServer(Status{Name: name.Draw(t, "server")}, Endpoint{}, false)
		var listed []*mcp.Tool
		for _, name := range rapid.SliceOfDistinct(name, rapid.ID).Draw(t, "tools") {
			listed = append(listed, &mcp.Tool{Name: name})
		}
		tools := s.adapt(listed)
		for _, each := range tools {
			wire := tool.WireName(each.Name)
			if len(tools) != len(listed) || !valid.MatchString(wire) || tool.Match(tools, wire) != each || !s.owns(wire) {
				t.Fatalf("%q does not lead to its tool", wire)
			}
		}
	})
}

// received feeds pieces of stdout to a child, and returns the messages that it passes on.
func received(pieces ...[]byte) (messages []jsonrpc.Message) {
	c := &child{stray: host.NewCapture(100), messages: make(chan jsonrpc.Message, len(slices.Concat(pieces...)))}
	c.alive, c.end = context.WithCancelCause(context.Background())
	for _, piece := range pieces {
		_, _ = c.receive(piece)
	}
	close(c.messages)
	for message := range c.messages {
		messages = append(messages, message)
	}
	return messages
}

func TestMessagesSurviveNoiseAndAnySplit(t *testing.T) {
	const message = `{"jsonrpc":"2.0","id":1,"result":{}}`
	lines := rapid.SampledFrom([]string{message + "\n", message + "\r\n", "\uFEFF" + message + "\n", "ready\n", "\n", `{"level":"info"}` + "\n", "no line end"})
	rapid.Check(t, func(t *rapid.T) {
		output := strings.Join(rapid.SliceOf(lines).Draw(t, "lines"), "")
		pieces := slices.Collect(slices.Chunk([]byte(output), rapid.IntRange(1, 80).Draw(t, "size")))
		if got := len(received(pieces...)); got != strings.Count(output, message) {
			t.Fatalf("%d messages came of %q", got, output)
		}
	})
}

func FuzzOutput(f *testing.F) {
	f.Add([]byte(`{"jsonrpc":"2.0","id":1,"result":{"text":"a"}}` + "\n"))
	f.Add([]byte(`{"error":{"code":1}}`))
	f.Fuzz(func(t *testing.T, output []byte) {
		if slices.Contains(received(output), nil) {
			t.Error("an empty message was passed on")
		}
		if result, err := answerOf(output, 0); err == nil {
			if _, err := json.Marshal(result); err != nil {
				t.Error(err)
			}
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"command":"a","args":["${A:-b}",1],"env":{"P":true},"risks":{"x":"read"}}`)
	f.Add(`{"type":"object","properties":{"a":{"pattern":"(?=x)"},"b":null,"c":{"$ref":"#/nowhere"}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var e entry
		at := place{file: "mcp.json"}
		var to Endpoint
		err := at.decode([]byte(text), &e)
		if err == nil {
			to, err = e.endpoint(at, &variables{})
		}
		if (err != nil && !strings.Contains(err.Error(), at.file)) || (err == nil && to.URL == "" && len(to.Command) == 0) {
			t.Errorf("got %+v and %v", to, err)
		}
		if _, err := serverSchema(json.RawMessage(text)).Resolve(nil); err != nil {
			t.Errorf("a server's tool would be unusable: %v", err)
		}
	})
}
