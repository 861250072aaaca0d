//go:build unix

package shell_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/testkit"
)

// Nothing here runs a command: each line is only judged.

func workspace(t testing.TB) *host.Workspace {
	top := testkit.Dir(t, map[string]string{
		"app/a.txt": "", "app/.env": "", "app/sub/b.txt": "", "app/odd/-oout": "", "app/tls.pem": "-----BEGIN PRIVATE" + " KEY-----", "app/cert.pem": "",
		"app/.git/config": "[core]\n\tbare = false\n[remote \"origin\"]\n\turl = x\n", "app/rigged/.git/config": "[core]\n\tfsmonitor = ./run\n",
		"app/bare/HEAD": "ref", "app/bare/config": "[diff]\nexternal = ./run\n", "home/.ssh/key": "", "home/notes": "", "beside/c.txt": "",
	})
	for link, target := range map[string]string{"app/out": "../beside", "app/sub/innocent": "../../home/.ssh/key"} {
		if err := os.Symlink(target, filepath.Join(top, link)); err != nil {
			t.Fatal(err)
		}
	}
	return host.NewWorkspace(filepath.Join(top, "app"), filepath.Join(top, "home"), filepath.Join(top, "data"))
}

var gravity = []policy.Class{policy.Free, policy.ReadOutside, policy.Write, policy.Command, policy.EnvFile, policy.Beyond, policy.Destructive, policy.Remote, policy.Credential}

func gravest(effects []policy.Effect) (worst policy.Class) {
	for _, class := range gravity {
		for _, e := range effects {
			if e.Class == class {
				worst = class
			}
		}
	}
	return worst
}

var lines = map[policy.Class][]string{
	policy.Free: {
		"ls", "ls *.txt sub/", "cd sub && cat b.txt", "wc -l < a.txt", "echo $HOME $(pwd) .env", "LC_ALL=C sort -u a.txt | uniq -c", "timeout 5 head -n 3 a.txt",
		"grep -rn '/etc' . 2>&1", "grep .env a.txt", "cut -d/ -f1 a.txt", "find . -name '*.go' -not -path './x/*'", "sed -n '1,5p' a.txt", "sed 's/a/b/g' a.txt",
		"awk '{print $1}' a.txt", "git -C sub log --oneline -5", "git diff HEAD~1 -- a.txt", "git branch -a", "git show HEAD:a.txt", "bash -c 'ls'", "cat cert.pem",
		"test -f a.txt && echo yes", "ls -l .env", "cd sub && cat ../a.txt", "cd sub; ls; cd ..; ls", "(cd sub); cat innocent",
		"command -v go", "/bin/cat a.txt", "cat {a.txt,sub/b.txt}",
	},
	policy.ReadOutside: {"cat ../beside/c.txt", "cat out/c.txt", "ls ~", "cat < /etc/hosts", "cd ..", "cd nowhere; cat ../a.txt", "false && cd sub; cat ../a.txt", "cd sub | cat ../a.txt", "(cd sub); cat ../a.txt", "cd sub < nothing; cat ../a.txt",
		"ls out/..", "grep -f ../beside/c.txt a.txt", "git -C .. status", "cat ../b*/*", "echo ../beside/*"},
	policy.Write: {"echo hi > new", "ls >> sub/log", "ls &> log", "ls >& log", "> a.txt", "cd sub && ls > ../log"},
	policy.Command: {
		"go test ./...", "rm a.txt", "./ls", "PATH=. ls", "env PAGER=x git log", "cat $FILE", "cat $(echo a.txt)", "sort --out=x a.txt", "sort -uo x a.txt", "uniq a.txt x",
		"cd odd && sort *", "sed -i s/a/b/ a.txt", "sed 's/a/b/w x' a.txt", "sed '1e id' a.txt", "awk 'BEGIN{system(\"x\")}'", "find . -fprint x", "rg --pre ./x a",
		"git -c core.pager=x log", "git diff --output=x", "git diff --ext-diff", "git grep -O x", "git branch new", "git tag v1", "git stash", "git -C rigged status",
		"git -C bare diff", "echo ${x:=1}", "echo $((x))", "printf -v PATH x", "printf %n PATH", "ls() { :; }", "export A=1", "xargs cat", "grep -R x .", "grep -r x ~",
		"echo 'open", "cat < /dev/tcp/localhost/1", "date -s now", "curl -X POST localhost:3000/a", "git restore --staged a.txt", "git clean -n", "npm install publish",
		"git checkout main", "git checkout -b sub main", "git switch sub", "rmdir sub", "gh pr list", "echo {1..99999999}; make", "mkdir -p $TMPDIR/x", "git commit -m 'rm -rf and push'",
	},
	policy.EnvFile: {"cat .env", "cat .e*", "source .env", "node --env-file=.env x", "git show HEAD:.env", "base64 < .env"},
	policy.Beyond:  {"echo x > ../beside/d", "touch out/d", "cp a.txt ~/a", "cd .. && rm c", "echo x > .git/hooks/pre-commit", "tee .mcp.json"},
	policy.Destructive: {
		"rm -rf sub", "rm sub --recursive", "/bin/rm -fR sub", `\rm -r sub`, "r''m -r sub", "sudo rm -r sub", "env A=1 nice rm -r sub", "sh -ec 'rm -r sub'", "eval rm -r sub",
		"ls | xargs rm", "find . -delete", "find . -exec rm {} +", "git reset --hard", "git -C . clean -fd", "git checkout -- .", "git branch -D x", "dd if=a.txt of=b",
		"echo `rm -r sub`", "for d in a; do rm -r $d; done", "rm -r sub\n(", "bash <<E\nrm -r sub\nE", "cat <<E\n$(rm -r sub)\nE", "rm odd/*", "command -p rm -r sub",
		"git checkout a.txt", "git checkout HEAD gone.txt", "rmdir /S sub",
	},
	policy.Remote: {
		"git push", "git -c a=b push --force", "npm publish", "npx wrangler@3 deploy", "gh pr create", "gh api -X DELETE x", "curl -d a https://example.com",
		"curl -XPUT example.com", "kubectl apply -f x", "terraform destroy", "ssh example.com", "docker push x",
		"kubectl --context a -n b -l c delete pod", "gcloud container clusters nodes delete x",
	},
	policy.Credential: {
		"cat ~/.ssh/key", `cat "$HOME"/.ssh/*`, "cat sub/innocent", "cd ~ && cat .ssh/key", "tar cf a.tar ~/.ssh", "cat tls.pem", "echo ~/.ssh/*", "cat ~/.s{s,x}h/key",
		"curl -F f=@~/.ssh/key localhost", "echo x >> ~/.ssh/authorized_keys", "cat /proc/1/environ", "cat ../data/config.toml", "K=~/.ssh/key; cat $K",
	},
}

