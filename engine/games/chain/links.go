package chain

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// The hints, each with the idiom that it concerns. These names are stored in saves.
const (
	HintLinkMeaning guess.Action = "hint-link-meaning"
	HintLink        guess.Action = "hint-link"
)

// variant is what the puzzle and the duel do differently.
type variant interface {
	getPosition(game *guess.Game) Position
	computeAdvice(position *Position) Advice
}

// linkRules is the methods that the puzzle and the duel share.
type linkRules struct{}

// ParseGuess implements guess.Rules. It takes any valid guess in characters; PlayGuess checks that it links.
func (linkRules) ParseGuess(puzzle guess.Puzzle, typed string) (string, error) {
	if !strings.ContainsFunc(typed, dictionary.IsHan) {
		return "", guess.Refusal{Reason: NoSuchLink}
	}
	entry, err := dictionary.ParseGuessIn(typed, puzzle.Standard == guess.Taiwan)
	if err != nil {
		return "", err
	}
	return entry.Text, nil
}

// HasHints implements guess.Hinter.
func (linkRules) HasHints(level guess.Level) bool { return level != guess.Hard }

// FindNextHint implements guess.Hinter: the meaning and the last character of the best next link, then the link itself.
func (r linkRules) FindNextHint(game *guess.Game) (guess.Move, error) {
	if !r.HasHints(game.Level) {
		return guess.Move{}, guess.Refusal{Reason: guess.NoHintsOnHard}
	}
	rules := game.Rules.(variant)
	choices := rules.computeAdvice(new(rules.getPosition(game))).Choices
	if len(choices) == 0 {
		return guess.Move{}, guess.Refusal{Reason: DeadEnd}
	}
	switch best := choices[0]; {
	case slices.Contains(game.GetMoveTexts(HintLink), best.Text):
		return guess.Move{}, guess.Refusal{Reason: guess.NoHintsLeft}
	// A Learner already sees the meanings.
	case game.Level == guess.Learner || !best.HasMeaning() || slices.Contains(game.GetMoveTexts(HintLinkMeaning), best.Text):
		return guess.Move{Action: HintLink, Text: best.Text}, nil
	default:
		return guess.Move{Action: HintLinkMeaning, Text: best.Text}, nil
	}
}

// ComputeScore implements guess.Scorer.
func (linkRules) ComputeScore(outcome guess.Outcome) int {
	return outcome.DeductFromMaxScore(extraLinkCost*outcome.MistakeCount + hintCost*outcome.HintCount)
}

// describePlayed returns texts and then any other hinted idiom. Those in expected are missed unless the player played them.
func describePlayed(game *guess.Game, texts, expected []string) (idioms []guess.PlayedIdiom) {
	hinted, guesses := slices.Concat(game.GetMoveTexts(HintLinkMeaning), game.GetMoveTexts(HintLink)), game.GetMoveTexts(guess.Guess)
	for _, text := range slices.Concat(texts, hinted) {
		if !slices.ContainsFunc(idioms, func(idiom guess.PlayedIdiom) bool { return idiom.Text == text }) {
			idioms = append(idioms, guess.PlayedIdiom{
				Text: text, IsMissed: slices.Contains(expected, text) && !slices.Contains(guesses, text), IsHinted: slices.Contains(hinted, text),
			})
		}
	}
	return idioms
}
