package study

import (
	"cmp"
	"math"
	"slices"

	"github.com/open-spaced-repetition/go-fsrs/v3"

	"chengyuwordle/engine/guess/daily"
)

// Grade is the FSRS rating of an answer. The numbers are stored in saves.
type Grade int

// The grades.
const (
	Again = Grade(fsrs.Again)
	Hard  = Grade(fsrs.Hard)
	Good  = Grade(fsrs.Good)
	Easy  = Grade(fsrs.Easy)
)

// IsValid reports whether g is one of the grades.
func (g Grade) IsValid() bool { return Again <= g && g <= Easy }

const (
	// TargetRetention is the probability of recall at which an idiom is due. FSRS defines stability as the days until then.
	TargetRetention = 0.9
	// KnownStability is the stability, in days, from which an idiom counts as known.
	KnownStability  = 7
	maxIntervalDays = 3650
)

// Review is one graded answer.
type Review struct {
	Day   daily.Number
	Grade Grade
}

// Card is the memory state of one idiom. It is derived from reviews, and never stored.
type Card struct {
	Idiom string
	// Stability is in days, and is 0 until the first review. Difficulty is from 1 to 10.
	Stability, Difficulty float64
	FirstDay, LastDay     daily.Number
	Due                   daily.Number
	// MissCount is the number of days whose first answer was wrong.
	MissCount int
}

// IsNew reports whether the idiom has never been reviewed.
func (c *Card) IsNew() bool { return c.Stability == 0 }

// IsKnown reports whether the idiom is expected to be remembered for KnownStability days.
func (c *Card) IsKnown() bool { return c.Stability >= KnownStability }

// DeriveCard replays reviews in order of day. Only the first of each day counts,
// since a later one measures short-term memory. It reorders reviews.
func DeriveCard(idiom string, reviews []Review) Card {
	slices.SortStableFunc(reviews, func(x, y Review) int { return cmp.Compare(x.Day, y.Day) })
	card := Card{Idiom: idiom}
	for _, review := range reviews {
		card.ApplyReview(review)
	}
	return card
}

var schedulerParameters = func() fsrs.Parameters {
	parameters := fsrs.DefaultParam()
	parameters.EnableShortTerm = false
	return parameters
}()

// ApplyReview updates the card, unless review is no later than its last one.
func (c *Card) ApplyReview(review Review) {
	state := fsrs.Card{Stability: c.Stability, Difficulty: c.Difficulty, State: fsrs.Review, LastReview: c.LastDay.ToDate()}
	if c.IsNew() {
		state, c.FirstDay = fsrs.NewCard(), review.Day
	} else if review.Day <= c.LastDay {
		return
	}
	next := fsrs.NewFSRS(schedulerParameters).Next(state, review.Day.ToDate(), fsrs.Rating(review.Grade)).Card
	c.Stability, c.Difficulty, c.LastDay = next.Stability, next.Difficulty, review.Day
	c.Due = review.Day + daily.Number(min(max(math.Round(c.Stability), 1), maxIntervalDays))
	if review.Grade == Again {
		c.MissCount++
	}
}

// GradeAnswer returns the grade of an answer. A correct one directly after the idiom was taught is weak evidence.
func (c *Card) GradeAnswer(isCorrect bool) Grade {
	switch {
	case !isCorrect:
		return Again
	case c.IsNew():
		return Hard
	}
	return Good
}
