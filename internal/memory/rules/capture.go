// Package rules reads what a user types, with no model: what to store, whom it is about, and what it replaces.
package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mynah/internal/memory/words"
)

// Statement is something to remember, in the user's own words.
type Statement struct {
	Text string
	// Kind is "fact", "preference", "decision" or "skill".
	Kind string
}

// longest bounds a captured statement in bytes. More than that is a document.
const longest = 4000

// Capture returns what typed asks to have remembered. whole is set if it says nothing else.
func Capture(typed string) (found []Statement, whole bool) {
	sentences := Sentences(ownWords(typed))
	whole = !strings.Contains(typed, "```")
	for i := 0; i < len(sentences); i++ {
		sentence := withoutPleasantries(sentences[i])
		if told, ok := afterRemember(sentence); ok {
			// "Remember this:" introduces the lines below it.
			if told == "" || strings.HasSuffix(told, ":") {
				told, i = strings.TrimSpace(told+" "+strings.Join(sentences[i+1:], "\n")), len(sentences)
			}
			if len(words.Terms(told)) > 0 && len(told) <= longest {
				found = append(found, Classify(told))
				continue
			}
		}
		if isStanding(sentence) && len(sentence) <= longest {
			found = append(found, Statement{sentence, "skill"})
			continue
		}
		said, rest := introduction(sentence)
		if said != "" {
			found = append(found, Statement{said, "fact"})
		}
		whole = whole && Trivial(rest)
	}
	return found, whole && len(found) > 0
}

// ownWords drops code blocks and quoted lines, which the user pasted and did not say.
func ownWords(typed string) string {
	var own strings.Builder
	fenced := false
	for line := range strings.Lines(typed) {
		if strings.Count(line, "```")%2 == 1 {
			fenced = !fenced
		} else if !fenced && !strings.HasPrefix(strings.TrimSpace(line), ">") {
			own.WriteString(line)
		}
	}
	return own.String()
}

// Sentences splits text at line ends and full stops, but not inside quotation marks or after an abbreviation.
func Sentences(text string) []string {
	var sentences []string
	for line := range strings.Lines(text) {
		start, quoted := 0, false
		for i, r := range line {
			end := i + utf8.RuneLen(r)
			switch r {
			case '"', '`', '“', '”':
				quoted = !quoted
			case '.', '!', '?', '。', '！', '？':
				if !quoted && (r > unicode.MaxASCII || strings.HasPrefix(line[end:], " ") && (r != '.' || !abbreviated(line[max(start, i-8):i]))) {
					sentences, start = append(sentences, strings.TrimSpace(line[start:end])), end
				}
			}
		}
		if rest := strings.TrimSpace(line[start:]); rest != "" {
			sentences = append(sentences, rest)
		}
	}
	return sentences
}

func abbreviated(before string) bool {
	last := before[strings.LastIndexByte(before, ' ')+1:]
	return strings.HasSuffix(last, ".") || strings.HasSuffix(last, "/") || last == "" || words.List("|dr|mr|mrs|ms|prof|st|e.g|i.e|vs|").Has(strings.ToLower(last))
}

// cut removes the first of the phrases that text begins with, in any letter case, and the punctuation after it.
func cut(text string, phrases ...string) (string, bool) {
	for _, phrase := range phrases {
		if len(text) < len(phrase) || !strings.EqualFold(text[:len(phrase)], phrase) {
			continue
		}
		if rest := text[len(phrase):]; rest == "" || phrase[0] >= utf8.RuneSelf || strings.ContainsAny(rest[:1], " \t,:") {
			return strings.TrimLeft(rest, " \t,:，："), true
		}
	}
	return text, false
}

func withoutPleasantries(sentence string) string {
	for again := true; again; {
		sentence, again = cut(sentence, "please", "also", "and", "oh", "ok", "okay", "hey", "hi", "hello", "mynah", "btw", "by the way", "actually", "just", "so", "you can", "请")
	}
	return sentence
}

// afterRemember returns what follows an order to remember. A question about the past is none.
func afterRemember(sentence string) (string, bool) {
	if asked, polite := cut(sentence, "can you", "could you", "will you"); polite {
		told, ok := cut(withoutPleasantries(asked), "remember that")
		return strings.TrimRight(told, "?"), ok
	}
	told, ok := cut(sentence, "remember that", "remember this:", "remember", "keep in mind that", "keep in mind", "don't forget that", "for future reference", "记住")
	if !ok || isQuestion(told) {
		return "", false
	}
	plain := words.Plain(told)
	if _, direct := cut(sentence, "remember that", "remember:"); !direct && len(plain) > 1 {
		rule := plain[0] == "when" && strings.Contains(told, ",") && words.List("|say|ask|type|").In(plain[:min(len(plain), 3)])
		if !rule && words.List("|when|what|how|who|where|why|which|whether|me|").Has(plain[0]) {
			return "", false
		}
	}
	if _, recalls := cut(told, "the time", "time when", "time we"); recalls && words.List("|when|we|i|").In(plain[:min(len(plain), 3)]) {
		return "", false
	}
	return told, len(plain) != 1 || !words.List("|this|that|it|me|").Has(plain[0])
}

