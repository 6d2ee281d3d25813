package store

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"uuid"

	"github.com/stretchr/testify/require"
)

const (
	noteType  = "note"
	countType = DerivedPrefix + "count"
	// childVariable holds the data directory in a child process, and childNameVariable the key that it writes.
	childVariable     = "STORE_TEST_DIRECTORY"
	childNameVariable = "STORE_TEST_NAME"
)

// testOptions derives the number of notes of each key.
var testOptions = Options{ProjectionVersion: "1", Projections: map[string]Projection{noteType: func(events []Event) []Event {
	return []Event{{Type: countType, Key: events[0].Key, Time: int64(len(events))}}
}}}

func openStore(t testing.TB, dataDirectory string) *Store {
	s := Open(dataDirectory, testOptions)
	t.Cleanup(func() { releaseFiles(t, s) })
	return s
}

// releaseFiles does what the exit of s's process would, without a flush. Windows may not delete an open file.
func releaseFiles(t testing.TB, s *Store) {
	s.stopWorker()
	if err := s.view.index.closeFile(); !errors.Is(err, os.ErrClosed) {
		require.NoError(t, err)
	}
}

func newNote(key, text string) Event {
	return Event{Type: noteType, Key: key, Fields: EncodeFields(map[string]string{"text": text})}
}

// newNotes returns sorted events that are ready for Merge. 1,000 are enough for an index.
func newNotes(count int) (events []Event) {
	for i := range count {
		event := newNote(fmt.Sprintf("key %03d", i%300), "画蛇添足")
		event.ID, event.Time = uuid.NewV7(), int64(i+1)
		events = append(events, event)
	}
	return SortUnique(events)
}

func readNotes(s *Store) []Event { return slices.Collect(s.ReadType(noteType)) }

// readCounts relies on every key that starts with "key" being in the index, if there is one.
func readCounts(s *Store) []Event {
	return slices.Collect(s.ReadDerived(noteType, countType, func(event Event) bool {
		return s.view.index == nil || !strings.HasPrefix(event.Key, "key")
	}))
}

// createHistory leaves an index, a tail and a local event, with no clean exit. It returns the notes.
func createHistory(t *testing.T, dataDirectory string) []Event {
	s := openStore(t, dataDirectory)
	_, err := s.Merge(newNotes(1000))
	require.NoError(t, err)
	s.Append(newNote("key 001", "recent"), newNote("last", "recent"))
	s.SetLocal(newNote("draft", "ho"))
	require.NoError(t, s.Flush())
	s.stopWorker()
	defer releaseFiles(t, s)
	return readNotes(s)
}

func readDirectory(t *testing.T, dataDirectory string) map[string]string {
	entries, err := os.ReadDir(dataDirectory)
	require.NoError(t, err)
	contents := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dataDirectory, entry.Name()))
		require.NoError(t, err)
		contents[entry.Name()] = string(content)
	}
	return contents
}

// newChildCommand runs the current test in a child process.
func newChildCommand(t *testing.T, dataDirectory, name string) *exec.Cmd {
	executable, err := os.Executable()
	require.NoError(t, err)
	testName, _, _ := strings.Cut(t.Name(), "/")
	command := exec.CommandContext(t.Context(), executable, "-test.run=^"+testName+"$")
	command.Env = append(os.Environ(), childVariable+"="+dataDirectory, childNameVariable+"="+name)
	return command
}
