package chain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

func TestADuelLinksByCharacterOrBySound(t *testing.T) {
	_, game := openBoard(Duel{}, "树大招风", guess.Normal)
	assert.Equal(t, guess.Refusal{Reason: WrongStart, Text: "风"}, game.SubmitGuess("丰衣足食", false))
	assert.Equal(t, guess.Refusal{Reason: Unanswerable}, game.SubmitGuess("风声鹤唳", false))

	b, game := openBoard(Duel{IsBySound: true}, "树大招风", guess.Normal)
	assert.Equal(t, guess.Refusal{Reason: WrongSound, Text: "feng"}, game.SubmitGuess("画蛇添足", false))
	submitGuesses(t, game, "逢凶化吉")
	reply := b.GetPosition().Links[2]
	assert.True(t, reply.IsReply)
	assert.Equal(t, "ji", dictionary.FindEntry(reply.Text).GetSyllables()[0].Letters)
}

func TestAnIdiomIsPlayedOnce(t *testing.T) {
	_, game := openBoard(Duel{}, "精益求精", guess.Normal)
	assert.Equal(t, guess.Refusal{Reason: AlreadyUsed}, game.SubmitGuess("精益求精", false))
}

func TestTheComputerPlaysLegallyAndAlwaysLeavesAnAnswer(t *testing.T) {
	for _, duel := range []Duel{{}, {IsBySound: true}} {
		for seed := range uint64(30) {
			level := guess.Levels[seed%3]
			b, game := openBoard(duel, duel.GenerateAnswer(seed, level), level)
			for !game.IsOver() {
				choices := duel.computeAdvice(new(b.GetPosition())).Choices
				require.NotEmpty(t, choices, b.GetPosition())
				submitGuesses(t, game, choices[0].Text)
			}
			position := b.GetPosition()
			assert.Equal(t, guess.Won, game.GetOutcome().Status)
			assert.Len(t, game.ListPlayedIdioms(), len(position.Links), "no idiom repeats")
			for i, link := range position.Links[1:] {
				entry := dictionary.FindEntry(link.Text)
				assert.True(t, position.canFollow(dictionary.FindEntry(position.Links[i].Text), entry))
				assert.Equal(t, i%2 == 1, link.IsReply)
				assert.False(t, entry.IsMature)
			}
		}
	}
}

func TestALostDuelNamesTheLinkThatWasMissed(t *testing.T) {
	_, game := openBoard(Duel{}, "树大招风", guess.Hard)
	require.NoError(t, game.PlayMove(guess.Move{Action: guess.GiveUp}))
	missed := game.ListPlayedIdioms()[1]
	assert.True(t, missed.IsMissed)
	assert.Equal(t, '风', []rune(missed.Text)[0])
}

func TestAnIDMustLeaveThePlayerAnAnswer(t *testing.T) {
	for answer, expected := range map[string]bool{"树大招风": true, "风声鹤唳": false} {
		_, ok := Duel{}.ParseID(Duel{}.FormatID(answer))
		assert.Equal(t, expected, ok, answer)
	}
}
