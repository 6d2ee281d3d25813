package dictionary

import (
	"strings"

	"chengyuwordle/engine/dictionary/table"
)

// Connotation says whether an idiom praises or blames. It is empty if unlabelled.
type Connotation string

// The connotations: 褒, 贬 and 中.
const (
	Positive Connotation = "positive"
	Negative Connotation = "negative"
	Neutral  Connotation = "neutral"
)

// Register says where an idiom is used. It is empty if unlabelled.
type Register string

// The registers.
const (
	Everyday Register = "everyday"
	Written  Register = "written"
	Literary Register = "literary"
)

// StoryKind classifies an idiom's story.
type StoryKind uint8

// The kinds of story.
const (
	NoStory StoryKind = iota
	Fable
	History
)

// Source is a work in which an idiom, or the passage that it comes from, was found.
type Source struct {
	// Work has no title marks. Chapter may be empty, and Author is set only for a poem or an essay.
	Author, Work, Chapter Prose
	Period                Passage
	// IsOrigin is set if a reference names the work as the origin. Otherwise the idiom only appears there.
	IsOrigin bool
}

// IsEmpty reports whether no source is known.
func (s Source) IsEmpty() bool { return s.Work.IsEmpty() }

// Details is the whole of an entry's text, all model-written. A field is zero where there is none.
type Details struct {
	Meaning Passage
	Literal string
	// Example contains the idiom once, as one Word, or as one for each clause of a saying.
	Example Passage
	// Glosses has the sense, in this idiom, of each item of Entry.GetGlyphs.
	Glosses           []string
	Connotation       Connotation
	Register          Register
	Similar, Opposite []*Entry
	// Equivalent is the established English idiom or proverb.
	Equivalent string
	Source     Source
	Story      Passage
	// Note warns of a common misuse or confusion.
	Note Passage
}

// GetDetails decodes the entry's text.
func (e *Entry) GetDetails() Details {
	fields := e.decodeProse()
	details := Details{
		Meaning:     fields.getPassage(table.ProseMeaningChinese, table.ProseMeaningEnglish),
		Literal:     fields[table.ProseLiteral],
		Example:     fields.getPassage(table.ProseExampleChinese, table.ProseExampleEnglish),
		Connotation: Connotation(fields[table.ProseConnotation]),
		Register:    Register(fields[table.ProseRegister]),
		Similar:     decodeLinks(fields[table.ProseSimilar]),
		Opposite:    decodeLinks(fields[table.ProseOpposite]),
		Equivalent:  fields[table.ProseEquivalent],
		Source: Source{
			Author: Prose{fields[table.ProseSourceAuthor]},
			Work:   Prose{fields[table.ProseSourceWork]}, Chapter: Prose{fields[table.ProseSourceChapter]},
			Period:   fields.getPassage(table.ProseSourcePeriodChinese, table.ProseSourcePeriodEnglish),
			IsOrigin: fields[table.ProseSourceIsOrigin] != "",
		},
		Story: fields.getPassage(table.ProseStoryChinese, table.ProseStoryEnglish),
		Note:  fields.getPassage(table.ProseNoteChinese, table.ProseNoteEnglish),
	}
	if glosses := fields[table.ProseGlosses]; glosses != "" {
		details.Glosses = strings.Split(glosses, "|")
	}
	return details
}

func decodeLinks(sequence string) []*Entry {
	var entries []*Entry
	for index := range table.DecodeSequence(sequence) {
		entries = append(entries, GetEntryAt(index))
	}
	return entries
}

// GetStoryKind returns the kind of Details.Story, without reading the prose table.
func (e *Entry) GetStoryKind() StoryKind { return StoryKind(e.getFact(table.FactStoryKind)) }

func (e *Entry) getFact(fact table.Fact) uint8 {
	if e.Rank == 0 {
		return 0
	}
	return fact.Unpack(headwordsFile.GetIntegers(table.HeadwordFacts).Get(int(e.Rank - 1)))
}
