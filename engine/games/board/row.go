package board

import (
	"slices"
	"strings"
	"unicode"

	"chengyuwordle/engine/dictionary"
)

// Gap stands for an empty tile inside a saved draft.
const Gap = '_'

// Row is a draft of fixed length that can be filled in any order. It implements CursorEditor.
type Row struct {
	// Chars has a zero for each empty tile.
	Chars []rune

	cursor int
	// lastIndex is the tile that was entered last, or -1 once the cursor has been moved.
	lastIndex int
}

// NewRow returns an empty row.
func NewRow(length int) Row { return Row{Chars: make([]rune, length), lastIndex: -1} }

// Clone returns a copy that shares no memory with r.
func (r *Row) Clone() Row {
	clone := *r
	clone.Chars = slices.Clone(r.Chars)
	return clone
}

// GetCursor implements CursorEditor.
func (r *Row) GetCursor() int { return r.cursor }

// SetCursor implements CursorEditor.
func (r *Row) SetCursor(index int) { r.cursor, r.lastIndex = min(max(index, 0), len(r.Chars)-1), -1 }

// ListOpenIndexes returns the tiles that typing fills, in order: the cursor's, then the empty ones
// after it, then the empty ones before it.
func (r *Row) ListOpenIndexes() []int {
	var indexes []int
	for offset := range r.Chars {
		if index := (r.cursor + offset) % len(r.Chars); index == r.cursor || r.Chars[index] == 0 {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// InsertChar fills the cursor's tile, unless the row is full, and advances the cursor.
func (r *Row) InsertChar(char rune) {
	indexes := append(r.ListOpenIndexes(), len(r.Chars))
	if len(indexes) > 1 {
		r.Chars[indexes[0]], r.lastIndex, r.cursor = char, indexes[0], indexes[1]
	}
}

// SkipTile advances the cursor and leaves its tile as it is.
func (r *Row) SkipTile() {
	if r.cursor < len(r.Chars) {
		r.SetCursor((r.cursor + 1) % len(r.Chars))
	}
}

// FindActiveIndex returns the filled tile that the arrow keys change, or -1 if the row is empty:
// the cursor's, or else the one entered last, or else the nearest before the cursor.
func (r *Row) FindActiveIndex() int {
	if r.lastIndex >= 0 {
		return r.lastIndex
	}
	for offset := range r.Chars {
		if index := (min(r.cursor, len(r.Chars)-1) - offset + len(r.Chars)) % len(r.Chars); r.Chars[index] != 0 {
			return index
		}
	}
	return -1
}

// DeleteBackward empties the active tile, or steps back over a tile that was skipped.
func (r *Row) DeleteBackward() {
	index := r.FindActiveIndex()
	if r.lastIndex < 0 && r.cursor > 0 && (index < r.cursor-1 || index > r.cursor) {
		r.SetCursor(r.cursor - 1)
	} else if index >= 0 {
		r.Chars[index] = 0
		r.SetCursor(index)
	}
}

// GetDraft returns the row with Gap for each empty tile before the last filled one.
func (r *Row) GetDraft() string {
	return strings.TrimRight(strings.ReplaceAll(string(r.Chars), "\x00", string(Gap)), string(Gap))
}

// SetDraft reverses GetDraft, and puts the cursor on the first empty tile.
func (r *Row) SetDraft(draft string) {
	*r = NewRow(len(r.Chars))
	copy(r.Chars, []rune(strings.ReplaceAll(draft, string(Gap), "\x00")))
	if r.cursor = slices.Index(r.Chars, 0); r.cursor < 0 {
		r.cursor = len(r.Chars)
	}
}

// GetWord returns the filled tiles.
func (r *Row) GetWord() string { return strings.ReplaceAll(string(r.Chars), "\x00", "") }

// FoldLetter returns the lower-case ASCII letter that typed stands for, such as h for Ｈ.
func FoldLetter(typed rune) (letter rune, ok bool) {
	folded := strings.ToLower(dictionary.NormalizeText(string(typed)))
	if len(folded) != 1 || !unicode.IsLetter(rune(folded[0])) {
		return 0, false
	}
	return rune(folded[0]), true
}

// TrimLastRune returns text without its last rune.
func TrimLastRune(text string) string {
	runes := []rune(text)
	return string(runes[:max(len(runes)-1, 0)])
}
