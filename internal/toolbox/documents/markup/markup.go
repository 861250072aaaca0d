// Package markup turns what a model writes, Markdown or HTML, into one kind of tree.
package markup

import (
	"bytes"
	_ "embed"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	htmlrenderer "github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"
	dom "golang.org/x/net/html"

	"mynah/internal/fault"
)

// IsPage reports whether text is a whole HTML document.
func IsPage(text string) bool {
	return regexp.MustCompile(`(?is)^\s*(<!--.*?-->\s*)*<(!doctype|html|head|body)\b`).MatchString(text)
}

// isFragment reports whether text is HTML from end to end, with no Markdown heading or fence between.
func isFragment(text string) bool {
	return regexp.MustCompile(`(?is)^\s*<(h[1-6]|p|div|section|article|main|header|nav|table|ul|ol|style|script|meta|title|link|form|canvas|svg|button)\b.*>\s*$`).MatchString(text) &&
		!regexp.MustCompile("(?m)^(#+ |```)").MatchString(text)
}

func toHTML(text string) string {
	if IsPage(text) || isFragment(text) {
		return text
	}
	source := []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	tree := parser.New(
		parser.WithAutoHeadingID(), parser.WithIDGenerator(anchors{}),
		parser.WithExtensions(extension.NewTaskListItemParser(), extension.NewLinkifyParser()),
		parser.WithInlineParsers(util.Prioritized[parser.InlineParser](strikes{}, 500)),
		parser.WithParagraphTransformers(util.Prioritized[parser.ParagraphTransformer](tables{}, 200)),
		parser.WithASTTransformers(util.Prioritized[parser.ASTTransformer](manners{}, 500)),
	).Parse(source)
	var out bytes.Buffer
	_ = htmlrenderer.New(
		htmlrenderer.WithUnsafe(), htmlrenderer.WithNodeRenderer(kindTag, htmlrenderer.NodeRendererFunc(renderTag)),
		htmlrenderer.WithExtensions(extension.NewStrikethroughHTMLRenderer(), extension.NewTaskListItemHTMLRenderer()),
	).Render(&out, source, tree) // A buffer cannot fail.
	return out.String()
}

// Parse reads Markdown or HTML.
func Parse(text string) (*dom.Node, error) {
	root, err := dom.Parse(strings.NewReader(toHTML(text)))
	if err != nil {
		return nil, fault.New(fault.InvalidInput, "the document cannot be read (%w); nest it less deeply", err)
	}
	return root, nil
}

//go:embed page.css
var pageStyle string

// Page returns text as a whole HTML document. One that is whole already is not touched.
func Page(text, title string) string {
	if IsPage(text) {
		return text
	}
	return "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
		html.EscapeString(title) + "</title>\n<style>\n" + pageStyle + "</style>\n</head>\n<body>\n" + toHTML(text) + "</body>\n</html>\n"
}

// Unwrap returns the document in a model's answer, without the fence and the remarks around it.
// With page set, an HTML document is taken wherever it stands.
func Unwrap(answer string, page bool) string {
	if whole := regexp.MustCompile(`(?ims)(^[ \t]*<html\b|<!doctype html).*</html>`).FindString(answer); whole != "" && (page || IsPage(answer)) {
		return strings.TrimSpace(whole) + "\n"
	}
	const remark = "(?:[^#`\n][^\n]{0,300}\n*){0,2}?"
	answer = strings.TrimSpace(answer)
	// A fence without a language may hold a code sample, so it counts only around the whole answer.
	for _, wrapped := range []string{
		"(?is)^" + remark + "`{3,}(?:markdown|md|html)[ \t]*\n(.*)\n`{3,}\\s*" + remark + "$",
		"(?is)^`{3,}(?:markdown|md|html)[ \t]*\n(.*)$",
		"(?s)^`{3,}[ \t]*\n([#<].*)\n`{3,}$",
		`(?s)^[^#\n]{1,200}:\s+(?:---\s+)?(# .*)$`,
	} {
		if m := regexp.MustCompile(wrapped).FindStringSubmatch(answer); m != nil && fencesNest(m[1]) {
			return m[1] + "\n"
		}
	}
	return answer + "\n"
}

// fencesNest is false for text whose first fence closes a block, as when it is two samples and what lies between them.
func fencesNest(text string) bool {
	open := false
	for line := range strings.Lines(text) {
		if language, fence := strings.CutPrefix(strings.TrimSpace(line), "```"); fence {
			if open && strings.Trim(language, "`") != "" {
				return false
			}
			open = !open
		}
	}
	return true
}

// Join continues text that was cut off. A model may open its fence again, or begin the broken line again.
func Join(text, more string) string {
	if strings.Count("\n"+text, "\n```")%2 == 1 {
		more = regexp.MustCompile("^\\s*```[a-z]+\n").ReplaceAllString(more, "")
	}
	const leastRepeat = 12
	broken := strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:])
	if rest, repeated := strings.CutPrefix(strings.TrimLeft(more, " \t\n"), broken); repeated && len(broken) >= leastRepeat {
		return strings.TrimRight(text, " \t") + rest
	}
	return text + more
}
