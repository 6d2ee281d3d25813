package gameviews

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/composer"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// suggestionPageSize is how many suggestions are shown at once: those that the digits select.
const suggestionPageSize = 9

// newReadingKeyboard returns the keys on which the player types a whole reading: zhuyin, shuangpin or pinyin.
func (c Context) newReadingKeyboard() *widgets.Keyboard {
	rows, shuangpin := slices.Clone(board.QwertyRows), c.Shuangpin
	if c.Style == pinyin.Zhuyin {
		rows, shuangpin = pinyin.ZhuyinKeyRows, pinyin.NoShuangpin
	} else if shuangpin.HasKey(';') {
		rows[1] += ";"
	}
	keys := []rune(strings.Join(rows, ""))
	faces := NewFaces(c.Formatter, board.NewLetterTiles(keys, nil))
	for i, key := range keys {
		faces[i].Reading = shuangpin.DescribeKey(key)
	}
	return widgets.NewKeyboard(faces, countRowLengths(rows), func(index int) { c.Host.HandleRune(keys[index]) }, nil)
}

// newSuggestionStrip returns the container that updateSuggestions fills, and Parts.Strip for it.
func newSuggestionStrip() (content *fyne.Container, strip widgets.Object) {
	content = widgets.NewStack()
	return content, widgets.NewFixedSize(0, widgets.MinTouchTargetSize, content)
}

// updateSuggestions shows the typed reading with the page of idioms that holds the selected one, or else prompt.
func (c Context) updateSuggestions(strip *fyne.Container, input *composer.Composer, prompt string) {
	if input.GetLetters() == "" {
		if input.GetDraft() != "" {
			prompt = c.Translate("sounds.ready")
		}
		widgets.ReplaceContent(strip, widgets.NewLabel(prompt, widgets.Style{Size: widgets.BodySize - 1, Muted: true, Centered: true}))
		return
	}
	var selected widgets.Object
	chips := []widgets.Object{widgets.NewLabel(strings.TrimSpace(input.GetReading()), widgets.Style{Size: widgets.LargeSize - 2, Color: theme.GetCurrent().Accent})}
	start := input.SelectedIndex / suggestionPageSize * suggestionPageSize
	for index := start; index < min(start+suggestionPageSize, len(input.Suggestions)); index++ {
		text := input.Suggestions[index].Text
		label := c.FormatWord(text)
		if index < suggestionPageSize {
			label = strconv.Itoa(index+1) + " " + label
		}
		chip := widgets.NewChip(label, index == input.SelectedIndex, func() {
			c.Host.EditDraft(func(b board.Board) error { b.SetDraft(text); return nil })
		})
		if chips = append(chips, chip); index == input.SelectedIndex {
			selected = chip
		}
	}
	if selected == nil {
		chips = append(chips, widgets.NewLabel(c.Translate("composer.none"), widgets.Note))
	}
	widgets.ReplaceContent(strip, new(widgets.Scroll).WrapHorizontally(widgets.NewFixedSize(0, widgets.MinTouchTargetSize, widgets.NewPadding(4, 0, widgets.NewRow(6, chips...)))))
	if selected != nil {
		widgets.ScrollIntoView(selected)
	}
}
