package dictionary

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIDsAreTheWebGames(t *testing.T) {
	for text, id := range map[string]string{"坚定不移": "NM8mn", "未雨绸缪": "Xzq2i"} {
		assert.Equal(t, id, IDs{}.FormatID(text))
		actual, _ := IDs{}.ParseID(id)
		assert.Equal(t, text, actual)
	}
}

func TestEveryIDOpensItsIdiomUnlessItCollides(t *testing.T) {
	collisionCount := 0
	for _, entry := range ListEntries() {
		text, ok := IDs{}.ParseID(FormatID(entry.Text))
		require.True(t, ok, entry.Text)
		if text != entry.Text {
			collisionCount++
			spelling, _ := FindSpelling(FormatID(entry.Text))
			assert.False(t, entry.IsAnswer, entry.Text)
			assert.Equal(t, HashText(entry.Text), HashText(spelling), entry.Text)
		}
	}
	assert.Positive(t, collisionCount)
}

func TestMisspeltIDOpensTheRightIdiom(t *testing.T) {
	spelling, _ := FindSpelling(FormatID("严于律已"))
	assert.Equal(t, "严于律已", spelling)
	answer, _ := IDs{}.ParseID(FormatID("严于律已"))
	assert.Equal(t, "严于律己", answer)
}

func TestUnknownIDs(t *testing.T) {
	for _, id := range []string{"", "0", "NM8mZ", "NM8mn ", "成语", "YYYYYYYYYYYYYYYY", FormatID("啊啊啊啊"), FormatID("五十步笑百步")} {
		_, ok := IDs{}.ParseID(id)
		assert.False(t, ok, id)
	}
}
