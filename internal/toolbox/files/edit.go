package files

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding"

	"mynah/internal/disk"
	"mynah/internal/fault"
	"mynah/internal/policy"
	"mynah/internal/secret"
	"mynah/internal/textual"
	"mynah/internal/tool"
)

const maxEditable = 32 << 20

type patchArgs struct {
	Path    string `json:"path"`
	OldText string `json:"old_text"`
	NewText string `json:"new_text"`
	All     bool   `json:"all,omitempty"`
}

func patchTool(seen *seenFiles) *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.patch", Risk: tool.Write, Description: "Replace old_text, copied exactly from the file, with new_text",
		Keywords: "edit change modify fix update replace text line code",
		Aliases:  []string{"edit", "edit_file", "patch", "patch_file", "str_replace", "replace", "replace_in_file", "search_replace", "fs_edit"},
	}, func(ctx context.Context, env *tool.Env, args patchArgs) (tool.Plan, error) {
		return planEdit(env, seen, "edit", args.Path, func(path string, before document) (string, error) {
			if before.raw == nil {
				return "", notFound(ctx, env, path)
			}
			after, err := patch(before.text, args.OldText, args.NewText, args.All)
			if coded := fault.From(err, ""); coded != nil && env.Workspace.Read(path).Class != policy.Free {
				// The usual message quotes the file, which this call has no leave to read.
				return "", fault.New(coded.Code, "old_text does not match exactly one place; read the file first")
			}
			return after, err
		})
	})
}

type writeArgs struct {
	Path    string `json:"path"`
	Content string `json:"content"`
}

func writeTool(seen *seenFiles) *tool.Tool {
	return tool.New(tool.Spec{
		Name: "fs.write", Risk: tool.Write, Description: "Create or overwrite a whole file",
		Keywords: "save new create make text file",
		Aliases:  []string{"write", "write_file", "create_file", "write_to_file", "save_file", "file_write", "fs_write_file"},
	}, func(_ context.Context, env *tool.Env, args writeArgs) (tool.Plan, error) {
		return planEdit(env, seen, "write", args.Path, func(path string, before document) (string, error) {
			if seen.stale(path) {
				return "", fault.New(fault.FileChanged, "%s has changed since you read it; read it again first", args.Path)
			}
			if usesCRLF(before.text) {
				return strings.ReplaceAll(toLF(args.Content), "\n", "\r\n"), nil
			}
			return args.Content, nil
		})
	})
}

// planEdit plans giving path the text that rewrite makes of it. A file that does not exist has a nil raw.
func planEdit(env *tool.Env, seen *seenFiles, verb, name string, rewrite func(path string, before document) (string, error)) (tool.Plan, error) {
	path, err := env.Workspace.Resolve(name)
	if err != nil {
		return tool.Plan{}, err
	}
	rel := env.Workspace.Rel(path)
	plan := tool.Plan{Summary: verb + " " + rel, Effects: []policy.Effect{env.Workspace.Write(path)}}
	if env.Workspace.Protected(path) {
		return plan, nil // To be denied without being opened.
	}
	before, err := load(path, rel)
	if err != nil {
		return plan, err
	}
	after, err := rewrite(path, before)
	if err != nil {
		return plan, err
	}
	if err := checkWhole(before.text, after); err != nil {
		return plan, err
	}
	raw, err := before.encode(after)
	if err != nil {
		return plan, err
	}
	change := tool.Change{Path: rel, Action: tool.Modified}
	if before.raw == nil {
		change.Action = tool.Created
	}
	plan.Preview.Diff = textual.Diff("a/"+rel, "b/"+rel, toLF(before.text), toLF(after))
	plan.Run = func(context.Context) (tool.Result, error) {
		// The user may have saved the file while the question was open.
		if now, err := load(path, rel); err != nil || !bytes.Equal(now.raw, before.raw) {
			return tool.Result{}, fault.New(fault.FileChanged, "%s changed in the meantime and was left alone; read it again", rel)
		}
		if before.raw != nil && bytes.Equal(raw, before.raw) {
			return tool.Result{Text: rel + " already has exactly this text. Nothing changed."}, nil
		}
		current := !seen.stale(path)
		if err := disk.WriteFile(path, raw, 0o666); err != nil {
			return tool.Result{}, fmt.Errorf("cannot write %s: %w", rel, err)
		}
		if current {
			seen.note(path)
		}
		return tool.Result{Text: fmt.Sprintf("%s %s.", rel, change.Action), Diff: plan.Preview.Diff, Changes: []tool.Change{change}}, nil
	}
	return plan, nil
}

func load(path, rel string) (document, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return document{encoding: encoding.Nop}, nil
	case err != nil:
		return document{}, err
	case !info.Mode().IsRegular():
		return document{}, fault.New(fault.InvalidInput, "%s is a folder or a device; give the path of a file", rel)
	case info.Size() > maxEditable:
		return document{}, fault.New(fault.TooLarge, "%s is over the 32 MiB that can be edited; use a command such as sed", rel)
	case info.Mode().Perm()&0o222 == 0:
		return document{}, fault.New(fault.InvalidInput, "%s is marked read-only; if it is meant to change, make it writable first", rel)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return document{}, err
	}
	doc, ok := decode(raw)
	if !ok {
		return doc, fault.New(fault.InvalidInput, "%s is a binary file, so it cannot be edited as text; to replace it, delete it first", rel)
	}
	return doc, nil
}

var elision = sync.OnceValue(func() *regexp.Regexp {
	const (
		opener  = `(?://+|#+|/\*+|\{/\*|<!--|--|;+|\.\.\.|…|\[|\()`
		subject = `(?:code|file|class|functions?|methods?|contents?|implementation|imports|lines|tests|config\w*|module|logic|script|document)`
		same    = `(?:unchanged|the same|as before|as is|as above|omitted)`
	)
	return regexp.MustCompile(`(?im)^[ \t]*(?:` + opener + `[ \t.…(\[]*(?:` +
		`(?:the |keep )?(?:rest|remainder) of (?:the |your )?(?:\w+ )?` + subject + `(?:\W*$|.{0,30}(?:` + same + `|here))` +
		`|(?:\w+ ){0,3}(?:` + subject + `|everything else|rest) (?:remains? |stays? |is |are )?` + same + `\W*$` +
		`|(?:keep |your )?(?:existing|previous|remaining|other|original|unchanged) ` + subject + `(?: (?:goes )?here\W*$| ?(?:\.\.\.|…))` +
		`|(?:\.\.\.|…) ?(?:existing|previous|remaining|other|original|unchanged)\b` +
		`)|(?:the )?rest of (?:the )?` + subject + ` (?:remains? |stays? |is )?` + same + `)`)
})

// checkWhole refuses text that stands for content instead of holding it.
func checkWhole(before, after string) error {
	if before == "" {
		return nil
	}
	if strings.Count(after, secret.Mask) > strings.Count(before, secret.Mask) {
		return fault.New(fault.InvalidArguments, "%s hides a secret and must not be written in its place; use fs_patch on the other lines only", secret.Mask)
	}
	known := map[string]bool{}
	for line := range strings.Lines(before) {
		known[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(after) {
		if line = strings.TrimSpace(line); !known[line] && len(line) < 200 && elision().MatchString(line) {
			return fault.New(fault.InvalidArguments, "the line %q would replace real content, so nothing was written; send the whole text, or use fs_patch on just the lines that change", line)
		}
	}
	return nil
}
