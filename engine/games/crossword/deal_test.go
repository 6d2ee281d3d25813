package crossword

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

func dealDaily(day daily.Number, level guess.Level) guess.Puzzle {
	return Rules{}.DealPuzzle(Rules{}.GetDailyAnswer(day), level)
}

func TestEveryDailyIsAValidGridOfItsLevel(t *testing.T) {
	for _, level := range guess.Levels {
		profile := getProfile(level)
		for day := daily.Number(1800); day < 1860; day++ {
			puzzle := dealDaily(day, level)
			grid := DecodeGrid(&puzzle)
			assertValidGrid(t, grid)
			require.True(t, Rules{}.IsValidPuzzle(puzzle), puzzle)
			assert.LessOrEqual(t, max(grid.RowCount, grid.ColumnCount), phoneGridSize)
			assert.False(t, grid.hasGivenEntry(), puzzle)
			decoyCount := len(grid.Keys) - (len(grid.Cells) - len(grid.Given))
			assert.Equal(t, level == guess.Hard, decoyCount > 0, puzzle)
			for _, entry := range grid.Entries {
				assert.LessOrEqual(t, getRank(entry.Idiom), profile.poolSize)
			}
			for _, cell := range grid.Cells {
				assert.Len(t, grid.GetGlyph(cell, guess.Mainland).Traditional, 1, "a crossing has one Traditional form")
			}
		}
	}
}

func TestEachLevelMeasuresHarderThanTheOneBefore(t *testing.T) {
	previousMaximum := 0
	for _, level := range guess.Levels {
		var difficulties []int
		for day := range daily.Number(100) {
			difficulties = append(difficulties, DecodeGrid(new(dealDaily(day, level))).MeasureDifficulty())
		}
		assert.Greater(t, slices.Min(difficulties), previousMaximum, level)
		previousMaximum = slices.Max(difficulties)
	}
}

func TestTheSolverFindsASecondSolution(t *testing.T) {
	grid := newGrid([]Entry{{Idiom: pool.Idiom([]rune("一心一意")), Direction: Across}})
	grid.Given, grid.Keys = map[Cell]bool{{0, 0}: true, {0, 2}: true}, []rune("心意")
	_, _, isAmbiguous := grid.findAmbiguity(grid.listSpelledIdioms(nil))
	assert.False(t, isAmbiguous)

	grid.Keys = []rune("心意模样")
	cell, char, isAmbiguous := grid.findAmbiguity(grid.listSpelledIdioms(grid.Keys))
	assert.True(t, isAmbiguous)
	assert.Equal(t, []any{Cell{0, 1}, '模'}, []any{cell, char})
}

func TestEveryLookAlikeHasAReading(t *testing.T) {
	for char := range loadLookAlikes() {
		assert.NotEqual(t, "?", dictionary.GetCharacter(char).Reading, string(char))
	}
}

func TestADamagedPuzzleIsInvalid(t *testing.T) {
	for name, damage := range map[string]func(*guess.Puzzle){
		"no entries":        func(p *guess.Puzzle) { p.Clues = nil },
		"missing key":       func(p *guess.Puzzle) { p.Keys = p.Keys[len("字"):] },
		"control key":       func(p *guess.Puzzle) { p.Keys += "\x1b" },
		"repeated entry":    func(p *guess.Puzzle) { p.Clues = append(p.Clues, p.Clues[0]) },
		"malformed entry":   func(p *guess.Puzzle) { p.Clues = append(p.Clues, "画蛇添足") },
		"detached entry":    func(p *guess.Puzzle) { p.Clues = append(p.Clues, "魑魅魍魉 12 0 across 魑魅魍魉") },
		"row out of range":  func(p *guess.Puzzle) { p.Clues = append(p.Clues, "画蛇添足 9223372036854775807 0 down ____") },
		"negative position": func(p *guess.Puzzle) { p.Clues = append(p.Clues, "画蛇添足 -9223372036854775808 0 down ____") },
	} {
		puzzle := dealDaily(1, guess.Normal)
		damage(&puzzle)
		assert.False(t, Rules{}.IsValidPuzzle(puzzle), name)
	}
}

func FuzzParseID(f *testing.F) {
	listID, _, err := Rules{}.GenerateListAnswer([]string{"春夏秋冬", "画蛇添足"}, 1)
	require.NoError(f, err)
	for _, id := range []string{Rules{}.GetDailyAnswer(1), listID, listID[:len(listID)-1], "cw-", "cw-ZZZZZ", "cl-", "cl-" + strings.Repeat("Z", 300)} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if answer, ok := (Rules{}).ParseID(id); ok {
			assert.True(t, Rules{}.IsValidPuzzle(Rules{}.DealPuzzle(answer, guess.Hard)))
		}
	})
}
