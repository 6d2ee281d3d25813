package learn

import (
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
	"chengyuwordle/ui/widgets"
)

// Sizes at scale 1.
const promptSize, idiomOptionSize, headwordTileSize, optionHeight = 24, 24, 84, 54

// attempt is a question with what the player has done about it.
type attempt struct {
	*study.Question
	// chosenIndex is the index of the chosen option, or -1.
	chosenIndex int
	// placedIndexes are the options of OrderCharacters that have been placed, in order.
	placedIndexes []int
	// enteredText is the answer to OrderCharacters or Recall.
	enteredText string
	// isRevealed is set once the answer is shown. A flashcard is graded after that.
	isRevealed, isCorrect bool
}

func newAttempt(question *study.Question) *attempt {
	return &attempt{Question: question, chosenIndex: -1}
}

// newIdiomTiles returns a's idiom on tiles, without glosses. blanked, if not empty, has study.CharacterBlank
// for each tile that is empty until the answer is shown, and is then green if that was correct.
func (s *stepScreen) newIdiomTiles(a *attempt, blanked string) widgets.Object {
	const maxTileCount = 6
	pattern, glyphs := []rune(strings.ReplaceAll(blanked, "，", "")), s.ListGlyphs(a.Entry)
	if len(glyphs) > maxTileCount {
		text := s.FormatHeadword(a.Entry)
		if blanked != "" && !a.isRevealed {
			text = blanked
		}
		return widgets.NewText(text, widgets.Style{Size: widgets.DisplaySize, Centered: true})
	}
	faces := make([]widgets.Face, len(glyphs))
	for i, glyph := range glyphs {
		text, reading := s.FormatForms(glyph)[0], s.FormatReadings(glyph)
		faces[i] = widgets.Face{Text: text, Reading: reading, Label: widgets.JoinLabel(text, reading)}
		switch isBlank := i < len(pattern) && string(pattern[i]) == study.CharacterBlank; {
		case isBlank && !a.isRevealed:
			faces[i] = widgets.Face{IsHighlighted: a.Type == study.FillCharacter, Label: s.Translate("study.blank")}
		case isBlank && a.isCorrect:
			faces[i].Mark = guess.Correct
		}
	}
	return widgets.NewTileRow(widgets.PaperTile, headwordTileSize, faces).Container
}

// newPrompt returns the instruction, the prompt and the clue. speak is nil if the idiom cannot be spoken.
func (s *stepScreen) newPrompt(a *attempt, speak func()) widgets.Object {
	prompt, clue := widgets.NewText(a.Prompt, widgets.Style{Size: promptSize - 2}), widgets.NewText(a.Clue, widgets.Style{Size: widgets.BodySize - 1, Muted: true})
	switch a.Type {
	case study.ChooseMeaning, study.Flashcard:
		prompt = s.newIdiomTiles(a, "")
	case study.FillCharacter:
		prompt = s.newIdiomTiles(a, a.Prompt)
		clue = widgets.NewText(a.Clue, widgets.Style{Muted: true, Centered: true})
	case study.FillSentence:
		// The blank is ideographic spaces with an underline, which the idiom then takes.
		filler := strings.Repeat("\u3000", dictionary.Length)
		if a.isRevealed {
			filler = s.FormatHeadword(a.Entry)
		}
		prompt = widgets.NewClozeText(a.Prompt, study.SentenceBlank, filler, widgets.Style{Size: promptSize})
	case study.Listen:
		button := widgets.NewIconButton(widgets.SpeakerIcon, s.Translate("entry.speak"), widgets.Plain, speak)
		s.keyActions['\n'] = speak
		prompt = widgets.NewCentered(2*headwordTileSize, widgets.NewFixedSize(0, headwordTileSize, button))
	case study.Recall:
		clue = s.newIdiomTiles(a, a.Clue)
	}
	return widgets.NewColumn(10, widgets.NewHeading(s.FormatInstruction(a.Question)), prompt, clue)
}

// newOptionText returns option's text and, if it is an idiom, its reading: beside it, or under it where the row would be too wide.
func (s *stepScreen) newOptionText(a *attempt, option study.Option, style widgets.Style) widgets.Object {
	if option.Entry == nil || a.HasMeaningOptions() {
		return widgets.NewText(option.Text, style)
	}
	reading := widgets.NewText(s.FormatReading(option.Entry), widgets.Note)
	if utf8.RuneCountInString(option.Text) > dictionary.Length || theme.GetCurrent().TextScale > 1 {
		return widgets.NewColumn(0, widgets.NewText(option.Text, style), reading)
	}
	return widgets.NewRow(10, widgets.NewLabel(option.Text, style), widgets.Grow(reading))
}

// newOptions returns the options of a multiple-choice question: buttons until the answer is shown, and then their marks.
// After a miss on a narrow viewport only the marked options remain, so that the prompt and the feedback fit together.
func (s *stepScreen) newOptions(a *attempt, viewport navigation.Viewport, onChosen func(index int)) widgets.Object {
	current := theme.GetCurrent()
	var rows []widgets.Object
	for index, option := range a.Options {
		key := '1' + rune(index)
		box, style, trailing := widgets.GetPaperStyle(), widgets.Style{Size: idiomOptionSize}, widgets.Object(widgets.NewLabel(formatKeyLabel(key), widgets.Note))
		if a.HasMeaningOptions() {
			style.Size = widgets.BodySize + 1
		} else if a.Type == study.FillCharacter {
			style.Size = widgets.DisplaySize + 4
		}
		switch box.Radius = 12; {
		case !a.isRevealed:
		case index == a.AnswerIndex:
			box.Stroke, box.StrokeWidth, trailing = current.Correct, 2, widgets.NewIcon(widgets.CheckIcon, current.Correct)
		case index == a.chosenIndex:
			box.Stroke, box.StrokeWidth, trailing = current.Accent, 2, widgets.NewIcon(widgets.CloseIcon, current.Accent)
		case !a.isCorrect && !viewport.IsWide:
			continue
		default:
			box.Fill, box.Stroke, style.Muted, trailing = current.Blank, palette.ApplyAlpha(current.Line, 0x80), true, nil
		}
		// The spacer fixes the least height, and the fixed width keeps the text from wrapping differently once it is marked.
		content := widgets.NewPadding(14, 0, widgets.NewRow(0, widgets.NewFixedSize(0, optionHeight, widgets.NewColumn(0)),
			widgets.Grow(widgets.NewPadding(0, 6, s.newOptionText(a, option, style))), widgets.NewFixedSize(28, 0, widgets.NewRow(0, widgets.NewSpacer(), trailing))))
		if a.isRevealed {
			rows = append(rows, widgets.NewStack(widgets.NewBox(box), content))
			continue
		}
		s.keyActions[key] = func() { onChosen(index) }
		rows = append(rows, widgets.NewContentButton(option.Text, box, content, s.keyActions[key]))
	}
	if a.Type == study.FillCharacter {
		return widgets.NewGrid(2, 0, 8, rows...)
	}
	return widgets.NewColumn(8, rows...)
}
