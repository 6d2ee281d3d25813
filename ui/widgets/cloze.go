package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/ui/theme"
)

// NewClozeText returns a Chinese sentence in which each occurrence of blank is replaced by filler and underlined.
// A filler stays on one line if it fits, and no line starts with closing punctuation.
func NewClozeText(sentence, blank, filler string, style Style) Object {
	type segment struct {
		text string
		// fillerLength is the length of the filler that text starts with, in bytes.
		fillerLength int
	}
	var segments []segment
	for index, part := range strings.Split(sentence, blank) {
		if index > 0 {
			for clause := range strings.SplitAfterSeq(filler, "，") {
				segments = append(segments, segment{clause, len(clause)})
			}
		}
		for _, character := range part {
			if len(segments) > 0 && strings.ContainsRune(closingPunctuation, character) {
				segments[len(segments)-1].text += string(character)
			} else {
				segments = append(segments, segment{text: string(character)})
			}
		}
	}
	texts, underlines := make([]canvas.Text, len(segments)), make([]Object, len(segments))
	var children []Object
	for i, segment := range segments {
		if children = append(children, &texts[i]); segment.fillerLength > 0 {
			underlines[i] = NewBox(BoxStyle{Fill: theme.GetCurrent().Accent})
			children = append(children, underlines[i])
		}
	}
	label := sentence
	if strings.TrimSpace(filler) != "" {
		label = strings.ReplaceAll(sentence, blank, filler)
	}
	return newGraphic(label, NewCustomLayout(func(size fyne.Size) float32 {
		textSize := style.getSize()
		lineHeight := roundLength(textSize * 1.6)
		var x, y float32
		for i, segment := range segments {
			width := MeasureText(segment.text, textSize).Width
			if x > 0 && x+width > size.Width {
				x, y = 0, y+lineHeight
			}
			positionLine(&texts[i], segment.text, textSize, style.getColor(), fyne.NewPos(x, y), fyne.NewSize(width, lineHeight), false)
			if underlines[i] != nil {
				SetBounds(underlines[i], x, y+lineHeight-textSize/6, MeasureText(segment.text[:segment.fillerLength], textSize).Width, 2)
			}
			x += width
		}
		return y + lineHeight
	}, children...))
}