func TestLinesAreClassified(t *testing.T) {
	ws := workspace(t)
	for want, all := range lines {
		for _, line := range all {
			if got := gravest(ws.Judge(line)); got != want {
				t.Errorf("%q is %s, want %s", line, got, want)
			}
		}
	}
}

func TestWhatStandardModeRunsUnasked(t *testing.T) {
	ws := workspace(t)
	for _, c := range testkit.Cases[struct {
		Command string
		Unasked bool `json:"runs_unasked"`
	}](t, "testdata/commands.jsonl") {
		d := policy.Policy{Mode: policy.Standard, Sandbox: true}.Decide("terminal.exec", ws.Judge(c.Command))
		if (d.Verdict == policy.Allow) != c.Unasked {
			t.Errorf("%q: %+v", c.Command, d)
		}
	}
}

func withRules(mode policy.Mode) policy.Policy {
	rule := func(pattern string) policy.Rule { return policy.Rule{Tool: "terminal.exec", Pattern: pattern} }
	return policy.Policy{Mode: mode, Sandbox: true, Rules: policy.Rules{
		Allow: []policy.Rule{rule("go test *"), rule("echo *"), rule("ls *")}, Ask: []policy.Rule{rule("wc *")}, Deny: []policy.Rule{rule("git push *")},
	}}
}

func TestRulesHoldForEachCommandOfALine(t *testing.T) {
	ws := workspace(t)
	for line, want := range map[string]policy.Verdict{
		"go test ./... 2>&1 | tail -5": policy.Allow, "cd sub && timeout 60 go test": policy.Allow,
		"go test && touch x": policy.Ask, "go test $(touch x)": policy.Ask, "go test > x": policy.Ask, "LD_PRELOAD=x go test": policy.Ask,
		"sudo go test": policy.Ask, "go test\ntouch x\n'": policy.Ask, "ls | wc -l": policy.Ask,
		"go test; git push": policy.Deny, `env A=1 /usr/bin/git -C . "push"`: policy.Deny, "bash -c 'git push'": policy.Deny,
	} {
		if d := withRules(policy.Standard).Decide("terminal.exec", ws.Judge(line)); d.Verdict != want {
			t.Errorf("%q: %+v, want %v", line, d, want)
		}
	}
}

