package files

import (
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// sieve is an automaton that rules out lines which an expression cannot match, at one look-up a byte.
// It gives the next state for each state and byte, with "\n" standing for the end of the line.
// Whatever it cannot judge leads to maybe: a byte beyond ASCII, or one state too many.
type sieve [256][256]uint8

const (
	maybe     = 0
	lineStart = 1

	atStart = syntax.EmptyBeginLine | syntax.EmptyBeginText
	atEnd   = syntax.EmptyEndLine | syntax.EmptyEndText
	// longestSieved bounds the instructions of an expression, and so the time to build its sieve.
	longestSieved = 500
)

func newSieve(re *syntax.Regexp) *sieve {
	s := new(sieve)
	prog, err := syntax.Compile(re.Simplify())
	if err != nil || len(prog.Inst) > longestSieved {
		return s
	}
	first, matched := reach(prog, []rune{rune(prog.Start)}, atEnd)
	if matched {
		return s
	}
	// A state is the instructions that wait for the next byte. As runes, they make a map's key.
	states, numbers := [][]rune{maybe: nil, lineStart: first}, map[string]uint8{string(first): lineStart}
	for state := lineStart; state < len(states); state++ {
		for b := range rune(utf8.RuneSelf) {
			from, unmet := []rune{rune(prog.Start)}, atStart|atEnd
			for _, pc := range states[state] {
				if inst := &prog.Inst[pc]; inst.MatchRune(b) {
					from = append(from, rune(inst.Out))
				}
			}
			if b == '\n' {
				from, unmet = slices.Clone(states[state]), 0
			}
			switch next, matched := reach(prog, from, unmet); {
			case matched:
			case b == '\n':
				s[state][b] = lineStart
			default:
				if numbers[string(next)] == maybe && len(states) < len(s) {
					numbers[string(next)], states = uint8(len(states)), append(states, next)
				}
				s[state][b] = numbers[string(next)]
			}
		}
	}
	return s
}

// reach follows the instructions that take no input, and passes every assertion but the unmet ones.
// It returns those at which it stops, unless it comes to a match. It uses up from.
func reach(prog *syntax.Prog, from []rune, unmet syntax.EmptyOp) (waiting []rune, matched bool) {
	var seen [longestSieved]bool
	for len(from) > 0 {
		pc := from[len(from)-1]
		if from = from[:len(from)-1]; seen[pc] {
			continue
		}
		seen[pc] = true
		switch inst := &prog.Inst[pc]; inst.Op {
		case syntax.InstMatch:
			return nil, true
		case syntax.InstAlt, syntax.InstAltMatch:
			from = append(from, rune(inst.Out), rune(inst.Arg))
		case syntax.InstCapture, syntax.InstNop:
			from = append(from, rune(inst.Out))
		case syntax.InstEmptyWidth:
			if lacks := syntax.EmptyOp(inst.Arg) & unmet; lacks == 0 {
				from = append(from, rune(inst.Out))
			} else if lacks&atStart == 0 {
				waiting = append(waiting, pc)
			}
		default:
			waiting = append(waiting, pc)
		}
	}
	slices.Sort(waiting)
	return waiting, false
}

// admits reports whether the line, which holds no "\n", may match.
func (s *sieve) admits(line []byte) bool {
	state := uint8(lineStart)
	for _, b := range line {
		if state = s[state][b]; state == maybe {
			return true
		}
	}
	return s[state]['\n'] == maybe
}
