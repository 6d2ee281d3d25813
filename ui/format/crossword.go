package format

import (
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/guess"
)

// FormatEntryName names an entry of a crossword: "5 down".
func (f *Formatter) FormatEntryName(entry crossword.Entry) string {
	return f.Translate("crossword.entry."+string(entry.Direction), "Number", entry.Number)
}

// FormatLastMistake says what was wrong with a crossword's last move, or returns "" if it was no mistake.
func (f *Formatter) FormatLastMistake(game *guess.Game) string {
	if len(game.Moves) == 0 || game.Moves[len(game.Moves)-1].Action != crossword.Mistake {
		return ""
	}
	word, _, _ := strings.Cut(game.Moves[len(game.Moves)-1].Text, " ")
	return f.Translate("crossword.mistake", "Text", TruncateText(f.FormatWord(word)))
}

// FormatOmitted names the idioms of a list that its puzzle leaves out, or returns "".
func (f *Formatter) FormatOmitted(s *app.Session) string {
	const maxNameCount = 60
	if len(s.Omitted) == 0 {
		return ""
	}
	var names []string
	for _, text := range s.Omitted[:min(len(s.Omitted), maxNameCount)] {
		names = append(names, SanitizeText(f.FormatWord(text)))
	}
	if len(s.Omitted) > maxNameCount {
		names = append(names, "…")
	}
	return f.Translate("crossword.omitted", "Number", len(s.Omitted), "Idioms", strings.Join(names, " "))
}
