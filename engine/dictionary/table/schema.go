package table

// Each file is Rows, with one section in each row. An entry's index is its rank minus one:
// answers come first, then the other valid guesses, then sayings.

// The sections of headwords.bin, which is all that a board reads.
const (
	// HeadwordCounts is Integers: the number of answers, and of valid guesses.
	HeadwordCounts = iota
	// HeadwordRows has the Headword fields of each entry.
	HeadwordRows
	// HeadwordFacts is Integers: the packed Facts of each entry.
	HeadwordFacts
	// AliasRows has the Alias fields of each spelling that is not an entry's Text.
	AliasRows
	// SpellingSlots is a hash table of the entries, then the aliases.
	SpellingSlots
	// CharacterKeys is Integers: the sorted code points of CharacterRows.
	CharacterKeys
	// CharacterRows has the Character fields of each character.
	CharacterRows
	HeadwordSectionCount
)

// The fields of HeadwordRows. Traditional and TaiwanReading are empty if they equal Text and Reading.
const (
	HeadwordText = iota
	HeadwordTraditional
	HeadwordReading
	HeadwordTaiwanReading
	HeadwordStandard
	HeadwordFieldCount
)

// The fields of AliasRows.
const (
	AliasText = iota
	// AliasTarget is the Text of an entry.
	AliasTarget
	// AliasKind is one of the kinds below.
	AliasKind
	AliasFieldCount
)

// The kinds of alias.
const (
	// AliasMisspelt is wrong in both scripts.
	AliasMisspelt = "m"
	// AliasRegional is wrong in Simplified text, and accepted in Taiwan.
	AliasRegional = "r"
	// AliasUnpunctuated is a saying without its commas.
	AliasUnpunctuated = "u"
)

// The fields of CharacterRows. A character that is only a Traditional form has only CharacterSimplified.
const (
	CharacterSimplified = iota
	CharacterTraditional
	CharacterReading
	CharacterTaiwanReading
	CharacterGloss
	CharacterFieldCount
)

// Fact is a bit field of HeadwordFacts.
type Fact struct{ shift, width uint8 }

// The facts. An enumeration is stored as the value of its type in package dictionary.
var (
	FactHSK         = Fact{0, 3}
	FactTBCL        = Fact{3, 3}
	FactFamiliarity = Fact{6, 3}
	FactStoryKind   = Fact{9, 2}
	FactGaokao      = Fact{11, 1}
	FactMature      = Fact{12, 1}
	FactFragment    = Fact{13, 1}
	FactOfficial    = Fact{14, 1}
	FactDaily       = Fact{15, 1}
	FactHasMeaning  = Fact{16, 1}
	// FactFirstTopic and FactSecondTopic are an index in dictionary.Topics plus one, or 0.
	FactFirstTopic  = Fact{17, 6}
	FactSecondTopic = Fact{23, 6}
)

// Pack returns value at the fact's bit position.
func (f Fact) Pack(value int) int { return value << f.shift }

// Unpack returns the fact's value in packed.
func (f Fact) Unpack(packed int) uint8 { return uint8(packed >> f.shift & (1<<f.width - 1)) }

// The sections of prose.bin.
const (
	// WordRows has the Word fields of each word of the Chinese prose, most frequent first.
	WordRows = iota
	// ProseRows has the Prose fields of each entry.
	ProseRows
	ProseSectionCount
)

// The fields of WordRows. Traditional defaults to Simplified, and each Taiwan reading to the field before it.
// The last two are set only where Taiwan uses another word.
const (
	WordSimplified = iota
	WordReading
	WordTaiwanReading
	WordTraditional
	WordRewordedReading
	WordRewordedTaiwanReading
	WordFieldCount
)

// The fields of ProseRows. Chinese text is a sequence of indexes in WordRows.
const (
	ProseMeaningChinese = iota
	ProseMeaningEnglish
	ProseLiteral
	ProseExampleChinese
	ProseExampleEnglish
	// ProseGlosses is separated by "|".
	ProseGlosses
	// ProseConnotation and ProseRegister are the values of their types in package dictionary.
	ProseConnotation
	ProseRegister
	// ProseSimilar and ProseOpposite are sequences of entry indexes.
	ProseSimilar
	ProseOpposite
	ProseEquivalent
	ProseSourceAuthor
	ProseSourceWork
	ProseSourceChapter
	ProseSourcePeriodChinese
	ProseSourcePeriodEnglish
	// ProseSourceIsOrigin is empty for false.
	ProseSourceIsOrigin
	ProseStoryChinese
	ProseStoryEnglish
	ProseNoteChinese
	ProseNoteEnglish
	ProseFieldCount
)

// The sections of search.bin.
const (
	// SyllableRows has each distinct tone-marked syllable.
	SyllableRows = iota
	// PositionValues is Integers, with a pair for each distinct way to read a character: its code point,
	// then the indexes in SyllableRows of its mainland (high 16 bits) and Taiwan readings.
	PositionValues
	// PositionRows has a sequence for each entry: the index of each Chinese character's pair.
	PositionRows
	// TermRows has the sorted terms of the inverted index.
	TermRows
	// PostingRows has a sequence for each term. Each value is WeightLimit times the increase
	// in entry index, plus the term's weight in that entry.
	PostingRows
	SearchSectionCount
)

// WeightLimit is one more than the greatest weight of a term.
const WeightLimit = 8

// PhrasePrefix starts a term that is a whole phrase, in English or Chinese.
const PhrasePrefix = "="
