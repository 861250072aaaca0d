package git

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
	"mynah/internal/testkit/tooltest"
)

type args = tooltest.Args

func TestMain(m *testing.M) {
	for name, value := range map[string]string{
		"GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1",
		"GIT_AUTHOR_NAME": "Tester", "GIT_AUTHOR_EMAIL": "t@example.com", "GIT_COMMITTER_NAME": "Tester", "GIT_COMMITTER_EMAIL": "t@example.com",
	} {
		_ = os.Setenv(name, value)
	}
	os.Exit(m.Run())
}

func sh(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := exec.Command(testkit.Need(t, "git"), append([]string{"-C", dir}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// project is a repository in which files are committed.
func project(t *testing.T, files map[string]string) *tooltest.Bench {
	t.Parallel()
	b := tooltest.New(t, files, Families()...)
	sh(t, b.Dir, "init", "-b", "main")
	sh(t, b.Dir, "add", "-A")
	sh(t, b.Dir, "commit", "--allow-empty", "-m", "First")
	return b
}

func TestFromNothingToAFirstCommit(t *testing.T) {
	t.Parallel()
	b := tooltest.New(t, map[string]string{"a.txt": "one\n", "-rf": "x\n", "*": "star\n", ".env": "KEY=1\n"}, Families()...)
	expect.Failure(t, b, "git.status", nil, fault.NotFound, "git init")
	if text := Overview(t.Context(), b.Env, 1000); text != "" {
		t.Error(text)
	}
	sh(t, b.Dir, "init", "-b", "main")
	expect.Text(t, b.Must("git.log", nil), "No commits yet")
	expect.Text(t, b.Must("git.add", args{"paths": []string{"-rf", "*"}}), "Staged: * (new), -rf (new)\nUntracked: .env, a.txt")
	expect.Text(t, b.Must("git.diff", nil), "+star")
	expect.Text(t, b.Must("git.restore", args{"paths": "*", "staged": true}), "Staged: -rf (new)\n")
	expect.Text(t, b.Must("git.commit", args{"message": "--amend $(id) `x`\n\n# Why", "all": true}), "--amend $(id) `x`", "3 files changed", "secrets: .env", "Untracked: .env")
	expect.Text(t, b.Must("git.show", nil), "# Why", "+one")
	expect.Failure(t, b, "git.commit", args{"message": "Again"}, fault.InvalidInput, "nothing staged")
}

func TestHistory(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "one\ntwo\n", "é b.txt": "b\n"})
	testkit.Write(t, b.Dir, map[string]string{"a.txt": "one\n2\n", "é b.txt": "c\n", "long.txt": strings.Repeat("a line of text\n", 2000)})
	expect.Text(t, Overview(t.Context(), b.Env, 1500), "Changed, not staged: a.txt, é b.txt", "-two\n+2")
	expect.Text(t, b.Must("git.commit", args{"message": "Use a digit", "paths": "a.txt"}), "not staged: é b.txt")
	expect.Text(t, b.Must("git.log", nil), "Tester: Use a digit\n", "Tester: First")
	expect.Absent(t, b.Must("git.log", args{"search": "DIGIT"})+b.Must("git.log", args{"limit": 1}), "First")
	expect.Text(t, b.Must("git.show", args{"ref": "HEAD~1:a.txt"}), "one\ntwo")
	expect.Text(t, b.Must("git.diff", args{"ref": "HEAD~1..HEAD"}), "+2")
	expect.Text(t, b.Must("git.blame", args{"path": "a.txt", "limit": 1}), "Tester", "1) one\n[Go on with offset=2]")
	b.Must("git.add", args{"paths": "."})
	expect.Text(t, b.Must("git.diff", args{"staged": true}), "2 files changed", "page=2")
	if text := Overview(t.Context(), b.Env, 1500); len(text) > 1600 {
		t.Errorf("the overview has %d bytes", len(text))
	}
	expect.Failure(t, b, "git.show", args{"ref": "nope"}, fault.NotFound)
	expect.Failure(t, b, "git.diff", args{"ref": "nope"}, fault.NotFound, "git_branch")
	expect.Failure(t, b, "git.blame", args{"path": "nope"}, fault.NotFound)
}

func TestArgumentsNeverBecomeOptions(t *testing.T) {
	b := project(t, nil)
	for name, key := range map[string]string{
		"git.diff": "ref", "git.log": "ref", "git.show": "ref", "git.checkout": "branch", "git.merge": "branch",
		"git.create_branch": "name", "git.fetch": "remote", "git.pull": "branch", "git.push": "remote",
	} {
		expect.Failure(t, b, name, args{key: "--output=x"}, fault.InvalidArguments)
	}
	for _, branch := range []string{"+main", ":main", "main:other"} {
		expect.Failure(t, b, "git.push", args{"branch": branch}, fault.InvalidArguments)
	}
}

func TestSecretsAreNotShown(t *testing.T) {
	b := project(t, map[string]string{".env": "A=first-secret\n", "deep/.env.local": "B=first-secret\n", "own/config.toml": "first-secret\n", "a.txt": "a\n"})
	b.Workspace = host.NewWorkspace(b.Dir, b.Workspace.Home, filepath.Join(b.Dir, "own"))
	testkit.Write(t, b.Dir, map[string]string{".env": "A=second-secret\n", "own/config.toml": "second-secret\n", "a.txt": "b\n"})
	sh(t, b.Dir, "config", "blame.ignoreRevsFile", ".env")
	sh(t, b.Dir, "config", "diff.relative", "true")
	shown := b.Must("git.diff", nil) + b.Must("git.show", nil) + b.Must("git.diff", args{"path": "deep", "ref": "HEAD"}) + b.Must("git.blame", args{"path": "a.txt"}) + Overview(t.Context(), b.Env, 4000)
	expect.Text(t, shown, "secrets: .env, own/config.toml", "deep/.env.local", "+b")
	expect.Absent(t, shown, "-secret")

	blob := sh(t, b.Dir, "rev-parse", "HEAD:.env")
	expect.Failure(t, b, "git.show", args{"ref": blob}, fault.NotFound)
	expect.Failure(t, b, "git.diff", args{"ref": blob + ".." + sh(t, b.Dir, "rev-parse", "HEAD:a.txt")}, fault.NotFound)
	expect.Effects(t, b, "git.show", args{"ref": "HEAD:.env"}, policy.EnvFile)
	expect.Effects(t, b, "git.blame", args{"path": "own/config.toml"}, policy.Credential)
	expect.Text(t, b.Must("git.diff", args{"path": ".env"}), "second-secret")
}

func TestReadsRunNoProgramOfTheRepository(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "one\n", ".gitattributes": "*.txt filter=f=x diff=d\n"})
	outside := testkit.Dir(t, map[string]string{"a.txt": "outside\n"})
	script := filepath.Join(outside, "mark")
	for _, path := range []string{script, filepath.Join(b.Dir, ".git/hooks/post-index-change")} {
		if err := os.WriteFile(path, []byte("#!/bin/sh\ntouch '"+outside+"/ran'\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	testkit.Write(t, b.Dir, map[string]string{"a.txt": "two\n"})
	for key := range strings.FieldsSeq("core.fsmonitor core.pager filter.f=x.clean filter.f=x.process diff.external diff.d.textconv diff.d.command gpg.program") {
		sh(t, b.Dir, "config", key, script)
	}
	for _, pair := range [][2]string{{"filter.f=x.required", "true"}, {"log.showSignature", "true"}, {"core.worktree", outside}} {
		sh(t, b.Dir, "config", pair[0], pair[1])
	}
	for _, name := range []string{"git.status", "git.log", "git.show", "git.branch"} {
		b.Must(name, nil)
	}
	expect.Text(t, b.Must("git.diff", nil)+b.Must("git.blame", args{"path": "a.txt"}), "+two", "1) two")
	// Planning changes nothing, so it must run nothing either.
	expect.Effects(t, b, "git.commit", args{"message": "x"}, policy.Write, policy.Command)
	expect.Effects(t, b, "git.fetch", nil, policy.Network, policy.Beyond)
	_, _ = b.Plan("git.restore", args{"paths": ".", "discard": true})
	if _, err := os.Stat(filepath.Join(outside, "ran")); err == nil {
		t.Error("a program named by the repository ran")
	}
}

func TestAHookIsACommand(t *testing.T) {
	b := project(t, nil)
	expect.Effects(t, b, "git.commit", args{"message": "x"}, policy.Write)
	if err := os.WriteFile(filepath.Join(b.Dir, ".git/hooks/pre-commit"), []byte("#!/bin/sh\necho lint failed; exit 1\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	testkit.Write(t, b.Dir, map[string]string{"a.txt": "a\n"})
	expect.Effects(t, b, "git.commit", args{"message": "x"}, policy.Write, policy.Command)
	expect.Failure(t, b, "git.commit", args{"message": "x", "all": true}, fault.CommandFailed, "lint failed")
	sh(t, b.Dir, "config", "commit.gpgsign", "true")
	expect.Effects(t, b, "git.commit", args{"message": "x"}, policy.Write, policy.Beyond)
}

func TestUncommittedWorkIsNeverLost(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "main\n", "gone.txt": "x\n"})
	expect.Text(t, b.Must("git.create_branch", args{"name": "topic"}), "Branch: topic")
	testkit.Write(t, b.Dir, map[string]string{"a.txt": "topic\n", "new.txt": "topic\n"})
	b.Must("git.commit", args{"message": "Topic", "all": true})
	b.Must("git.checkout", args{"branch": "main"})
	expect.Text(t, b.Must("git.branch", nil), "main (current), ", "topic, ")
	expect.Failure(t, b, "git.create_branch", args{"name": "topic"}, fault.AlreadyExists)
	expect.Failure(t, b, "git.checkout", args{"branch": "absent"}, fault.NotFound)

	testkit.Write(t, b.Dir, map[string]string{"a.txt": "mine\n", "new.txt": "mine\n"})
	expect.Failure(t, b, "git.checkout", args{"branch": "topic"}, fault.DirtyWorktree, "git_stash")
	expect.Failure(t, b, "git.merge", args{"branch": "topic"}, fault.DirtyWorktree, "a.txt")
	expect.Failure(t, b, "git.restore", args{"paths": "."}, fault.DirtyWorktree, "a.txt")
	expect.Failure(t, b, "git.restore", args{"paths": "new.txt", "ref": "topic"}, fault.DirtyWorktree, "new.txt")
	expect.Effects(t, b, "git.restore", args{"paths": "a.txt", "discard": true}, policy.Write, policy.Write, policy.Destructive)
	expect.Effects(t, b, "git.stash", args{"action": "drop"}, policy.Write, policy.Destructive)

	expect.Text(t, b.Must("git.stash", args{"message": "--all"}), "clean")
	expect.Text(t, b.Must("git.stash", args{"action": "list"}), "stash@{0}: On main: --all")
	expect.Text(t, b.Must("git.stash", args{"action": "pop"}), "not staged: a.txt\nUntracked: new.txt")
	for _, name := range []string{"gone.txt", "new.txt"} {
		_ = os.Remove(filepath.Join(b.Dir, name))
	}
	b.Must("git.restore", args{"paths": "gone.txt"})
	if got := testkit.Read(b.Dir, "a.txt") + testkit.Read(b.Dir, "gone.txt"); got != "mine\nx\n" {
		t.Fatalf("%q", got)
	}

	b.Must("git.commit", args{"message": "Mine", "all": true})
	expect.Failure(t, b, "git.merge", args{"branch": "topic"}, fault.CommandFailed, "CONFLICT", "a.txt", "conflict markers")
	expect.Text(t, b.Must("git.status", nil), "In conflict: a.txt")
	testkit.Write(t, b.Dir, map[string]string{"a.txt": "both\n"})
	b.Must("git.commit", args{"message": "Join", "paths": "a.txt"})
	expect.Text(t, b.Must("git.show", nil), "Join", "+both")
	expect.Text(t, b.Must("git.checkout", args{"branch": "HEAD~1"}), "no branch")
}

func TestALocalRemote(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "one\n"})
	expect.Effects(t, b, "git.push", nil, policy.Remote)
	expect.Failure(t, b, "git.push", nil, fault.NotFound, "git remote add")
	remote, clone := testkit.Dir(t, nil), testkit.Dir(t, nil)
	sh(t, remote, "init", "--bare", "-b", "main")
	sh(t, b.Dir, "remote", "add", "origin", remote)
	expect.Failure(t, b, "git.push", args{"remote": clone}, fault.NotFound, "origin")
	if plan, _ := b.Plan("git.push", nil); plan.Effects[0].Target != "origin main" || !strings.Contains(plan.Preview.Text, "First") {
		t.Errorf("%+v", plan)
	}
	expect.Text(t, b.Must("git.push", nil), "new branch")

	sh(t, clone, "clone", remote, ".")
	testkit.Write(t, clone, map[string]string{"b.txt": "theirs\n"})
	for _, command := range []string{"add -A", "commit -m Theirs", "push"} {
		sh(t, clone, strings.Fields(command)...)
	}
	expect.Text(t, b.Must("git.fetch", nil), "tracking origin/main [behind 1]")
	expect.Failure(t, b, "git.push", nil, fault.CommandFailed, "git_pull")
	testkit.Write(t, b.Dir, map[string]string{"a.txt": "two\n"})
	expect.Failure(t, b, "git.pull", nil, fault.DirtyWorktree)
	b.Must("git.stash", nil)
	expect.Effects(t, b, "git.pull", nil, policy.Network, policy.Write)
	expect.Text(t, b.Must("git.pull", nil), "b.txt")
	expect.Effects(t, b, "git.push", args{"force": true}, policy.Destructive, policy.Remote)
}

