package chain

import (
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// The bounds of par.
const (
	MinPar = 3
	MaxPar = 6
)

const idPrefix = "ch-"

// minDailyStartCount keeps a pair from recurring within that many cycles of the daily goals.
const minDailyStartCount = 4

// dealProfile is what a puzzle is drawn from. Changing dailyProfile changes every daily.
type dealProfile struct {
	poolSize int
	// pars has each par as often as it is dealt.
	pars []int
}

var (
	dailyProfile   = dealProfile{pool.EverydayCount, []int{3, 3, 3, 3, 4, 4, 4, 5, 5, 6}}
	randomProfiles = map[guess.Level]dealProfile{
		guess.Learner: {pool.LearnerCount, []int{3, 3, 4}},
		guess.Hard:    {pool.WellKnownCount, []int{5, 5, 6}},
	}
)

// An answer is the start and the goal with a space between them.
func formatAnswer(start, goal pool.Idiom) string { return start.String() + " " + goal.String() }

func parseAnswer(answer string) (start, goal pool.Idiom, ok bool) {
	startText, goalText, _ := strings.Cut(answer, " ")
	start, isStart := pool.ParseIdiom(startText)
	goal, isGoal := pool.ParseIdiom(goalText)
	return start, goal, isStart && isGoal
}

// listStarts returns the idioms whose shortest chain to goal has par links, both among
// the profile's idioms and among the whole pool. Each offers a choice of first links.
func (p dealProfile) listStarts(goal pool.Idiom, par int) []pool.Idiom {
	all := loadPoolGraph()
	wellKnown := all.limitTo(p.poolSize)
	distances := wellKnown.measureDistances(goal[0], nil)
	starts := slices.DeleteFunc(slices.Clone(wellKnown.idioms), func(start pool.Idiom) bool {
		return start == goal || distances[getLastChar(start)] != par || len(wellKnown.listEdges(all.outgoing[getLastChar(start)], nil)) < 2
	})
	if len(starts) > 0 {
		distances = all.measureDistances(goal[0], nil)
	}
	return slices.DeleteFunc(starts, func(start pool.Idiom) bool { return distances[getLastChar(start)] != par })
}

// generateAnswer draws a par, a goal and a start.
func (p dealProfile) generateAnswer(seed uint64) string {
	source := new(prng.Source(seed))
	par := prng.DrawItem(source, p.pars)
	for {
		goal := prng.DrawItem(source, pool.ListIdioms()[:p.poolSize])
		if starts := p.listStarts(goal, par); len(starts) > 0 {
			return formatAnswer(prng.DrawItem(source, starts), goal)
		}
	}
}

// loadDailyGoals returns, shuffled, the idioms of dailyProfile that a chain of MaxPar of them leads to.
var loadDailyGoals = sync.OnceValue(func() []pool.Idiom {
	idioms := pool.ListIdioms()[:dailyProfile.poolSize]
	// depths has the length, up to MaxPar, of the longest chain that ends in each character.
	depths := map[rune]int{}
	for depth := range MaxPar {
		for _, idiom := range idioms {
			if depths[idiom[0]] >= depth && idiom[0] != getLastChar(idiom) {
				depths[getLastChar(idiom)] = depth + 1
			}
		}
	}
	goals := slices.DeleteFunc(slices.Clone(idioms), func(goal pool.Idiom) bool { return depths[goal[0]] < MaxPar })
	prng.ShuffleItems(new(prng.Source(0)), goals)
	return goals
})

// GetDailyAnswer implements guess.Rules. The start and the goal are the same at each level.
// The goals go in a cycle of nearly three years, and each takes its next start in the next cycle.
func (Rules) GetDailyAnswer(day daily.Number) string {
	source, goals := new(prng.Source(day)), loadDailyGoals()
	goal, pars := goals[day.ToIndex(len(goals))], slices.Clone(dailyProfile.pars)
	prng.ShuffleItems(source, pars)
	for index, par := range pars {
		if slices.Index(pars, par) < index {
			continue
		}
		if starts := dailyProfile.listStarts(goal, par); len(starts) >= minDailyStartCount {
			cycle := daily.Number(int(day) / len(goals))
			return formatAnswer(starts[(cycle+daily.Number(getLastChar(goal))).ToIndex(len(starts))], goal)
		}
	}
	return dailyProfile.generateAnswer(source.DrawUint64())
}

// ListAnswers implements guess.Rules.
func (Rules) ListAnswers(guess.Level) []string { return nil }

// GenerateAnswer implements guess.AnswerGenerator.
func (Rules) GenerateAnswer(seed uint64, level guess.Level) string {
	if profile, exists := randomProfiles[level]; exists {
		return profile.generateAnswer(seed)
	}
	return dailyProfile.generateAnswer(seed)
}

// DealPuzzle implements guess.Rules. Its Clues are a solution, so their number is par.
func (Rules) DealPuzzle(answer string, level guess.Level) guess.Puzzle {
	puzzle := guess.Puzzle{Kind: Kind, Level: level, Answer: answer}
	start, goal, _ := parseAnswer(answer)
	route, _ := findAnswerRoute(getLastChar(start), goal[0], listMatureIdioms())
	for _, idiom := range route {
		puzzle.Clues = append(puzzle.Clues, idiom.String())
	}
	return puzzle
}

// FormatID implements guess.Rules. An ID holds the start and the goal themselves.
func (Rules) FormatID(answer string) string {
	start, goal, _ := parseAnswer(answer)
	return idPrefix + start.FormatID() + goal.FormatID()
}

// ParseID implements guess.Rules. It accepts any two idioms that a chain of answers links.
func (r Rules) ParseID(id string) (string, bool) {
	rest, hasPrefix := strings.CutPrefix(id, idPrefix)
	if !hasPrefix {
		return "", false
	}
	start, rest, isStart := pool.CutIdiom(rest)
	goal, rest, isGoal := pool.CutIdiom(rest)
	answer := formatAnswer(start, goal)
	return answer, isStart && isGoal && rest == "" && r.IsValidPuzzle(r.DealPuzzle(answer, guess.Normal))
}

// IsValidAnswer implements guess.PuzzleValidator.
func (Rules) IsValidAnswer(answer string) bool {
	_, _, ok := parseAnswer(answer)
	return ok
}

// IsValidPuzzle implements guess.PuzzleValidator.
func (Rules) IsValidPuzzle(puzzle guess.Puzzle) bool {
	previous, goal, ok := parseAnswer(puzzle.Answer)
	for _, text := range append(slices.Clone(puzzle.Clues), goal.String()) {
		next, isIdiom := pool.ParseIdiom(text)
		ok, previous = ok && isIdiom && next[0] == getLastChar(previous), next
	}
	return ok && len(puzzle.Clues) > 0
}

// DescribePuzzle implements guess.Describer.
func (Rules) DescribePuzzle(puzzle guess.Puzzle) map[string]any {
	start, goal, _ := parseAnswer(puzzle.Answer)
	return map[string]any{"start": start.String(), "goal": goal.String(), "par": len(puzzle.Clues), "solution": puzzle.Clues}
}
