// Package outline finds the definitions in source code, and puts new versions of them in place.
// It goes by keywords and indentation, which serves Go, Python, JavaScript, TypeScript and Rust alike.
// All text has LF line ends.
package outline

import (
	"slices"
	"strings"

	"mynah/internal/textual"
)

// Block is one definition. Its offsets are in bytes, at the starts of lines.
type Block struct {
	Name string
	// Owner is the receiver's type or the enclosing definition, if there is one.
	Owner string
	// Start is where the comments and decorators above it begin, and Head where it does.
	Start, Head, End int
	// Indent is that of its first line.
	Indent string
	// Holds is set for a class, whose members are blocks too.
	Holds bool
}

var header = textual.Pattern(`^([ \t]*)(?:(?:export|default|async|pub(?:\([a-z]+\))?) )*` +
	`(?:(def|func|function\*?|fn|class|type|const|struct|enum|interface|impl(?: \w+ for)?) +(?:\((?:\w+ )?\*?(\w+)[^)]*\) +)?([\w$]+))`)

// Blocks lists the definitions of source in order: those at the top, and the members of classes.
func Blocks(source string) []Block {
	lines := slices.Collect(strings.Lines(source))
	offsets := make([]int, len(lines)+1)
	for i, line := range lines {
		offsets[i+1] = offsets[i] + len(line)
	}
	var blocks []Block
	var class Block
	for i, floor := 0, 0; i < len(lines); i++ {
		match := header().FindStringSubmatch(lines[i])
		if match == nil {
			continue
		}
		end, closed := blockEnd(lines, i)
		if !closed {
			break // From here on, what is code and what is quoted is not known.
		}
		start := i
		for start > floor && leadsIn(lines[start-1]) {
			start--
		}
		b := Block{Name: match[4], Owner: match[3], Start: offsets[start], Head: offsets[i], End: offsets[end], Indent: match[1]}
		if b.Head < class.End {
			b.Owner = class.Name
		} else if b.Holds = match[2] == "class" || strings.HasPrefix(match[2], "impl"); b.Holds {
			class, end = b, i+1
		}
		blocks, i, floor = append(blocks, b), end-1, end
	}
	return blocks
}

// blockEnd returns the line after the definition that begins at line head. closed is false if the
// text ends inside its brackets or quotes.
func blockEnd(lines []string, head int) (end int, closed bool) {
	level := len(indentOf(lines[head]))
	var open, quoted bool
	for i := head; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		if !quoted && (line == "" || isComment(line)) {
			continue
		}
		if !quoted && len(indentOf(lines[i])) <= level {
			closes := strings.ContainsAny(line[:1], "})]")
			if i > head && !open && line != "{" {
				return end, true
			}
			if i == head || closes || line == "{" {
				code, _, _ := strings.Cut(line, " //")
				open = strings.ContainsAny(code[len(code)-1:], "{([")
			}
		} else if !quoted && !open && strings.HasSuffix(line, "{") && strings.Contains(line, ")") && strings.HasSuffix(lines[i-1], ",\n") {
			open = true // The end of a signature that takes several lines.
		}
		if (strings.Count(line, "`")+strings.Count(line, `"""`)+strings.Count(line, "'''"))%2 == 1 {
			quoted = !quoted
		}
		end = i + 1
	}
	return end, !open && !quoted
}

// leadsIn reports a decorator or a comment, unless that is a model's mark for code that it left out.
func leadsIn(line string) bool {
	text := strings.TrimLeft(line, " \t/#")
	return (isComment(line) || strings.HasPrefix(text, "@")) && !strings.HasPrefix(text, "...")
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "/*") ||
		line == "*" || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "*/")
}
