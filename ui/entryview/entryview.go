// Package entryview draws dictionary entries, whole or in parts, for the screens and game views that show them.
package entryview

import (
	"slices"
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/i18n"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// View draws entries according to the player's settings.
type View struct {
	*format.Formatter
	// OnOpenEntry is called when a similar or opposite idiom is tapped.
	OnOpenEntry func(text string)

	showsEnglish, showsProseReadings bool
}

// New returns a View for the current settings of player.
func New(formatter *format.Formatter, player *app.App, onOpenEntry func(text string)) View {
	return View{
		Formatter: formatter, OnOpenEntry: onOpenEntry, showsEnglish: !app.HideEnglish.IsOn(player),
		showsProseReadings: app.MeaningPinyin.IsOn(player) && formatter.Style != pinyin.Hidden,
	}
}

// NewHeadword returns an idiom's characters on tiles at most tileSize high, each over its gloss.
func (v View) NewHeadword(entry *dictionary.Entry, tileSize float32) widgets.Object {
	glyphs, glosses := v.ListGlyphs(entry), entry.GetDetails().Glosses
	var cells []widgets.Object
	for i, glyph := range glyphs {
		text, reading := v.FormatForms(glyph)[0], v.FormatReadings(glyph)
		tile := widgets.NewTileRow(widgets.PaperTile, tileSize, []widgets.Face{{Text: text, Reading: reading, Label: widgets.JoinLabel(text, reading)}})
		var gloss widgets.Object
		if v.showsEnglish && i < len(glosses) {
			gloss = newGloss(glosses[i])
		}
		cells = append(cells, widgets.NewColumn(2, tile.Container, gloss))
	}
	// A long saying takes rows of equal length.
	rowCount := max((len(cells)+4)/5, 1)
	columnCount := max((len(cells)+rowCount-1)/rowCount, 1)
	return widgets.NewCentered(tileSize*float32(columnCount), widgets.NewGrid(columnCount, 0, 0, cells...))
}

// newGloss keeps a single word on one line, at a smaller size if it must.
func newGloss(gloss string) widgets.Object {
	style := widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true}
	if strings.Contains(gloss, " ") {
		return widgets.NewPadding(2, 0, widgets.NewText(gloss, style))
	}
	return widgets.NewLabel(gloss, style)
}

// NewProse returns Chinese text that can be copied, with readings if the player wants them. accented is marked in it.
func (v View) NewProse(prose dictionary.Prose, size float32, accented string) widgets.Object {
	style, copyLabel := widgets.Style{Size: size}, v.Translate("field.copy")
	if !v.showsProseReadings {
		text := widgets.NewSelectableText(v.FormatProse(prose), style, copyLabel)
		text.Underlined = accented
		return text
	}
	var words []widgets.RubyWord
	for _, word := range v.AnnotateProse(prose) {
		isAccented := len([]rune(word.Text)) > 1 && slices.Contains(strings.Split(accented, "，"), word.Text)
		words = append(words, widgets.RubyWord{Text: word.Text, Reading: word.Reading, IsAccented: isAccented})
	}
	return widgets.NewRuby(words, style, copyLabel)
}

// newEnglish returns English text that can be copied, or nil if it is empty or hidden.
func (v View) newEnglish(text string, style widgets.Style) widgets.Object {
	if !v.showsEnglish || text == "" {
		return nil
	}
	return widgets.NewSelectableText(text, style, v.Translate("field.copy"))
}

// NewMeaning returns both meanings of an idiom, the Chinese one at size.
func (v View) NewMeaning(entry *dictionary.Entry, size float32) widgets.Object {
	meaning := entry.GetDetails().Meaning
	if meaning.IsEmpty() {
		return widgets.NewText(v.Translate("entry.no-meaning"), widgets.Note)
	}
	// A teacher's meaning in one language fills both.
	if meaning.English == v.FormatProse(meaning.Chinese) {
		meaning.English = ""
	}
	return widgets.NewColumn(2, v.NewProse(meaning.Chinese, size, ""), v.newEnglish(meaning.English, widgets.Style{Size: size - 2}))
}

// NewSummary returns an idiom with its reading and meanings, as text that a button can hold.
func (v View) NewSummary(entry *dictionary.Entry) widgets.Object {
	meaning := entry.GetDetails().Meaning
	children := []widgets.Object{
		widgets.NewLabel(v.FormatWord(entry.Text), widgets.Style{Size: 24}), widgets.NewText(v.FormatReading(entry), widgets.Note),
		widgets.NewText(v.FormatProse(meaning.Chinese), widgets.Body),
	}
	if v.showsEnglish {
		children = append(children, widgets.NewText(meaning.English, widgets.Style{Size: widgets.BodySize - 1}))
	}
	return widgets.NewColumn(1, children...)
}

