package secret

import "strings"

// span is a stretch of text to mask.
type span struct{ start, end int }

// Contains reports whether text holds something shaped like a secret: a vendor's key, a token, a
// private key, a password in an address, or a random value given to a name such as API_KEY.
func Contains(text string) bool { return len(shapes(text)) > 0 }

// prefixes begin the keys of well-known services.
var prefixes = []string{
	"sk-", "sk_live_", "sk_test_", "rk_live_", "whsec_", "csk-", "gsk_", "xai-", "pplx-", "tvly-", "hf_", "r8_", "AIza", "GOCSPX-",
	"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "npm_", "pypi-", "dckr_pat_", "dop_v1_", "shpat_",
	"xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xapp-", "AGE-SECRET-KEY-",
}

// shortestKey is the length of the shortest random part of a key.
const shortestKey = 16

// shapes finds secrets by their form, in one pass.
func shapes(text string) []span {
	found := privateKeys(text)
	for at := 0; at < len(text); {
		if !isWord(text[at]) {
			at++
			continue
		}
		start := at
		at = runEnd(text, at, isWord)
		if start > 0 && text[start-1] == '\\' && at-start > 1 && strings.IndexByte("nrt", text[start]) >= 0 {
			start++ // The word follows an escape, as in JSON.
		}
		if s := shapeAt(text, start, at); s.end > s.start {
			found, at = append(found, s), max(at, s.end)
		}
	}
	return found
}

// shapeAt returns the secret that the word text[start:end] is, or introduces.
func shapeAt(text string, start, end int) span {
	word, rest := text[start:end], text[end:]
	if len(word) >= shortestKey {
		if isVendorKey(word) {
			return span{start, end}
		}
		if strings.HasPrefix(word, "eyJ") && strings.HasPrefix(rest, ".eyJ") {
			return span{start, runEnd(text, end, isToken)}
		}
	}
	switch {
	case strings.HasPrefix(rest, "://"):
		return addressPassword(text, end+len("://"))
	case (word == "Bearer" || word == "Basic") && strings.HasPrefix(rest, " "):
		return randomValue(text, end+1)
	}
	at := runEnd(text, end, isPadding)
	if at == len(text) || (text[at] != '=' && text[at] != ':') {
		return span{}
	}
	if value := randomValue(text, runEnd(text, at+1, isPadding)); value.end > value.start && isSecretName(word) {
		return value
	}
	return span{}
}

func isVendorKey(word string) bool {
	if len(word) == 20 && (word[:4] == "AKIA" || word[:4] == "ASIA") {
		return word == strings.ToUpper(word) && !strings.ContainsAny(word, "_-")
	}
	for _, prefix := range prefixes {
		if word[0] == prefix[0] && strings.HasPrefix(word, prefix) {
			return isRandom(word[len(prefix):]) || longestRun(word) >= 32
		}
	}
	return false
}

// addressPassword finds the password in "user:password@host", which begins at start.
func addressPassword(text string, start int) span {
	end := runEnd(text, start, func(c byte) bool { return c > ' ' && strings.IndexByte(`/"'\<>`+"`", c) < 0 })
	colon, sign := strings.IndexByte(text[start:end], ':'), strings.LastIndexByte(text[start:end], '@')
	if colon < 0 || sign < colon {
		return span{}
	}
	password := text[start+colon+1 : start+sign]
	if len(password) < 6 || strings.ContainsAny(password[:1], "$%{[*") || isCommon(password) {
		return span{}
	}
	return span{start + colon + 1, start + sign}
}

// randomValue returns the value at start, if it looks drawn at random and is not code.
func randomValue(text string, start int) span {
	// No key is longer, and the bound keeps a line of a=b=c=... from being read again for every name.
	end := runEnd(text[:min(len(text), start+512)], start, func(c byte) bool { return isWord(c) || c == '/' || c == '+' })
	if !isRandom(text[start:end]) || text[start] == '/' || (end < len(text) && strings.IndexByte("([{", text[end]) >= 0) {
		return span{}
	}
	return span{start, runEnd(text, end, isToken)}
}

// isRandom tells a key from a name made of words: it is long, and digits are scattered or many.
func isRandom(value string) bool {
	if len(value) < shortestKey {
		return false
	}
	var digits, groups, letters, turns int
	for i := range len(value) {
		switch c := value[i]; {
		case isDigit(c):
			if digits++; i == 0 || !isDigit(value[i-1]) {
				groups++
			}
		case isLetter(c):
			if letters++; i > 0 && c < 'a' && value[i-1] >= 'a' {
				turns++
			}
		}
	}
	scattered := groups >= 3 || digits >= 6 || (digits > 0 && turns*5 >= len(value))
	return letters > 0 && scattered && longestRun(value) >= 10
}

func longestRun(value string) (longest int) {
	for at := 0; at < len(value); at++ {
		end := runEnd(value, at, func(c byte) bool { return isLetter(c) || isDigit(c) })
		longest, at = max(longest, end-at), end
	}
	return longest
}

// privateKeys finds the bodies of PEM and PGP private keys, also where the beginning or the end of one is cut off.
func privateKeys(text string) []span {
	const begin, mark = "-----BEGIN ", "PRIVATE KEY"
	found := keyEnds(text)
	for at := 0; ; {
		n := strings.Index(text[at:], begin)
		if n < 0 {
			return found
		}
		at += n + len(begin)
		label, _, closed := strings.Cut(text[at:min(len(text), at+48)], "-----")
		if !closed || !strings.Contains(label, mark) {
			continue
		}
		at += len(label) + len("-----")
		body, after, _ := strings.Cut(text[at:], "-----")
		if !strings.HasPrefix(after, "END ") {
			body = body[:runEnd(body, 0, func(c byte) bool { return isToken(c) || c <= ' ' || c == '\\' })]
		}
		// Code that only mentions the two markers has no base64 between them.
		if longestRun(body) >= 28 || (!strings.ContainsAny(body, `"'(`+"`") && longestRun(body) >= shortest && !strings.Contains(body, Mask)) {
			found = append(found, span{runEnd(text, at, func(c byte) bool { return c <= ' ' }), at + len(strings.TrimRight(body, "\r\n "))})
		}
	}
}

// keyEnds finds the lines of base64 that lead up to the closing marker of a private key.
func keyEnds(text string) (found []span) {
	for at := 0; ; {
		before, after, ok := strings.Cut(text[at:], "\n-----END ")
		if !ok {
			return found
		}
		if label, _, _ := strings.Cut(after[:min(len(after), 48)], "-----"); strings.Contains(label, "PRIVATE KEY") {
			run := before[len(strings.TrimRightFunc(before, func(r rune) bool { return r < 0x80 && r != '-' && (isToken(byte(r)) || r == '\r' || r == '\n') })):]
			if run = strings.TrimLeft(run, "\r\n"); longestRun(run) >= 28 {
				start := at + len(before) - len(run)
				found = append(found, span{start, start + len(strings.TrimRight(run, "\r\n"))})
			}
		}
		at = len(text) - len(after)
	}
}

func runEnd(text string, at int, in func(byte) bool) int {
	for at < len(text) && in(text[at]) {
		at++
	}
	return at
}

func isDigit(c byte) bool   { return c-'0' < 10 }
func isLetter(c byte) bool  { return (c|0x20)-'a' < 26 }
func isWord(c byte) bool    { return isLetter(c) || isDigit(c) || c == '_' || c == '-' }
func isToken(c byte) bool   { return isWord(c) || c == '.' || c == '/' || c == '+' || c == '=' }
func isPadding(c byte) bool { return c == ' ' || c == '"' || c == '\'' || c == '\\' }
