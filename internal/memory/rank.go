package memory

import (
	"math"
	"math/bits"
	"slices"
)

// The signals that a memory's score is a weighted sum of. A turn's neighbours are the turns around it in
// its conversation. Any other memory stands alone, and is its own neighbour.
const (
	// Its BM25, as a part of the best, and its neighbours'.
	sigWords = iota
	sigWordsBefore
	sigWordsAsked
	sigWordsAfter
	sigWordsTwoBefore
	sigWordsNearby
	sigLoose
	// The part of the query that it covers: alone, with its neighbours, and with the whole sitting.
	sigCovered
	sigCoveredNearby
	sigCoveredSitting
	sigSpeaker
	sigSpeakerOfTwo
	sigInPeriod
	sigNearPeriod
	// What sort of turn it is.
	sigLength
	sigAsks
	sigAnswers
	sigOpens
	sigDated
	sigNames
	// It is the sort that the question wants.
	sigWantsTime
	sigWantsName
	sigWantsNumber
	sigWantsDeed
	sigWantsLiking
	sigWantsReason
	// Its similarity to the query above the typical, and its neighbours'.
	sigMeaning
	sigMeaningAsked
	sigMeaningAfter
	sigMeaningTwoBefore
	signalCount
)

// Signals is a value, or a weight, for each signal.
type Signals [signalCount]float32

// The weights are fitted to long conversations by `go run ./bench recall`, which prints them.
var (
	weightsByWords   = Signals{1.57, 0.37, 1.29, 0.24, 0.67, 2.43, 2.04, 1.21, 2.26, 0.99, 2.35, 1.42, 3.47, 2.45, 0.02, -0.45, 0.35, 0.82, 0.20, 0.38, 1.60, 0.79, 1.25, 0.61, 0.60, 0.86}
	weightsByMeaning = Signals{0.60, 0, 0.60, -0.30, -0.10, 2.14, 1.20, 0.87, 2.14, 0.13, 2.34, 1.43, 3.00, 2.61, 0.09, -0.44, 0.18, 0.64, 0.33, 0.31, 1.59, 0.79, 1.03, 0.56, 0.58, 0.89, 4.61, 0.68, 1.20, 1.67}
)

const (
	// recency is the most that being new can add: enough to break a tie, and no more.
	recency = 0.1
	// stated favours what was put on record over what was said in passing, and doubted counts against summaries and the model's notes.
	stated, doubted = 2, 1
	// linked is the part of a link's score that passes to the statements it leads to.
	linked = 0.4
	// faintest is the similarity below which meaning alone finds nothing.
	faintest = 0.12
)

type ranker struct {
	*search
	// best is the highest BM25, and total the weight of all the query's terms.
	best, total float32
	sittings    map[uint32]float32
	// typical is the similarity of chance, and stretch gives every query the same spread around it.
	typical, stretch float32
	// periods are the query's, in minutes.
	periods [][2]int32
}

func newRanker(s *search) *ranker {
	r := &ranker{search: s, best: 1e-6, total: 1e-6, sittings: map[uint32]float32{}}
	for _, id := range s.touched {
		if t := &s.tallies[id]; max(t.exact, t.loose/2) > r.best && s.eligible(id) {
			r.best = max(t.exact, t.loose/2)
		}
	}
	for _, term := range s.terms {
		if !term.speaker {
			r.total += term.idf
		}
	}
	for _, p := range s.periods {
		r.periods = append(r.periods, [2]int32{minuteOf(p.From), minuteOf(p.To)})
	}
	return r
}

