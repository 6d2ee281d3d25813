package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/ui/format"
)

// lookupLine is a line of `lookup --json`.
type lookupLine struct {
	Query        string                 `json:"query"`
	Found        bool                   `json:"found"`
	Idiom        string                 `json:"idiom"`
	ID           string                 `json:"id"`
	Traditional  string                 `json:"traditional"`
	Pinyin       []string               `json:"pinyin"`
	Chinese      string                 `json:"zh"`
	English      string                 `json:"en"`
	Literal      string                 `json:"literal"`
	Misspelt     bool                   `json:"misspelt,omitzero"`
	PinyinTaiwan []string               `json:"pinyinTaiwan,omitempty"`
	Example      passageJSON            `json:"example,omitzero"`
	Glosses      []string               `json:"glosses,omitempty"`
	Connotation  dictionary.Connotation `json:"connotation,omitempty"`
	Register     dictionary.Register    `json:"register,omitempty"`
	Similar      []string               `json:"similar,omitempty"`
	Opposite     []string               `json:"opposite,omitempty"`
	Equivalent   string                 `json:"equivalent,omitempty"`
	Story        passageJSON            `json:"story,omitzero"`
	Source       sourceJSON             `json:"source,omitzero"`
	Note         string                 `json:"note,omitempty"`
	NoteEnglish  string                 `json:"noteEn,omitempty"`
}

type passageJSON struct {
	Chinese string `json:"zh"`
	English string `json:"en"`
}

type sourceJSON struct {
	Work     string `json:"work"`
	Chapter  string `json:"chapter,omitempty"`
	Period   string `json:"period"`
	Author   string `json:"author,omitempty"`
	IsOrigin bool   `json:"origin"`
}

func newPassageJSON(passage dictionary.Passage) passageJSON {
	return passageJSON{passage.Chinese.GetText(false), passage.English}
}

func listSpellings(entries []*dictionary.Entry) (texts []string) {
	for _, entry := range entries {
		texts = append(texts, entry.Text)
	}
	return texts
}

// formatEntryID returns the entry's puzzle ID, or "" for a saying, which is never a puzzle.
func formatEntryID(entry *dictionary.Entry) string {
	if entry.IsSaying {
		return ""
	}
	return dictionary.FormatID(entry.Text)
}

func newLookupLine(query string) lookupLine {
	entry, misspelt := dictionary.ResolveText(query)
	if entry == nil {
		return lookupLine{Query: query}
	}
	details := entry.GetDetails()
	source := details.Source
	return lookupLine{
		Query: query, Found: true, Misspelt: misspelt, Idiom: entry.Text, ID: formatEntryID(entry), Traditional: entry.Traditional,
		Pinyin: strings.Fields(entry.Reading), PinyinTaiwan: strings.Fields(entry.TaiwanReading),
		Chinese: details.Meaning.Chinese.GetText(false), English: details.Meaning.English, Literal: details.Literal,
		Example: newPassageJSON(details.Example), Glosses: details.Glosses, Connotation: details.Connotation, Register: details.Register,
		Similar: listSpellings(details.Similar), Opposite: listSpellings(details.Opposite), Equivalent: details.Equivalent,
		Story: newPassageJSON(details.Story), Note: details.Note.Chinese.GetText(false), NoteEnglish: details.Note.English,
		Source: sourceJSON{
			source.Work.GetText(false), source.Chapter.GetText(false), source.Period.Chinese.GetText(false), source.Author.GetText(false), source.IsOrigin,
		},
	}
}

func (t *terminal) newLookupCommand() *cobra.Command {
	command := &cobra.Command{Use: "lookup [IDIOM...]"}
	asJSON := t.addSwitchFlag(command, "json")
	command.RunE = func(_ *cobra.Command, queries []string) (err error) {
		lookUpQuery := func(query string) bool {
			if *asJSON {
				err = t.printJSON(newLookupLine(query))
			} else {
				t.printLookup(query)
			}
			return err == nil
		}
		if len(queries) == 0 {
			readErr := t.forEachLine(lookUpQuery)
			return cmp.Or(err, readErr)
		}
		slices.Values(queries)(lookUpQuery)
		return err
	}
	return command
}

// printLookup prints a tab-separated line, then the rest of the entry on indented lines.
func (t *terminal) printLookup(query string) {
	entry, misspelt := dictionary.ResolveTextIn(query, t.Traditional)
	if entry == nil {
		t.printLines(format.TruncateText(query) + "\t" + t.Translate("refusal.not-an-idiom"))
		if suggestions := search.FindNearMisses(query); len(suggestions) > 0 {
			t.printLines(detailIndent + t.Translate("entry.did-you-mean", "Idioms", strings.ReplaceAll(t.FormatEntries(suggestions), " ", " / ")))
		}
		return
	}
	fields := []string{entry.Text, entry.Traditional, t.FormatReading(entry), formatEntryID(entry), t.FormatChineseMeaning(entry), entry.GetMeaning().English}
	if misspelt {
		fields = append(fields, t.Translate("refusal.misspelt", "Text", t.FormatWord(entry.Text)))
	}
	t.printLines(strings.TrimSpace(strings.Join(fields, "\t")))
	t.printDetails(entry)
}

const detailIndent = "  "

// printDetails indents the English of a paragraph under its Chinese.
func (t *terminal) printDetails(entry *dictionary.Entry) {
	for _, paragraph := range t.ListDetailParagraphs(entry) {
		for index, line := range paragraph {
			t.printLines(strings.Repeat(detailIndent, index+1) + format.SanitizeText(line))
		}
	}
}
