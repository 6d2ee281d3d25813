package lists

import (
	"slices"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists/document"
)

// mention is an idiom outside the position of an entry.
type mention struct {
	resolution
	text string
	line int
	// entryIndex is the number of entries that precede it.
	entryIndex int
	isInProse  bool
	// isMarked is set if the prose enumerates or quotes it.
	isMarked bool
}

// collector gathers the candidates of a file.
type collector struct {
	scanner
	entries      []Candidate
	entryIndexes map[string]int
	mentions     []mention
	// mentionIndexes is keyed by the dictionary's entry.
	mentionIndexes map[*dictionary.Entry]int
	problems       []Problem
}

func newCollector() *collector {
	return &collector{
		scanner:      scanner{index: loadSpellingIndex(), classifications: map[string]classification{}, characters: characterCache{}},
		entryIndexes: map[string]int{}, mentionIndexes: map[*dictionary.Entry]int{},
	}
}

func (c *collector) addSheet(sheet document.Sheet) {
	for _, t := range splitTables(c.readRows(sheet)) {
		c.addTable(t, sheet.Separator)
	}
}

func (c *collector) addTable(t table, separator string) {
	layout, areNotesUnnumbered := t.detectLayout(), t.hasNotesBelowNumbers()
	// ownerIndex is the entry that a line of notes belongs to, or -1, and ownerRow its row.
	ownerIndex, ownerRow := -1, row{}
	var cellIndexes []int
	for index := range t.header.cells {
		c.addMentions(&t.header.cells[index], false)
	}
	for _, r := range t.rows {
		first := &r.cells[0]
		cellIndexes = layout.appendEntryCellIndexes(cellIndexes[:0], r)
		isText := r.columnCount == 1 || !layout.hasHeader && (len(r.cells) == 1 || separator == "," || separator == ";")
		hasEntry := slices.ContainsFunc(cellIndexes, func(index int) bool {
			return r.cells[index].hasIdiom() || startsWithHan(r.cells[index].entries[0].text)
		})
		isNote := isText && ownerIndex >= 0 && first.firstLineKind != headingLine && (!hasEntry || r.isNoteOn(ownerRow, areNotesUnnumbered))
		switch {
		case isNote:
			// An unlabelled line is the meaning only if the entry has none, or else any later prose would be.
			if owner := &c.entries[ownerIndex]; first.firstLineKind == labelledLine || owner.Meaning == "" && (first.line <= ownerRow.cells[0].line+2 && !first.isNumbered() && !hasTitleWord(first.text)) {
				owner.addNotes(joinCells(r.cells, separator), unlabelledRole, glossSource)
			}
		case hasEntry:
			ownerIndex, ownerRow = c.addEntries(r, cellIndexes, layout, separator), r
		default:
			ownerIndex = -1
		}
		isExplanation := isNote && (hasEntry || first.getBulletIndent() > 0 || first.line == ownerRow.cells[0].line+1)
		for index := range r.cells {
			_, isEntryCell := slices.BinarySearch(cellIndexes, index)
			if cell := &r.cells[index]; isNote || !isEntryCell || !cell.isOnlyIdiom() {
				c.addMentions(cell, !isExplanation && (isNote || !hasEntry) && cell.firstLineKind != labelledLine && cell.firstLineKind != headingLine && isText)
			}
		}
	}
}

func joinCells(cells []cell, separator string) string {
	texts := make([]string, len(cells))
	for index := range cells {
		texts[index] = cells[index].text
	}
	return strings.Join(texts, separator)
}

// addEntries adds the entries in the cells at cellIndexes with their notes. It returns the index of the row's only entry, or -1.
func (c *collector) addEntries(r row, cellIndexes []int, l layout, separator string) (onlyIndex int) {
	entryCount := 0
	for position, cellIndex := range cellIndexes {
		source, noteEnd := &r.cells[cellIndex], len(r.cells)
		if position+1 < len(cellIndexes) {
			noteEnd = cellIndexes[position+1]
		}
		entries, noteCells := source.entries, r.cells[cellIndex+1:noteEnd]
		if l.hasOneEntryPerLine {
			entries = entries[:1]
		}
		if l.hasHeader && len(cellIndexes) == 1 {
			noteCells = r.cells
		}
		for index, entry := range entries {
			if len(cellIndexes) == 1 && len(entries) == 1 {
				entry.entry = r.disambiguateSpelling(entry)
			}
			entryCount++
			if onlyIndex = c.addEntry(entry, l.hasHeader || len(noteCells) > 0 && isTonedReading(noteCells[0].text)); onlyIndex < 0 {
				continue
			}
			candidate, isLast := &c.entries[onlyIndex], index == len(entries)-1
			switch {
			case !isLast:
				candidate.addNotes(strings.TrimRight(entry.gloss, " 0123456789.、)）"), unlabelledRole, glossSource)
			case source.firstLineKind == glossedLine && !l.hasHeader && len(noteCells) > 0 && (separator == "," || separator == ";"):
				candidate.addNotes(entry.gloss+separator+joinCells(noteCells, separator), unlabelledRole, glossSource)
			default:
				candidate.addNotes(entry.gloss, unlabelledRole, glossSource)
				for noteIndex := range noteCells {
					if note := &noteCells[noteIndex]; note != source && len(entries) == 1 {
						candidate.addNotes(note.text, l.roles[note.column], cellSource)
					}
				}
			}
		}
	}
	if entryCount != 1 {
		return -1
	}
	return onlyIndex
}

