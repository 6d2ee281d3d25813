package app

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/homework"
)

// DefaultDueDayCount is how many days pupils have unless the teacher chooses.
const DefaultDueDayCount = 7

// classResultsType is the local event type of an assignment's results, whose key is the assignment's ID.
// A local event is in no export, and deleting it leaves no copy of the pupils' names.
const classResultsType = "class-results"

// Why the teacher's request is refused.
var (
	ErrDueInPast = errors.New("due day is before today")
	ErrNoHardest = errors.New("no result has a miss or a hint")
)

// Assignment is a stored assignment.
type Assignment = schema.Assignment

// listAssignments returns the assignments of eventType that exist, the most recent first.
func (a *App) listAssignments(eventType string, includes func(latest store.Event) bool) (assignments []Assignment) {
	events := slices.Collect(a.store.ReadType(eventType))
	for index, event := range events {
		if isLatest := index+1 == len(events) || events[index+1].Key != event.Key; isLatest && event.Fields != "" && includes(event) {
			assignments = append(assignments, schema.DecodeAssignment(event))
		}
	}
	slices.SortStableFunc(assignments, func(x, y Assignment) int { return cmp.Compare(y.Updated, x.Updated) })
	return assignments
}

func (a *App) findAssignment(eventType, id string) (Assignment, bool) {
	events := a.store.ReadKey(eventType, id)
	if len(events) == 0 || events[len(events)-1].Fields == "" {
		return Assignment{}, false
	}
	return schema.DecodeAssignment(events[len(events)-1]), true
}

// saveAssignment makes the assignment the most recent one of eventType, whatever the clock says.
func (a *App) saveAssignment(eventType string, assignment Assignment) Assignment {
	assignment.Updated = a.getEventTime()
	for event := range a.store.ReadType(eventType) {
		assignment.Updated = max(assignment.Updated, event.Time+1)
	}
	a.store.Append(assignment.Encode(eventType))
	return assignment
}

// ListCreatedAssignments returns the assignments that were set on this device, the most recent first.
func (a *App) ListCreatedAssignments() []Assignment {
	return a.listAssignments(schema.CreatedAssignmentType, func(store.Event) bool { return true })
}

// CreateAssignment sets the idioms of list as homework under name. skipped has those that do not suit task.
func (a *App) CreateAssignment(list List, name string, task homework.Task, due daily.Number) (assignment Assignment, skipped []string, err error) {
	if due < a.GetToday() {
		return Assignment{}, nil, ErrDueInPast
	}
	created, skipped, err := homework.NewAssignment(name, task, due, list.ListItems())
	if err != nil {
		return Assignment{}, skipped, err
	}
	return a.saveAssignment(schema.CreatedAssignmentType, Assignment{Assignment: created, ListID: list.ID}), skipped, nil
}

// RemoveAssignment deletes an assignment that was set on this device, and its results.
func (a *App) RemoveAssignment(id string) {
	a.saveResults(id, nil)
	a.store.Append(store.Event{Type: schema.CreatedAssignmentType, Key: id, Time: a.getEventTime()})
}

// LoadResults returns the results that have been collected for an assignment.
func (a *App) LoadResults(assignment Assignment) *homework.Table {
	table := &homework.Table{Assignment: assignment.Assignment}
	for _, line := range a.store.GetLocal(classResultsType, assignment.ID).Fields.GetList("results") {
		digits, pupil, _ := strings.Cut(line, " ")
		marks := make(homework.Marks, len(assignment.Items))
		for index := range min(len(marks), len(digits)) {
			marks[index] = min(homework.Mark(digits[index]-'0'), homework.Missed)
		}
		table.Results = append(table.Results, homework.Result{AssignmentID: assignment.ID, Pupil: pupil, Marks: marks})
	}
	return table
}

func (a *App) saveResults(assignmentID string, results []homework.Result) {
	lines := make([]string, len(results))
	for index, result := range results {
		digits := make([]byte, len(result.Marks))
		for markIndex, mark := range result.Marks {
			digits[markIndex] = '0' + byte(mark)
		}
		lines[index] = string(digits) + " " + result.Pupil
	}
	a.store.SetLocal(store.Event{Type: classResultsType, Key: assignmentID, Time: a.getEventTime(), Fields: store.EncodeFields(map[string]string{"results": store.FormatList(lines)})})
}

// RemoveResult deletes the result of the pupil that a homework.Row names, and reports whether there was one.
func (a *App) RemoveResult(assignment Assignment, pupil string) bool {
	table := a.LoadResults(assignment)
	for _, row := range table.ListRows() {
		if row.Pupil == pupil {
			a.saveResults(assignment.ID, slices.Delete(table.Results, row.ResultIndex, row.ResultIndex+1))
			return true
		}
	}
	return false
}

// CollectionReport says what CollectResults did.
type CollectionReport struct {
	// AddedCount counts the codes that changed a table, and RepeatedCount those that it already had.
	AddedCount, RepeatedCount int
	// Assignments has each assignment that a code was for, in the order of the codes.
	Assignments []Assignment
	Problems    []homework.Problem
}

// HasCreatedAssignment reports whether any of the results is for an assignment that was set on this device.
func (a *App) HasCreatedAssignment(codes homework.Codes) bool {
	return slices.ContainsFunc(codes.Results, func(result homework.LocatedResult) bool {
		return len(a.store.ReadKey(schema.CreatedAssignmentType, result.AssignmentID)) > 0
	})
}

// CollectResults adds each result to its assignment's table. An assignment that was set on another
// device is stored too, if its own code is among codes.
func (a *App) CollectResults(codes homework.Codes) CollectionReport {
	a.ReloadIfChanged()
	report, tables := CollectionReport{Problems: slices.Clone(codes.Problems)}, map[string]*homework.Table{}
	for _, result := range codes.Results {
		table, isLoaded := tables[result.AssignmentID]
		if !isLoaded {
			assignment, exists := a.findAssignment(schema.CreatedAssignmentType, result.AssignmentID)
			if index := slices.IndexFunc(codes.Assignments, func(other homework.Assignment) bool { return other.ID == result.AssignmentID }); !exists && index >= 0 {
				assignment, exists = a.saveAssignment(schema.CreatedAssignmentType, Assignment{Assignment: codes.Assignments[index]}), true
			}
			if exists {
				table, report.Assignments = a.LoadResults(assignment), append(report.Assignments, assignment)
			}
			tables[result.AssignmentID] = table
		}
		switch {
		case table == nil:
			report.Problems = append(report.Problems, homework.Problem{Cause: homework.UnknownAssignment, Line: result.Line, Name: result.Pupil})
		case len(result.Marks) != len(table.Items):
			report.Problems = append(report.Problems, homework.Problem{Cause: homework.Damaged, Line: result.Line, Name: result.Pupil})
		case table.AddResult(result.Result):
			report.AddedCount++
		default:
			report.RepeatedCount++
		}
	}
	for _, assignment := range report.Assignments {
		a.saveResults(assignment.ID, tables[assignment.ID].Results)
	}
	slices.SortStableFunc(report.Problems, func(x, y homework.Problem) int { return x.Line - y.Line })
	return report
}

// AddHardestList stores the table's hardest idioms, with their annotations, as the list name.
func (a *App) AddHardestList(name string, table *homework.Table) (List, error) {
	var items []lists.Item
	for _, index := range table.ListHardestIndexes() {
		items = append(items, table.Items[index])
	}
	if len(items) == 0 {
		return List{}, ErrNoHardest
	}
	return a.AddListItems(name, items)
}
