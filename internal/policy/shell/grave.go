package shell

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"mynah/internal/policy"
)

// when returns why if the condition holds.
func when(condition bool, why string) string {
	if condition {
		return why
	}
	return ""
}

// destroys says why a command is destructive, or nothing if it is not known to be. written has the arguments before expansion.
func (j *judge) destroys(name string, args, written []string) string {
	o := parseOptions(args, "")
	switch name {
	case "rm", "remove-item", "del", "rd":
		sweeps := slices.ContainsFunc(written, func(w string) bool { return w == "*" || strings.HasSuffix(w, "/*") })
		return when(o.has("rR", "recursive") || sweeps || anyOf(args, fedOperands+" /s /S"), "deletes whole folders or many files")
	case "rmdir", "ri", "erase": // Other names for it on Windows.
		return when(o.has("rR", "") || anyOf(args, "/s /S"), "deletes whole folders or many files")
	case "find":
		return when(slices.Contains(args, "-delete"), "deletes every file that it finds")
	case "rsync":
		return when(slices.ContainsFunc(o.long, func(flag string) bool { return strings.HasPrefix(flag, "del") }), "deletes files at the destination")
	case "chmod", "chown", "chgrp":
		return when(o.has("R", "recursive"), "changes the permissions of whole folders")
	case "dd":
		return when(slices.ContainsFunc(args, func(a string) bool { return strings.HasPrefix(a, "of=") && a != "of=/dev/null" }), "overwrites a file or a disk")
	case "shred", "wipefs", "fdisk", "sfdisk", "parted", "mkswap", "blkdiscard", "diskutil", "dropdb", "format-volume":
		return "erases data for good"
	case "shutdown", "reboot", "halt", "poweroff", "stop-computer", "restart-computer":
		return "stops the machine"
	case "pkill", "killall":
		return "ends processes by name"
	case "kill":
		return when(len(args) > 1 && args[len(args)-1] == "-1", "ends every process")
	case "crontab":
		return when(o.has("r", ""), "deletes your scheduled jobs")
	case "docker", "podman", "docker-compose":
		return when(anyOf(o.operands[:min(2, len(o.operands))], "prune rm rmi") || (anyOf(o.operands, "down") && o.has("v", "volumes")), "deletes containers, images or volumes")
	case "psql", "mysql", "mariadb", "sqlite3", "redis-cli":
		return when(anyOf(strings.Fields(strings.ToLower(strings.Join(args, " "))), "drop truncate flushall flushdb"), "deletes data from a database")
	case "git":
		if _, command := splitGit(args); len(command) > 0 {
			return j.gitDestroys(command[0], command[1:])
		}
	}
	return when(strings.HasPrefix(name, "mkfs"), "erases a disk")
}

func (j *judge) gitDestroys(subcommand string, args []string) string {
	const discards, forgets = "discards changes that were not committed", "deletes commits or stashes, or the way back to them"
	o := parseOptions(args, "")
	switch subcommand {
	case "reset":
		return when(o.has("", "hard"), discards)
	case "clean":
		return when(!o.has("n", "dry-run"), "deletes files that git does not track")
	case "checkout", "switch":
		// Unless it makes a branch, checkout takes a second operand for a path, and a first one too if that exists.
		paths := subcommand == "checkout" && !o.has("bB", "orphan") && (len(o.operands) > 1 || j.exists(o.operand(0)))
		return when(paths || o.has("f", "force discard-changes") || anyOf(args, "-- ."), discards)
	case "restore":
		return when(!o.has("S", "staged") || o.has("W", "worktree"), discards)
	case "branch":
		return when(o.has("DM", "") || o.has("f", "force"), forgets)
	case "stash", "reflog":
		return when(oneOf(o.operand(0), "drop clear expire delete"), forgets)
	case "update-ref", "gc":
		return when(o.has("d", "prune"), forgets)
	case "worktree", "rm":
		return when(o.has("f", "force"), discards)
	}
	return when(oneOf(subcommand, "filter-branch filter-repo prune"), forgets)
}

