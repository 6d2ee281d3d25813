package transfer

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

const webAnswer = "画蛇添足"

var webMisses = []string{"守株待兔", "一心一意", "三心二意", "马到成功", "人山人海", "不三不四"}

func formatWebExport(answer, state string, rows []string) string {
	var rowTexts []string
	for _, row := range rows {
		rowTexts = append(rowTexts, fmt.Sprintf(`{"v":["%s"],"s":true}`, strings.Join(strings.Split(row, ""), `","`)))
	}
	return fmt.Sprintf(`{"version":1,"data":[{"id":%q,"board":[%s],"gameState":%q}]}`, dictionary.FormatID(answer), strings.Join(rowTexts, ","), state)
}

func TestImportingTheWebExport(t *testing.T) {
	saves, text := openStore(t, t.TempDir()), readFile(t, "testdata/web.json")
	skipped := []Skip{{"1", UnknownID}, {"Xzq2i", NothingPlayed}}
	assert.Equal(t, Report{Added: 3, Skipped: skipped}, importText(t, saves, text))
	assert.Equal(t, Report{Kept: 3, Skipped: skipped}, importText(t, saves, text))
	for _, expected := range []struct {
		answer, draft string
		guesses       []string
	}{
		{"坚定不移", "", []string{"一心一意", "一心一意", "山水不移", "坚定不移"}},
		{webAnswer, "", webMisses},
		{"守株待兔", "守株", webMisses[1:2]},
	} {
		record := loadRecord(saves, schema.NewKey(games.Main, schema.Free, expected.answer, 0), expected.answer)
		assert.Equal(t, expected.guesses, record.Game.GetMoveTexts(guess.Guess))
		assert.Equal(t, expected.draft, record.Draft)
		assert.Equal(t, games.DealGame(games.Main, expected.answer, guess.Normal).Puzzle, record.Game.Puzzle)
	}
}

func TestAWebWinDoesNotReplaceAStoredLoss(t *testing.T) {
	saves := openStore(t, t.TempDir())
	importText(t, saves, formatWebExport(webAnswer, "lost", webMisses))
	assert.Equal(t, Report{Added: 1}, importText(t, saves, formatWebExport(webAnswer, "won", []string{webAnswer})))
	attempts := schema.ReadAttempts(saves, games.Main, webAnswer)
	require.Len(t, attempts, 2)
	first, _ := attempts.FindFirst()
	assert.Equal(t, guess.Lost, first.Game.GetOutcome().Status)
}

func TestWebGamesKeepTheirResults(t *testing.T) {
	misspelling := slices.Min(slices.Collect(maps.Keys(dictionary.GetMisspellings())))
	correction := dictionary.GetMisspellings()[misspelling]
	const unlisted = "鑫淼焱垚"
	for _, testCase := range []struct {
		name, hashed, state string
		rows                []string
		answer              string
		status              guess.Status
		skip                SkipReason
	}{
		{"won on a misspelling", misspelling, "won", []string{webMisses[0], misspelling}, correction, guess.Won, ""},
		{"lost on a misspelling", misspelling, "lost", webMisses, correction, guess.Lost, ""},
		{"lost despite the correct spelling", misspelling, "lost", append([]string{correction}, webMisses[1:]...), misspelling, guess.Lost, ""},
		{"won on an idiom we lack", unlisted, "won", []string{unlisted}, unlisted, guess.Won, ""},
		{"lost on an idiom we lack", unlisted, "lost", webMisses, "", 0, UnknownID},
		{"won without the answer", webAnswer, "won", webMisses[:2], "", 0, Invalid},
		{"a short row", webAnswer, "", []string{"画蛇"}, "", 0, Invalid},
		{"seven rows", webAnswer, "won", append(webMisses[:6:6], webAnswer), "", 0, Invalid},
	} {
		saves := openStore(t, t.TempDir())
		report := importText(t, saves, formatWebExport(testCase.hashed, testCase.state, testCase.rows))
		if testCase.skip != "" {
			assert.Equal(t, Report{Skipped: []Skip{{dictionary.FormatID(testCase.hashed), testCase.skip}}}, report, testCase.name)
			continue
		}
		record, _ := schema.ReadAttempts(saves, games.Main, testCase.answer).FindFirst()
		require.Len(t, record.Game.Moves, len(testCase.rows), testCase.name)
		assert.Equal(t, testCase.status, record.Game.GetOutcome().Status, testCase.name)
	}
}
