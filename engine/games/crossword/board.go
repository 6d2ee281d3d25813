package crossword

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
)

// Board implements board.Board, Cycler, MovePlayer and Sharer. Its draft is the characters that
// are placed in unsolved entries, and its row is the selected entry.
type Board struct {
	game *guess.Game
	// state is the game after stateMoveCount moves.
	state          State
	stateMoveCount int
	// keys is the bank in pinyin order, and cellGlyphs the solution.
	keys       []dictionary.Glyph
	cellGlyphs map[Cell]dictionary.Glyph
	// spelledIdioms is every idiom that typing can resolve to. It is computed on first use.
	spelledIdioms []pool.Idiom

	selection
	// run is the input that further runes may still regroup, and beforeRun the selection without it.
	run       []rune
	beforeRun selection
}

// selection is the draft with the position in it.
type selection struct {
	draft      map[Cell]rune
	entryIndex int
	cursor     Cell
	// lastCell was filled last, by typing lastLetters. lastLetters is "" if a character was entered.
	lastCell    Cell
	lastLetters string
}

func (s *selection) clone() selection {
	clone := *s
	clone.draft = maps.Clone(s.draft)
	return clone
}

// NewBoard implements board.Definition.
func (Rules) NewBoard(game *guess.Game) board.Board {
	b := &Board{game: game, state: GetState(game), stateMoveCount: len(game.Moves), cellGlyphs: map[Cell]dictionary.Glyph{}, draft: map[Cell]rune{}}
	for _, cell := range b.state.Cells {
		b.cellGlyphs[cell] = b.state.GetGlyph(cell, game.Standard)
	}
	for _, key := range b.state.Keys {
		b.keys = append(b.keys, b.state.GetKeyGlyph(key, game.Standard))
	}
	slices.SortFunc(b.keys, func(x, y dictionary.Glyph) int {
		return cmp.Or(slices.CompareFunc(x.Readings, y.Readings, pinyin.Compare), cmp.Compare(x.Char, y.Char))
	})
	b.selectEasiestEntry()
	return b
}

// GetState returns the state after the game's moves. It first moves the selection off anything that they have solved.
func (b *Board) GetState() *State {
	if b.stateMoveCount != len(b.game.Moves) {
		b.state, b.stateMoveCount, b.run = replayMoves(b.state.Grid, b.game.GetCountedMoves()), len(b.game.Moves), nil
		b.restoreDraft(b.draft)
		if b.state.IsSolved(b.getEntry()) {
			b.selectEasiestEntry()
		} else if b.state.Known[b.cursor] {
			b.SelectEntry(b.entryIndex)
		}
	}
	return &b.state
}

func (b *Board) getEntry() Entry { return b.state.Entries[b.entryIndex] }

// GetSelection returns the selected entry, and the cell that is filled next.
func (b *Board) GetSelection() (Entry, Cell) { return b.GetState().Entries[b.entryIndex], b.cursor }

// getChar returns what a cell shows, or zero.
func (b *Board) getChar(cell Cell) rune {
	if b.state.Known[cell] {
		return b.state.Solution[cell]
	}
	return b.draft[cell]
}

// countUnusedKeys returns how many of each key are in no cell.
func (b *Board) countUnusedKeys() map[rune]int {
	counts := b.state.countKeys()
	for _, cell := range b.state.Cells {
		if char := b.getChar(cell); char != 0 && !b.state.Given[cell] {
			counts[char]--
		}
	}
	return counts
}

// restoreDraft replaces the draft by those of chars that are in unknown cells and have a key left.
func (b *Board) restoreDraft(chars map[Cell]rune) {
	b.draft, b.lastLetters = map[Cell]rune{}, ""
	unused := b.countUnusedKeys()
	for _, cell := range b.state.Cells {
		if char := chars[cell]; !b.state.Known[cell] && unused[char] > 0 {
			b.draft[cell] = char
			unused[char]--
		}
	}
}

// GetDraft implements board.Board. Unless it is empty, it has a rune for each of Grid.Cells.
func (b *Board) GetDraft() string {
	if b.GetState(); len(b.draft) == 0 {
		return ""
	}
	var draft strings.Builder
	for _, cell := range b.state.Cells {
		draft.WriteRune(cmp.Or(b.draft[cell], board.Gap))
	}
	return draft.String()
}

