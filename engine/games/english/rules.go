package english

import (
	"chengyuwordle/engine/games/english/letters"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// cipher makes IDs of up to six digits: about one in five million is a word.
var cipher = letters.Cipher{Prefix: "en-", Modulus: 61 * 61 * 61 * 61 * 61 * 61}

// Rules is the English game's guess.Rules. Its words are lower case.
type Rules struct{}

// Kind identifies the game in saves.
const Kind guess.Kind = "english"

// GetSpec implements guess.Rules.
func (Rules) GetSpec() guess.Spec {
	return guess.Spec{
		Kind: Kind, Title: "Chengyu Wordle English", MaxGuesses: 6, WordLength: Length, SupportsStrict: true,
	}
}

// GetDailyAnswer returns a day's answer.
func (Rules) GetDailyAnswer(day daily.Number) string {
	return loadDailies()[day.ToIndex(len(loadDailies()))]
}

// ListAnswers returns the answers that random play draws from.
func (Rules) ListAnswers(guess.Level) []string { return ListAnswers() }

// DealPuzzle makes an answer's puzzle.
func (Rules) DealPuzzle(answer string, _ guess.Level) guess.Puzzle {
	return guess.Puzzle{Kind: Kind, Level: guess.Normal, Answer: answer}
}

// FormatID returns the text that opens a word's puzzle. Every valid guess has one.
func (Rules) FormatID(answer string) string { return cipher.FormatID(answer) }

// ParseID returns the word that an ID opens.
func (Rules) ParseID(id string) (string, bool) {
	if word, ok := cipher.ParseID(id); ok && isWord(word) {
		return word, true
	}
	return "", false
}

// ParseGuess turns what was typed into a valid guess, or returns a Refusal.
func (Rules) ParseGuess(puzzle guess.Puzzle, typed string) (string, error) {
	word := letters.FoldText(typed)
	if err := guess.CheckLength([]rune(word), Length); err != nil {
		return "", err
	}
	// A saved game can still be won after its answer has left the list.
	if !isWord(word) && word != puzzle.Answer {
		return "", guess.Refusal{Reason: guess.NotAWord}
	}
	return word, nil
}

// ListCandidates implements guess.Analyzer.
func (Rules) ListCandidates(guess.Puzzle) (candidates, allowed []string) {
	return ListAnswers(), ListWords()
}

// ListWords implements guess.WordLister.
func (Rules) ListWords() []string { return ListWords() }
