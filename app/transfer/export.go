// Package transfer moves events in and out of a store: export, import, the web game's file, and
// the migration of format 1. Its functions may run on any goroutine.
package transfer

import (
	"bufio"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"maps"
	"uuid"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
)

const (
	exportFormat  = "chengyu-wordle"
	exportVersion = 2
	// progressInterval is the number of items between calls of a ProgressFunc.
	progressInterval = 2048
)

// ProgressFunc receives the completed fraction, from 0 to 1, on the goroutine that does the work. It may be nil.
type ProgressFunc func(fraction float64)

func (p ProgressFunc) reportFraction(fraction float64) {
	if p != nil {
		p(fraction)
	}
}

// reportItem reports item index of itemCount, in a phase that spans the fractions from start to end.
func (p ProgressFunc) reportItem(start, end float64, index, itemCount int) {
	if index%progressInterval == 0 {
		p.reportFraction(start + (end-start)*float64(index)/float64(itemCount))
	}
}

type eventJSON struct {
	Type   string            `json:"type"`
	Key    string            `json:"key"`
	Time   int64             `json:"time"`
	ID     uuid.UUID         `json:"id,omitzero"`
	Fields map[string]string `json:"fields"`
}

func (e eventJSON) toEvent() store.Event {
	return store.Event{Type: e.Type, Key: e.Key, Time: e.Time, ID: e.ID, Fields: store.EncodeFields(e.Fields)}
}

// Export writes every event, including unsaved ones, and the drafts. The same events give the same bytes.
// If the saves cannot be read it writes nothing.
func Export(saves *store.Store, writer io.Writer, progress ProgressFunc) error {
	progress.reportFraction(0)
	events, err := saves.ReadAll()
	if err != nil {
		return err
	}
	output := bufio.NewWriter(writer)
	if _, err := fmt.Fprintf(output, "{\n  \"format\": %q,\n  \"version\": %d", exportFormat, exportVersion); err != nil {
		return err
	}
	if err := writeSection(output, "events", events, progress); err != nil {
		return err
	}
	if err := writeSection(output, "drafts", saves.ListLocal(schema.DraftType), nil); err != nil {
		return err
	}
	if _, err := output.WriteString("\n}\n"); err != nil {
		return err
	}
	defer progress.reportFraction(1)
	return output.Flush()
}

func writeSection(output io.Writer, name string, events []store.Event, progress ProgressFunc) error {
	if _, err := fmt.Fprintf(output, ",\n  %q: [", name); err != nil {
		return err
	}
	separator, values := "", map[string]string{}
	for i, event := range events {
		progress.reportItem(0.2, 1, i, len(events))
		clear(values)
		maps.Insert(values, event.Fields.All())
		line, err := json.Marshal(eventJSON{event.Type, event.Key, event.Time, event.ID, values}, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(output, "%s\n    %s", separator, line); err != nil {
			return err
		}
		separator = ","
	}
	_, err := io.WriteString(output, "\n  ]")
	return err
}
