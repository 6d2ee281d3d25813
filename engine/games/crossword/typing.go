package crossword

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
)

// PressKey puts a key of the bank in the cursor's cell, or returns a guess.Refusal if it is in use.
func (b *Board) PressKey(key rune) error {
	if b.GetState(); b.countUnusedKeys()[key] <= 0 && b.draft[b.cursor] != key {
		return guess.Refusal{Reason: guess.NotOnKeys, Text: string(key)}
	}
	b.run = nil
	b.insertChar(key, "")
	return nil
}

// TypeRune implements board.Board. It takes pinyin, zhuyin and characters of either script, for the
// blanks alone or for the whole idiom. Space selects the next entry unless it ends a syllable.
func (b *Board) TypeRune(typed rune) error {
	b.GetState()
	input := dictionary.NormalizeText(string(typed))
	if !strings.ContainsFunc(input, dictionary.IsHan) {
		input = pinyin.FoldInput(input)
	}
	if input == "" {
		if typed == ' ' && len(b.run) == 0 {
			b.SelectNextEntry()
		}
		return nil
	}
	if len(b.run) == 0 {
		b.beforeRun = b.clone()
	}
	switch {
	case b.setRun(append(slices.Clone(b.run), []rune(input)...)) || b.IsEntryFull():
		return nil
	case dictionary.IsHan(typed):
		return guess.Refusal{Reason: guess.NotOnKeys, Text: input}
	}
	return guess.Refusal{Reason: guess.NoSuchKey, Text: input}
}

// matchesInput reports whether input is glyph's character in either script, or starts one of its readings.
func matchesInput(glyph dictionary.Glyph, input string) bool {
	if chars := []rune(input); dictionary.IsHan(chars[0]) {
		return len(chars) == 1 && slices.Contains(dictionary.ListSimplifiedForms(chars[0]), glyph.Char)
	}
	return slices.ContainsFunc(glyph.Readings, func(reading pinyin.Syllable) bool {
		return strings.HasPrefix(pinyin.FoldLetters(reading.Letters), input) || pinyin.IsZhuyin([]rune(input)[0]) && strings.HasPrefix(pinyin.FoldZhuyin(reading.Format(pinyin.Zhuyin)), input)
	})
}

// listMatchingKeys returns the keys that input can put in cell.
func (b *Board) listMatchingKeys(cell Cell, input string) (keys []rune) {
	var unused map[rune]int
	for _, key := range b.keys {
		if !matchesInput(key, input) || slices.Contains(keys, key.Char) {
			continue
		}
		if unused == nil {
			unused = b.countUnusedKeys()
		}
		if unused[key.Char] > 0 || b.draft[cell] == key.Char {
			keys = append(keys, key.Char)
		}
	}
	return keys
}

// segmentation is the input for each cell of the selected entry, with "" where there is none.
type segmentation [dictionary.Length]string

// listSegmentations returns each way to divide input among the cells at offsets. An open cell takes
// the start of a key's reading; a filled one takes the start of its own, or nothing.
func (b *Board) listSegmentations(input []rune, offsets []int, open []Cell, prefix segmentation) (found []segmentation) {
	if len(input) == 0 {
		return []segmentation{prefix}
	}
	if len(offsets) == 0 {
		return nil
	}
	cell := b.getEntry().ListCells()[offsets[0]]
	isOpen := slices.Contains(open, cell)
	if !isOpen {
		found = b.listSegmentations(input, offsets[1:], open, prefix)
	}
	for length := range input {
		segment := string(input[:length+1])
		if isOpen && len(b.listMatchingKeys(cell, segment)) == 0 || !isOpen && !matchesInput(b.GetTile(cell, false).Glyph, segment) {
			break
		}
		prefix[offsets[0]] = segment
		found = append(found, b.listSegmentations(input[length+1:], offsets[1:], open, prefix)...)
	}
	return found
}

// listFittingIdioms returns the idioms that agree with the filled cells and with the input for the open ones.
func (b *Board) listFittingIdioms(segments segmentation, open []Cell) []pool.Idiom {
	if b.spelledIdioms == nil {
		b.spelledIdioms = b.state.listSpelledIdioms(b.state.Keys)
	}
	return slices.DeleteFunc(slices.Clone(b.spelledIdioms), func(idiom pool.Idiom) bool {
		for offset, cell := range b.getEntry().ListCells() {
			if isOpen := slices.Contains(open, cell); !isOpen && idiom[offset] != b.getChar(cell) ||
				isOpen && segments[offset] != "" && !slices.Contains(b.listMatchingKeys(cell, segments[offset]), idiom[offset]) {
				return true
			}
		}
		return false
	})
}

// setRun replaces the run with the likeliest segmentation of input, and reports whether there is one:
// one that can become an idiom, and of those the one that reaches the most cells.
func (b *Board) setRun(input []rune) bool {
	current := b.selection
	b.selection = b.beforeRun.clone()
	open, cells := b.listOpenCells(), b.getEntry().ListCells()
	// Typing starts with the filled cells that lead up to the cursor.
	start := b.getEntry().FindOffset(b.cursor)
	for start > 0 && b.getChar(cells[start-1]) != 0 {
		start--
	}
	var offsets []int
	for step := range cells {
		offsets = append(offsets, (start+step)%len(cells))
	}
	var best segmentation
	var bestIdioms []pool.Idiom
	bestScore := -1
	for _, segments := range b.listSegmentations(input, offsets, open, segmentation{}) {
		idioms := b.listFittingIdioms(segments, open)
		score := min(len(idioms), 1) * 2 * len(cells)
		for _, cell := range open {
			score += min(len(segments[b.getEntry().FindOffset(cell)]), 1)
		}
		if score > bestScore {
			best, bestIdioms, bestScore = segments, idioms, score
		}
	}
	if bestScore < 0 || !b.applySegments(best, open, bestIdioms) {
		b.selection = current
		return false
	}
	b.run = input
	return true
}

// applySegments fills each open cell that has input with its first matching key, or with the only idiom
// that fits once all have input. It reports false if two cells need the same key.
func (b *Board) applySegments(segments segmentation, open []Cell, idioms []pool.Idiom) bool {
	entry := b.getEntry()
	isResolved := len(idioms) == 1 && segments[entry.FindOffset(open[len(open)-1])] != ""
	for _, cell := range open {
		offset := entry.FindOffset(cell)
		if segments[offset] == "" {
			break
		}
		keys := b.listMatchingKeys(cell, segments[offset])
		if len(keys) == 0 {
			return false
		}
		if isResolved && slices.Contains(keys, idioms[0][offset]) {
			keys[0] = idioms[0][offset]
		}
		b.insertChar(keys[0], segments[offset])
	}
	return true
}

// ListChoices returns the keys that CycleChoice goes through: those that match what was typed for the last cell.
func (b *Board) ListChoices() []rune {
	if b.GetState(); b.lastLetters == "" {
		return nil
	}
	return b.listMatchingKeys(b.lastCell, b.lastLetters)
}

// CycleChoice implements board.Cycler.
func (b *Board) CycleChoice(step int) {
	if choices := b.ListChoices(); len(choices) > 0 {
		b.draft[b.lastCell], b.run = choices[(slices.Index(choices, b.draft[b.lastCell])+step+len(choices))%len(choices)], nil
	}
}
