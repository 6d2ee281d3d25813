package pool

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
)

// If this fails after a dictionary change, replace only the idiom that it names, in its own line.
func TestEveryWellKnownIdiomIsStillFitToDeal(t *testing.T) {
	for _, idiom := range ListIdioms()[:WellKnownCount] {
		entry := dictionary.FindEntry(idiom.String())
		require.NotNil(t, entry, idiom.String())
		assert.True(t, entry.IsAnswer && entry.IsGeneralPurpose() && entry.HasMeaning(), entry.Text)
	}
}

func TestAnIDHoldsAnyFourCharacters(t *testing.T) {
	for _, text := range []string{"画蛇添足", "一一一一", "𠮷野家饭", "走头无路"} {
		idiom, ok := ParseIdiom(text)
		require.True(t, ok, text)
		parsed, rest, ok := CutIdiom(idiom.FormatID() + "rest")
		assert.Equal(t, []any{idiom, "rest", true}, []any{parsed, rest, ok}, text)
	}
	for _, id := range []string{"", "0", "000000", "Z", "Z000000000000", "Z5dS5dS5dS"} {
		_, _, ok := CutIdiom(id)
		assert.False(t, ok, id)
	}
}
