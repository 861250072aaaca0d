// Package network is the net family of tools: names, domains and ports.
package network

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/host/web"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/program"
)

// Families returns the net tools, grouped by the requests that call for them.
func Families() []tool.Family {
	return []tool.Family{
		{Tools: []*tool.Tool{dnsTool(net.DefaultResolver)}, Cue: `\b(dns|mx|txt|cname) (records?|lookup)\b`},
		{Tools: []*tool.Tool{whoisTool("whois.iana.org:43")}, Cue: `\bwhois\b`},
		{Tools: []*tool.Tool{checkPortTool(), listeningTool()}, Cue: `\b(listening|open) ports\b|\b(what|who)('s| is) \w+( on)? port \d|\bis port \d`},
	}
}

// hostOf returns the host in a name, an address or a URL, spelled as DNS spells it.
func hostOf(text string) (string, error) {
	if ip, err := netip.ParseAddr(strings.Trim(text, " []")); err == nil {
		return ip.WithZone("").String(), nil
	}
	name := ""
	u, err := web.ParseURL(text)
	if err == nil {
		name, err = idna.Punycode.ToASCII(u.Hostname())
	}
	if err != nil || strings.HasPrefix(name, "-") {
		return "", fault.New(fault.InvalidArguments, "%q is not a host name or an IP address", text)
	}
	return name, nil
}

// planLookup plans a call that reads from the network about target.
func planLookup(summary, target string, run func(ctx context.Context) (string, error)) tool.Plan {
	return tool.Plan{
		Summary: summary, Effects: []policy.Effect{{Class: policy.Network, Target: target, Why: "reads from the network"}},
		Run: func(ctx context.Context) (tool.Result, error) {
			ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
			defer cancel()
			text, err := run(ctx)
			return tool.Result{Text: text}, err
		},
	}
}

type dnsArgs struct {
	Name string `json:"name" jsonschema:"a domain, or an IP address"`
	Type string `json:"type,omitempty"`
}

func dnsTool(resolver *net.Resolver) *tool.Tool {
	return tool.New(tool.Spec{
		Name: "net.dns", Risk: tool.External, Description: "Look up a domain's DNS records",
		Keywords: "ip address resolve points hostname mail mx txt spf cname nameserver reverse dig nslookup",
		Enums:    map[string][]string{"type": {"A", "AAAA", "CNAME", "MX", "NS", "TXT", "SRV", "PTR"}},
	}, func(_ context.Context, _ *tool.Env, args dnsArgs) (tool.Plan, error) {
		name, err := hostOf(args.Name)
		if net.ParseIP(name) != nil {
			args.Type = "PTR"
		}
		return planLookup("look up "+name+" in DNS", name, func(ctx context.Context) (string, error) {
			records, err := lookup(ctx, resolver, name, args.Type)
			if failed, ok := errors.AsType[*net.DNSError](err); ok && failed.IsNotFound {
				return "", fault.New(fault.NotFound, "%s has no %s records; check its spelling, or try another type", name, cmp.Or(args.Type, "address"))
			}
			return strings.Join(records, "\n"), web.Explain(name, err)
		}), err
	})
}

func lookup(ctx context.Context, r *net.Resolver, name, kind string) ([]string, error) {
	switch kind {
	case "CNAME":
		target, err := r.LookupCNAME(ctx, name)
		return []string{target}, err
	case "TXT":
		return r.LookupTXT(ctx, name)
	case "PTR":
		return r.LookupAddr(ctx, name)
	case "MX":
		found, err := r.LookupMX(ctx, name)
		return each(found, func(mx *net.MX) string { return fmt.Sprint(mx.Pref, " ", mx.Host) }), err
	case "NS":
		found, err := r.LookupNS(ctx, name)
		return each(found, func(ns *net.NS) string { return ns.Host }), err
	case "SRV":
		_, found, err := r.LookupSRV(ctx, "", "", name)
		return each(found, func(s *net.SRV) string { return fmt.Sprint(s.Priority, s.Weight, s.Port, " ", s.Target) }), err
	}
	found, err := r.LookupNetIP(ctx, "ip"+map[string]string{"A": "4", "AAAA": "6"}[kind], name)
	return each(found, func(ip netip.Addr) string { return ip.Unmap().String() }), err
}

