package format

import (
	"strconv"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/guess"
)

// FormatLinkName is the caption of the link at index, or of the next link if index is their number.
func (f *Formatter) FormatLinkName(position *chain.Position, index int) string {
	switch {
	case position.Goal != "" && index == 0:
		return f.Translate("chain.start")
	case position.Goal != "":
		return strconv.Itoa(index)
	case index < len(position.Links) && position.Links[index].IsReply:
		return f.Translate("chain.computer")
	}
	return f.Translate("chain.you")
}

// FormatLinkPrompt says how the next link must begin.
func (f *Formatter) FormatLinkPrompt(position *chain.Position) string {
	glyph := position.GetLastGlyph()
	if position.IsBySound {
		return f.Translate("chain.prompt-sound", "Text", f.formatToneless(glyph.Readings[0].Letters))
	}
	return f.Translate("chain.prompt", "Text", f.FormatForms(glyph)[0])
}

// formatToneless writes the letters of a syllable in the player's alphabet.
func (f *Formatter) formatToneless(letters string) string {
	if f.Style == pinyin.Zhuyin {
		return pinyin.Syllable{Letters: letters, Tone: 1}.Format(f.Style)
	}
	return letters
}

// FormatChainStatus says how a chain stands: the round of a duel, or par and what guidance tells of the way on.
func (f *Formatter) FormatChainStatus(game *guess.Game, position *chain.Position, guidance *chain.Guidance) string {
	switch {
	case position.Goal == "" && game.IsOver():
		return ""
	case position.Goal == "":
		return f.Translate("chain.round", "Number", game.GetOutcome().GuessCount+1, "Total", chain.RoundCount)
	case guidance.IsDeadEnd:
		return f.Translate("refusal.dead-end")
	}
	parts := []string{f.Translate("chain.par", "Number", position.Par)}
	if guidance.Distance > 0 {
		parts = append(parts, f.TranslateCount("chain.distance", guidance.Distance))
	}
	if guidance.NeedsRareIdiom {
		parts = append(parts, f.Translate("chain.rare"))
	}
	var waypoints []string
	for _, glyph := range guidance.Waypoints {
		waypoints = append(waypoints, f.FormatForms(glyph)[0])
	}
	if len(waypoints) > 0 {
		parts = append(parts, f.Translate("chain.waypoints", "Text", strings.Join(waypoints, "、")))
	}
	return strings.Join(parts, " · ")
}

// FormatChainHint states the current hint without its meaning, or returns "".
func (f *Formatter) FormatChainHint(guidance *chain.Guidance) string {
	switch {
	case guidance.Hinted == nil:
		return ""
	case guidance.IsRevealed:
		return f.Translate("chain.hint-link", "Text", f.FormatWord(guidance.Hinted.Text), "Reading", f.FormatReading(guidance.Hinted))
	}
	return f.Translate("chain.hint-meaning", "Text", f.FormatForms(guidance.Hinted.GetGlyphs()[dictionary.Length-1])[0])
}

// FormatChainEnding says how a duel ended, or gives the solution of a puzzle that was not done in par.
func (f *Formatter) FormatChainEnding(game *guess.Game) string {
	switch outcome := game.GetOutcome(); {
	case game.HasMove(chain.Concede):
		return f.Translate("chain.conceded")
	case len(game.Clues) == 0 && outcome.Status == guess.Won:
		return f.Translate("chain.survived", "Number", chain.RoundCount)
	case len(game.Clues) > 0 && (outcome.Status == guess.Lost || outcome.MistakeCount > 0):
		return f.Translate("chain.solution", "Text", f.joinWords(game.Clues, " → "))
	}
	return ""
}
