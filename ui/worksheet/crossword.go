package worksheet

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
)

const (
	// maxCrosswordGroupSize bounds the idioms that are offered to one grid. The more there are, the more of them cross.
	maxCrosswordGroupSize                      = 30
	minCrosswordCellSide, maxCrosswordCellSide = 22, 31
)

// dealCrosswords returns as many crosswords as entries need.
func dealCrosswords(entries []*dictionary.Entry, random *rand.Rand) (puzzles []crossword.ListCrossword) {
	var pending []string
	for _, entry := range shuffleItems(random, entries) {
		if lists.IsBoardAnswer(entry.Text) {
			pending = append(pending, entry.Text)
		}
	}
	for len(pending) > 0 {
		group := pending[:min(len(pending), maxCrosswordGroupSize)]
		pending = pending[len(group):]
		options := crossword.ListOptions{Level: guess.Normal, Seed: random.Uint64(), MaxRowCount: 10, MaxColumnCount: crossword.MaxGridSize}
		// The only error is that no idiom of group can be crossed, and buildCrosswords reports those as omitted.
		if puzzle, err := crossword.BuildFromList(group, options); err == nil {
			puzzles, pending = append(puzzles, puzzle), slices.Concat(puzzle.Omitted, pending)
		}
	}
	return puzzles
}

// startCrosswords deals in the background, since that takes as long as all other exercises. Its result lays the puzzles out.
func (b *builder) startCrosswords(entries []*dictionary.Entry) func([]*dictionary.Entry) section {
	puzzles, random := make(chan []crossword.ListCrossword, 1), rand.New(rand.NewPCG(b.random.Uint64(), 0))
	go func() { puzzles <- dealCrosswords(entries, random) }()
	return func(entries []*dictionary.Entry) section { return b.buildCrosswords(entries, <-puzzles) }
}

func (b *builder) buildCrosswords(entries []*dictionary.Entry, puzzles []crossword.ListCrossword) section {
	isInGrid, entriesByText := map[string]bool{}, map[string]*dictionary.Entry{}
	for _, puzzle := range puzzles {
		for _, gridEntry := range puzzle.Entries {
			isInGrid[gridEntry.Idiom.String()] = true
		}
	}
	for _, entry := range b.selectUsable(Crossword, entries, func(entry *dictionary.Entry) bool { return isInGrid[entry.Text] }) {
		entriesByText[entry.Text] = entry
	}
	var blocks, keyGrids []box
	for _, puzzle := range puzzles {
		for _, text := range puzzle.Fillers {
			// An entry of the list may connect a second grid, and two grids may share a filler.
			if word := b.FormatWord(text); entriesByText[text] == nil && !slices.Contains(b.document.Fillers, word) {
				b.document.Fillers = append(b.document.Fillers, word)
			}
		}
		const gap = 12
		rows := append([]box{b.newKeyBank(puzzle.Grid)}, b.listClueRows(puzzle.Grid, entriesByText)...)
		// The cells shrink to keep the clues on the grid's page.
		side := math.Floor((b.getMaxBlockHeight() - gap - joinColumn(gap, rows...).height) / float64(puzzle.RowCount))
		grid, cells := b.addNumber(len(keyGrids), box{}), b.newGrid(puzzle.Grid, min(max(side, minCrosswordCellSide), maxCrosswordCellSide), false)
		grid.addBox(cells, (b.contentWidth-cells.width)/2, 0)
		blocks = append(blocks, b.keepTogether(gap, slices.Insert(rows, 0, grid))...)
		keyGrids = append(keyGrids, b.addNumber(len(keyGrids), b.newGrid(puzzle.Grid, 15.5, true)))
	}
	return section{blocks, wrapRows(b.contentWidth, 10, keyGrids), 22}
}

// newGrid returns grid in cells of side, with its givens or, if isSolved, every character.
func (b *builder) newGrid(grid *crossword.Grid, side float64, isSolved bool) box {
	result := box{axis: side / 2}
	// Without shading, a gap that is surrounded by cells would look like a blank.
	height := side * float64(grid.RowCount)
	result.addHorizontalLine(stroke{width: height, gray: paleGray}, 0, height/2, side*float64(grid.ColumnCount))
	for _, cell := range grid.Cells {
		result.addHorizontalLine(stroke{width: side, gray: white}, side*float64(cell.Column), side*(float64(cell.Row)+0.5), side)
	}
	for _, cell := range grid.Cells {
		text := " "
		if isSolved || grid.Given[cell] {
			text = strings.Join(b.FormatForms(grid.GetGlyph(cell, b.Standard)), "")
		}
		result.addBox(b.newCell(text, side), side*float64(cell.Column), side*float64(cell.Row))
	}
	for index, entry := range grid.Entries {
		if !isSolved && (index == 0 || grid.Entries[index-1].Number != entry.Number) {
			result.addBox(b.newText(strconv.Itoa(entry.Number), 7, black), side*float64(entry.Start.Column)+1.2, side*float64(entry.Start.Row)+0.8)
		}
	}
	return result
}

func (b *builder) newKeyBank(grid *crossword.Grid) box {
	keys := make([]box, len(grid.Keys))
	for index, key := range grid.Keys {
		keys[index] = b.newText(strings.Join(b.FormatForms(grid.GetKeyGlyph(key, b.Standard)), "/"), headingSize, black)
	}
	return b.newChoiceBank(keys, 7)
}

// listClueRows returns the clues across beside the clues down or, if a teacher's meanings are too long for that, a row for each.
func (b *builder) listClueRows(grid *crossword.Grid, entriesByText map[string]*dictionary.Entry) []box {
	const size, gap, maxColumnHeight = 11.5, 6, 400
	listClues := func(direction crossword.Direction, width float64) []box {
		clues := []box{b.newText(b.Translate("worksheet.direction."+string(direction)), bodySize, black)}
		for _, gridEntry := range grid.Entries {
			entry := cmp.Or(entriesByText[gridEntry.Idiom.String()], dictionary.DescribeText(gridEntry.Idiom.String()))
			if gridEntry.Direction == direction && entry.HasMeaning() {
				clues = append(clues, b.addLabel(strconv.Itoa(gridEntry.Number), b.newMeaning(entry, size, width-numberWidth-gap)))
			}
		}
		return clues
	}
	columns := joinColumn(gap, listClues(crossword.Across, b.contentWidth/2)...)
	columns.addBox(joinColumn(gap, listClues(crossword.Down, b.contentWidth/2)...), b.contentWidth/2, 0)
	if columns.height <= maxColumnHeight {
		return []box{columns}
	}
	return append(listClues(crossword.Across, b.contentWidth), listClues(crossword.Down, b.contentWidth)...)
}
