package study

import (
	"math"
	"slices"

	"chengyuwordle/engine/dictionary"
)

// PlacementLength is the number of questions in a placement test.
const PlacementLength = 20

// The model: a player of ability a knows the idiom of rank r with probability 1 / (1 + (r/a)^discrimination).
const (
	discrimination = 2
	// guessRate and slipRate are the probabilities of a correct answer to an unknown idiom, and of a wrong one to a known idiom.
	guessRate, slipRate = 1.0 / OptionCount, 0.03
	// abilityCount abilities, a factor of abilityRatio apart and starting at 1, are considered.
	abilityCount, abilityRatio = 56, 1.2
	// minKnownCount is the least estimate that can be told from guessing.
	minKnownCount = 10
	// skipProbability is the probability of being known from which an idiom is skipped.
	skipProbability = 0.9
)

func computeKnownProbability(ability, rank float64) float64 {
	return 1 / (1 + math.Pow(rank/ability, discrimination))
}

// PlacementResult is the outcome of a placement test.
type PlacementResult struct {
	// KnownCount estimates how many of the answers the player knows, to two significant digits. It is 0 for a beginner.
	KnownCount int
	// SkippedRank is the greatest rank that built-in courses skip.
	SkippedRank int
}

// Placement is an adaptive test: each question is near the rank that the answers so far make most informative.
type Placement struct {
	// Missed lists the idioms that were not answered correctly.
	Missed []*dictionary.Entry

	generator *Generator
	// posterior is the unnormalized probability of each ability.
	posterior [abilityCount]float64
	asked     []*dictionary.Entry
	question  *Question
}

// NewPlacement starts a test.
func NewPlacement(generator *Generator) *Placement {
	p := &Placement{generator: generator}
	for i := range p.posterior {
		p.posterior[i] = 1
	}
	return p
}

// CountCompleted returns the number of questions answered.
func (p *Placement) CountCompleted() int { return len(p.asked) }

// IsOver reports whether every question has been answered.
func (p *Placement) IsOver() bool { return len(p.asked) == PlacementLength }

// estimateAbility returns a quantile of the posterior.
func (p *Placement) estimateAbility(quantile float64) float64 {
	total := 0.0
	for _, probability := range p.posterior {
		total += probability
	}
	index := 0
	for sum := p.posterior[0]; sum < quantile*total && index < abilityCount-1; sum += p.posterior[index] {
		index++
	}
	return math.Pow(abilityRatio, float64(index))
}

// GetQuestion returns the current question, which is multiple choice.
func (p *Placement) GetQuestion() *Question {
	answers := dictionary.ListAnswers()
	center := min(p.estimateAbility(0.5), float64(len(answers)))
	for spread := center/4 + PlacementLength; p.question == nil; spread++ {
		index := int(center*0.8 + spread*(2*p.generator.Rand.Float64()-1))
		if index < 0 || index >= len(answers) {
			continue
		}
		if entry := &answers[index]; entry.IsGeneralPurpose() && !slices.Contains(p.asked, entry) && !slices.Contains(p.generator.Excluded, entry.Text) {
			if question, ok := p.generator.NewQuestion(entry, ChooseMeaning); ok {
				p.question = &question
			}
		}
	}
	return p.question
}

// AnswerQuestion advances the test. optionIndex is -1 if the player does not know.
func (p *Placement) AnswerQuestion(optionIndex int) {
	question := p.GetQuestion()
	for i := range p.posterior {
		known := computeKnownProbability(math.Pow(abilityRatio, float64(i)), float64(question.Entry.Rank))
		likelihood := known*(1-slipRate) + (1-known)*guessRate
		if optionIndex != question.AnswerIndex {
			likelihood = 1 - likelihood
		}
		p.posterior[i] *= likelihood
	}
	if optionIndex != question.AnswerIndex {
		p.Missed = append(p.Missed, question.Entry)
	}
	p.asked, p.question = append(p.asked, question.Entry), nil
}

// ComputeResult returns the estimate. SkippedRank uses a low quantile, since skipping an unknown idiom costs more than teaching a known one.
func (p *Placement) ComputeResult() PlacementResult {
	ability, answerCount, expectedCount := p.estimateAbility(0.5), len(dictionary.ListAnswers()), 0.0
	for rank := 1; rank <= answerCount; rank++ {
		expectedCount += computeKnownProbability(ability, float64(rank))
	}
	if expectedCount < minKnownCount {
		return PlacementResult{}
	}
	unit := math.Pow(10, max(math.Floor(math.Log10(expectedCount))-1, 0))
	skippedRank := p.estimateAbility(0.1) * math.Pow(1/skipProbability-1, 1.0/discrimination)
	return PlacementResult{KnownCount: int(math.Floor(expectedCount/unit) * unit), SkippedRank: min(int(skippedRank), answerCount)}
}
