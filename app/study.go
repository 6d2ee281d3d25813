package app

import (
	"cmp"
	"slices"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
)

// The study settings.
var (
	// DailyAmount is the number of new idioms a day.
	DailyAmount  = Choice[Option]{"study-amount", "5", []Option{"3", "5", "10", "20"}}
	dailyAmounts = map[Option]int{"3": 3, "5": 5, "10": 10, "20": 20}
)

// Flashcards replaces questions with cards that the player grades.
const Flashcards Switch = "study-flashcards"

// GetDailyAmount returns DailyAmount as a number.
func (a *App) GetDailyAmount() int { return dailyAmounts[DailyAmount.Get(a)] }

func (a *App) computeDeckPlan() study.Plan {
	return study.NewPlan(a.loadDeck().cards, a.GetToday(), a.GetDailyAmount())
}

// CountDueReviews returns the ReviewCount of GetStudyPlan, without reading a course.
func (a *App) CountDueReviews() int { return a.computeDeckPlan().ReviewCount }

// GetStudyPlan returns the work that remains today.
func (a *App) GetStudyPlan() study.Plan {
	plan := a.computeDeckPlan()
	if plan.NewCount > 0 {
		plan.NewCount = len(a.listNewEntries(a.GetCourse(), plan.NewCount))
	}
	return plan
}

// StudyOptions is what a front end decides about a round.
type StudyOptions struct {
	// IsTraditional selects the script, and PrefersEnglish English meanings unless HideEnglish is on.
	IsTraditional, PrefersEnglish bool
	// CanSpeak is nil where there is no audio.
	CanSpeak func(*dictionary.Entry) bool
}

// NewQuestionGenerator returns a generator for options. It reads no game, so that seed alone decides its questions.
func (a *App) NewQuestionGenerator(options StudyOptions, seed uint64) *study.Generator {
	generator := study.NewGenerator(seed)
	generator.IsTraditional, generator.UsesEnglish = options.IsTraditional, options.PrefersEnglish && !HideEnglish.IsOn(a)
	return generator
}

func (a *App) newRoundGenerator(options StudyOptions) *study.Generator {
	generator := a.NewQuestionGenerator(options, a.Rand.Uint64())
	generator.Excluded = a.ListReservedAnswers(games.Main)
	return generator
}

// StartPlacement starts a placement test. Nothing is stored until ApplyPlacement.
func (a *App) StartPlacement(options StudyOptions) *study.Placement {
	return study.NewPlacement(a.newRoundGenerator(options))
}

// StudyRound is a round whose answers are saved as they are given.
type StudyRound struct {
	*study.Round
	app           *App
	legacyReviews map[string][]study.Review
}

// newRound asks about cards, then teaches the next newCount idioms of course.
func (a *App) newRound(options StudyOptions, cards []study.Card, course Course, newCount int) *StudyRound {
	generator := a.newRoundGenerator(options)
	for _, entry := range a.listNewEntries(course, newCount, generator.Excluded...) {
		cards = append(cards, study.Card{Idiom: entry.Text})
	}
	items := make([]*study.Item, len(cards))
	for i, card := range cards {
		items[i] = &study.Item{Entry: a.DescribeIdiom(card.Idiom), Card: card}
		if course.List != nil && course.List.Annotations[card.Idiom] != (dictionary.Annotation{}) {
			items[i].Entry = course.List.DescribeIdiom(card.Idiom)
		}
	}
	format := study.Format{UsesFlashcards: Flashcards.IsOn(a), CanSpeak: options.CanSpeak}
	return &StudyRound{study.NewRound(generator, format, items), a, a.loadDeck().legacyReviews}
}

// StartDailyRound starts the round of GetStudyPlan. It is over at once if the plan is empty.
func (a *App) StartDailyRound(options StudyOptions) *StudyRound {
	plan := a.computeDeckPlan()
	return a.newRound(options, study.SelectDueCards(a.loadDeck().cards, a.GetToday(), plan.ReviewCount), a.GetCourse(), plan.NewCount)
}

// StartExtraRound starts a round beyond the daily limits: more of the backlog or, without one, more new idioms.
func (a *App) StartExtraRound(options StudyOptions) *StudyRound {
	due, newCount := study.SelectDueCards(a.loadDeck().cards, a.GetToday(), study.ReviewsPerNewIdiom*a.GetDailyAmount()), 0
	if len(due) == 0 {
		newCount = a.GetDailyAmount()
	}
	return a.newRound(options, due, a.GetCourse(), newCount)
}

// StartCourseRound starts a round of one course, beyond the daily limits: its due idioms and its
// next new ones or, if it has neither, those that are due soonest.
func (a *App) StartCourseRound(options StudyOptions, course Course) *StudyRound {
	var cards []study.Card
	for entry := range course.IterateEntries() {
		if card, isInStudy := a.FindCard(entry.Text); isInStudy {
			cards = append(cards, card)
		}
	}
	amount := a.GetDailyAmount()
	selected := study.SelectDueCards(cards, a.GetToday(), study.ReviewsPerNewIdiom*amount)
	if len(selected) == 0 && len(a.listNewEntries(course, 1)) == 0 {
		slices.SortStableFunc(cards, func(x, y study.Card) int { return cmp.Compare(x.Due, y.Due) })
		selected = cards[:min(len(cards), 2*amount)]
	}
	return a.newRound(options, selected, course, amount)
}

// StartIdiomRound starts a round of exactly those idioms, whether or not they are due.
func (a *App) StartIdiomRound(options StudyOptions, idioms ...string) *StudyRound {
	cards := make([]study.Card, len(idioms))
	for i, idiom := range idioms {
		cards[i], _ = a.FindCard(idiom)
	}
	return a.newRound(options, cards, a.GetCourse(), 0)
}

// SubmitAnswer advances from the current question. Only an idiom's first answer in the round is saved.
func (r *StudyRound) SubmitAnswer(isCorrect bool) {
	if item := r.GetItem(); !item.IsMissed {
		r.app.saveReview(item.Entry.Text, item.Card.GradeAnswer(isCorrect), r.GetQuestion().Type, r.legacyReviews[item.Entry.Text])
	}
	r.CompleteStep(isCorrect)
}

// MarkKnown advances from the current lesson without a question, and schedules its idiom as known.
func (r *StudyRound) MarkKnown() {
	r.app.saveReview(r.GetItem().Entry.Text, study.Easy, "", nil)
	r.CompleteStep(true)
}

// saveReview stores legacyReviews too, so that an idiom's card follows from its own events from then on.
// If two devices store them, the duplicates are on the same days and count once.
func (a *App) saveReview(idiom string, grade study.Grade, questionType study.Type, legacyReviews []study.Review) {
	var events []store.Event
	for _, review := range legacyReviews {
		events = append(events, schema.EncodeReview(idiom, review, "", a.getEventTime()))
	}
	a.store.Append(append(events, schema.EncodeReview(idiom, study.Review{Day: a.GetToday(), Grade: grade}, questionType, a.getEventTime()))...)
	a.deck = nil
}
