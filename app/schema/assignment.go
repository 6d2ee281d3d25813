package schema

import (
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/homework"
)

// The event types of an assignment on the teacher's device and on a pupil's. The key is the assignment's ID.
// The latest event for a key is the current value, and one without fields is a deletion.
const (
	CreatedAssignmentType = "assignment-created"
	JoinedAssignmentType  = "assignment-joined"
)

// Assignment is a stored assignment.
type Assignment struct {
	homework.Assignment
	// ListID is the teacher's list, or empty.
	ListID string
	// Updated is in Unix milliseconds.
	Updated int64
}

// mapItemFields returns the item's fields by the name of the event field that lists them.
func mapItemFields(item *lists.Item) map[string]*string {
	return map[string]*string{
		"idioms": &item.Text, "traditional": &item.Traditional, "readings": &item.Reading, "meanings": &item.Meaning, "english": &item.English, "examples": &item.Example,
	}
}

// Encode returns the event of eventType that stores the assignment.
func (a Assignment) Encode(eventType string) store.Event {
	columns := map[string][]string{}
	for index := range a.Items {
		for name, field := range mapItemFields(&a.Items[index]) {
			if *field != "" {
				columns[name] = append(append(columns[name], make([]string, index-len(columns[name]))...), *field)
			}
		}
	}
	values := map[string]string{"name": a.Name, "task": string(a.Task), "due": store.FormatInt(a.Due), "list": a.ListID}
	for name, column := range columns {
		values[name] = store.FormatList(column)
	}
	return store.Event{Type: eventType, Key: a.ID, Time: a.Updated, Fields: store.EncodeFields(values)}
}

// DecodeAssignment reverses Assignment.Encode.
func DecodeAssignment(event store.Event) Assignment {
	fields := event.Fields
	a := Assignment{homework.Assignment{
		ID: event.Key, Name: fields.GetText("name"), Task: homework.Task(fields.GetText("task")), Due: daily.Number(fields.GetInt("due")),
		Items: make([]lists.Item, len(fields.GetList("idioms"))),
	}, fields.GetText("list"), event.Time}
	var item lists.Item
	for name, field := range mapItemFields(&item) {
		for index, value := range fields.GetList(name) {
			if index < len(a.Items) {
				item = a.Items[index]
				*field = value
				a.Items[index] = item
			}
		}
	}
	return a
}
