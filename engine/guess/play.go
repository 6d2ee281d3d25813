package guess

import (
	"slices"
	"strings"
)

// PlayMove adds a move, unless the game is over.
func (g *Game) PlayMove(move Move) error {
	if g.IsOver() {
		return Refusal{Reason: GameOver}
	}
	// Clipping keeps copies of the game from sharing the new move.
	g.Moves = append(slices.Clip(g.Moves), move)
	return nil
}

// SubmitGuess plays what was typed as a guess, or returns a Refusal and changes nothing.
func (g *Game) SubmitGuess(typed string, strict bool) error {
	if g.IsOver() {
		return Refusal{Reason: GameOver}
	}
	if judge, ok := g.Rules.(Judge); ok {
		return judge.PlayGuess(g, typed)
	}
	word, err := g.Rules.ParseGuess(g.Puzzle, typed)
	if parser, acceptsProbes := g.Rules.(ProbeParser); err != nil && acceptsProbes && !strict {
		if probe, ok := parser.ParseProbe(typed); ok {
			word, err = probe, nil
		}
	}
	if err != nil {
		return err
	}
	if slices.Contains(g.GetMoveTexts(Guess), word) {
		return Refusal{Reason: Repeated}
	}
	strict = strict && g.Rules.GetSpec().SupportsStrict
	if strict {
		if err := g.CheckStrict(word); err != nil {
			return err
		}
	}
	return g.PlayMove(Move{Action: Guess, Text: word, Strict: strict})
}

// CheckStrict refuses a word that moves a green, or has fewer of a character
// than a guess or a hint has shown the answer to have.
func (g *Game) CheckStrict(word string) error {
	symbols := []rune(word)
	shown := g.GetMoveTexts(HintPresent)
	for _, earlier := range g.GetMoveTexts(Guess) {
		var found []rune
		marks := g.ScoreWord(earlier)
		for i, symbol := range []rune(earlier) {
			if marks[i] == Correct && (i >= len(symbols) || symbols[i] != symbol) {
				return Refusal{Reason: MustStay, Text: string(symbol), Number: i + 1}
			}
			if marks[i] != Absent {
				found = append(found, symbol)
			}
		}
		shown = append(shown, string(found))
	}
	for _, found := range shown {
		for symbol := range strings.SplitSeq(found, "") {
			switch needed := strings.Count(found, symbol); {
			case strings.Count(word, symbol) >= needed:
			case needed > 1:
				return Refusal{Reason: MustRepeat, Text: symbol, Number: needed}
			default:
				return Refusal{Reason: MustUse, Text: symbol}
			}
		}
	}
	return nil
}
