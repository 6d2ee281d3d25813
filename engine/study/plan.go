package study

import (
	"cmp"
	"slices"

	"chengyuwordle/engine/guess/daily"
)

// ReviewsPerNewIdiom times the daily amount of new idioms is the daily limit of reviews.
const ReviewsPerNewIdiom = 6

// The estimated duration of one idiom in a round.
const secondsPerReview, secondsPerNewIdiom = 10, 30

// Plan is the work that remains on one day.
type Plan struct {
	ReviewCount, NewCount int
	// DoneCount is the number of idioms already answered that day.
	DoneCount int
	// BacklogCount is the number of due idioms beyond the daily limit.
	BacklogCount int
}

// NewPlan limits the reviews of a day, and allows new idioms only if the reviews are within that limit.
// dailyAmount is the number of new idioms a day.
func NewPlan(cards []Card, today daily.Number, dailyAmount int) Plan {
	var dueCount, introducedCount, doneCount int
	for i := range cards {
		switch card := &cards[i]; {
		case card.Due <= today:
			dueCount++
		case card.LastDay == today:
			if doneCount++; card.FirstDay == today {
				introducedCount++
			}
		}
	}
	// First answers beyond the daily amount, such as those to starred idioms, count against the limit of reviews.
	introducedCount = min(introducedCount, dailyAmount)
	plan := Plan{DoneCount: doneCount, ReviewCount: min(dueCount, max(ReviewsPerNewIdiom*dailyAmount-(doneCount-introducedCount), 0))}
	if plan.BacklogCount = dueCount - plan.ReviewCount; plan.BacklogCount == 0 {
		plan.NewCount = dailyAmount - introducedCount
	}
	return plan
}

// IsEmpty reports whether the day's work is done.
func (p Plan) IsEmpty() bool { return p.ReviewCount+p.NewCount == 0 }

// EstimateMinutes returns the duration of the remaining work, rounded up.
func (p Plan) EstimateMinutes() int {
	return (p.ReviewCount*secondsPerReview + p.NewCount*secondsPerNewIdiom + 59) / 60
}

// SelectDueCards returns at most maxCount due cards, the least overdue relative to their stability first:
// after an absence, those are the ones that a review can still retain.
func SelectDueCards(cards []Card, today daily.Number, maxCount int) (due []Card) {
	for i := range cards {
		if cards[i].Due <= today {
			due = append(due, cards[i])
		}
	}
	computeLateness := func(card Card) float64 { return float64(today-card.Due) / max(card.Stability, 1) }
	slices.SortFunc(due, func(x, y Card) int {
		if order := cmp.Compare(computeLateness(x), computeLateness(y)); order != 0 {
			return order
		}
		return cmp.Compare(x.Idiom, y.Idiom)
	})
	return due[:min(len(due), maxCount)]
}

// ForecastReviews returns the number of reviews on each of dayCount days from today, within the daily limit.
// It leaves out those that future answers will add.
func ForecastReviews(cards []Card, today daily.Number, dailyAmount, dayCount int) []int {
	counts := make([]int, dayCount)
	for i := range cards {
		if offset := int(cards[i].Due - today); 0 < offset && offset < dayCount {
			counts[offset]++
		}
	}
	plan := NewPlan(cards, today, dailyAmount)
	counts[0] = plan.ReviewCount
	for offset, backlogCount := 1, plan.BacklogCount; offset < dayCount; offset++ {
		dueCount := counts[offset] + backlogCount
		counts[offset] = min(dueCount, ReviewsPerNewIdiom*dailyAmount)
		backlogCount = dueCount - counts[offset]
	}
	return counts
}
