package worksheet

import (
	"slices"

	"chengyuwordle/engine/dictionary"
)

const (
	maxMatchingGroupSize                         = 8
	minMatchingIdiomWidth, maxMatchingIdiomWidth = 100, 165
)

func (b *builder) buildMatching(entries []*dictionary.Entry) section {
	entries = b.selectUsable(Matching, entries, (*dictionary.Entry).HasMeaning)
	if len(entries) == 1 {
		b.recordOmission(Matching, entries[0])
		return section{}
	}
	var blocks []box
	var answers []string
	for _, group := range groupDissimilar(entries, maxMatchingGroupSize) {
		// meaningOrder has the index in group of the meaning on each row.
		meaningOrder := b.random.Perm(len(group))
		for slices.IsSorted(meaningOrder) {
			meaningOrder = b.random.Perm(len(group))
		}
		rows, idioms, idiomWidth := make([]box, len(group)), make([]box, len(group)), float64(minMatchingIdiomWidth)
		for index, entry := range group {
			idioms[index] = b.newIdiom(entry, idiomSize, maxMatchingIdiomWidth)
			idiomWidth = max(idiomWidth, idioms[index].width)
		}
		for index, entry := range group {
			idioms[index].width = idiomWidth + 6
			rows[index] = b.newMatchingRow(b.addNumber(len(answers), idioms[index]), formatLetter(index), group[meaningOrder[index]])
			answers = append(answers, formatLetter(slices.Index(meaningOrder, index))+" "+b.FormatHeadword(entry))
		}
		blocks = append(blocks, b.keepTogether(9, b.addSeparator(rows, len(answers) < len(entries)))...)
	}
	return section{blocks, b.listAnswerRows(answers), 14}
}

// newMatchingRow returns idiom and meaningEntry's meaning, with room between them to draw lines.
func (b *builder) newMatchingRow(idiom box, letter string, meaningEntry *dictionary.Entry) box {
	const lineWidth = 66
	dot := b.newText("●", 5, black)
	prefix := joinRow(0, idiom, dot, box{width: lineWidth}, dot)
	return joinRow(0, prefix, b.addLabel(letter, b.newMeaning(meaningEntry, bodySize, b.contentWidth-prefix.width-numberWidth)))
}

// addSeparator puts a rule after rows if isNeeded.
func (b *builder) addSeparator(rows []box, isNeeded bool) []box {
	if !isNeeded {
		return rows
	}
	rule := box{height: 5}
	rule.addHorizontalLine(guideStroke, 0, rule.height, b.contentWidth)
	return append(rows, rule)
}
