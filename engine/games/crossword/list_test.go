package crossword

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
)

func TestAnyListBecomesACrosswordAndNoIdiomIsDroppedSilently(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var idioms []string
		for _, idiom := range rapid.SliceOfNDistinct(rapid.SampledFrom(pool.ListIdioms()), 2, 30, rapid.ID).Draw(t, "idioms") {
			idioms = append(idioms, idiom.String())
		}
		size := rapid.IntRange(8, MaxGridSize).Draw(t, "size")
		result, err := BuildFromList(idioms, ListOptions{
			Level: rapid.SampledFrom(guess.Levels).Draw(t, "level"), Seed: rapid.Uint64().Draw(t, "seed"), MaxRowCount: size, MaxColumnCount: size,
		})
		if err != nil {
			t.Skip("no idiom of the list can be crossed")
		}
		assertValidGrid(t, result.Grid)
		assert.LessOrEqual(t, max(result.RowCount, result.ColumnCount), size)
		assert.ElementsMatch(t, slices.Concat(idioms, result.Fillers), slices.Concat(listIdiomTexts(result.Grid), result.Omitted))
		assert.Less(t, len(result.Omitted), len(idioms))
	})
}

func TestAListKeepsUnlistedIdiomsAndNamesOtherText(t *testing.T) {
	result, err := BuildFromList([]string{"春夏秋冬", "五十步笑百步", "画蛇添足", "画蛇添足", "hello"}, ListOptions{})
	require.NoError(t, err)
	assertValidGrid(t, result.Grid)
	assert.Subset(t, listIdiomTexts(result.Grid), []string{"春夏秋冬", "画蛇添足"})
	assert.Equal(t, []string{"五十步笑百步", "hello"}, result.Omitted)
}

func TestAListThatCannotBeCrossedIsRefused(t *testing.T) {
	for _, idioms := range [][]string{nil, {"hello"}, {"魑魅魍魉"}} {
		_, err := BuildFromList(idioms, ListOptions{})
		assert.Equal(t, guess.Refusal{Reason: NoCrossing}, err, idioms)
	}
}

func TestTheIDOfAListCrosswordHoldsItsLayout(t *testing.T) {
	idioms := []string{"春夏秋冬", "画蛇添足", "大公无私"}
	answer, omitted, err := Rules{}.GenerateListAnswer(idioms, 7)
	require.NoError(t, err)
	assert.Empty(t, omitted)
	parsed, ok := Rules{}.ParseID(Rules{}.FormatID(answer))
	require.True(t, ok)
	for _, level := range guess.Levels {
		puzzle := Rules{}.DealPuzzle(parsed, level)
		assert.Subset(t, listIdiomTexts(DecodeGrid(&puzzle)), idioms)
		assertValidGrid(t, DecodeGrid(&puzzle))
	}
}

func BenchmarkBuildFromList(b *testing.B) {
	var idioms []string
	for _, idiom := range pool.ListIdioms()[4000:4030] {
		idioms = append(idioms, idiom.String())
	}
	for seed := uint64(0); b.Loop(); seed++ {
		_, err := BuildFromList(idioms, ListOptions{Seed: seed, MaxRowCount: MaxGridSize, MaxColumnCount: MaxGridSize})
		require.NoError(b, err)
	}
}
