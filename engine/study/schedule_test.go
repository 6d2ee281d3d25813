package study

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/guess/daily"
)

func TestIntervalsGrowAndAMissShortensThem(t *testing.T) {
	card := DeriveCard("", []Review{{100, Hard}})
	var intervals []daily.Number
	for _, grade := range []Grade{Good, Good, Good, Again, Good} {
		intervals = append(intervals, card.Due-card.LastDay)
		card.ApplyReview(Review{card.Due, grade})
	}
	assert.Equal(t, []daily.Number{1, 3, 9, 25, 3}, intervals)
	assert.Equal(t, 1, card.MissCount)
}

func TestOnlyTheFirstReviewOfADayCounts(t *testing.T) {
	assert.Equal(t, DeriveCard("", []Review{{100, Again}, {101, Good}}), DeriveCard("", []Review{{101, Good}, {100, Again}, {100, Easy}, {101, Again}}))
}

func TestABacklogIsSpreadAndDefersNewIdioms(t *testing.T) {
	cards := make([]Card, 70)
	for i := range cards {
		cards[i] = Card{Idiom: strconv.Itoa(i), Stability: float64(i + 1), Due: 70}
	}
	assert.Equal(t, Plan{ReviewCount: 30, BacklogCount: 40}, NewPlan(cards, 100, 5))
	assert.Equal(t, []int{30, 30, 10, 0}, ForecastReviews(cards, 100, 5, 4))
	assert.Equal(t, []Card{cards[69], cards[68]}, SelectDueCards(cards, 100, 2))
	assert.Equal(t, Plan{ReviewCount: 10, NewCount: 5}, NewPlan(cards[:10], 100, 5))
}

// simulatedLearner forgets by the FSRS model, with every stability multiplied by memoryFactor, which the scheduler does not know.
type simulatedLearner struct {
	random       *rand.Rand
	memoryFactor float64
	// memories is the true state of each idiom, by index.
	memories                                []Card
	reviewCount, recallCount, maxDailyCount int
}

func (l *simulatedLearner) computeRecallProbability(memory *Card, day daily.Number) float64 {
	return math.Pow(1+schedulerParameters.Factor*float64(day-memory.LastDay)/(memory.Stability*l.memoryFactor), schedulerParameters.Decay)
}

func (l *simulatedLearner) learnIdiom(day daily.Number) {
	l.memories = append(l.memories, DeriveCard(strconv.Itoa(len(l.memories)), []Review{{day, Hard}}))
}

func (l *simulatedLearner) reviewIdiom(index int, day daily.Number) (isRecalled bool) {
	memory := &l.memories[index]
	if isRecalled = l.random.Float64() < l.computeRecallProbability(memory, day); isRecalled {
		l.recallCount++
	}
	l.reviewCount++
	memory.ApplyReview(Review{day, memory.GradeAnswer(isRecalled)})
	return isRecalled
}

const simulatedDayCount, simulatedDailyAmount = 365, 5

// simulateStudy follows the daily plan, except on the absentDayCount days from day 150.
func (l *simulatedLearner) simulateStudy(t *testing.T, absentDayCount daily.Number) {
	for day := daily.Number(1); day <= simulatedDayCount; day++ {
		if 150 <= day && day < 150+absentDayCount {
			continue
		}
		plan := NewPlan(l.memories, day, simulatedDailyAmount)
		for _, card := range SelectDueCards(l.memories, day, plan.ReviewCount) {
			index, err := strconv.Atoi(card.Idiom)
			assert.NoError(t, err)
			l.reviewIdiom(index, day)
		}
		for range plan.NewCount {
			l.learnIdiom(day)
		}
		l.maxDailyCount = max(l.maxDailyCount, plan.ReviewCount)
		assert.True(t, NewPlan(l.memories, day, simulatedDailyAmount).IsEmpty(), "work remains after the round of day %d", day)
	}
}

// simulateFixedIntervals follows release 1.0.0, learning each idiom on the day that reference did.
func (l *simulatedLearner) simulateFixedIntervals(reference []Card) {
	intervals, dailyCounts := []daily.Number{1, 3, 7, 21, 60}, map[daily.Number]int{}
	for index, card := range reference {
		l.learnIdiom(card.FirstDay)
		for day, passCount := card.FirstDay, 0; passCount < len(intervals) && day+intervals[passCount] <= simulatedDayCount; {
			day += intervals[passCount]
			if passCount++; !l.reviewIdiom(index, day) {
				passCount = 0
			}
			dailyCounts[day]++
			l.maxDailyCount = max(l.maxDailyCount, dailyCounts[day])
		}
	}
}

// reportResults logs the results, and returns the recall rate in reviews and the mean recall probability on the last day.
func (l *simulatedLearner) reportResults(t *testing.T, name string) (reviewRetention, finalRetention float64) {
	for i := range l.memories {
		finalRetention += l.computeRecallProbability(&l.memories[i], simulatedDayCount+1) / float64(len(l.memories))
	}
	reviewRetention = float64(l.recallCount) / float64(l.reviewCount)
	t.Logf("%s, memory x%.1f: %d idioms, %.1f reviews a day (at most %d), %.1f%% recalled in reviews, %.1f%% on the last day",
		name, l.memoryFactor, len(l.memories), float64(l.reviewCount)/simulatedDayCount, l.maxDailyCount, 100*reviewRetention, 100*finalRetention)
	return reviewRetention, finalRetention
}

func TestAYearOfStudyKeepsRetentionNearTheTarget(t *testing.T) {
	for _, testCase := range []struct {
		memoryFactor, tolerance float64
		absentDayCount          daily.Number
	}{{1, 0.02, 0}, {0.5, 0.1, 0}, {2, 0.06, 0}, {1, 0.04, 30}} {
		scheduled := &simulatedLearner{random: rand.New(rand.NewPCG(1, 2)), memoryFactor: testCase.memoryFactor}
		fixed := &simulatedLearner{random: rand.New(rand.NewPCG(1, 2)), memoryFactor: testCase.memoryFactor}
		scheduled.simulateStudy(t, testCase.absentDayCount)
		reviewRetention, finalRetention := scheduled.reportResults(t, "FSRS with "+strconv.Itoa(int(testCase.absentDayCount))+" days absent")
		assert.InDelta(t, TargetRetention, reviewRetention, testCase.tolerance)
		assert.Greater(t, finalRetention, reviewRetention)
		assert.LessOrEqual(t, scheduled.maxDailyCount, ReviewsPerNewIdiom*simulatedDailyAmount)
		if testCase.absentDayCount == 0 {
			fixed.simulateFixedIntervals(scheduled.memories)
			fixed.reportResults(t, "fixed intervals")
		}
	}
}
