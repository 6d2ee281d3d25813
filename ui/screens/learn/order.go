package learn

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// newOrderInput returns the row that is being filled, over a key for each character.
func (r *Round) newOrderInput() widgets.Object {
	a := r.attempt
	if a.isRevealed && a.enteredText == "" {
		return r.newIdiomTiles(a, "")
	}
	answer := []rune(dictionary.NormalizeText(r.FormatHeadword(a.Entry)))
	faces := make([]widgets.Face, len(a.Options))
	for position, index := range a.placedIndexes {
		faces[position] = widgets.Face{Text: a.Options[index].Text, Label: a.Options[index].Text}
		if a.isRevealed {
			if faces[position].Mark = guess.Present; position < len(answer) && string(answer[position]) == a.Options[index].Text {
				faces[position].Mark = guess.Correct
			}
		}
	}
	if a.isRevealed {
		return widgets.NewTileRow(widgets.RuledTile, headwordTileSize, faces).Container
	}
	faces[len(a.placedIndexes)].IsHighlighted = true
	var keys []widgets.Object
	for index := range a.Options {
		keys = append(keys, r.newOrderKey(index))
	}
	return widgets.NewColumn(20, widgets.NewTileRow(widgets.RuledTile, headwordTileSize, faces).Container,
		widgets.NewCentered(dictionary.Length*headwordTileSize, widgets.NewGrid(dictionary.Length, 0, 8, keys...)))
}

// newOrderKey returns the key that places an option, or takes it back if it is placed.
func (r *Round) newOrderKey(index int) widgets.Object {
	a, key := r.attempt, '1'+rune(index)
	box, style := widgets.GetPaperStyle(), widgets.Style{Size: widgets.DisplaySize + 6, Centered: true}
	position := slices.Index(a.placedIndexes, index)
	if position >= 0 {
		box.Fill, style.Muted = theme.GetCurrent().Ground, true
	}
	r.keyActions[key] = func() {
		if position >= 0 {
			a.placedIndexes = slices.Delete(a.placedIndexes, position, position+1)
		} else {
			a.placedIndexes = append(a.placedIndexes, index)
		}
		if len(a.placedIndexes) < len(a.Options) {
			r.Router.Refresh()
			return
		}
		for _, placed := range a.placedIndexes {
			a.enteredText += a.Options[placed].Text
		}
		r.revealAnswer(a.MatchesText(a.enteredText))
	}
	content := widgets.NewPadding(0, 6, widgets.NewColumn(0, widgets.NewLabel(a.Options[index].Text, style),
		widgets.NewText(formatKeyLabel(key), widgets.Style{Size: widgets.CaptionSize, Muted: true, Centered: true})))
	return widgets.NewContentButton(a.Options[index].Text, box, content, r.keyActions[key])
}

func (r *Round) removeLastCharacter() {
	r.attempt.placedIndexes = r.attempt.placedIndexes[:max(len(r.attempt.placedIndexes)-1, 0)]
	r.Router.Refresh()
}
