package guide

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"mynah/internal/agent/guide/outline"
	"mynah/internal/textual"
)

var (
	requestWord = textual.Pattern(`[a-z]{2,}|\d{2,}`)
	ending      = textual.Pattern(`^(\w{4,}?)(ing|ed|es|e|s)$`)
	// aboutCode is a request that can be about nothing but the workspace.
	aboutCode = textual.Pattern(`(?i)\b(this|our) (library|project|code(base)?|repo(sitory)?|package|module|program|app)\b|\b(which|what) (function|method|class|file)\b|\bin the code\b`)
	hump      = textual.Pattern(`([a-z])([A-Z])`)
)

// described finds the definitions outside tests that hold most of the words of request, best first.
// A rare word counts for more, and so does one in the name or the comment.
func described(files []*file, request string) []excerpt {
	share, fewest := 0.4, 2
	if aboutCode().MatchString(request) {
		share, fewest, request = 0.2, 1, aboutCode().ReplaceAllString(request, "")
	}
	var stems []string
	for _, word := range requestWord().FindAllString(strings.ToLower(request), 30) {
		if stem := ending().ReplaceAllString(word, "$1"); !strings.Contains(commonWords+smallWords, " "+word+" ") && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	type candidate struct {
		excerpt
		// holds says for each stem how plainly the definition has it.
		holds []float64
		score float64
	}
	var all []*candidate
	holders := make([]float64, len(stems))
	for _, f := range files {
		if len(stems) < fewest || len(f.text) <= rewriteBytes || testFile().MatchString(f.name) || path.Ext(f.name) == ".md" {
			continue
		}
		for _, b := range outline.Blocks(f.text) {
			c := &candidate{excerpt: excerpt{f, b}, holds: make([]float64, len(stems))}
			lead, body := strings.ToLower(hump().ReplaceAllString(b.Name, "$1 $2")+" "+c.lead()), strings.ToLower(c.code())
			for i, stem := range stems {
				if beginsWord(lead, stem) {
					c.holds[i] = 1
				} else if !b.Holds && beginsWord(body, stem) {
					c.holds[i] = 0.6
				}
				holders[i] += math.Ceil(c.holds[i])
			}
			all = append(all, c)
		}
	}
	var whole float64
	for i := range stems {
		// A word that the code lacks is the user's own way to put it, and says less against a match.
		weight := 1.0
		if holders[i] > 0 {
			weight = math.Log(1 + float64(len(all))/holders[i])
		}
		whole += weight
		for _, c := range all {
			c.score += weight * c.holds[i]
		}
	}
	all = slices.DeleteFunc(all, func(c *candidate) bool {
		return c.score < whole*share || len(slices.DeleteFunc(c.holds, func(h float64) bool { return h == 0 })) < fewest
	})
	slices.SortStableFunc(all, func(a, b *candidate) int { return cmp.Compare(b.score, a.score) })
	var found []excerpt
	for _, c := range all[:min(len(all), 3)] {
		found = append(found, c.excerpt)
	}
	return found
}

const smallWords = "a an as at be by do if in is it me my of on or so to we can get like there here about work works happen happens method handle handles handled explain "

// addDescribed shows the definition that request describes best, and how the next best begin. It reports whether there was any.
func (d *display) addDescribed(files []*file, request string) bool {
	for i, e := range described(files, request) {
		if i == 0 && len(e.code()) <= attachBytes {
			d.addExcerpt(e)
		} else {
			d.add("In "+e.name, e.lead())
		}
	}
	return d.Len() > 0
}

// addTestOf shows a test that calls target, the shortest of those named after it if any are, as a pattern for another and a place to put it.
func (d *display) addTestOf(files []*file, target excerpt) {
	var tests []excerpt
	for _, f := range files {
		if testFile().MatchString(f.name) && beginsWord(f.text, target.Name+"(") {
			for _, b := range outline.Blocks(f.text) {
				if e := (excerpt{f, b}); testName().MatchString(b.Name) && !b.Holds && beginsWord(e.code(), target.Name+"(") {
					tests = append(tests, e)
				}
			}
		}
	}
	if own := slices.DeleteFunc(slices.Clone(tests), func(e excerpt) bool {
		return !strings.HasPrefix(strings.ToLower(strings.TrimPrefix(e.Name[len("test"):], "_")), strings.ToLower(target.Name))
	}); len(own) > 0 {
		tests = own
	}
	if len(tests) > 0 {
		d.addExcerpt(slices.MinFunc(tests, func(a, b excerpt) int { return cmp.Compare(len(a.code()), len(b.code())) }))
	}
}
