//go:build unix

package policy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var scope = Scope{Workspace: "/home/u/app", Home: "/home/u", Own: []string{"/data/mynah"}, Configuring: []string{"/home/u/app/.mcp.json"}}

func rules(t *testing.T, texts ...string) (parsed []Rule) {
	t.Helper()
	for _, text := range texts {
		rule, err := ParseRule(text)
		if err != nil {
			t.Fatal(err)
		}
		parsed = append(parsed, rule)
	}
	return parsed
}

func TestThePermissionTable(t *testing.T) {
	// A letter for each of readonly, standard, developer, trusted and unrestricted; then the same with --yes.
	for class, want := range map[Class]string{
		Free: "yyyyy yyyyy", Confirm: "????? ?????", ReadOutside: "??yy? ?yyyy", Write: "n?yy? nyyyy", Command: "n?yy? nyyyy",
		Network: "n?yy? nyyyy", Beyond: "n??y? n??y?", Remote: "n???? n????", Destructive: "n???? n????", EnvFile: "???y? ???y?",
		Credential: "nnnnn nnnnn", "unheard of": "nnnnn nnnnn",
	} {
		got := ""
		for _, yes := range []bool{false, true} {
			for _, mode := range []Mode{ReadOnly, Standard, Developer, Trusted, Unrestricted} {
				got += string("y?n"[Policy{Mode: mode, Yes: yes, Sandbox: true}.Decide("a.b", []Effect{{Class: class}}).Verdict])
			}
			got += " "
		}
		if strings.TrimSpace(got) != want {
			t.Errorf("%s: %s, want %s", class, got, want)
		}
	}
	if d := (Policy{Mode: Developer}).Decide("a.b", []Effect{{Class: Command}}); d.Verdict != Ask || !strings.Contains(d.Why, "no sandbox") {
		t.Errorf("with no sandbox: %+v", d)
	}
}

func TestRules(t *testing.T) {
	run := func(line string) Effect { return Effect{Class: Command, Target: line, Line: line} }
	for _, c := range []struct {
		allow, ask, deny, tool string
		mode                   Mode
		effect                 Effect
		want                   Verdict
	}{
		{allow: "git.push", tool: "git.push", effect: Effect{Class: Remote}, want: Allow},
		{allow: "git_push", tool: "git.push", effect: Effect{Class: Remote}, want: Allow},
		{allow: "git.push", tool: "git.push_tags", effect: Effect{Class: Remote}, want: Ask},
		{allow: "git.push", tool: "git.push", mode: ReadOnly, effect: Effect{Class: Remote}, want: Deny},
		{allow: "terminal.exec(go test *)", tool: "terminal.exec", effect: run("go test"), want: Allow},
		{allow: "terminal.exec(go test *)", tool: "terminal.exec", effect: run("go testify"), want: Ask},
		{allow: `terminal.exec(rm \*.o)`, tool: "terminal.exec", effect: run("rm a.o"), want: Ask},
		{allow: "terminal.exec", tool: "terminal.exec", effect: Outside.Effect("make"), want: Ask},
		{allow: "sandbox.network", tool: "terminal.exec", effect: Outside.Effect("make"), want: Ask},
		{allow: "sandbox.leave(make)", tool: "terminal.exec", effect: Outside.Effect("make"), want: Allow},
		{allow: "fs.write(src/**/*.go)", tool: "fs.write", effect: scope.Write("/home/u/app/src/a.go"), want: Allow},
		{allow: "fs.write(src/*)", tool: "fs.write", effect: scope.Write("/home/u/other/src/a.go"), want: Ask},
		{allow: "fs.write(./*)", tool: "fs.write", effect: scope.Write("/home/u/app/.git/hooks/pre-commit"), want: Ask},
		{allow: "fs.read(~/notes/*)", tool: "fs.read", effect: scope.Read("/home/u/notes/a"), want: Allow},
		{allow: "fs.read(~/notes/*)", tool: "fs.read", effect: scope.Read("/home/u/notes/.env"), want: Ask},
		{allow: "fs.read", tool: "fs.read", mode: Trusted, effect: scope.Read("/home/u/.ssh/config"), want: Deny},
		{allow: "fs.write", ask: "fs.write(*.sql)", tool: "fs.write", mode: Trusted, effect: scope.Write("/home/u/app/a.sql"), want: Ask},
		{allow: "web.*", deny: "web.fetch", tool: "web.fetch", effect: Effect{Class: Network}, want: Deny},
		{deny: "fs.write(vendor/*)", tool: "fs.patch", mode: Trusted, effect: scope.Write("/home/u/app/vendor/a"), want: Deny},
		{deny: "fs.write(vendor/*)", tool: "fs.move", mode: Trusted, effect: scope.Write("/home/u/app/vendor"), want: Deny},
		{deny: "fs.read(private)", tool: "fs.read", effect: scope.Read("/home/u/app/private/a"), want: Deny},
		{deny: "fs.read(private/)", tool: "fs.read", effect: scope.Read("/home/u/app/private/a"), want: Deny},
		{deny: "fs.read(private)", tool: "fs.read", effect: scope.Read("/home/u/app/private.go"), want: Allow},
		{allow: "fs.write(*)", tool: "fs.write", effect: scope.Write("/home/u/app/a"), want: Allow},
		{allow: "fs.write(*)", tool: "fs.write", effect: scope.Write("/home/u/app/.git/hooks/pre-commit"), want: Ask},
		{allow: "fs.read(*)", tool: "fs.read", effect: scope.Read("/home/u/app/.env"), want: Ask},
		{deny: "terminal.exec(make *)", tool: "terminal.spawn", mode: Trusted, effect: run("make all"), want: Deny},
	} {
		p := Policy{Mode: Standard, Sandbox: true, Scope: scope}
		if c.mode != "" {
			p.Mode = c.mode
		}
		for list, text := range map[*[]Rule]string{&p.Rules.Allow: c.allow, &p.Rules.Ask: c.ask, &p.Rules.Deny: c.deny} {
			if text != "" {
				*list = rules(t, text)
			}
		}
		if got := p.Decide(c.tool, []Effect{c.effect}).Verdict; got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	if d := (Policy{Mode: Trusted, Rules: Rules{Deny: rules(t, "time.now")}}).Decide("time.now", nil); d.Verdict != Deny {
		t.Errorf("a tool with no effects escaped its deny rule: %+v", d)
	}
	for _, text := range []string{"", "go test", "bash", "terminal.exec(go", "terminal.exec()", "a.b)"} {
		if _, err := ParseRule(text); err == nil {
			t.Errorf("%q was taken for a rule", text)
		}
	}
}

func TestWidening(t *testing.T) {
	part := func(class Class, wants Widening) Effect { return Effect{Class: class, Wants: wants, Line: "line"} }
	for i, c := range []struct {
		mode    Mode
		allow   []Rule
		effects []Effect
		want    Widening
	}{
		{Developer, nil, []Effect{part(Command, WithNetwork)}, ""},
		{Developer, rules(t, "sandbox.network"), []Effect{part(Command, WithNetwork)}, WithNetwork},
		{Standard, nil, []Effect{part(Free, ""), part(Remote, Outside)}, Outside},
		{Developer, nil, []Effect{part(Command, ""), part(Remote, Outside)}, ""},
		{Trusted, nil, []Effect{part(Command, Outside)}, Outside},
		{Trusted, nil, []Effect{part(Command, Outside), part(Command, "")}, ""},
		{Trusted, nil, []Effect{{Class: Beyond, Writes: true, Widens: Outside}}, ""},
	} {
		if got := (Policy{Mode: c.mode, Sandbox: true, Rules: Rules{Allow: c.allow}}).Widening("terminal.exec", c.effects); got != c.want {
			t.Errorf("case %d: %q, want %q", i, got, c.want)
		}
	}
}

func TestAnAskRuleKeepsTrustedModeInTheSandbox(t *testing.T) {
	p := Policy{Mode: Trusted, Sandbox: true, Rules: Rules{Ask: rules(t, "sandbox.leave")}}
	if got := p.Widening("terminal.exec", []Effect{{Class: Command, Wants: Outside, Line: "line"}}); got != "" {
		t.Errorf("it is widened to %q", got)
	}
}

func TestASuggestedRuleAnswersItsCallAndNoLongerOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := strings.TrimSpace("x" + rapid.StringOf(rapid.SampledFrom([]rune(`ab *\()'`))).Draw(t, "line"))
		p, effects := Policy{Mode: Standard, Sandbox: true}, []Effect{{Class: Destructive, Target: line, Line: line}}
		for _, rule := range p.Suggest("terminal.exec", p.Decide("terminal.exec", effects).Open) {
			saved, err := ParseRule(rule.String())
			if err != nil {
				t.Fatal(err)
			}
			p.Rules.Allow = append(p.Rules.Allow, saved)
		}
		longer := []Effect{{Class: Destructive, Target: line + "z", Line: line + "z"}}
		if len(line) < 100 && p.Decide("terminal.exec", effects).Verdict != Allow || p.Decide("terminal.exec", longer).Verdict != Ask {
			t.Fatalf("rules %v", p.Rules.Allow)
		}
	})
}

