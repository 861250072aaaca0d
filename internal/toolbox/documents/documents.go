// Package documents is the tools that make PDF files and HTML pages, and the readers of documents for fs.read.
package documents

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"mynah/internal/disk"
	"mynah/internal/fault"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
	"mynah/internal/toolbox/documents/markup"
	"mynah/internal/toolbox/documents/office"
	"mynah/internal/toolbox/documents/pdftext"
	"mynah/internal/toolbox/documents/typeset"
	"mynah/internal/toolbox/files"
)

// Readers returns the readers of PDF, Word and Excel files.
func Readers() []files.Reader { return []files.Reader{pdftext.Reader(), office.Reader()} }

// Maker holds what the tools need to know of the conversation.
type Maker struct {
	// Yes is set when the user has approved replacing files, as --yes does.
	Yes bool
	// LastAnswer returns the model's latest answer, or "".
	LastAnswer func() string

	order atomic.Pointer[Order]
	// made holds how each file stood when a tool had written it.
	made sync.Map
}

// Order is the document that a command asks for.
type Order struct {
	// Kind is "pdf" or "html", and Path is resolved.
	Kind, Path string
	// Replace is set when whatever comes to be at Path may be replaced without a question.
	Replace bool
}

// Expect sends every document of the order's kind to its path, until done is called.
func (m *Maker) Expect(order Order) (done func()) {
	m.order.Store(&order)
	return func() { m.order.Store(nil) }
}

// Args are the arguments of pdf.create and html.create.
type Args struct {
	Path      string `json:"path" jsonschema:"such as report.pdf or Desktop/notes.html"`
	Content   string `json:"content,omitempty" jsonschema:"Markdown or HTML; leave out to save your last answer"`
	Source    string `json:"source,omitempty" jsonschema:"a Markdown or HTML file, instead of content"`
	Overwrite bool   `json:"overwrite,omitempty"`
}

// Families returns the tools.
func (m *Maker) Families() []tool.Family {
	return []tool.Family{{
		Cue: `\b(as|to|into) (an? )?pdf\b|\b(make|create|generate|write|produce|export|save)( me)?( an?| the)?( \w+)? pdf\b|\b(as|to|into) \S+\.pdf\b`,
		Tools: []*tool.Tool{m.tool("pdf", planPDF, tool.Spec{
			Description: "Save a document as a PDF file",
			Keywords:    "make write generate export convert print printable report letter invoice resume handout markdown desktop",
			Aliases:     []string{"create_pdf", "write_pdf", "save_pdf", "make_pdf", "generate_pdf", "pdf_write"},
		})},
	}, {
		Cue: `\b(save|export|turn|convert)\b[^.]{0,60}\b(as|to|into) (an? )?(html|web ?page)\b`,
		Tools: []*tool.Tool{m.tool("html", planHTML, tool.Spec{
			Description: "Save a web page as an HTML file, and check it for errors",
			Keywords:    "make write generate build export convert standalone webpage website landing markdown desktop",
			Aliases:     []string{"create_html", "write_html", "save_html", "html_write"},
		})},
	}}
}

// draft is a document on its way to a file.
type draft struct {
	text, title string
	root        *html.Node
	// path is where it goes, and base the folder that its pictures are named from.
	path, base string
	// save writes the file.
	save func(data []byte) (tool.Result, error)
}

// planner gives one kind of document's further effects, and its action.
type planner func(env *tool.Env, d draft) ([]policy.Effect, func(context.Context) (tool.Result, error))

func (m *Maker) tool(kind string, planKind planner, spec tool.Spec) *tool.Tool {
	spec.Name, spec.Risk = kind+".create", tool.Write
	return tool.New(spec, func(_ context.Context, env *tool.Env, args Args) (tool.Plan, error) {
		ws := env.Workspace
		path, effects, err := m.target(ws, kind, args)
		if err != nil {
			return tool.Plan{}, err
		}
		plan := tool.Plan{Summary: "save " + ws.Rel(path), Effects: effects}
		d := draft{text: args.Content, path: path, base: ws.Root(), save: func(data []byte) (tool.Result, error) { return m.save(ws, path, data) }}
		switch {
		case args.Content != "":
			err = d.parse()
		case args.Source == "":
			d.text = markup.Unwrap(m.LastAnswer(), kind == "html")
			err = d.parse()
		default:
			var source string
			if source, err = ws.Resolve(args.Source); err != nil {
				return plan, err
			}
			plan.Summary, plan.Effects = plan.Summary+" from "+ws.Rel(source), append(effects, ws.Read(source))
			if ws.Read(source).Class != policy.Free {
				plan.Run = func(ctx context.Context) (tool.Result, error) { return d.convertApproved(ctx, env, source, planKind) }
				return plan, nil
			}
			d.base = filepath.Dir(source)
			err = d.read(env, source)
		}
		if err != nil {
			return plan, err
		}
		more, run := planKind(env, d)
		plan.Effects, plan.Run, plan.Preview.Text = append(plan.Effects, more...), run, host.Clip(d.text, 2000)
		return plan, nil
	})
}

