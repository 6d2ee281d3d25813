// Package board defines what the window and the terminal need from an open game:
// its rows and keys as tiles, and an editor for the row being typed.
package board

import (
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// Definition is a game as the registry holds it.
type Definition interface {
	guess.Rules
	// NewBoard returns a board that follows game, with an empty draft.
	NewBoard(game *guess.Game) Board
}

// Board presents one game and edits its draft. The interfaces that follow it are optional.
type Board interface {
	// TypeRune enters a letter or character. After a guess.Refusal the draft is unchanged.
	TypeRune(typed rune) error
	// DeleteBackward is the Backspace key.
	DeleteBackward()
	// GetDraft returns the draft as it is saved, and SetDraft restores it.
	GetDraft() string
	SetDraft(draft string)
	// GetWord returns the guess that Enter would submit.
	GetWord() string
	// IsTypable reports whether pasted text that holds r can be part of a guess.
	IsTypable(r rune) bool
	// GetDraftRow returns the draft's tiles. A gap has a zero Char.
	GetDraftRow() []Tile
	// ScoreRow returns the tiles of a guess.
	ScoreRow(word string) []Tile
	// ListKeys returns the keyboard, with what is known of each key.
	ListKeys() []Tile
}

// Cycler is a board on which the arrow keys choose among the matches for what was typed.
type Cycler interface {
	CycleChoice(step int)
}

// CursorEditor is a board whose row can be filled in any order.
type CursorEditor interface {
	// GetCursor returns the index of the tile that is typed next, or the row's length if it is full.
	GetCursor() int
	SetCursor(index int)
}

// Sharer is a board whose shared grid is not the marks of its rows.
type Sharer interface {
	ListShareRows() [][]guess.Mark
}

// ShareGrouper is a Sharer whose rows are divided into groups of squares.
type ShareGrouper interface {
	GetShareGroupSize() int
}

// MovePlayer is a board whose moves depend on its selection. Its draft outlives a guess.
type MovePlayer interface {
	// PlayDraft and PlayHint append moves to game, which is a copy of the board's, or return a guess.Refusal.
	PlayDraft(game *guess.Game) error
	PlayHint(game *guess.Game) error
}

// Chooser is a board that may offer guesses to select by number.
type Chooser interface {
	ListOptions() []string
}

// ShuangpinTypist is a board on which readings can be typed in shuangpin.
type ShuangpinTypist interface {
	SetShuangpin(layout pinyin.Shuangpin)
}

// IdiomLister is a board that can list the idioms that its keys spell.
type IdiomLister interface {
	ListCandidateIdioms() []Candidate
}

// SoundTracker is a board that scores initials and finals.
type SoundTracker interface {
	GetKnownSounds() (initials, finals guess.Knowledge[string])
	// ListFinals returns the finals that the game tells apart.
	ListFinals() []pinyin.Sound
}

// Candidate is an idiom that the keys spell.
type Candidate struct {
	*dictionary.Entry
	// RuledOut is true if the guesses and hints so far show that it is not the answer.
	RuledOut bool
}

// ListRows returns the tiles of each guess of game.
func ListRows(board Board, game *guess.Game) [][]Tile {
	var rows [][]Tile
	for _, word := range game.GetMoveTexts(guess.Guess) {
		rows = append(rows, board.ScoreRow(word))
	}
	return rows
}

// ListShareRows returns the grid of a share text.
func ListShareRows(board Board, game *guess.Game) [][]guess.Mark {
	if sharer, ok := board.(Sharer); ok {
		return sharer.ListShareRows()
	}
	var rows [][]guess.Mark
	for _, word := range game.GetMoveTexts(guess.Guess) {
		rows = append(rows, game.ScoreWord(word))
	}
	return rows
}
