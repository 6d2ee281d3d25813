package app

import (
	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// EditDraft applies edit to the board, and saves the draft if it changed. It does nothing once the game is over.
func (s *Session) EditDraft(edit func(board.Board) error) error {
	s.ReloadIfChanged()
	if s.Game.IsOver() {
		return nil
	}
	err := edit(s.Board)
	if draft := s.Board.GetDraft(); draft != s.Draft {
		s.saveDraft(draft)
	}
	return err
}

// TypeRune enters a letter or a character.
func (s *Session) TypeRune(typed rune) error {
	return s.EditDraft(func(b board.Board) error { return b.TypeRune(typed) })
}

// PasteText enters text. A whole guess replaces the draft; after an error the draft is unchanged.
func (s *Session) PasteText(text string) error {
	return s.EditDraft(func(b board.Board) error {
		return board.PasteText(b, &s.Game, text[:min(len(text), games.MaxPasteBytes)])
	})
}

// SubmitDraft plays the draft as a guess.
func (s *Session) SubmitDraft() error {
	if _, isPlayer := s.Board.(board.MovePlayer); isPlayer {
		// ApplyMove replaces the board if another process has fixed a different level.
		return s.ApplyMove(func(game *guess.Game) error { return s.Board.(board.MovePlayer).PlayDraft(game) })
	}
	return s.SubmitGuess(s.Board.GetWord())
}

// ListRows returns the tiles of each guess.
func (s *Session) ListRows() [][]board.Tile { return board.ListRows(s.Board, &s.Game) }
