package lists

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary/pinyin"
)

const (
	colons              = ":："
	sentenceTerminators = "。！？!?"
)

// introducesNote reports whether what follows the phrase is said about it, as in 成语：meaning.
// A hyphen must be told from the bullet or the numbering of the next entry.
func (p *phrase) introducesNote() bool {
	return strings.ContainsAny(p.separator, ":：=—–") || strings.HasPrefix(strings.TrimLeft(p.separator, ` "”》】」*`), "-") ||
		strings.TrimSpace(p.separator) == "】"
}

func countPhrases(phrases []phrase, minKind phraseKind) (count int) {
	for index := range phrases {
		if phrases[index].kind >= minKind {
			count++
		}
	}
	return count
}

// lineKind classifies a line of a cell.
type lineKind uint8

const (
	// entryLine starts with its entries, after any numbering or label.
	entryLine lineKind = iota
	// glossedLine is an entryLine with a note after the entries.
	glossedLine
	// labelledLine is a note with a label, as in 近义词：多此一举.
	labelledLine
	proseLine
	// headingLine is a title, a comment or a repeated header.
	headingLine
)

// selectEntries returns the phrases of a line that are meant as entries. phrases must not be empty.
func (s *scanner) selectEntries(phrases []phrase) ([]phrase, lineKind) {
	if phrases[0].isLabel {
		return nil, labelledLine
	}
	if phrases = s.removeLabel(phrases); s.isProse(phrases) {
		return nil, proseLine
	}
	if saying, isSaying := joinUnknownClauses(phrases); isSaying {
		return []phrase{saying}, entryLine
	}
	end := findFirstNote(phrases)
	if end == len(phrases) {
		return phrases, entryLine
	}
	// Several idioms, each with its note, can share a line.
	entries := phrases[:end:end]
	for index := end; index < len(phrases)-1; index++ {
		if p := &phrases[index]; p.kind == knownKind && !phrases[index-1].isLabel && (strings.ContainsAny(p.separator, colons) || startsWithReading(phrases[index+1].text, p.entry.Reading)) {
			entries = append(entries, *p)
		}
	}
	return entries, glossedLine
}

func startsWithReading(text, reading string) bool {
	return !startsWithHan(text) && strings.HasPrefix(pinyin.FoldLetters(text), pinyin.FoldLetters(reading))
}

// isProse reports whether the phrases are running text, in which an idiom is not an entry by its position.
func (s *scanner) isProse(phrases []phrase) bool {
	first := &phrases[0]
	switch {
	case first.kind == knownKind:
		return false
	case first.kind == noteKind, !first.isEntry() && s.index.hasOccurrence(first.text):
		return true
	case first.introducesNote():
		// The meaning of a word that the dictionary lacks may well have one idiom.
		idiomCount := 0
		for _, p := range phrases[1:] {
			for range s.index.findOccurrences(p.text) {
				idiomCount++
			}
		}
		return first.isTitle || idiomCount > 1
	}
	isTerminated := slices.ContainsFunc(phrases, func(p phrase) bool { return strings.ContainsAny(p.separator, sentenceTerminators) })
	return isTerminated && 2*countPhrases(phrases, knownKind) <= len(phrases) && (len(phrases) == 1 || strings.TrimSpace(first.separator) != "")
}

// joinUnknownClauses treats a line of two clauses, neither in the dictionary, as one saying.
func joinUnknownClauses(phrases []phrase) (saying phrase, isSaying bool) {
	if len(phrases) != 2 || phrases[0].separator != clauseSeparator || countPhrases(phrases, knownKind) > 0 || countPhrases(phrases, wordKind) < 2 {
		return phrase{}, false
	}
	saying = phrase{classification{kind: wordKind, isTitle: phrases[0].isTitle}, phrases[0].text + clauseSeparator + phrases[1].text, phrases[1].separator, phrases[0].start, phrases[1].end}
	return saying, IsEntryText(saying.text)
}

// isSectionHeading reports whether the first phrase, an idiom, only heads the idioms after its colon.
func isSectionHeading(phrases []phrase) bool {
	rest := phrases[1:]
	if !strings.ContainsAny(phrases[0].separator, ":：】") || countPhrases(rest, idiomShapedKind) < len(rest) {
		return false
	}
	if slices.Contains(sectionIdioms, phrases[0].entry.Text) {
		return countPhrases(rest, knownKind) > 0 || len(rest) == 0
	}
	// Two idioms with a comma between them are a definition.
	return countPhrases(rest, knownKind) >= 2 && !slices.ContainsFunc(rest, func(p phrase) bool { return p.introducesNote() }) &&
		(len(rest) > 2 || strings.TrimSpace(rest[0].separator) == "")
}

// removeLabel drops what precedes a line's first entry, if it only says what the entries are.
func (s *scanner) removeLabel(phrases []phrase) []phrase {
	first := slices.IndexFunc(phrases, func(p phrase) bool { return p.kind == knownKind })
	if first < 0 {
		return phrases
	}
	if len(phrases) > first+1 && isSectionHeading(phrases[first:]) {
		return phrases[first+1:]
	}
	// The first entries after a label may be ones that the dictionary lacks.
	if colon := slices.IndexFunc(phrases[:first], func(p phrase) bool { return p.introducesNote() }); colon >= 0 && !phrases[colon].isEntry() &&
		countPhrases(phrases[colon+1:], idiomShapedKind) == len(phrases)-colon-1 {
		first = colon + 1
	}
	label, rest := phrases[:first], phrases[first:]
	if first == 0 {
		return phrases
	}
	last := &label[first-1]
	if slices.ContainsFunc(label[:first-1], func(p phrase) bool { return p.isEntry() && !p.isTitle && !p.introducesNote() || p.isLabel }) ||
		slices.ContainsFunc(label, func(p phrase) bool { return s.index.hasOccurrence(p.text) }) {
		return phrases
	}
	isList := len(rest) > 1 && countPhrases(rest, idiomShapedKind) == len(rest)
	switch {
	case last.isLabel, !last.introducesNote() && strings.Count(last.text, " ") >= 2:
	case last.introducesNote() && (!last.isEntry() || last.isTitle || isList):
		return rest
	case !last.isEntry() && !strings.ContainsAny(last.separator, "、,;，；“「《。") && (last.kind == noteKind || last.isTitle || countPhrases(rest, knownKind) == 1):
		return rest
	}
	return phrases
}

// findFirstNote returns the index of the first phrase that is about an entry rather than one itself.
func findFirstNote(phrases []phrase) int {
	// A line that is mostly idioms is a list, and whatever else it holds is an unknown entry.
	entryCount := countPhrases(phrases, idiomShapedKind)
	isList := entryCount >= 2 && 2*entryCount > len(phrases)
	for index := 1; index < len(phrases); index++ {
		previous, p := &phrases[index-1], &phrases[index]
		isEnumerated := strings.Contains(previous.separator, "、") && !strings.ContainsAny(previous.separator, "0123456789")
		switch {
		case previous.introducesNote(), p.isLabel, p.kind != knownKind && strings.ContainsAny(previous.separator, sentenceTerminators):
			return index
		case p.isEntry(), isEnumerated, isList && p.kind == wordKind:
		default:
			return index
		}
	}
	return len(phrases)
}
