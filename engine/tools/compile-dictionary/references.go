package main

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// readingTable holds each reading that one source gives a word, a syllable per character.
type readingTable map[string][][]string

// add normalises a reading as the sources write it, and drops one of the wrong length.
func (p readingTable) add(word, reading string) {
	parsed := pinyin.ParseAll(strings.ReplaceAll(reading, "ɡ", "g"))
	chars := []rune(word)
	if len(parsed) != len(chars) {
		return
	}
	syllables := make([]string, len(parsed))
	for i, syllable := range parsed {
		syllables[i] = toCitationTone(chars[i], syllable)
	}
	p[word] = append(p[word], syllables)
}

// toCitationTone undoes the tone changes of 一 and 不, and spells out the 儿 that CC-CEDICT writes r5.
func toCitationTone(char rune, s pinyin.Syllable) string {
	switch {
	case char == '一':
		return "yī"
	case char == '不' && s.Letters == "bu":
		return "bù"
	case s.Letters == "r":
		return "er"
	}
	return s.String()
}

// references holds the public word lists.
type references struct {
	jieba, thuocl map[string]int
	// confirmed holds the words that some source calls an idiom.
	confirmed map[string]bool
	// The readings of words, most trusted first. The last two share an ancestor and its typos.
	cedict, phrases, zdic, xinhua readingTable
	cedictForms                   map[string][]string
	// cedictGlosses holds the slash-separated senses of each word that is not a name.
	cedictGlosses map[string]string
	// standardReadings come from two mainland dictionaries, anyReadings from all of Unihan.
	standardReadings, anyReadings map[rune][]string
	opencc                        opencc
	exams                         examLists
	webAnswers                    []string
	// ministryReadings are from the dictionaries of Taiwan's Ministry of Education.
	ministryReadings readingTable
}

func loadReferences(o options) (*references, error) {
	packaged, refs := &directory{}, &directory{path: o.references}
	r := &references{
		jieba:            loadCounts(packaged, o.jieba),
		thuocl:           loadCounts(refs, "thuocl/THUOCL_chengyu.txt"),
		confirmed:        map[string]bool{},
		phrases:          loadPhrases(refs, "phrase-pinyin-data/pinyin.txt"),
		zdic:             loadPhrases(refs, "phrase-pinyin-data/zdic_cybs.txt"),
		xinhua:           readingTable{},
		standardReadings: loadCharacters(refs, "pinyin-data/kTGHZ2013.txt", "pinyin-data/kXHC1983.txt"),
		anyReadings:      loadCharacters(refs, "pinyin-data/pinyin.txt"),
		opencc:           loadOpenCC(refs),
		exams:            loadExamLists(refs),
	}
	r.loadCEDICT(packaged, o.cedict)
	r.ministryReadings = loadMinistryReadings(refs)
	var xinhua map[string]string
	refs.readJSON("chinese-xinhua/WordPinyinPairs.json.gz", &xinhua)
	for word, reading := range xinhua {
		r.xinhua.add(word, reading)
		r.confirmed[word] = true
	}
	for _, row := range refs.readRows("chinese-idiom-db/chinese-idioms-12976.txt.gz", 2, splitCommas) {
		r.confirmed[strings.Trim(row[1], `"`)] = true
	}
	for word := range r.zdic {
		r.confirmed[word] = true
	}
	for word := range r.thuocl {
		r.confirmed[word] = true
	}
	for _, row := range refs.readRows("chengyu-wordle/game-idioms.csv", 2, splitCommas) {
		if isFourHan(row[1]) {
			r.webAnswers = append(r.webAnswers, row[1])
		}
	}
	return r, errors.Join(packaged.err, refs.err)
}

func isAllHan(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !dictionary.IsHan(r) })
}

func isFourHan(word string) bool {
	return utf8.RuneCountInString(word) == dictionary.Length && isAllHan(word)
}

var cedictEntry = regexp.MustCompile(`^(\S+) (\S+) \[(.*?)\] (/.*)`)

func (r *references) loadCEDICT(d *directory, name string) {
	r.cedict, r.cedictForms, r.cedictGlosses = readingTable{}, map[string][]string{}, map[string]string{}
	var names [][]string
	for _, line := range d.readLines(name) {
		match := cedictEntry.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		traditional, word, reading, gloss := match[1], match[2], match[3], match[4]
		// Names are capitalised and sort first, but the common word is the one to use.
		if reading == strings.ToLower(reading) {
			r.cedict.add(word, reading)
			r.cedictGlosses[word] += gloss
		} else {
			names = append(names, []string{word, reading})
		}
		if utf8.RuneCountInString(traditional) == utf8.RuneCountInString(word) {
			r.cedictForms[word] = append(r.cedictForms[word], traditional)
		}
		if strings.Contains(gloss, "(idiom)") {
			r.confirmed[word] = true
		}
	}
	for _, name := range names {
		r.cedict.add(name[0], name[1])
	}
}

func loadCounts(d *directory, name string) map[string]int {
	counts := map[string]int{}
	for _, row := range d.readRows(name, 2, strings.Fields) {
		count, err := strconv.Atoi(row[1])
		d.addError(name, err)
		counts[row[0]] = max(count, counts[row[0]])
	}
	return counts
}

func loadPhrases(d *directory, name string) readingTable {
	readings := readingTable{}
	for _, row := range d.readRows(name, 2, splitKeyValue) {
		readings.add(row[0], row[1])
	}
	return readings
}

func loadCharacters(d *directory, names ...string) map[rune][]string {
	readings := map[rune][]string{}
	for _, name := range names {
		for _, row := range d.readRows(name, 2, splitKeyValue) {
			code, err := strconv.ParseInt(strings.TrimPrefix(row[0], "U+"), 16, 32)
			d.addError(name, err)
			char := rune(code)
			for _, syllable := range splitCommas(strings.TrimSpace(row[1])) {
				readings[char] = appendNew(readings[char], toCitationTone(char, pinyin.Parse(syllable)))
			}
		}
	}
	return readings
}

// appendNew appends the values that list does not hold yet.
func appendNew[T comparable](list []T, values ...T) []T {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}

// listHan returns the Chinese characters of text.
func listHan(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return !dictionary.IsHan(r) })
}
