// Package sounds is the game in which any four characters may be guessed, and each tile's
// character, initial, final and tone are coloured separately.
package sounds

import (
	"cmp"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// Rules implements guess.Rules for Sounds.
type Rules struct{ dictionary.IDs }

// Kind identifies the game in saves.
const Kind guess.Kind = "sounds"

// GetSpec implements guess.Rules.
func (Rules) GetSpec() guess.Spec {
	return guess.Spec{
		Kind: Kind, Title: "Chengyu Wordle Sounds", MaxGuesses: 10, WordLength: dictionary.Length,
		Levels: []guess.Level{guess.Learner, guess.Normal}, UsesIdioms: true, SupportsStrict: true,
	}
}

// dailyPhase is half the pool ahead of the main game, so that neither reveals the other's answers for years.
const dailyPhase dictionary.DailyPhase = 50

// GetDailyAnswer implements guess.Rules.
func (Rules) GetDailyAnswer(day daily.Number) string {
	return dictionary.GetDailyAnswer(day, dailyPhase)
}

// ListAnswers returns the daily pool, or for a Learner the best-known answers.
func (Rules) ListAnswers(level guess.Level) []string {
	if level == guess.Learner {
		return dictionary.SelectAnswers(pool.LearnerCount, (*dictionary.Entry).IsGeneralPurpose)
	}
	return dictionary.ListDailies()
}

// DealPuzzle implements guess.Rules.
func (r Rules) DealPuzzle(answer string, level guess.Level) guess.Puzzle {
	return guess.Puzzle{Kind: Kind, Level: r.GetSpec().ClampLevel(level), Answer: answer, Clues: []string{apicalFinalRule}}
}

// ParseGuess takes characters in either script, or the whole pinyin or zhuyin of one idiom.
func (Rules) ParseGuess(puzzle guess.Puzzle, typed string) (string, error) {
	switch normalized := dictionary.NormalizeText(typed); {
	case normalized == puzzle.Answer:
		// A saved game can be won even if its answer has left the dictionary.
		return normalized, nil
	case normalized != "" && !strings.ContainsFunc(normalized, dictionary.IsHan):
		return parseReading(puzzle.Answer, typed)
	}
	entry, err := dictionary.ParseGuessIn(typed, puzzle.Standard == guess.Taiwan)
	if err != nil {
		return "", err
	}
	return entry.Text, nil
}

func parseReading(answer, typed string) (string, error) {
	var standards []string
	spelling := map[string]string{}
	for _, entry := range search.FindHomophones(typed) {
		standard := cmp.Or(entry.Standard, entry.Text)
		if spelling[standard] == "" {
			standards = append(standards, standard)
			spelling[standard] = entry.Text
		}
		if entry.Text == standard && spelling[standard] != answer || entry.Text == answer {
			spelling[standard] = entry.Text
		}
	}
	switch len(standards) {
	case 0:
		return "", guess.Refusal{Reason: guess.NotAnIdiom}
	case 1:
		// A variant stands only if it alone has this reading, or the puzzle could not be won without it.
		return spelling[standards[0]], nil
	}
	return "", guess.Refusal{Reason: guess.Ambiguous, Text: strings.Join(standards, " ")}
}
