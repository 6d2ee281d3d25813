package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestReadingCreatesNothing(t *testing.T) {
	dataDirectory := filepath.Join(t.TempDir(), "new")
	s := openStore(t, dataDirectory)
	assert.Empty(t, readNotes(s))
	require.NoError(t, s.Erase())
	require.NoError(t, s.Close())
	assert.NoDirExists(t, dataDirectory)
}

func TestAnyTextSurvivesTheLog(t *testing.T) {
	text := rapid.OneOf(rapid.StringN(1, 20, -1), rapid.StringMatching(`[\\\t\n=ent]{1,6}`))
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.MapOf(text, text).Draw(t, "values")
		event := Event{Type: "x" + text.Draw(t, "type"), Key: text.Draw(t, "key"), Time: rapid.Int64().Draw(t, "time"), Fields: EncodeFields(values)}
		content := string(appendRecords(nil, event))
		events, validLength, err := parseLog(content)
		require.NoError(t, err)
		require.Equal(t, []Event{event}, events)
		require.Len(t, content, validLength)
		require.Equal(t, values, maps.Collect(event.Fields.All()))
	})
}

func FuzzParseLog(f *testing.F) {
	f.Add(string(appendRecords(nil, append(newNotes(2), headerEvent)...)))
	f.Fuzz(func(t *testing.T, content string) {
		events, validLength, _ := parseLog(content)
		require.LessOrEqual(t, validLength, len(content))
		reparsed, _, err := parseLog(string(appendRecords(nil, events...)))
		require.NoError(t, err)
		require.True(t, slices.Equal(events, reparsed))
	})
}

func TestEventsOfAKeyKeepTheirOrderWhenTheClockGoesBack(t *testing.T) {
	s := openStore(t, t.TempDir())
	for _, time := range []int64{500, 100, 100} {
		s.Append(Event{Type: noteType, Key: "key", Time: time})
	}
	var times []int64
	for _, event := range s.ReadKey(noteType, "key") {
		times = append(times, event.Time)
	}
	assert.Equal(t, []int64{500, 501, 502}, times)
}

func TestReadsAgreeAcrossIndexAndTail(t *testing.T) {
	dataDirectory := t.TempDir()
	createHistory(t, dataDirectory)
	s := openStore(t, dataDirectory)
	require.Len(t, s.view.tail, 2, "opening parses only the tail")
	for range 2 {
		all, err := s.ReadAll()
		require.NoError(t, err)
		require.Equal(t, all, readNotes(s))
		for key, expected := range groupEvents(all, getKey) {
			require.Equal(t, expected, s.ReadKey(noteType, key))
		}
		assert.Empty(t, s.ReadKey(noteType, "key 0005"))
		assert.Equal(t, deriveEvents(all, testOptions.Projections), SortUnique(readCounts(s)))

		s.Append(newNotes(1000)...)
		require.NoError(t, s.Close())
		s = openStore(t, dataDirectory)
		require.Empty(t, s.view.tail, "a long tail is indexed")
	}
}

func TestANewProjectionVersionDiscardsTheIndex(t *testing.T) {
	dataDirectory := t.TempDir()
	createHistory(t, dataDirectory)
	s := Open(dataDirectory, Options{ProjectionVersion: "2", Projections: map[string]Projection{noteType: func([]Event) []Event { return nil }}})
	assert.Empty(t, readCounts(s))
	require.NoError(t, s.Close())
}

func TestMergeIsSetUnion(t *testing.T) {
	s, events := openStore(t, t.TempDir()), newNotes(10)
	for _, step := range []struct{ incoming, expected []Event }{{events[:6], events[:6]}, {events[3:], events[6:]}, {events, nil}} {
		added, err := s.Merge(slices.Clone(step.incoming))
		require.NoError(t, err)
		assert.Equal(t, step.expected, added)
	}
	assert.Equal(t, events, readNotes(s))
}

func TestLocalEventsDoNotGrowTheFiles(t *testing.T) {
	dataDirectory := t.TempDir()
	s := openStore(t, dataDirectory)
	for i := range 100 {
		s.SetLocal(newNote("draft", strconv.Itoa(i)))
	}
	require.NoError(t, s.Close())
	contents := readDirectory(t, dataDirectory)
	assert.NotContains(t, contents, logNames[0])
	assert.Less(t, len(contents[localNames[0]]), 200)
	assert.Equal(t, []Event{newNote("draft", "99")}, openStore(t, dataDirectory).ListLocal(noteType))
}

func TestEraseRemovesEverythingForEveryProcess(t *testing.T) {
	dataDirectory := t.TempDir()
	createHistory(t, dataDirectory)
	require.NoError(t, os.Truncate(filepath.Join(dataDirectory, logNames[0]), 100))
	s, other := openStore(t, dataDirectory), openStore(t, dataDirectory)
	require.NoError(t, s.Erase())
	assert.Equal(t, Health{}, s.GetHealth())
	// Without POSIX deletion, Windows lists the removed index until other closes it.
	other.Reload()
	assert.Equal(t, map[string]string{logLockName: "", localLockName: ""}, readDirectory(t, dataDirectory))
	assert.Empty(t, other.ListLocal(noteType))
	other.Append(newNote("new", "text"))
	require.NoError(t, other.Close())
	assert.Len(t, readNotes(openStore(t, dataDirectory)), 1)
}

func TestAHeldLockDelaysAWriteAndLosesNothing(t *testing.T) {
	dataDirectory := t.TempDir()
	expectedCount := len(createHistory(t, dataDirectory)) + 1
	peer := flock.New(filepath.Join(dataDirectory, logLockName))
	require.NoError(t, peer.Lock())
	s := openStore(t, dataDirectory)
	s.Append(newNote("new", "text"))
	assert.ErrorIs(t, s.GetHealth().Err, ErrBusy)
	assert.True(t, s.HasUnsavedChanges())
	assert.Len(t, readNotes(s), expectedCount)
	require.NoError(t, peer.Unlock())
	require.NoError(t, s.Close())
	assert.Len(t, readNotes(openStore(t, dataDirectory)), expectedCount)
}

func TestNewerLogsAreNotModified(t *testing.T) {
	dataDirectory := t.TempDir()
	content := appendRecords(nil, Event{Type: headerEvent.Type, Fields: EncodeFields(map[string]string{"version": FormatInt(formatVersion + 1)})})
	expected := map[string]string{logLockName: ""}
	for _, name := range logNames {
		require.NoError(t, os.WriteFile(filepath.Join(dataDirectory, name), content, fileMode))
		expected[name] = string(content)
	}
	s := openStore(t, dataDirectory)
	s.Append(newNote("key", "text"))
	s.SetLocal(newNote("draft", "text"))
	require.ErrorIs(t, s.Close(), ErrNewer)
	assert.Equal(t, expected, readDirectory(t, dataDirectory))
}
