package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// FormatHints returns a line for each hint taken, apart from the meaning, which is shown as one.
func (f *Formatter) FormatHints(s *app.Session) []string {
	var lines []string
	for _, action := range []guess.Action{guess.HintAbsent, guess.HintPresent, guess.HintInitials, guess.HintIdioms, guess.HintDictionary} {
		texts := s.Game.GetMoveTexts(action)
		if len(texts) == 0 {
			continue
		}
		text := texts[0]
		if action == guess.HintAbsent || action == guess.HintPresent {
			text = f.formatKeys(s, strings.Join(texts, ""))
		} else if action == guess.HintInitials && f.Style == pinyin.Zhuyin {
			text = formatZhuyinInitials(s.DescribeAnswer().GetSyllablesIn(s.Game.Standard))
		}
		lines = append(lines, f.Translate(string(action), "Text", text))
	}
	return lines
}

// formatZhuyinInitials returns the first zhuyin letter of each syllable, separated by spaces.
func formatZhuyinInitials(syllables []pinyin.Syllable) string {
	var letters []string
	for _, syllable := range syllables {
		initial, final, _ := syllable.FormatParts(pinyin.Zhuyin)
		letter, _ := utf8.DecodeRuneInString(initial + final)
		letters = append(letters, string(letter))
	}
	return strings.Join(letters, " ")
}

// formatKeys writes characters as the game's keys show them. The session may be nil.
func (f *Formatter) formatKeys(s *app.Session, chars string) string {
	var written []string
	var keys []board.Tile
	if s != nil {
		keys = s.Board.ListKeys()
	}
	for _, char := range chars {
		glyph := dictionary.GetStandaloneGlyph(char)
		if index := slices.IndexFunc(keys, func(key board.Tile) bool { return key.Char == char }); index >= 0 {
			glyph = keys[index].Glyph
		}
		written = append(written, strings.Join(f.FormatForms(glyph), "/"))
	}
	return strings.Join(written, " ")
}
