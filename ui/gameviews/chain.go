package gameviews

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

func init() {
	for _, kind := range []guess.Kind{chain.Kind, chain.DuelKind, chain.SoundDuelKind} {
		constructors[kind] = func(context Context) GameView { return &chainView{Context: context} }
	}
}

// Sizes at scale 1.
const (
	linkTileSize     = 56
	linkCaptionWidth = 60
)

type chainView struct {
	Context
	scroll   widgets.Scroll
	position chain.Position
	guidance chain.Guidance
	draftRow *widgets.TileGrid
	// suggestions is nil while the player chooses among guidance.Choices.
	suggestions *fyne.Container
}

func (v *chainView) getBoard() *chain.Board { return v.Session.Board.(*chain.Board) }

func (v *chainView) Render() Parts {
	v.position, v.guidance = v.getBoard().GetPosition(), chain.Guidance{}
	var rows []widgets.Object
	for index, link := range v.position.Links {
		rows = append(rows, v.newIdiomRow(v.FormatLinkName(&v.position, index), link.Text, index > 0, index < len(v.position.Links)-1 || v.isGoalReached()))
	}
	if v.Session.Game.IsOver() {
		return Parts{Board: widgets.NewColumn(0, append(rows, v.newGoal())...)}
	}
	v.guidance = v.getBoard().GetGuidance()
	v.draftRow = widgets.NewTileRow(widgets.RuledTile, linkTileSize, make([]widgets.Face, dictionary.Length))
	rows = append(rows, newCaptionedRow(v.FormatLinkName(&v.position, len(v.position.Links)), v.draftRow), v.newGoal())
	v.scroll.SeekEnd()
	parts := Parts{
		Board: v.newCenteredScroll(widgets.NewColumn(0, rows...)), MinBoardHeight: 5 * linkTileSize,
		Clue: v.newClue(), Grid: v.draftRow, NewPanel: v.newPanel,
	}
	if v.suggestions = nil; v.Session.Game.Level != guess.Learner {
		v.suggestions, parts.Strip = newSuggestionStrip()
		parts.Keyboard = v.newReadingKeyboard()
	}
	if undo := v.ListCommands()[navigation.Undo]; undo != nil {
		parts.Actions = []widgets.Object{v.newActionButton(string(navigation.Undo), undo)}
	}
	return parts
}

// newCenteredScroll centers content vertically while it fits.
func (v *chainView) newCenteredScroll(content widgets.Object) widgets.Object {
	scrolled := v.scroll.Wrap(content)
	return widgets.NewCustomLayout(func(size fyne.Size) float32 {
		height := min(widgets.FitWidth(content, size.Width), size.Height)
		widgets.SetBounds(scrolled, 0, (size.Height-height)/2, size.Width, height)
		return 0
	}, scrolled)
}

func (v *chainView) isGoalReached() bool {
	return v.position.Goal != "" && v.Session.Game.GetOutcome().Status == guess.Won
}

func newCaptionedRow(caption string, tiles *widgets.TileGrid) widgets.Object {
	label := widgets.NewLabel(caption, widgets.Style{Size: widgets.SmallSize - 1, Muted: true, Centered: true})
	return widgets.NewCentered(dictionary.Length*linkTileSize+2*linkCaptionWidth, widgets.NewRow(0,
		widgets.NewFixedSize(linkCaptionWidth, 0, label), widgets.Grow(tiles.Container), widgets.NewFixedSize(linkCaptionWidth, 0, widgets.NewStack())))
}

// newIdiomRow returns an idiom that opens its entry. An end that is linked is Correct, and one that awaits a link is Present.
func (v *chainView) newIdiomRow(caption, text string, isStartLinked, isEndLinked bool) widgets.Object {
	faces := NewFaces(v.Formatter, v.Session.Board.ScoreRow(text))
	first, last, isGoal := &faces[0], &faces[len(faces)-1], text == v.position.Goal
	if isStartLinked {
		first.Mark = guess.Correct
	} else if isGoal {
		first.Mark = guess.Present
	}
	if isEndLinked {
		last.Mark = guess.Correct
	} else if !isGoal && !v.Session.Game.IsOver() {
		last.Mark = guess.Present
	}
	row := widgets.NewTileRow(widgets.PaperTile, linkTileSize, faces)
	for _, tile := range row.Rows[0] {
		tile.OnTapped = func() { v.Host.OpenEntry(text) }
	}
	return newCaptionedRow(caption, row)
}

