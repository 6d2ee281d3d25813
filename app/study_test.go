package app

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/study"
)

// completeRound answers correctly, except at the first attempt at each of missed. It returns the round's idioms.
func completeRound(round *StudyRound, missed ...string) (idioms []string) {
	for !round.IsOver() {
		if item := round.GetItem(); round.IsLesson() {
			round.CompleteLesson()
		} else {
			round.SubmitAnswer(item.IsMissed || !slices.Contains(missed, item.Entry.Text))
		}
	}
	for _, item := range round.Items {
		idioms = append(idioms, item.Entry.Text)
	}
	return idioms
}

func (d *deviceFixture) getCard(idiom string) study.Card {
	card, isInStudy := d.FindCard(idiom)
	require.True(d.t, isInStudy, idiom)
	return card
}

// studyWhenDue moves the clock to the day on which idiom is due, and answers it.
func (d *deviceFixture) studyWhenDue(idiom string, missed ...string) {
	d.addDays(int(d.getCard(idiom).Due - d.GetToday()))
	completeRound(d.StartIdiomRound(StudyOptions{}, idiom), missed...)
}

func newLearnerWin(missCount int, showsIdioms bool) func(*deviceFixture) {
	return func(d *deviceFixture) {
		Level.Set(d.App, guess.Learner)
		s := d.openGame(chengyu.Kind)
		if showsIdioms {
			s.RecordIdiomsShown()
		}
		playMisses(d.t, s, missCount)
		winGame(d.t, s)
	}
}

func TestWhatEntersStudy(t *testing.T) {
	for name, testCase := range map[string]struct {
		play     func(*deviceFixture)
		dueCount int
	}{
		"lost":                    {func(d *deviceFixture) { require.NoError(t, d.openGame(chengyu.Kind).GiveUp()) }, 1},
		"lost at Sounds":          {func(d *deviceFixture) { require.NoError(t, d.openGame(sounds.Kind).GiveUp()) }, 1},
		"hinted":                  {func(d *deviceFixture) { s := d.openGame(chengyu.Kind); require.NoError(t, s.TakeHint()); winGame(t, s) }, 1},
		"won by elimination":      {newLearnerWin(2, true), 1},
		"won late at Learner":     {newLearnerWin(3, false), 1},
		"won early from the list": {newLearnerWin(1, true), 0},
		"starred":                 {func(d *deviceFixture) { d.ToggleStar(testAnswer) }, 1},
		"unstarred":               {func(d *deviceFixture) { d.ToggleStar(testAnswer); d.CountDueReviews(); d.ToggleStar(testAnswer) }, 0},
		"won":                     {func(d *deviceFixture) { winGame(t, d.openGame(chengyu.Kind)) }, 0},
		"unfinished":              {func(d *deviceFixture) { require.NoError(t, d.openGame(chengyu.Kind).TakeHint()) }, 0},
		"English":                 {func(d *deviceFixture) { require.NoError(t, d.openGame(english.Kind).GiveUp()) }, 0},
	} {
		d := newDevice(t)
		require.Zero(t, d.CountDueReviews())
		testCase.play(d)
		assert.Equal(t, testCase.dueCount, d.CountDueReviews(), name)
		d.relaunchApp()
		assert.Equal(t, testCase.dueCount, d.CountDueReviews(), "%s, after a relaunch", name)
	}
}

func TestADayGivesWhatIsDueAndThenNewIdioms(t *testing.T) {
	d := newDevice(t)
	assert.Equal(t, study.Plan{NewCount: 5}, d.GetStudyPlan())
	first := completeRound(d.StartDailyRound(StudyOptions{}))
	assert.Equal(t, study.Plan{DoneCount: 5}, d.GetStudyPlan())
	assert.True(t, d.StartDailyRound(StudyOptions{}).IsOver())
	d.addDays(1)
	DailyAmount.Set(d.App, "3")
	d.relaunchApp()
	assert.Equal(t, study.Plan{ReviewCount: 5, NewCount: 3}, d.GetStudyPlan())
	second := completeRound(d.StartDailyRound(StudyOptions{}), first[0])
	assert.ElementsMatch(t, first, second[:5])
	assert.Equal(t, []int{0, 4, 0, 4}, d.ForecastReviews(4))
	assert.Equal(t, []int{5, 8}, d.CountStudiedIdioms(firstDay, firstDay+1))
	assert.Equal(t, []study.Card{d.getCard(first[0])}, d.ListMostMissed(5))
	assert.Equal(t, StudyProgress{LearningCount: 8, TotalCount: 100}, d.GetCourseProgress(d.GetCourse()))
	assert.Len(t, completeRound(d.StartExtraRound(StudyOptions{})), 3)
	for _, expected := range []int{2, 2, 0} {
		assert.Equal(t, expected, d.GetStudyStreak())
		d.addDays(1)
	}
}

