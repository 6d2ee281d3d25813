package lists

import (
	"strings"

	"chengyuwordle/engine/dictionary"
)

// characterForms is what the dictionary says of a character in either script.
type characterForms struct {
	// candidates is dictionary.ListSimplifiedForms.
	candidates []rune
	// simplified is the character itself if it is also a Simplified one, such as 乾 or 著. traditional is the usual form of simplified.
	simplified, traditional rune
}

// characterCache saves the dictionary's binary searches in a long list of unknown words.
type characterCache map[rune]characterForms

func (c characterCache) getForms(char rune) characterForms {
	forms, isCached := c[char]
	if !isCached {
		forms = characterForms{candidates: dictionary.ListSimplifiedForms(char), simplified: char}
		if len(forms.candidates) > 1 && !dictionary.IsSimplified(char) {
			forms.simplified = forms.candidates[1]
		}
		forms.traditional = dictionary.GetCharacter(forms.simplified).Traditional
		c[char] = forms
	}
	return forms
}

// newOwnItem keeps a Traditional spelling that conversion back from Simplified would not give.
func (c characterCache) newOwnItem(spelling string) Item {
	item := Item{Text: strings.Map(func(char rune) rune { return c.getForms(char).simplified }, spelling)}
	if item.Text != spelling && strings.ContainsFunc(spelling, func(char rune) bool { return c.getForms(char).traditional != char }) {
		item.Traditional = spelling
	}
	return item
}
