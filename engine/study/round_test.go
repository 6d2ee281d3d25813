package study

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
)

func TestARoundTeachesBeforeAskingAndRepeatsMisses(t *testing.T) {
	round := NewRound(NewGenerator(1), Format{}, []*Item{
		{Entry: dictionary.FindEntry("画蛇添足"), Card: Card{Stability: 30}}, {Entry: dictionary.FindEntry("守株待兔")}, {Entry: dictionary.FindEntry("亡羊补牢")},
	})
	var steps []string
	for !round.IsOver() {
		if text := round.GetItem().Entry.Text; round.IsLesson() {
			steps = append(steps, "lesson "+text)
			round.CompleteLesson()
		} else {
			steps = append(steps, string(round.GetQuestion().Type)+" "+text)
			round.CompleteStep(len(steps) > 1)
		}
	}
	assert.Equal(t, []string{"recall 画蛇添足", "lesson 守株待兔", "lesson 亡羊补牢", "meaning 守株待兔", "meaning 亡羊补牢", "idiom 画蛇添足"}, steps)
	assert.Equal(t, []int{3, 1}, []int{round.CountCompleted(), round.CountMissed()})
}

func TestQuestionTypesFollowStabilityAndFormat(t *testing.T) {
	canSpeak := func(*dictionary.Entry) bool { return true }
	for _, testCase := range []struct {
		stability float64
		format    Format
		expected  []Type
	}{
		{1, Format{}, []Type{ChooseIdiom}},
		{3, Format{}, []Type{FillSentence, FillCharacter}},
		{3, Format{CanSpeak: canSpeak}, []Type{FillSentence, FillCharacter, Listen}},
		{10, Format{}, []Type{FillSentence, FillCharacter, OrderCharacters}},
		{10, Format{UsesFlashcards: true}, []Type{Flashcard}},
	} {
		counts := map[Type]int{}
		for seed := range uint64(30) {
			item := &Item{Entry: dictionary.FindEntry("画蛇添足"), Card: Card{Stability: testCase.stability}}
			counts[NewRound(NewGenerator(seed), testCase.format, []*Item{item}).GetQuestion().Type]++
		}
		assert.ElementsMatch(t, testCase.expected, slices.Collect(maps.Keys(counts)))
	}
}
