package pangram

import (
	"strings"

	"chengyuwordle/engine/games/english/letters"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// cipher makes IDs of up to ten digits, which hold letters.Longest letters.
var cipher = letters.Cipher{Prefix: "pg-", Modulus: 61 * 61 * 61 * 61 * 61 * 61 * 61 * 61 * 61 * 61}

// Rules is Pangram's guess.Rules. Its words are lower case.
type Rules struct{}

// Kind identifies the game in saves.
const Kind guess.Kind = "pangram"

// GetSpec implements guess.Rules.
func (Rules) GetSpec() guess.Spec {
	return guess.Spec{Kind: Kind, Title: "Chengyu Wordle Pangram"}
}

// GetDailyAnswer returns a day's answer. No set of letters returns until all have been used.
func (Rules) GetDailyAnswer(day daily.Number) string {
	return loadDailies()[day.ToIndex(len(loadDailies()))]
}

// ListAnswers returns the answers that random play draws from: one for each set of letters.
func (Rules) ListAnswers(guess.Level) []string { return loadDailies() }

// DealPuzzle makes the puzzle of an answer from GetDailyAnswer, ListAnswers or ParseID. Its keys start
// with the centre; its clues go by length, then by most different letters.
func (Rules) DealPuzzle(answer string, _ guess.Level) guess.Puzzle {
	var selector clueSelector
	set := letters.NewSet(answer)
	centre, _ := selector.selectCentre(set)
	keys := centre + (set &^ letters.NewSet(centre)).String()
	puzzle := guess.Puzzle{Kind: Kind, Level: guess.Normal, Answer: answer, Keys: keys}
	for _, c := range selector.selected {
		puzzle.Clues = append(puzzle.Clues, c.word)
	}
	return puzzle
}

// FormatID returns the text that opens an answer's puzzle.
func (Rules) FormatID(answer string) string { return cipher.FormatID(answer) }

// ParseID returns the word that an ID opens: a familiar pangram that makes a fair puzzle.
func (Rules) ParseID(id string) (string, bool) {
	if word, ok := cipher.ParseID(id); ok && containsWord(answersList, word) {
		if _, isFair := new(clueSelector).selectCentre(letters.NewSet(word)); isFair {
			return word, true
		}
	}
	return "", false
}

// ParseGuess accepts any word with exactly seven different letters, or returns a Refusal.
func (Rules) ParseGuess(puzzle guess.Puzzle, typed string) (string, error) {
	word := letters.FoldText(typed)
	if letterCount := letters.NewSet(word).Len(); letters.HasOnlyLetters(word) && letterCount != LetterCount {
		return "", guess.Refusal{Reason: guess.NotSeven, Number: letterCount}
	}
	// A saved game can still be won after its answer has left the list.
	if !containsWord(loadGuessesList(), word) && word != puzzle.Answer {
		return "", guess.Refusal{Reason: guess.NotAWord}
	}
	return word, nil
}

// ListSolutions returns the winning words that are fit to show: the answer, then the
// other familiar, inoffensive pangrams of its letters. Rarer words win too.
func ListSolutions(p guess.Puzzle) []string {
	solutions, set := []string{p.Answer}, letters.NewSet(p.Answer)
	for word := range strings.FieldsSeq(answersList) {
		if word != p.Answer && letters.NewSet(word) == set {
			solutions = append(solutions, word)
		}
	}
	return solutions
}

// IsSolved implements guess.Referee: any word of the answer's letters wins.
func (Rules) IsSolved(puzzle *guess.Puzzle, moves []guess.Move) bool {
	return letters.NewSet(moves[len(moves)-1].Text) == letters.NewSet(puzzle.Answer)
}

// DescribePuzzle implements guess.Describer.
func (Rules) DescribePuzzle(puzzle guess.Puzzle) map[string]any {
	return map[string]any{"centre": puzzle.Keys[:1], "clues": puzzle.Clues}
}
