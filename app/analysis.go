package app

import (
	"context"

	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/solver"
)

// NewAnalysis returns a function that analyzes the finished game and may run on any goroutine,
// or nil if the game cannot be analyzed.
func (s *Session) NewAnalysis() func(context.Context) ([]solver.Step, error) {
	analyzer, ok := s.Game.Rules.(guess.Analyzer)
	puzzle, guesses := s.Game.Puzzle, s.Game.GetMoveTexts(guess.Guess)
	if !ok || !s.Game.IsOver() || len(guesses) == 0 {
		return nil
	}
	return func(ctx context.Context) ([]solver.Step, error) {
		candidates, allowed := analyzer.ListCandidates(puzzle)
		return solver.AnalyzeGuesses(ctx, candidates, allowed, puzzle.Answer, guesses)
	}
}