// changesRemote says why a command changes something on another machine, or nothing if it is not known to.
func changesRemote(name string, args []string) string {
	const publishes, deploys = "publishes a package", "changes a deployed service"
	operands := parseOptions(args, "").operands
	verbs := operands[:min(3, len(operands))]
	name, _, _ = strings.Cut(name, "@")
	switch name {
	case "git":
		_, command := splitGit(args)
		return when(len(command) > 0 && oneOf(command[0], "push send-email send-pack"), "pushes to a remote repository")
	case "npm", "pnpm", "yarn", "bun", "cargo", "poetry", "uv", "twine", "gem", "docker", "podman", "dotnet", "mvn", "gradle", "gradlew":
		return when(anyOf(verbs, "publish unpublish deprecate yank upload push deploy") && !anyOf(verbs[:1], "install add test") && !slices.Contains(args, "--dry-run"), publishes)
	case "python", "python3":
		return when(anyOf(verbs, "twine") && anyOf(verbs, "upload"), publishes)
	case "gh", "glab":
		if anyOf(verbs, "api") {
			return when(sends(args, "fF", "field raw-field input"), "changes something on the forge")
		}
		return when(anyOf(verbs, "create merge close reopen edit delete comment review ready fork rename archive upload set add run rerun cancel transfer sync") &&
			!anyOf(verbs, "list view watch download"), "changes something on the forge")
	case "wrangler", "vercel", "netlify", "fly", "flyctl", "firebase", "heroku", "serverless", "sls", "cdk", "pulumi", "terraform", "tofu", "kubectl", "helm", "aws", "gcloud", "az":
		// Any number of groups, and of values of flags, may come before the verb.
		changes := slices.ContainsFunc(operands, func(verb string) bool {
			verb, _, _ = strings.Cut(verb, "-")
			return oneOf(verb, "deploy publish apply destroy up create delete put update upgrade install uninstall rollback rollout scale patch replace drain terminate rm rb mv cp sync")
		})
		return when(changes || anyOf(args, "--prod"), deploys)
	case "ssh", "scp", "sftp", "ansible-playbook":
		return "acts on another machine"
	case "rsync":
		return when(len(args) > 0 && strings.Contains(args[len(args)-1], ":"), "copies files to another machine")
	case "curl":
		return when(sends(args, "dFT", "data data-raw data-binary data-urlencode json form upload-file") && !isLocal(args), "sends data to a server")
	case "wget":
		return when(sends(args, "", "post-data post-file body-data body-file") && !isLocal(args), "sends data to a server")
	}
	return ""
}

// sends reports whether an HTTP client is given a body, by one of the listed flags, or a method that changes something.
func sends(args []string, short, long string) bool {
	o := parseOptions(args, "XHoAu"+short)
	methods := slices.Concat(o.values["X"], o.values["request"], o.values["method"], o.operands)
	return o.has(short, long) || slices.ContainsFunc(methods, func(m string) bool { return oneOf(strings.ToUpper(m), "POST PUT PATCH DELETE") })
}

// isLocal reports whether the addresses among args are all this machine's own, and there is one.
func isLocal(args []string) bool {
	found := false
	for _, a := range args {
		if strings.HasPrefix(a, "localhost") || strings.HasPrefix(a, "127.") {
			a = "http://" + a
		}
		if address, err := url.Parse(a); err == nil && address.Host != "" {
			ip, _ := netip.ParseAddr(address.Hostname())
			if found = address.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified(); !found {
				return false
			}
		}
	}
	return found
}

// needs returns what a command is known to need beyond the sandbox.
func needs(name string, args []string) policy.Widening {
	if name == "git" {
		_, args = splitGit(args)
	}
	o := parseOptions(args, "")
	verb, network := o.operand(0), false
	switch name {
	case "sudo", "doas", "docker", "docker-compose", "podman", "gh", "glab", "kubectl", "aws", "gcloud", "az", "apt", "apt-get", "dnf", "pacman", "brew", "systemctl":
		return policy.Outside
	case "git":
		if oneOf(verb, "fetch pull ls-remote") || (verb == "clone" && strings.Contains(o.operand(1), "@")) {
			return policy.Outside
		}
		network = verb == "clone" && strings.Contains(o.operand(1), "://") && !isLocal(args)
	case "curl", "wget":
		network = !isLocal(args)
	case "python", "python3":
		network = verb == "pip" && o.operand(1) == "install"
	case "go":
		network = oneOf(verb, "get install") || (verb == "mod" && oneOf(o.operand(1), "tidy download vendor"))
	case "npm", "pnpm", "yarn", "bun", "pip", "pip3", "uv", "poetry", "pipenv", "cargo", "bundle", "gem", "composer", "dotnet":
		network = oneOf(verb, "install i ci add update upgrade sync lock fetch download restore require") || (verb == "pip" && o.operand(1) == "install") || (name == "yarn" && verb == "")
	}
	return policy.Widening(when(network, string(policy.WithNetwork)))
}
