package guess

import (
	"slices"

	"chengyuwordle/engine/guess/daily"
)

// Kind identifies a game. Each game's package declares its own, and saves store it.
type Kind string

// Level is a puzzle's difficulty.
type Level string

// The levels. These names are stored in saves.
const (
	Learner Level = "learner"
	Normal  Level = "normal"
	Hard    Level = "hard"
)

// Levels lists the levels, easiest first.
var Levels = []Level{Learner, Normal, Hard}

// Spec is the fixed properties of a game.
type Spec struct {
	Kind Kind
	// Title starts a share text. It is never translated, so that any player can paste one.
	Title string
	// MaxGuesses and WordLength are 0 where there is no limit.
	MaxGuesses, WordLength int
	// Levels is empty for a game that is always Normal.
	Levels []Level
	// UsesIdioms is true if the answer is one idiom, as each guess is.
	UsesIdioms bool
	// HasSeveralIdioms is true instead if the answer only names a puzzle of several. Such a game is an IdiomSource.
	HasSeveralIdioms bool
	// SupportsStrict is true if the strict rule applies.
	SupportsStrict bool
	// Parent is the game that this one is a variant of and is reached from, or "".
	Parent Kind
}

// IsChinese reports whether the game is played in characters.
func (s Spec) IsChinese() bool { return s.UsesIdioms || s.HasSeveralIdioms }

// ClampLevel returns level if the game has it, and otherwise Normal.
func (s Spec) ClampLevel(level Level) Level {
	if slices.Contains(s.Levels, level) {
		return level
	}
	return Normal
}

// Rules is what every game implements. The interfaces that follow it are optional.
type Rules interface {
	GetSpec() Spec
	// GetDailyAnswer returns a day's answer.
	GetDailyAnswer(day daily.Number) string
	// ListAnswers returns the answers that random play draws from. Callers must not modify the slice.
	// It is nil for an AnswerGenerator.
	ListAnswers(level Level) []string
	// DealPuzzle makes an answer's puzzle, identical on every machine.
	DealPuzzle(answer string, level Level) Puzzle
	// FormatID returns the text that opens an answer's puzzle, and ParseID reverses it.
	FormatID(answer string) string
	ParseID(id string) (answer string, ok bool)
	// ParseGuess turns typed text into a word that the puzzle accepts, or returns a Refusal.
	ParseGuess(puzzle Puzzle, typed string) (string, error)
}

// Referee is implemented by games that are won by something other than guessing Puzzle.Answer.
type Referee interface {
	// IsSolved reports whether moves, the last of which is a guess, win the puzzle.
	IsSolved(puzzle *Puzzle, moves []Move) bool
}

// Verdict is a Judge's evaluation of a sequence of moves.
type Verdict struct {
	Status Status
	// MoveCount is how many moves were made up to the end of the game.
	MoveCount, MistakeCount int
}

// Judge is implemented by games that keep state between guesses, and so play and evaluate their own moves.
type Judge interface {
	// PlayGuess plays typed and any move that follows from it, or returns a Refusal and changes nothing.
	PlayGuess(game *Game, typed string) error
	// JudgeMoves evaluates moves, none of which is GiveUp. It must not depend on the dictionary.
	JudgeMoves(puzzle *Puzzle, moves []Move) Verdict
}

// Undoer is implemented by games in which a guess can be taken back.
type Undoer interface {
	// UndoGuess plays the move that takes back the last guess, or returns a Refusal.
	UndoGuess(game *Game) error
}

// ProbeParser is implemented by games that accept guesses outside their word list, unless the strict rule applies.
type ProbeParser interface {
	// ParseProbe reports whether typed can be scored, and returns it as it is saved.
	ParseProbe(typed string) (word string, ok bool)
}

// ProgressCounter is implemented by games whose state is a count against a total, such as solved entries.
type ProgressCounter interface {
	CountProgress(game *Game) (count, total int)
}

// AnswerGenerator is implemented by games that have too many answers to list.
type AnswerGenerator interface {
	// GenerateAnswer returns the answer of a random puzzle. Any seed is valid.
	GenerateAnswer(seed uint64, level Level) string
}

// ListDealer is implemented by games that make one puzzle from a list of idioms.
type ListDealer interface {
	// GenerateListAnswer returns the puzzle's answer and the idioms that are not in it, or a Refusal.
	GenerateListAnswer(idioms []string, seed uint64) (answer string, omitted []string, err error)
}

// PuzzleValidator is implemented by games that encode their own structure in Puzzle.Clues.
type PuzzleValidator interface {
	// IsValidAnswer reports whether DealPuzzle accepts an imported answer. It deals nothing.
	IsValidAnswer(answer string) bool
	// IsValidPuzzle reports whether an imported puzzle, whose answer is valid, can be played.
	IsValidPuzzle(puzzle Puzzle) bool
}

// Hinter is implemented by games that give hints.
type Hinter interface {
	// HasHints reports whether puzzles of a level give hints.
	HasHints(level Level) bool
	// FindNextHint returns the move of the next hint, or a Refusal.
	FindNextHint(game *Game) (Move, error)
}

// MaxScore is the best score that a Scorer gives.
const MaxScore = 100

// Scorer is implemented by games whose result is a score instead of a guess count.
type Scorer interface {
	// ComputeScore returns 1 to MaxScore for a win, and otherwise 0.
	ComputeScore(outcome Outcome) int
}

// Analyzer is implemented by games that the solver can analyze.
type Analyzer interface {
	// ListCandidates returns the words that could be the answer, and all that may be guessed.
	ListCandidates(puzzle Puzzle) (candidates, allowed []string)
}

// Revealer is implemented by games whose clues are revealed by length.
type Revealer interface {
	// RevealClue plays the next clue that has length letters, or returns a Refusal.
	RevealClue(game *Game, length int) error
}

// WordLister is implemented by games with a word list of their own.
type WordLister interface {
	// ListWords returns every valid guess.
	ListWords() []string
}

// Describer is implemented by games whose puzzles have more to print than an answer.
type Describer interface {
	// DescribePuzzle returns the game's own members of `puzzle --json`.
	DescribePuzzle(puzzle Puzzle) map[string]any
}
