package main

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"
)

const webExport = `{"version":1,"data":[
	{"id":"Xzq2i","board":[{"v":["龘","雨","天","晴"],"s":true},{"v":["未","雨","绸","缪"],"s":true}],"gameState":"won"},
	{"id":"NM8mn","board":[{"v":["一","心","一","意"],"s":true}],"gameState":null},
	{"id":"a","board":[{"v":["一","心","一","意"],"s":true}],"gameState":null}]}`

func TestImportStatsAndExport(t *testing.T) {
	s, device := newShell(t), newShell(t)
	s.runCommand("", "import", s.file(webExport)).shows("Games added: 2", "Skipped: 1", "a: no puzzle has this ID")
	s.runCommand(webExport, "import -").shows("Games added: 0", "already had: 2")
	s.try(webExport[:50], "import -").fails("cut off")
	s.runCommand("", "play Xzq2i").shows("龘", "2/6\n\n⬜🟩⬜⬜\n")

	s.runCommand("", "stats --json").is(`{"played":1,"won":1,"currentStreak":0,"longestStreak":0,"hints":0,"distribution":[0,1,0,0,0,0]}` + "\n")
	s.runCommand("", "stats --json --level hard").shows(`{"played":0,`)
	s.runCommand("", "stats").shows("1  Played\n", "100%  Won\n", "2  "+strings.Repeat("█", 30)+" 1\n")

	path := s.file("")
	s.runCommand("", "export", path).is("")
	device.runCommand("", "import", path).shows("Games added: 2")
	device.runCommand("", "export -").is(s.runCommand("", "export").shows(`"format": "chengyu-wordle"`).out)
}

func TestANewerDatabaseIsReportedAndUntouched(t *testing.T) {
	s := newShell(t)
	path := filepath.Join(s.dir, "saves.db")
	// The marker of a later format.
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{PageSize: 4096})
	require.NoError(t, err)
	require.NoError(t, db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte("saves"))
		require.NoError(t, err)
		return bucket.Put([]byte("v"), binary.BigEndian.AppendUint32([]byte("3"), crc32.Checksum([]byte("v3"), crc32.MakeTable(crc32.Castagnoli))))
	}))
	require.NoError(t, db.Close())
	before, err := os.ReadFile(path)
	require.NoError(t, err)

	for _, command := range []string{
		"stats", "stats --json", "export", "import -", "lists", "lists add mine -", "lists show mine", "lists show starred",
		"lists anki mine", "lists remove mine",
	} {
		s.try(webExport, command).fails("newer version")
	}
	// Play goes on, but the status says whether a move was lost.
	for input, status := range map[string]int{"": 0, "hotel": 1} {
		r := s.try(input, "play en-Ez76R8").shows("English")
		assert.Equal(t, status, r.status, input)
		assert.Contains(t, r.errOut, "newer version", input)
	}
	s.runCommand("", "lists show top100")
	s.runCommand("", "lookup 画蛇添足")
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, before, after, "the database changed")
}

func TestARecoveryIsReported(t *testing.T) {
	s := newShell(t)
	s.runCommand("hotel", "play en-Ez76R8")
	require.NoError(t, os.Truncate(filepath.Join(s.dir, "events-a.log"), 100))
	r := s.try("", "stats --json --game english").shows(`"won":1`)
	assert.Zero(t, r.status)
	assert.Contains(t, r.errOut, "Nothing was lost")
}