func each[T any](records []T, show func(T) string) []string {
	lines := make([]string, len(records))
	for i, record := range records {
		lines[i] = show(record)
	}
	return lines
}

type checkPortArgs struct {
	Port int    `json:"port"`
	Host string `json:"host,omitempty" jsonschema:"default localhost"`
}

func checkPortTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "net.check_port", Risk: tool.External, Description: "Say whether a TCP port accepts connections",
		Keywords: "open closed reachable reach connect ping host server up down database firewall", Aliases: []string{"net_port_check"},
	}, func(_ context.Context, env *tool.Env, args checkPortArgs) (tool.Plan, error) {
		name, err := hostOf(cmp.Or(args.Host, "localhost"))
		if args.Port < 1 || args.Port > 65535 {
			err = fault.New(fault.InvalidArguments, "port must be from 1 to 65535")
		}
		address := net.JoinHostPort(name, strconv.Itoa(args.Port))
		return planLookup("check "+address, address, func(ctx context.Context) (string, error) {
			// Nothing is sent, so this machine's own ports need no setting.
			guard := web.GuardFor(env.Config, "net.check_port")
			guard.Allow = append(guard.Allow, "localhost")
			conn, err := guard.Dial(ctx, "tcp", address)
			if err == nil {
				return address + " is open.", conn.Close()
			}
			_, unknown := errors.AsType[*net.DNSError](err)
			if failed, ok := errors.AsType[*net.OpError](err); ok && !unknown && ctx.Err() == nil && !fault.Is(err, fault.Denied) {
				return fmt.Sprintf("%s is closed (%v).", address, failed.Err), nil
			}
			return "", web.Explain(address, err)
		}), err
	})
}

type listeningArgs struct {
	Port int `json:"port,omitempty"`
}

func listeningTool() *tool.Tool {
	return tool.New(tool.Spec{
		Name: "net.listening", Risk: tool.Read, Description: "List this machine's listening TCP ports, and the process on each",
		Keywords: "using use hogging occupied taken busy already bound servers running sockets netstat lsof",
	}, func(_ context.Context, env *tool.Env, args listeningArgs) (tool.Plan, error) {
		effect := policy.Effect{Class: policy.ReadOutside, Why: "lists this machine's ports and processes"}
		return tool.Plan{Summary: "list the listening ports", Effects: []policy.Effect{effect}, Run: func(ctx context.Context) (tool.Result, error) {
			command := []string{"ss", "--listening", "--tcp", "--numeric", "--processes"}
			if _, err := exec.LookPath("ss"); runtime.GOOS == "windows" {
				command = []string{"netstat", "-ano"}
			} else if err != nil {
				command = []string{"lsof", "-nP", "-iTCP", "-sTCP:LISTEN"}
			}
			out, err := program.Program{Name: command[0], Install: "with their package manager", Confine: host.Unconfined}.Run(ctx, env.Runner, command[1:]...)
			// lsof fails, silently, when it finds nothing.
			if err != nil && (out.Both() != "" || !fault.Is(err, fault.CommandFailed)) {
				return tool.Result{}, err
			}
			return tool.Result{Text: cmp.Or(listeners(out.Out, args.Port), "Nothing is listening.")}, nil
		}}, nil
	})
}

// listeners keeps the lines of a table of sockets that listen on port, or on any if that is 0.
func listeners(table string, port int) string {
	var lines []string
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		// Windows translates the state, but only a listener has no remote port.
		listens := strings.Contains(line, "LISTEN") || (len(fields) > 2 && fields[0] == "TCP" && strings.HasSuffix(fields[2], ":0"))
		if listens && (port == 0 || slices.ContainsFunc(fields, func(f string) bool { return strings.HasSuffix(f, fmt.Sprint(":", port)) })) {
			lines = append(lines, strings.Join(fields, " "))
		}
	}
	return strings.Join(lines, "\n")
}
