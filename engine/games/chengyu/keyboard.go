package chengyu

import (
	"cmp"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// Keyboard is a puzzle's keys and what they spell. It does not know the answer,
// so nothing it shows can hint at it.
type Keyboard struct {
	// Keys have every form and reading that they have in Idioms.
	Keys []dictionary.Glyph
	// Idioms is every valid guess that the keys spell, best known first.
	Idioms []*dictionary.Entry
	// Standard decides the readings of Keys and of rows.
	Standard guess.Standard
}

// NewKeyboard is NewKeyboardIn with mainland readings.
func NewKeyboard(keys string) *Keyboard { return NewKeyboardIn(keys, guess.Mainland) }

// NewKeyboardIn looks up what the keys spell, and reads them in standard.
func NewKeyboardIn(keys string, standard guess.Standard) *Keyboard {
	return buildKeyboard(keys, dictionary.ListSpelledEntries(keys), standard)
}

// newPuzzleKeyboard is NewKeyboardIn with the answer among Idioms as a teacher's list has it, even if the dictionary lacks it.
func newPuzzleKeyboard(puzzle *guess.Puzzle) *Keyboard {
	idioms, answer := dictionary.ListSpelledEntries(puzzle.Keys), dictionary.DescribeWord(puzzle, puzzle.Answer)
	if index := slices.IndexFunc(idioms, func(entry *dictionary.Entry) bool { return entry.Text == answer.Text }); index >= 0 {
		idioms[index] = answer
	} else if !answer.IsSaying && strings.Trim(answer.Text, puzzle.Keys) == "" {
		idioms = append(idioms, answer)
	}
	return buildKeyboard(puzzle.Keys, idioms, puzzle.Standard)
}

func buildKeyboard(keys string, idioms []*dictionary.Entry, standard guess.Standard) *Keyboard {
	chars := []rune(keys)
	keyboard := &Keyboard{Keys: make([]dictionary.Glyph, len(chars)), Idioms: idioms, Standard: standard}
	for _, entry := range keyboard.Idioms {
		for _, glyph := range entry.GetGlyphsIn(standard) {
			keyboard.Keys[slices.Index(chars, glyph.Char)].Merge(glyph)
		}
	}
	for i, char := range chars {
		if keyboard.Keys[i].Char == 0 {
			keyboard.Keys[i] = dictionary.GetStandaloneGlyphIn(char, standard)
		}
	}
	return keyboard
}

// GetKey returns the key for a character. One from an imported game may be on no key.
func (k *Keyboard) GetKey(char rune) dictionary.Glyph {
	if at := slices.IndexFunc(k.Keys, func(key dictionary.Glyph) bool { return key.Char == char }); at >= 0 {
		return k.Keys[at]
	}
	return dictionary.GetStandaloneGlyphIn(char, k.Standard)
}

// DescribeRow describes a half-typed row. Each character is read as in the idioms that
// share the longest start with the row, and otherwise as on its key.
func (k *Keyboard) DescribeRow(row []rune) []dictionary.Glyph {
	glyphs := make([]dictionary.Glyph, len(row))
	for i, char := range row {
		if char != 0 {
			glyphs[i] = k.GetKey(char)
		}
	}
	for length := min(len(row), dictionary.Length); length > 0; length-- {
		start := make([]dictionary.Glyph, length)
		for _, entry := range k.Idioms {
			if slices.Equal(entry.Chars[:length], row[:length]) {
				for i, glyph := range entry.GetGlyphsIn(k.Standard)[:length] {
					start[i].Merge(glyph)
				}
			}
		}
		if start[0].Char != 0 {
			copy(glyphs, start)
			break
		}
	}
	return glyphs
}

// ListIdioms returns Idioms in pinyin order, which says nothing of how well known they are.
func (k *Keyboard) ListIdioms() []*dictionary.Entry {
	return slices.SortedFunc(slices.Values(k.Idioms), func(a, b *dictionary.Entry) int {
		return cmp.Or(slices.CompareFunc(a.GetSyllablesIn(k.Standard), b.GetSyllablesIn(k.Standard), pinyin.Compare), cmp.Compare(a.Text, b.Text))
	})
}

// FindHomophones returns the idioms on the keyboard that are read as typed, whatever the tones and the standard.
func (k *Keyboard) FindHomophones(typed string) []*dictionary.Entry {
	return slices.DeleteFunc(slices.Clone(k.Idioms), func(entry *dictionary.Entry) bool { return !entry.MatchesReading(typed) })
}

func (k *Keyboard) parseReading(typed string) (string, error) {
	typed = dictionary.NormalizeText(typed)
	if typed == "" {
		return "", guess.Refusal{Reason: guess.TooShort, Number: dictionary.Length}
	}
	var found []string
	for _, entry := range k.FindHomophones(typed) {
		found = append(found, entry.Text)
	}
	switch len(found) {
	case 0:
		return "", guess.Refusal{Reason: guess.NoSuchReading}
	case 1:
		return found[0], nil
	}
	slices.Sort(found)
	return "", guess.Refusal{Reason: guess.Ambiguous, Text: strings.Join(found, " ")}
}
