package lists

import (
	"slices"
	"strings"
	"unicode"

	"chengyuwordle/engine/lists/document"
)

// entryPhrase is a phrase in the position of an entry. It may not be in the dictionary.
type entryPhrase struct {
	classification
	text string
	// gloss is the text after it, up to the next entry or the end of the cell.
	gloss string
	line  int
}

// cell is a field that holds words.
type cell struct {
	column, line int
	text         string
	entries      []entryPhrase
	// firstLineKind is the kind of the first line that has words.
	firstLineKind lineKind
	maxKind       phraseKind
}

func (c *cell) hasIdiom() bool { return c.maxKind == knownKind }

func (c *cell) isOnlyIdiom() bool { return c.hasIdiom() && c.entries[0].text == c.text }

// row omits the fields that are empty or only a number, and has at least one cell.
type row struct {
	cells []cell
	// columnCount counts every field.
	columnCount int
}

func (r row) hasIdiom() bool {
	for index := range r.cells {
		if r.cells[index].hasIdiom() {
			return true
		}
	}
	return false
}

// readRows is the one reader of rows, whatever their format was.
func (s *scanner) readRows(sheet document.Sheet) []row {
	rows := make([]row, 0, len(sheet.Rows))
	for _, source := range sheet.Rows {
		current := row{columnCount: source.ColumnCount}
		if sheet.Separator == "," && len(source.Cells) == 2 {
			// The comma may be a saying's own.
			if text := source.Cells[0].Text + source.Cells[1].Text; s.index.resolutions[text].entry != nil {
				source.Cells, current.columnCount = []document.Cell{{Line: source.Cells[0].Line, Text: text}}, 1
			}
		}
		for _, field := range source.Cells {
			if c, hasWords := s.readCell(field); hasWords {
				current.cells = append(current.cells, c)
			}
		}
		if cells := current.cells; len(cells) > 1 && cells[0].firstLineKind == proseLine && strings.HasPrefix(cells[1].text, " ") && s.index.hasOccurrence(cells[0].text) {
			// The separators are the punctuation of a sentence.
			cells[0].text = joinCells(cells, sheet.Separator)
			current = row{cells[:1], 1}
		}
		if len(current.cells) > 0 {
			rows = append(rows, current)
		}
	}
	return rows
}

func isLineBreak(r rune) bool { return r == '\n' || r == document.SoftBreak }

func (s *scanner) readCell(field document.Cell) (c cell, hasWords bool) {
	c = cell{column: field.Column, line: field.Line, text: strings.TrimRightFunc(normalizeText(field.Text), unicode.IsSpace)}
	glossStart := 0
	for start, line := 0, field.Line; start < len(c.text); {
		end := len(c.text)
		if length := strings.IndexAny(c.text[start:], "\n"+string(document.SoftBreak)); length >= 0 {
			end = start + length
		}
		if phrases := s.splitPhrases(c.text[start:end]); len(phrases) > 0 {
			entries, kind := s.selectEntries(phrases)
			if !hasWords {
				c.firstLineKind = kind
			}
			// A later line of a cell is a note unless it looks like another idiom.
			if !hasWords || len(entries) > 0 && entries[0].isEntry() && !strings.ContainsAny(c.text[start:end], sentenceTerminators) {
				for _, entry := range entries {
					if len(c.entries) > 0 {
						c.entries[len(c.entries)-1].gloss = c.text[glossStart : start+entry.start]
					}
					glossStart, c.maxKind = start+entry.end, max(c.maxKind, entry.kind)
					c.entries = append(c.entries, entryPhrase{entry.classification, entry.text, c.text[glossStart:], line})
				}
			}
			hasWords = true
		}
		if start = end + 1; end < len(c.text) && c.text[end] == '\n' {
			line++
		}
	}
	return c, hasWords
}

// getTrimmedText returns the text without its indentation.
func (c *cell) getTrimmedText() string { return strings.TrimSpace(c.text) }

// isNumbered reports whether the cell starts as an item of a numbered list does.
func (c *cell) isNumbered() bool {
	text := strings.TrimLeft(c.text, " \t(（")
	rest := strings.TrimLeft(text, "0123456789")
	digitCount := len(text) - len(rest)
	return 0 < digitCount && digitCount <= 3 && slices.ContainsFunc([]string{".", "、", ")", "）"}, func(mark string) bool { return strings.HasPrefix(rest, mark) })
}

// getBulletIndent returns the indentation of a bulleted or quoted line, or 0 for any other.
func (c *cell) getBulletIndent() int {
	text := strings.TrimLeft(c.text, " \t")
	if strings.IndexAny(text, "-*+•>") != 0 || strings.HasPrefix(text, "**") {
		return 0
	}
	return len(c.text) - len(text)
}
