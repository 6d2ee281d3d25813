package dictionary

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

// Annotation is a teacher's own text for an idiom. An empty field leaves the dictionary's value.
type Annotation struct {
	// Traditional applies only to text that the dictionary lacks.
	Traditional string
	// Reading has a tone-marked syllable for each Chinese character, with spaces between them.
	Reading string
	// Meaning is the Chinese meaning and English the English one. Neither is converted between scripts.
	Meaning, English string
	Example          string
}

// idiomMask replaces an idiom inside its own meaning, which is used as a clue.
const idiomMask = "～"

// DescribeAnnotated is DescribeText with annotation applied. Unless annotation is zero the result is a copy,
// so it must be compared by Text.
func DescribeAnnotated(text string, annotation Annotation) *Entry {
	base := DescribeText(text)
	if annotation == (Annotation{}) {
		return base
	}
	entry := *base
	entry.annotation = &annotation
	if entry.IsOwn() && utf8.RuneCountInString(annotation.Traditional) == utf8.RuneCountInString(text) {
		entry.Traditional = annotation.Traditional
	}
	if len(strings.Fields(annotation.Reading)) == len(strings.Fields(base.Reading)) {
		entry.Reading, entry.TaiwanReading = annotation.Reading, ""
	}
	return &entry
}

// DescribeWord is DescribeText for a word of puzzle. The answer has the reading and spelling of puzzle.Override.
func DescribeWord(puzzle *guess.Puzzle, word string) *Entry {
	if word != puzzle.Answer {
		return DescribeText(word)
	}
	return DescribeAnnotated(word, Annotation{Traditional: puzzle.Override.Traditional, Reading: puzzle.Override.Reading})
}

// IsOwn reports whether the dictionary lacks the entry's text.
func (e *Entry) IsOwn() bool { return e.Rank == 0 }

// GetAnnotation returns the annotation that DescribeAnnotated applied, or zero.
func (e *Entry) GetAnnotation() Annotation {
	if e.annotation == nil {
		return Annotation{}
	}
	return *e.annotation
}

// HasMeaning reports whether the annotation has a meaning in either language.
func (a Annotation) HasMeaning() bool { return a.Meaning != "" || a.English != "" }

// applyAnnotation overwrites fields. If there is a meaning in one language only, both languages get it.
// An example that lacks the idiom is ignored, since Details.Example must contain it.
func (e *Entry) applyAnnotation(fields *proseFields) {
	maskIdiom := func(text string) string {
		return strings.ReplaceAll(strings.ReplaceAll(text, e.Text, idiomMask), e.Traditional, idiomMask)
	}
	chinese, english := maskIdiom(e.annotation.Meaning), maskIdiom(e.annotation.English)
	if chinese != "" || fields[table.ProseMeaningChinese] == "" {
		fields[table.ProseMeaningChinese] = encodeInlineProse(splitInlineWords(cmp.Or(chinese, english)))
	}
	fields[table.ProseMeaningEnglish] = cmp.Or(english, fields[table.ProseMeaningEnglish], chinese)
	for _, spelling := range []string{e.Text, e.Traditional} {
		if before, after, isFound := strings.Cut(e.annotation.Example, spelling); isFound {
			words := append(splitInlineWords(before), e.encodeClauseWords()...)
			fields[table.ProseExampleChinese] = encodeInlineProse(append(words, splitInlineWords(maskIdiom(after))...))
			fields[table.ProseExampleEnglish] = ""
			break
		}
	}
}

// encodeClauseWords returns a word row for each clause of the entry, and for each comma between them.
func (e *Entry) encodeClauseWords() (rows []string) {
	traditional, mainland, taiwan := []rune(e.Traditional), strings.Fields(e.Reading), strings.Fields(cmp.Or(e.TaiwanReading, e.Reading))
	for clause := range strings.SplitSeq(e.Text, "，") {
		length := min(utf8.RuneCountInString(clause), len(traditional), len(mainland), len(taiwan))
		var fields [table.WordFieldCount]string
		fields[table.WordSimplified], fields[table.WordTraditional] = clause, string(traditional[:length])
		fields[table.WordReading], fields[table.WordTaiwanReading] = strings.Join(mainland[:length], " "), strings.Join(taiwan[:length], " ")
		rows = append(rows, table.JoinFields(fields[:]...), "，")
		traditional, mainland, taiwan = traditional[min(length+1, len(traditional)):], mainland[length:], taiwan[length:]
	}
	return rows[:len(rows)-1]
}

// splitInlineWords returns a word row for each Chinese character of text, and for each other run up to a space.
// They have no readings, since a character's reading in a sentence cannot be derived from the character alone.
func splitInlineWords(text string) (rows []string) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\t", " "), "\n", " ")
	start, previous := 0, rune(0)
	for offset, char := range text {
		if offset > 0 && (IsHan(char) || IsHan(previous) || previous == ' ') {
			rows, start = append(rows, text[start:offset]), offset
		}
		previous = char
	}
	if text != "" {
		rows = append(rows, text[start:])
	}
	return rows
}

func encodeInlineProse(rows []string) string {
	if len(rows) == 0 {
		return ""
	}
	return inlinePrefix + strings.Join(rows, "\n")
}
