package present

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"unicode/utf8"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
	"chengyuwordle/ui/widgets"
)

// formatPassage returns the side of passage in the presentation's language, or the other if that is empty.
func (s *Screen) formatPassage(passage dictionary.Passage) string {
	if s.options.usesEnglish {
		return cmp.Or(passage.English, s.FormatProse(passage.Chinese))
	}
	return cmp.Or(s.FormatProse(passage.Chinese), passage.English)
}

func (s *Screen) newQuiz(current *round) widgets.Object {
	question := &current.question
	maxPromptSize := float32(68)
	if question.Type != study.ChooseIdiom && question.Type != study.FillSentence {
		maxPromptSize = textSizes[0]
	}
	prompt := newSplit(true, pane{1, newFittedText(s.FormatInstruction(question), 32, widgets.Style{Muted: true})},
		pane{4.4, newFittedText(question.Prompt, maxPromptSize, widgets.Body)}, pane{1.8, newFittedText(question.Clue, 37, widgets.Body)})
	var options []pane
	for index := range question.Options {
		options = append(options, pane{1, s.newOption(current, index)})
	}
	rows := []pane{{2.1, prompt}}
	for pair := range slices.Chunk(options, 2) {
		rows = append(rows, pane{1, newSplit(false, pair...)})
	}
	return newSplit(true, rows...)
}

func (s *Screen) newOption(current *round, index int) widgets.Object {
	colors, text := theme.GetCurrent(), current.question.Options[index].Text
	style, marker, state, isMuted := widgets.GetPaperStyle(), strconv.Itoa(index+1), "", current.phase != asking
	markerStyle := widgets.Style{Color: colors.Accent}
	switch {
	case current.phase != asking && index == current.question.AnswerIndex:
		style.Fill, style.Stroke, style.StrokeWidth = palette.ApplyAlpha(colors.Correct, 0x38), colors.Correct, 5
		marker, state, isMuted, markerStyle = "✓", "✓", false, widgets.Body
	case slices.Contains(current.chosenIndexes, index):
		style.Fill, marker, state, isMuted = color.NRGBA{}, "×", "×", true
	}
	maxTextSize := float32(84)
	if current.question.Type == study.ChooseMeaning {
		maxTextSize = 32
	}
	content := newSplit(false, pane{1, newFittedText(marker, 48, markerStyle)}, pane{8, newFittedText(text, maxTextSize, widgets.Style{Muted: isMuted})})
	button := widgets.NewContentButton(text, style, widgets.NewPadding(10, 4, content), func() { s.chooseOption(index) })
	button.State = state
	return button
}

func (s *Screen) newBoard(current *round, viewport navigation.Viewport) widgets.Object {
	const minRowCount, keyColumnCount = 4, 4
	tiles := slices.Concat(board.ListRows(current.board, &current.game)...)
	draftIndex := len(tiles)
	switch {
	case current.phase == asking:
		tiles = append(tiles, current.board.GetDraftRow()...)
	case current.game.GetOutcome().Status != guess.Won:
		tiles = append(tiles, current.board.ScoreRow(current.entry.Text)...)
	}
	// Rows are added as they are needed, so that the tiles are as large as they can be.
	for len(tiles) < minRowCount*dictionary.Length || len(tiles)%dictionary.Length != 0 {
		tiles = append(tiles, board.Tile{})
	}
	faces := gameviews.NewFaces(s.Formatter, tiles)
	if editor, hasCursor := current.board.(board.CursorEditor); hasCursor && current.phase == asking && editor.GetCursor() < dictionary.Length {
		faces[draftIndex+editor.GetCursor()].IsHighlighted = true
	}
	keys := current.board.ListKeys()
	keyboard := newTileGrid(widgets.KeyTile, gameviews.NewFaces(s.Formatter, keys), keyColumnCount, func(index int) { s.HandleRune(keys[index].Char) })
	clue := newFittedText(s.formatPassage(app.DescribeClue(current.entry, s.Standard).GetMeaningPassage()), 48, widgets.Body)
	refusal := newFittedText(cmp.Or(s.refusal, " "), 28, widgets.Style{Color: theme.GetCurrent().Accent})
	rows := newTileGrid(widgets.RuledTile, faces, dictionary.Length, nil)
	if !viewport.HasRail {
		return newSplit(true, pane{5, rows}, pane{1.6, clue}, pane{0.6, refusal}, pane{4, keyboard})
	}
	return newSplit(false, pane{6, rows}, pane{5, newSplit(true, pane{3.2, clue}, pane{0.8, refusal}, pane{6, keyboard})})
}

