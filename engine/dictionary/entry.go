// Package dictionary is the embedded dictionary: spellings, readings, ranks, meanings and IDs.
// Its tables are indexed at compile time, and a row is decoded only when it is requested.
package dictionary

import (
	"cmp"
	_ "embed" // the tables
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

// Length is the number of characters in an idiom.
const Length = 4

// AdvancedHSKLevel is the value of Entry.HSK for levels 7 to 9, which share one word list.
const AdvancedHSKLevel = 7

//go:embed data/compiled/headwords.bin
var headwordsFile table.Rows

// Entry is one idiom or saying. There is one Entry for each, so pointers can be compared,
// except those from DescribeText and DescribeAnnotated.
type Entry struct {
	// Text is the Simplified spelling, which names the idiom everywhere.
	Text        string
	Traditional string
	// Reading is the mainland reading in tone-marked pinyin, with spaces between the syllables.
	Reading string
	// TaiwanReading is empty unless Taiwan's reading differs from Reading.
	TaiwanReading string
	// Standard is the recommended spelling, if Text is a tolerated variant.
	Standard string
	// Chars is zero for a saying.
	Chars [Length]rune
	// Rank is 1 for the idiom that a learner should know first. Answers rank ahead of
	// the other valid guesses, and those ahead of sayings. It is 0 for unlisted text.
	Rank int32
	// HSK is the level in the 2025 syllabus, up to AdvancedHSKLevel, or 0.
	HSK uint8
	// TBCL is the level in Taiwan's Benchmarks for the Chinese Language, 1 to 7, or 0.
	TBCL uint8
	// Familiarity is model-labelled, from 5 (every child knows it) to 1 (rare), or 0 if unlabelled.
	Familiarity uint8
	// IsGaokao is set for the idioms of an unofficial 高考 list.
	IsGaokao bool
	IsAnswer bool
	// IsDaily is set for the members of the daily pool.
	IsDaily bool
	// IsSaying is set for a headword that is not four characters. It is never a guess or a puzzle.
	IsSaying bool
	// IsMature is set for a sexual, gory, coarse or demeaning idiom. It is never dealt at random.
	IsMature bool
	// IsFragment is set for a part of a longer saying, and IsOfficial for official jargon.
	IsFragment, IsOfficial bool

	annotation *Annotation
}

// GetSyllables returns the mainland reading of each Chinese character.
func (e *Entry) GetSyllables() []pinyin.Syllable { return e.GetSyllablesIn(guess.Mainland) }

// GetSyllablesIn returns the reading of each Chinese character in standard.
func (e *Entry) GetSyllablesIn(standard guess.Standard) []pinyin.Syllable {
	return pinyin.ParseAll(e.GetReadingIn(standard))
}

// GetReadingIn returns Reading or TaiwanReading, whichever standard prescribes.
func (e *Entry) GetReadingIn(standard guess.Standard) string {
	return selectReading(standard, e.Reading, e.TaiwanReading)
}

// MatchesReading reports whether typed is the whole reading in either standard, in pinyin or zhuyin, ignoring tones.
func (e *Entry) MatchesReading(typed string) bool {
	return pinyin.MatchesReading(typed, e.GetSyllables()) ||
		e.TaiwanReading != "" && pinyin.MatchesReading(typed, e.GetSyllablesIn(guess.Taiwan))
}

// selectReading returns the reading that standard prescribes. taiwan is empty where the two agree.
func selectReading(standard guess.Standard, mainland, taiwan string) string {
	if standard == guess.Taiwan && taiwan != "" {
		return taiwan
	}
	return mainland
}

// IsGeneralPurpose reports whether the idiom suits a pool or a course that the player did not
// choose idiom by idiom: it is not mature, a fragment, official jargon or a variant spelling.
func (e *Entry) IsGeneralPurpose() bool {
	return !e.IsMature && !e.IsFragment && !e.IsOfficial && e.Standard == ""
}

func countAnswers() int { return headwordsFile.GetIntegers(table.HeadwordCounts).Get(0) }
func countGuesses() int { return headwordsFile.GetIntegers(table.HeadwordCounts).Get(1) }

// CountEntries returns the number of valid guesses and sayings, which is the greatest Rank.
func CountEntries() int { return headwordsFile.GetRows(table.HeadwordRows).Len() }

// entryCache holds the entries by index. Each is decoded on first use.
type entryCache struct {
	entries   []Entry
	isDecoded []atomic.Bool
	mutex     sync.Mutex
}

var loadEntryCache = sync.OnceValue(func() *entryCache {
	return &entryCache{entries: make([]Entry, CountEntries()), isDecoded: make([]atomic.Bool, CountEntries())}
})

// decodeRange returns the entries from index start up to end.
func (c *entryCache) decodeRange(start, end int) []Entry {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for index := start; index < end; index++ {
		if !c.isDecoded[index].Load() {
			c.entries[index] = decodeEntry(index)
			c.isDecoded[index].Store(true)
		}
	}
	return c.entries[start:end:end]
}

// GetEntryAt returns the entry whose Rank is index plus one. index must be below CountEntries.
func GetEntryAt(index int) *Entry {
	cache := loadEntryCache()
	if !cache.isDecoded[index].Load() {
		cache.decodeRange(index, index+1)
	}
	return &cache.entries[index]
}

func decodeEntry(index int) Entry {
	var fields [table.HeadwordFieldCount]string
	table.SplitFields(headwordsFile.GetRows(table.HeadwordRows).Get(index), fields[:])
	facts, text := headwordsFile.GetIntegers(table.HeadwordFacts).Get(index), fields[table.HeadwordText]
	entry := Entry{
		Text: text, Traditional: cmp.Or(fields[table.HeadwordTraditional], text), Standard: fields[table.HeadwordStandard],
		Reading: fields[table.HeadwordReading], TaiwanReading: fields[table.HeadwordTaiwanReading],
		Rank: int32(index + 1), IsAnswer: index < countAnswers(), IsSaying: index >= countGuesses(),
		HSK: table.FactHSK.Unpack(facts), TBCL: table.FactTBCL.Unpack(facts), Familiarity: table.FactFamiliarity.Unpack(facts),
		IsGaokao: table.FactGaokao.Unpack(facts) != 0, IsDaily: table.FactDaily.Unpack(facts) != 0,
		IsMature: table.FactMature.Unpack(facts) != 0, IsFragment: table.FactFragment.Unpack(facts) != 0,
		IsOfficial: table.FactOfficial.Unpack(facts) != 0,
	}
	if !entry.IsSaying {
		entry.Chars = [Length]rune([]rune(text))
	}
	return entry
}

var (
	loadAnswers = sync.OnceValue(func() []Entry { return loadEntryCache().decodeRange(0, countAnswers()) })
	loadGuesses = sync.OnceValue(func() []Entry { return loadEntryCache().decodeRange(0, countGuesses()) })
	loadSayings = sync.OnceValue(func() []Entry { return loadEntryCache().decodeRange(countGuesses(), CountEntries()) })
)

// ListEntries returns every valid guess in rank order. Callers must not modify it.
func ListEntries() []Entry { return loadGuesses() }

// ListAnswers returns the idioms that puzzles are made from, which is a prefix of ListEntries.
func ListAnswers() []Entry { return loadAnswers() }

// ListSayings returns the headwords that are not four characters, in rank order.
func ListSayings() []Entry { return loadSayings() }

// ListSpelledEntries returns, in rank order, the valid guesses whose characters are all in keys.
// It decodes no other entry.
func ListSpelledEntries(keys string) []*Entry {
	// A filter on the low bits rejects nearly every idiom at its first character.
	var filter [1 << 12]bool
	for _, key := range keys {
		filter[int(key)%len(filter)] = true
	}
	isMissing := func(char rune) bool { return !filter[int(char)%len(filter)] || !strings.ContainsRune(keys, char) }
	var entries []*Entry
	rows := headwordsFile.GetRows(table.HeadwordRows)
	for index := range countGuesses() {
		first, _ := utf8.DecodeRuneInString(rows.Get(index))
		if !isMissing(first) && !strings.ContainsFunc(getSpelling(index), isMissing) {
			entries = append(entries, GetEntryAt(index))
		}
	}
	return entries
}

// ListMatureEntries returns the valid guesses that have IsMature set. It decodes no other entry.
func ListMatureEntries() []*Entry {
	var entries []*Entry
	facts := headwordsFile.GetIntegers(table.HeadwordFacts)
	for index := range countGuesses() {
		if table.FactMature.Unpack(facts.Get(index)) != 0 {
			entries = append(entries, GetEntryAt(index))
		}
	}
	return entries
}

// SelectAnswers returns the spellings of the first maxCount answers that predicate accepts, in rank order.
func SelectAnswers(maxCount int, predicate func(*Entry) bool) []string {
	var texts []string
	for index := 0; index < countAnswers() && len(texts) < maxCount; index++ {
		if entry := GetEntryAt(index); predicate(entry) {
			texts = append(texts, entry.Text)
		}
	}
	return texts
}

// CollectTexts returns the spelling of each entry.
func CollectTexts(entries []Entry) []string {
	texts := make([]string, len(entries))
	for i := range entries {
		texts[i] = entries[i].Text
	}
	return texts
}

// FindEntry returns the idiom or saying with exactly this Simplified spelling, or nil.
func FindEntry(text string) *Entry {
	if index := findSpellingIndex(text); index >= 0 && index < CountEntries() {
		return GetEntryAt(index)
	}
	return nil
}

// DescribeText is FindEntry for text from a save, which may be in no dictionary of ours:
// such text is read and converted a character at a time.
func DescribeText(text string) *Entry {
	if entry := FindEntry(text); entry != nil {
		return entry
	}
	entry := &Entry{Text: text, IsSaying: utf8.RuneCountInString(text) != Length}
	if !entry.IsSaying {
		entry.Chars = [Length]rune([]rune(text))
	}
	var traditional []rune
	var mainland, taiwan []string
	for _, char := range text {
		character := GetCharacter(char)
		traditional = append(traditional, character.Traditional)
		if char != '，' {
			mainland, taiwan = append(mainland, character.Reading), append(taiwan, cmp.Or(character.TaiwanReading, character.Reading))
		}
	}
	entry.Traditional, entry.Reading = string(traditional), strings.Join(mainland, " ")
	if reading := strings.Join(taiwan, " "); reading != entry.Reading {
		entry.TaiwanReading = reading
	}
	return entry
}