// SetDraft implements board.Board. Four characters go into the selected entry.
func (b *Board) SetDraft(draft string) {
	cells, chars := b.GetState().Cells, map[Cell]rune{}
	if _, isIdiom := pool.ParseIdiom(draft); isIdiom {
		if index := b.state.findEntry(draft); index >= 0 && !b.state.IsSolved(b.state.Entries[index]) {
			b.SelectEntry(index)
		}
		cells, chars = new(b.getEntry().ListCells())[:], b.draft
	}
	for index, char := range []rune(draft) {
		if index < len(cells) {
			chars[cells[index]] = char
		}
	}
	b.restoreDraft(chars)
	if b.run = nil; b.getChar(b.cursor) != 0 || draft == "" {
		b.SelectEntry(b.entryIndex)
	}
}

// GetWord implements board.Board.
func (b *Board) GetWord() string {
	var word []rune
	for _, cell := range b.GetState().Entries[b.entryIndex].ListCells() {
		if char := b.getChar(cell); char != 0 {
			word = append(word, char)
		}
	}
	return string(word)
}

// IsEntryFull reports whether every cell of the selected entry has a character.
func (b *Board) IsEntryFull() bool { return len([]rune(b.GetWord())) == dictionary.Length }

// PlayDraft implements board.MovePlayer. After a mistake, the entry's keys return to the bank.
func (b *Board) PlayDraft(game *guess.Game) error {
	if !b.IsEntryFull() {
		return guess.Refusal{Reason: EntryNotFull}
	}
	word := b.GetWord()
	for _, cell := range b.getEntry().ListCells() {
		delete(b.draft, cell)
	}
	b.SelectEntry(b.entryIndex)
	return b.state.playWord(game, word, b.entryIndex)
}

// PlayHint implements board.MovePlayer. It fills the cursor's cell.
func (b *Board) PlayHint(game *guess.Game) error {
	_, cursor := b.GetSelection()
	hint, err := Rules{}.newHint(game.Level, cursor)
	if err != nil {
		return err
	}
	return game.PlayMove(hint)
}

// IsTypable implements board.Board.
func (*Board) IsTypable(r rune) bool { return dictionary.IsHan(r) }

// GetTile returns what a cell shows. It is Correct in a solved entry, or Present there if a hint filled it.
// A finished game shows the solution, with Absent for what was not found.
func (b *Board) GetTile(cell Cell, isOver bool) board.Tile {
	state := b.GetState()
	tile := board.Tile{Glyph: b.cellGlyphs[cell]}
	switch {
	case state.Hinted[cell]:
		tile.Mark = guess.Present
	case slices.ContainsFunc(state.ListEntriesAt(cell), func(index int) bool { return state.IsSolved(state.Entries[index]) }):
		tile.Mark = guess.Correct
	case state.Given[cell]:
	case isOver:
		tile.Mark = guess.Absent
	default:
		tile.Glyph = b.getKeyGlyph(b.draft[cell])
	}
	return tile
}

// getKeyGlyph returns a zero glyph if char is on no key.
func (b *Board) getKeyGlyph(char rune) dictionary.Glyph {
	if index := slices.IndexFunc(b.keys, func(key dictionary.Glyph) bool { return key.Char == char }); index >= 0 {
		return b.keys[index]
	}
	return dictionary.Glyph{}
}

// GetDraftRow implements board.Board.
func (b *Board) GetDraftRow() (tiles []board.Tile) {
	for _, cell := range b.GetState().Entries[b.entryIndex].ListCells() {
		tiles = append(tiles, b.GetTile(cell, false))
	}
	return tiles
}

// ScoreRow implements board.Board. Every guess is a solved entry.
func (b *Board) ScoreRow(word string) []board.Tile {
	return board.NewIdiomTiles(word, b.game.Standard, guess.Correct)
}

// ListKeys implements board.Board. A key that is in a cell is marked Absent.
func (b *Board) ListKeys() []board.Tile {
	b.GetState()
	tiles, unused := board.NewTiles(b.keys, nil), b.countUnusedKeys()
	for i := range tiles {
		if unused[tiles[i].Char]--; unused[tiles[i].Char] < 0 {
			tiles[i].Mark = guess.Absent
		}
	}
	return tiles
}

// ListShareRows implements board.Sharer: the shape of the grid, with a mark for each cell that was solved.
func (b *Board) ListShareRows() [][]guess.Mark {
	rows := make([][]guess.Mark, b.GetState().RowCount)
	for i := range rows {
		rows[i] = make([]guess.Mark, b.state.ColumnCount)
	}
	for _, cell := range b.state.Cells {
		rows[cell.Row][cell.Column] = max(b.GetTile(cell, true).Mark, guess.Absent)
	}
	return rows
}
