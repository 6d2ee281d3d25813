package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary/pinyin"
)

// label excludes an idiom from the answers, or only from random play.
type label string

const (
	phrase label = "phrase"
	coarse label = "coarse"
	mature label = "mature"
)

// corrections is the project's own decisions, which overrule the references.
type corrections struct {
	// misspelt and variants map a spelling to the right or standard one.
	misspelt, variants map[string]string
	// regional holds the keys of misspelt that Taiwan accepts although the ministry's list lacks them.
	regional  map[string]bool
	junk      map[string]bool
	additions []string
	labels    map[string]label
	// readings and traditional apply to idioms; proseReadings and proseForms, to words of the prose.
	readings, traditional     map[string]string
	proseReadings, proseForms map[string]string
	contextRules              map[string][]contextRule
	// nonWords holds dictionary words that in the prose are nearly always parts of two other words.
	nonWords map[string]bool
	// sourcePhrases replaces the quotation of an idiom's citation.
	sourcePhrases map[string]string
	// sourceReviews maps an idiom to acceptedVerdict or rejectedVerdict.
	sourceReviews map[string]string
	// taiwanWording maps a mainland word to the word that Taiwan uses, in Simplified characters.
	taiwanWording map[string]string
	// taiwanReadings applies to a whole idiom or word, and taiwanSyllables wherever a character has a reading.
	taiwanReadings  map[string]string
	taiwanSyllables map[characterReading]string
}

type characterReading struct {
	char     rune
	syllable string
}

func loadCorrections(d *directory) *corrections {
	c := &corrections{
		misspelt: map[string]string{}, variants: map[string]string{}, regional: map[string]bool{}, junk: map[string]bool{},
		additions:       d.readLines("corrections/additions.tsv"),
		labels:          map[string]label{},
		readings:        d.readPairs("corrections/readings.tsv"),
		traditional:     d.readPairs("corrections/traditional.tsv"),
		proseReadings:   d.readPairs("corrections/prose-readings.tsv"),
		proseForms:      d.readPairs("corrections/prose-traditional.tsv"),
		contextRules:    loadContextRules(d),
		nonWords:        toSet(d.readLines("corrections/prose-non-words.tsv")),
		sourcePhrases:   d.readPairs("corrections/source-phrases.tsv"),
		sourceReviews:   d.readPairs("corrections/source-reviews.tsv"),
		taiwanWording:   d.readPairs("corrections/taiwan-wording.tsv"),
		taiwanReadings:  d.readPairs("corrections/taiwan-readings.tsv"),
		taiwanSyllables: map[characterReading]string{},
	}
	const spellingsFile, labelsFile = "corrections/spellings.tsv", "corrections/labels.tsv"
	for _, row := range d.readRows(spellingsFile, 2, splitTabs) {
		switch text, kind := row[0], row[1]; {
		case kind == "junk":
			c.junk[text] = true
		case (kind == "misspelt" || kind == "regional") && len(row) == 3:
			c.misspelt[text], c.regional[text] = row[2], kind == "regional"
		case kind == "variant" && len(row) == 3:
			c.variants[text] = row[2]
		default:
			d.addError(spellingsFile, fmt.Errorf("invalid row %q", row))
		}
	}
	for text, name := range d.readPairs(labelsFile) {
		c.labels[text] = label(name)
		if !slices.Contains([]label{phrase, coarse, mature}, label(name)) {
			d.addError(labelsFile, fmt.Errorf("%s has the unknown label %q", text, name))
		}
	}
	for _, row := range d.readRows("corrections/taiwan-syllables.tsv", 3, splitTabs) {
		c.taiwanSyllables[characterReading{[]rune(row[0])[0], row[1]}] = row[2]
	}
	return c
}

func (c *corrections) isExcluded(text string) bool { return c.junk[text] || c.misspelt[text] != "" }

// validateCorrections reports corrections that are malformed or contradict each other.
func (c *compiler) validateCorrections() error {
	for headword, verdict := range c.sourceReviews {
		if verdict != acceptedVerdict && verdict != rejectedVerdict {
			return fmt.Errorf("source-reviews.tsv: %s has the unknown verdict %q", headword, verdict)
		}
	}
	var messages []string
	report := func(format string, args ...any) { messages = append(messages, fmt.Sprintf(format, args...)) }
	for _, text := range slices.Concat(c.additions, slices.Collect(maps.Keys(c.answerMeanings))) {
		if !isFourHan(text) {
			report("%s is not four characters", text)
		}
	}
	for _, respellings := range []map[string]string{c.misspelt, c.variants} {
		for text, target := range respellings {
			if !isFourHan(text) || !isFourHan(target) || c.isExcluded(target) || c.variants[text] != "" && c.variants[target] != "" {
				report("%s cannot be respelt %s", text, target)
			}
		}
	}
	validateReadings := func(readings map[string]string, isAllowed func(rune, string) bool) {
		for text, reading := range readings {
			if !slices.EqualFunc(listHan(text), strings.Fields(reading), isAllowed) {
				report("%s cannot be read %s", text, reading)
			}
		}
	}
	validateReadings(c.readings, c.isAttested)
	validateReadings(c.proseReadings, c.isAttestedOrNeutral)
	validateReadings(c.taiwanReadings, func(_ rune, syllable string) bool { return pinyin.IsWellFormed(syllable) })
	for _, forms := range []map[string]string{c.traditional, c.proseForms} {
		for text, form := range forms {
			if utf8.RuneCountInString(text) != utf8.RuneCountInString(form) {
				report("%s cannot be written %s", text, form)
			}
		}
	}
	if messages == nil {
		return nil
	}
	slices.Sort(messages)
	return errors.New(strings.Join(messages, "\n"))
}
