package homework

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Mark is the outcome of a pupil's first attempt at one item. Codes and saves store the numbers.
type Mark uint8

// The marks.
const (
	Unplayed Mark = iota
	Correct
	Hinted
	Missed
)

// String returns the name that JSON output and catalogue keys use.
func (m Mark) String() string { return [...]string{"unplayed", "correct", "hint", "missed"}[m] }

// Marks has a Mark for each item of an assignment.
type Marks []Mark

// CountMark returns how many of the marks equal mark.
func (m Marks) CountMark(mark Mark) (count int) {
	for _, other := range m {
		if other == mark {
			count++
		}
	}
	return count
}

// CountCompleted returns the number of items that have been played.
func (m Marks) CountCompleted() int { return len(m) - m.CountMark(Unplayed) }

// isExtendedBy reports whether later has every completed mark of m.
func (m Marks) isExtendedBy(later Marks) bool {
	return slices.EqualFunc(m, later, func(mark, laterMark Mark) bool { return mark == Unplayed || mark == laterMark })
}

// Result is all that a pupil hands in.
type Result struct {
	AssignmentID, Pupil string
	Marks               Marks
}

// Table is a class's results for one assignment.
type Table struct {
	Assignment
	// Results is in the order of arrival. Each has a Mark for every item.
	Results []Result

	// indexesByName maps a folded name to indexes in Results. AddResult builds it.
	indexesByName map[string][]int
}

// foldPupilName removes the differences of letter case, width and spacing.
func foldPupilName(name string) string {
	return strings.ReplaceAll(cases.Fold().String(norm.NFKC.String(name)), " ", "")
}

// AddResult reports whether the table changed. Only first attempts count, so one pupil's codes never contradict
// each other: the most complete is kept, and a code that contradicts them is from another pupil of that name.
func (t *Table) AddResult(result Result) bool {
	if t.indexesByName == nil {
		t.indexesByName = map[string][]int{}
		for index, existing := range t.Results {
			name := foldPupilName(existing.Pupil)
			t.indexesByName[name] = append(t.indexesByName[name], index)
		}
	}
	name := foldPupilName(result.Pupil)
	indexes := t.indexesByName[name]
	if slices.ContainsFunc(indexes, func(index int) bool { return result.Marks.isExtendedBy(t.Results[index].Marks) }) {
		return false
	}
	for _, index := range indexes {
		if t.Results[index].Marks.isExtendedBy(result.Marks) {
			t.Results[index].Marks = result.Marks
			return true
		}
	}
	t.indexesByName[name], t.Results = append(indexes, len(t.Results)), append(t.Results, result)
	return true
}

// Row is a result as a table displays it.
type Row struct {
	// Pupil has a number appended if an earlier result has the same name.
	Pupil string
	Marks Marks
	// ResultIndex is the index in Table.Results.
	ResultIndex int
}

// ListRows returns the results by name, with a leading class number in numeric order.
func (t *Table) ListRows() []Row {
	rows, sortKeys, nameCounts := make([]Row, len(t.Results)), make([]string, len(t.Results)), map[string]int{}
	for index, result := range t.Results {
		name := foldPupilName(result.Pupil)
		rows[index] = Row{result.Pupil, result.Marks, index}
		if nameCounts[name]++; nameCounts[name] > 1 {
			rows[index].Pupil = fmt.Sprintf("%s (%d)", result.Pupil, nameCounts[name])
		}
		rest := strings.TrimLeft(name, "0123456789")
		sortKeys[index] = fmt.Sprintf("%20s%s", name[:len(name)-len(rest)], rest)
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return strings.Compare(sortKeys[a.ResultIndex], sortKeys[b.ResultIndex]) })
	return rows
}

func (t *Table) getColumn(itemIndex int) Marks {
	marks := make(Marks, len(t.Results))
	for index, result := range t.Results {
		marks[index] = result.Marks[itemIndex]
	}
	return marks
}

// ComputeCorrectShare returns the share, from 0 to 1, of the results that have an item Correct.
func (t *Table) ComputeCorrectShare(itemIndex int) float64 {
	return float64(t.getColumn(itemIndex).CountMark(Correct)) / float64(max(len(t.Results), 1))
}

// maxHardestCount keeps the hardest idioms to one lesson.
const maxHardestCount = 10

// ListHardestIndexes returns the indexes of the items that at least a third of the pupils who played them missed or
// needed a hint for, the hardest first. If there are none, it returns those with the greatest such share above 0.
func (t *Table) ListHardestIndexes() (indexes []int) {
	errorRates := make([]float64, len(t.Items))
	for index := range t.Items {
		column := t.getColumn(index)
		errorRates[index] = float64(column.CountCompleted()-column.CountMark(Correct)) / float64(max(column.CountCompleted(), 1))
	}
	threshold := min(1.0/3, slices.Max(errorRates))
	for index, rate := range errorRates {
		if rate > 0 && rate >= threshold {
			indexes = append(indexes, index)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(errorRates[b], errorRates[a]) })
	return indexes[:min(len(indexes), maxHardestCount)]
}
