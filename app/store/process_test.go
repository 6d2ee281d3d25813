package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// appendNextNumber appends a note whose text is the number of notes that key had.
func appendNextNumber(s *Store, key string) (number int) {
	s.Transact(func() []Event {
		number = len(s.ReadKey(noteType, key))
		// The padding makes the index fall due every few dozen events.
		return []Event{newNote(key, strconv.Itoa(number)), {Type: "padding", Fields: Fields("text=" + strings.Repeat("x", 1000))}}
	})
	return number
}

func requireConsecutiveNumbers(t *testing.T, events []Event) {
	for i, event := range events {
		require.Equal(t, i, event.Fields.GetInt("text"))
	}
}

func TestAKillLosesNoAcknowledgedEvent(t *testing.T) {
	if dataDirectory := os.Getenv(childVariable); dataDirectory != "" {
		for s := Open(dataDirectory, testOptions); ; {
			number := appendNextNumber(s, "key")
			s.SetLocal(newNote("draft", strconv.Itoa(number)))
			require.NoError(t, s.Flush())
			fmt.Println(number)
		}
	}
	dataDirectory, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	killCount := 100
	if testing.Short() {
		killCount = 10
	}
	for range killCount {
		command := newChildCommand(t, dataDirectory, "")
		output, err := command.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, command.Start())
		lines := bufio.NewScanner(output)
		require.True(t, lines.Scan())
		lastLine := lines.Text()
		time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
		require.NoError(t, command.Process.Kill())
		for lines.Scan() {
			lastLine = lines.Text()
		}
		require.Error(t, command.Wait())
		acknowledged, err := strconv.Atoi(lastLine)
		require.NoError(t, err)

		s := openStore(t, dataDirectory)
		events := s.ReadKey(noteType, "key")
		require.Greater(t, len(events), acknowledged)
		requireConsecutiveNumbers(t, events)
		require.GreaterOrEqual(t, s.GetLocal(noteType, "draft").Fields.GetInt("text"), acknowledged)
		require.NoError(t, s.Close())
		require.Equal(t, Health{}, s.GetHealth())
	}
}

func TestTwoWritersLoseNothingAndSeeEachOther(t *testing.T) {
	const writeCount = 150
	if dataDirectory := os.Getenv(childVariable); dataDirectory != "" {
		s, name := Open(dataDirectory, testOptions), os.Getenv(childNameVariable)
		for i := range writeCount {
			appendNextNumber(s, "shared")
			s.SetLocal(newNote(name, strconv.Itoa(i+1)))
			require.NoError(t, s.Flush())
		}
		require.NoError(t, s.Close())
		require.Equal(t, NoRecovery, s.GetHealth().Recovery)
		return
	}
	dataDirectory := t.TempDir()
	commands := []*exec.Cmd{newChildCommand(t, dataDirectory, "a"), newChildCommand(t, dataDirectory, "b")}
	outputs := make([]strings.Builder, len(commands))
	for i, command := range commands {
		command.Stdout = &outputs[i]
		require.NoError(t, command.Start())
	}
	for i, command := range commands {
		err := command.Wait()
		require.NoError(t, err, outputs[i].String())
	}
	s := openStore(t, dataDirectory)
	require.Len(t, readNotes(s), 2*writeCount)
	requireConsecutiveNumbers(t, readNotes(s))
	assert.Equal(t, []Event{newNote("a", strconv.Itoa(writeCount)), newNote("b", strconv.Itoa(writeCount))}, s.ListLocal(noteType))
}
