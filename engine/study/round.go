package study

import (
	"slices"

	"chengyuwordle/engine/dictionary"
)

// The number of other steps before an idiom returns.
const lessonDelay, retryDelay = 1, 3

// Item is an idiom of a round, with its state when the round began.
type Item struct {
	Entry *dictionary.Entry
	Card  Card
	// IsMissed is set once an answer in this round was wrong.
	IsMissed bool

	isTaught bool
}

// Format selects the question types of a round.
type Format struct {
	// UsesFlashcards makes every question a Flashcard.
	UsesFlashcards bool
	// CanSpeak reports whether an idiom can be spoken. If it is nil there are no Listen questions.
	CanSpeak func(*dictionary.Entry) bool
}

// difficultyTiers lists the question types from each stability on, in days.
var difficultyTiers = []struct {
	minStability float64
	types        []Type
}{
	{0, []Type{ChooseMeaning}},
	{0.1, []Type{ChooseIdiom}},
	{2, []Type{FillSentence, FillCharacter, Listen}},
	{KnownStability, []Type{FillSentence, FillCharacter, OrderCharacters}},
	{21, []Type{Recall}},
}

// Round teaches the new idioms among its items, and asks about each item until it is answered correctly.
type Round struct {
	// Items is in the order given to NewRound.
	Items []*Item

	generator *Generator
	format    Format
	queue     []*Item
	// question is nil until GetQuestion is called for the current step.
	question *Question
}

// NewRound starts a round. Each of items needs its Entry and Card.
func NewRound(generator *Generator, format Format, items []*Item) *Round {
	return &Round{Items: items, generator: generator, format: format, queue: slices.Clone(items)}
}

// IsOver reports whether every item has been answered correctly. GetItem and the methods after it require that it is false.
func (r *Round) IsOver() bool { return len(r.queue) == 0 }

// CountCompleted returns the number of items that have been answered correctly.
func (r *Round) CountCompleted() int { return len(r.Items) - len(r.queue) }

// CountMissed returns the number of items that have had a wrong answer.
func (r *Round) CountMissed() (count int) {
	for _, item := range r.Items {
		if item.IsMissed {
			count++
		}
	}
	return count
}

// GetItem returns the item of the current step.
func (r *Round) GetItem() *Item { return r.queue[0] }

// IsLesson reports whether the current step teaches its item instead of asking about it.
func (r *Round) IsLesson() bool { return r.GetItem().Card.IsNew() && !r.GetItem().isTaught }

// CompleteLesson advances from a lesson. The item returns as a question.
func (r *Round) CompleteLesson() {
	r.GetItem().isTaught = true
	r.requeueItem(lessonDelay)
}

// GetQuestion returns the question of the current step.
func (r *Round) GetQuestion() *Question {
	if r.question == nil {
		// The last type is Flashcard, which every entry supports.
		question, _ := r.generator.NewQuestion(r.GetItem().Entry, r.listTypes(r.GetItem())...)
		r.question = &question
	}
	return r.question
}

// DisableListening replaces the current question, and makes no more Listen questions.
func (r *Round) DisableListening() { r.format.CanSpeak, r.question = nil, nil }

// listTypes returns the types of item's tier in random order, then those of each easier tier.
func (r *Round) listTypes(item *Item) (types []Type) {
	stability := item.Card.Stability
	if item.IsMissed {
		stability = min(stability, 1)
	}
	for _, tier := range slices.Backward(difficultyTiers) {
		if tier.minStability <= stability && !r.format.UsesFlashcards {
			types = append(types, shuffleCopy(r.generator.Rand, tier.types)...)
		}
	}
	if !r.format.UsesFlashcards {
		types = append(types, FillCharacter)
	}
	return append(slices.DeleteFunc(types, func(questionType Type) bool {
		return questionType == Listen && (r.format.CanSpeak == nil || !r.format.CanSpeak(item.Entry))
	}), Flashcard)
}

// CompleteStep advances from a question, or from the lesson of an idiom that the player knows. A missed item returns later.
func (r *Round) CompleteStep(isCorrect bool) {
	if isCorrect {
		r.queue, r.question = r.queue[1:], nil
		return
	}
	r.GetItem().IsMissed = true
	r.requeueItem(retryDelay)
}

func (r *Round) requeueItem(delay int) {
	item, index := r.queue[0], min(delay, len(r.queue)-1)
	copy(r.queue, r.queue[1:index+1])
	r.queue[index], r.question = item, nil
}
