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
	// method is set if it has no keyword. accessor tells a getter from the setter of the same name.
	method   bool
	accessor string
}

var (
	header = textual.Pattern(`^[ \t]*(?:(?:export|default|declare|abstract|async|unsafe|pub(?:\([a-z]+\))?) )*` +
		`(def|func|function\*?|(?:const )?fn|class|trait|type|const|var|let|struct|enum|interface) +(?:\((?:\w+ )?\*?(\w+)[^)]*\) +)?([\w$]+)`)
	// A Rust type has one impl for each trait, so the trait is part of the name.
	impl    = textual.Pattern(`^(?:unsafe )?impl(?:<.*?>)? ([\w:]+)(?:<.*?>)?( for [\w:]+)?`)
	goGroup = textual.Pattern(`^(?:var|const|type) \(\n(?:\s*//.*\n)*\s*(\w+)`)
	// A method in JavaScript has no keyword, and may look like a statement or like a call with a callback.
	method    = textual.Pattern(`^[ \t]*(?:(?:public|private|protected|static|override|async) )*((?:[gs]et )?)\*?([\w$]+)(?:<.*>)?\((?:.*\)(?::.*)? \{(?:.*\})?)?\n`)
	statement = textual.Pattern(`^\s*(if|for|while|switch|catch|with|return)\b|\bfunction\b|=> \{\n`)
)

// named returns the definition that lines begin with, if any, without its place. member is set if it would be one of a class in braces.
func named(lines []string, member bool) (Block, bool) {
	line := lines[0]
	if importLine().MatchString(line) {
		return Block{}, false
	}
	if match := header().FindStringSubmatch(line); match != nil {
		return Block{Name: match[3], Owner: match[2], Holds: match[1] == "class" || match[1] == "trait"}, true
	}
	if match := impl().FindStringSubmatch(line); match != nil {
		return Block{Name: match[1] + match[2], Holds: true}, true
	}
	if strings.HasSuffix(line, " (\n") {
		if match := goGroup().FindStringSubmatch(strings.Join(lines[:min(len(lines), 20)], "")); match != nil {
			return Block{Name: match[1]}, true
		}
	}
	if match := method().FindStringSubmatch(line); match != nil && !statement().MatchString(line) && (member || !strings.HasSuffix(line, "(\n")) {
		return Block{Name: match[2], method: true, accessor: match[1]}, true
	}
	return Block{}, false
}

// Blocks lists the definitions of source in order: those at the top, and the members of classes.
func Blocks(source string) []Block {
	lines := slices.Collect(strings.Lines(source))
	offsets := make([]int, len(lines)+1)
	for i, line := range lines {
		offsets[i+1] = offsets[i] + len(line)
	}
	var blocks []Block
	var class Block
	for i, floor, braced := 0, 0, false; i < len(lines); i++ {
		member := offsets[i] < class.End
		b, found := named(lines[i:], member && braced)
		if !found {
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
		b.Start, b.Head, b.End, b.Indent = offsets[start], offsets[i], offsets[end], indentOf(lines[i])
		if member {
			b.Owner, b.Holds = class.Name, false
		} else if b.Holds {
			class, end, braced = b, i+1, strings.HasSuffix(lines[i], "{\n")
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