// newReveal returns the idiom with its meaning, and its story or else its example.
func (s *Screen) newReveal(entry *dictionary.Entry) widgets.Object {
	const maxColumnCount = 10
	var faces []widgets.Face
	for _, glyph := range s.ListGlyphs(entry) {
		faces = append(faces, gameviews.NewFaces(s.Formatter, []board.Tile{{Glyph: glyph}})...)
	}
	details := entry.GetDetails()
	passage, translation := s.formatPassage(details.Story), ""
	if passage == "" {
		if passage = s.FormatProse(details.Example.Chinese); s.options.usesEnglish {
			translation = details.Example.English
		}
	}
	var card widgets.Object
	if passage != "" {
		card = widgets.NewStack(widgets.NewBox(widgets.GetPaperStyle()), widgets.NewPadding(20, 8, newFitted(48, func(textSize float32) widgets.Object {
			return widgets.NewColumn(4, widgets.NewText(passage, widgets.Style{Size: textSize, Centered: details.Story.IsEmpty()}),
				widgets.NewText(translation, widgets.Style{Size: textSize * 0.75, Muted: true, Centered: true}))
		})))
	}
	return newSplit(true, pane{3.2, newTileGrid(widgets.PaperTile, faces, min(len(faces), maxColumnCount), nil)},
		pane{1.7, newFittedText(s.formatPassage(details.Meaning), 48, widgets.Body)}, pane{4.6, card})
}

// newResults returns the teams' scores, with the winners filled, over the idioms whose answers were shown.
func (s *Screen) newResults() widgets.Object {
	p := s.presentation
	var cards []pane
	for teamIndex, score := range p.scores {
		style, ink := getTeamStyle(teamIndex, score == slices.Max(p.scores))
		cards = append(cards, pane{1, widgets.NewStack(widgets.NewBox(style), newFitted(104, func(textSize float32) widgets.Object {
			return widgets.NewColumn(0, widgets.NewLabel(s.Translate(teams[teamIndex].nameKey), widgets.Style{Size: textSize / 2, Color: ink, Centered: true}),
				widgets.NewLabel(strconv.Itoa(score), widgets.Style{Size: textSize, Color: ink, Centered: true}))
		}))})
	}
	var scores widgets.Object
	if len(cards) > 0 {
		scores = newSplit(false, cards...)
	}
	var idioms []string
	for _, played := range p.rounds {
		if played.phase != asking {
			idioms = append(idioms, s.FormatHeadword(played.entry))
		}
	}
	const maxIdiomCount, maxColumnLength = 30, 9
	idioms = idioms[max(len(idioms)-maxIdiomCount, 0):]
	columnLength := dictionary.Length
	for _, idiom := range idioms {
		columnLength = max(columnLength, min(utf8.RuneCountInString(idiom), maxColumnLength))
	}
	recap := newFitted(56, func(textSize float32) widgets.Object {
		labels := make([]widgets.Object, len(idioms))
		for index, idiom := range idioms {
			labels[index] = widgets.NewText(idiom, widgets.Style{Size: textSize, Centered: true})
		}
		return widgets.NewGrid(min(max(len(labels), 1), 5), textSize*theme.GetCurrent().TextScale*(float32(columnLength)+0.6), 6, labels...)
	})
	return newSplit(true, pane{1.2, newFittedText(s.Translate("present.results"), 56, widgets.Body)}, pane{3, scores}, pane{4, recap},
		pane{0.5, newFittedText(s.Translate("present.results-note"), 20, widgets.Style{Muted: true})})
}
