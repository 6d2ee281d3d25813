package lists

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// The sizes of a page of the table. Above maxHorizontalColumnCount columns the idioms are written vertically.
const (
	wideColumnCount, narrowColumnCount = 20, 6
	maxHorizontalColumnCount           = 7
	maxPercentSignColumnCount          = 12
	pageRowCount                       = 50
)

// tableGeometry has the widths of a row's parts, at scale 1.
type tableGeometry struct{ nameWidth, maxCellWidth, scoreWidth, gap float32 }

// newRow gives cells equal widths between name and score, which may be nil. Each is at least height high.
func (g tableGeometry) newRow(height float32, name widgets.Object, cells []widgets.Object, score widgets.Object) widgets.Object {
	children := append(append([]widgets.Object{name}, cells...), score)
	return widgets.NewCustomLayout(func(size fyne.Size) float32 {
		nameWidth, scoreWidth, gap, rowHeight := theme.ScaleLength(g.nameWidth), theme.ScaleLength(g.scoreWidth), theme.ScaleLength(g.gap), theme.ScaleLength(height)
		cellWidth := float32(math.Floor(float64(min(theme.ScaleLength(g.maxCellWidth), (size.Width-nameWidth-scoreWidth)/float32(len(cells))))))
		for _, cell := range cells {
			rowHeight = max(rowHeight, widgets.FitWidth(cell, cellWidth-gap)+gap)
		}
		for index, cell := range cells {
			widgets.SetBounds(cell, nameWidth+float32(index)*cellWidth+gap/2, gap/2, cellWidth-gap, rowHeight-gap)
		}
		namePadding := theme.ScaleLength(4)
		widgets.SetBounds(name, namePadding, 0, nameWidth-2*namePadding, rowHeight)
		widgets.SetBounds(score, nameWidth+float32(len(cells))*cellWidth, 0, scoreWidth, rowHeight)
		return rowHeight
	}, children...)
}

// selectPage clamps *pageIndex, and returns the range of its page. The pages are of nearly equal size.
func selectPage(pageIndex *int, count, maxPageSize int) (start, end int) {
	pageCount := (count + maxPageSize - 1) / maxPageSize
	pageSize := (count + pageCount - 1) / pageCount
	*pageIndex = min(max(*pageIndex, 0), pageCount-1)
	return *pageIndex * pageSize, min((*pageIndex+1)*pageSize, count)
}

// newPager returns nil if the range is the whole of count.
func (v *resultsView) newPager(rangeKey string, pageIndex *int, start, end, count int) widgets.Object {
	if end-start == count {
		return nil
	}
	newButton := func(icon widgets.Icon, labelKey string, step int) widgets.Object {
		return widgets.NewIconButton(icon, v.Translate(labelKey), widgets.Quiet, func() {
			*pageIndex += step
			v.Router.Refresh()
		})
	}
	return widgets.NewRow(0, widgets.NewSpacer(), newButton(widgets.BackIcon, "homework.previous-page", -1),
		widgets.NewLabel(v.Translate(rangeKey, "First", start+1, "Last", end, "Total", count), widgets.Note), newButton(widgets.ForwardIcon, "homework.next-page", 1), widgets.NewSpacer())
}