func isQuestion(sentence string) bool {
	sentence = strings.TrimRight(sentence, " !.…")
	return strings.HasSuffix(sentence, "?") || strings.HasSuffix(sentence, "？")
}

// isStanding reports an instruction for the future.
func isStanding(sentence string) bool {
	rest, ok := withoutFromNowOn(sentence)
	if _, naming := cut(rest, "call me"); naming {
		return false
	}
	if _, habit := cut(sentence, "whenever i say", "whenever i ask", "whenever i type"); habit {
		ok = true
	}
	return ok && !isQuestion(sentence) && len(words.Plain(rest)) >= 2
}

func withoutFromNowOn(sentence string) (string, bool) {
	rest, ok := cut(sentence, "from now on", "going forward", "from here on", "in future,", "in the future, when", "从现在开始", "从现在起")
	return withoutPleasantries(rest), ok
}

// Trigger returns the words that set a skill off. standing is set for a skill that has none and always applies.
func Trigger(skill string) (trigger string, standing bool) {
	rest, standing := withoutFromNowOn(skill)
	for _, opening := range []string{"whenever", "when", "every time", "each time", "any time", "if", "before", "after"} {
		if condition, ok := cut(rest, opening); ok {
			return clause(condition), false
		}
	}
	for _, opening := range []string{" whenever ", " when ", " before ", " after "} {
		if _, after, ok := strings.Cut(rest, opening); ok {
			return clause(after), false
		}
	}
	_, absolute := cut(rest, "always", "never")
	return "", standing || absolute
}

// clause returns the condition that text begins with, without the verb of speaking.
func clause(text string) string {
	text, _ = cut(text, "i say", "i type", "i write", "i mention", "i ask you to", "i ask for", "i ask about", "i ask", "i tell you to", "asked to", "asked for")
	for _, marks := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"`", "`"}} {
		if inner, opened := strings.CutPrefix(text, marks[0]); opened {
			text, _, _ = strings.Cut(inner, marks[1])
			return text
		}
	}
	for _, end := range []string{",", ":", " then "} {
		if condition, _, ended := strings.Cut(text, end); ended {
			return condition
		}
	}
	// With no comma, the action begins at the next verb of command.
	fields := strings.Fields(text)
	for i := 1; i < len(fields); i++ {
		if commands.Has(fields[i]) && !words.IsStop(strings.ToLower(fields[i-1])) || fields[i] == "do" {
			return strings.Join(fields[:i], " ")
		}
	}
	return text
}

// notNames follow "call me" and "my name is" without being a name.
const notNames words.List = "|later|back|tomorrow|today|tonight|soon|now|maybe|asap|crazy|old|paranoid|lazy|stupid|naive|silly|picky|anytime|sometime|" +
	"next|around|right|first|whenever|whatever|anything|something|nothing|old-fashioned|wrong|missing|misspelled|spelled|spelt|irrelevant|unknown|important|shown|listed|" +
	"via|monday|tuesday|wednesday|thursday|friday|saturday|sunday|instead|thanks|because|names|"

// introduction splits "my name is Ada, and ..." into the part that gives a name, and the rest.
func introduction(sentence string) (said, rest string) {
	sentence, _ = withoutFromNowOn(sentence)
	after, ok := cut(sentence, "my name is", "my name's", "my name’s", "call me", "i go by", "我的名字是")
	if !ok {
		return "", sentence
	}
	end, count := 0, 0
	for field := range strings.FieldsSeq(after) {
		name := strings.TrimRight(field, ",.;!?。，")
		lower := strings.ToLower(strings.Trim(name, `"'`))
		first, _ := utf8.DecodeRuneInString(strings.Trim(name, `"'`))
		capital := unicode.IsUpper(first) && name != "I" && !strings.HasPrefix(name, "I'")
		filler, _, _ := strings.Cut(lower, "'")
		particle := count > 0 && words.List("|de|la|le|der|du|el|").Has(lower)
		if !unicode.IsLetter(first) || notNames.Has(lower) || words.IsStop(filler) && !capital && !particle {
			break
		}
		end, count = end+strings.Index(after[end:], name)+len(name), count+1
		if name != field && !abbreviated(name) {
			break
		}
	}
	rest = after[end:]
	if count == 0 || count > 5 || strings.HasPrefix(rest, "?") || count > 2 && strings.ToLower(after[:end]) == after[:end] {
		return "", sentence
	}
	return sentence[:len(sentence)-len(rest)], strings.TrimSuffix(strings.TrimRight(rest, ".!"), " from now on")
}

// Classify gives text, which the user wants remembered, its kind.
func Classify(text string) Statement {
	plain := words.Plain(text)
	kind := "fact"
	switch trigger, _ := Trigger(text); {
	case isStanding(text), trigger != "" && len(plain) > 2 && slices.Equal(plain[:2], []string{"when", "i"}) && words.List("|say|ask|type|").Has(plain[2]):
		kind = "skill"
	case words.List("|i prefer|i like|i love|i hate|i dislike|i don t like|my favourite|my favorite|my preferred|prefers|").In(plain):
		kind = "preference"
	case words.List("|we decided|i decided|we chose|we agreed|we picked|decision|").In(plain):
		kind = "decision"
	}
	return Statement{text, kind}
}
