package lists

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// noteSource is where a note stands, which decides how short an unlabelled meaning may be.
type noteSource uint8

const (
	// glossSource is directly after or below the entry, and cellSource in another cell of its row.
	glossSource noteSource = iota
	cellSource
)

// addNotes fills the empty fields of the candidate's annotation from text. A label in text overrules role.
func (c *Candidate) addNotes(text string, role noteRole, source noteSource) {
	if role == ignoredRole || c.Meaning != "" && c.English != "" && c.Example != "" || !strings.ContainsFunc(text, unicode.IsLetter) {
		return
	}
	for line := range strings.FieldsFuncSeq(text, isLineBreak) {
		for currentRole := role; line != ""; {
			note, nextRole, rest := cutAtLabel(line)
			c.addNote(note, currentRole, source)
			line, currentRole = rest, nextRole
		}
	}
}

// cutAtLabel splits line around its first label that a colon or 】 follows.
func cutAtLabel(line string) (before string, role noteRole, after string) {
	for offset, r := range line {
		if r != ':' && r != '：' && r != '】' {
			continue
		}
		end := len(strings.TrimRight(line[:offset], "* "))
		for start := max(0, end-len("成语感情色彩")); start < end; start++ {
			previous, _ := utf8.DecodeLastRuneInString(line[:start])
			if !utf8.RuneStart(line[start]) || unicode.IsLetter(previous) {
				continue
			}
			if role := findLabelRole(line[start:end]); role != unlabelledRole {
				return line[:start], role, line[offset+utf8.RuneLen(r):]
			}
		}
	}
	return line, unlabelledRole, ""
}

// trimNote removes the punctuation and Markdown that separate a note from its entry and from the next one.
func trimNote(text string) string {
	if before, after, hasSound := strings.Cut(text, "[sound:"); hasSound {
		_, after, _ = strings.Cut(after, "]")
		text = before + after
	}
	text = strings.TrimLeft(strings.ReplaceAll(text, "**", ""), " \t:：=—–-*_>•,，、;；.。)）]】》」”}")
	text = strings.TrimRight(text, " \t,，、;；【(（*")
	first, size := utf8.DecodeRuneInString(text)
	if closing := getClosingBracket(first); closing != "" && strings.Index(text, closing) == len(text)-len(closing) {
		return text[size : len(text)-len(closing)]
	}
	return text
}

