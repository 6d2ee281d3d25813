package format

import (
	"fmt"
	"net/url"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/i18n"
)

// FormatReading writes an idiom's reading.
func (f *Formatter) FormatReading(entry *dictionary.Entry) string {
	if f.Style == pinyin.Marks {
		return entry.GetReadingIn(f.Standard)
	}
	return pinyin.Join(entry.GetSyllablesIn(f.Standard), f.Style, " ")
}

// FormatOtherReading gives an idiom's reading in the standard that the player does not use, or "" if it is the same.
func (f *Formatter) FormatOtherReading(entry *dictionary.Entry) string {
	switch {
	case entry.TaiwanReading == "" || f.Style == pinyin.Hidden:
		return ""
	case f.Standard == guess.Taiwan:
		return f.Translate("entry.reading.mainland", "Reading", pinyin.Join(entry.GetSyllables(), f.Style, " "))
	}
	return f.Translate("entry.reading.taiwan", "Reading", pinyin.Join(entry.GetSyllablesIn(guess.Taiwan), f.Style, " "))
}

// ListGlyphs returns an idiom's characters, read in the player's standard.
func (f *Formatter) ListGlyphs(entry *dictionary.Entry) []dictionary.Glyph {
	return entry.GetGlyphsIn(f.Standard)
}

// FormatProse returns Chinese text in the player's script.
func (f *Formatter) FormatProse(prose dictionary.Prose) string { return prose.GetText(f.Traditional) }

// AnnotatedWord is a word of prose with the reading to draw over it.
type AnnotatedWord struct {
	Text string
	// Reading is empty for punctuation, and if readings are hidden.
	Reading string
}

// AnnotateProse splits FormatProse into words with their readings.
func (f *Formatter) AnnotateProse(prose dictionary.Prose) []AnnotatedWord {
	var words []AnnotatedWord
	for _, word := range prose.ListWords(f.Traditional, f.Standard) {
		words = append(words, AnnotatedWord{word.Text, pinyin.JoinWord(word.Syllables, f.Style)})
	}
	return words
}

// FormatPassage returns the one side of a passage that suits the interface language.
func (f *Formatter) FormatPassage(passage dictionary.Passage) string {
	if f.Language == i18n.English {
		return passage.English
	}
	return f.FormatProse(passage.Chinese)
}

// FormatChineseMeaning returns an idiom's Chinese meaning in the player's script.
func (f *Formatter) FormatChineseMeaning(entry *dictionary.Entry) string {
	return f.FormatProse(entry.GetMeaningPassage().Chinese)
}

// FormatMeaning returns the one meaning that suits the interface language.
func (f *Formatter) FormatMeaning(entry *dictionary.Entry) string {
	return f.FormatPassage(entry.GetMeaningPassage())
}

// FormatConnotation names a connotation, or returns "" for the zero value.
func (f *Formatter) FormatConnotation(connotation dictionary.Connotation) string {
	if connotation == "" {
		return ""
	}
	return f.Translate("connotation." + string(connotation))
}

// FormatRegister names a register, or returns "" for the zero value.
func (f *Formatter) FormatRegister(register dictionary.Register) string {
	if register == "" {
		return ""
	}
	return f.Translate("register." + string(register))
}

// FormatTopic names a topic.
func (f *Formatter) FormatTopic(topic dictionary.Topic) string {
	return f.Translate("topic." + string(topic))
}

// FormatSource says where an idiom comes from or appears, or returns "" if that is unknown.
func (f *Formatter) FormatSource(source dictionary.Source) string {
	if source.IsEmpty() {
		return ""
	}
	title := f.FormatProse(source.Work)
	if !source.Chapter.IsEmpty() {
		title += "·" + f.FormatProse(source.Chapter)
	}
	title = f.FormatProse(source.Author) + "《" + title + "》"
	if source.IsOrigin {
		return f.Translate("entry.origin", "Title", title, "Period", f.FormatPassage(source.Period))
	}
	return f.Translate("entry.appears-in", "Title", title, "Period", f.FormatPassage(source.Period))
}

// FormatEntries writes idioms in the player's script, separated by spaces.
func (f *Formatter) FormatEntries(entries []*dictionary.Entry) string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = f.FormatWord(entry.Text)
	}
	return strings.Join(texts, " ")
}

// FormatHSKLevel names a value of dictionary.Entry.HSK, or returns "" for 0.
func (f *Formatter) FormatHSKLevel(level uint8) string {
	switch level {
	case 0:
		return ""
	case dictionary.AdvancedHSKLevel:
		return "HSK 7–9"
	}
	return fmt.Sprint("HSK ", level)
}

// FormatRank says how well known an idiom is, and its HSK level if it has one.
func (f *Formatter) FormatRank(entry *dictionary.Entry) string {
	var text string
	switch {
	case entry.IsSaying:
		text = f.Translate("fame.saying")
	case !entry.IsAnswer:
		text = f.Translate("fame.guess")
	case entry.Rank <= 1000:
		text = f.Translate("fame.very-common", "Rank", entry.Rank)
	case entry.Rank <= 3000:
		text = f.Translate("fame.common", "Rank", entry.Rank)
	default:
		text = f.Translate("fame.less-common", "Rank", entry.Rank)
	}
	if entry.HSK > 0 {
		text += " · " + f.FormatHSKLevel(entry.HSK)
	}
	return text
}

// Link is an online dictionary's page, for the player's browser to open.
type Link struct {
	Name string
	URL  *url.URL
}

// ListLinks returns where an idiom can be read about. In Traditional, Taiwan's 成語典 comes first.
func (f *Formatter) ListLinks(text string) []Link {
	var links []Link
	if f.Traditional {
		query := url.Values{"idiom": {f.FormatWord(text)}, "qMd": {"0"}, "qTp": {"1", "2"}}
		links = append(links, Link{f.Translate("link.moe"), &url.URL{Scheme: "https", Host: "dict.idioms.moe.edu.tw", Path: "/idiomList.jsp", RawQuery: query.Encode()}})
	}
	return append(links,
		Link{f.Translate("link.zdic"), &url.URL{Scheme: "https", Host: "www.zdic.net", Path: "/hans/" + text}},
		Link{f.Translate("link.baidu"), &url.URL{Scheme: "https", Host: "baike.baidu.com", Path: "/item/" + text}},
	)
}
