package git

import (
	"testing"

	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/testkit"
	"mynah/internal/testkit/expect"
)

func commitFile(t *testing.T, dir, name, message string) {
	t.Helper()
	testkit.Write(t, dir, map[string]string{name: message + "\n"})
	sh(t, dir, "add", name)
	sh(t, dir, "commit", "-m", message)
}

func TestAMergeCanBeGivenUp(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "one\n"})
	abort := args{"abort": true}
	expect.Failure(t, b, "git.merge", abort, fault.NotFound, "no merge")
	sh(t, b.Dir, "switch", "-c", "topic")
	commitFile(t, b.Dir, "a.txt", "Theirs")
	sh(t, b.Dir, "switch", "main")
	commitFile(t, b.Dir, "a.txt", "Ours")
	testkit.Write(t, b.Dir, map[string]string{"notes.txt": "mine\n"})
	expect.Failure(t, b, "git.merge", args{"branch": "topic"}, fault.CommandFailed, "CONFLICT")
	expect.Effects(t, b, "git.merge", abort, policy.Write, policy.Destructive)
	if got := b.Must("git.merge", abort); got != "Branch: main\nUntracked: notes.txt" || testkit.Read(b.Dir, "a.txt") != "Ours\n" {
		t.Errorf("got %q, and a.txt holds %q", got, testkit.Read(b.Dir, "a.txt"))
	}
}

func TestStashesAreAppliedAndDroppedByIndex(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "one\n"})
	stash := func(message string) {
		testkit.Write(t, b.Dir, map[string]string{"a.txt": message + "\n"})
		b.Must("git.stash", args{"message": message})
	}
	list := args{"action": "list"}
	expect.Failure(t, b, "git.stash", args{"action": "apply"}, fault.NotFound, "action=list")
	stash("older")
	early, _ := b.Plan("git.stash", args{"action": "drop"})
	expect.Text(t, early.Preview.Text, "older")
	stash("newer")
	if _, err := early.Run(t.Context()); !fault.Is(err, fault.FileChanged) {
		t.Errorf("dropping another stash than the one that was shown: %v", err)
	}
	expect.Failure(t, b, "git.stash", args{"action": "drop", "index": -1}, fault.InvalidArguments)
	expect.Failure(t, b, "git.stash", args{"action": "drop", "index": 2}, fault.NotFound)

	expect.Text(t, b.Must("git.stash", args{"action": "apply", "index": 1}), "not staged: a.txt")
	expect.Failure(t, b, "git.stash", args{"action": "apply"}, fault.DirtyWorktree, "a.txt")
	expect.Text(t, testkit.Read(b.Dir, "a.txt"), "older")
	expect.Text(t, b.Must("git.stash", list), "newer", "older")
	expect.Text(t, b.Must("git.stash", args{"action": "drop", "index": 1}), "older")

	sh(t, b.Dir, "commit", "-am", "Second")
	expect.Failure(t, b, "git.stash", args{"action": "pop"}, fault.CommandFailed, "CONFLICT", "a.txt", "conflict markers")
	if got := b.Must("git.stash", list); got != "stash@{0}: On main: newer" {
		t.Errorf("got %q", got)
	}
}

func TestAForcedPushOverwritesOnlyWhatWasShown(t *testing.T) {
	b := project(t, map[string]string{"a.txt": "one\n"})
	remote, clone, force := testkit.Dir(t, nil), testkit.Dir(t, nil), args{"force": true}
	sh(t, remote, "init", "--bare", "-b", "main")
	sh(t, b.Dir, "remote", "add", "origin", remote)
	b.Must("git.push", nil)
	sh(t, b.Dir, "commit", "--amend", "-m", "Reworded")
	expect.Failure(t, b, "git.push", nil, fault.CommandFailed, "non-fast-forward")
	expect.Text(t, b.Must("git.push", force), "forced update")

	sh(t, clone, "clone", remote, ".")
	commitFile(t, clone, "b.txt", "Theirs")
	sh(t, clone, "push")
	commitFile(t, b.Dir, "a.txt", "Ours")
	expect.Failure(t, b, "git.push", force, fault.CommandFailed, "stale info")
	early, _ := b.Plan("git.push", force)
	b.Must("git.fetch", nil)
	if _, err := early.Run(t.Context()); !fault.Is(err, fault.CommandFailed) || sh(t, remote, "log", "--format=%s") != "Theirs\nReworded" {
		t.Errorf("a fetch while the question was open let the push through: %v", err)
	}

	plan, _ := b.Plan("git.push", force)
	expect.Text(t, plan.Preview.Text, "Ours\nIt removes from the remote:\n", "Theirs")
	b.Must("git.push", force)
	if got := sh(t, remote, "log", "--format=%s"); got != "Ours\nReworded" {
		t.Errorf("the remote has %q", got)
	}
}
