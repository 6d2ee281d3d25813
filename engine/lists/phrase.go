package lists

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
)

// phraseKind classifies a phrase without its context. A greater kind is more like an idiom.
type phraseKind uint8

const (
	// noteKind is a reading, a sentence or a definition.
	noteKind phraseKind = iota
	// wordKind is a label, a short meaning or an entry that the dictionary lacks.
	wordKind
	// idiomShapedKind is about as long as an idiom, but is not in the dictionary.
	idiomShapedKind
	knownKind
)

// maxWordLength is the length of a proverb of two halves, such as 塞翁失马焉知非福.
const maxWordLength = 2 * dictionary.Length

// classification is what a phrase's text alone determines.
type classification struct {
	resolution
	kind                          phraseKind
	isNumbering, isLabel, isTitle bool
}

// phrase is a run of Chinese, or of words in other letters, between punctuation.
type phrase struct {
	classification
	text string
	// separator is the punctuation and space up to the next phrase.
	separator string
	// start and end are byte offsets in the line.
	start, end int
}

func (p *phrase) isEntry() bool { return p.kind >= idiomShapedKind }

func startsWithHan(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isHan(first)
}

// scanner splits lines into phrases.
type scanner struct {
	index           *spellingIndex
	classifications map[string]classification
	characters      characterCache
	// buffer is reused by splitPhrases.
	buffer []phrase
}

func (s *scanner) classifyText(text string) classification {
	if result, exists := s.index.resolutions[text]; exists {
		return classification{resolution: result, kind: knownKind}
	}
	if len(text) > maxLabelBytes {
		return classification{}
	}
	result, exists := s.classifications[text]
	if !exists {
		result = s.classifyUnindexedText(text)
		s.classifications[text] = result
	}
	return result
}

func (s *scanner) classifyUnindexedText(text string) classification {
	length := utf8.RuneCountInString(text)
	result := classification{kind: wordKind, isNumbering: (length <= 3 || length == len(text) || strings.HasPrefix(text, "第")) && isNumbering(text), isLabel: findLabelRole(text) != unlabelledRole}
	switch {
	case !strings.ContainsFunc(text, isHan):
		if length != len(text) || strings.Contains(text, " ") {
			result.kind = noteKind
		}
		return result
	case length > maxWordLength || isDefinition(text):
		result.kind = noteKind
	case length == dictionary.Length || length == dictionary.Length-1 || length == dictionary.Length+1 && s.hasOneExtraCharacter(text):
		result.kind = idiomShapedKind
	}
	// The index lacks mixed scripts and variant characters.
	if length >= dictionary.Length && s.hasIndexedPrefix(text) {
		if entry, isMisspelt := dictionary.ResolveText(text); entry != nil {
			return classification{resolution: resolution{entry, isMisspelt}, kind: knownKind}
		}
	}
	result.isTitle = length <= maxWordLength && hasTitleWord(text)
	return result
}

// hasIndexedPrefix reports whether any spelling starts with a Simplified form of the first two characters of text.
func (s *scanner) hasIndexedPrefix(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	for _, firstForm := range s.characters.getForms(first).candidates {
		for _, secondForm := range s.characters.getForms(second).candidates {
			if s.index.lengthMasks[[2]rune{firstForm, secondForm}]&(1<<utf8.RuneCountInString(text)) != 0 {
				return true
			}
		}
	}
	return false
}

func (s *scanner) hasOneExtraCharacter(text string) bool {
	for offset, r := range text {
		if s.index.resolutions[text[:offset]+text[offset+utf8.RuneLen(r):]].entry != nil {
			return true
		}
	}
	return false
}

// splitPhrases returns the phrases of a line, without its numbering or remarks in brackets.
// The result is valid until the next call.
func (s *scanner) splitPhrases(line string) []phrase {
	line = s.blankRemarks(line)
	phrases := s.buffer[:0]
	for start, end := findPhrase(line, 0); start < len(line); {
		nextStart, nextEnd := findPhrase(line, end)
		next := phrase{s.classifyText(line[start:end]), line[start:end], line[end:nextStart], start, end}
		phrases = s.mergeTrailingPhrases(s.appendSplitPhrase(phrases, next))
		start, end = nextStart, nextEnd
	}
	s.buffer = phrases
	keptCount := 0
	for index := range phrases {
		if !phrases[index].isNumbering {
			phrases[keptCount], keptCount = phrases[index], keptCount+1
		}
	}
	return phrases[:keptCount]
}

