// Package chengyu is the main game: an idiom found on a small keyboard of characters.
package chengyu

import (
	"cmp"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/chengyu/generator"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// learnerPoolSize is how many of the best-known answers Learner's random puzzles come from.
const learnerPoolSize = 1000

// Rules implements guess.Rules.
type Rules struct{ dictionary.IDs }

// Kind identifies the game in saves.
const Kind guess.Kind = "chengyu"

// GetSpec implements guess.Rules.
func (Rules) GetSpec() guess.Spec {
	return guess.Spec{
		Kind: Kind, Title: "Chengyu Wordle", MaxGuesses: 6, WordLength: dictionary.Length,
		Levels: guess.Levels, UsesIdioms: true, SupportsStrict: true,
	}
}

// GetDailyAnswer returns a day's idiom, which is the same at every level.
func (Rules) GetDailyAnswer(day daily.Number) string { return dictionary.GetDailyAnswer(day, 0) }

// ListAnswers returns the answers of random play, in rank order. None is mature.
func (Rules) ListAnswers(level guess.Level) []string {
	if level == guess.Learner {
		return dictionary.SelectAnswers(learnerPoolSize, (*dictionary.Entry).IsGeneralPurpose)
	}
	return dictionary.SelectAnswers(len(dictionary.ListAnswers()), func(entry *dictionary.Entry) bool { return !entry.IsMature })
}

// DealPuzzle makes the answer's keyboard, sorted by pinyin.
func (Rules) DealPuzzle(answer string, level guess.Level) guess.Puzzle {
	keys := NewKeyboard(string(generator.GenerateKeys(answer, level))).Keys
	slices.SortFunc(keys, func(a, b dictionary.Glyph) int {
		return cmp.Or(pinyin.Compare(a.Readings[0], b.Readings[0]), cmp.Compare(a.Char, b.Char))
	})
	var chars strings.Builder
	for _, key := range keys {
		chars.WriteRune(key.Char)
	}
	return guess.Puzzle{Kind: Kind, Level: level, Answer: answer, Keys: chars.String()}
}

// ParseGuess accepts an idiom on the keyboard, in characters of either script, in pinyin or in zhuyin.
func (Rules) ParseGuess(puzzle guess.Puzzle, typed string) (string, error) {
	if !strings.ContainsFunc(typed, dictionary.IsHan) {
		return newPuzzleKeyboard(&puzzle).parseReading(typed)
	}
	chars := []rune(dictionary.NormalizeText(typed))
	if err := guess.CheckLength(chars, dictionary.Length); err != nil {
		return "", err
	}
	onKeys, offKeys := MapToKeys(puzzle.Keys, chars)
	// A saved game stays winnable even if its answer leaves the dictionary.
	if offKeys == nil && (string(onKeys) == puzzle.Answer || dictionary.FindEntry(string(onKeys)) != nil) {
		return string(onKeys), nil
	}
	entry, err := dictionary.ParseGuessIn(typed, puzzle.Standard == guess.Taiwan)
	if err != nil {
		return "", err
	}
	if _, err := MapToKeys(puzzle.Keys, entry.Chars[:]); err != nil {
		// Naming the character as it was typed keeps the message in the player's script.
		return "", cmp.Or(offKeys, err)
	}
	return entry.Text, nil
}

// MapToKeys returns the key that each character of either script stands for.
func MapToKeys(keys string, chars []rune) ([]rune, error) {
	found := make([]rune, len(chars))
	for i, char := range chars {
		forms := dictionary.ListSimplifiedForms(char)
		at := slices.IndexFunc(forms, func(form rune) bool { return strings.ContainsRune(keys, form) })
		if at < 0 {
			return nil, guess.Refusal{Reason: guess.NotOnKeys, Text: string(char)}
		}
		found[i] = forms[at]
	}
	return found, nil
}

// ListCandidates implements guess.Analyzer.
func (Rules) ListCandidates(puzzle guess.Puzzle) (candidates, allowed []string) {
	for _, entry := range NewKeyboard(puzzle.Keys).Idioms {
		allowed = append(allowed, entry.Text)
		if entry.IsAnswer {
			candidates = append(candidates, entry.Text)
		}
	}
	return candidates, allowed
}

// DescribePuzzle implements guess.Describer.
func (Rules) DescribePuzzle(puzzle guess.Puzzle) map[string]any {
	return map[string]any{"keys": strings.Split(puzzle.Keys, "")}
}
