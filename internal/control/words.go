package control

import "mynah/internal/textual"

// These patterns only decide whether mynah looks for itself. Nothing is ever believed because of them.

var (
	// wantsGreen is a task whose goal is a passing check.
	wantsGreen = textual.Pattern(`(?i)\b(fix|repair)\b[^.]{0,40}\b(tests?|build)\b|\b(tests?|build)\b( \w+){0,2} (fail|broke)\w*\b.{0,60}\bfix\b|\b(make|get|until|so)\b[^.]{0,40}\b(tests?|build)\b[^.]{0,20}\b(pass|green)`)
	// wantsChange is a task that cannot be done without changing a file.
	wantsChange = textual.Pattern(`(?i)(^|[.,:] )(please )?(fix|add|implement|rename|change|update|edit|replace|remove|delete|create|refactor|set|move|bump|append|make|write|turn|insert|convert)\b`)
	// claimsGreen is an answer which says that the checks pass.
	claimsGreen = textual.Pattern(`(?i)\b(tests?|checks?|build)\b( \w+){0,2} (pass(es|ed|ing)?|succeed(s|ed)?|green)\b`)
	// onlyTalks is an answer that plans, instructs or shows code, where it was to act.
	onlyTalks = textual.Pattern("(?i)```" + `|\b(I will|I['’]ll|let me|let['’]s|I need to|we need to|we can|I['’]m going to|you (can|should|need to|could)|please provide|steps?:)|\bI('ve| have)? (added|changed|updated|created|renamed|replaced|removed|deleted)\b`)
)