// getPlaceholderPattern matches what stands for the idiom in an example: a tilde, an underline or empty brackets.
var getPlaceholderPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[(（][\s\p{Zs}_＿]*[)）]|[~～]+|[_＿]{2,}`) })

// insertEntry writes the entry into an example that has its misspelling or a placeholder instead.
func (c *Candidate) insertEntry(example string) string {
	entry := c.getBaseEntry()
	if containsEntry(example, entry) {
		return example
	}
	if c.Misspelling != "" && strings.Contains(example, c.Misspelling) {
		return strings.ReplaceAll(example, c.Misspelling, entry.Text)
	}
	if span := getPlaceholderPattern().FindStringIndex(example); span != nil {
		return example[:span[0]] + entry.Text + example[span[1]:]
	}
	return example
}

func (c *Candidate) addNote(text string, role noteRole, source noteSource) {
	const minCellMeaningLength = 5
	if role == exampleRole {
		text = c.insertEntry(text)
	}
	if text = trimNote(text); role == ignoredRole || text == "" {
		return
	}
	entry := c.getBaseEntry()
	text = c.cutReading(text, entry, role)
	var hanCount, letterCount int
	for _, r := range text {
		if isHan(r) {
			hanCount++
		} else if r < utf8.RuneSelf && unicode.IsLetter(r) {
			letterCount++
		}
	}
	isChinese := 3*hanCount > letterCount
	switch hasEntry := isChinese && containsEntry(text, entry); {
	case hanCount+letterCount < 2 || role == readingRole, hasEntry && hanCount <= utf8.RuneCountInString(entry.Text):
	case role == exampleRole && !hasEntry:
	case role == exampleRole, role == unlabelledRole && hasEntry && !isDefinition(strings.TrimLeft(strings.TrimPrefix(text, entry.Text), "：，")):
		c.Example = cmp.Or(c.Example, limitNote(text))
	case !isChinese:
		// Pleco starts a definition with its part of speech.
		c.English = cmp.Or(c.English, limitNote(strings.TrimPrefix(text, "idiom ")))
	case role == meaningRole || source == glossSource || hanCount >= minCellMeaningLength:
		c.Meaning = cmp.Or(c.Meaning, limitNote(text))
	}
}

func limitNote(text string) string {
	if text = CleanText(text); isOverlong(text) {
		return string([]rune(text)[:MaxAnnotationLength-1]) + "…"
	}
	return text
}

// isTonedReading reports whether text is only pinyin with tone marks or tone numbers, or zhuyin.
func isTonedReading(text string) bool {
	hasTone, previous := false, ' '
	for _, r := range text {
		switch {
		case 'À' <= r && r <= 'ǜ', pinyin.IsZhuyin(r), '1' <= r && r <= '5' && unicode.IsLetter(previous):
			hasTone = true
		case isHan(r) || !unicode.IsLetter(r) && !strings.ContainsRune(" ,，-'’:·˙", r) && !unicode.IsMark(r):
			return false
		}
		previous = r
	}
	return hasTone
}

// cutReading removes the reading, or the other script in brackets, that text starts with. An own entry keeps
// the reading; any other keeps the dictionary's, since files often write tone sandhi or no tones.
func (c *Candidate) cutReading(text string, entry *dictionary.Entry, role noteRole) string {
	if first, size := utf8.DecodeRuneInString(text); getClosingBracket(first) != "" {
		if inside, rest, _ := strings.Cut(text[size:], getClosingBracket(first)); inside == entry.Traditional || c.cutReading(inside, entry, role) == "" {
			text = trimNote(rest)
		}
	}
	if startsWithHan(text) || text == "" {
		return text
	}
	end := skipRunes(text, 0, func(r rune) bool { return !isHan(r) && !strings.ContainsRune(":：=—(（", r) })
	if reading := strings.TrimSpace(text[:end]); isTonedReading(reading) {
		if reading == entry.Reading {
			return trimNote(text[end:])
		}
		if parsed, isValid := parseReading(entry.Text, separateSyllables(reading, entry)); isValid && entry.IsOwn() && parsed != entry.Reading {
			c.Reading = parsed
		} else if !isValid && role != readingRole && !strings.ContainsFunc(reading, pinyin.IsZhuyin) {
			return cutDefaultReading(text, entry)
		}
		return trimNote(text[end:])
	}
	return cutDefaultReading(text, entry)
}

// cutDefaultReading removes the entry's reading, with any tones and spacing, from the start of text.
func cutDefaultReading(text string, entry *dictionary.Entry) string {
	letterCount := utf8.RuneCountInString(entry.Reading) - strings.Count(entry.Reading, " ")
	end := skipRunes(text, 0, func(r rune) bool {
		if unicode.IsLetter(r) {
			letterCount--
		}
		return letterCount >= 0
	})
	if pinyin.FoldLetters(text[:end]) == pinyin.FoldLetters(entry.Reading) {
		return trimNote(text[end:])
	}
	return text
}

// separateSyllables puts spaces into lian4xi2 after each digit, and into liànxí where the entry's own syllables end.
func separateSyllables(reading string, entry *dictionary.Entry) string {
	syllables := strings.Fields(entry.Reading)
	if len(strings.Fields(reading)) == len(syllables) {
		return reading
	}
	hasToneNumbers := strings.ContainsAny(reading, "12345")
	var separated []rune
	letterCount := 0
	for _, r := range reading {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			separated, letterCount = append(separated, r), letterCount+1
		}
		if unicode.IsDigit(r) || !hasToneNumbers && len(syllables) > 1 && letterCount == utf8.RuneCountInString(syllables[0]) {
			separated, letterCount, syllables = append(separated, ' '), 0, syllables[min(1, len(syllables)):]
		}
	}
	return string(separated)
}

// removeRedundantNotes clears a meaning that is the dictionary's own, and one that several candidates share, which is a category.
func removeRedundantNotes(candidates []Candidate) {
	useCounts := map[string]int{}
	for index := range candidates {
		if c := &candidates[index]; c.HasMeaning() {
			useCounts[c.Meaning]++
			useCounts[c.English]++
		}
	}
	maxUseCount := min(2, max(1, len(candidates)-1))
	for index := range candidates {
		if c := &candidates[index]; c.HasMeaning() {
			meaning := c.getBaseEntry().GetMeaningPassage()
			if c.Meaning != "" && (useCounts[c.Meaning] > maxUseCount || c.Meaning == meaning.Chinese.GetText(false) || c.Meaning == meaning.Chinese.GetText(true)) {
				c.Meaning = ""
			}
			if useCounts[c.English] > maxUseCount || c.English == meaning.English {
				c.English = ""
			}
		}
	}
}
