package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

const (
	testCrossword = "cw-00001"
	testChain     = "树大招风 无边无际"
)

func init() {
	for _, level := range guess.Levels {
		scenes["crossword "+string(level)] = func(f *windowFixture) {
			session := f.openGame(crossword.Kind, testCrossword, level)
			f.submitGuesses(getSelectedEntry(session).Idiom.String())
		}
		scenes["chain "+string(level)] = func(f *windowFixture) {
			f.openGame(chain.Kind, testChain, level)
			f.submitGuesses("风云人物", "物是人非")
			f.typeText("?")
		}
	}
	scenes["crossword lost"] = func(f *windowFixture) { f.openGame(crossword.Kind, testCrossword, guess.Hard); giveUpGame(f) }
	scenes["chain lost"] = func(f *windowFixture) { f.openGame(chain.Kind, testChain, guess.Normal); giveUpGame(f) }
	scenes["duel"] = func(f *windowFixture) {
		f.openGame(chain.SoundDuelKind, "树大招风", guess.Normal)
		f.submitGuesses("逢凶化吉")
	}
}

func giveUpGame(f *windowFixture) {
	f.RunCommand(navigation.GiveUp)
	f.press(fyne.KeyReturn)
}

func getSelectedEntry(session *app.Session) crossword.Entry {
	entry, _ := session.Board.(*crossword.Board).GetSelection()
	return entry
}

// tapBlanks taps the key of each unknown character of the selected entry.
func tapBlanks(f *windowFixture, session *app.Session) {
	entry, known := getSelectedEntry(session), crossword.GetState(&session.Game).Known
	for offset, cell := range entry.ListCells() {
		if !known[cell] {
			f.tap(string(entry.Idiom[offset]))
		}
	}
}

func TestACrosswordIsSolvedByTouchAlone(t *testing.T) {
	f := newFixture(t, phoneSize)
	session := f.openGame(crossword.Kind, testCrossword, guess.Normal)
	first := getSelectedEntry(session)
	meaning := dictionary.FindEntry(first.Idiom.String()).GetMeaning().English
	f.assertShows(meaning, "0 / ")
	tapBlanks(f, session)
	f.assertHides(meaning)
	for _, cell := range first.ListCells() {
		if len(crossword.GetState(&session.Game).ListEntriesAt(cell)) == 1 {
			f.tap(fmt.Sprintf("Row %d column %d", cell.Row+1, cell.Column+1))
			break
		}
	}
	f.assertShows(meaning, "EXAMPLE")
	f.press(fyne.KeyEscape)
	for range crossword.MaxIdiomCount {
		if !session.Game.IsOver() {
			tapBlanks(f, session)
		}
	}
	f.assertShows("100 points", first.Idiom.String())
	f.tap("Share")
	assert.Contains(t, f.readClipboard(), "Chengyu Wordle Crossword ["+testCrossword+"] 100/100")
}

func TestACrosswordMistakeIsNamedAndOtherEntriesKeepTheirDraft(t *testing.T) {
	f := newFixture(t, phoneSize)
	session := f.openGame(crossword.Kind, testCrossword, guess.Hard)
	b := session.Board.(*crossword.Board)
	entry := getSelectedEntry(session)
	f.assertHides(dictionary.FindEntry(entry.Idiom.String()).GetMeaning().English, "stuck")
	tapWrongKey := func() {
		for _, key := range b.ListKeys() {
			if key.Mark == guess.Unknown && !strings.ContainsRune(entry.Idiom.String(), key.Char) {
				f.tap(string(key.Char))
				return
			}
		}
	}
	for range dictionary.Length {
		if len(session.Game.Moves) == 0 {
			tapWrongKey()
		}
	}
	f.assertShows("is not an idiom")
	assert.Equal(t, sound.Refusal, f.fakeAudio.effects[len(f.fakeAudio.effects)-1])
	assert.Empty(t, session.Draft)

	for isDisjoint := false; !isDisjoint; {
		f.typeText(" ")
		_, cursor := b.GetSelection()
		isDisjoint = entry.FindOffset(cursor) < 0
	}
	tapWrongKey()
	draft := session.Draft
	f.paste(entry.Idiom.String())
	f.press(fyne.KeyReturn)
	require.Equal(t, 1, session.Game.GetOutcome().GuessCount)
	require.NoError(t, f.player.Flush())
	assert.NotEmpty(t, draft)
	assert.Equal(t, draft, f.openPlayer().OpenAnswer(crossword.Kind, testCrossword).Draft)
}

func TestEveryCrosswordCellIsLargeEnoughOnAPhone(t *testing.T) {
	for _, level := range guess.Levels {
		f := newFixture(t, phoneSize)
		scenes["crossword "+string(level)](f)
		for _, node := range f.listNodes() {
			if _, isTile := node.Object.(*widgets.Tile); isTile {
				assert.GreaterOrEqual(t, node.Object.Size().Height, float32(widgets.MinTouchTargetSize-2), level)
			}
		}
	}
}

