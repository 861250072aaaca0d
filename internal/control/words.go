package control

import "mynah/internal/textual"

// These patterns only decide whether mynah looks for itself. Nothing is ever believed because of them.

// opening is what may stand before the verb of an order.
const opening = `(?i)(^|[.,:;!] |\n)((please|just|now|then|also|and|let['’]?s|(can|could|would) you|I( want| need| would like|['’]d like) you to) )*`

var (
	// wantsGreen is a task whose goal is a passing check.
	wantsGreen = textual.Pattern(`(?i)\b(fix|repair)\b[^.]{0,40}\b(tests?|build)\b|\b(tests?|build)\b( \w+){0,2} (fail|broke)\w*\b.{0,60}\bfix\b|\b(make|get|until|so)\b[^.]{0,40}\b(tests?|build)\b[^.]{0,20}\b(pass|green)`)
	// wantsEdit is a task that cannot be done without changing a file. So is wantsMade, unless a tool makes such things.
	wantsEdit = textual.Pattern(opening + `(fix|add|implement|rename|change|update|edit|replace|remove|delete|refactor|set|bump|append|insert)\b`)
	wantsMade = textual.Pattern(opening + `(create|move|make|write|turn|convert)\b`)
	// order is the verb that a request to act begins with.
	order = textual.Pattern(`(?i)^(?:please |can you |could you |now )*(?:git )?(commit|push|deploy|create|make|open|switch|check ?out|(?:un)?zip|untar|extract|save|export|convert|turn|generate|start|launch)` +
		`(?:\W*$| (?:an?|it|this|that|them|these|the|my|me|all|every\w*|with|and|to|up|changes|now|\S+\.\w+)\b)`)
	// claimsGreen is an answer which says that the checks pass.
	claimsGreen = textual.Pattern(`(?i)\b(tests?|checks?|build)\b( \w+){0,2} (pass(es|ed|ing)?|succeed(s|ed)?|green)\b`)
	// onlyTalks is an answer that plans, instructs or shows code, where it was to act.
	onlyTalks = textual.Pattern("(?i)```" + `|\b(I will|I['’]ll|let me|let['’]s|I need to|we need to|we can|I['’]m going to|you (can|should|need to|could)|please provide|steps?:)|\bI('ve| have)? (added|changed|updated|created|renamed|replaced|removed|deleted)\b`)
)