// convertApproved is for a source that may be read only once the call is allowed. Its pictures
// were not in the plan, so they are left out.
func (d *draft) convertApproved(ctx context.Context, env *tool.Env, source string, planKind planner) (tool.Result, error) {
	if err := d.read(env, source); err != nil {
		return tool.Result{}, err
	}
	d.base = ""
	_, run := planKind(env, *d)
	return run(ctx)
}

// target returns where a document goes, and the effects of putting it there.
func (m *Maker) target(ws *host.Workspace, kind string, args Args) (string, []policy.Effect, error) {
	order := m.order.Load()
	if order == nil || order.Kind != kind {
		name := args.Path
		if ext := strings.ToLower(filepath.Ext(name)); ext != "."+kind && (ext != ".htm" || kind != "html") {
			name += "." + kind
			if dir, err := Place(ws, args.Path); err == nil && isFolder(dir) {
				name = filepath.Join(dir, "document."+kind)
			}
		}
		path, err := Place(ws, name)
		if err != nil {
			return "", nil, err
		}
		order = &Order{Path: path, Replace: m.untouched(path)}
	} else {
		args.Overwrite = true
	}
	effects := []policy.Effect{ws.Write(order.Path)}
	switch info, err := os.Stat(order.Path); {
	case err != nil, order.Replace, ws.Protected(order.Path):
	case !info.Mode().IsRegular():
		return "", nil, fault.New(fault.InvalidArguments, "%s is not a file; give a file's name", ws.Rel(order.Path))
	case !args.Overwrite:
		return "", nil, fault.New(fault.AlreadyExists, "%s already exists; choose another name, or set overwrite if the user wants it replaced", ws.Rel(order.Path))
	case !m.Yes:
		effects = append(effects, policy.Effect{Class: policy.Confirm, Target: order.Path, Why: "replaces a file that already exists"})
	}
	return order.Path, effects, nil //nolint:nilerr // A file that is not there is no obstacle.
}

// untouched reports whether the file is still as one of the tools left it.
func (m *Maker) untouched(path string) bool {
	stored, _ := m.made.Load(path)
	then, made := stored.(fs.FileInfo)
	now, err := os.Stat(path)
	return made && err == nil && now.ModTime().Equal(then.ModTime()) && now.Size() == then.Size()
}

func (m *Maker) save(ws *host.Workspace, path string, data []byte) (tool.Result, error) {
	change := tool.Change{Path: ws.Rel(path), Action: tool.Modified}
	if _, err := os.Stat(path); err != nil {
		change.Action = tool.Created
	}
	if err := disk.WriteFile(path, data, 0o644); err != nil {
		return tool.Result{}, err
	}
	if info, err := os.Stat(path); err == nil {
		m.made.Store(path, info)
	}
	return tool.Result{Text: "Saved " + change.Path, Changes: []tool.Change{change}}, nil
}

const maxText = 32 << 20

// read takes the text from a file, with its secrets masked as they are for the model.
func (d *draft) read(env *tool.Env, source string) error {
	shown := env.Workspace.Rel(source)
	if info, err := os.Stat(source); err != nil {
		return err
	} else if !info.Mode().IsRegular() || info.Size() > maxText {
		return fault.New(fault.InvalidInput, "%s is not a text file of at most 32 MiB; name one that is", shown)
	}
	raw, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	text := toUTF8(raw)
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, "%PDF-") {
		return fault.New(fault.InvalidInput, "%s is not Markdown or HTML; read it with fs_read, and give its text as content", shown)
	}
	d.text = env.Redactor.Redact(text)
	return d.parse()
}

// toUTF8 reads a file as a browser would: by its BOM or its own declaration, else as Windows-1252.
func toUTF8(raw []byte) string {
	if utf8.Valid(raw) {
		return string(raw)
	}
	encoding, _, _ := charset.DetermineEncoding(raw, "")
	raw, _ = encoding.NewDecoder().Bytes(raw) // What it cannot read, it replaces.
	return regexp.MustCompile(`(?i)(<meta\b[^>]*charset=["']?)[\w-]+`).ReplaceAllString(strings.ToValidUTF8(string(raw), "\uFFFD"), "${1}utf-8")
}

func (d *draft) parse() (err error) {
	if d.text = strings.ReplaceAll(strings.TrimPrefix(d.text, "\ufeff"), "\r\n", "\n"); strings.TrimSpace(d.text) == "" {
		return fault.New(fault.InvalidArguments, "there is nothing to save; give the document as content")
	}
	if d.root, err = markup.Parse(d.text); err != nil {
		return err
	}
	for n := range d.root.Descendants() {
		if n.Type == html.ElementNode && d.title == "" && (n.Data == "title" || n.Data == "h1") {
			d.title = strings.Join(strings.Fields(typeset.Text(n)), " ")
		}
	}
	d.title = cmp.Or(d.title, strings.TrimSuffix(filepath.Base(d.path), filepath.Ext(d.path)))
	return nil
}
