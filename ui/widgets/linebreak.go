package widgets

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"chengyuwordle/ui/theme"
)

// closingPunctuation must not start a line of Chinese, and openingPunctuation must not end one.
const closingPunctuation, openingPunctuation = "，。、；：？！”’）》」』…", "“（《「『"

// runeBox is where a rune of a wrapped paragraph is drawn.
type runeBox struct {
	lineIndex int
	x, width  float32
}

// isChineseParagraph reports whether text is Chinese without spaces, which Fyne breaks wherever a line is full.
func isChineseParagraph(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsSpace) && strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// fitChineseParagraph returns a width of at most maxWidth at which Fyne's breaks in text respect
// its punctuation, if one is near, and where each rune then lies.
func fitChineseParagraph(text string, textSize, maxWidth float32) (width float32, boxes []runeBox) {
	const attemptCount = 8
	runes := []rune(text)
	boxes = make([]runeBox, len(runes))
	for i, r := range runes {
		if boxes[i].width = textSize; !unicode.Is(unicode.Han, r) {
			boxes[i].width = fyne.MeasureText(string(r), textSize, theme.TextStyle).Width
		}
	}
	// The last attempt is at maxWidth again.
	for attempt := range attemptCount + 1 {
		width = maxWidth - float32(attempt%attemptCount)*textSize/2
		lineIndex, x, isClean := 0, float32(0), true
		for i := range boxes {
			if x > 0 && x+boxes[i].width > width {
				lineIndex, x = lineIndex+1, 0
				isClean = isClean && !strings.ContainsRune(closingPunctuation, runes[i]) && !strings.ContainsRune(openingPunctuation, runes[i-1])
			}
			boxes[i].lineIndex, boxes[i].x, x = lineIndex, x, x+boxes[i].width
		}
		if isClean && width >= 2*textSize {
			break
		}
	}
	return width, boxes
}
