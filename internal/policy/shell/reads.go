package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"mynah/internal/textual"
)

// reader describes a program that only reads the files that it is given.
type reader struct {
	// valued lists the short flags that take a value, and files those whose value is a file.
	valued, files string
	// short and long list the flags that make it write, run a program or follow links out of a folder.
	short, long string
	// pattern lists the flags, short then long, without which the first operand is a pattern and no file.
	pattern [2]string
	// deep is set when it reads the files in a folder.
	deep bool
}

func readerNamed(name string) (reader, bool) {
	switch name {
	case "cat", "tac", "nl", "rev", "head", "tail", "stat", "realpath", "readlink", "cmp", "comm", "fold", "expand", "od", "df", "column", "paste":
		return reader{}, true
	case "wc", "md5sum", "sha1sum", "sha256sum", "sha512sum", "shasum", "cksum":
		return reader{short: map[bool]string{true: "c"}[name != "wc"], long: "files0-from check"}, true
	case "ls", "du":
		return reader{short: "LX", long: "dereference files0-from exclude-from"}, true
	case "cut":
		return reader{valued: "bcdf"}, true
	case "uniq":
		return reader{valued: "fsw"}, true
	case "sort":
		return reader{valued: "ktS", short: "oT", long: "output compress-program temporary-directory files0-from random-source"}, true
	case "diff":
		return reader{valued: "UCIx", short: "rlX", long: "recursive paginate exclude-from", deep: true}, true
	case "file":
		return reader{short: "CmfzZ", long: "compile magic-file files-from uncompress"}, true
	case "tree":
		return reader{short: "oRlH", long: "output"}, true
	case "grep", "egrep", "fgrep":
		return reader{valued: "efmABCdD", files: "f", short: "RS", long: "dereference-recursive", pattern: [2]string{"ef", "regexp file exclude-from"}, deep: true}, true
	case "rg":
		return reader{
			valued: "efgmABCtTrMjEd", files: "f", short: "Lz", long: "pre pre-glob hostname-bin search-zip follow",
			pattern: [2]string{"ef", "regexp file files ignore-file"}, deep: true,
		}, true
	case "jq":
		return reader{short: "fL", long: "from-file library-path run-tests", pattern: [2]string{"", "rawfile slurpfile"}}, true
	case "sed":
		return reader{valued: "e", pattern: [2]string{"e", ""}}, true
	case "awk":
		return reader{valued: "Fv", pattern: [2]string{"", "file"}}, true
	}
	return reader{}, false
}

// provedRead reports whether a command only reads, and records what it reads.
func (j *judge) provedRead(name string, args []arg) bool {
	words := texts(args)
	switch {
	case oneOf(name, "echo true false : pwd whoami id uname nproc uptime basename dirname sleep seq tr which type"):
		return true
	case name == "printf":
		// -v and %n set a variable.
		return len(args) > 0 && args[0].known && !strings.HasPrefix(words[0], "-") && !assigningFormat().MatchString(words[0])
	case !allKnown(args):
		return false
	case oneOf(name, "cd pushd"):
		if len(words) == 0 {
			home, _ := j.world.Resolve("~")
			words = []string{home}
		}
		j.enter(words[len(words)-1])
		return name == "cd" && len(words) == 1 && !strings.HasPrefix(words[0], "-")
	case name == "command":
		return len(words) > 0 && oneOf(words[0], "-v -V")
	case name == "date":
		return !slices.ContainsFunc(words, func(w string) bool { return !strings.HasPrefix(w, "+") && !oneOf(w, "-u -R -I -Iseconds --utc") })
	case oneOf(name, "test ["):
		for _, word := range words {
			j.looks(word)
		}
		return !anyOf(words, "-v -R")
	case oneOf(name, "node python python3 gcc git make") && slices.Equal(words, []string{"--version"}):
		return true
	case name == "git":
		return j.gitReads(words)
	case name == "find":
		return j.findReads(words)
	}
	r, known := readerNamed(name)
	o := parseOptions(words, r.valued)
	if !known || o.has(r.short, r.long) {
		return false
	}
	scripts := o.values["e"]
	if r.pattern != [2]string{} && !o.has(r.pattern[0], r.pattern[1]) && len(o.operands) > 0 {
		scripts, o.operands = o.operands[:1], o.operands[1:]
	}
	if !inertScripts(name, o, scripts) {
		return false
	}
	for flag, values := range o.values {
		for _, value := range values {
			if len(flag) > 1 || strings.Contains(r.files, flag) {
				j.readsIfThere(value)
			}
		}
	}
	if len(o.operands) == 0 && (name == "rg" || o.has("rd", "recursive directories")) {
		o.operands = []string{"."}
	}
	for _, path := range o.operands {
		if oneOf(name, "ls du stat realpath readlink") {
			j.looks(path)
			continue
		}
		j.reads(path)
		if r.deep && slices.ContainsFunc(j.places(path), j.world.Exposes) {
			return false
		}
	}
	return true
}

const sedText, sedAddress = `(?:[^/\\\n\[]|\\.|\[[^/\\\n\[\]]+\])*`, `(?:\+?\d+|\$|/[^/\\\n\[]*/)`