func value(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// inPeriod also counts the days after it as near, since people tell of things a little later.
func (r *ranker) inPeriod(c *card) (in, near bool) {
	const day = 24 * 60
	at := c.minute()
	for _, p := range r.periods {
		in, near = in || at >= p[0] && at < p[1]+day/2, near || at >= p[0]-3*day && at < p[1]+10*day
	}
	return in, near
}

// firstSieve picks the candidates by the few signals that cost nothing.
func (r *ranker) firstSieve(n int) []int32 {
	best, dated := newLeaders(n), newLeaders(n/2)
	for _, id := range slices.Backward(r.touched) {
		t := &r.tallies[id]
		score := (4*t.exact+2*t.loose)/r.best + value(r.spoke != nil && r.spoke[id])
		if score+1 >= best.bar && r.eligible(id) {
			best.offer(id, score+value(!r.card(id).is(isTurn|isSummary)))
		}
	}
	if len(r.periods) > 0 {
		for id := int32(len(r.tallies)) - 1; id > 0; id-- {
			if in, near := r.inPeriod(r.card(id)); near && r.eligible(id) {
				dated.offer(id, 2*r.tallies[id].exact/r.best+value(in)+value(r.spoke != nil && r.spoke[id]))
			}
		}
	}
	pool := append(best.ids(), dated.ids()...)
	for id := range r.via {
		pool = append(pool, id)
	}
	// With only a speaker to go by, their latest turns are the answer.
	for id := len(r.spoke) - 1; id > 0 && len(pool) < r.query.Limit; id-- {
		if r.spoke[id] && r.eligible(int32(id)) {
			pool = append(pool, int32(id))
		}
	}
	return pool
}

// calibrate learns from a sample how similar a memory is to this query by chance, and how much that varies.
func (r *ranker) calibrate() error {
	// Below few, the sample is no guide. Up to small, it is cheap to take everything.
	const few, small, usualSpread = 64, 1000, 0.12
	r.stretch = 1
	samples := r.space.through
	if samples > small {
		samples = 24
	}
	sample := make([]int32, samples)
	for i := range samples {
		sample[i] = int32(1 + i*r.space.through/samples)
	}
	if err := r.measure(sample); err != nil || r.space.through < few {
		return err
	}
	var mean, square float64
	for _, id := range sample {
		x := float64(r.similarities[id])
		mean, square = mean+x/float64(samples), square+x*x/float64(samples)
	}
	r.typical, r.stretch = float32(mean), float32(usualSpread/max(math.Sqrt(max(square-mean*mean, 0)), usualSpread/2))
	return nil
}

// compare adds the memories nearest in meaning to pool, and measures those whose similarity could matter.
func (r *ranker) compare(codes *cache, pool []int32) ([]int32, error) {
	if err := r.calibrate(); err != nil {
		return nil, err
	}
	nearest, err := r.space.nearest(r.txn, codes, r.vector, max(80, 2*r.query.Limit), r.eligible)
	if err == nil {
		err = r.measure(nearest)
	}
	if err != nil {
		return nil, err
	}
	pool = append(pool, slices.DeleteFunc(nearest, func(id int32) bool { return r.similarities[id] < faintest })...)
	var leading []int32
	for _, hit := range r.rank(pool, r.query.Limit+20) {
		id := int32(hit.ID)
		leading = append(leading, id, r.neighbour(id, -1), r.neighbour(id, -2), r.neighbour(id, 1))
	}
	return pool, r.measure(leading)
}

// neighbour returns the turn so many steps from id in its sitting, or 0. Other memories may lie between them.
func (r *ranker) neighbour(id int32, steps int32) int32 {
	sitting := r.card(id).sitting()
	if sitting == 0 {
		return id
	}
	direction := max(min(steps, 1), -1)
	for at, gap := id+direction, 0; gap < 4; at += direction {
		if r.card(at).sitting() != sitting || !r.eligible(at) {
			gap++
		} else if steps -= direction; steps == 0 {
			return at
		}
	}
	return 0
}

// covered is the part of the query's weight that the terms in mask make up.
func (r *ranker) covered(mask uint32) (sum float32) {
	for ; mask != 0; mask &= mask - 1 {
		sum += r.terms[bits.TrailingZeros32(mask)].idf
	}
	return min(sum/r.total, 1)
}

// sittingCovered is how fully the turns around id deal with the query. A term counts more for each turn that has it.
func (r *ranker) sittingCovered(id int32) float32 {
	const reach = 40
	sitting := r.card(id).sitting()
	if sitting == 0 {
		return r.covered(r.tallies[id].has)
	}
	sum, known := r.sittings[sitting]
	if !known {
		var counts [mostTerms]float32
		for at := max(id-reach, 1); at <= id+reach && int(at) < len(r.tallies); at++ {
			for mask := r.tallies[at].has; mask != 0 && r.card(at).sitting() == sitting; mask &= mask - 1 {
				counts[bits.TrailingZeros32(mask)]++
			}
		}
		for i, term := range r.terms {
			sum += term.idf * counts[i] / (counts[i] + saturation) / r.total
		}
		r.sittings[sitting] = sum
	}
	return sum
}

func (r *ranker) meaning(id int32) float32 {
	if similarity, known := r.similarities[id]; known {
		return (similarity - r.typical) * r.stretch
	}
	return 0
}

func (r *ranker) signals(id int32) (s Signals) {
	c, t := r.card(id), r.tallies[id]
	before, twoBefore, after := r.neighbour(id, -1), r.neighbour(id, -2), r.neighbour(id, 1)
	words := func(id int32) float32 { return r.tallies[id].exact / r.best }
	asked := value(before == id || r.card(before).is(asks))
	nearby := t.has
	for steps := int32(1); steps <= 4; steps++ {
		a, b := r.neighbour(id, -steps), r.neighbour(id, steps)
		s[sigWordsNearby] = max(s[sigWordsNearby], words(id), words(a), words(b))
		if steps <= 2 {
			nearby |= r.tallies[a].has | r.tallies[b].has
		}
	}
	s[sigWords], s[sigWordsBefore], s[sigWordsAsked], s[sigWordsAfter], s[sigWordsTwoBefore] = words(id), words(before), asked*words(before), words(after), words(twoBefore)
	s[sigLoose] = t.loose / r.best
	s[sigCovered], s[sigCoveredNearby], s[sigCoveredSitting] = r.covered(t.has), r.covered(nearby), r.sittingCovered(id)
	in, near := r.inPeriod(c)
	s[sigInPeriod], s[sigNearPeriod] = value(in), value(near)
	s[sigMeaning], s[sigMeaningAsked], s[sigMeaningAfter], s[sigMeaningTwoBefore] = r.meaning(id), asked*r.meaning(before), r.meaning(after), r.meaning(twoBefore)
	if !c.is(isTurn) {
		return s
	}
	spoke := r.spoke != nil && r.spoke[id]
	s[sigSpeaker], s[sigSpeakerOfTwo] = value(spoke && r.speakers == 1), value(spoke && r.speakers > 1)
	s[sigLength] = float32(math.Log(float64(1+min(c.length(), 60)) / 16))
	s[sigAsks], s[sigAnswers], s[sigOpens] = value(c.is(asks)), asked, value(before == 0 && after != 0)
	s[sigDated], s[sigNames] = value(c.is(saysWhen)), value(c.is(hasName))
	for i, wanted := range []trait{saysWhen, hasName, hasNumber, reportsDeed, saysLiking, givesReason} {
		s[sigWantsTime+i] = value(c.is(r.wants & wanted))
	}
	return s
}

func (r *ranker) score(id int32, signals *Signals) float32 {
	weights := &weightsByWords
	if r.vector != nil {
		weights = &weightsByMeaning
	}
	c := r.card(id)
	months := float32(math.Abs(float64(minuteOf(r.now)-c.minute()))) / (30 * 24 * 60)
	score := dot(signals[:], weights[:]) + recency/(1+months) - doubted*value(c.is(isSummary|unconfirmed))
	if !c.is(isTurn | isSummary) {
		// For a statement, a synonym also does what a turn's neighbours would.
		score += stated*max(signals[sigCovered], signals[sigMeaning]) + 2*signals[sigLoose]
	}
	return score
}

// rank scores pool and its neighbours in full, and returns the best n. The hits have an id but no text.
func (r *ranker) rank(pool []int32, n int) []Hit {
	var ids []int32
	for _, id := range pool {
		ids = append(ids, id, r.neighbour(id, -1), r.neighbour(id, 1), r.neighbour(id, 2), r.neighbour(id, -2))
	}
	slices.Sort(ids)
	best := newLeaders(n)
	for _, id := range slices.Compact(ids) {
		if id == 0 {
			continue
		}
		signals := r.signals(id)
		score := r.score(id, &signals)
		if link, reached := r.via[id]; reached {
			signals = r.signals(link)
			passed := linked * r.score(link, &signals)
			score = max(score, passed) + min(score, passed)/4
		}
		best.offer(id, score)
	}
	hits := make([]Hit, len(best.ids()))
	for i, entry := range best.entries {
		similarity, compared := r.similarities[entry.id]
		hits[i] = Hit{
			ID: int64(entry.id), Score: entry.score, Signals: r.signals(entry.id),
			tally: r.tallies[entry.id], similarity: similarity, compared: compared, via: int64(r.via[entry.id]),
		}
	}
	return hits
}
