// Package shell works out what a command line would do, from its syntax. What it cannot prove to be
// a read is a policy.Command. It learns of the machine only through a World.
package shell

import (
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"mynah/internal/policy"
)

// World is what a judgement needs to know of the machine. Paths are absolute.
type World interface {
	// Root is the folder where the line starts.
	Root() string
	// Resolve follows "~", symlinks and "..".
	Resolve(path string) (string, error)
	Read(resolved string) policy.Effect
	Write(resolved string) policy.Effect
	Exists(path string) bool
	ReadDir(path string) ([]fs.DirEntry, error)
	// Scratch reports whether a confined command may write to a path outside the workspace.
	Scratch(resolved string) bool
	// Exposes reports whether a command that reads all of a folder could come upon credentials, or on what a rule withholds.
	Exposes(resolved string) bool
	// Shadowed reports whether a program's name would start a file of the workspace.
	Shadowed(program string) bool
	// GitInert reports whether the repository around dir configures no program that reading it would start.
	GitInert(dir string) bool
}

// Limits on the work that one line may cause. Past them, a line is not proved to be a read.
const (
	mostFolders  = 16
	mostListings = 2000
	mostFields   = 10000
	deepest      = 8
)

type judge struct {
	world   World
	effects []policy.Effect
	// mentioned holds the paths that commands name, where the command's own effect is as grave.
	mentioned []policy.Effect
	// dirs holds every folder that the shell may be in by now.
	dirs            []string
	depth, listings int
	// wants is passed on to the commands that a wrapper such as sudo runs.
	wants policy.Widening
}

// Judge returns the effects of a command line: those of each command, substitution and redirection in it.
func Judge(line string, world World) []policy.Effect {
	j := &judge{world: world, dirs: []string{world.Root()}}
	if line = strings.TrimSpace(line); runtime.GOOS == "windows" {
		j.guess(line, "runs a PowerShell command")
	} else {
		j.script(line)
	}
	if len(j.effects) == 0 {
		j.add(policy.Effect{Class: policy.Free, Target: line})
	}
	j.effects = append(j.effects, j.mentioned...)
	for i := range j.effects {
		j.effects[i].Line = line
	}
	return j.effects
}

func (j *judge) add(e policy.Effect) { j.effects = append(j.effects, e) }

func (j *judge) mention(path string, writes bool) {
	j.mentioned = append(j.mentioned, policy.Effect{Class: policy.Free, Target: path, Writes: writes, Mention: true})
}

// unproved records something that may do anything, and that only a rule for the whole line answers.
func (j *judge) unproved(what, why string) {
	j.add(policy.Effect{Class: policy.Command, Target: what, Why: why, Exact: true})
}

func (j *judge) script(text string) {
	if j.depth++; j.depth > deepest {
		j.add(policy.Effect{Class: policy.Destructive, Target: text, Why: "nests shells too deeply to be judged", Exact: true})
	} else if file, err := syntax.NewParser().Parse(strings.NewReader(text), ""); err != nil {
		j.guess(text, "runs a command that could not be parsed")
	} else {
		// The parser skips carriage returns that the shell takes as text.
		if strings.ContainsAny(text, "\r\x00") {
			j.guess(text, "runs a command that holds control characters")
		}
		before := j.dirs
		j.sequence(file.Stmts)
		j.dirs = union(before, j.dirs)
	}
	j.depth--
}

// guess looks for grave commands in text that cannot be parsed, and proves nothing.
func (j *judge) guess(text, why string) {
	j.unproved(text, why)
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(";&|\n(){}`", r) }) {
		var args []arg
		for word := range strings.FieldsSeq(part) {
			args = append(args, arg{text: strings.Trim(word, `"'`), source: word, known: true})
		}
		if len(args) > 0 {
			j.command(nil, args)
		}
	}
}

func (j *judge) walk(root syntax.Node) {
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Stmt:
			for _, r := range n.Redirs {
				j.redirect(r)
			}
			j.fedShell(n)
		case *syntax.CallExpr:
			j.call(n)
		case *syntax.ParamExp:
			if !isPlainVariable(n) {
				j.unproved(source(n), "uses an expansion that can run commands")
			}
		case *syntax.WordIter:
			j.mentions(j.expand(n.Items))
		case *syntax.File, *syntax.Comment, *syntax.Redirect, *syntax.Assign, *syntax.BinaryCmd, *syntax.Block, *syntax.Subshell, *syntax.IfClause,
			*syntax.TimeClause, *syntax.Word, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted, *syntax.CmdSubst, *syntax.ProcSubst, nil:
		default:
			// Loops, functions, declarations and arithmetic all change what later words mean.
			j.unproved(keyword(n), "runs a command")
		}
		return true
	})
}

// keyword names a construct without printing all that it holds.
func keyword(node syntax.Node) string {
	switch n := node.(type) {
	case *syntax.DeclClause:
		return source(n)
	case *syntax.FuncDecl:
		return "function"
	case *syntax.ForClause, *syntax.WhileClause:
		return "loop"
	}
	return "shell syntax"
}

func (j *judge) call(n *syntax.CallExpr) {
	var lead []string
	for _, assign := range n.Assigns {
		if len(n.Args) == 0 || assign.Name == nil || !isCosmetic(assign.Name.Value) {
			lead = append(lead, source(assign))
		}
		if assign.Value != nil {
			j.mentions(j.expand([]*syntax.Word{assign.Value}))
		}
	}
	if args := j.expand(n.Args); len(args) > 0 {
		j.command(lead, args)
	} else {
		j.unproved(source(n), "runs a command")
	}
}

// isCosmetic reports whether a variable changes only how output looks.
func isCosmetic(name string) bool {
	return slices.Contains([]string{"LC_ALL", "LANG", "TZ", "NO_COLOR", "COLUMNS", "CI"}, name)
}

// fedShell judges a here-document that is a shell's script.
func (j *judge) fedShell(n *syntax.Stmt) {
	call, ok := n.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 || !isShell(filepath.Base(call.Args[0].Lit())) {
		return
	}
	for _, r := range n.Redirs {
		if r.Hdoc != nil {
			j.script(source(r.Hdoc))
		} else if r.Op == syntax.WordHdoc {
			j.script(strings.Join(texts(j.expand([]*syntax.Word{r.Word})), " "))
		}
	}
}

func (j *judge) redirect(r *syntax.Redirect) {
	if r.N != nil && strings.HasPrefix(r.N.Value, "{") {
		j.unproved(r.N.Value, "runs a command")
	}
	duplicates := (r.Op == syntax.DplOut || r.Op == syntax.DplIn) && r.Word.Lit() != "" && strings.Trim(r.Word.Lit(), "0123456789-") == ""
	if duplicates || r.Op == syntax.Hdoc || r.Op == syntax.DashHdoc || r.Op == syntax.WordHdoc {
		return
	}
	for _, target := range j.expand([]*syntax.Word{r.Word}) {
		switch {
		case !target.known:
			j.unproved(target.source, "redirects to a file that is only known once it runs")
		case strings.HasPrefix(target.text, "/dev/tcp/"), strings.HasPrefix(target.text, "/dev/udp/"):
			j.unproved(target.source, "opens a network connection")
		case r.Op == syntax.RdrIn:
			j.reads(target.text)
		case r.Op == syntax.RdrInOut:
			j.reads(target.text)
			fallthrough
		default:
			j.writes(target.text, true)
		}
	}
}
