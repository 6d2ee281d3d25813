package app

import (
	"cmp"
	"slices"

	"chengyuwordle/app/schema"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/study"
)

// StudyProgress counts idioms by their state. KnownCount includes those that the placement test skipped.
type StudyProgress struct{ KnownCount, LearningCount, TotalCount int }

func (p *StudyProgress) addIdiom(isKnown, isInStudy bool) {
	if p.TotalCount++; isKnown {
		p.KnownCount++
	} else if isInStudy {
		p.LearningCount++
	}
}

// GetCourseProgress counts the idioms of course.
func (a *App) GetCourseProgress(course Course) (progress StudyProgress) {
	d, skippedRank := a.loadDeck(), a.getSkippedRank(course)
	for entry := range course.IterateEntries() {
		card, isInStudy := d.findCard(entry.Text)
		progress.addIdiom(card.IsKnown() || !isInStudy && isSkipped(entry, skippedRank), isInStudy)
	}
	return progress
}

// GetStudyProgress counts every idiom that is in study or skipped.
func (a *App) GetStudyProgress() (progress StudyProgress) {
	d := a.loadDeck()
	for i := range d.cards {
		progress.addIdiom(d.cards[i].IsKnown(), true)
	}
	for index := range int(a.getSkippedRank(Course{})) {
		entry := dictionary.GetEntryAt(index)
		if _, isInStudy := d.indexes[entry.Text]; !isInStudy && entry.IsGeneralPurpose() {
			progress.addIdiom(true, false)
		}
	}
	return progress
}

// ForecastReviews returns the number of reviews on each of dayCount days from today.
func (a *App) ForecastReviews(dayCount int) []int {
	return study.ForecastReviews(a.loadDeck().cards, a.GetToday(), a.GetDailyAmount(), dayCount)
}

// CountStudiedIdioms returns how many idioms were answered on each day from first to last.
func (a *App) CountStudiedIdioms(first, last daily.Number) []int {
	counts := make([]int, last-first+1)
	for day := range schema.ReadStudyDays(a.store) {
		if first <= day && day <= last {
			counts[day-first]++
		}
	}
	return counts
}

// GetStudyStreak returns the number of consecutive days with an answer, up to today or yesterday.
func (a *App) GetStudyStreak() (length int) {
	const maxStreakLength = 100 * 366
	today := a.GetToday()
	counts := a.CountStudiedIdioms(today-maxStreakLength, today)
	if counts[maxStreakLength] == 0 {
		counts = counts[:maxStreakLength]
	}
	for length < len(counts) && counts[len(counts)-1-length] > 0 {
		length++
	}
	return length
}

// ListMostMissed returns up to maxCount cards that have a miss, those with the most first.
func (a *App) ListMostMissed(maxCount int) (missed []study.Card) {
	compareMisses := func(x, y study.Card) int {
		return cmp.Or(cmp.Compare(y.MissCount, x.MissCount), cmp.Compare(x.Stability, y.Stability), cmp.Compare(x.Idiom, y.Idiom))
	}
	for _, card := range a.loadDeck().cards {
		if card.MissCount > 0 {
			index, _ := slices.BinarySearchFunc(missed, card, compareMisses)
			missed = slices.Insert(missed, index, card)[:min(len(missed)+1, maxCount)]
		}
	}
	return missed
}
