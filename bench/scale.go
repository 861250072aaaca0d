//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"mynah/internal/testkit"
)

func init() { sections["scale"] = section{slow: true, run: benchScale} }

const (
	// The usual sizes. A part is a section of a Markdown text.
	scaleFiles, scaleLines, scaleMemories, scaleTasks, scaleSteps, scaleParts = 200, 5000, 1000, 100, 50, 40
	// A cell gets no further round once it has taken scaleEnough. A ratio over scaleWorst is flagged.
	scaleRounds, scaleEnough, scaleWorst = 3, 60 * time.Millisecond, 12
)

// timed does an operation once, and fails unless that succeeded.
type timed func() (time.Duration, error)

// operation is a row of the table. before runs ahead of each round, and is not timed.
type operation struct {
	name                   string
	cli, console, mcp, acp timed
	before                 timed
	once                   bool
}

// operations lists the rows in the order that they run, since later ones use what earlier ones stored.
func (w *scaleUser) operations() []operation {
	words := strings.Fields(zipfTexts(1, 1, 12)[0])
	query, found := strings.Join(words[:4], " "), strings.Join(words[4:6], " ")
	const edit = `{"command":"sed -i 1,50s/return./return+#+/ */*/*0.go && echo edited"}`
	const fact = "the zebra# of the east wing sleeps in Frankfurt"
	var steps []testkit.Turn
	for i := range w.size * scaleSteps {
		steps = append(steps, testkit.Use("fs_read", fmt.Sprintf(`{"path":"part%d/pkg%d/file%d.go"}`, i/500, i/10, i)))
	}
	edited := w.cli("edited", "tools", "call", "terminal.exec", edit)
	return []operation{
		{name: "`memory import`", once: true, cli: w.cli(fmt.Sprint("Imported ", w.size*scaleMemories), "memory", "import", "../memories.jsonl")},
		{name: "Tasks piped into one conversation", once: true, console: w.piped(w.size * scaleTasks)},
		{name: "The first command, which saves the files", once: true, cli: w.cli("", "tools", "call", "terminal.exec", `{"command":"touch out/a"}`)},
		{name: "Start", cli: w.cli("mynah", "--version"), console: w.opening("/ commands"), acp: w.acp("session/new", `"mcpServers":[]`, "sessionId")},
		w.task("`ask`", "ask", "", testkit.Say("Hello.")),
		w.task("A long reply", "ask", "", testkit.Say(w.markdown)),
		w.tool("`fs.read`, the last page", "fs.read", fmt.Sprintf(`{"path":"big.txt","offset":%d}`, w.size*scaleLines-50), "of the log"),
		w.tool("`fs.search`", "fs.search", `{"pattern":"func f\\d+_7\\("}`, "_7()"),
		w.tool("`fs.find`", "fs.find", `{"glob":"*7.go"}`, "7.go"),
		w.tool("`fs.write`", "fs.write", fmt.Sprintf(`{"path":"out/new.txt","content":%q}`, w.big[:len(w.big)/20]), "created"),
		w.tool("`fs.patch`, one line", "fs.patch", `{"path":"out/big.txt","old_text":"entry 777 ","new_text":"item "}`, "modified"),
		w.tool("`fs.patch`, every tenth line", "fs.patch", `{"path":"out/big.txt","old_text":"0 of","new_text":"0 in","all":true}`, "modified"),
		w.tool("`fs.copy`, a tenth of the files", "fs.copy", `{"source":"../tenth","destination":"out/copy"}`, "Done"),
		w.tool("`terminal.exec`, long output", "terminal.exec", `{"command":"cat big.txt"}`, "of the log"),
		w.tool("`terminal.exec`, editing a tenth of the files", "terminal.exec", edit, "edited"),
		w.tool("`git.status`", "git.status", `{}`, "file0.go"),
		w.tool("`git.diff`", "git.diff", `{}`, "return+"),
		w.tool("`git.commit`", "git.commit", `{"message":"Edit","paths":["out/big.txt"]}`, "Edit"),
		w.tool("`archive.create`, a tenth of the files", "archive.create", `{"path":"out/a.zip","sources":["../tenth"]}`, "Packed"),
		w.tool("`archive.extract`, a tenth of the files", "archive.extract", `{"path":"../tenth.zip","destination":"out/x"}`, "Extracted"),
		w.tool("`pdf.create`", "pdf.create", `{"path":"out/book.pdf","source":"book.md"}`, "Saved"),
		w.tool("`fs.read`, PDF", "fs.read", `{"path":"book.pdf"}`, "Part 0"),
		w.tool("`fs.read`, Word", "fs.read", `{"path":"../book.docx"}`, "of the log"),
		w.tool("`web.fetch`", "web.fetch", `{"url":"`+w.site.URL+`/"}`, "about tea"),
		{name: "`browser.open`", once: true, cli: w.cli("about tea", "tools", "call", "browser.open", `{"url":"`+w.site.URL+`/short"}`)},
		w.tool("`tools.find`", "tools.find", `{"query":"who wrote this line"}`, "blame"),
		w.tool("`memory.search`", "memory.search", `{"query":"`+query+`"}`, found),
		w.tool("`memory.store`", "memory.store", `{"text":"kiwi# is ripe"}`, "Remembered"),
		w.task("A run of many steps", "run", "func f", append(steps, testkit.Say("Read."))...),
		{name: "`run show` of it", before: w.noteLastRun, cli: w.cli("file49.go", "run", "show", "RUN")},
		{
			name: "Resuming it", cli: w.scripted(w.cli("Done #.", "run", "resume", "RUN"), "", testkit.Say("Yes.")),
			console: w.opening("Carrying on", "--continue"), acp: w.acp("session/load", `"sessionId":"TALK","mcpServers":[]`, "modes"),
		},
		{name: "`runs`; `/audit`; `session/list`", cli: w.cli("completed", "runs"), console: w.console("/audit", "audit.log"), acp: w.acp("session/list", `"cursor":null`, "title")},
		{name: "`/diff`", before: edited, console: w.console("/diff", "file0.go")},
		{name: "`undo`", before: edited, cli: w.cli("Put back", "undo"), console: w.console("/undo", "Put back")},
		{name: "`runs delete`", before: w.noteLastRun, cli: w.cli("Deleted", "runs", "delete", "RUN")},
		{name: "`memory add`", cli: w.cli("Remembered", "memory", "add", fact), console: w.console("/remember "+fact, "Remembered")},
		{name: "`memory search`", cli: w.cli(found, "memory", "search", query), console: w.console("/recall "+query, found)},
		{name: "`memory list`", cli: w.cli("There are more", "memory", "list")},
		{name: "`memory export`", cli: w.cli("Exported", "memory", "export", "out/all.jsonl")},
		{name: "`memory reindex`", cli: w.cli("Rebuilt", "memory", "reindex")},
		{
			name: "`memory forget`", before: w.cli("Remembered", "memory", "add", fact), cli: w.cli("Forgot", "memory", "forget", "zebra#"),
			console: w.console("/forget zebra#", "Forgot"), mcp: w.mcp("memory.forget", `{"query":"zebra#"}`, "Forgot"),
		},
		{name: "`backup`", cli: w.cli("Backed up", "backup", "out/backup.db")},
		{name: "`restore`", before: w.cli("Backed up", "backup", "out/backup.db"), cli: w.cli("Restored", "restore", "out/backup.db")},
		{name: "`tools`", cli: w.cli("fs.read", "tools"), console: w.console("/tools git", "git.status")},
		{name: "`config set`", cli: w.cli("", "config", "set", "memory.budget", "400")},
		{name: "`doctor`", cli: w.cli("answers", "doctor")},
	}
}