// NewItem returns an idiom as a row of a list.
func (v View) NewItem(entry *dictionary.Entry) widgets.Item {
	item := widgets.Item{Title: v.FormatHeadword(entry), Annotation: v.FormatReading(entry), Detail: v.FormatMeaning(entry)}
	if !v.showsEnglish {
		item.Detail = v.FormatChineseMeaning(entry)
	}
	return item
}

// NewExample returns the card of an idiom's example sentence, or nil if it has none.
func (v View) NewExample(entry *dictionary.Entry) widgets.Object {
	example := entry.GetDetails().Example
	if example.IsEmpty() {
		return nil
	}
	return widgets.NewCard(widgets.NewHeading(v.Translate("entry.heading.example")),
		v.NewProse(example.Chinese, widgets.LargeSize-1, v.FormatWord(entry.Text)),
		v.newEnglish(example.English, widgets.Style{Size: widgets.BodySize - 1, Muted: true}))
}

// NewStory returns the card of an idiom's story and source, or nil if it has no story.
func (v View) NewStory(entry *dictionary.Entry) widgets.Object {
	details := entry.GetDetails()
	return v.newPassageCard("entry.heading.story", details.Story, v.newSource(details.Source))
}

func (v View) newSource(source dictionary.Source) widgets.Object {
	if source.IsEmpty() {
		return nil
	}
	return widgets.NewSelectableText(v.FormatSource(source), widgets.Note, v.Translate("field.copy"))
}

// newPassageCard puts the side in the interface's language first.
func (v View) newPassageCard(headingKey string, passage dictionary.Passage, footer widgets.Object) widgets.Object {
	if passage.IsEmpty() {
		return nil
	}
	isEnglishFirst := v.Language == i18n.English
	first, second := v.NewProse(passage.Chinese, widgets.BodySize+1, ""), v.newEnglish(passage.English, widgets.Style{Size: widgets.BodySize - 1, Muted: !isEnglishFirst})
	if isEnglishFirst {
		first, second = second, first
	}
	return widgets.NewCard(widgets.NewHeading(v.Translate(headingKey)), first, second, footer)
}

// NewTags returns an idiom's connotation, register and kind of story.
func (v View) NewTags(entry *dictionary.Entry) widgets.Object {
	details := entry.GetDetails()
	storyKey := map[dictionary.StoryKind]string{dictionary.Fable: "entry.tag.fable", dictionary.History: "entry.tag.history"}[entry.GetStoryKind()]
	var tags []widgets.Object
	if details.Connotation != "" {
		tags = append(tags, widgets.NewTag(v.FormatConnotation(details.Connotation), details.Connotation == dictionary.Negative),
			widgets.NewTag(v.FormatRegister(details.Register), false))
	}
	if storyKey != "" {
		tags = append(tags, widgets.NewTag(v.Translate(storyKey), false))
	}
	return widgets.NewFlow(6, tags...)
}

// NewBody returns everything about an idiom but its headword.
func (v View) NewBody(entry *dictionary.Entry) widgets.Object {
	details := entry.GetDetails()
	var senses []widgets.Object
	if details.Literal != "" {
		senses = append(senses, v.newEnglish(v.Translate("entry.literal", "Text", details.Literal), widgets.Note))
	}
	if details.Equivalent != "" {
		senses = append(senses, v.newEnglish(v.Translate("entry.like", "Text", details.Equivalent), widgets.Note))
	}
	story := v.NewStory(entry)
	if story == nil {
		story = v.newSource(details.Source)
	}
	return widgets.NewColumn(10, v.NewTags(entry),
		widgets.NewColumn(2, append([]widgets.Object{v.NewMeaning(entry, widgets.LargeSize-1)}, senses...)...),
		v.NewExample(entry), v.newPassageCard("entry.heading.note", details.Note, nil), story,
		widgets.NewColumn(0, v.newLinks("entry.heading.similar", details.Similar), v.newLinks("entry.heading.opposite", details.Opposite)))
}

func (v View) newLinks(labelKey string, entries []*dictionary.Entry) widgets.Object {
	if len(entries) == 0 {
		return nil
	}
	chips := []widgets.Object{widgets.NewFixedSize(66*theme.GetCurrent().TextScale, widgets.MinTouchTargetSize, widgets.NewLabel(v.Translate(labelKey), widgets.Note))}
	for _, entry := range entries {
		chips = append(chips, widgets.NewChip(v.FormatWord(entry.Text), false, func() { v.OnOpenEntry(entry.Text) }))
	}
	return widgets.NewFlow(6, chips...)
}
