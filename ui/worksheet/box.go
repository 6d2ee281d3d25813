package worksheet

import "math"

// Gray levels, from black.
const (
	black     uint8 = 0
	darkGray  uint8 = 90
	lightGray uint8 = 165
	paleGray  uint8 = 236
	white     uint8 = 255
)

// textRun is text in one font. x and y are the start of its baseline.
type textRun struct {
	x, y, width, size float64
	gray              uint8
	text              string
}

// stroke is the look of a line. dashLength is 0 for a solid one.
type stroke struct {
	width, dashLength float64
	gray              uint8
}

var (
	borderStroke = stroke{width: 0.7}
	ruleStroke   = stroke{width: 0.5, gray: lightGray}
	guideStroke  = stroke{width: 0.4, dashLength: 1.6, gray: lightGray}
)

// line runs right or down from x and y.
type line struct {
	stroke
	x, y, length float64
	isVertical   bool
}

// box is a drawing, from one character to a whole page. Lengths are in points from its top left.
type box struct {
	width, height float64
	// axis is the distance from the top at which boxes in a row are aligned: the middle of a character.
	axis  float64
	texts []textRun
	lines []line
}

// addBox draws child at x and y, and grows to contain it.
func (b *box) addBox(child box, x, y float64) {
	for _, run := range child.texts {
		run.x, run.y = run.x+x, run.y+y
		b.addRun(run)
	}
	for _, childLine := range child.lines {
		childLine.x, childLine.y = childLine.x+x, childLine.y+y
		b.lines = append(b.lines, childLine)
	}
	b.width, b.height = max(b.width, x+child.width), max(b.height, y+child.height)
}

// addRun merges run into the previous one if it continues it, so that a PDF reader finds whole sentences.
func (b *box) addRun(run textRun) {
	const tolerance = 0.001
	if len(b.texts) > 0 {
		last := &b.texts[len(b.texts)-1]
		if last.size == run.size && last.gray == run.gray && math.Hypot(last.x+last.width-run.x, last.y-run.y) < tolerance {
			last.text, last.width = last.text+run.text, last.width+run.width
			return
		}
	}
	b.texts = append(b.texts, run)
}

// addCentered draws child with its center at x and y.
func (b *box) addCentered(child box, x, y float64) {
	b.addBox(child, x-child.width/2, y-child.height/2)
}

func (b *box) addHorizontalLine(style stroke, x, y, length float64) {
	b.lines = append(b.lines, line{style, x, y, length, false})
}

func (b *box) addVerticalLine(style stroke, x, y, length float64) {
	b.lines = append(b.lines, line{style, x, y, length, true})
}

func (b *box) addRectangle(style stroke, x, y, width, height float64) {
	// The horizontal sides are extended to close the corners.
	b.addHorizontalLine(style, x-style.width/2, y, width+style.width)
	b.addHorizontalLine(style, x-style.width/2, y+height, width+style.width)
	b.addVerticalLine(style, x, y, height)
	b.addVerticalLine(style, x+width, y, height)
}

// joinRow puts children side by side, aligned on their axes.
func joinRow(gap float64, children ...box) (row box) {
	for _, child := range children {
		row.axis = max(row.axis, child.axis)
	}
	x := 0.0
	for _, child := range children {
		row.addBox(child, x, row.axis-child.axis)
		x += child.width + gap
	}
	return row
}

// joinColumn stacks children. Its axis is that of the first.
func joinColumn(gap float64, children ...box) (column box) {
	y := 0.0
	for index, child := range children {
		if index == 0 {
			column.axis = child.axis
		}
		column.addBox(child, 0, y)
		y += child.height + gap
	}
	return column
}

// wrapRows fills rows of at most maxWidth with children.
func wrapRows(maxWidth, gap float64, children []box) (rows []box) {
	const tolerance = 0.01
	start, width := 0, 0.0
	for index, child := range children {
		if index > start && width+child.width > maxWidth+tolerance {
			rows, start, width = append(rows, joinRow(gap, children[start:index]...)), index, 0
		}
		width += child.width + gap
	}
	if start < len(children) {
		rows = append(rows, joinRow(gap, children[start:]...))
	}
	return rows
}

// wrapGrid is wrapRows in equal columns of at least columnWidth. A wider child spans several.
func wrapGrid(maxWidth, columnWidth float64, children []box) []box {
	const minGap = 6
	pitch := maxWidth / math.Floor(maxWidth/(columnWidth+minGap))
	spans := make([]box, len(children))
	for index, child := range children {
		child.width = min(math.Ceil((child.width+minGap)/pitch)*pitch, maxWidth)
		spans[index] = child
	}
	return wrapRows(maxWidth, 0, spans)
}

// addFrame returns content inside a rectangle of width.
func addFrame(content box, width, padding float64) box {
	frame := box{width: width, height: content.height + 2*padding}
	frame.addRectangle(ruleStroke, 0, 0, width, frame.height)
	frame.addBox(content, (width-content.width)/2, padding)
	return frame
}
