// Package skills brings written instructions to the model when they apply: a SKILL.md when a request
// matches it, and a nested AGENTS.md when a file under it is touched.
package skills

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"mynah/internal/extend/textfile"
	"mynah/internal/host"
	"mynah/internal/policy"
	"mynah/internal/tool"
)

// Skill is one folder with a SKILL.md.
type Skill struct {
	Name        string `yaml:"name"`
	Description string `yaml:"description"`
	// Manual keeps it from surfacing unless the request calls for it as /name or $name.
	Manual bool   `yaml:"disable-model-invocation"`
	Dir    string `yaml:"-"`
	Body   string `yaml:"-"`
}

// shared are the folders that agents keep skills in, under a project or the home folder.
var shared = []string{".agents/skills", ".claude/skills", ".codex/skills"}

// Find returns the project's skills, then the user's. Of two with one name, the first counts.
func Find(env *tool.Env) []Skill {
	// The files are read side by side, since this stands before the first request.
	var found []*Skill
	var reading sync.WaitGroup
	search := func(root string, read func(path string) (string, error)) {
		entries, _ := os.ReadDir(root)
		for share := range slices.Chunk(entries, 16) {
			slots := make([]Skill, len(share))
			for i := range slots {
				found = append(found, &slots[i])
			}
			reading.Go(func() {
				for i, entry := range share {
					dir := filepath.Join(root, entry.Name())
					if text, err := read(filepath.Join(dir, "SKILL.md")); err == nil {
						slots[i] = parse(dir, text)
					}
				}
			})
		}
	}
	for _, place := range append([]string{".mynah/skills", ".github/skills"}, shared...) {
		search(filepath.Join(env.Workspace.Root(), place), func(path string) (string, error) { return readFreely(env.Workspace, path) })
	}
	search(filepath.Join(env.Config.Paths.ConfigDir, "skills"), textfile.Read)
	for _, place := range shared {
		search(env.Config.Paths.Abs("~/"+place), textfile.Read)
	}
	reading.Wait()
	var skills []Skill
	names := map[string]bool{}
	for _, s := range found {
		if s.Name != "" && !names[s.Name] {
			skills, names[s.Name] = append(skills, *s), true
		}
	}
	return skills
}

// readFreely reads a project's file, unless it is a link to something that the model would have to ask for.
func readFreely(ws *host.Workspace, path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", err
	}
	if ws.Read(resolved).Class != policy.Free {
		return "", os.ErrPermission
	}
	return textfile.Read(resolved)
}

func parse(dir, text string) Skill {
	s := Skill{Body: text}
	if rest, opens := strings.CutPrefix(strings.TrimSpace(text), "---"); opens {
		if head, body, closes := strings.Cut(rest, "\n---"); closes {
			s.Body = body
			// People write a colon in a description without quoting it. Its words still say what the skill is for.
			if yaml.Unmarshal([]byte(head), &s) != nil {
				s.Description, s.Manual = head, strings.Contains(head, "disable-model-invocation: true")
			}
		}
	}
	s.Dir, s.Body = dir, strings.TrimSpace(s.Body)
	s.Name = cmp.Or(strings.Join(strings.Fields(s.Name), " "), filepath.Base(dir))
	opening, _, _ := strings.Cut(s.Body, "\n")
	s.Description = cmp.Or(s.Description, opening)
	return s
}

// Note returns the skills that request calls for, as text for the model, or "".
// shown reports whether the conversation already holds a text.
func Note(env *tool.Env, request string, shown func(text string) bool) string {
	var parts []string
	matched := Match(Find(env), request)
	for _, s := range matched {
		heading := env.Redactor.Redact(fmt.Sprintf("Skill %q, from %s. Follow it if it fits the request:", s.Name, env.Workspace.Rel(s.Dir)))
		if !shown(heading) {
			parts = append(parts, heading+"\n"+excerpt(env, cmp.Or(s.Body, s.Description), filepath.Join(s.Dir, "SKILL.md"), env.Budget/len(matched)))
		}
	}
	return strings.Join(parts, "\n\n")
}

// excerpt is the start of text, which came from path, in about room bytes.
func excerpt(env *tool.Env, text, path string, room int) string {
	if text = env.Redactor.Redact(text); len(text) <= room {
		return text
	}
	text = text[:room]
	if end := strings.LastIndexByte(text, '\n'); end > room/2 {
		text = text[:end]
	}
	return strings.ToValidUTF8(text, "") + "\n[The rest is in " + env.Workspace.Rel(path) + "]"
}
