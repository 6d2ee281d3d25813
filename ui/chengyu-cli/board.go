package main

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/theme/palette"
)

// lineWidth fits the narrowest usual terminal.
const lineWidth = 78

// colorText puts text on a mark's colour, where the terminal shows colours.
func (t *terminal) colorText(text string, mark guess.Mark) string {
	if t.colorProfile <= colorprofile.ASCII || mark == guess.Unknown {
		return text
	}
	colours := palette.New(true, app.ColourBlind.IsOn(t.app))
	fill, ink := colours.GetMarkColors(mark)
	return lipgloss.NewStyle().Background(t.colorProfile.Convert(fill)).Foreground(t.colorProfile.Convert(ink)).Render(text)
}

func centerText(text string, width int) string {
	return lipgloss.PlaceHorizontal(width, lipgloss.Center, text)
}

// gamePrinters has the games that are not rows of guesses. The file of each registers it.
var gamePrinters = map[guess.Kind]func(*terminal, *app.Session){}

func joinColumns(columns ...string) string {
	return strings.Join(slices.DeleteFunc(columns, func(column string) bool { return column == "" }), "  ")
}

func (t *terminal) formatKey(key board.Tile) string {
	return strings.TrimSpace(strings.Join(t.FormatForms(key.Glyph), "/") + " " + t.FormatReadings(key.Glyph))
}

// printGame prints the guesses after the first few that are already on screen, and what is known.
func (t *terminal) printGame(s *app.Session, shown int) {
	if printer := gamePrinters[s.Game.Kind]; printer != nil {
		printer(t, s)
		return
	}
	if _, ok := s.Game.Rules.(guess.Revealer); ok {
		t.printClues(s)
		return
	}
	guesses := s.Game.GetMoveTexts(guess.Guess)
	for i, row := range s.ListRows() {
		if i >= shown {
			t.printRow(s, row, i+1, guesses[i])
		}
	}
	if s.Game.IsOver() {
		return
	}
	if s.Game.IsMeaningShown() {
		s.RecordMeaningShown()
		t.printMeaning(s.DescribeClue())
	}
	t.printLines(t.FormatHints(s)...)
	if tracker, ok := s.Board.(board.SoundTracker); ok {
		initials, finals := t.FormatSoundSheet(tracker)
		t.printKnown(slices.DeleteFunc(slices.Concat(initials, finals), func(part format.Part) bool { return part.Mark == guess.Unknown }), s)
		return
	}
	var keys []format.Part
	for _, key := range s.Board.ListKeys() {
		keys = append(keys, format.Part{Text: t.formatKey(key), Mark: key.Mark})
	}
	t.printKnown(keys, s)
}

// printRow prints a guess under its readings. The squares say what the colours say, for where there are none.
func (t *terminal) printRow(s *app.Session, row []board.Tile, number int, word string) {
	readings, chars, squares := "", "", ""
	spec := s.Game.Rules.GetSpec()
	for _, tile := range row {
		reading, width := t.FormatReadings(tile.Glyph), 3
		if spec.UsesIdioms {
			width = max(8, lipgloss.Width(reading))
		}
		top := t.colorText(centerText(reading, width), tile.Mark)
		if tile.Sound != nil {
			top, width = "", 16
			for _, part := range t.FormatParts(tile) {
				top += t.colorText(part.Text, part.Mark) + format.GetSquare(spec, part.Mark)
			}
			top = centerText(top, width)
		}
		readings += top + " "
		chars += t.colorText(centerText(strings.Join(t.FormatForms(tile.Glyph), "/"), width), tile.Mark) + " "
		squares += format.GetSquare(spec, tile.Mark)
	}
	if strings.TrimSpace(ansi.Strip(readings)) != "" {
		t.printLines("   " + readings)
	}
	t.printLines(centerText(strconv.Itoa(number), 3) + chars + squares)
	if spec.UsesIdioms && word != s.Game.Answer {
		t.printLines("   " + t.FormatMeaning(dictionary.DescribeText(word)))
	}
	t.printLines("")
}

// printKnown prints keys or sounds, grouped by what is known of them.
func (t *terminal) printKnown(parts []format.Part, s *app.Session) {
	for _, mark := range []guess.Mark{guess.Correct, guess.Present, guess.Absent, guess.Unknown} {
		lead := format.GetSquare(s.Game.Rules.GetSpec(), mark)
		if mark == guess.Unknown {
			lead = "  "
		}
		line := lead
		for _, part := range parts {
			if part.Mark != mark {
				continue
			}
			if lipgloss.Width(line+part.Text)+2 > lineWidth {
				t.printLines(line)
				line = lead
			}
			line += "  " + t.colorText(part.Text, mark)
		}
		if line != lead {
			t.printLines(line)
		}
	}
	t.printLines("")
}

func (t *terminal) printClues(s *app.Session) {
	game := &s.Game
	for _, length := range pangram.ListClueGroups(game) {
		t.printLines(t.FormatClueGroup(game, length) + "  " + t.FormatClues(game, length.Letters))
	}
	if tried := t.FormatWrongGuesses(game); tried != "" {
		t.printLines(tried)
	}
	if !game.IsOver() {
		letters := strings.Split(t.FormatWord(string(pangram.ListGatheredLetters(game))), "")
		t.printLines(strings.Join(append(letters, slices.Repeat([]string{"_"}, pangram.LetterCount-len(letters))...), " "), t.FormatPotentialScore(game))
	}
	t.printLines("")
}

func (t *terminal) printResult(s *app.Session) {
	if s.Game.Rules.GetSpec().UsesIdioms {
		t.printEntry(s.DescribeAnswer())
	} else if idioms := s.Game.ListPlayedIdioms(); idioms != nil {
		for _, idiom := range idioms {
			entry := s.DescribeIdiom(idiom.Text)
			t.printLines(format.SanitizeText(joinColumns(t.FormatWord(entry.Text), t.FormatReading(entry), t.FormatMeaning(entry), t.FormatPlayedState(idiom))))
		}
		t.printLines("")
	} else {
		t.printLines(t.FormatWord(s.Game.Answer))
	}
	t.printLines(t.FormatResult(&s.Record)+" · "+t.FormatCountdown(t.app.Now()), "", t.BuildShare(s).String())
}

// printCandidates prints the idioms that the keys spell, with a white square after each that is ruled out.
func (t *terminal) printCandidates(s *app.Session, candidates []board.Candidate) {
	for _, candidate := range candidates {
		line := t.FormatWord(candidate.Text) + "\t" + t.FormatReading(candidate.Entry)
		if candidate.RuledOut {
			line += "\t" + format.GetSquare(s.Game.Rules.GetSpec(), guess.Absent)
		}
		t.printLines(strings.TrimSpace(line))
	}
}