func (v *resultsView) newTable(table *homework.Table, isWide bool) widgets.Object {
	geometry, maxColumnCount := tableGeometry{76, 56, 28, 4}, narrowColumnCount
	if isWide {
		geometry, maxColumnCount = tableGeometry{120, 112, 64, 4}, int(wideColumnCount/theme.GetCurrent().TextScale)
	}
	rows := table.ListRows()
	start, end := selectPage(&v.columnPageIndex, len(table.Items), maxColumnCount)
	firstRow, endRow := selectPage(&v.rowPageIndex, len(rows), pageRowCount)
	isHorizontal := isWide && len(table.Items) <= maxHorizontalColumnCount
	hasPercentSigns := isWide && end-start <= maxPercentSignColumnCount
	var headings, shares []widgets.Object
	for index := start; index < end; index++ {
		headings = append(headings, newColumnHeading(v.FormatHeadword(table.Items[index].GetEntry()), isHorizontal))
		share := fmt.Sprintf("%.0f", math.Round(100*table.ComputeCorrectShare(index)))
		if hasPercentSigns {
			share += "%"
		}
		shares = append(shares, widgets.NewLabel(share, widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true}))
	}
	newNote := func(text string) widgets.Object { return widgets.NewLabel(text, widgets.Note) }
	classLabel := v.Translate("homework.class")
	if !hasPercentSigns {
		classLabel += " %"
	}
	lines := []widgets.Object{v.newPager("homework.idiom-range", &v.columnPageIndex, start, end, len(table.Items)), geometry.newRow(0, newNote(""), headings, newNote(""))}
	for _, row := range rows[firstRow:endRow] {
		var cells []widgets.Object
		for _, mark := range row.Marks[start:end] {
			cells = append(cells, v.newMarkCell(mark, isHorizontal))
		}
		score := fmt.Sprintf("%d / %d", row.Marks.CountMark(homework.Correct), len(row.Marks))
		displayedScore := score
		if !isWide {
			displayedScore = strconv.Itoa(row.Marks.CountMark(homework.Correct))
		}
		content := geometry.newRow(widgets.MinTouchTargetSize, widgets.NewLabel(row.Pupil, widgets.Body), cells, widgets.NewLabel(displayedScore, widgets.Style{Size: widgets.SmallSize, Centered: true}))
		button := widgets.NewContentButton(row.Pupil, widgets.BoxStyle{Radius: 8}, content, func() { v.showPupil(table, row) })
		button.State = score
		lines = append(lines, button)
	}
	// In the narrowest columns, 100 fits only without the gap.
	geometry.gap = 0
	return widgets.NewColumn(0, append(lines, geometry.newRow(30, newNote(classLabel), shares, newNote("")),
		v.newPager("homework.pupil-range", &v.rowPageIndex, firstRow, endRow, len(rows)), v.newLegend(isHorizontal))...)
}

// newColumnHeading writes an idiom on one line, or a character to a line. A saying is cut short.
func newColumnHeading(text string, isHorizontal bool) widgets.Object {
	style := widgets.Style{Size: widgets.BodySize + 1, Centered: true}
	if isHorizontal {
		return widgets.NewLabel(text, style)
	}
	chars := []rune(text)
	if len(chars) > dictionary.Length+1 {
		chars = append(chars[:dictionary.Length], '…')
	}
	var labels []widgets.Object
	for _, char := range chars {
		labels = append(labels, widgets.NewFixedSize(0, 20*theme.GetCurrent().TextScale, widgets.NewLabel(string(char), style)))
	}
	return widgets.NewColumn(0, labels...)
}

var markColors = [...]guess.Mark{homework.Correct: guess.Correct, homework.Hinted: guess.Present, homework.Missed: guess.Absent}

func (v *resultsView) newMarkCell(mark homework.Mark, hasRoomForWord bool) widgets.Object {
	text := format.GetMarkSymbol(mark)
	if mark == homework.Unplayed {
		return widgets.NewLabel(text, widgets.Style{Muted: true, Centered: true})
	}
	if mark == homework.Hinted && hasRoomForWord {
		text = v.FormatMarkName(mark)
	}
	fill, ink := theme.GetCurrent().GetMarkColors(markColors[mark])
	return widgets.NewStack(widgets.NewBox(widgets.BoxStyle{Fill: fill, Radius: 6}), widgets.NewLabel(text, widgets.Style{Color: ink, Centered: true}))
}

// newLegend returns nil where the cells explain themselves.
func (v *resultsView) newLegend(hasRoomForWord bool) widgets.Object {
	if hasRoomForWord {
		return nil
	}
	var parts []string
	for _, mark := range []homework.Mark{homework.Correct, homework.Hinted, homework.Missed, homework.Unplayed} {
		parts = append(parts, format.GetMarkSymbol(mark)+" "+v.FormatMarkName(mark))
	}
	return widgets.NewText(strings.Join(parts, "   "), widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true})
}
