package study

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
)

func TestEveryCourseHasIdiomsWithMeanings(t *testing.T) {
	for _, course := range ListCourses() {
		entries := listCourseEntries(t, strings.ToUpper(course.ID))
		assert.NotEmpty(t, entries, course.ID)
		assert.False(t, slices.ContainsFunc(entries, func(entry *dictionary.Entry) bool {
			return !entry.HasMeaning() || course.Provenance == ModelLabelled && entry.IsMature
		}), course.ID)
		if course.spellings != "" {
			assert.Len(t, entries, strings.Count(course.spellings, "\n")-1, "%s lists text that is not a headword", course.ID)
		}
	}
	assert.Len(t, listCourseEntries(t, FirstCourseID), 100)
	assert.Contains(t, listCourseEntries(t, "fables"), dictionary.FindEntry("守株待兔"))
}

// simulatePlacement tests a player who knows each idiom by the test's own model, and guesses the others.
func simulatePlacement(seed uint64, ability float64) PlacementResult {
	generator := NewGenerator(seed)
	test := NewPlacement(generator)
	for !test.IsOver() {
		question, index := test.GetQuestion(), generator.Rand.IntN(OptionCount)
		if generator.Rand.Float64() < computeKnownProbability(ability, float64(question.Entry.Rank)) {
			index = question.AnswerIndex
		}
		test.AnswerQuestion(index)
	}
	return test.ComputeResult()
}

func TestPlacementEstimatesWithinAFactorOfTwo(t *testing.T) {
	const playerCount = 20
	for _, ability := range []float64{100, 600, 3000} {
		expectedCount, closeCount := ability*math.Atan(float64(len(dictionary.ListAnswers()))/ability), 0
		for seed := range uint64(playerCount) {
			result := simulatePlacement(seed, ability)
			if ratio := float64(result.KnownCount) / expectedCount; 0.5 <= ratio && ratio <= 2 {
				closeCount++
			}
			assert.Less(t, float64(result.SkippedRank), ability)
		}
		t.Logf("%.0f idioms known: %d of %d estimates within a factor of two", expectedCount, closeCount, playerCount)
		assert.GreaterOrEqual(t, closeCount, playerCount*8/10)
	}
}

func TestPlacementOfABeginnerAndOfAnExpert(t *testing.T) {
	beginner := NewPlacement(NewGenerator(1))
	for !beginner.IsOver() {
		beginner.AnswerQuestion(-1)
	}
	assert.Zero(t, beginner.ComputeResult())
	assert.Greater(t, simulatePlacement(1, math.Inf(1)).KnownCount, 6000)
}