// disambiguateSpelling lets a column in Simplified say which idiom a Traditional form stands for, since two spellings can share one.
func (r row) disambiguateSpelling(entry entryPhrase) *dictionary.Entry {
	for index := 0; index < len(r.cells) && len(r.cells) > 1; index++ {
		if text := r.cells[index].text; r.cells[index].hasIdiom() && text != entry.text {
			if other := dictionary.FindEntry(text); other != nil && other.Traditional == entry.text {
				return other
			}
		}
	}
	return entry.entry
}

// addEntry returns the index of the entry's candidate, or -1 if it is a label or cannot be an entry.
// isHeadword is set if the layout shows that the text is an entry, whatever its words.
func (c *collector) addEntry(entry entryPhrase, isHeadword bool) int {
	candidate := Candidate{Line: entry.line, IsSelected: true, baseEntry: entry.entry}
	if entry.entry != nil {
		candidate.Text = entry.entry.Text
		if entry.isMisspelt {
			candidate.Misspelling = entry.text
		}
	} else {
		if entry.kind == noteKind || entry.isTitle && !isHeadword || !strings.ContainsFunc(entry.text, isHanOrUndecoded) || utf8.RuneCountInString(entry.text) < minEntryLength {
			return -1
		}
		if !IsEntryText(entry.text) {
			c.problems = append(c.problems, Problem{entry.line, entry.text})
			return -1
		}
		if index, exists := c.entryIndexes[entry.text]; exists {
			return index
		}
		candidate.Item, candidate.Kind, candidate.IsSelected = c.characters.newOwnItem(entry.text), Unknown, false
	}
	index, exists := c.entryIndexes[candidate.Text]
	if !exists {
		index, c.entryIndexes[candidate.Text], c.entries = len(c.entries), len(c.entries), append(c.entries, candidate)
	}
	return index
}

func (c *collector) addMentions(source *cell, isInProse bool) {
	const conjunctions = "、和与與及以跟或还還有 "
	previousIndex, previousEnd := -1, 0
	for match := range c.index.findOccurrences(source.text) {
		index, exists := c.mentionIndexes[match.entry]
		if !exists || isInProse && !c.mentions[index].isInProse {
			index, c.mentionIndexes[match.entry] = len(c.mentions), len(c.mentions)
			c.mentions = append(c.mentions, mention{match.resolution, source.text[match.start:match.end], source.line, len(c.entries), isInProse, false})
		}
		if !isInProse {
			continue
		}
		previous, _ := utf8.DecodeLastRuneInString(source.text[:match.start])
		next, _ := utf8.DecodeRuneInString(source.text[match.end:])
		if strings.ContainsRune(`“「『《‘"*`, previous) && strings.ContainsRune(`”」』》’"*`, next) {
			c.mentions[index].isMarked = true
		}
		if gap := source.text[previousEnd:match.start]; previousIndex >= 0 && gap != "" && strings.Trim(gap, conjunctions) == "" {
			c.mentions[index].isMarked, c.mentions[previousIndex].isMarked = true, true
		}
		previousIndex, previousEnd = index, match.end
	}
}

// listCandidates decides on the idioms in prose. Those that it enumerates or quotes are entries unless the
// file lists more elsewhere; with neither a list nor those, every common idiom is.
func (c *collector) listCandidates() []Candidate {
	removeRedundantNotes(c.entries)
	var mentions []mention
	listedCount, markedCount := 0, 0
	for index, m := range c.mentions {
		if _, isEntry := c.entryIndexes[m.entry.Text]; !isEntry && c.mentionIndexes[m.entry] == index {
			if mentions = append(mentions, m); m.isMarked {
				markedCount++
			}
		}
	}
	for index := range c.entries {
		if c.entries[index].Kind == Listed {
			listedCount++
		}
	}
	candidates, copiedCount := make([]Candidate, 0, len(c.entries)+len(mentions)), 0
	var unselected []Candidate
	for _, m := range mentions {
		candidate := Candidate{Item: Item{Text: m.entry.Text}, Line: m.line}
		if m.isMisspelt {
			candidate.Misspelling = m.text
		}
		if m.isMarked && markedCount >= listedCount || m.isInProse && listedCount+markedCount == 0 && (m.entry.IsAnswer || m.entry.IsSaying) {
			candidate.IsSelected = true
			// In a file that is only prose, a short line is not an unknown entry.
			if listedCount == 0 {
				copiedCount = len(c.entries)
			}
			end := max(copiedCount, m.entryIndex)
			candidates, copiedCount = append(append(candidates, c.entries[copiedCount:end]...), candidate), end
		} else {
			candidate.Kind = Mentioned
			unselected = append(unselected, candidate)
		}
	}
	return append(append(candidates, c.entries[copiedCount:]...), unselected...)
}
