package games

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
)

const answer = "未雨绸缪"

var puzzles = map[guess.Kind]guess.Puzzle{
	chengyu.Kind: {Answer: answer, Keys: "暗绸过花勒柳路马明缪晴天投未无悬崖雨走"},
	sounds.Kind:  {Answer: answer},
	english.Kind: {Answer: "hotel"},
	pangram.Kind: {Answer: "gingerly", Keys: "leginry", Clues: []string{"girl", "liner", "nergy"}},
}

func openBoard(t *testing.T, kind guess.Kind, typed string) (board.Board, *guess.Game) {
	game := guess.NewGame(Find(kind), puzzles[kind])
	gameBoard := Find(kind).NewBoard(&game)
	for _, r := range typed {
		require.NoError(t, gameBoard.TypeRune(r))
	}
	return gameBoard, &game
}

func joinTraditionalForms(tiles []board.Tile) string {
	var forms []string
	for _, tile := range tiles {
		forms = append(forms, string(tile.Traditional))
	}
	return strings.Join(forms, " ")
}

func joinMarks(tiles []board.Tile) (marks string) {
	for _, tile := range tiles {
		marks += string("?-yG"[tile.Mark])
	}
	return marks
}

func TestTyping(t *testing.T) {
	for _, test := range []struct {
		kind            guess.Kind
		typed, expected string
	}{
		{chengyu.Kind, "xylm", "悬崖勒马"},
		{chengyu.Kind, "weiyuchoumou", answer},
		{english.Kind, "Ｈo1é雨Tels", "hotel"},
		{english.Kind, "h  e", "h__e"},
		{english.Kind, " otelh", "hotel"},
		{pangram.Kind, strings.Repeat("a", 30), strings.Repeat("a", board.MaxDraftLength)},
		{sounds.Kind, " Wei  yu'chou", "wei yu chou"},
		{sounds.Kind, "wei未雨綢繆雨", "未雨綢繆"},
		{sounds.Kind, "weiyuchoumou1", answer},
		{sounds.Kind, "weiyuchoumou9", "weiyuchoumou"},
	} {
		typedBoard, _ := openBoard(t, test.kind, test.typed)
		assert.Equal(t, test.expected, typedBoard.GetDraft(), test.typed)
		restored, _ := openBoard(t, test.kind, "")
		restored.SetDraft(test.expected)
		assert.Equal(t, typedBoard.GetDraftRow(), restored.GetDraftRow(), test.typed)
	}
}

func TestPasteText(t *testing.T) {
	for _, test := range []struct {
		kind                    guess.Kind
		typed, pasted, expected string
		reason                  guess.Reason
	}{
		{chengyu.Kind, "柳", "“未雨綢繆”\n", answer, ""},
		{chengyu.Kind, "柳", "wèi yǔ chóu móu", answer, ""},
		{chengyu.Kind, "未雨", "綢", "未雨绸", ""},
		{chengyu.Kind, "未雨", "柳暗明花", "柳暗明花", ""},
		{chengyu.Kind, "未", "雨蛇", "未", guess.NotOnKeys},
		{chengyu.Kind, "未", "画蛇添足", "未", guess.NotOnKeys},
		{chengyu.Kind, "未", "走头无路", "未", guess.Misspelt},
		{chengyu.Kind, "未", "未雨绸缪吧", "未", guess.TooLong},
		{chengyu.Kind, "未", "hello", "未", guess.NoSuchReading},
		{sounds.Kind, "hua", "wei4 yu3 chou2 mou2", answer, ""},
		{sounds.Kind, "", "yi1 xin1", "yixin", ""},
		{sounds.Kind, "未雨", "绸", "未雨绸", ""},
		{english.Kind, "ab", " HOTEL ", "hotel", ""},
		{english.Kind, "ho", "te", "hote", ""},
		{english.Kind, "ho", "zzzzz", "zzzzz", ""},
		{english.Kind, "ho", answer, "ho", guess.TooShort},
		{pangram.Kind, "gin", "ger", "ginger", ""},
		{pangram.Kind, "gin", strings.Repeat("a", 100), "gin", guess.NotSeven},
	} {
		gameBoard, game := openBoard(t, test.kind, test.typed)
		refusal, _ := errors.AsType[guess.Refusal](board.PasteText(gameBoard, game, test.pasted))
		assert.Equal(t, test.reason, refusal.Reason, test.pasted)
		assert.Equal(t, test.expected, gameBoard.GetDraft(), test.pasted)
	}
}

func TestSoundsSuggestsIdioms(t *testing.T) {
	gameBoard, _ := openBoard(t, sounds.Kind, "y")
	composer := &gameBoard.(*sounds.Board).Composer
	suggestions := composer.Suggestions
	assert.Less(t, suggestions[0].Rank, suggestions[1].Rank)
	composer.CycleChoice(-1)
	assert.Equal(t, suggestions[len(suggestions)-1].Text, gameBoard.GetWord())

	gameBoard.SetDraft("wycmq")
	assert.Empty(t, gameBoard.GetDraftRow())
	gameBoard.DeleteBackward()
	assert.Equal(t, "未 雨 綢 繆", joinTraditionalForms(gameBoard.GetDraftRow()))
}

func TestATileShowsEveryFormThatItsMarkCovers(t *testing.T) {
	for _, kind := range []guess.Kind{chengyu.Kind, sounds.Kind} {
		game := guess.NewGame(Find(kind), guess.Puzzle{Answer: "一发千钧", Keys: "百发钧千一中"})
		row := Find(kind).NewBoard(&game).ScoreRow("百发百中")
		assert.Equal(t, "百 發髮 百 中", joinTraditionalForms(row))
		assert.Equal(t, "-G--", joinMarks(row))
	}
}

func TestCandidatesAreRuledOutByGuessesAndHints(t *testing.T) {
	gameBoard, game := openBoard(t, chengyu.Kind, "")
	require.NoError(t, game.SubmitGuess("柳暗花明", false))
	require.NoError(t, game.PlayMove(guess.Move{Action: guess.HintAbsent, Text: "马"}))
	ruledOut := map[string]bool{}
	for _, candidate := range gameBoard.(board.IdiomLister).ListCandidateIdioms() {
		ruledOut[candidate.Text] = candidate.RuledOut
	}
	assert.Subset(t, ruledOut, map[string]bool{"柳暗花明": true, "悬崖勒马": true, "雨过天晴": false, answer: false})
}

func TestPangramMarksGatheredLettersAndAcceptsAnyPangramOfThem(t *testing.T) {
	gameBoard, game := openBoard(t, pangram.Kind, "")
	require.NoError(t, pangram.Rules{}.RevealClue(game, 4))
	assert.Equal(t, "???G???G??????G???G???????", joinMarks(gameBoard.ListKeys()))
	require.NoError(t, game.SubmitGuess("upgrade", true))
	assert.False(t, game.IsOver())
	require.NoError(t, game.SubmitGuess("relying", true))
	assert.Equal(t, guess.Won, game.GetOutcome().Status)
	assert.False(t, game.IsStrict())
}
