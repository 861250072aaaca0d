package shell

import (
	"cmp"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"mynah/internal/policy"
)

func isShell(name string) bool { return oneOf(name, "sh bash dash zsh ksh ash") }

// command judges one program with its arguments. lead holds what came before it and makes it another
// command than it would be alone: variables, or a wrapper such as sudo.
func (j *judge) command(lead []string, args []arg) {
	name, rest := programName(args[0].text), args[1:]
	genuine := args[0].known && (args[0].text == name || oneOf(filepath.Dir(args[0].text), "/bin /usr/bin")) && !j.world.Shadowed(name)
	e := policy.Effect{
		Class: policy.Command, Why: "runs a command", Wants: j.wants,
		Target: strings.Join(slices.Concat(lead, written(args)), " "), Plain: plain(name, texts(rest)),
	}
	if j.unwrap(lead, name, args) {
		if e.Exact = true; genuine && len(lead) == 0 {
			e.Class, e.Why = policy.Free, ""
		}
		j.add(e)
		return
	}
	if j.provedRead(name, rest) && genuine && len(lead) == 0 {
		e.Class, e.Why = policy.Free, ""
		j.add(e)
		return
	}
	if !oneOf(name, "echo printf") {
		j.mentions(args)
	}
	for _, path := range writtenPaths(name, rest) {
		j.writes(path, false)
	}
	if why := j.destroys(name, texts(rest), written(rest)); why != "" {
		e.Class, e.Why = policy.Destructive, why
	}
	if why := changesRemote(name, texts(rest)); why != "" {
		e.Class, e.Why = policy.Remote, why
		if !oneOf(name, "curl wget") { // The others sign in with the user's credentials.
			e.Wants = policy.Outside
		}
	}
	if e.Wants = cmp.Or(e.Wants, needs(name, texts(rest))); e.Class == policy.Command && len(lead) == 0 {
		e.Like = routine(written(args))
	}
	j.add(e)
}

func programName(path string) string {
	if runtime.GOOS == "windows" {
		path = strings.TrimSuffix(strings.ToLower(path), ".exe")
	}
	return filepath.Base(path)
}

// plain spells a command in its simplest way.
func plain(name string, args []string) string {
	if name == "git" {
		_, args = splitGit(args)
	}
	return strings.Join(append([]string{name}, args...), " ")
}

// wrapper describes a program that runs the command in its arguments.
type wrapper struct {
	// valued lists the flags that take the next word, and operands counts the words between the flags and the command.
	valued   string
	operands int
	// clear is set when it adds nothing to what the command does, given no flags but the valued ones.
	clear bool
}

