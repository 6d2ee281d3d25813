package worksheet

import (
	"fmt"
	"slices"
	"strings"
)

// Lengths in points.
const (
	sideMargin, topMargin, bottomMargin = 46, 46, 58
	footerMargin                        = 38
	sectionGap, headingGap              = 22, 12
	noteSize, bodySize, idiomSize       = 9.5, 12.5, 15
	headingSize, titleSize              = 14, 22
)

// paginator fills pages with blocks.
type paginator struct {
	pages []box
	// y is the bottom of the last block, and maxY the bottom margin.
	y, maxY float64
}

func (b *builder) newPaginator(header box) *paginator {
	_, pageHeight := b.options.Paper.GetSize()
	p := &paginator{pages: []box{{}}, y: topMargin, maxY: pageHeight - bottomMargin}
	p.addBlock(header, 0)
	return p
}

// addBlock draws block gap below the previous one, or at the top of a new page if it does not fit.
func (p *paginator) addBlock(block box, gap float64) {
	if p.y += gap; p.y+block.height > p.maxY {
		p.pages, p.y = append(p.pages, box{}), topMargin
	}
	p.pages[len(p.pages)-1].addBox(block, sideMargin, p.y)
	p.y += block.height
}

// addSection keeps heading on the page of the first of blocks.
func (p *paginator) addSection(heading box, blocks []box, gap float64) {
	p.addBlock(joinColumn(headingGap, heading, blocks[0]), sectionGap)
	for _, block := range blocks[1:] {
		p.addBlock(block, gap)
	}
}

// newHeader returns the title over a double rule, with label in a frame at its right, and then rows.
func (b *builder) newHeader(label string, rows ...box) box {
	header, labelWidth := box{height: titleSize}, 0.0
	if label != "" {
		text := b.newText(label, 10.5, black)
		tag := addFrame(text, text.width+14, 5)
		header.addCentered(tag, b.contentWidth-tag.width/2, titleSize/2)
		labelWidth = tag.width + 10
	}
	header.addCentered(b.newFittedText(b.document.Title, titleSize, black, b.contentWidth-2*labelWidth), b.contentWidth/2, titleSize/2)
	header.addHorizontalLine(stroke{width: 1.4}, 0, titleSize+11, b.contentWidth)
	header.addHorizontalLine(stroke{width: 0.4}, 0, titleSize+13.6, b.contentWidth)
	header.height = titleSize + 14
	return joinColumn(16, append([]box{header}, rows...)...)
}

// newPupilFields returns the blanks for the name, class, date and score.
func (b *builder) newPupilFields() box {
	const gap = 18
	keys := []string{"worksheet.field.name", "worksheet.field.class", "worksheet.field.date", "worksheet.field.score"}
	shares := []float64{0.34, 0.22, 0.26, 0.18}
	fields := make([]box, len(keys))
	for index, key := range keys {
		field, width := b.newText(b.Translate(key), 11, black), shares[index]*(b.contentWidth-gap*float64(len(keys)-1))
		field.addHorizontalLine(stroke{width: 0.5}, field.width+4, field.height, width-field.width-4)
		field.width = width
		fields[index] = field
	}
	return joinRow(gap, fields...)
}

// newSectionTitle returns an exercise's name behind its number in a black square.
func (b *builder) newSectionTitle(number int, exercise Exercise) box {
	const side = 18
	numeral := string([]rune("一二三四五六")[number-1])
	if b.options.UsesEnglish {
		numeral = fmt.Sprint(number)
	}
	badge := box{width: side, height: side, axis: side / 2}
	badge.addHorizontalLine(stroke{width: side}, 0, side/2, side)
	badge.addCentered(b.newText(numeral, bodySize, white), side/2, side/2)
	return joinRow(7, badge, b.newText(b.Translate("worksheet.exercise."+string(exercise)), headingSize, black))
}

// addFooters draws the title, label and page number on each of pages, and returns them.
func (b *builder) addFooters(pages []box, label string) []box {
	const size = 8.5
	_, pageHeight := b.options.Paper.GetSize()
	y := pageHeight - footerMargin
	for index := range pages {
		number := b.newText(fmt.Sprintf("%d / %d", index+1, len(pages)), size, darkGray)
		pages[index].addHorizontalLine(ruleStroke, sideMargin, y-5, b.contentWidth)
		pages[index].addBox(b.newFittedText(joinLabels(b.document.Title, label), size, darkGray, b.contentWidth-60), sideMargin, y)
		pages[index].addBox(number, sideMargin+b.contentWidth-number.width, y)
	}
	return pages
}

// joinLabels joins the labels that are not empty.
func joinLabels(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), " · ")
}

// getMaxBlockHeight returns the height that is left on a page under the header and a heading.
func (b *builder) getMaxBlockHeight() float64 {
	const headerAllowance = 120
	_, pageHeight := b.options.Paper.GetSize()
	return pageHeight - topMargin - bottomMargin - headerAllowance
}

// keepTogether joins rows into one block, unless that would exceed getMaxBlockHeight.
func (b *builder) keepTogether(gap float64, rows []box) []box {
	if block := joinColumn(gap, rows...); block.height <= b.getMaxBlockHeight() {
		return []box{block}
	}
	return rows
}
