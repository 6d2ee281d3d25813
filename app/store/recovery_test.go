package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func flipBit(content []byte, offset int) []byte {
	content[offset] ^= 1 << (offset % 8)
	return content
}

// damageFile replaces a file by damage(content), or removes it if that is nil.
func damageFile(t *testing.T, path string, damage func([]byte) []byte) []byte {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	if content = damage(content); content == nil {
		require.NoError(t, os.Remove(path))
	} else {
		require.NoError(t, os.WriteFile(path, content, fileMode))
	}
	return content
}

var damageFunctions = map[string]func([]byte) []byte{
	"first bit":     func(content []byte) []byte { return flipBit(content, 0) },
	"middle bit":    func(content []byte) []byte { return flipBit(content, len(content)/2) },
	"last bit":      func(content []byte) []byte { return flipBit(content, len(content)-1) },
	"emptied":       func(content []byte) []byte { return content[:0] },
	"halved":        func(content []byte) []byte { return content[:len(content)/2] },
	"last line cut": func(content []byte) []byte { return content[:strings.LastIndex(string(content), "\n\n")+1] },
	"deleted":       func([]byte) []byte { return nil },
}

func TestDamageToAnyOneFileLosesNothing(t *testing.T) {
	copyNames := slices.Concat(logNames[:], localNames[:])
	for _, name := range append([]string{indexName, checkpointName}, copyNames...) {
		for damageName, damage := range damageFunctions {
			t.Run(name+"/"+damageName, func(t *testing.T) {
				dataDirectory := t.TempDir()
				expected := createHistory(t, dataDirectory)
				damaged := damageFile(t, filepath.Join(dataDirectory, name), damage)

				s := openStore(t, dataDirectory)
				require.Equal(t, expected, readNotes(s))
				assert.Len(t, readCounts(s), 301)
				assert.Equal(t, newNote("draft", "ho"), s.GetLocal(noteType, "draft"))
				require.NoError(t, s.Close())

				contents := readDirectory(t, dataDirectory)
				assert.Equal(t, contents[logNames[0]], contents[logNames[1]])
				assert.Equal(t, contents[localNames[0]], contents[localNames[1]])
				if slices.Contains(copyNames, name) {
					assert.Equal(t, Repaired, s.GetHealth().Recovery)
					assert.Equal(t, string(damaged), contents[name+".damaged-1"])
				}
				s = openStore(t, dataDirectory)
				require.Equal(t, expected, readNotes(s))
				assert.Equal(t, Health{}, s.GetHealth())
			})
		}
	}
}

func TestDamageWhileTheStoreIsOpenLosesNothing(t *testing.T) {
	for damageName, damage := range damageFunctions {
		for _, name := range []string{logNames[0], logNames[1], indexName} {
			dataDirectory := t.TempDir()
			expectedCount := len(createHistory(t, dataDirectory)) + 1
			s := openStore(t, dataDirectory)
			damageFile(t, filepath.Join(dataDirectory, name), damage)
			s.Append(newNote("new", "text"))
			assert.Len(t, readNotes(s), expectedCount, "%s %s", name, damageName)
			require.NoError(t, s.Close())
			assert.Len(t, readNotes(openStore(t, dataDirectory)), expectedCount, "%s %s", name, damageName)
		}
	}
}

func TestDamageThatKeepsTheTimestampIsFoundByAFullRead(t *testing.T) {
	dataDirectory := t.TempDir()
	expected := createHistory(t, dataDirectory)
	path := filepath.Join(dataDirectory, logNames[0])
	info, err := os.Stat(path)
	require.NoError(t, err)
	damageFile(t, path, damageFunctions["middle bit"])
	require.NoError(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
	s := openStore(t, dataDirectory)
	events, err := s.ReadAll()
	require.NoError(t, err)
	assert.Equal(t, expected, events)
	require.NoError(t, s.Close())
	assert.Equal(t, Repaired, s.GetHealth().Recovery)
}

func TestEveryIntactEventOfTwoDamagedLogsIsKept(t *testing.T) {
	dataDirectory := t.TempDir()
	expected := createHistory(t, dataDirectory)
	for i, name := range logNames {
		damageFile(t, filepath.Join(dataDirectory, name), func(content []byte) []byte {
			// Both copies lose event 0, and each loses one other.
			flipBit(content, strings.Index(string(content), expected[0].ID.String()))
			return flipBit(content, strings.Index(string(content), expected[10+i].ID.String()))
		})
	}
	s := openStore(t, dataDirectory)
	assert.Equal(t, expected[1:], readNotes(s))
	assert.Equal(t, Salvaged, s.GetHealth().Recovery)
	assert.Len(t, s.GetHealth().DamagedPaths, 2)
}

func TestAnInterruptedAppendIsNotReportedAsDamage(t *testing.T) {
	dataDirectory := t.TempDir()
	expected := createHistory(t, dataDirectory)
	namesBefore := slices.Sorted(maps.Keys(readDirectory(t, dataDirectory)))
	damageFile(t, filepath.Join(dataDirectory, logNames[0]), func(content []byte) []byte { return append(content, "\n0123abcd\t01"...) })
	s := openStore(t, dataDirectory)
	assert.Equal(t, expected, readNotes(s))
	assert.Equal(t, Health{}, s.GetHealth())
	assert.Equal(t, namesBefore, slices.Sorted(maps.Keys(readDirectory(t, dataDirectory))))
}
