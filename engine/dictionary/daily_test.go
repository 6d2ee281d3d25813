package dictionary

import (
	"crypto/sha256"
	"encoding/hex"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/guess/daily"
)

// Players compare results by date. The digest is of release 1.0.0's answers, a line each.
func TestReleasedDailiesKeepTheirAnswers(t *testing.T) {
	digest := sha256.New()
	for day := daily.Number(1); day <= LastFirstCycleDay; day++ {
		digest.Write([]byte(GetDailyAnswer(day, 0) + "\n"))
	}
	assert.Equal(t, "02d181b8b0f07de44a73e91c716d3459974875ec7a5390ef6c423c293770df86", hex.EncodeToString(digest.Sum(nil)))
	assert.Equal(t, "2027-03-31", LastFirstCycleDay.ToDate().Format("2006-01-02"))
	for _, text := range ListFirstCycle() {
		assert.True(t, requireEntry(t, text).IsAnswer, text)
	}
}

func TestDailyPoolIsGeneralPurpose(t *testing.T) {
	seen := map[string]bool{}
	for index, text := range ListDailies() {
		entry := requireEntry(t, text)
		require.True(t, entry.IsAnswer && entry.IsDaily && entry.IsGeneralPurpose() && !seen[text], text)
		require.Equal(t, text, GetDailyAnswer(LastFirstCycleDay+1+daily.Number(index), 0))
		assert.NotEmpty(t, entry.GetMeaning().Literal, text)
		seen[text] = true
	}
	assert.Len(t, seen, 3000)
	assert.Len(t, SelectAnswers(CountEntries(), func(entry *Entry) bool { return entry.IsDaily }), 3000)
	for text, expected := range map[string]bool{"画蛇添足": true, "守株待兔": true, "掩耳盗铃": true, "孰不可忍": false, "文山会海": false} {
		assert.Equal(t, expected, seen[text], text)
	}
}

func TestNewCycleStartsWithoutRecentAnswers(t *testing.T) {
	const dayCount = 365
	for _, phase := range []DailyPhase{0, 50} {
		lastDays := map[string]daily.Number{}
		for day := LastFirstCycleDay - dayCount; day <= LastFirstCycleDay+dayCount; day++ {
			answer := GetDailyAnswer(day, phase)
			assert.Greater(t, day-lastDays[answer], daily.Number(180), "%s at phase %d", answer, phase)
			lastDays[answer] = day
		}
	}
}
