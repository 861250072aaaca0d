package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mynah/internal/testkit"
)

// documentsMynah shares one compiled PDF engine among the tests, which would each take seconds to make it.
func documentsMynah(t *testing.T, files map[string]string) *testkit.Mynah {
	t.Helper()
	m, engine := testkit.New(t, files), filepath.Join(testkit.Root(), "bin", "pdf-engine")
	if err := os.MkdirAll(engine, 0o700); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink(engine, filepath.Join(m.Data, "pdf-engine")) // Without it the test is only slower.
	return m
}

func documentsProgram(t *testing.T, m *testkit.Mynah, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(testkit.Need(t, program), args...)
	cmd.Dir, cmd.Env = m.Dir, m.Env
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func documentsHold(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text[:min(len(text), 3000)])
		}
	}
}

func documentsSample(name string) string {
	return testkit.Read(testkit.Root(), "e2e", "testdata", "documents", name)
}

func documentsRead(m *testkit.Mynah, name string, offset int) testkit.Result {
	arguments, _ := json.Marshal(map[string]any{"path": name, "offset": offset})
	return m.Run("tools", "call", "fs.read", string(arguments))
}

func TestDocumentsSavedByLibreOfficeReadAsShown(t *testing.T) {
	t.Parallel()
	m := documentsMynah(t, map[string]string{"letter.html": documentsSample("letter.html"), "accounts.fods": documentsSample("accounts.fods")})
	documentsProgram(t, m, "soffice", "--headless", "--infilter=HTML (StarWriter)", "--convert-to", "docx:MS Word 2007 XML", "letter.html")
	documentsProgram(t, m, "soffice", "--headless", "--convert-to", "xlsx", "accounts.fods")
	documentsRead(m, "letter.docx", 0).Expect(0, "# Terms of supply", "Grüße, Ελλάδα and Москва.", "[the terms](https://example.com/terms)",
		"1. Delivery\n  a. by road\n  b. by sea\n2. Payment", "- A loose point", "| Item | Count | Price |", `| Bolt \| nut |  | 0.40 |`, "| Total |  | 12.00 |")
	documentsRead(m, "accounts.xlsx", 0).Expect(0, `"Notes" at offset=10000001`,
		"2 | 04.03.2026 | February 29, 2024 | 09:05 | 12.3% | £1,234,567.50 |", "4 | Итого |  | 42 | 0.1 |", "1 | second sheet |")
	if out := documentsRead(m, "accounts.xlsx", 10000001).Expect(0, "second sheet").Out; strings.Contains(out, "Итого") {
		t.Errorf("the offset did not skip the first sheet:\n%s", out)
	}
}

func TestDocumentsLongPDFIsWholeAndReadsBack(t *testing.T) {
	t.Parallel()
	m := documentsMynah(t, map[string]string{"review.md": documentsSample("review.md") + "\nUnassigned: \U0010fffd\n"})
	m.Run("--yes", "tools", "call", "pdf.create", `{"path":"review","source":"review.md"}`).Expect(0, "Saved review.pdf", "can draw 1 character ")
	documentsProgram(t, m, "qpdf", "--check", "review.pdf")
	text := documentsProgram(t, m, "pdftotext", "-layout", "review.pdf", "-")
	documentsHold(t, text, "Η αποθήκη λειτουργεί", "Склад работает", "倉庫は毎日", "List<Order>", "W-130", "Page 10 of 1", "[U+10FFFD]", "the end of the review")
	for page := range strings.SplitSeq(text, "\f") {
		if strings.Contains(page, "W-") && !strings.Contains(page, "Remarks") {
			t.Errorf("a page of the table lacks its head:\n%s", page)
		}
	}
	documentsHold(t, documentsProgram(t, m, "pdfinfo", "-url", "review.pdf"), "https://example.com/methods/cost_to_serve\n")
	documentsRead(m, "review.pdf", 9).Expect(0, "[Page 9 of 1", "W-130")
	documentsRead(m, "review.pdf", 99).Expect(1, "has only 1")

	documentsProgram(t, m, "qpdf", "--encrypt", "open", "own", "256", "--", "review.pdf", "locked.pdf")
	documentsRead(m, "locked.pdf", 0).Expect(1, "locked.pdf is an encrypted PDF")
	testkit.Write(t, m.Dir, map[string]string{"torn.pdf": testkit.Read(m.Dir, "review.pdf")[:300]})
	documentsRead(m, "torn.pdf", 0).Expect(1, "torn.pdf is a damaged")
	documentsProgram(t, m, "pdftoppm", "-r", "30", "-png", "-singlefile", "review.pdf", "page")
	m.Run("--yes", "tools", "call", "pdf.create", `{"path":"picture.pdf","content":"![](page.png)"}`).Expect(0)
	documentsHold(t, documentsProgram(t, m, "pdfimages", "-list", "picture.pdf"), "image")
}

