// Package guess holds what every guessing game shares: scoring, the strict rule,
// and a game as a puzzle plus its moves.
package guess

// Mark is what a guess reveals about one position. A greater mark says more.
type Mark uint8

// Marks, from least known to best.
const (
	Unknown Mark = iota
	Absent
	Present
	Correct
)

// ScoreGuess marks a guess against the answer, in any alphabet and at any length.
func ScoreGuess[T comparable](answer, guess []T) []Mark {
	marks := make([]Mark, len(guess))
	ScoreGuessInto(marks, make([]bool, len(answer)), answer, guess)
	return marks
}

// ScoreGuessInto is Score for hot loops. It writes marks, and needs scratch as long as the answer.
// Greens come first, then yellows left to right, each answer position used once.
func ScoreGuessInto[T comparable](marks []Mark, used []bool, answer, guess []T) {
	for i, symbol := range answer {
		used[i] = i < len(guess) && guess[i] == symbol
	}
	for i, symbol := range guess {
		if i < len(answer) && answer[i] == symbol {
			marks[i] = Correct
			continue
		}
		marks[i] = Absent
		for j, answerSymbol := range answer {
			if answerSymbol == symbol && !used[j] {
				marks[i], used[j] = Present, true
				break
			}
		}
	}
}

// Knowledge is the best mark that each symbol has earned.
type Knowledge[T comparable] map[T]Mark

// AddMarks takes in one scored guess.
func (k Knowledge[T]) AddMarks(symbols []T, marks []Mark) {
	for i, symbol := range symbols {
		k[symbol] = max(k[symbol], marks[i])
	}
}