// newGoal returns how the chain stands, and the goal if there is one.
func (v *chainView) newGoal() widgets.Object {
	var status, goal widgets.Object
	if !v.isGoalReached() {
		style := widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true}
		if v.guidance.IsDeadEnd {
			style.Color = theme.GetCurrent().Accent
		}
		status = widgets.NewPadding(12, 10, widgets.NewText(v.FormatChainStatus(&v.Session.Game, &v.position, &v.guidance), style))
	}
	if v.position.Goal != "" {
		goal = v.newIdiomRow(v.Translate("chain.goal"), v.position.Goal, v.isGoalReached(), false)
	}
	return widgets.NewColumn(0, status, goal)
}

// newClue returns the hint and a Learner's choices, or nil if there are neither.
func (v *chainView) newClue() widgets.Object {
	var children []widgets.Object
	if hint := v.FormatChainHint(&v.guidance); hint != "" {
		children = append(children, widgets.NewText(hint, widgets.Body))
		if !v.guidance.IsRevealed {
			children = append(children, v.GetEntryView().NewMeaning(v.guidance.Hinted, widgets.BodySize))
		}
	}
	for index, entry := range v.guidance.Choices {
		if len(children) > 0 {
			children = append(children, widgets.NewDivider())
		}
		title := widgets.NewRow(8, widgets.NewLabel(strconv.Itoa(index+1), widgets.Note), widgets.NewLabel(v.FormatWord(entry.Text), widgets.Title),
			widgets.Grow(widgets.NewLabel(v.FormatReading(entry), widgets.Note)))
		content := widgets.NewColumn(0, title, widgets.NewText(v.formatMeaning(entry), widgets.Style{Size: widgets.SmallSize}))
		children = append(children, widgets.NewContentButton(v.FormatWord(entry.Text), widgets.BoxStyle{Radius: 8}, widgets.NewPadding(2, 3, content), func() { v.playChoice(index) }))
	}
	if len(children) == 0 {
		return nil
	}
	return widgets.NewColumn(3, children...)
}

func (v *chainView) playChoice(index int) {
	v.Host.PlayMove(func() error { return v.Session.SubmitGuess(v.guidance.Choices[index].Text) })
}

// InterceptRune plays a Learner's choice on its digit.
func (v *chainView) InterceptRune(typed rune) bool {
	index := int(typed - '1')
	if index < 0 || index >= len(v.guidance.Choices) || v.Session.Draft != "" {
		return false
	}
	v.playChoice(index)
	return true
}

// newPanel explains the last link and the goal.
func (v *chainView) newPanel() widgets.Object {
	texts := []string{v.position.Links[len(v.position.Links)-1].Text, v.position.Goal}
	var cards []widgets.Object
	for _, text := range slices.DeleteFunc(texts, func(text string) bool { return text == "" }) {
		cards = append(cards, v.newIdiomCard(text, ""))
	}
	return widgets.NewColumn(10, cards...)
}

func (v *chainView) UpdateDraft() {
	tiles := make([]board.Tile, dictionary.Length)
	copy(tiles, v.Session.Board.GetDraftRow())
	isEmpty := tiles[0].Char == 0
	if isEmpty && !v.position.IsBySound {
		tiles[0].Glyph = v.position.GetLastGlyph()
	}
	for i, face := range NewFaces(v.Formatter, tiles) {
		face.IsHighlighted, face.IsTentative = isEmpty && i == 0, isEmpty
		v.draftRow.Rows[0][i].SetFace(face)
	}
	if v.suggestions != nil {
		v.updateSuggestions(v.suggestions, &v.getBoard().Composer, v.FormatLinkPrompt(&v.position))
	}
}

func (v *chainView) ListCommands() commands {
	if _, canUndo := v.Session.Game.Rules.(guess.Undoer); !canUndo || v.Session.Game.IsOver() {
		return nil
	}
	return commands{navigation.Undo: func() { v.Host.PlayMove(v.Session.UndoGuess) }}
}

func (v *chainView) RenderAnswer() widgets.Object {
	return widgets.NewColumn(8, widgets.NewText(v.FormatChainEnding(&v.Session.Game), widgets.Body), v.newPlayedIdioms())
}
