package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// passage is the same text in Simplified Chinese and in English.
type passage struct{ chinese, english string }

type meaning struct {
	passage
	literal string
}

// supplement is a headword that the project adds with its own spelling and reading.
type supplement struct{ traditional, reading string }

type story struct {
	passage
	kind dictionary.StoryKind
}

// content is the project's model-written text, by headword. An invalid row is skipped with a warning,
// so that one row does not stop the other thousands from being compiled.
type content struct {
	// Only an idiom in answerMeanings can be an answer.
	answerMeanings, otherMeanings map[string]meaning
	supplements                   map[string]supplement
	usages                        map[string]usage
	stories                       map[string]story
	notes                         map[string]passage
	// topicNames holds each topic's search terms in both languages.
	topicNames map[dictionary.Topic][]string
	warnings   []string
}

func (c *content) addWarning(format string, args ...any) {
	c.warnings = append(c.warnings, fmt.Sprintf(format, args...))
}

// loadRows parses the rows of every file that matches pattern. "-" stands for an empty field, and rows with
// fewer than fieldCount fields are padded. Of two rows with the same headword, the first is kept.
func loadRows[T any](c *content, d *directory, pattern string, fieldCount int, parseRow func([]string) (T, error)) map[string]T {
	values := map[string]T{}
	for _, name := range d.listFiles(pattern) {
		for _, row := range d.readRows(name, 1, splitTabs) {
			fields := make([]string, fieldCount)
			for i, field := range row[:min(len(row), fieldCount)] {
				if field = strings.TrimSpace(field); field != "-" {
					fields[i] = field
				}
			}
			value, err := parseRow(fields)
			switch _, isDuplicate := values[fields[0]]; {
			case len(row) > fieldCount:
				c.addWarning("%s: %s has %d fields; the maximum is %d", name, fields[0], len(row), fieldCount)
			case err != nil:
				c.addWarning("%s: %s: %v", name, fields[0], err)
			case isDuplicate:
				c.addWarning("%s: duplicate headword %s", name, fields[0])
			default:
				values[fields[0]] = value
			}
		}
	}
	return values
}

func parsePassage(fields []string) (passage, error) {
	if !strings.ContainsFunc(fields[0], dictionary.IsHan) || fields[1] == "" {
		return passage{}, fmt.Errorf("expected Chinese and English text, got %q", fields[:2])
	}
	return passage{fields[0], fields[1]}, nil
}

func parseMeaning(fields []string) (meaning, error) {
	text, err := parsePassage(fields[1:])
	return meaning{text, fields[3]}, err
}

func parseStory(fields []string) (story, error) {
	kind := map[string]dictionary.StoryKind{"fable": dictionary.Fable, "history": dictionary.History}[fields[1]]
	if kind == dictionary.NoStory {
		return story{}, fmt.Errorf("unknown story kind %q", fields[1])
	}
	text, err := parsePassage(fields[2:])
	return story{text, kind}, err
}

// parseSupplement also adds the row's meaning to otherMeanings.
func (c *content) parseSupplement(fields []string) (supplement, error) {
	text, traditional, syllables := fields[0], fields[1], strings.Fields(strings.NewReplacer("，", " ", ",", " ").Replace(fields[2]))
	length := len(listHan(text))
	switch isMalformed := func(syllable string) bool { return !pinyin.IsWellFormed(syllable) }; {
	case !isAllHan(strings.ReplaceAll(text, "，", "")) || length > dictionary.MaxSayingLength || length == dictionary.Length && !isAllHan(text):
		return supplement{}, fmt.Errorf("headword must be at most %d Chinese characters, with commas only in a saying", dictionary.MaxSayingLength)
	case utf8.RuneCountInString(traditional) != utf8.RuneCountInString(text) || len(listHan(traditional)) != length:
		return supplement{}, fmt.Errorf("form %q differs in length from the headword", traditional)
	case len(syllables) != length || slices.ContainsFunc(syllables, isMalformed):
		return supplement{}, fmt.Errorf("reading %q is not %d tone-marked syllables", fields[2], length)
	}
	definition, err := parseMeaning(fields[2:])
	if err == nil {
		c.otherMeanings[text] = definition
	}
	readings := readingTable{}
	readings.add(string(listHan(text)), strings.Join(syllables, " "))
	return supplement{traditional, strings.Join(readings[string(listHan(text))][0], " ")}, err
}

func loadContent(d *directory) *content {
	c := &content{topicNames: map[dictionary.Topic][]string{}}
	c.answerMeanings = loadRows(c, d, "meanings.tsv", 4, parseMeaning)
	c.otherMeanings = loadRows(c, d, "guess-meanings*.tsv", 4, parseMeaning)
	c.supplements = loadRows(c, d, "supplement*.tsv", 6, c.parseSupplement)
	c.usages = loadRows(c, d, "entries/part-*.tsv", usageFieldCount, parseUsage)
	c.stories = loadRows(c, d, "stories.tsv", 4, parseStory)
	c.notes = loadRows(c, d, "notes.tsv", 3, func(fields []string) (passage, error) { return parsePassage(fields[1:]) })
	for topic, names := range d.readPairs("topics.tsv") {
		c.topicNames[dictionary.Topic(topic)] = append(strings.Fields(names), topic)
	}
	return c
}
