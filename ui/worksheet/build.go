package worksheet

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/format"
)

// Document is a worksheet that has been laid out. It is immutable, so any goroutine may draw it.
type Document struct {
	Title string
	Paper Paper
	// MissingChars has the characters that no font has. Each is printed as a square.
	MissingChars string
	// Omitted has, by exercise, the idioms that it could not use.
	Omitted map[Exercise][]string
	// Fillers has the idioms that were added to crosswords.
	Fillers []string
	pages   []box
}

// CountPages returns the number of pages, which is 0 if no selected exercise can use any idiom of the list.
func (d *Document) CountPages() int { return len(d.pages) }

// builder holds the state of one Build.
type builder struct {
	typesetter
	*format.Formatter
	options      Options
	random       *rand.Rand
	document     *Document
	contentWidth float64
}

// section is an exercise as blocks, between which a page may end.
type section struct {
	blocks, keyBlocks []box
	// gap separates blocks.
	gap float64
}

// Build lays out list. The result depends only on the arguments. It may be called from any goroutine.
func Build(list app.List, options Options) *Document {
	pageWidth, _ := options.Paper.GetSize()
	b := &builder{
		typesetter: typesetter{metrics: map[rune]glyphMetrics{}}, Formatter: options.newFormatter(), options: options,
		random: rand.New(rand.NewPCG(options.Seed, 0)), contentWidth: pageWidth - 2*sideMargin,
	}
	b.document = &Document{Title: b.FormatListName(list), Paper: options.Paper, Omitted: map[Exercise][]string{}}
	entries := list.ListEntries()
	if options.MaxIdiomCount > 0 && options.MaxIdiomCount < uint(len(entries)) {
		entries = shuffleItems(b.random, entries)[:options.MaxIdiomCount]
	}
	var keyPages []box
	for versionIndex := range options.VersionCount {
		version := ""
		if options.VersionCount > 1 {
			version = b.Translate("worksheet.version", "Letter", formatLetter(versionIndex))
		}
		keyPages = append(keyPages, b.addVersion(entries, version)...)
	}
	if slices.Contains(options.Exercises, Cards) {
		b.addCards(entries)
	}
	b.document.pages, b.document.MissingChars = append(b.document.pages, keyPages...), string(b.missingChars)
	return b.document
}

// addVersion adds the pupil's pages of one version to the document, and returns the pages of its answer key.
func (b *builder) addVersion(entries []*dictionary.Entry, version string) (keyPages []box) {
	buildSection := map[Exercise]func([]*dictionary.Entry) section{
		MissingCharacters: b.buildMissingCharacters, Matching: b.buildMatching, Sentences: b.buildSentences, Writing: b.buildWriting,
	}
	if slices.Contains(b.options.Exercises, Crossword) {
		buildSection[Crossword] = b.startCrosswords(entries)
	}
	keyLabel := joinLabels(b.Translate("worksheet.key"), version)
	sheet, key := b.newPaginator(b.newHeader(version, b.newPupilFields())), b.newPaginator(b.newHeader(keyLabel))
	sectionCount := 0
	for _, exercise := range Exercises {
		if buildSection[exercise] == nil || !slices.Contains(b.options.Exercises, exercise) {
			continue
		}
		if next := buildSection[exercise](shuffleItems(b.random, entries)); len(next.blocks) > 0 {
			sectionCount++
			title := b.newSectionTitle(sectionCount, exercise)
			instruction := b.newText(b.Translate("worksheet.instruction."+string(exercise)), noteSize, darkGray)
			sheet.addSection(joinRow(12, title, instruction), next.blocks, next.gap)
			key.addSection(title, next.keyBlocks, 8)
		}
	}
	if sectionCount == 0 {
		return nil
	}
	b.document.pages = append(b.document.pages, b.addFooters(sheet.pages, version)...)
	if !b.options.HasAnswerKey {
		return nil
	}
	return b.addFooters(key.pages, keyLabel)
}

// selectUsable returns the entries that isUsable accepts, and records the others as omitted from exercise.
func (b *builder) selectUsable(exercise Exercise, entries []*dictionary.Entry, isUsable func(*dictionary.Entry) bool) (usable []*dictionary.Entry) {
	for _, entry := range entries {
		if isUsable(entry) {
			usable = append(usable, entry)
		} else {
			b.recordOmission(exercise, entry)
		}
	}
	return usable
}

func (b *builder) recordOmission(exercise Exercise, entry *dictionary.Entry) {
	b.document.Omitted[exercise] = append(b.document.Omitted[exercise], b.FormatHeadword(entry))
}

// numberWidth is the indent of a numbered item.
const numberWidth = 21

// addLabel returns item indented behind a number or a letter.
func (b *builder) addLabel(label string, item box) box {
	text := b.newFittedText(label+".", noteSize, darkGray, numberWidth-4)
	indent := box{axis: text.axis}
	indent.addBox(text, numberWidth-4-text.width, 0)
	indent.width = numberWidth
	return joinRow(0, indent, item)
}

func (b *builder) addNumber(index int, item box) box { return b.addLabel(strconv.Itoa(index+1), item) }

// listAnswerRows returns numbered answers in columns, for the answer key.
func (b *builder) listAnswerRows(answers []string) []box {
	items := make([]box, len(answers))
	for index, answer := range answers {
		items[index] = b.addNumber(index, b.newText(answer, bodySize, black))
	}
	return wrapGrid(b.contentWidth, numberWidth+7*bodySize, items)
}

func formatLetter(index int) string { return string(rune('A' + index)) }

func shuffleItems[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
