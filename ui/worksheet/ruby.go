package worksheet

import (
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// character is a character of an idiom in the worksheet's script. syllable is zero for punctuation, and if it is unknown.
type character struct {
	text     string
	syllable pinyin.Syllable
	isHan    bool
}

func (b *builder) listCharacters(entry *dictionary.Entry) []character {
	return pairSyllables(b.FormatHeadword(entry), entry.GetSyllablesIn(b.Standard))
}

// pairSyllables gives each Chinese character of text the next of syllables.
func pairSyllables(text string, syllables []pinyin.Syllable) (characters []character) {
	for _, char := range text {
		next := character{text: string(char), isHan: dictionary.IsHan(char)}
		if next.isHan && len(syllables) > 0 {
			if pinyin.IsWellFormed(syllables[0].String()) {
				next.syllable = syllables[0]
			}
			syllables = syllables[1:]
		}
		characters = append(characters, next)
	}
	return characters
}

// newZhuyinColumn returns a syllable as Taiwan's schoolbooks print it beside a character of height:
// its letters from the top down, the tone to the right of the last, and the neutral tone above the first.
func (b *builder) newZhuyinColumn(syllable pinyin.Syllable, height float64) box {
	size := min(max(height*0.29, 5.2), 9)
	reading := syllable.Format(pinyin.Zhuyin)
	letters := []rune(pinyin.FoldZhuyin(reading))
	var column box
	top := (height - size*float64(len(letters))) / 2
	for index, letter := range letters {
		column.addBox(b.newText(string(letter), size, black), size*0.15, top+size*float64(index))
	}
	toneMark := b.newText(strings.TrimFunc(reading, pinyin.IsZhuyin), size*1.6, black)
	if syllable.Tone == pinyin.Neutral {
		column.addCentered(toneMark, size*0.65, top+size*0.25)
	} else {
		column.addCentered(toneMark, size*1.45, top+size*(float64(len(letters))-0.4))
	}
	column.width, column.height, column.axis = size*1.95, height, height/2
	return column
}

// addPinyin returns base under reading, at least minWidth wide.
func (b *builder) addPinyin(base box, reading string, size, minWidth float64) box {
	const gap = 3.5
	text := b.newText(reading, size, black)
	result := box{width: max(base.width, text.width+2, minWidth), axis: size + gap + base.axis}
	result.addBox(text, (result.width-text.width)/2, 0)
	result.addBox(base, (result.width-base.width)/2, size+gap)
	return result
}

// newIdiom returns an idiom with its readings, wrapped at maxWidth.
func (b *builder) newIdiom(entry *dictionary.Entry, size, maxWidth float64) box {
	var tokens []token
	for _, char := range b.listCharacters(entry) {
		text := b.newText(char.text, size, black)
		switch {
		case !char.isHan || b.Style == pinyin.Hidden:
		case b.Style == pinyin.Zhuyin:
			text = joinRow(0, text, b.newZhuyinColumn(char.syllable, size))
		default:
			text = b.addPinyin(text, char.syllable.Format(b.Style), min(size*0.52, 11), size*1.5)
		}
		tokens = append(tokens, token{text, char.text})
	}
	return wrapClauses(tokens, maxWidth)
}

// wrapClauses is wrapTokens that breaks a saying at its commas where it can.
func wrapClauses(tokens []token, maxWidth float64) box {
	var clauses []box
	start := 0
	for index, next := range tokens {
		if next.text == "，" || index == len(tokens)-1 {
			clauses, start = append(clauses, wrapTokens(tokens[start:index+1], maxWidth)), index+1
		}
	}
	return joinColumn(lineGap, wrapRows(maxWidth, 0, clauses)...)
}

// listWordTokens returns a word of prose, with its reading if the options ask for one.
func (b *builder) listWordTokens(word dictionary.Word, size float64) (tokens []token) {
	switch {
	case !b.options.AnnotatesProse || b.Style == pinyin.Hidden || len(word.Syllables) == 0:
		return b.splitTokens(word.Text, size, black)
	case b.Style != pinyin.Zhuyin:
		text := b.newText(word.Text, size, black)
		return []token{{b.addPinyin(text, pinyin.JoinWord(word.Syllables, b.Style), size*0.6, text.width+3), word.Text}}
	}
	for _, char := range pairSyllables(word.Text, word.Syllables) {
		tokens = append(tokens, token{joinRow(0, b.newText(char.text, size, black), b.newZhuyinColumn(char.syllable, size)), char.text})
	}
	return tokens
}

// newMeaning returns an idiom's meaning in the worksheet's language, as a paragraph.
func (b *builder) newMeaning(entry *dictionary.Entry, size, maxWidth float64) box {
	meaning := entry.GetMeaningPassage()
	if b.options.UsesEnglish {
		return b.newParagraph(meaning.English, size*0.9, black, maxWidth)
	}
	var tokens []token
	for _, word := range meaning.Chinese.ListWords(b.Traditional, b.Standard) {
		tokens = append(tokens, b.listWordTokens(word, size)...)
	}
	return wrapTokens(tokens, maxWidth)
}

// newCell returns a square of side that holds text or, if text is empty, the cross of a 田字格.
func (b *builder) newCell(text string, side float64) box {
	cell := box{width: side, height: side, axis: side / 2}
	if text == "" {
		cell.addHorizontalLine(guideStroke, 0, side/2, side)
		cell.addVerticalLine(guideStroke, side/2, 0, side)
	}
	cell.addRectangle(borderStroke, 0, 0, side, side)
	cell.addCentered(b.newFittedText(text, side*0.68, black, side*0.8), side/2, side/2)
	return cell
}

// newCellRow returns a cell for each of characters, with its reading in style. isBlank selects the empty cells by index.
func (b *builder) newCellRow(characters []character, isBlank func(index int) bool, side float64, style pinyin.Style) box {
	var tokens []token
	for index, char := range characters {
		cell := b.newCell(char.text, side)
		if isBlank(index) {
			cell = b.newCell("", side)
		}
		switch {
		case !char.isHan:
			cell = b.newText(char.text, side/2, black)
		case style == pinyin.Zhuyin:
			column := b.newZhuyinColumn(char.syllable, side)
			column.addRectangle(borderStroke, 0, 0, column.width, side)
			cell = joinRow(0, cell, column)
		case style != pinyin.Hidden:
			reading := char.syllable.Format(style)
			cell = b.addPinyin(cell, reading, b.newFittedText(reading, side*0.31, black, side-2.01).height, side)
		}
		tokens = append(tokens, token{cell, char.text})
	}
	return wrapClauses(tokens, b.contentWidth-numberWidth)
}
