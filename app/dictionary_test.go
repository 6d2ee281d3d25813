package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
)

func TestAGameKeepsTheReadingStandardThatItBeganWith(t *testing.T) {
	d := newDevice(t)
	d.SystemStandard = guess.Taiwan
	assert.Equal(t, guess.Mainland, d.OpenTodaysDaily(english.Kind).Game.Standard)
	playMisses(t, d.OpenTodaysDaily(games.Main), 1)
	ReadingStandard.Set(d.App, Mainland)
	d.relaunchApp()
	d.SystemStandard = guess.Taiwan
	assert.Equal(t, guess.Taiwan, d.OpenTodaysDaily(games.Main).Game.Standard)
	assert.Equal(t, guess.Mainland, d.OpenTodaysDaily(sounds.Kind).Game.Standard)
}

func TestSayingsAreListedAndStarredButNeverDealt(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	sayings := dictionary.CollectTexts(dictionary.ListSayings())
	list := d.addList("sayings", append(sayings, testAnswer)...)
	d.ToggleStar(sayings[0])
	d.exportTo(other)
	assert.Equal(t, list.Idioms, other.getListIdioms("sayings"))
	assert.True(t, other.IsStarred(sayings[0]))
	assert.Equal(t, 1, d.CountDueReviews())
	assert.Equal(t, Progress{Total: 1}, CountProgress(list.Idioms, nil))
	s, isOpened := d.PlayList(list)
	require.True(t, isOpened)
	assert.Equal(t, testAnswer, s.Game.Answer)
}
