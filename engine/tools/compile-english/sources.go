package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chengyuwordle/engine/games/english/letters"
)

// loadLexicon reads every source. Only SCOWL adds words; the rest describe them.
func loadLexicon(scowl, references, labelsPath string) (lexicon, error) {
	words := lexicon{}
	if err := words.readSCOWL(scowl); err != nil {
		return nil, err
	}
	// Inflections come first, because bands and labels also apply to them.
	return words, errors.Join(
		parseFile(filepath.Join(references, "12dicts/2of12id.txt"), words.parseInflections),
		parseFile(filepath.Join(references, "12dicts/2+2+3frq.txt"), words.parseBands),
		parseFile(filepath.Join(references, "12dicts/3esl.txt"), words.parseLearnerVocabulary),
		parseFile(filepath.Join(references, "scowl/offensive.1"), words.newBlocklistParser(slur)),
		parseFile(filepath.Join(references, "scowl/offensive.2"), words.newBlocklistParser(slur)),
		parseFile(filepath.Join(references, "scowl/profane.1"), words.newBlocklistParser(offensive)),
		parseFile(filepath.Join(references, "scowl/profane.3"), words.newBlocklistParser(offensive)),
		parseFile(filepath.Join(references, "ldnoobw/en.json"), words.parseOffensiveJSON),
		parseFile(labelsPath, words.parseLabels),
	)
}

func parseFile(path string, parse func(text string) error) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := parse(string(data)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (words lexicon) readSCOWL(directory string) error {
	for _, spelling := range []string{"english", "american", "british", "variant_1", "variant_2"} {
		american := spelling == "english" || spelling == "american"
		for _, size := range []int{10, 20, 35, 40, 50, 55, 60, 70, 80} {
			data, err := os.ReadFile(filepath.Join(directory, fmt.Sprintf("%s-words.%d", spelling, size)))
			if err != nil {
				return err
			}
			for text := range strings.FieldsSeq(string(data)) {
				if letters.HasOnlyLetters(text) && words[text] == nil {
					words[text] = &word{text: text, size: size, isAmerican: american, band: unranked}
				}
			}
		}
	}
	return nil
}

// wordPattern is a word in a 12dicts line, without the marks around it.
var wordPattern = regexp.MustCompile(`[A-Za-z][A-Za-z'-]*`)

// findWords returns the words that a line of a source names.
func (words lexicon) findWords(line string) []*word {
	var found []*word
	for _, text := range wordPattern.FindAllString(line, -1) {
		if w := words[text]; w != nil {
			found = append(found, w)
		}
	}
	return found
}

// unusualFormPattern is a 12dicts form that is marked as unusual (-), archaic (@),
// the plural of an uncountable noun (~) or a second spelling (brackets).
var unusualFormPattern = regexp.MustCompile(`[-@~]\w+|\(.*?\)`)

// parseInflections reads lines such as "alley N: alleys" and "-purple V: purpled".
func (words lexicon) parseInflections(text string) error {
	for line := range strings.Lines(text) {
		head, forms, _ := strings.Cut(line, ":")
		for _, base := range words.findWords(head) {
			for _, w := range words.findWords(forms) {
				if w != base {
					w.isInflected = true
					base.inflections = append(base.inflections, w)
				}
			}
			if strings.HasPrefix(head, "-") {
				continue
			}
			base.isAttested = true
			for _, w := range words.findWords(unusualFormPattern.ReplaceAllString(forms, "")) {
				// Dictionaries compare nearly every adjective: properer, astutest.
				w.isAttested = w.isAttested || !strings.HasSuffix(head, " A") || w.size <= 20
			}
		}
	}
	return nil
}

// parseBands reads words, commonest first, with a line of dashes above each band.
func (words lexicon) parseBands(text string) error {
	band := 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "-----") {
			band++
		}
		for _, w := range words.findWords(line) {
			for _, form := range w.listForms() {
				form.band = min(form.band, band)
			}
		}
	}
	return nil
}

func (words lexicon) parseLearnerVocabulary(text string) error {
	for line := range strings.Lines(text) {
		if w := words[strings.TrimSpace(line)]; w != nil {
			w.isLearnerWord = true
		}
	}
	return nil
}

func (words lexicon) newBlocklistParser(l label) func(string) error {
	return func(text string) error {
		words.applyLabel(l, strings.Fields(text)...)
		return nil
	}
}

func (words lexicon) parseOffensiveJSON(text string) error {
	var entries []string
	if err := json.Unmarshal([]byte(text), &entries); err != nil {
		return err
	}
	words.applyLabel(offensive, entries...)
	return nil
}

// parseLabels reads lines of a word, a tab and its label.
func (words lexicon) parseLabels(text string) error {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		entry, name, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if words[entry] == nil || !slices.Contains(labels, label(name)) {
			return fmt.Errorf("unknown word or label in %q", line)
		}
		words.applyLabel(label(name), entry)
	}
	return nil
}

func (words lexicon) applyLabel(l label, texts ...string) {
	for _, text := range texts {
		w := words[text]
		if w == nil {
			continue
		}
		marked := []*word{w}
		if l.appliesToInflections() {
			marked = w.listForms()
		}
		for _, form := range marked {
			form.labels = append(form.labels, l)
		}
	}
}
