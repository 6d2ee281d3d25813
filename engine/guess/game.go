package guess

import (
	"slices"
	"strings"
)

// Standard is a region's standard of readings.
type Standard string

// The standards. These names are stored in saves.
const (
	Mainland Standard = ""
	Taiwan   Standard = "taiwan"
)

// Puzzle is everything that was dealt. It never refers to a seed or a word list,
// so a saved game outlives changes to both.
type Puzzle struct {
	Kind   Kind   `json:"game"`
	Level  Level  `json:"level"`
	Answer string `json:"answer"`
	// Keys is the puzzle's keyboard, or Pangram's letters with the centre first.
	Keys string `json:"keys,omitempty"`
	// Clues is the rest of what was dealt, in the game's own encoding.
	Clues []string `json:"clues,omitempty"`
	// Standard is the standard of readings that the game began with.
	Standard Standard `json:"standard,omitempty"`
	// Override is not stored with the puzzle, so that a teacher's correction reaches a game in progress.
	Override AnswerOverride `json:"-"`
}

// AnswerOverride is what a teacher's list says of an answer. A zero field leaves the dictionary's value.
type AnswerOverride struct {
	Traditional, Reading string
	HasMeaning           bool
}

// Action is what a move does.
type Action string

// IsHint reports whether the action counts as a hint.
func (a Action) IsHint() bool { return strings.HasPrefix(string(a), "hint-") }

// The actions that games share; a game may declare more. These names are stored in saves.
const (
	Guess        Action = "guess"
	GiveUp       Action = "give-up"
	Reveal       Action = "reveal"
	HintAbsent   Action = "hint-absent"
	HintMeaning  Action = "hint-meaning"
	HintPresent  Action = "hint-present"
	HintInitials Action = "hint-initials"
	HintIdioms   Action = "hint-idioms"
	// HintDictionary occurs only in games of release 1.0.0, which charged for the dictionary.
	HintDictionary Action = "hint-dictionary"
)

// Move is one thing the player did, with the word or characters it concerned.
type Move struct {
	Action Action `json:"action"`
	Text   string `json:"text,omitempty"`
	// Strict is true for a guess that was made under the strict rule.
	Strict bool `json:"strict,omitempty"`
}

// Status is how a game stands. A greater status is a better result.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Lost
	Won
)

// Game is a puzzle and the moves made on it. All else is derived from these.
type Game struct {
	// Rules is the rules of Puzzle.Kind. It is not stored.
	Rules Rules `json:"-"`
	Puzzle
	Moves []Move `json:"moves"`
}

// NewGame returns a game of puzzle with no moves.
func NewGame(rules Rules, puzzle Puzzle) Game { return Game{Rules: rules, Puzzle: puzzle} }

// Outcome is a game in figures.
type Outcome struct {
	Status                             Status
	GuessCount, HintCount, RevealCount int
	// MistakeCount is 0 unless the game is a Judge.
	MistakeCount int
	// moveCount is how many moves count. Two windows can both move at the end of a
	// game; the later move stays in the save but changes nothing.
	moveCount int
}

// DeductFromMaxScore returns MaxScore less penalty, but at least 1, for a win, and otherwise 0.
func (o Outcome) DeductFromMaxScore(penalty int) int {
	if o.Status != Won {
		return 0
	}
	return max(1, MaxScore-penalty)
}

// GetOutcome replays the moves.
func (g *Game) GetOutcome() Outcome {
	moves := g.Moves
	if index := slices.IndexFunc(moves, func(move Move) bool { return move.Action == GiveUp }); index >= 0 {
		moves = moves[:index]
	}
	verdict := g.judgeMoves(moves)
	if verdict.Status == Playing && len(moves) < len(g.Moves) {
		verdict.Status, verdict.MoveCount = Lost, len(moves)+1
	}
	o := Outcome{Status: verdict.Status, MistakeCount: verdict.MistakeCount, moveCount: verdict.MoveCount}
	for _, move := range g.Moves[:o.moveCount] {
		switch {
		case move.Action == Guess:
			o.GuessCount++
		case move.Action == Reveal:
			o.RevealCount++
		case move.Action.IsHint():
			o.HintCount++
		}
	}
	return o
}

func (g *Game) judgeMoves(moves []Move) Verdict {
	if judge, ok := g.Rules.(Judge); ok {
		return judge.JudgeMoves(&g.Puzzle, moves)
	}
	guessCount, maxGuesses := 0, g.Rules.GetSpec().MaxGuesses
	for i, move := range moves {
		if move.Action != Guess {
			continue
		}
		if g.isSolved(moves[:i+1]) {
			return Verdict{Status: Won, MoveCount: i + 1}
		}
		if guessCount++; guessCount == maxGuesses {
			return Verdict{Status: Lost, MoveCount: i + 1}
		}
	}
	return Verdict{MoveCount: len(moves)}
}

// IsOver reports whether the game is won or lost.
func (g *Game) IsOver() bool { return g.GetOutcome().Status != Playing }

func (g *Game) isSolved(moves []Move) bool {
	if referee, ok := g.Rules.(Referee); ok {
		return referee.IsSolved(&g.Puzzle, moves)
	}
	return moves[len(moves)-1].Text == g.Answer
}

// IsStrict reports whether the game has a guess, and every guess was made under the strict rule.
func (g *Game) IsStrict() bool {
	isLenientGuess := func(move Move) bool { return move.Action == Guess && !move.Strict }
	return g.HasMove(Guess) && !slices.ContainsFunc(g.GetCountedMoves(), isLenientGuess)
}

// IsMeaningShown reports whether the player has been given the answer's meaning.
func (g *Game) IsMeaningShown() bool { return g.Level == Learner || g.HasMove(HintMeaning) }

// GetCountedMoves returns the moves up to the end of the game.
func (g *Game) GetCountedMoves() []Move { return g.Moves[:g.GetOutcome().moveCount] }

// GetMoveTexts returns the text of each counted move with the given action.
func (g *Game) GetMoveTexts(action Action) []string {
	var texts []string
	for _, move := range g.GetCountedMoves() {
		if move.Action == action {
			texts = append(texts, move.Text)
		}
	}
	return texts
}

// HasMove reports whether a move with the given action was made.
func (g *Game) HasMove(action Action) bool { return len(g.GetMoveTexts(action)) > 0 }

// ScoreWord scores a word against the answer.
func (p *Puzzle) ScoreWord(word string) []Mark { return ScoreGuess([]rune(p.Answer), []rune(word)) }

// GetKeyMarks returns what guesses and hints have shown about each character.
func (g *Game) GetKeyMarks() Knowledge[rune] {
	known := Knowledge[rune]{}
	for _, move := range g.GetCountedMoves() {
		symbols := []rune(move.Text)
		switch move.Action {
		case Guess:
			known.AddMarks(symbols, g.ScoreWord(move.Text))
		case HintAbsent:
			known.AddMarks(symbols, slices.Repeat([]Mark{Absent}, len(symbols)))
		case HintPresent:
			known.AddMarks(symbols, slices.Repeat([]Mark{Present}, len(symbols)))
		}
	}
	return known
}
