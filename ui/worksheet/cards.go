package worksheet

import "chengyuwordle/engine/dictionary"

// addCards adds pages with a row for each entry: the idiom on one card, and its meaning on the next.
func (b *builder) addCards(entries []*dictionary.Entry) {
	const rowsPerPage, padding, headingHeight = 6, 16, 26
	if len(entries) == 0 {
		return
	}
	title := b.Translate("worksheet.exercise." + string(Cards))
	heading := joinRow(12, b.newText(title, headingSize, black), b.newText(b.Translate("worksheet.instruction."+string(Cards)), noteSize, darkGray))
	heading.height = headingHeight
	pages := b.newPaginator(heading)
	cardWidth, minCardHeight := b.contentWidth/2, (pages.maxY-pages.y-1)/rowsPerPage
	cutStroke := stroke{width: 0.6, dashLength: 4, gray: darkGray}
	for _, entry := range entries {
		size := 30.0
		if len([]rune(entry.Text)) > dictionary.Length {
			size = 19
		}
		if !entry.HasMeaning() {
			b.recordOmission(Cards, entry)
		}
		front, back := b.newIdiom(entry, size, cardWidth-2*padding), b.newMeaning(entry, 14, cardWidth-2*padding)
		row := box{height: max(minCardHeight, front.height+2*padding, back.height+2*padding)}
		row.addRectangle(cutStroke, 0, 0, b.contentWidth, row.height)
		row.addVerticalLine(guideStroke, cardWidth, 0, row.height)
		row.addCentered(front, cardWidth/2, row.height/2)
		row.addCentered(back, cardWidth*3/2, row.height/2)
		pages.addBlock(row, 0)
	}
	b.document.pages = append(b.document.pages, b.addFooters(pages.pages, title)...)
}