func TestTenStarsCanBeStudiedAtOnce(t *testing.T) {
	d := newDevice(t)
	starred := dictionary.CollectTexts(dictionary.ListAnswers()[500:510])
	for _, idiom := range starred {
		d.ToggleStar(idiom)
	}
	assert.ElementsMatch(t, starred, completeRound(d.StartDailyRound(StudyOptions{}))[:10])
	assert.True(t, d.GetStudyPlan().IsEmpty())
}

func TestAMonthAwayIsSpreadOverDays(t *testing.T) {
	d := newDevice(t)
	completeRound(d.StartIdiomRound(StudyOptions{}, dictionary.CollectTexts(dictionary.ListAnswers()[:70])...))
	d.addDays(30)
	assert.Equal(t, study.Plan{ReviewCount: 30, BacklogCount: 40}, d.GetStudyPlan())
	completeRound(d.StartDailyRound(StudyOptions{}))
	assert.Equal(t, study.Plan{DoneCount: 30, BacklogCount: 40}, d.GetStudyPlan())
	assert.Len(t, completeRound(d.StartExtraRound(StudyOptions{})), 30)
}

func TestAMissedPuzzleBringsAKnownIdiomForward(t *testing.T) {
	d := newDevice(t)
	d.StartIdiomRound(StudyOptions{}, testAnswer).MarkKnown()
	assert.Equal(t, StudyProgress{KnownCount: 1, TotalCount: 1}, d.GetStudyProgress())
	d.addDays(2)
	require.NoError(t, d.openGame(chengyu.Kind).GiveUp())
	assert.Equal(t, firstDay+3, d.getCard(testAnswer).Due)
	d.studyWhenDue(testAnswer)
	assert.Greater(t, d.getCard(testAnswer).Due, firstDay+15)
}

func TestAnswersMergeBetweenDevices(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	for _, device := range []*deviceFixture{d, other} {
		device.ToggleStar(testAnswer)
		device.studyWhenDue(testAnswer)
	}
	d.studyWhenDue(testAnswer)
	other.addDays(4)
	completeRound(other.StartIdiomRound(StudyOptions{}, testAnswer), testAnswer)
	assert.Equal(t, 1, d.exportTo(other).Studied)
	other.exportTo(d)
	expected := study.DeriveCard(testAnswer, []study.Review{{Day: firstDay, Grade: study.Hard}, {Day: firstDay + 1, Grade: study.Good}, {Day: firstDay + 4, Grade: study.Again}})
	assert.Equal(t, d.getCard(testAnswer), other.getCard(testAnswer))
	assert.Equal(t, expected, d.getCard(testAnswer))
}

func TestCardsAreTheSameWithAndWithoutTheIndex(t *testing.T) {
	d, idioms := newDevice(t), dictionary.CollectTexts(dictionary.ListSayings()[:3])
	// Enough events to build the index, which then holds the first answers.
	var events []store.Event
	for i := range 1000 {
		events = append(events, schema.EncodeReview(idioms[i%3], study.Review{Day: firstDay - daily.Number(i), Grade: study.Grade(1 + i%4)}, study.Recall, int64(i)))
	}
	d.store.Append(events...)
	d.relaunchApp()
	require.FileExists(t, filepath.Join(d.dataDirectory, "events.index"))
	for _, dayCount := range []int{-1, 2, 0, 5} {
		d.addDays(dayCount)
		completeRound(d.StartIdiomRound(StudyOptions{}, idioms...), idioms[0])
	}
	for _, idiom := range idioms {
		var reviews []study.Review
		for _, event := range d.store.ReadKey(schema.StudyType, idiom) {
			reviews = append(reviews, study.Review{Day: daily.Number(event.Fields.GetInt("day")), Grade: study.Grade(event.Fields.GetInt("grade"))})
		}
		assert.Equal(t, study.DeriveCard(idiom, reviews), d.getCard(idiom))
	}
	assert.Equal(t, []int{3, 1, 3, 0}, d.CountStudiedIdioms(firstDay-1, firstDay+2))
}

