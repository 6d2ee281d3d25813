package worksheet

import (
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/study"
)

const maxSentenceGroupSize = 6

func (b *builder) buildSentences(entries []*dictionary.Entry) section {
	entries = b.selectUsable(Sentences, entries, func(entry *dictionary.Entry) bool { return study.BlankExample(entry, b.Traditional) != "" })
	var blocks []box
	var answers []string
	for _, group := range groupDissimilar(entries, maxSentenceGroupSize) {
		var choices []box
		for _, entry := range shuffleItems(b.random, group) {
			choices = append(choices, b.newIdiom(entry, bodySize, b.contentWidth-20))
		}
		rows := []box{b.newChoiceBank(choices, 18)}
		for _, entry := range group {
			rows = append(rows, b.addNumber(len(answers), b.newSentence(entry)))
			answers = append(answers, b.FormatHeadword(entry))
		}
		blocks = append(blocks, b.keepTogether(9, rows)...)
	}
	return section{blocks, b.listAnswerRows(answers), 18}
}

// newChoiceBank returns choices in a frame as wide as the page.
func (b *builder) newChoiceBank(choices []box, gap float64) box {
	const padding = 7
	return addFrame(joinColumn(padding, wrapRows(b.contentWidth-2*padding, gap, choices)...), b.contentWidth, padding)
}

// newSentence returns entry's example with empty cells for the idiom.
func (b *builder) newSentence(entry *dictionary.Entry) box {
	const cellSide = 22
	example, spelling, maxWidth := entry.GetDetails().Example, b.FormatHeadword(entry), b.contentWidth-numberWidth
	words := example.Chinese.ListWords(b.Traditional, b.Standard)
	var text strings.Builder
	for _, word := range words {
		text.WriteString(word.Text)
	}
	var tokens []token
	blankStart, offset := strings.Index(text.String(), spelling), 0
	for _, word := range words {
		if offset+len(word.Text) > blankStart && offset < blankStart+len(spelling) && strings.ContainsFunc(word.Text, dictionary.IsHan) {
			cells := b.newCellRow(pairSyllables(word.Text, nil), func(int) bool { return true }, cellSide, pinyin.Hidden)
			tokens = append(tokens, token{joinRow(2, box{}, cells, box{}), word.Text})
		} else {
			tokens = append(tokens, b.listWordTokens(word, bodySize)...)
		}
		offset += len(word.Text)
	}
	sentence := wrapTokens(tokens, maxWidth)
	if !b.options.UsesEnglish || example.English == "" {
		return sentence
	}
	return joinColumn(3, sentence, b.newParagraph(example.English, noteSize, darkGray, maxWidth))
}