func wrapperNamed(name string) (wrapper, bool) {
	switch name {
	case "command", "builtin", "time":
		return wrapper{clear: true}, true
	case "env":
		return wrapper{valued: "-u --unset", clear: true}, true
	case "nice":
		return wrapper{valued: "-n --adjustment", clear: true}, true
	case "stdbuf":
		return wrapper{valued: "-i -o -e", clear: true}, true
	case "timeout":
		return wrapper{valued: "-s -k --signal --kill-after", operands: 1, clear: true}, true
	case "sudo", "doas":
		return wrapper{valued: "-u -g -C -D -h -p -R -T -U --user --group"}, true
	case "xargs":
		return wrapper{valued: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter"}, true
	case "exec", "nohup", "setsid", "busybox", "ionice", "watch", "strace", "npx", "bunx", "pnpx", "uvx":
		return wrapper{valued: "-a -c -n -o -e -p --package --from"}, true
	case "flock", "taskset", "chroot":
		return wrapper{valued: "-w -E", operands: 1}, true
	}
	return wrapper{}, false
}

// unwrap judges the commands that a program would run, and reports whether running them is all that it does.
func (j *judge) unwrap(lead []string, name string, args []arg) bool {
	rest := args[1:]
	switch {
	case name == "eval", name == "trap":
		j.script(strings.Join(texts(rest), " "))
		return false
	case isShell(name), name == "su":
		at := slices.IndexFunc(rest, func(a arg) bool {
			return len(a.text) > 1 && a.text[0] == '-' && a.text[1] != '-' && strings.Contains(a.text, "c")
		})
		if at < 0 || at+1 == len(rest) {
			return false
		}
		j.script(rest[at+1].text)
		return name == "bash" && len(rest) == 2 && rest[0].text == "-c" && rest[1].known
	case name == "find":
		for i := 0; i+1 < len(rest); i++ {
			if oneOf(rest[i].text, "-exec -execdir -ok -okdir") {
				n := slices.IndexFunc(rest[i+2:], func(a arg) bool { return oneOf(a.text, "; +") })
				if n < 0 {
					n = len(rest) - i - 2
				}
				j.inner([]string{"find"}, append(slices.Clone(rest[i+1:i+2+n]), arg{text: fedOperands}))
				i += n + 1
			}
		}
		return false
	}
	w, wraps := wrapperNamed(name)
	if !wraps || (name == "command" && len(rest) > 0 && oneOf(rest[0].text, "-v -V")) {
		return false
	}
	at := 0
	for ; at < len(rest); at++ {
		variable, _, assigns := strings.Cut(rest[at].text, "=")
		if flag := rest[at].text; oneOf(flag, w.valued) {
			at++
		} else if strings.HasPrefix(flag, "-") {
			w.clear = false
		} else if assigns && oneOf(name, "env sudo") {
			w.clear = w.clear && isCosmetic(variable)
		} else {
			break
		}
	}
	if at += w.operands; at >= len(rest) {
		return false
	}
	if w.clear = w.clear && allKnown(rest[:at]); !w.clear {
		lead = slices.Concat(lead, written(args[:at+1]))
	}
	command := slices.Clip(rest[at:])
	switch name {
	case "xargs":
		command = append(command, arg{text: fedOperands})
	case "sudo", "doas":
		defer func(before policy.Widening) { j.wants = before }(j.wants)
		j.wants = policy.Outside
	}
	if strings.Contains(command[0].text, " ") { // As env -S and watch take it.
		j.script(command[0].text)
	}
	j.inner(lead, command)
	return w.clear
}

// fedOperands stands for the arguments that xargs or find will add.
const fedOperands = "{}"

func (j *judge) inner(lead []string, args []arg) {
	if j.depth++; j.depth > deepest {
		j.add(policy.Effect{Class: policy.Destructive, Target: args[0].text, Why: "nests commands too deeply to be judged", Exact: true})
	} else {
		j.command(lead, args)
	}
	j.depth--
}

// writtenPaths returns the paths that a well-known program would change.
func writtenPaths(name string, args []arg) []string {
	known := texts(slices.DeleteFunc(slices.Clone(args), func(a arg) bool { return !a.known }))
	switch name {
	case "rm", "rmdir", "unlink", "shred", "tee", "mv":
		return parseOptions(known, "").operands
	case "touch", "mkdir", "truncate":
		return parseOptions(known, "dtrms").operands
	case "chmod", "chown", "chgrp":
		operands := parseOptions(known, "").operands
		return operands[min(1, len(operands)):]
	case "cp", "ln", "install":
		o := parseOptions(known, "tmog")
		if o.has("t", "target-directory") || len(o.operands) < 2 || !allKnown(args) {
			return slices.Concat(o.values["t"], o.values["target-directory"])
		}
		return o.operands[len(o.operands)-1:]
	}
	return nil
}

// routine returns a pattern for an everyday command whose arguments add little to what it may do.
func routine(words []string) string {
	for n := min(3, len(words)); n > 0; n-- {
		head := strings.Join(words[:n], " ")
		script := n == 3 && oneOf(words[0], "npm pnpm yarn bun") && words[1] == "run" && !strings.ContainsAny(words[2], `*$"'-`)
		if script || slices.Contains([]string{
			"go test", "go build", "go vet", "go fmt", "gofmt", "golangci-lint run", "cargo test", "cargo build", "cargo check", "cargo clippy", "cargo fmt",
			"npm test", "pnpm test", "yarn test", "bun test", "node --test", "tsc", "eslint", "pytest", "python -m pytest", "python3 -m pytest",
			"python -m unittest", "python3 -m unittest", "ruff", "mypy", "dotnet test", "dotnet build", "ctest", "git add", "git commit", "mkdir",
		}, head) {
			return head + " *"
		}
	}
	return ""
}