// documentsScan is a page that holds one picture and no text.
const documentsScan = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 20]/Contents 4 0 R>>endobj
4 0 obj<</Length 61>>stream
200 0 0 20 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID 00ff> EI
endstream endobj
trailer<</Root 1 0 R>>
`

// documentsGiveSight makes the server say that one model, and no other, can see.
func documentsGiveSight(s *testkit.Server, model string) {
	usual := s.Config.Handler
	s.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.URL.Path == "/api/show" && bytes.Contains(body, []byte(model)) {
			_, _ = io.WriteString(w, `{"capabilities":["completion","vision"]}`)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		usual.ServeHTTP(w, r)
	})
}

func TestDocumentsScanGoesToWhoeverCanSee(t *testing.T) {
	t.Parallel()
	m := documentsMynah(t, map[string]string{"scan.pdf": documentsScan})
	look := testkit.Use("fs_read", `{"path":"scan.pdf"}`)
	blind := m.Serve(look, testkit.Say("I cannot see it."))
	m.Run("ask", "what does it show?").Expect(0)
	documentsHold(t, blind.Requests()[1].Last(), "is a scan", "No model here can see")

	sighted := m.Serve(look, testkit.Say("Two bars."))
	sighted.Describe(testkit.Traits{Vision: true})
	m.Run("ask", "what does it show?").Expect(0)
	documentsHold(t, sighted.Requests()[1].Last(), `"images":["/9j/`)

	paired := m.Serve(look, testkit.Say("A black bar beside a white one."), testkit.Say("Two bars."))
	documentsGiveSight(paired, "scripted-eyes")
	testkit.Write(t, m.Data, map[string]string{"config.toml": `vision_model = "scripted-eyes"`})
	m.Run("ask", "what does it show?").Expect(0, "Two bars.")
	documentsHold(t, paired.Requests()[1].Body, "scripted-eyes", `"images":["/9j/`)
	documentsHold(t, paired.Requests()[2].Last(), "A black bar beside a white one.")
}

func TestDocumentsCommandContinuesAndCanBeUndone(t *testing.T) {
	t.Parallel()
	m := documentsMynah(t, nil)
	cut := func(text string) testkit.Turn { return testkit.Turn{Text: text, CutOff: true} }
	turns := []testkit.Turn{cut("# Guide\n\nYou can begin "), cut("with the fir"), cut("st step, "), cut("then the second, "), cut("then the third, "), testkit.Say("and stop.")}
	for _, flags := range [][]string{nil, {"--max-tokens", "50"}} {
		server := m.Serve(turns...)
		result := m.Run(append(flags, "--json", "pdf", "create a guide", "--out", "out/guide.pdf")...).Expect(0)
		if path := result.Get("path"); path != filepath.Join(m.Dir, "out", "guide.pdf") || len(server.Requests()) != len(turns) {
			t.Errorf("path %q after %d requests", path, len(server.Requests()))
		}
		documentsHold(t, documentsProgram(t, m, "pdftotext", "out/guide.pdf", "-"), "You can begin with the first step, then the second, then the third, and stop.")
		m.Run("undo", "--yes").Expect(0)
	}
	m.Serve(cut("# Guide\n\nNever ends"))
	m.Run("pdf", "a guide", "--out", "out/guide.pdf").Expect(1, "REPLY_TRUNCATED")
	if testkit.Read(m.Dir, "out", "guide.pdf") != "" {
		t.Error("a document that was cut off was saved")
	}
	m.Serve(testkit.Say("Here it is:\n\n```markdown\n# Guide\n\nAll of it.\n```"))
	m.Run("try", "again").Expect(0)
	if text := documentsProgram(t, m, "pdftotext", "out/guide.pdf", "-"); !strings.HasPrefix(text, "Guide\nAll of it.") {
		t.Errorf("trying again gave:\n%s", text)
	}
}

