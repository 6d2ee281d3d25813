package dictionary

import (
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

// Meaning explains an idiom. All meanings are model-written.
type Meaning struct {
	Chinese string
	English string
	Literal string
}

// MeaningAids is a Chinese meaning for other readers.
type MeaningAids struct {
	Traditional string
	// Reading has a mainland syllable for each Chinese character of the Simplified meaning.
	Reading string
}

// HasMeaning reports whether GetMeaning is not zero, without reading the prose table.
func (e *Entry) HasMeaning() bool {
	return e.getFact(table.FactHasMeaning) != 0 || e.GetAnnotation().HasMeaning()
}

// GetMeaning returns the idiom's meaning. Every answer and saying has one; for a rare guess it may be zero.
func (e *Entry) GetMeaning() Meaning {
	fields := e.decodeProse()
	return Meaning{
		Chinese: Prose{fields[table.ProseMeaningChinese]}.GetText(false),
		English: fields[table.ProseMeaningEnglish], Literal: fields[table.ProseLiteral],
	}
}

// GetMeaningPassage returns the meaning with its Chinese as Prose.
func (e *Entry) GetMeaningPassage() Passage {
	fields := e.decodeProse()
	return fields.getPassage(table.ProseMeaningChinese, table.ProseMeaningEnglish)
}

// GetMeaningAids returns the Traditional form and the reading of the Chinese meaning.
func (e *Entry) GetMeaningAids() MeaningAids {
	prose := e.GetMeaningPassage().Chinese
	var syllables []pinyin.Syllable
	for _, word := range prose.ListWords(false, guess.Mainland) {
		syllables = append(syllables, word.Syllables...)
	}
	return MeaningAids{Traditional: prose.GetText(true), Reading: pinyin.Join(syllables, pinyin.Marks, " ")}
}
