package dictionary

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

// MaxSayingLength is the greatest number of Chinese characters in a headword.
const MaxSayingLength = 20

// maxSpellingCount bounds ExpandSpellings, whose result grows exponentially with the length of the text.
const maxSpellingCount = 1 << 12

// NormalizeText keeps the letters and digits of text, and undoes the full-width,
// compatibility and radical forms that input methods and PDFs produce.
func NormalizeText(text string) string {
	return strings.Map(func(r rune) rune {
		if r = ReplaceRadical(r); unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFKC.String(text))
}

// IsHan reports whether r is a Chinese character.
func IsHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// HasSayingShape reports whether text is written as a saying is: 3 or 5 to MaxSayingLength Chinese
// characters, with or without full-width commas. It need not be in the dictionary.
func HasSayingShape(text string) bool {
	chars := strings.ReplaceAll(text, "，", "")
	length := utf8.RuneCountInString(chars)
	return length >= Length-1 && length != Length && length <= MaxSayingLength && strings.TrimFunc(chars, IsHan) == "" &&
		utf8.RuneCountInString(text) < 2*length
}

// ResolveText finds the idiom or saying meant by text in either script, or returns nil.
// A known misspelling gives the right idiom, with misspelt set.
func ResolveText(text string) (entry *Entry, misspelt bool) { return ResolveTextIn(text, false) }

// ResolveTextIn is ResolveText for a player who reads Traditional characters if traditional is set.
// A spelling that Taiwan's dictionaries list (按步就班) is then not a misspelling.
func ResolveTextIn(text string, traditional bool) (entry *Entry, misspelt bool) {
	text = NormalizeText(text)
	entry, aliasKind := findSpelling(text)
	if length := utf8.RuneCountInString(text); entry == nil && length <= MaxSayingLength {
		entry, aliasKind = findConvertedSpelling(text)
	}
	// A misspelling can use a character that is also a Traditional form (藉 for 借).
	if entry == nil || text == entry.Traditional {
		return entry, false
	}
	return entry, aliasKind == table.AliasMisspelt || aliasKind == table.AliasRegional && !traditional
}

// findConvertedSpelling is findSpelling for text with Traditional characters. It prefers a right
// spelling to a misspelling, then the entry that is written exactly so, then the better rank.
func findConvertedSpelling(text string) (best *Entry, bestAliasKind string) {
	computeCost := func(entry *Entry, aliasKind string) int {
		cost := int(entry.Rank)
		if entry.Traditional != text {
			cost += CountEntries()
		}
		if aliasKind != "" {
			cost += 2 * CountEntries()
		}
		return cost
	}
	for _, spelling := range ExpandSpellings(text) {
		entry, aliasKind := findSpelling(spelling)
		if entry != nil && (best == nil || computeCost(entry, aliasKind) < computeCost(best, bestAliasKind)) {
			best, bestAliasKind = entry, aliasKind
		}
	}
	return best, bestAliasKind
}

// ExpandSpellings returns the Simplified texts that text can stand for, at most 4,096 of them.
func ExpandSpellings(text string) []string {
	spellings := []string{""}
	for _, char := range text {
		forms := ListSimplifiedForms(char)
		if len(spellings)*len(forms) > maxSpellingCount {
			forms = forms[len(forms)-1:]
		}
		extended := make([]string, 0, len(spellings)*len(forms))
		for _, prefix := range spellings {
			for _, form := range forms {
				extended = append(extended, prefix+string(form))
			}
		}
		spellings = extended
	}
	return spellings
}

// ParseGuess turns typed characters into a valid guess, or returns a guess.Refusal.
func ParseGuess(typed string) (*Entry, error) { return ParseGuessIn(typed, false) }

// ParseGuessIn is ParseGuess with the regional spellings of ResolveTextIn.
func ParseGuessIn(typed string, traditional bool) (*Entry, error) {
	if err := guess.CheckLength([]rune(NormalizeText(typed)), Length); err != nil {
		return nil, err
	}
	switch entry, misspelt := ResolveTextIn(typed, traditional); {
	case entry == nil || entry.IsSaying:
		return nil, guess.Refusal{Reason: guess.NotAnIdiom}
	case misspelt:
		return nil, guess.Refusal{Reason: guess.Misspelt, Text: entry.Text}
	default:
		return entry, nil
	}
}