func TestDocumentsReplaceNothingUnasked(t *testing.T) {
	t.Parallel()
	m := documentsMynah(t, map[string]string{"old.pdf": "mine"})
	server := m.Serve(testkit.Use("pdf_create", `{"path":"elsewhere.pdf","content":"# By the tool"}`), testkit.Say("Saved it."))
	m.Run("pdf", "notes", "--out", "old.pdf").Expect(1, "already exists", "--yes")
	m.Run("--mode", "readonly", "pdf", "notes", "--out", "new.pdf").Expect(1, "DENIED")
	m.Run("--yes", "tools", "call", "pdf.create", `{"path":"old.pdf","content":"x"}`).Expect(1, "ALREADY_EXISTS")
	m.Run("--mode", "trusted", "tools", "call", "pdf.create", `{"path":"old.pdf","content":"x","overwrite":true}`).Expect(1, "APPROVAL_REQUIRED")
	if len(server.Requests()) > 0 || testkit.Read(m.Dir, "old.pdf") != "mine" {
		t.Fatal("the model was asked, or the file was replaced")
	}
	m.Run("pdf", "notes", "--out", "old.pdf", "--yes").Expect(0)
	documentsHold(t, documentsProgram(t, m, "pdftotext", "old.pdf", "-"), "By the tool")
}

func TestDocumentsDesktopIsThePlatforms(t *testing.T) {
	t.Parallel()
	m := documentsMynah(t, nil)
	testkit.Write(t, m.Home, map[string]string{".config/user-dirs.dirs": `XDG_DESKTOP_DIR="$HOME/Schreibtisch"` + "\n"})
	server := m.Serve(testkit.Say("# Plan\n\nRest on Sunday."), testkit.Use("pdf_create", `{"path":"~/Desktop/plan.pdf"}`), testkit.Say("Saved."))
	m.Pipe("plan my week\nsave this as a PDF on my Desktop\n", "--mode", "trusted").Expect(0)
	documentsHold(t, server.Requests()[1].Last(), "pdf_create(")
	documentsHold(t, documentsProgram(t, m, "pdftotext", filepath.Join(m.Home, "Schreibtisch", "plan.pdf"), "-"), "Rest on Sunday.")
}

func TestDocumentsPageErrorsGoBackToTheModel(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "chromium")
	m := documentsMynah(t, nil)
	const good = "<!DOCTYPE html>\n<html><body><script>document.title = 'ok'</script></body></html>\n"
	server := m.Serve(testkit.Say("Sure!\n```html\n<!DOCTYPE html><html><script>startTimer()</script></html>\n```"), testkit.Say("```html\n"+good+"```\nYou can open it now."))
	m.Run("html", "create a timer").Expect(0, "without errors")
	documentsHold(t, server.Requests()[1].Last(), "startTimer is not defined")
	if page := testkit.Read(m.Dir, "timer.html"); page != good {
		t.Errorf("the page is:\n%s", page)
	}
}

func TestDocumentsArchivesObeyTheGate(t *testing.T) {
	t.Parallel()
	m := testkit.New(t, map[string]string{"site/index.html": "hi", "site/private/plan.txt": "plan", "app/.env": "TOKEN=abcdefgh12345678"})
	m.Run("--yes", "tools", "call", "archive.create", `{"path":"app.zip","sources":["app"]}`).Expect(1, "APPROVAL_REQUIRED")
	m.Run("--yes", "tools", "call", "archive.create", `{"path":"site.zip","sources":["site"]}`).Expect(0, "2 files")
	documentsProgram(t, m, "unzip", "-t", "site.zip")
	m.Run("--yes", "tools", "call", "archive.extract", `{"path":"site.zip","destination":"copy"}`).Expect(0)
	if testkit.Read(m.Dir, "copy", "site", "index.html") != "hi" {
		t.Error("the file was not extracted")
	}
	m.Run("undo", "--yes").Expect(0)
	if _, err := os.Stat(filepath.Join(m.Dir, "copy")); err == nil {
		t.Error("undo left the folder")
	}
}
