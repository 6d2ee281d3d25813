package sounds

import (
	"cmp"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/composer"
	"chengyuwordle/engine/guess"
)

// Board implements board.Board, Cycler, ShareGrouper, ShuangpinTypist and SoundTracker.
type Board struct {
	composer.Composer
	game *guess.Game
}

// NewBoard implements board.Definition.
func (Rules) NewBoard(game *guess.Game) board.Board {
	return &Board{composer.New(game, findSuggestions), game}
}

func findSuggestions(reading string) []*dictionary.Entry {
	if idioms := search.FindByPinyin(reading); len(idioms) > 0 {
		return idioms
	}
	return suggestProbe(reading)
}

// ScoreRow implements board.Board.
func (b *Board) ScoreRow(word string) []board.Tile {
	tiles := board.ScoreIdiom(&b.game.Puzzle, word, dictionary.DescribeText(b.game.Answer).GetGlyphs())
	marks := ScoreGuess(&b.game.Puzzle, word)
	for i := range tiles {
		tiles[i].Sound = &marks[i]
	}
	return tiles
}

// ListFinals implements board.SoundTracker.
func (b *Board) ListFinals() []pinyin.Sound {
	if separatesApicalFinal(&b.game.Puzzle) {
		return append([]pinyin.Sound{pinyin.ApicalFinal}, pinyin.Finals...)
	}
	return pinyin.Finals
}

// GetKnownSounds implements board.SoundTracker.
func (b *Board) GetKnownSounds() (initials, finals guess.Knowledge[string]) {
	return GetKnownSounds(b.game)
}

// ListShareRows implements board.Sharer. Each syllable has a square for its initial, its final and its tone.
// One without an initial repeats the square of its final.
func (b *Board) ListShareRows() (rows [][]guess.Mark) {
	for _, word := range b.game.GetMoveTexts(guess.Guess) {
		var row []guess.Mark
		for _, marks := range ScoreGuess(&b.game.Puzzle, word) {
			row = append(row, cmp.Or(marks.Initial, marks.Final, guess.Absent), cmp.Or(marks.Final, guess.Absent), cmp.Or(marks.Tone, guess.Absent))
		}
		rows = append(rows, row)
	}
	return rows
}

// GetShareGroupSize implements board.ShareGrouper.
func (*Board) GetShareGroupSize() int { return 3 }