// furnish writes the workspace, a git repository, and beside it the other inputs.
func (w *scaleUser) furnish() error {
	var big, markdown, body strings.Builder
	for i := range w.size * scaleLines {
		fmt.Fprintf(&big, "entry %d of the log says that all is well\n", i)
		if i%10 == 0 {
			fmt.Fprintf(&body, "<p><r><t>entry %d of the log</t></r></p>", i)
		}
	}
	for i := range w.size * scaleParts {
		fmt.Fprintf(&markdown, "## Part %d\n\nSome **prose** about `item%d`, and a few more words on it.\n\n- one\n- two\n\n```go\nx := f(%d)\n```\n\n", i, i, i)
	}
	w.big, w.markdown = big.String(), markdown.String()
	dir := filepath.Dir(w.work)
	err := errors.Join(undoRepository(w.work, w.size*scaleFiles), undoRepository(filepath.Join(dir, "tenth"), w.size*scaleFiles/10), os.RemoveAll(filepath.Join(dir, "tenth", ".git")))
	var tenth, docx bytes.Buffer
	packed, word := zip.NewWriter(&tenth), zip.NewWriter(&docx)
	err = errors.Join(err, packed.AddFS(os.DirFS(filepath.Join(dir, "tenth"))), packed.Close(), word.AddFS(fstest.MapFS{
		"_rels/.rels":       {Data: []byte(`<Relationships><Relationship Id="a" Type="x/officeDocument" Target="word/document.xml"/></Relationships>`)},
		"word/document.xml": {Data: []byte("<document><body>" + body.String() + "</body></document>")},
	}), word.Close())
	err = errors.Join(err, writeFiles(dir, map[string]string{
		"work/big.txt": w.big, "work/book.md": w.markdown, "tenth.zip": tenth.String(), "book.docx": docx.String(),
		"memories.jsonl": string(asLines(zipfTexts(1, w.size*scaleMemories, 12), true)),
		".gitconfig":     "[user]\nname = bench\nemail = bench@example.invalid\n[gc]\nauto = 0\n",
	}, strings.Clone))
	commit := exec.Command("sh", "-c", "git add . && git commit -qm Begin")
	commit.Dir, commit.Env = w.work, w.command().Env
	return errors.Join(err, commit.Run())
}

