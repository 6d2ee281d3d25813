package format

import (
	"strings"

	"chengyuwordle/engine/guess"
)

func (f *Formatter) joinWords(texts []string, separator string) string {
	words := make([]string, len(texts))
	for i, text := range texts {
		words[i] = f.FormatWord(text)
	}
	return strings.Join(words, separator)
}

// FormatAnswer writes the answer of a finished game, or the first idiom if it has several.
func (f *Formatter) FormatAnswer(game *guess.Game) string {
	if idioms := game.ListPlayedIdioms(); len(idioms) > 1 {
		return f.FormatWord(idioms[0].Text) + "…"
	}
	return f.FormatWord(game.Answer)
}

// FormatPlayedState says that an idiom was missed or hinted, or returns "".
func (f *Formatter) FormatPlayedState(idiom guess.PlayedIdiom) string {
	switch {
	case idiom.IsMissed:
		return f.Translate("played.missed")
	case idiom.IsHinted:
		return f.Translate("played.hinted")
	}
	return ""
}

// formatProgress returns the count of a guess.ProgressCounter, or "" for any other game.
func (f *Formatter) formatProgress(game *guess.Game) string {
	counter, ok := game.Rules.(guess.ProgressCounter)
	if !ok {
		return ""
	}
	count, total := counter.CountProgress(game)
	return f.Translate("progress."+string(game.Kind), "Number", count, "Total", total)
}
