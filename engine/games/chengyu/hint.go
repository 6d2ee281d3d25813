package chengyu

import (
	"cmp"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// HasHints implements guess.Hinter.
func (Rules) HasHints(level guess.Level) bool { return level != guess.Hard }

// FindNextHint returns the mildest hint that tells the player something new.
func (Rules) FindNextHint(game *guess.Game) (guess.Move, error) {
	if game.Level == guess.Hard {
		return guess.Move{}, guess.Refusal{Reason: guess.NoHintsOnHard}
	}
	entry := dictionary.DescribeWord(&game.Puzzle, game.Answer)
	present, absent := partitionUntriedKeys(game)
	switch {
	// Once all the answer's characters are known, so is every key that is not in it.
	case len(absent) > 0 && len(present) > 0 && !game.HasMove(guess.HintAbsent):
		return guess.Move{Action: guess.HintAbsent, Text: string(absent[:(len(absent)+2)/3])}, nil
	case !game.IsMeaningShown() && (entry.HasMeaning() || game.Override.HasMeaning):
		return guess.Move{Action: guess.HintMeaning}, nil
	case len(present) > 0:
		return guess.Move{Action: guess.HintPresent, Text: string(present[0])}, nil
	case !game.HasMove(guess.HintInitials) && !areInitialsKnown(game, entry):
		return guess.Move{Action: guess.HintInitials, Text: pinyin.JoinInitials(entry.GetSyllablesIn(game.Standard))}, nil
	}
	return guess.Move{}, guess.Refusal{Reason: guess.NoHintsLeft}
}

// partitionUntriedKeys splits the keys that have no colour yet. Their order is scrambled:
// in keyboard order, the keys that a hint passed over would be the answer's.
func partitionUntriedKeys(game *guess.Game) (present, absent []rune) {
	keys, known := []rune(game.Keys), game.GetKeyMarks()
	scramble := func(key rune) uint64 { return (dictionary.HashText(game.Answer) ^ uint64(key)) * 0x9E3779B97F4A7C15 }
	slices.SortFunc(keys, func(a, b rune) int { return cmp.Compare(scramble(a), scramble(b)) })
	for _, key := range keys {
		switch {
		case known[key] != guess.Unknown:
		case strings.ContainsRune(game.Answer, key):
			present = append(present, key)
		default:
			absent = append(absent, key)
		}
	}
	return present, absent
}

// areInitialsKnown reports whether a player who has all the answer's characters can work out
// its initials: every order of them that fits the colours so far has the same ones.
func areInitialsKnown(game *guess.Game, entry *dictionary.Entry) bool {
	const orders = dictionary.Length * dictionary.Length * dictionary.Length * dictionary.Length
	glyphs, guesses := entry.GetGlyphsIn(game.Standard), game.GetMoveTexts(guess.Guess)
	for order := range orders {
		var rival guess.Puzzle
		var syllables []pinyin.Syllable
		for range glyphs {
			glyph := glyphs[order%dictionary.Length]
			rival.Answer, syllables = rival.Answer+string(glyph.Char), append(syllables, glyph.Readings[0])
			order /= dictionary.Length
		}
		usesAll := strings.Trim(game.Answer, rival.Answer) == ""
		differs := func(word string) bool { return !slices.Equal(rival.ScoreWord(word), game.ScoreWord(word)) }
		if usesAll && !slices.ContainsFunc(guesses, differs) && pinyin.JoinInitials(syllables) != pinyin.JoinInitials(entry.GetSyllablesIn(game.Standard)) {
			return false
		}
	}
	return true
}