func FuzzParseRule(f *testing.F) {
	f.Add(`terminal.exec(go test \* *)`, "go test * x")
	f.Fuzz(func(t *testing.T, text, target string) {
		if rule, err := ParseRule(text); err == nil {
			rule.matches(target, scope)
			if again, err := ParseRule(rule.String()); err != nil || again != rule {
				t.Errorf("%q came back as %q: %v", rule, again, err)
			}
		}
	})
}

func TestPaths(t *testing.T) {
	for class, paths := range map[Class][]string{
		Free:        {"/home/u/app/main.go", "/home/u/app/.env.example", "/home/u/app/id_rsa.go", "/home/u/app/.npmrc", "/home/u/app/.sshd/a"},
		EnvFile:     {"/home/u/app/.env", "/home/u/app/api/.env.local", "/home/u/app/prod.env", "/srv/.ENV"},
		ReadOutside: {"/home/u/application", "/etc/hosts", "/home/u/.config/ghostty/config", "/data/mynahs"},
		Credential: {
			"/home/u/.ssh", "/home/v/.ssh/key", "/home/u/.config/gh/hosts.yml", "/home/u/.npmrc", "/home/u/.docker/config.json", "/home/u/app/id_ed25519",
			"/home/u/.mozilla/firefox/a/logins.json", "/data/mynah/memory.db", "/proc/42/environ", "/proc/42/task/43/mem",
		},
	} {
		for _, path := range paths {
			if got := scope.Read(path).Class; got != class {
				t.Errorf("%s is %s, want %s", path, got, class)
			}
		}
	}
	var classes []string
	for _, name := range []string{".gitignore", ".github/a", ".git/config", "sub/.git", ".mcp.json"} {
		classes = append(classes, fmt.Sprint(scope.Write("/home/u/app/"+name).Class))
	}
	if !slices.Equal(classes, []string{"write", "write", "beyond", "beyond", "beyond"}) {
		t.Errorf("writes are %v", classes)
	}
}

func BenchmarkProtected(b *testing.B) {
	for b.Loop() {
		scope.Protected("/home/u/app/internal/toolbox/files/search.go")
	}
}
