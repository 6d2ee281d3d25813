package lists

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// MaxAnnotationLength is the greatest number of characters in a meaning or an example.
const MaxAnnotationLength = 500

const (
	minEntryLength  = 2
	clauseSeparator = "，"
)

// Why an item is refused.
var (
	ErrEntryText        = errors.New("entry text is not 2 to 20 Chinese characters")
	ErrReading          = errors.New("reading does not have one pinyin syllable for each character")
	ErrExample          = errors.New("example does not contain the entry text")
	ErrAnnotationLength = errors.New("meaning or example has more than 500 characters")
)

// Item is one entry of a list.
type Item struct {
	// Text is in Simplified characters, and satisfies IsEntryText.
	Text string
	dictionary.Annotation
}

// NewItems returns an item without an annotation for each of texts.
func NewItems(texts []string) []Item {
	items := make([]Item, len(texts))
	for index, text := range texts {
		items[index].Text = text
	}
	return items
}

// GetEntry returns the item's dictionary entry, with its annotation.
func (i Item) GetEntry() *dictionary.Entry { return dictionary.DescribeAnnotated(i.Text, i.Annotation) }

// IsEntryText reports whether text is 2 to dictionary.MaxSayingLength Chinese characters, with full-width commas between clauses.
func IsEntryText(text string) bool {
	length := 0
	for clause := range strings.SplitSeq(text, clauseSeparator) {
		if clause == "" || strings.TrimFunc(clause, isHan) != "" {
			return false
		}
		length += utf8.RuneCountInString(clause)
	}
	return minEntryLength <= length && length <= dictionary.MaxSayingLength
}

// IsBoardAnswer reports whether text is four Chinese characters. It need not be in the dictionary.
func IsBoardAnswer(text string) bool {
	return utf8.RuneCountInString(text) == dictionary.Length && strings.TrimFunc(text, isHan) == ""
}

// ParseItem returns the item that typed names, in either script. A known misspelling gives the correct idiom.
// Text that the dictionary lacks gives an own entry.
func ParseItem(typed string) (Item, error) {
	if entry, _ := dictionary.ResolveText(typed); entry != nil {
		return Item{Text: entry.Text}, nil
	}
	clauses := strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || r == '，' })
	for index, clause := range clauses {
		clauses[index] = dictionary.NormalizeText(clause)
	}
	typed = strings.Join(clauses, clauseSeparator)
	if !IsEntryText(typed) {
		return Item{}, ErrEntryText
	}
	return characterCache{}.newOwnItem(typed), nil
}

// CleanText returns text on one line, without control or invisible characters.
func CleanText(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || r >= '\u00ad' && !isHan(r) && unicode.Is(unicode.Cf, r)) {
			return -1
		}
		return r
	}, text)), " ")
}

// Annotate returns the item with annotation, which is as the teacher typed it. A reading that equals the default is dropped.
func (i Item) Annotate(annotation dictionary.Annotation) (Item, error) {
	annotated := Item{i.Text, dictionary.Annotation{
		Traditional: i.Traditional, Meaning: CleanText(annotation.Meaning), English: CleanText(annotation.English), Example: CleanText(annotation.Example),
	}}
	entry := annotated.GetEntry()
	if typed := CleanText(annotation.Reading); typed != "" && typed != entry.Reading {
		reading, isValid := parseReading(i.Text, typed)
		if !isValid {
			return i, ErrReading
		}
		if reading != entry.Reading {
			annotated.Reading = reading
		}
	}
	switch {
	case slices.ContainsFunc([]string{annotated.Meaning, annotated.English, annotated.Example}, isOverlong):
		return i, ErrAnnotationLength
	case annotated.Example != "" && !containsEntry(annotated.Example, entry):
		return i, ErrExample
	}
	return annotated, nil
}

func isOverlong(text string) bool { return utf8.RuneCountInString(text) > MaxAnnotationLength }

func containsEntry(text string, entry *dictionary.Entry) bool {
	return strings.Contains(text, entry.Text) || strings.Contains(text, entry.Traditional)
}

// readingReplacer also undoes the single-storey letters that textbooks print.
var readingReplacer = strings.NewReplacer(",", " ", clauseSeparator, " ", "ɡ", "g", "ɑ", "a")

// parseReading converts syllables with tone marks or tone numbers, separated by spaces or commas, to Annotation.Reading.
func parseReading(text, typed string) (reading string, isValid bool) {
	syllables := pinyin.ParseAll(readingReplacer.Replace(strings.ToLower(typed)))
	isMalformed := func(syllable pinyin.Syllable) bool { return !pinyin.IsWellFormed(syllable.String()) }
	if len(syllables) != utf8.RuneCountInString(text)-strings.Count(text, clauseSeparator) || slices.ContainsFunc(syllables, isMalformed) {
		return "", false
	}
	return pinyin.Join(syllables, pinyin.Marks, " "), true
}

// IsValidAnnotation reports whether annotation, which comes from a file or a code, can be displayed for text without further checks.
func IsValidAnnotation(text string, annotation dictionary.Annotation) bool {
	if reading, _ := parseReading(text, annotation.Reading); reading != annotation.Reading || annotation.Traditional != "" && !IsEntryText(annotation.Traditional) {
		return false
	}
	return !slices.ContainsFunc([]string{annotation.Meaning, annotation.English, annotation.Example}, func(field string) bool {
		return isOverlong(field) || CleanText(field) != field
	})
}
