package app

import (
	"math/rand/v2"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/sounds"

	"slices"
	"testing"

	"chengyuwordle/engine/guess"
)

func TestAnIDLeadsToItsDailyOrItsLastAttempt(t *testing.T) {
	d := newDevice(t)
	id := d.OpenTodaysDaily(chengyu.Kind).GetID()
	openID := func() *Session {
		s, err := d.OpenPuzzle(id, chengyu.Kind)
		require.NoError(t, err)
		return s
	}
	assert.Equal(t, firstDay, openID().GetDay(), "today")
	playMisses(t, openID(), 1)
	d.addDays(1)
	assert.Equal(t, firstDay, openID().GetDay(), "under way since yesterday")
	winGame(t, openID())
	assert.Zero(t, openID().GetDay(), "once finished")
	require.NoError(t, openID().GiveUp())
	assert.Equal(t, guess.Lost, openID().Game.GetOutcome().Status, "last attempt")
	assert.Equal(t, 2, d.OpenAnswer(chengyu.Kind, openID().Game.Answer).Key.Number, "practice")
}

func TestRandomSkipsWhatWasPlayed(t *testing.T) {
	d := newDevice(t)
	first := d.OpenRandom(chengyu.Kind, guess.Learner)
	require.NoError(t, first.GiveUp())
	// The same seed draws the same idiom first.
	d.relaunchApp()
	second := d.OpenRandom(chengyu.Kind, guess.Learner)
	assert.False(t, second.Game.Answer == first.Game.Answer, "repeated")
	assert.True(t, slices.Contains(games.Find(chengyu.Kind).ListAnswers(guess.Learner), second.Game.Answer), "well known")
}

func TestListsAndRandomPuzzlesDoNotDealAnUnfinishedDaily(t *testing.T) {
	d := newDevice(t)
	for _, kind := range []guess.Kind{chengyu.Kind, sounds.Kind} {
		today := d.OpenTodaysDaily(kind)
		answer := today.Game.Answer
		for range 10 {
			s, _ := d.PlayList(List{Idioms: []string{answer, testAnswer}})
			assert.Equal(t, testAnswer, s.Game.Answer)
		}
		// This finds a seed whose first draw is the daily's answer.
		answers, seed := games.Find(chengyu.Kind).ListAnswers(guess.Normal), uint64(0)
		require.Contains(t, answers, answer)
		for answers[rand.New(rand.NewPCG(seed, 0)).IntN(len(answers))] != answer {
			seed++
		}
		d.Rand = rand.New(rand.NewPCG(seed, 0))
		assert.NotEqual(t, answer, d.OpenRandom(chengyu.Kind, guess.Normal).Game.Answer)

		_, isDealt := d.PlayList(List{Idioms: []string{answer}})
		assert.False(t, isDealt)
		require.NoError(t, today.GiveUp())
		_, isDealt = d.PlayList(List{Idioms: []string{answer}})
		assert.True(t, isDealt)
	}
}
