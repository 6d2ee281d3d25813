package gameviews

import (
	"math/rand/v2"
	"strings"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/widgets"
)

func init() {
	constructors[pangram.Kind] = func(context Context) GameView { return &pangramView{Context: context} }
}

type pangramView struct {
	Context
	// shuffleCount seeds the order of the gathered letters.
	shuffleCount uint64
	scroll       widgets.Scroll
	letters      *widgets.TileGrid
	draft        *widgets.Label
}

func (v *pangramView) Render() Parts {
	game := &v.Session.Game
	v.letters = widgets.NewTileRow(widgets.BoardTile, 60, v.newLetterFaces())
	if game.IsOver() {
		return Parts{Board: v.letters.Container}
	}
	v.draft = widgets.NewLabel("", widgets.Body)
	return Parts{
		Board: widgets.NewColumn(6, v.letters.Container,
			widgets.NewLabel(v.FormatPotentialScore(game), widgets.Style{Size: widgets.LargeSize - 2, Centered: true}), widgets.Grow(v.scroll.Wrap(v.newClues()))),
		MinBoardHeight: 300, Keyboard: v.newKeyboard(), Grid: v.letters,
		Strip:   widgets.NewFixedSize(0, 48, widgets.NewPadding(3, 2, widgets.NewStack(widgets.NewBox(widgets.GetPaperStyle()), widgets.NewPadding(8, 0, v.draft)))),
		Actions: []widgets.Object{v.newActionButton("pangram.shuffle", v.shuffleLetters)},
	}
}

func (v *pangramView) newClues() widgets.Object {
	game := &v.Session.Game
	var groups []widgets.Object
	for _, group := range pangram.ListClueGroups(game) {
		groups = append(groups, v.newClueGroup(group), widgets.NewDivider())
	}
	return widgets.NewPadding(8, 0, widgets.NewColumn(3, append(groups, widgets.NewText(v.FormatWrongGuesses(game), widgets.Note))...))
}

func (v *pangramView) newClueGroup(group pangram.ClueGroup) widgets.Object {
	game := &v.Session.Game
	caption := v.FormatClueGroup(game, group)
	var reveal widgets.Object
	if group.Revealed < group.Offered && !game.IsOver() {
		button := widgets.NewChip(v.Translate("pangram.reveal"), false, func() { v.revealClue(group.Letters) })
		button.State, reveal = caption, button
	}
	return widgets.NewRow(8, widgets.Grow(widgets.NewColumn(0,
		widgets.NewText(caption, widgets.Note), widgets.NewText(v.FormatClues(game, group.Letters), widgets.Style{Size: widgets.BodySize + 1}))), reveal)
}

func (v *pangramView) newLetterFaces() []widgets.Face {
	game := &v.Session.Game
	gathered, known := pangram.ListGatheredLetters(game), guess.Knowledge[rune]{}
	if game.IsOver() {
		// The centre letter is for the player to work out until then.
		gathered = []rune(game.Keys)
		known[gathered[0]] = guess.Present
	} else if v.shuffleCount > 0 {
		rand.New(rand.NewPCG(v.shuffleCount, 0)).Shuffle(len(gathered), func(i, j int) { gathered[i], gathered[j] = gathered[j], gathered[i] })
	}
	letters := make([]rune, pangram.LetterCount)
	copy(letters, gathered)
	return NewFaces(v.Formatter, board.NewLetterTiles(letters, known))
}

func (v *pangramView) shuffleLetters() {
	v.shuffleCount++
	for i, face := range v.newLetterFaces() {
		v.letters.Rows[0][i].SetFace(face)
	}
}

func (v *pangramView) revealClue(length int) {
	v.Host.PlayMove(func() error { return v.Session.RevealClue(length) })
}

func (v *pangramView) UpdateDraft() {
	if draft := v.Session.Board.GetDraft(); draft != "" {
		v.draft.SetText(v.FormatWord(draft), widgets.Style{Size: 24, Centered: true})
	} else {
		v.draft.SetText(v.Translate("pangram.prompt"), widgets.Style{Size: widgets.BodySize - 1, Muted: true, Centered: true})
	}
}

// InterceptRune shuffles on Space. It reveals a clue of length 4 to 9 on that digit, and of 10 to 13 on 0 to 3.
func (v *pangramView) InterceptRune(typed rune) bool {
	switch {
	case typed == ' ':
		v.shuffleLetters()
	case typed >= '0' && typed <= '3':
		v.revealClue(int(typed-'0') + 10)
	case typed >= '4' && typed <= '9':
		v.revealClue(int(typed - '0'))
	default:
		return false
	}
	return true
}

func (v *pangramView) GetGuessNote() string { return v.Translate("pangram.wrong") }

func (v *pangramView) RenderAnswer() widgets.Object {
	solutions, note := pangram.ListSolutions(v.Session.Game.Puzzle), ""
	if len(solutions) > 1 {
		note = v.Translate("pangram.also", "Words", v.FormatWord(strings.Join(solutions[1:], ", ")))
	}
	return widgets.NewColumn(10, NewWordAnswer(v.FormatWord(solutions[0]), note), v.newClues())
}
