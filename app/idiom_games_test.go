package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
)

func TestOnlyTheUnsolvedIdiomsOfACrosswordEnterStudy(t *testing.T) {
	d := newDevice(t)
	s := d.OpenTodaysDaily(crossword.Kind)
	idioms := listSolutionIdioms(s.Game)
	require.NoError(t, s.SubmitGuess(idioms[0]))
	require.NoError(t, s.GiveUp())
	for idiom, expected := range map[string]bool{idioms[0]: false, idioms[len(idioms)-1]: true} {
		_, isInStudy := d.FindCard(idiom)
		assert.Equal(t, expected, isInStudy, idiom)
	}
}

func TestAListCrosswordUsesTheTeachersMeaning(t *testing.T) {
	d := newDevice(t)
	list, err := d.AddList("Week 1", []string{"画蛇添足"})
	require.NoError(t, err)
	list, err = d.EditList(list, list.ReplaceItems([]lists.Item{{Text: "春风桌椅", Annotation: dictionary.Annotation{Meaning: "老师的释义"}}}))
	require.NoError(t, err)
	s, err := d.DealList(crossword.Kind, list)
	require.NoError(t, err)
	assert.Contains(t, listSolutionIdioms(s.Game), "春风桌椅")
	assert.Equal(t, "老师的释义", s.DescribeIdiomClue("春风桌椅").GetMeaning().Chinese)
	require.NoError(t, s.SubmitGuess("春风桌椅"))
	require.NoError(t, s.GiveUp())
	_, hasNext := s.OpenNext()
	assert.False(t, hasNext)
}

func TestLinksOverParReachTheStatistics(t *testing.T) {
	d := newDevice(t)
	s := d.OpenAnswer(chain.Kind, "树大招风 一见钟情")
	links := []string{"风吹草动", "动人心弦", "弦外之音", "音容笑貌", "貌合神离", "离题万里", "里应外合", "合二为一"}
	for _, link := range links {
		require.NoError(t, s.SubmitGuess(link))
	}
	d.relaunchApp()
	barIndex := (len(links) - len(s.Game.Clues)) * 10 / ScoreBand
	assert.Positive(t, barIndex)
	assert.Equal(t, 1, d.ComputeStats(chain.Kind, "").Distribution[barIndex])
}

func TestASubmittedReadingIsShuangpinOnlyWhileThatIsSet(t *testing.T) {
	d := newDevice(t)
	s := d.OpenAnswer(sounds.Kind, "画蛇添足")
	assert.Equal(t, guess.Refusal{Reason: guess.NotAnIdiom}, s.SubmitGuess("hxuetmzu"))
	Shuangpin.Set(d.App, pinyin.Xiaohe)
	require.NoError(t, s.SubmitGuess("shouzhudaitu"))
	require.NoError(t, s.SubmitGuess("hxuetmzu"))
	assert.True(t, s.Game.IsOver())
}