// best is the least time of a few rounds. Each finds the folder "out" with one new file in it.
func (w *scaleUser) best(op operation, do timed) (time.Duration, error) {
	var times []time.Duration
	for start := time.Now(); len(times) == 0 || (!op.once && len(times) < scaleRounds && time.Since(start) < scaleEnough); {
		w.round++
		out := filepath.Join(w.work, "out")
		err := errors.Join(os.RemoveAll(out), writeFiles(out, map[string]string{"big.txt": w.fill("round #\n") + w.big}, strings.Clone))
		if err == nil && op.before != nil {
			_, err = op.before()
		}
		if err != nil {
			return 0, err
		}
		took, err := do()
		if err != nil {
			return 0, err
		}
		times = append(times, took)
	}
	return slices.Min(times), nil
}

// benchScale times each operation through each interface that offers it, at the usual size and at ten times that.
func benchScale(b *bench) (failures error) {
	var users [2]*scaleUser
	var rows [2][]operation
	for i, size := range []int{1, 10} {
		users[i] = &scaleUser{size: size}
		defer users[i].close()
		if err := users[i].open(b); err != nil {
			return err
		}
		rows[i] = users[i].operations()
	}
	fmt.Println("\n| Operation, in ms | CLI | 10x | Console | 10x | MCP | 10x | ACP | 10x |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|")
	for row := range rows[0] {
		line := "| " + rows[0][row].name + " |"
		for way, name := range []string{"CLI", "console", "MCP", "ACP"} {
			var took [2]time.Duration
			var err error
			for i, user := range users {
				op := rows[i][row]
				if do := []timed{op.cli, op.console, op.mcp, op.acp}[way]; do != nil && err == nil {
					took[i], err = user.best(op, do)
				}
			}
			if err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s, %s: %w", rows[0][row].name, name, err))
			}
			line += scaleCells(took[0], took[1], err)
		}
		fmt.Println(line)
	}
	return failures
}

// scaleCells gives both times and their ratio, in bold if the time grew faster than the job.
func scaleCells(usual, large time.Duration, err error) string {
	switch {
	case err != nil:
		return " **failed** | |"
	case usual == 0:
		return " | |"
	}
	ratio := large.Seconds() / usual.Seconds()
	mark := map[bool]string{true: "**"}[ratio > scaleWorst]
	return fmt.Sprintf(" %.1f | %s%.0f (%.1fx)%s |", usual.Seconds()*1000, mark, large.Seconds()*1000, ratio, mark)
}
