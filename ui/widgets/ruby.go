package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/ui/theme"
)

// RubyWord is a word with its reading. Punctuation has none.
type RubyWord struct {
	Text, Reading string
	IsAccented    bool
}

// Ruby is Chinese text with a reading over each word. A word is never spread out or broken across lines.
type Ruby struct {
	copyArea
	words  []RubyWord
	style  Style
	height float32
}

// NewRuby returns a Ruby whose text is copied from a menu item named copyLabel.
func NewRuby(words []RubyWord, style Style, copyLabel string) *Ruby {
	var text strings.Builder
	for _, word := range words {
		text.WriteString(word.Text)
	}
	ruby := &Ruby{copyArea: copyArea{text: NewSelectableText(text.String(), style, copyLabel)}, words: words, style: style}
	ruby.ExtendBaseWidget(ruby)
	return ruby
}

// MinSize implements fyne.Widget. The height is for the current width.
func (r *Ruby) MinSize() fyne.Size { return fyne.NewSize(0, r.height) }

// AccessibilityLabel implements fyne.Accessible.
func (r *Ruby) AccessibilityLabel() string { return r.text.text }

// AccessibilityRole implements fyne.Accessible.
func (*Ruby) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (r *Ruby) CreateRenderer() fyne.WidgetRenderer { return newRenderer(r, r.draw) }

func (r *Ruby) draw(size fyne.Size) (objects []Object) {
	textSize := roundLength(r.style.getSize() * 1.15)
	readingSize := max(roundLength(textSize*0.56), theme.ScaleText(CaptionSize))
	textHeight, readingHeight := textSize*1.3, readingSize*1.25
	getWidth := func(word RubyWord) float32 {
		if word.Reading == "" {
			return MeasureText(word.Text, textSize).Width
		}
		return max(MeasureText(word.Text, textSize).Width, MeasureText(word.Reading, readingSize).Width) + readingSize/2
	}
	var x, y float32
	for i, word := range r.words {
		width := getWidth(word)
		needed := width
		// Punctuation stays on the line of the word before it.
		if i+1 < len(r.words) && r.words[i+1].Reading == "" {
			needed += getWidth(r.words[i+1])
		}
		if x > 0 && x+needed > size.Width && word.Reading != "" {
			x, y = 0, y+readingHeight+textHeight+2
		}
		ink, reading, text := r.style.getColor(), &canvas.Text{}, &canvas.Text{}
		if word.IsAccented {
			ink = theme.GetCurrent().Accent
		}
		positionLine(reading, word.Reading, readingSize, theme.GetCurrent().Muted, fyne.NewPos(x, y), fyne.NewSize(width, readingHeight), true)
		positionLine(text, word.Text, textSize, ink, fyne.NewPos(x, y+readingHeight), fyne.NewSize(width, textHeight), true)
		objects, x = append(objects, reading, text), x+width
	}
	r.height = roundLength(y + readingHeight + textHeight)
	return objects
}
