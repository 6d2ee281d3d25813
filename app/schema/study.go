package schema

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math"
	"slices"

	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/study"
)

// StudyType is the event type of an answer to a study question. Its key is the idiom.
const StudyType = "study"

// studyVersion must be incremented whenever projectCard or projectPuzzleReviews gives a different result for existing events.
const studyVersion = 2

const (
	cardType         = store.DerivedPrefix + "card"
	puzzleReviewType = store.DerivedPrefix + "puzzle-review"
)

// EncodeReview returns the event of an answer. questionType is empty for a review that no question produced.
func EncodeReview(idiom string, review study.Review, questionType study.Type, time int64) store.Event {
	return store.Event{Type: StudyType, Key: idiom, Time: time, Fields: store.EncodeFields(map[string]string{
		"day": store.FormatInt(review.Day), "grade": store.FormatInt(review.Grade), "question": string(questionType),
	})}
}

func decodeReview(fields store.Fields) study.Review {
	return study.Review{Day: daily.Number(fields.GetInt("day")), Grade: study.Grade(fields.GetInt("grade"))}
}

func appendIntegers(content []byte, integers ...int) []byte {
	for _, integer := range integers {
		content = binary.LittleEndian.AppendUint32(content, uint32(integer))
	}
	return content
}

// decodeInteger returns the integer at index in the result of appendIntegers.
func decodeInteger(fields store.Fields, index int) int {
	return int(int32(binary.LittleEndian.Uint32([]byte(fields[4*index : 4*index+4]))))
}

// An encoded card is these integers, followed by each day on which the idiom was answered. A float64 takes two.
const (
	stabilityIndex = iota
	_
	difficultyIndex
	_
	firstDayIndex
	lastDayIndex
	dueIndex
	missCountIndex
	cardIntegerCount
)

func encodeCard(card *study.Card, days []byte) store.Event {
	content := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, math.Float64bits(card.Stability)), math.Float64bits(card.Difficulty))
	content = appendIntegers(content, int(card.FirstDay), int(card.LastDay), int(card.Due), card.MissCount)
	return store.Event{Type: cardType, Key: card.Idiom, Fields: store.Fields(append(content, days...))}
}

func decodeCard(event store.Event) study.Card {
	getFloat := func(index int) float64 {
		return math.Float64frombits(binary.LittleEndian.Uint64([]byte(event.Fields[4*index : 4*index+8])))
	}
	getDay := func(index int) daily.Number { return daily.Number(decodeInteger(event.Fields, index)) }
	return study.Card{
		Idiom: event.Key, Stability: getFloat(stabilityIndex), Difficulty: getFloat(difficultyIndex),
		FirstDay: getDay(firstDayIndex), LastDay: getDay(lastDayIndex), Due: getDay(dueIndex), MissCount: decodeInteger(event.Fields, missCountIndex),
	}
}

// listReviews returns the first valid review of each day, in order of day.
func listReviews(events []store.Event) (reviews []study.Review) {
	for _, event := range events {
		if review := decodeReview(event.Fields); review.Grade.IsValid() {
			reviews = append(reviews, review)
		}
	}
	slices.SortStableFunc(reviews, func(x, y study.Review) int { return cmp.Compare(x.Day, y.Day) })
	return slices.CompactFunc(reviews, func(x, y study.Review) bool { return x.Day == y.Day })
}

// applyReviews returns the encoding of card and days after reviews.
func applyReviews(card study.Card, days []byte, reviews []study.Review) store.Event {
	for _, review := range reviews {
		card.ApplyReview(review)
		days = appendIntegers(days, int(review.Day))
	}
	return encodeCard(&card, days)
}

func projectCard(events []store.Event) []store.Event {
	reviews := listReviews(events)
	if len(reviews) == 0 {
		return nil
	}
	return []store.Event{applyReviews(study.Card{Idiom: events[0].Key}, nil, reviews)}
}

// extendCard is the store.Extension of projectCard.
func extendCard(indexed store.Event, recent []store.Event) (store.Event, bool) {
	card, reviews := decodeCard(indexed), listReviews(recent)
	if len(reviews) == 0 || reviews[0].Day <= card.LastDay {
		return store.Event{}, false
	}
	return applyReviews(card, []byte(indexed.Fields[4*cardIntegerCount:]), reviews), true
}

func readCardEvents(saves *store.Store) iter.Seq[store.Event] {
	return saves.ReadDerived(StudyType, cardType, func(store.Event) bool { return true })
}

// ReadCards returns the card of each idiom that has an answer, in no defined order.
func ReadCards(saves *store.Store) (cards []study.Card) {
	for event := range readCardEvents(saves) {
		cards = append(cards, decodeCard(event))
	}
	return cards
}

// ReadStudyDays yields a day once for each idiom that was answered on it.
func ReadStudyDays(saves *store.Store) iter.Seq[daily.Number] {
	return func(yield func(daily.Number) bool) {
		for event := range readCardEvents(saves) {
			for index := cardIntegerCount; index < len(event.Fields)/4; index++ {
				if !yield(daily.Number(decodeInteger(event.Fields, index))) {
					return
				}
			}
		}
	}
}

// A Learner win is by elimination from this many guesses on: with the keys' idioms listed, and without.
const minListedGuessCount, minUnlistedGuessCount = 3, 4

// gradePuzzle returns Again if the game shows that the player does not know idiom. A review game of release 1.0.0
// has another grade if it was passed. Any other win has none, since the keys give too much help to measure memory.
func (r *Record) gradePuzzle(idiom guess.PlayedIdiom) (grade study.Grade, isGraded bool) {
	guessCount := r.Game.GetOutcome().GuessCount
	switch {
	case idiom.IsMissed || idiom.IsHinted:
		return study.Again, true
	case r.Key.Mode == Review && guessCount >= minListedGuessCount:
		return study.Hard, true
	case r.Key.Mode == Review:
		return study.Good, true
	}
	return study.Again, r.Game.Level == guess.Learner && r.Game.Rules.GetSpec().UsesIdioms &&
		(guessCount >= minUnlistedGuessCount || guessCount >= minListedGuessCount && slices.Contains(r.SeenHelp, guess.HintIdioms))
}

func (r *Record) projectPuzzleReviews(puzzleKey string) (derived []store.Event) {
	day := r.Finished
	if r.Key.Mode == Review {
		// With the clock set back, a review game can end before the day on which it was due.
		day = max(day, daily.Number(r.Key.Number))
	}
	for _, idiom := range r.Game.ListPlayedIdioms() {
		if grade, isGraded := r.gradePuzzle(idiom); isGraded {
			content := append(appendIntegers(nil, int(day), int(grade)), idiom.Text...)
			derived = append(derived, store.Event{Type: puzzleReviewType, Key: puzzleKey, Fields: store.Fields(content)})
		}
	}
	return derived
}

// ReadPuzzleReviews yields each idiom of a finished game that gradePuzzle grades, in no defined order.
func ReadPuzzleReviews(saves *store.Store) iter.Seq2[string, study.Review] {
	// A later Free attempt can forfeit the first, which then has no final move.
	canFinishGame := func(event store.Event) bool {
		return event.Fields.GetBool("final") || event.Fields.GetText("mode") == string(Free) && event.Fields.GetInt("number") > 0
	}
	return func(yield func(string, study.Review) bool) {
		for event := range saves.ReadDerived(GameType, puzzleReviewType, canFinishGame) {
			if !yield(string(event.Fields[8:]), study.Review{Day: daily.Number(decodeInteger(event.Fields, 0)), Grade: study.Grade(decodeInteger(event.Fields, 1))}) {
				return
			}
		}
	}
}
