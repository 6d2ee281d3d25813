package crossword

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
)

// The game's own actions, which are stored in saves. A guess.Guess is always an entry's idiom.
const (
	// Mistake has the characters that were no idiom, then a space and the idiom expected, if that is known.
	Mistake guess.Action = "mistake"
	// HintCell has the row and the column of the cell that it fills.
	HintCell guess.Action = "hint-cell"
)

// mistakeCost and hintCost are deducted from guess.MaxScore.
const mistakeCost, hintCost = 5, 5

// State is a grid after some moves.
type State struct {
	*Grid
	// Known is true for each cell that is given, hinted or in a solved entry.
	Known map[Cell]bool
	// Hinted is true for each cell that a hint filled.
	Hinted  map[Cell]bool
	verdict guess.Verdict
}

func formatCell(cell Cell) string { return fmt.Sprint(cell.Row, cell.Column) }

func replayMoves(grid *Grid, moves []guess.Move) State {
	state := State{Grid: grid, Known: maps.Clone(grid.Given), Hinted: map[Cell]bool{}}
	for _, move := range moves {
		state.verdict.MoveCount++
		switch move.Action {
		case Mistake:
			state.verdict.MistakeCount++
		case guess.Guess:
			if index := grid.findEntry(move.Text); index >= 0 {
				markCells(grid.Entries[index], state.Known)
			}
		case HintCell:
			var cell Cell
			if _, err := fmt.Sscan(move.Text, &cell.Row, &cell.Column); err == nil && grid.Solution[cell] != 0 {
				state.Known[cell], state.Hinted[cell] = true, true
			}
		}
		if len(grid.Cells) > 0 && len(state.Known) == len(grid.Cells) {
			state.verdict.Status = guess.Won
			break
		}
	}
	return state
}

// GetState replays a game.
func GetState(game *guess.Game) State {
	return replayMoves(DecodeGrid(&game.Puzzle), game.GetCountedMoves())
}

// findEntry returns the index of the entry whose idiom is text, or -1.
func (g *Grid) findEntry(text string) int {
	idiom, _ := pool.ParseIdiom(text)
	return slices.IndexFunc(g.Entries, func(entry Entry) bool { return entry.Idiom == idiom })
}

// IsSolved reports whether every cell of entry is known.
func (s *State) IsSolved(entry Entry) bool { return countBlanks(entry, s.Known) == 0 }

// CountProgress implements guess.ProgressCounter: the solved entries, and all of them.
func (Rules) CountProgress(game *guess.Game) (count, total int) {
	state := GetState(game)
	for _, entry := range state.Entries {
		if state.IsSolved(entry) {
			count++
		}
	}
	return count, len(state.Entries)
}

// JudgeMoves implements guess.Judge.
func (Rules) JudgeMoves(puzzle *guess.Puzzle, moves []guess.Move) guess.Verdict {
	if len(moves) == 0 {
		return guess.Verdict{}
	}
	return replayMoves(DecodeGrid(puzzle), moves).verdict
}

// ParseGuess accepts any four characters of either script, or the pinyin or zhuyin of an entry.
func (Rules) ParseGuess(puzzle guess.Puzzle, typed string) (string, error) {
	text := dictionary.NormalizeText(typed)
	for _, entry := range DecodeGrid(&puzzle).Entries {
		if described := dictionary.DescribeText(entry.Idiom.String()); text == described.Text || text == described.Traditional || described.MatchesReading(typed) {
			return described.Text, nil
		}
	}
	if text != "" && !strings.ContainsFunc(text, dictionary.IsHan) {
		return "", guess.Refusal{Reason: NotInGrid}
	}
	if err := guess.CheckLength([]rune(text), dictionary.Length); err != nil {
		return "", err
	}
	if _, ok := pool.ParseIdiom(text); !ok {
		return "", guess.Refusal{Reason: guess.NotAnIdiom}
	}
	if entry, isMisspelt := dictionary.ResolveTextIn(text, puzzle.Standard == guess.Taiwan); entry != nil && !isMisspelt {
		return entry.Text, nil
	}
	return text, nil
}

// PlayGuess implements guess.Judge. typed solves whichever entry it is.
func (r Rules) PlayGuess(game *guess.Game, typed string) error {
	word, err := r.ParseGuess(game.Puzzle, typed)
	if err != nil {
		return err
	}
	state := GetState(game)
	return state.playWord(game, word, state.findEntry(word))
}

// playWord plays word for the entry at index, or for no entry in particular if index is -1.
func (s *State) playWord(game *guess.Game, word string, index int) error {
	mistake := guess.Move{Action: Mistake, Text: word}
	if index >= 0 {
		expected := s.Entries[index].Idiom.String()
		if s.IsSolved(s.Entries[index]) {
			return guess.Refusal{Reason: guess.Repeated}
		}
		if word == expected {
			return game.PlayMove(guess.Move{Action: guess.Guess, Text: word})
		}
		mistake.Text += " " + expected
	}
	if dictionary.FindEntry(word) != nil || s.findEntry(word) >= 0 {
		return guess.Refusal{Reason: NotInGrid}
	}
	if slices.Contains(game.Moves, mistake) {
		return guess.Refusal{Reason: guess.NotAnIdiom}
	}
	return game.PlayMove(mistake)
}

// HasHints implements guess.Hinter.
func (Rules) HasHints(level guess.Level) bool { return level != guess.Hard }

// FindNextHint implements guess.Hinter. It fills the first blank of the first unsolved entry.
func (r Rules) FindNextHint(game *guess.Game) (guess.Move, error) {
	state := GetState(game)
	for _, entry := range state.Entries {
		for _, cell := range entry.ListCells() {
			if !state.Known[cell] {
				return r.newHint(game.Level, cell)
			}
		}
	}
	return guess.Move{}, guess.Refusal{Reason: guess.NoHintsLeft}
}

func (r Rules) newHint(level guess.Level, cell Cell) (guess.Move, error) {
	if !r.HasHints(level) {
		return guess.Move{}, guess.Refusal{Reason: guess.NoHintsOnHard}
	}
	return guess.Move{Action: HintCell, Text: formatCell(cell)}, nil
}

// ComputeScore implements guess.Scorer.
func (Rules) ComputeScore(outcome guess.Outcome) int {
	return outcome.DeductFromMaxScore(mistakeCost*outcome.MistakeCount + hintCost*outcome.HintCount)
}

// ListIdioms implements guess.IdiomSource. The idioms are in the order of Grid.Entries.
func (Rules) ListIdioms(game *guess.Game) (idioms []guess.PlayedIdiom) {
	state, mistakes := GetState(game), game.GetMoveTexts(Mistake)
	for _, entry := range state.Entries {
		text := entry.Idiom.String()
		idioms = append(idioms, guess.PlayedIdiom{
			Text: text, IsHinted: countBlanks(entry, state.Hinted) < dictionary.Length,
			IsMissed: !state.IsSolved(entry) || slices.ContainsFunc(mistakes, func(mistake string) bool { return strings.HasSuffix(mistake, text) }),
		})
	}
	return idioms
}
