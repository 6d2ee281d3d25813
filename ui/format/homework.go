package format

import (
	"bytes"
	"image/png"
	"io"
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/engine/lists/homework"
)

// FormatTask names what pupils do in an assignment.
func (f *Formatter) FormatTask(task homework.Task) string {
	if level, isPuzzle := task.GetLevel(); isPuzzle {
		return f.FormatLevelName(level)
	}
	return f.Translate("homework.task." + string(task))
}

// FormatDue says when an assignment is due.
func (f *Formatter) FormatDue(due daily.Number) string {
	return f.Translate("homework.due", "Date", f.FormatDate(due))
}

// FormatAssignmentFacts gives an assignment's size, task and due date.
func (f *Formatter) FormatAssignmentFacts(assignment homework.Assignment) string {
	return strings.Join([]string{f.TranslateCount("lists.count", len(assignment.Items)), f.FormatTask(assignment.Task), f.FormatDue(assignment.Due)}, " · ")
}

// FormatAssignmentMessage returns the code under a line that tells pupils what to do with it.
func (f *Formatter) FormatAssignmentMessage(assignment homework.Assignment) string {
	return f.Translate("homework.message", "Name", assignment.Name, "Due", f.FormatDue(assignment.Due)) + "\n" + assignment.EncodeCode() + "\n"
}

// FormatSkippedItems says that texts do not suit task, or returns "" if there are none.
func (f *Formatter) FormatSkippedItems(task homework.Task, texts []string) string {
	if _, isPuzzle := task.GetLevel(); isPuzzle || len(texts) == 0 {
		return f.FormatSkippedSayings(texts)
	}
	return f.Translate("homework.skipped", "Text", TruncateText(f.JoinIdioms(texts)))
}

// FormatHomeworkProgress says how much of an assignment is done or, once all is, how much was correct.
func (f *Formatter) FormatHomeworkProgress(h app.Homework) string {
	if h.IsComplete() {
		return f.Translate("homework.score", "Number", h.Marks.CountMark(homework.Correct), "Total", len(h.Marks))
	}
	return f.Translate("homework.progress", "Number", h.Marks.CountCompleted(), "Total", len(h.Marks))
}

// FormatMarkName names a mark in words.
func (f *Formatter) FormatMarkName(mark homework.Mark) string {
	return f.Translate("homework.mark." + mark.String())
}

// GetMarkSymbol returns a mark as one character.
func GetMarkSymbol(mark homework.Mark) string {
	return [...]string{homework.Unplayed: "-", homework.Correct: "✓", homework.Hinted: "?", homework.Missed: "×"}[mark]
}

// FormatCodeProblems names each code that was not read.
func (f *Formatter) FormatCodeProblems(problems []homework.Problem) []string {
	lines := make([]string, len(problems))
	for index, problem := range problems {
		lines[index] = f.Translate("homework.problem."+string(problem.Cause), "Line", problem.Line, "Name", TruncateText(problem.Name))
	}
	return lines
}

// FormatCollection says how many results were added and how many were already there.
func (f *Formatter) FormatCollection(report app.CollectionReport) string {
	text := f.TranslateCount("homework.collected", report.AddedCount)
	if report.RepeatedCount > 0 {
		text += " " + f.TranslateCount("homework.repeated", report.RepeatedCount)
	}
	return text
}

// FormatHardestListName names the list of an assignment's hardest idioms.
func (f *Formatter) FormatHardestListName(assignment homework.Assignment) string {
	const maxNameLength = app.MaxListName - 20
	name := []rune(assignment.Name)
	return f.Translate("homework.hardest-name", "Name", string(name[:min(len(name), maxNameLength)]))
}

// WriteResultsWorkbook writes the table of pupils by idioms as an .xlsx.
func (f *Formatter) WriteResultsWorkbook(output io.Writer, table *homework.Table) error {
	styles := [...]document.CellStyle{homework.Correct: document.GreenStyle, homework.Hinted: document.YellowStyle, homework.Missed: document.GreyStyle}
	var markNames [len(styles)]string
	for mark := homework.Correct; mark <= homework.Missed; mark++ {
		markNames[mark] = f.FormatMarkName(mark)
	}
	newHeader := func(text string) document.OutputCell {
		return document.OutputCell{Text: text, Style: document.HeaderStyle}
	}
	header, footer := []document.OutputCell{newHeader(f.Translate("homework.pupil"))}, []document.OutputCell{newHeader(f.Translate("homework.class"))}
	for index, item := range table.Items {
		header = append(header, newHeader(f.FormatHeadword(item.GetEntry())))
		footer = append(footer, document.OutputCell{Number: table.ComputeCorrectShare(index), IsNumber: true, Style: document.PercentStyle})
	}
	rows := [][]document.OutputCell{append(header, newHeader(f.Translate("homework.total")))}
	for _, row := range table.ListRows() {
		cells := []document.OutputCell{newHeader(row.Pupil)}
		for _, mark := range row.Marks {
			cells = append(cells, document.OutputCell{Text: markNames[mark], Style: styles[mark]})
		}
		rows = append(rows, append(cells, document.OutputCell{Number: float64(row.Marks.CountMark(homework.Correct)), IsNumber: true}))
	}
	return document.WriteWorkbook(output, f.Translate("homework.results"), append(rows, footer))
}

// EncodeQRImage returns a code as a PNG that is large enough to print.
func EncodeQRImage(code string) ([]byte, error) {
	const moduleSize = 12
	picture, err := homework.RenderQR(code, moduleSize)
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	err = png.Encode(&content, picture)
	return content.Bytes(), err
}