func TestAListBecomesCrosswordsUntilEveryIdiomIsUsed(t *testing.T) {
	f := newFixture(t, phoneSize)
	list, err := f.player.AddList("Week 1", dictionary.SelectAnswers(12, (*dictionary.Entry).IsGeneralPurpose))
	require.NoError(t, err)
	f.Open(navigation.List{ID: list.ID})
	f.tap("Crossword")
	f.assertShows("Left out of this grid")
	for range list.Idioms {
		if f.stack.FindGameIndex() < 0 {
			break
		}
		if strings.Contains(f.readScreen(), "Left out") {
			f.press(fyne.KeyReturn)
		}
		giveUpGame(f)
		f.tap("Next")
	}
	var played []string
	for _, summary := range f.player.ListGames(crossword.Kind) {
		for _, idiom := range f.player.LoadGame(*summary).Game.ListPlayedIdioms() {
			played = append(played, idiom.Text)
		}
	}
	assert.Subset(t, played, list.Idioms)
}

func TestAChainIsTypedUndoneAndWon(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(chain.Kind, testChain, guess.Normal)
	f.assertShows("Par 4 · 4 to go", "starts with 风")
	f.submitGuesses("fshl")
	f.assertShows("Dead end")
	f.tap("Undo")
	f.submitGuesses("fengyunr", "物是人非", "txk", "keyoukewu")
	f.assertShows("100 points · Links 4, par 4")
	f.tap("Sound duel")
	f.assertShows("Round 1 of 10")
}

func TestALearnerChoosesALinkByTouchOrDigit(t *testing.T) {
	f := newFixture(t, phoneSize)
	session := f.openGame(chain.Kind, testChain, guess.Learner)
	f.tap("风云人物")
	f.assertShows("3 to go")
	f.typeText("1")
	assert.Equal(t, 2, session.Game.GetOutcome().GuessCount)
	f.pressControl(fyne.KeyZ)
	f.assertShows("3 to go")
}

func TestSoundsIsTypedOnZhuyinOrShuangpinKeys(t *testing.T) {
	f := newFixture(t, phoneSize)
	app.Readings.Set(f.player, pinyin.Zhuyin)
	f.openGame(sounds.Kind, testAnswer, guess.Learner)
	f.assertShows(dictionary.FindEntry(testAnswer).GetMeaning().English)
	f.tap("ㄨ", "ㄟ", "ˋ", "ㄩ", "ㄔ", "ㄇ", "Enter")
	f.assertShows("Solved in 1")

	app.Readings.Set(f.player, pinyin.Marks)
	f.Open(navigation.Settings)
	f.tap("Sogou")
	f.openGame(sounds.Kind, "画蛇添足", guess.Normal)
	f.typeText("hwlsdmj")
	f.tap(";")
	f.assertShows("hua long dian jing")
	f.press(fyne.KeyReturn)
	assert.Contains(t, f.findControl("画").GetLabel(), ", w ")
}

func BenchmarkTypeInIdiomGames(b *testing.B) {
	for _, name := range []string{"crossword normal", "crossword hard", "chain normal", "duel"} {
		b.Run(name, func(b *testing.B) {
			f := newFixture(b, phoneSize)
			scenes[name](f)
			measureEvents(b, func(index int) {
				if index%2 == 0 {
					f.typeText("y")
				} else {
					f.press(fyne.KeyBackspace)
				}
			})
		})
	}
}

func BenchmarkMoveInIdiomGames(b *testing.B) {
	for _, kind := range []guess.Kind{crossword.Kind, chain.Kind, chain.SoundDuelKind} {
		b.Run(string(kind), func(b *testing.B) {
			f := newFixture(b, phoneSize)
			for b.Loop() {
				b.StopTimer()
				f.openGame(kind, f.player.OpenRandom(kind, guess.Normal).Game.Answer, guess.Normal)
				b.StartTimer()
				f.typeText("?")
			}
		})
	}
}

func TestTheOmittedIdiomsFollowTheRulesOnFirstPlay(t *testing.T) {
	f := newFixture(t, phoneSize)
	app.HelpSeen(crossword.Kind).Set(f.player, false)
	f.Open(navigation.List{ID: "top100"})
	f.tap("Crossword")
	f.assertShows("How to play")
	f.press(fyne.KeyReturn)
	f.assertShows("Left out of this grid")
	f.press(fyne.KeyReturn)
	f.assertShows("0 / ")
}

func TestACrosswordNumbersTheFirstCellOfEachClue(t *testing.T) {
	for _, level := range guess.Levels {
		f := newFixture(t, desktopSize)
		session := f.openGame(crossword.Kind, testCrossword, level)
		expected, actual := map[string]int{}, map[string]int{}
		if level != guess.Hard {
			for _, entry := range crossword.GetState(&session.Game).Entries {
				expected[f.services.Translate("crossword.cell", "Row", entry.Start.Row+1, "Column", entry.Start.Column+1)] = entry.Number
			}
		}
		for _, node := range f.listNodes() {
			if tile, ok := node.Object.(*widgets.Tile); ok && tile.GetFace().ClueNumber > 0 {
				face := tile.GetFace()
				position, _, _ := strings.Cut(face.Label, ", "+face.Text+", ")
				actual[position] = face.ClueNumber
			}
		}
		assert.Equal(t, expected, actual, level)
	}
}
