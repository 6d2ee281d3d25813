package lists

import (
	"slices"
	"strings"
)

// table is the rows under one header, or under none.
type table struct {
	header row
	rows   []row
}

// maxTitleRowCount allows for a title, a class and a date above the list.
const maxTitleRowCount = 4

// splitTables starts a table at each header, and removes the entries of titles and headings.
func splitTables(rows []row) []table {
	titleRowCount := min(slices.IndexFunc(rows, row.hasIdiom), maxTitleRowCount)
	tables, start, isFirstIdiomSeen := []table{{}}, 0, false
	for index, r := range rows {
		last := &tables[len(tables)-1]
		isFirstIdiomSeen = isFirstIdiomSeen || r.hasIdiom()
		switch {
		// Below the first idiom a header has to name the idioms, or it could be an unknown entry.
		case r.isHeader() && (!isFirstIdiomSeen && len(tables) == 1 || slices.ContainsFunc(r.listColumnNames(), isIdiomHeading)):
			if !isFirstIdiomSeen {
				for _, title := range rows[start:index] {
					title.clearEntries()
				}
			}
			last.rows, start, titleRowCount = rows[start:index], index+1, 0
			tables = append(tables, table{header: r})
		case r.isHeading(), r.hasSameText(last.header), index < titleRowCount && r.isTitle():
			r.clearEntries()
		}
	}
	tables[len(tables)-1].rows = rows[start:]
	return tables
}

// clearEntries makes r a heading, whose idioms are only mentioned.
func (r row) clearEntries() {
	for index := range r.cells {
		c := &r.cells[index]
		if c.entries, c.maxKind = nil, noteKind; c.firstLineKind != proseLine || strings.HasPrefix(c.text, "#") {
			c.firstLineKind = headingLine
		}
	}
}

func (r row) hasSameText(other row) bool {
	return slices.EqualFunc(r.cells, other.cells, func(a, b cell) bool { return a.text == b.text })
}

// listColumnNames returns the names that a header gives, even if only spaces divide them.
func (r row) listColumnNames() []string {
	if len(r.cells) == 1 {
		return strings.FieldsFunc(r.cells[0].text, func(r rune) bool { return strings.ContainsRune(" \t,;，；", r) })
	}
	names := make([]string, len(r.cells))
	for index := range r.cells {
		names[index] = r.cells[index].getTrimmedText()
	}
	return names
}

// isHeader reports whether the row names a column of idioms, or a column of notes beside another.
func (r row) isHeader() bool {
	const maxHeaderCellCount = 64
	first := &r.cells[0]
	if r.hasIdiom() || len(r.cells) > maxHeaderCellCount || len(first.text) > 2*maxLabelBytes || first.maxKind == idiomShapedKind && !first.entries[0].isTitle {
		return false
	}
	names := r.listColumnNames()
	isLabel := func(name string) bool { return findLabelRole(name) != unlabelledRole }
	if len(r.cells) == 1 {
		return len(names) > 1 && slices.ContainsFunc(names, isLabel) && slices.ContainsFunc(names, isIdiomHeading)
	}
	return slices.ContainsFunc(names[1:], isLabel) || slices.ContainsFunc(names, isIdiomHeading)
}

// isHeading reports whether the row is a comment, or is marked as the start of a section.
func (r row) isHeading() bool {
	first := &r.cells[0]
	text := first.getTrimmedText()
	isComment := strings.HasPrefix(text, "#") && strings.IndexAny(text, "0123456789") != 1 || strings.HasPrefix(text, "//")
	isLeadIn := len(r.cells) == 1 && (strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") || strings.HasSuffix(text, "】"))
	if r.hasIdiom() {
		return (isComment || isLeadIn) && len(first.entries) == 1 && first.hasIdiom() && slices.Contains(sectionIdioms, first.entries[0].entry.Text)
	}
	return isComment || isLeadIn && first.firstLineKind != labelledLine && (first.maxKind != idiomShapedKind || first.entries[0].isTitle)
}

// isTitle reports whether nothing in a row above the first idiom looks like an attempt at one.
func (r row) isTitle() bool {
	first := &r.cells[0]
	if first.isNumbered() || len(r.cells) > 1 && isTonedReading(r.cells[1].text) {
		return false
	}
	return hasTitleWord(first.text) || !slices.ContainsFunc(r.cells, func(c cell) bool { return c.maxKind == idiomShapedKind })
}

// hasNotesBelowNumbers reports whether every numbered idiom is followed by a line without a number.
func (t table) hasNotesBelowNumbers() bool {
	numberedCount := 0
	for index, r := range t.rows {
		if first := &r.cells[0]; first.isNumbered() && first.hasIdiom() {
			if len(first.entries) > 1 || index+1 < len(t.rows) && t.rows[index+1].cells[0].isNumbered() {
				return false
			}
			numberedCount++
		}
	}
	return numberedCount >= 2
}

// isNoteOn reports whether r, which may start with an idiom, explains the entry in the earlier row previous.
func (r row) isNoteOn(previous row, areNotesUnnumbered bool) bool {
	first, previousFirst := &r.cells[0], &previous.cells[0]
	if first.isNumbered() || first.column != previousFirst.column && r.columnCount > 1 && first.getBulletIndent() == 0 {
		return false
	}
	isSentence := func(c *cell) bool { return strings.ContainsAny(c.text, sentenceTerminators) }
	return first.getBulletIndent() > previousFirst.getBulletIndent() ||
		areNotesUnnumbered && previousFirst.isNumbered() && (len(first.entries) == 1 || isSentence(first)) ||
		isSentence(first) && !isSentence(previousFirst) && len(previousFirst.entries) == 1 && previousFirst.firstLineKind == entryLine && isDefinitionShaped(first)
}

// isDefinitionShaped reports whether a sentence that starts with idioms is neither a list of them nor an idiom with its note.
func isDefinitionShaped(c *cell) bool {
	if len(c.entries) == 0 {
		return true
	}
	gloss := c.entries[0].gloss
	return len(c.entries) <= 2 && (strings.HasPrefix(gloss, clauseSeparator) || strings.HasPrefix(gloss, "。"))
}