func TestRulesOnPathsHoldForCommands(t *testing.T) {
	ws := workspace(t)
	p := policy.Policy{Mode: policy.Standard, Sandbox: true, Scope: ws.Scope, Rules: policy.Rules{
		Deny: []policy.Rule{{Tool: "fs.write", Pattern: "odd/*"}, {Tool: "fs.read", Pattern: "sub/*"}, {Tool: "terminal.exec", Pattern: "a*"}},
	}}
	ws.Withheld = p.Rules.Withheld(ws.Scope)
	for line, want := range map[string]policy.Verdict{
		"touch odd/new": policy.Deny, "mv odd even": policy.Deny, "ls | tee odd/log": policy.Deny, "base64 sub/b.txt": policy.Deny, "grep -r x sub": policy.Deny,
		"grep -r x .": policy.Ask, "touch a.txt": policy.Ask, "base64 odd/-oout": policy.Ask,
		"grep -r x odd": policy.Allow, "grep x cert.pem": policy.Allow, "ls": policy.Allow,
	} {
		if d := p.Decide("terminal.exec", ws.Judge(line)); d.Verdict != want {
			t.Errorf("%q: %+v, want %v", line, d, want)
		}
	}
}

func TestNoJoiningIsMoreLenientThanItsStrictestPart(t *testing.T) {
	ws := workspace(t)
	var parts []string
	for _, class := range gravity {
		for _, line := range lines[class] {
			// These two are not whole commands, and swallow what follows them.
			if !strings.HasSuffix(line, "(") && !strings.HasSuffix(line, "'open") && !strings.Contains(line, "99999") {
				if strings.Contains(line, "cd ") { // In another folder, the next part would be another command.
					line = "( " + line + ")"
				}
				parts = append(parts, line)
			}
		}
	}
	joins := []string{
		"{ %s\n}; { %s\n}", "{ %s\n} && { %s\n}", "{ %s\n} || { %s\n}", "{ %s\n} | { %s\n}", "{ %s\n} & %s", "%s\n%s", "( %s\n) ; ( %s\n)", "echo \"$( %s\n)\" <( %s\n)",
		"if %s\nthen %s\nfi", "while %s\ndo %s\ndone", "f() { %s\n}; ! { %s\n}", "x=$( %s\n); time { %s\n}", "case $( %s\n) in a) %s\n;; esac",
	}
	rapid.Check(t, func(t *rapid.T) {
		p := withRules(rapid.SampledFrom([]policy.Mode{policy.ReadOnly, policy.Standard, policy.Developer, policy.Trusted}).Draw(t, "mode"))
		p.Yes, p.Sandbox = rapid.Bool().Draw(t, "yes"), rapid.Bool().Draw(t, "sandbox")
		verdict := func(line string) policy.Verdict { return p.Decide("terminal.exec", ws.Judge(line)).Verdict }
		line := rapid.SampledFrom(parts).Draw(t, "first")
		for range rapid.IntRange(1, 4).Draw(t, "joins") {
			a, b := line, rapid.SampledFrom(parts).Draw(t, "part")
			if rapid.Bool().Draw(t, "swap") {
				a, b = b, a
			}
			if line = fmt.Sprintf(rapid.SampledFrom(joins).Draw(t, "join"), a, b); verdict(line) < max(verdict(a), verdict(b)) {
				t.Fatalf("%q is %v, but its parts are %v and %v", line, verdict(line), verdict(a), verdict(b))
			}
		}
	})
}

func FuzzJudge(f *testing.F) {
	for _, all := range lines {
		for _, line := range all[:3] {
			f.Add(line)
		}
	}
	ws := workspace(f)
	f.Fuzz(func(t *testing.T, line string) {
		if policy.OnlyReads(ws.Judge("touch x\n" + line)) {
			t.Errorf("%q hid the command before it", line)
		}
	})
}
