package chengyu

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// Typist turns initials, whole syllables and characters into a row of keys.
type Typist struct {
	Keyboard *Keyboard
	// Known puts ruled-out keys last.
	Known guess.Knowledge[rune]

	// prefixes maps each prefix of a key's reading, in pinyin and in zhuyin, to whether it is a whole syllable.
	prefixes map[string]bool
	typedRow
	// run is the letters that further letters may still regroup, and beforeRun the row without them.
	run       string
	beforeRun typedRow
	// afterTone is true if the last rune was a tone number or mark that ended a syllable.
	afterTone bool
}

// typedRow is a row with the input that filled each tile.
type typedRow struct {
	row     board.Row
	strokes [dictionary.Length]stroke
}

// stroke is the input that filled a tile.
type stroke struct {
	letters string
	// chosen is true if the player selected this key, not only its sound.
	chosen bool
}

// NewTypist returns a typist with an empty row.
func NewTypist(keyboard *Keyboard) *Typist {
	typist := &Typist{Keyboard: keyboard, prefixes: map[string]bool{}, row: board.NewRow(dictionary.Length)}
	for _, key := range keyboard.Keys {
		for _, reading := range key.Readings {
			typist.addPrefixes(pinyin.FoldLetters(reading.Letters))
			typist.addPrefixes(pinyin.FoldZhuyin(reading.Format(pinyin.Zhuyin)))
		}
	}
	return typist
}

func (t *Typist) addPrefixes(syllable string) {
	for offset, letter := range syllable {
		prefix := syllable[:offset+utf8.RuneLen(letter)]
		t.prefixes[prefix] = t.prefixes[prefix] || prefix == syllable
	}
}

// GetChars returns the row, with a zero for each empty tile.
func (t *Typist) GetChars() []rune { return t.row.Chars }

// GetDraft implements board.Board.
func (t *Typist) GetDraft() string { return t.row.GetDraft() }

// SetDraft implements board.Board.
func (t *Typist) SetDraft(draft string) {
	t.row.SetDraft(draft)
	t.run = ""
	for i := range t.strokes {
		t.strokes[i] = stroke{chosen: true}
	}
}

// GetCursor implements board.CursorEditor.
func (t *Typist) GetCursor() int { return t.row.GetCursor() }

// SetCursor implements board.CursorEditor.
func (t *Typist) SetCursor(index int) {
	t.row.SetCursor(index)
	t.run = ""
}

// GetWord returns the row or, if that is no idiom, the only idiom on the keys that fits what was typed.
func (t *Typist) GetWord() string {
	word := t.row.GetWord()
	if fitting := t.findFittingIdioms(t.typedRow); len(fitting) == 1 && !slices.Contains(t.row.Chars, 0) {
		return fitting[0].Text
	}
	return word
}

// TypeRune takes a pinyin or zhuyin letter, or a character of either script. Space ends a whole syllable, and
// otherwise skips a tile. Any other rune ends the syllable or initial.
func (t *Typist) TypeRune(typed rune) error {
	afterTone := t.afterTone
	t.afterTone = false
	// NormalizeText undoes the full-width letters of an input method.
	if letter := dictionary.NormalizeText(string(typed)); pinyin.FoldInput(letter) != "" {
		return t.typeLetter(letter)
	}
	endsSyllable := typed != '\'' && t.run != "" && t.setRun(t.run, true)
	t.run, t.afterTone = "", endsSyllable && (unicode.IsDigit(typed) || pinyin.ParseZhuyinTone(typed) != 0)
	if typed == ' ' && !endsSyllable && !afterTone {
		t.row.SkipTile()
	}
	if !dictionary.IsHan(typed) || t.row.GetCursor() == dictionary.Length {
		return nil
	}
	var keys strings.Builder
	for _, key := range t.Keyboard.Keys {
		keys.WriteRune(key.Char)
	}
	chars, err := MapToKeys(keys.String(), []rune{typed})
	if err == nil {
		t.insertChar(chars[0], stroke{chosen: true})
	}
	return err
}

func (r *typedRow) insertChar(char rune, input stroke) {
	r.strokes[r.row.GetCursor()] = input
	r.row.InsertChar(char)
}

func (t *Typist) typeLetter(typed string) error {
	if t.run == "" {
		t.beforeRun = typedRow{t.row.Clone(), t.strokes}
	}
	if t.setRun(t.run+pinyin.FoldInput(typed), false) || t.row.GetCursor() == dictionary.Length {
		return nil
	}
	return guess.Refusal{Reason: guess.NoSuchKey, Text: typed}
}

// GetLetters returns what was typed for the active tile, or "" if it was entered as a character.
func (t *Typist) GetLetters() string {
	if index := t.row.FindActiveIndex(); index >= 0 {
		return t.strokes[index].letters
	}
	return ""
}

// findMatchingKeys returns the keys that have a reading which starts with letters, likeliest first.
func (t *Typist) findMatchingKeys(letters string) []rune {
	keys := slices.DeleteFunc(slices.Clone(t.Keyboard.Keys), func(key dictionary.Glyph) bool {
		return !slices.ContainsFunc(key.Readings, func(s pinyin.Syllable) bool {
			return strings.HasPrefix(pinyin.FoldLike(s.Letters, letters), letters)
		})
	})
	getPenalty := func(key dictionary.Glyph) (penalty int) {
		if !isInitial(letters) && !hasReading(key, letters) {
			penalty += 2
		}
		if t.Known[key.Char] == guess.Absent {
			penalty++
		}
		return penalty
	}
	slices.SortStableFunc(keys, func(a, b dictionary.Glyph) int { return cmp.Compare(getPenalty(a), getPenalty(b)) })
	var chars []rune
	for _, key := range keys {
		chars = append(chars, key.Char)
	}
	return chars
}

// ListChoices returns the keys that CycleChoice goes through, and the one that is in the row.
func (t *Typist) ListChoices() (choices []rune, selected rune) {
	if t.GetLetters() == "" {
		return nil, 0
	}
	return t.findMatchingKeys(t.GetLetters()), t.row.Chars[t.row.FindActiveIndex()]
}

// CycleChoice changes the active tile to another key with the letters that were typed.
// Going by those, not by the character's own reading, keeps a heteronym from trapping it.
func (t *Typist) CycleChoice(step int) {
	index := t.row.FindActiveIndex()
	if index < 0 {
		return
	}
	input := &t.strokes[index]
	if input.letters == "" {
		input.letters = t.Keyboard.GetKey(t.row.Chars[index]).Readings[0].Letters[:1]
	}
	if choices, selected := t.ListChoices(); len(choices) > 0 {
		t.row.Chars[index] = choices[(slices.Index(choices, selected)+step+len(choices))%len(choices)]
	}
	input.chosen, t.run = true, ""
}

// DeleteBackward takes back the last letter of the run, or else a tile.
func (t *Typist) DeleteBackward() {
	if shorterRun := board.TrimLastRune(t.run); shorterRun != "" && t.setRun(shorterRun, false) {
		return
	}
	t.run = ""
	t.row.DeleteBackward()
}
