// Package e2e plays the real programs as a player would, by looking at the screen
// and pressing keys. Its tests run on Linux, where ui/bench uses it too.
package e2e

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/guess"
)

// ListKeystrokes returns the letters and arrows that type text after the given guesses.
// It follows the rule that players are told, not the game's code: a letter enters the
// first key whose pinyin begins with it, ruled-out keys last, and arrows go round the rest.
func ListKeystrokes(puzzle guess.Puzzle, text string, guesses ...string) []string {
	var live, ruledOut []dictionary.Glyph
	for _, key := range chengyu.NewKeyboard(puzzle.Keys).Keys {
		if strings.ContainsRune(strings.Join(guesses, ""), key.Char) && !strings.ContainsRune(puzzle.Answer, key.Char) {
			ruledOut = append(ruledOut, key)
		} else {
			live = append(live, key)
		}
	}
	keys := slices.Concat(live, ruledOut)

	var strokes []string
	for position, char := range []rune(text) {
		isWanted := func(key dictionary.Glyph) bool { return key.Char == char }
		letter := getInitial(keys[slices.IndexFunc(keys, isWanted)].Readings[0])
		choices := slices.DeleteFunc(slices.Clone(keys), func(key dictionary.Glyph) bool {
			return !slices.ContainsFunc(key.Readings, func(reading pinyin.Syllable) bool { return getInitial(reading) == letter })
		})
		// Every other character goes round backwards, so that both arrows are used.
		arrow, presses := "Right", slices.IndexFunc(choices, isWanted)
		if position%2 == 1 && presses > 0 {
			arrow, presses = "Left", len(choices)-presses
		}
		strokes = append(append(strokes, letter), slices.Repeat([]string{arrow}, presses)...)
	}
	return strokes
}

func getInitial(reading pinyin.Syllable) string { return pinyin.FoldLetters(reading.Letters)[:1] }

// FindWrongGuess returns the best-known idiom on the keyboard, other than the answer.
func FindWrongGuess(puzzle guess.Puzzle) string {
	idioms := chengyu.NewKeyboard(puzzle.Keys).Idioms
	return idioms[slices.IndexFunc(idioms, func(entry *dictionary.Entry) bool { return entry.Text != puzzle.Answer })].Text
}
