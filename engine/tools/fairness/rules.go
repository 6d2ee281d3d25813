package main

import (
	"cmp"
	"math"
	"slices"

	"chengyuwordle/engine/dictionary"
)

// view is the candidates that a player weighs, with every trait of each.
type view struct {
	idioms []*dictionary.Entry
	// values has a row for each idiom and a column for each trait.
	values [][]float64
	// answer is the answer's row, or -1 if the player has wrongly set it aside.
	answer int
}

// The positions in newViews of the views that a player would take on any puzzle, and on a daily.
const (
	allView = iota
	dailyView
)

// viewNames describes the views in the order of newViews.
var viewNames = []string{"all candidates", "daily-pool candidates", "daily-pool candidates, the rest ignored"}

func newViews(b *board) []view {
	dailies := filterSlice(b.candidates, isDaily)
	return []view{newView(b, b.candidates, b.candidates), newView(b, dailies, b.candidates), newView(b, dailies, dailies)}
}

// newView weighs some idioms, comparing each with those in among.
func newView(b *board, idioms, among []*dictionary.Entry) view {
	return view{idioms, mapSlice(idioms, func(entry *dictionary.Entry) []float64 {
		s := newCandidate(b, among, entry)
		return mapSlice(traits, func(t trait) float64 { return t.computeValue(s) })
	}), slices.Index(idioms, b.answer)}
}

// selector is the position that a rule takes from candidates sorted by a trait, highest first.
type selector struct {
	name        string
	getPosition func(candidates int) int
}

// Keeping the answer from the ends could simply move it next door, so the inner positions are tried too.
var selectors = []selector{
	{"highest", func(int) int { return 0 }},
	{"lowest", func(n int) int { return n - 1 }},
	{"second highest", func(int) int { return 1 }},
	{"second lowest", func(n int) int { return n - 2 }},
	{"third highest", func(int) int { return 2 }},
	{"third lowest", func(n int) int { return n - 3 }},
	{"middle", func(n int) int { return n / 2 }},
}

// computePositionProbability is the chance that the answer comes at a position when the scores are
// sorted, highest first, with ties in random order.
func computePositionProbability(position int, scores []float64, answer int) float64 {
	if answer < 0 {
		return 0
	}
	const tie = 1e-9 // sums of the same fractions can differ in their last bits
	above := countMatches(scores, func(score float64) bool { return score > scores[answer]+tie })
	level := countMatches(scores, func(score float64) bool { return math.Abs(score-scores[answer]) <= tie })
	if float64(position) < above || float64(position) >= above+level {
		return 0
	}
	return 1 / level
}

// rule is a way to choose a first guess, and the share of puzzles that it wins.
type rule struct {
	trait, selector, view string
	winRate               float64
}

func (r rule) String() string { return r.selector + " " + r.trait + ", of " + r.view }

func (r rule) isEndRule() bool {
	return r.selector == selectors[0].name || r.selector == selectors[1].name
}

// evaluateRules plays every trait, pick and view on the puzzles. The best rule comes first.
func evaluateRules(puzzles []puzzle) (rules []rule) {
	for v, viewName := range viewNames {
		for t, trait := range traits {
			wins := make([]float64, len(selectors))
			for _, puzzle := range puzzles {
				view := puzzle.views[v]
				scores := mapSlice(view.values, func(row []float64) float64 { return row[t] })
				for p, pick := range selectors {
					wins[p] += computePositionProbability(pick.getPosition(len(scores)), scores, view.answer)
				}
			}
			for p, pick := range selectors {
				rules = append(rules, rule{trait.name, pick.name, viewName, wins[p] / float64(len(puzzles))})
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b rule) int { return cmp.Compare(b.winRate, a.winRate) })
	return rules
}