func TestReviewGamesOfRelease1CarryOver(t *testing.T) {
	d := newDevice(t)
	require.NoError(t, d.openGame(chengyu.Kind).GiveUp())
	for _, dayCount := range []int{1, 3, 7} {
		d.addDays(dayCount)
		s := d.openAttempt(schema.NewKey(games.Main, Review, testAnswer, int(d.GetToday())), testAnswer)
		assert.Equal(t, guess.Learner, s.Game.Level)
		winGame(t, s)
	}
	carried := d.getCard(testAnswer)
	assert.InDelta(t, 21, int(carried.Due-d.GetToday()), 5, "release 1.0.0 would wait 21 days")
	d.studyWhenDue(testAnswer)
	d.relaunchApp()
	assert.Greater(t, d.getCard(testAnswer).Stability, 2*carried.Stability)
	assert.Equal(t, 1, d.ComputeStats(chengyu.Kind, "").Played)
}

func TestAListIsACourseWithItsOwnEntries(t *testing.T) {
	d := newDevice(t)
	_, err := d.AddListItems("Fables", []lists.Item{
		{Text: "桌椅板凳", Annotation: dictionary.Annotation{Meaning: "家里坐的用的东西"}}, {Text: testAnswer, Annotation: dictionary.Annotation{Meaning: "早做打算"}},
	})
	require.NoError(t, err)
	course, isFound := d.FindCourse("fables")
	require.True(t, isFound)
	d.SetCourse(course)
	assert.Equal(t, []string{"桌椅板凳", testAnswer}, completeRound(d.StartDailyRound(StudyOptions{})))
	assert.Len(t, d.StartCourseRound(StudyOptions{}, course).Items, 2, "a finished list is practised")
	d.addDays(1)
	var prompts []string
	for round := d.StartDailyRound(StudyOptions{}); !round.IsOver(); round.SubmitAnswer(true) {
		prompts = append(prompts, round.GetQuestion().Prompt)
	}
	assert.ElementsMatch(t, []string{"家里坐的用的东西", "早做打算"}, prompts)
	d.RemoveList(*course.List)
	assert.Equal(t, study.FirstCourseID, d.GetCourse().ID)
}

func TestTodaysAnswerIsNotTaughtBeforeOtherIdioms(t *testing.T) {
	d := newDevice(t)
	answer := d.OpenTodaysDaily(games.Main).Game.Answer
	list := d.addList("week", append([]string{answer}, dictionary.CollectTexts(dictionary.ListSayings()[:5])...)...)
	assert.NotContains(t, completeRound(d.StartCourseRound(StudyOptions{}, NewListCourse(list))), answer)
}

func TestPlacementSkipsKnownIdiomsButNotThoseMissed(t *testing.T) {
	d := newDevice(t)
	test := d.StartPlacement(StudyOptions{})
	for test.AnswerQuestion(-1); !test.IsOver(); {
		test.AnswerQuestion(test.GetQuestion().AnswerIndex)
	}
	d.ApplyPlacement(test)
	d.relaunchApp()
	result := d.GetPlacement()
	assert.Equal(t, 1, d.getCard(test.Missed[0].Text).MissCount)
	assert.NotEqual(t, study.FirstCourseID, d.GetCourse().ID)
	assert.Greater(t, int(d.StartDailyRound(StudyOptions{}).GetItem().Entry.Rank), result.SkippedRank)
	assert.InEpsilon(t, result.SkippedRank, d.GetStudyProgress().KnownCount, 0.1)
	d.ClearPlacement()
	assert.Equal(t, study.FirstCourseID, d.GetCourse().ID)
}

func TestAnImportedAnswerNeedsAGradeAndADay(t *testing.T) {
	for review, isValid := range map[study.Review]bool{
		{Day: firstDay, Grade: study.Good}: true, {Day: firstDay}: false, {Day: firstDay, Grade: 5}: false, {Day: daily.Number(1e6), Grade: study.Good}: false,
	} {
		assert.Equal(t, isValid, schema.Validator{}.IsValid(schema.EncodeReview(testAnswer, review, study.Recall, 1)), review)
	}
}
