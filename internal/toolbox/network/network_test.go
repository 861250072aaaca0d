package network

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/net/dns/dnsmessage"

	"mynah/internal/fault"
	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
	"mynah/internal/testkit/tooltest"
	"mynah/internal/tool"
)

type args = tooltest.Args

// whoisServer gives answer, with the query in place of QUERY.
func whoisServer(t *testing.T, answer string) (address string, asked *atomic.Int32) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	asked = new(atomic.Int32)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			asked.Add(1)
			query, _ := bufio.NewReader(conn).ReadString('\n')
			_, _ = io.WriteString(conn, strings.ReplaceAll(answer, "QUERY", strings.TrimSpace(query)))
			_ = conn.Close()
		}
	}()
	return listener.Addr().String(), asked
}

func TestEveryWhoisHopIsJudged(t *testing.T) {
	registrar, asked := whoisServer(t, "Domain Name: QUERY\r\nRegistrant Name: REDACTED FOR PRIVACY\r\nExpiry:   2030-01-01\r\n>>> Last update\r\nTerms of use")
	root, _ := whoisServer(t, "% A comment\nrefer:  "+registrar+"\n")
	b := tooltest.New(t, nil, tool.Family{Tools: []*tool.Tool{whoisTool(root)}})
	expect.Failure(t, b, "net.whois", args{"name": "example.com"}, fault.Denied)
	b.Config.Web.Allow = []string{root}
	if expect.Text(t, b.Must("net.whois", args{"name": "example.com"}), "private or local address"); asked.Load() != 0 {
		t.Error("the second server was asked")
	}
	b.Config.Web.Allow = []string{root, registrar}
	if got := b.Must("net.whois", args{"name": "https://www.Bücher.example/x"}); got != "From "+registrar+":\nDomain Name: xn--bcher-kva.example\nExpiry: 2030-01-01" {
		t.Error(got)
	}
	for _, name := range []string{"a.example\r\nb.example", "-h", ""} {
		expect.Failure(t, b, "net.whois", args{"name": name}, fault.InvalidArguments)
	}
}

func TestDNS(t *testing.T) {
	server, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	target := dnsmessage.MustNewName("mail.tea.example.")
	records := map[dnsmessage.Type]dnsmessage.ResourceBody{
		dnsmessage.TypeA: &dnsmessage.AResource{A: [4]byte{192, 0, 2, 7}}, dnsmessage.TypeMX: &dnsmessage.MXResource{Pref: 10, MX: target},
		dnsmessage.TypeTXT: &dnsmessage.TXTResource{TXT: []string{"v=spf1 -all"}}, dnsmessage.TypePTR: &dnsmessage.PTRResource{PTR: target},
		dnsmessage.TypeSRV: &dnsmessage.SRVResource{Priority: 1, Weight: 2, Port: 25, Target: target},
	}
	go func() {
		for packet := make([]byte, 1500); ; {
			n, from, err := server.ReadFrom(packet)
			var m dnsmessage.Message
			if err != nil || m.Unpack(packet[:n]) != nil {
				return
			}
			q := m.Questions[0]
			if m.Response, m.Authoritative = true, true; records[q.Type] != nil {
				m.Answers = []dnsmessage.Resource{{Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class}, Body: records[q.Type]}}
			}
			reply, _ := m.Pack()
			_, _ = server.WriteTo(reply, from)
		}
	}()
	resolver := &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return net.Dial("udp", server.LocalAddr().String())
	}}
	b := tooltest.New(t, nil, tool.Family{Tools: []*tool.Tool{dnsTool(resolver)}})
	for kind, want := range map[string]string{"a": "192.0.2.7", "MX": "10 mail.tea.example.", "TXT": "v=spf1 -all", "SRV": "1 2 25 mail.tea.example."} {
		expect.Text(t, b.Must("net.dns", args{"name": "tea.example", "type": kind}), want)
	}
	expect.Text(t, b.Must("net.dns", args{"name": "192.0.2.7"}), "mail.tea.example.")
	expect.Failure(t, b, "net.dns", args{"name": "tea.example", "type": "NS"}, fault.NotFound)
}

func TestPorts(t *testing.T) {
	testkit.Need(t, "ss")
	b := tooltest.New(t, nil, Families()...)
	open, _ := whoisServer(t, "")
	_, port, _ := net.SplitHostPort(open)
	_, free, _ := net.SplitHostPort(testkit.FreeAddress())
	expect.Text(t, b.Must("net.check_port", args{"port": port}), "is open")
	expect.Text(t, b.Must("net.check_port", args{"host": "127.0.0.1", "port": free}), "is closed")
	expect.Failure(t, b, "net.check_port", args{"port": 70000}, fault.InvalidArguments)
	expect.Text(t, b.Must("net.listening", args{"port": port}), open, fmt.Sprint("pid=", os.Getpid()))
	expect.Text(t, b.Must("net.listening", args{"port": free}), "Nothing")
}

func FuzzParseWhois(f *testing.F) {
	f.Add("% x\nReferralServer: whois://whois.example:43/\n")
	f.Fuzz(func(t *testing.T, answer string) {
		if facts, next := parseWhois(answer); len(facts) > len(answer) || strings.ContainsAny(next, "/\r\n") {
			t.Errorf("%q, %q", facts, next)
		}
	})
}

func TestListenersOnATranslatedWindows(t *testing.T) {
	const table = "Aktive Verbindungen\r\n\r\n  TCP  0.0.0.0:80  0.0.0.0:0  ABHÖREN  4\r\n  TCP  10.0.0.2:80  10.0.0.3:5000  HERGESTELLT  4\r\n  UDP  0.0.0.0:80  *:*  9\r\n"
	if got := listeners(table, 80); got != "TCP 0.0.0.0:80 0.0.0.0:0 ABHÖREN 4" {
		t.Errorf("got %q", got)
	}
}