var (
	assigningFormat = textual.Pattern(`%[^a-zA-Z%]*[hlLjzt]*n`)
	// inertSed fits scripts that print, delete or substitute, and so neither write, read nor run anything.
	inertSed = textual.Pattern(`^(?: *(?:` + sedAddress + `(?:,` + sedAddress + `)?)?(?:[pdq=]|s/` + sedText + `/` + sedText + `/[gpI\d]*) *(?:;|$))+$`)
)

// inertScripts checks what flags cannot tell: the scripts of sed, awk and jq, and uniq's output file.
func inertScripts(name string, o options, scripts []string) bool {
	holds := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.Join(scripts, " "), part) })
	}
	switch name {
	case "uniq":
		return len(o.operands) < 2
	case "sed":
		return o.only("nEre", "quiet") && !slices.ContainsFunc(scripts, func(s string) bool { return !inertSed().MatchString(s) })
	case "awk":
		return o.only("Fv", "") && !holds("system", "getline", "|", ">", "@", "ARGV", "SYMTAB", "ENVIRON", "\\\n") &&
			!slices.ContainsFunc(o.operands, func(path string) bool { return strings.HasPrefix(path, "/inet") })
	case "jq":
		return !holds("import", "include")
	}
	return true
}

// readsIfThere is for an argument that may or may not name a file.
func (j *judge) readsIfThere(path string) {
	if j.exists(path) {
		j.reads(path)
	}
}

func (j *judge) findReads(words []string) bool {
	roots := slices.IndexFunc(words, func(w string) bool { return strings.HasPrefix(w, "-") || oneOf(w, "( !") })
	if roots < 0 {
		roots = len(words)
	}
	for i := roots; i < len(words); i++ {
		if oneOf(words[i], "-name -iname -path -ipath -wholename -regex -iregex -type -maxdepth -mindepth -size -mtime -mmin -newer -perm -user -group -printf") {
			i++
		} else if !oneOf(words[i], "( ) ! -not -o -or -a -and -print -print0 -prune -empty -ls -executable -readable -xdev -depth -quit -true -false") {
			return false
		}
	}
	for _, root := range words[:roots] {
		j.reads(root)
	}
	return true
}

// splitGit separates git's own options from its subcommand and what follows.
func splitGit(words []string) (global, command []string) {
	at := 0
	for ; at < len(words) && strings.HasPrefix(words[at], "-"); at++ {
		if oneOf(words[at], "-C -c --git-dir --work-tree --namespace --config-env") {
			at++
		}
	}
	at = min(at, len(words))
	return words[:at], words[at:]
}

func (j *judge) gitReads(words []string) bool {
	global, command := splitGit(words)
	defer func(dirs []string) { j.dirs = dirs }(j.dirs)
	for i := 0; i < len(global); i++ {
		if global[i] == "-C" && i+1 < len(global) {
			i++
			j.reads(global[i])
			j.dirs = j.places(global[i])
		} else if !oneOf(global[i], "--no-pager -P --no-optional-locks") {
			return false
		}
	}
	if len(command) == 0 || len(j.dirs) == 0 {
		return false
	}
	o := parseOptions(command[1:], "SGL")
	if o.has("O", "output ext-diff textconv filters open-files-in-pager show-signature help") || !gitOnlyLists(command[0], o) ||
		(command[0] == "grep" && o.has("f", "no-index untracked")) {
		return false
	}
	paths := slices.Concat(o.operands, o.values["S"], o.values["L"])
	for flag, values := range o.values {
		if len(flag) > 1 {
			paths = append(paths, values...)
		}
	}
	for _, path := range paths {
		j.readsIfThere(path)
		if _, tracked, inRevision := strings.Cut(path, ":"); inRevision && !filepath.IsAbs(tracked) {
			j.reads(tracked)
		}
	}
	return !slices.ContainsFunc(j.dirs, func(dir string) bool { return !j.world.GitInert(dir) })
}

func gitOnlyLists(subcommand string, o options) bool {
	switch subcommand {
	case "status", "log", "diff", "show", "blame", "shortlog", "describe", "grep", "rev-parse", "rev-list", "merge-base",
		"ls-files", "ls-tree", "cat-file", "show-ref", "for-each-ref", "check-ignore", "diff-tree", "name-rev":
		return true
	case "branch":
		return o.only("arvl", "all remotes verbose list show-current merged no-merged contains sort format no-color") && listsOrFilters(o)
	case "tag":
		return o.only("ln", "list merged no-merged contains sort points-at") && listsOrFilters(o)
	case "remote":
		return o.only("v", "verbose") && (len(o.operands) == 0 || o.operands[0] == "get-url")
	case "stash":
		return oneOf(o.operand(0), "list show") && o.only("p", "stat")
	case "worktree":
		return o.operand(0) == "list"
	case "reflog":
		return len(o.operands) == 0 || o.operands[0] == "show"
	}
	return false
}

// listsOrFilters reports whether the operands of git branch or git tag select names, and do not make one.
func listsOrFilters(o options) bool {
	return len(o.operands) == 0 || strings.Contains(o.short, "l") || anyOf(o.long, "list merged no-merged contains points-at")
}
