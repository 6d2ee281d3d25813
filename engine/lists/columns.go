package lists

import (
	"maps"
	"slices"
	"strings"
)

// layout says which columns of a table hold its entries and their notes.
type layout struct {
	isEntryColumn map[int]bool
	// roles has the role that the header gives a column.
	roles map[int]noteRole
	// hasNotesAtWidth is keyed by the columnCount of each row that has more than entries.
	hasNotesAtWidth map[int]bool
	hasHeader       bool
	// hasOneEntryPerLine is set when a header shows that spaces divide the columns.
	hasOneEntryPerLine bool
}

// columnStatistics counts a column's cells by kind.
type columnStatistics struct {
	cellCounts [knownKind + 1]int
	// headwordCount counts the Chinese cells that are followed by a reading, as in a flashcard export.
	headwordCount int
	previousText  string
}

func (s *columnStatistics) addCell(c *cell) {
	kind := c.maxKind
	// The same unknown word on consecutive rows is a category, not a typo.
	if kind == idiomShapedKind && c.text == s.previousText {
		kind = noteKind
	}
	s.cellCounts[kind]++
	s.previousText = c.text
}

func (s *columnStatistics) countEntries() int {
	return s.cellCounts[idiomShapedKind] + s.cellCounts[knownKind]
}
func (s *columnStatistics) countNotes() int { return s.cellCounts[noteKind] + s.cellCounts[wordKind] }

func (s *columnStatistics) hasHeadwords() bool {
	return 2*s.headwordCount > s.countEntries()+s.countNotes()
}

// hasNotes judges a column. Where rows list several idioms, one odd cell is an unknown entry.
func (s *columnStatistics) hasNotes(hasListRows bool) bool {
	noteCount, entryCount := s.countNotes(), s.countEntries()
	if s.cellCounts[knownKind] == 0 && noteCount+entryCount >= 3 {
		return true
	}
	return noteCount >= entryCount && (!hasListRows || noteCount >= 2 || s.cellCounts[noteKind] > 0)
}

// getCellsThroughGloss returns the cells up to the first idiom with a note: later commas are the note's own.
func (r row) getCellsThroughGloss() []cell {
	for index := range r.cells {
		if c := &r.cells[index]; c.firstLineKind == glossedLine && c.maxKind >= idiomShapedKind {
			return r.cells[:index+1]
		}
	}
	return r.cells
}

func countEntryCells(cells []cell) (count int) {
	for index := range cells {
		if cells[index].maxKind >= idiomShapedKind {
			count++
		}
	}
	return count
}

// detectLayout uses the header where that names the idioms, and otherwise what the columns hold.
func (t table) detectLayout() layout {
	l := layout{isEntryColumn: map[int]bool{}, roles: map[int]noteRole{}, hasNotesAtWidth: map[int]bool{}, hasHeader: len(t.header.cells) > 1}
	l.hasOneEntryPerLine = len(t.header.cells) == 1
	statistics, hasListRows := map[int]*columnStatistics{}, false
	for _, r := range t.rows {
		if r.columnCount == 1 || r.cells[0].firstLineKind == headingLine || !slices.ContainsFunc(r.cells, func(c cell) bool { return strings.ContainsFunc(c.text, isHan) }) {
			continue
		}
		cells := r.getCellsThroughGloss()
		entryCount := countEntryCells(cells)
		hasListRows = hasListRows || entryCount > 1
		l.hasNotesAtWidth[r.columnCount] = l.hasNotesAtWidth[r.columnCount] || entryCount < len(cells)
		for index := range cells {
			c := &cells[index]
			if statistics[c.column] == nil {
				statistics[c.column] = &columnStatistics{}
			}
			if statistics[c.column].addCell(c); index+1 < len(cells) && startsWithHan(c.getTrimmedText()) && isTonedReading(cells[index+1].text) {
				statistics[c.column].headwordCount++
			}
		}
	}
	if l.hasHeader {
		for _, c := range t.header.cells {
			if column := statistics[c.column]; isIdiomHeading(c.getTrimmedText()) && column != nil && (column.countEntries() > 0 || column.hasHeadwords()) {
				l.isEntryColumn[c.column] = true
			} else if l.roles[c.column] = findHeadingRole(c.text); l.roles[c.column] != unlabelledRole {
				delete(statistics, c.column)
			} else {
				l.roles[c.column] = ignoredRole
			}
		}
	}
	if len(l.isEntryColumn) == 0 {
		for _, column := range selectEntryColumns(statistics, hasListRows) {
			l.isEntryColumn[column] = true
		}
	}
	return l
}

// selectEntryColumns returns the first column that is rich in idioms, with its neighbours on each side
// as far as a column of notes. Idioms beyond that are synonyms and the like.
func selectEntryColumns(statistics map[int]*columnStatistics, hasListRows bool) []int {
	columns := slices.Sorted(maps.Keys(statistics))
	if len(columns) == 0 {
		return nil
	}
	if statistics[columns[0]].hasHeadwords() {
		return slices.DeleteFunc(columns, func(column int) bool { return !statistics[column].hasHeadwords() })
	}
	// Four-character labels can fill a column, so one with real idioms counts for more.
	computeScore := func(column int) int {
		return statistics[column].countEntries() * (1 + 3*min(1, statistics[column].cellCounts[knownKind]))
	}
	maxScore := 0
	for _, column := range columns {
		maxScore = max(maxScore, computeScore(column))
	}
	start := max(0, slices.IndexFunc(columns, func(column int) bool { return 2*computeScore(column) > maxScore }))
	end := start + 1
	for start > 0 && !statistics[columns[start-1]].hasNotes(hasListRows) {
		start--
	}
	for end < len(columns) && !statistics[columns[end]].hasNotes(hasListRows) {
		end++
	}
	return columns[start:end]
}

// appendEntryCellIndexes appends the indexes in r.cells of the cells that hold the row's entries.
func (l layout) appendEntryCellIndexes(indexes []int, r row) []int {
	cells := r.cells
	if !l.hasHeader {
		cells = r.getCellsThroughGloss()
	}
	isList := r.columnCount == 1 || !l.hasHeader && countEntryCells(cells) == len(cells) && (len(cells) > 2 || !l.hasNotesAtWidth[r.columnCount]) &&
		!slices.ContainsFunc(cells, func(c cell) bool { return !l.isEntryColumn[c.column] && !c.hasIdiom() })
	hasEntryColumn := false
	for index := range cells {
		if isList || l.isEntryColumn[cells[index].column] {
			if hasEntryColumn = true; len(cells[index].entries) > 0 {
				indexes = append(indexes, index)
			}
		}
	}
	if hasEntryColumn || l.hasHeader {
		return indexes
	}
	// The row is not aligned with the others.
	if index := slices.IndexFunc(cells, func(c cell) bool { return c.maxKind >= idiomShapedKind }); index >= 0 {
		return append(indexes, index)
	}
	return indexes
}
