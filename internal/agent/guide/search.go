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

const thisProject = `(this|our) (library|project|code(base)?|repo(sitory)?|package|module|program|app)\b`

var (
	requestWord = textual.Pattern(`[a-z]{2,}|\d{2,}`)
	ending      = textual.Pattern(`^(\w{4,}?)(ing|ed|es|e|s)$`)
	// aboutCode is a request that can be about nothing but the workspace.
	aboutCode  = textual.Pattern(`(?i)\b` + thisProject + `|\b(which|what) (function|method|class|file)\b|\bin the code\b`)
	aboutWhole = textual.Pattern(`(?i)\b(explain|describe|summari[sz]e|(guide|introduction) to|(overview|summary) of|about|what is) ` + thisProject + `|\bwhat does ` + thisProject + ` do\W*$`)
	readme     = textual.Pattern(`(?i)^readme(\.\w+)?$`)
	hump       = textual.Pattern(`([a-z])([A-Z])`)
)

// candidate is a definition, with how plainly it has each stem of a request, from 0 to 1.
type candidate struct {
	excerpt
	holds []float64
}

func (c candidate) score(weights []float64) (sum float64) {
	for i, weight := range weights {
		sum += weight * c.holds[i]
	}
	return sum
}

// described finds up to three definitions that have the words of request, best first. A rare word counts for more.
// Less of a match will do when it is sure that request is about the code.
func described(files []*file, request string, sure bool) (found []excerpt) {
	share, fewest := 0.4, 2
	if sure {
		share, fewest, request = 0.2, 1, aboutCode().ReplaceAllString(request, "")
	}
	stems := stemsOf(request)
	if len(stems) < fewest {
		return nil
	}
	all, holders := candidates(files, stems)
	var whole float64
	weights := make([]float64, len(stems))
	for i := range stems {
		// A word that the code lacks is the user's own way to put it, and says less against a match.
		if weights[i] = 1; holders[i] > 0 {
			weights[i] = math.Log(1 + float64(len(all))/float64(holders[i]))
		}
		whole += weights[i]
	}
	all = slices.DeleteFunc(all, func(c candidate) bool {
		return c.score(weights) < whole*share || len(slices.DeleteFunc(slices.Clone(c.holds), func(h float64) bool { return h == 0 })) < fewest
	})
	for len(found) < 3 && len(all) > 0 {
		best := slices.MaxFunc(all, func(a, b candidate) int { return cmp.Compare(a.score(weights), b.score(weights)) })
		found, all = append(found, best.excerpt), slices.DeleteFunc(all, func(c candidate) bool { return c.excerpt == best.excerpt })
		// The next should account for the words that this one does not.
		for i, plainly := range best.holds {
			weights[i] *= 1 - 0.7*plainly
		}
	}
	return found
}

func stemsOf(request string) (stems []string) {
	for _, word := range requestWord().FindAllString(strings.ToLower(request), 30) {
		if stem := ending().ReplaceAllString(word, "$1"); !strings.Contains(commonWords, " "+word+" ") && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

// candidates lists the definitions in long files other than tests, and counts those that have each stem.
func candidates(files []*file, stems []string) (all []candidate, holders []int) {
	holders = make([]int, len(stems))
	for _, f := range files {
		if len(f.text) <= rewriteBytes || testFile().MatchString(f.name) || path.Ext(f.name) == ".md" {
			continue
		}
		for _, b := range outline.Blocks(f.text) {
			c := candidate{excerpt{f, b}, make([]float64, len(stems))}
			lead, body := strings.ToLower(hump().ReplaceAllString(b.Name, "$1 $2")+" "+c.lead()), strings.ToLower(c.code())
			for i, stem := range stems {
				if beginsWord(lead, stem) {
					c.holds[i], holders[i] = 1, holders[i]+1
				} else if !b.Holds && beginsWord(body, stem) {
					c.holds[i], holders[i] = 0.6, holders[i]+1
				}
			}
			all = append(all, c)
		}
	}
	return all, holders
}

// addDescribed shows what request describes: definitions, or the start of the README for the project as a whole. It reports whether there was any.
func (d *display) addDescribed(files []*file, request string) bool {
	if i := slices.IndexFunc(files, func(f *file) bool { return readme().MatchString(f.name) }); i >= 0 && aboutWhole().MatchString(request) {
		text := files[i].text
		if len(text) > attachBytes {
			text = text[:strings.LastIndexByte(text[:attachBytes], '\n')+1]
		}
		d.add(files[i].name+" begins", text)
		return d.Len() > 0
	}
	for _, e := range described(files, request, aboutCode().MatchString(request)) {
		if d.used+len(e.code()) <= attachBytes {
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
