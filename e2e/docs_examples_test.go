package e2e

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"mynah/internal/testkit"
)

// docsLines returns the lines of a page's code blocks that call mynah. In a block with "$ " prompts, the rest is output.
func docsLines(page string) (lines []string) {
	source, calls := []byte(page), regexp.MustCompile(`(^|\| |&& |\()(\w+=\S* )*mynah( |$)`)
	_ = ast.Walk(parser.New().Parse(source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		code, isCode := node.(*ast.CodeBlock)
		if !entering || !isCode {
			return ast.WalkContinue, nil
		}
		if language, _ := code.Language(source); !slices.Contains([]string{"", "sh", "bash", "shell", "console"}, language) {
			return ast.WalkContinue, nil
		}
		block := strings.ReplaceAll(code.Value.Str(source), "\\\n", "")
		for line := range strings.Lines(block) {
			line, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
			if calls.MatchString(line) && (prompted || !strings.Contains("\n"+block, "\n$ ")) {
				lines = append(lines, line)
			}
		}
		return ast.WalkContinue, nil
	})
	return lines
}

// docsCall is one call of mynah in a shell line.
type docsCall struct{ env, args []string }

// docsCalls reads a line without running any of it. A variable or a substitution becomes some text.
func docsCalls(t *testing.T, line string) (calls []docsCall) {
	file, err := syntax.NewParser().Parse(strings.NewReader(line), "")
	if err != nil {
		t.Fatal(err)
	}
	expansion := &expand.Config{
		Env: expand.FuncEnviron(func(name string) string { return map[bool]string{true: "value"}[name != "IFS"] }),
		CmdSubst: func(w io.Writer, _ *syntax.CmdSubst) error {
			_, err := io.WriteString(w, "output")
			return err
		},
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if expr, ok := node.(*syntax.CallExpr); ok && len(expr.Args) > 0 && expr.Args[0].Lit() == "mynah" {
			var call docsCall
			if call.args, err = expand.Fields(expansion, expr.Args[1:]...); err != nil {
				t.Fatal(err)
			}
			for _, assign := range expr.Assigns {
				value, _ := expand.Literal(expansion, assign.Value)
				call.env = append(call.env, assign.Name.Value+"="+value)
			}
			calls = append(calls, call)
		}
		return true
	})
	return calls
}

// docsOnlyParsed matches a call that would reach another server or the desktop, install something, or serve for ever.
const docsOnlyParsed = `(^| )(setup|--setup|acp|mcp serve|world( --.*)?$|--provider|--base-url|--api-key)( |$)|://|(HOST|PROVIDER|URL|HOME|DB_PATH)=` +
	`|call (web|net|browser|computer|github|cloudflare|terminal)[._]|call git[._](push|pull|fetch|clone)|--stub|--verify`

func TestTheExamplesInTheDocsWork(t *testing.T) {
	t.Parallel()
	pages, _ := fs.Glob(os.DirFS(testkit.Root()), "docs/*.md")
	onlyParsed, examples := regexp.MustCompile(docsOnlyParsed), 0
	for _, page := range append(pages, "README.md") {
		for i, line := range docsLines(testkit.Read(testkit.Root(), page)) {
			examples++
			t.Run(fmt.Sprint(filepath.Base(page), "/", i), func(t *testing.T) {
				t.Parallel()
				m := jsonMynah(t)
				if err := os.CopyFS(filepath.Join(m.Dir, "examples"), os.DirFS(filepath.Join(testkit.Root(), "examples"))); err != nil {
					t.Fatal(err)
				}
				for _, call := range docsCalls(t, line) {
					m.Env = append(m.Env, call.env...)
					parsed := onlyParsed.MatchString(strings.Join(slices.Concat(call.env, call.args), " "))
					if parsed {
						call.args = append(call.args, "--help")
					}
					r := m.Run(call.args...)
					t.Logf("%s (only parsed: %v): status %d", line, parsed, r.Status)
					if r.Status != 0 && (r.Status != 1 || regexp.MustCompile(`INTERNAL|INVALID_TOOL_ARGUMENTS`).MatchString(r.Out+r.Err)) {
						t.Errorf("%s%s", r.Out, r.Err)
					}
				}
			})
		}
	}
	if examples < 40 {
		t.Errorf("only %d examples were found", examples)
	}
}