// blankRemarks overwrites bracketed text with spaces, unless it has all the line's Chinese or is an idiom that starts the line.
func (s *scanner) blankRemarks(line string) string {
	var blanked []byte
	start, closing, headwordEnd := 0, "", 0
	for offset, r := range line {
		if bracket := getClosingBracket(r); bracket != "" {
			start, closing = offset, bracket
		} else if closing != "" && strings.HasPrefix(line[offset:], closing) {
			if start == 0 && s.index.resolutions[line[len(closing):offset]].entry != nil {
				headwordEnd = offset + len(closing)
			}
			if blanked == nil {
				blanked = []byte(line)
			}
			copy(blanked[start:], bytes.Repeat([]byte{' '}, offset+len(closing)-start))
			closing = ""
		}
	}
	if !bytes.ContainsFunc(blanked, isHan) {
		return line
	}
	return line[:headwordEnd] + string(blanked[headwordEnd:])
}

func isHanOrUndecoded(r rune) bool { return isHan(r) || r == utf8.RuneError }

func isOtherLetter(r rune) bool { return !isHan(r) && unicode.IsLetter(r) }

// skipRunes returns the offset of the first rune from offset on that predicate rejects.
func skipRunes(text string, offset int, predicate func(rune) bool) int {
	for index, r := range text[offset:] {
		if !predicate(r) {
			return offset + index
		}
	}
	return len(text)
}

// findPhrase returns the offsets of the first phrase from offset on. Both are len(line) if there is none.
func findPhrase(line string, offset int) (start, end int) {
	start = skipRunes(line, offset, func(r rune) bool { return !isHanOrUndecoded(r) && !unicode.IsLetter(r) })
	if end = skipRunes(line, start, isHanOrUndecoded); end > start {
		// 第3课 is one phrase, and so is Chinese with a blank or a typo inside, as in 画蛇_足.
		gapEnd := end
		if line[start:end] == "第" {
			gapEnd = skipRunes(line, end, unicode.IsDigit)
		} else if utf8.RuneCountInString(line[start:end]) <= 2 {
			gapEnd = skipRunes(line, end, func(r rune) bool {
				return r < utf8.RuneSelf && unicode.IsLetter(r) || strings.ContainsRune("_*□○", r)
			})
		}
		if gapEnd > end && utf8.RuneCountInString(line[end:gapEnd]) <= 2 && startsWithHan(line[gapEnd:]) && !strings.HasPrefix(line[end:], "**") {
			end = skipRunes(line, gapEnd, isHanOrUndecoded)
		}
		return start, end
	}
	for wordStart := start; ; {
		wordEnd := skipRunes(line, wordStart, isOtherLetter)
		if wordEnd == wordStart {
			return start, end
		}
		end, wordStart = wordEnd, skipRunes(line, wordEnd, func(r rune) bool { return r == ' ' || r == '-' || r == '\'' || r == '’' || '0' <= r && r <= '9' })
	}
}

// appendSplitPhrase appends p, or its idioms if it is several with nothing between them.
func (s *scanner) appendSplitPhrase(phrases []phrase, p phrase) []phrase {
	if p.kind == knownKind || !startsWithHan(p.text) {
		return append(phrases, p)
	}
	originalCount, end := len(phrases), 0
	for match := range s.index.findOccurrences(p.text) {
		if match.start != end {
			break
		}
		end = match.end
		phrases = append(phrases, phrase{classification{resolution: match.resolution, kind: knownKind}, p.text[match.start:end], "", p.start + match.start, p.start + end})
	}
	if end < len(p.text) {
		return append(phrases[:originalCount], p)
	}
	phrases[len(phrases)-1].separator = p.separator
	return phrases
}

// mergeTrailingPhrases joins the last phrases if they are the clauses of a saying, or an idiom with spaces inside.
func (s *scanner) mergeTrailingPhrases(phrases []phrase) []phrase {
	last := len(phrases) - 1
	text, areAllKnown := phrases[last].text, phrases[last].kind == knownKind
	for first := last - 1; first >= max(0, last+1-dictionary.Length) && len(text) <= maxLabelBytes && startsWithHan(text); first-- {
		separator := strings.TrimSpace(phrases[first].separator)
		areAllKnown = areAllKnown && phrases[first].kind == knownKind
		if separator != "," && separator != clauseSeparator && (separator != "" || areAllKnown) {
			break
		}
		text = phrases[first].text + text
		if result, exists := s.index.resolutions[text]; exists && (separator == "" || result.entry.IsSaying) {
			return append(phrases[:first], phrase{classification{resolution: result, kind: knownKind}, text, phrases[last].separator, phrases[first].start, phrases[last].end})
		}
	}
	return phrases
}