func TestAWorkspaceBelowTheTop(t *testing.T) {
	b := project(t, map[string]string{"app/a.txt": "a\n", "app/.env": "A=1\n", "other.txt": "o\n"})
	b.Workspace = host.NewWorkspace(filepath.Join(b.Dir, "app"), b.Workspace.Home)
	b.Runner.Workspace = b.Workspace
	testkit.Write(t, b.Dir, map[string]string{"app/a.txt": "b\n", "app/.env": "A=secret-2\n", "other.txt": "changed elsewhere\n"})
	shown := b.Must("git.status", nil) + b.Must("git.diff", nil) + b.Must("git.show", args{"path": "a.txt"})
	expect.Text(t, shown, "not staged: .env, a.txt", "+b")
	expect.Absent(t, shown, "other.txt", "secret-2")
	expect.Effects(t, b, "git.diff", args{"path": "../other.txt"}, policy.ReadOutside)
	expect.Effects(t, b, "git.checkout", args{"branch": "main"}, policy.Write, policy.Beyond)
	expect.Text(t, b.Must("git.commit", args{"message": "Second", "paths": "a.txt"}), "1 file changed")
}

func FuzzParseConfig(f *testing.F) {
	f.Add("global\x00filter.lfs.clean\ngit-lfs\x00local\x00filter.a.b.clean\nx\x00local\x00core.bare\x00")
	f.Fuzz(func(t *testing.T, text string) {
		c := parseConfig(text)
		env := c.inert()
		for _, s := range c {
			if s.own && strings.HasPrefix(s.key, "filter.") && !slices.ContainsFunc(env, func(entry string) bool { return strings.HasSuffix(entry, "="+s.key) }) {
				t.Errorf("%q is not overridden", s.key)
			}
		}
	})
}
