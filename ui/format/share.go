package format

import (
	"fmt"
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// Share is a finished game with nothing in it that gives the answer away.
type Share struct {
	Title, ID, Score string
	Hard             bool
	Rows             [][]guess.Mark
	// GroupSize is the number of squares between spaces in a row, or 0 for no spaces.
	GroupSize int
	// Footer has the daily's number, the help used and the practice mark. It may be empty.
	Footer string

	spec guess.Spec
}

// BuildShare sums up a finished game.
func (f *Formatter) BuildShare(s *app.Session) Share {
	spec, outcome := s.Game.Rules.GetSpec(), s.Game.GetOutcome()
	share := Share{Title: spec.Title, ID: s.GetID(), Hard: s.Game.Level == guess.Hard, Rows: board.ListShareRows(s.Board, &s.Game), spec: spec}
	if grouper, ok := s.Board.(board.ShareGrouper); ok {
		share.GroupSize = grouper.GetShareGroupSize()
	}
	score, outOf := outcome.GuessCount, spec.MaxGuesses
	if scorer, ok := s.Game.Rules.(guess.Scorer); ok {
		score, outOf = scorer.ComputeScore(outcome), guess.MaxScore
	}
	share.Score = fmt.Sprintf("X/%d", outOf)
	if outcome.Status == guess.Won {
		share.Score = fmt.Sprintf("%d/%d", score, outOf)
	}
	var footer []string
	if s.GetDay() != 0 {
		footer = append(footer, f.Translate("puzzle.daily", "Number", int(s.GetDay())))
	}
	if s.Game.Level == guess.Learner {
		footer = append(footer, f.FormatLevelName(guess.Learner))
	}
	if s.Game.IsStrict() {
		footer = append(footer, f.Translate("result.strict"))
	}
	share.Footer = strings.Join(append(footer, f.listResultNotes(&s.Record)...), " · ")
	return share
}

// GetSquare returns the emoji of a mark. The English games keep the classic yellow.
func GetSquare(spec guess.Spec, mark guess.Mark) string {
	switch {
	case mark == guess.Correct:
		return "🟩"
	case mark == guess.Present && spec.IsChinese():
		return "🟧"
	case mark == guess.Present:
		return "🟨"
	}
	return "⬜"
}

// StartsGroup reports whether a space precedes the square at index in a row.
func (s Share) StartsGroup(index int) bool {
	return s.GroupSize > 0 && index > 0 && index%s.GroupSize == 0
}

// String returns the text to paste.
func (s Share) String() string {
	flame := ""
	if s.Hard {
		flame = "🔥"
	}
	lines := []string{fmt.Sprintf("%s [%s] %s%s", s.Title, s.ID, flame, s.Score), ""}
	for _, row := range s.Rows {
		var line strings.Builder
		for i, mark := range row {
			if s.StartsGroup(i) {
				line.WriteString(" ")
			}
			line.WriteString(GetSquare(s.spec, mark))
		}
		lines = append(lines, line.String())
	}
	return strings.TrimSpace(strings.Join(append(lines, s.Footer), "\n"))
}
