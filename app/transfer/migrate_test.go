package transfer

import (
	"encoding/json/v2"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	bolt "go.etcd.io/bbolt"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
)

// createFormat1Directory returns a data directory in which each name is a copy of testdata/v1.db.
func createFormat1Directory(t *testing.T, names ...string) string {
	dataDirectory := t.TempDir()
	for _, name := range names {
		require.NoError(t, os.WriteFile(filepath.Join(dataDirectory, name), []byte(readFile(t, "testdata/v1.db")), fileMode))
	}
	return dataDirectory
}

// assertFixtureIsWhole compares saves with testdata/v1.json, which has the content of every fixture.
func assertFixtureIsWhole(t *testing.T, saves *store.Store) {
	t.Helper()
	var fixture struct{ Games []format1Game }
	require.NoError(t, json.Unmarshal([]byte(readFile(t, "testdata/v1.json")), &fixture, decodeOptions))
	require.Len(t, fixture.Games, 6)
	for _, expected := range fixture.Games {
		record := loadRecord(saves, schema.NewKey(expected.Kind, expected.Mode, expected.Answer, expected.Number), expected.Answer)
		assert.Equal(t, expected.Puzzle, record.Game.Puzzle)
		assert.True(t, slices.Equal(expected.Moves, record.Game.Moves), "moves are %v", record.Game.Moves)
		assert.Equal(t, []any{expected.Draft, expected.Begun, expected.Finished}, []any{record.Draft, date(record.Begun), date(record.Finished)})
	}
	assert.Equal(t, []schema.List{format1List{Name: "三年级 <一>", Idioms: []string{"守株待兔", "画蛇添足"}}.toList()}, schema.DeriveLists(saves.ReadType(schema.ListType)))
	assert.Equal(t, schema.Star{On: true, Day: 1800, Updated: 7}, schema.DecodeStar(saves.ReadKey(schema.StarType, "画蛇添足")[0]))
	assert.False(t, schema.DecodeStar(saves.ReadKey(schema.StarType, "守株待兔")[0]).On)
	assert.Equal(t, "dark", schema.DecodeSetting(saves.ReadKey(schema.SettingType, "theme")[0]))
}

func TestReleasedExportsOpenWhole(t *testing.T) {
	for _, path := range []string{"testdata/v1.json", "testdata/v2.json"} {
		saves := openStore(t, t.TempDir())
		assert.Empty(t, importText(t, saves, readFile(t, path)).Skipped)
		assertFixtureIsWhole(t, saves)
	}
}

// readMarkerVersion reads the version as release 1.0.0 does.
func readMarkerVersion(t *testing.T, dataDirectory string) (version string) {
	database, err := bolt.Open(filepath.Join(dataDirectory, databaseName), fileMode, &bolt.Options{ReadOnly: true})
	require.NoError(t, err)
	require.NoError(t, database.View(func(tx *bolt.Tx) error {
		version = string(tx.Bucket([]byte(bucketName)).Get([]byte(versionKey)))
		return nil
	}))
	require.NoError(t, database.Close())
	return version
}

func TestMigrationKeepsEverythingAndStopsTheOldRelease(t *testing.T) {
	dataDirectory := createFormat1Directory(t, databaseName, backupNames[0])
	saves := openStore(t, dataDirectory)
	assertFixtureIsWhole(t, saves)
	assert.Equal(t, store.Health{}, saves.GetHealth())
	assert.Equal(t, readFile(t, "testdata/v1.db"), readFile(t, filepath.Join(dataDirectory, databaseName+keptSuffix+"1")))
	assert.Equal(t, string(appendChecksum(versionKey, "2")), readMarkerVersion(t, dataDirectory))
	assert.NoFileExists(t, filepath.Join(dataDirectory, backupNames[0]))

	expected := exportText(t, saves)
	assert.Equal(t, Report{Kept: 6}, importText(t, saves, readFile(t, "testdata/v1.json")))
	assert.Equal(t, expected, exportText(t, openStore(t, dataDirectory)))

	require.NoError(t, saves.Erase())
	paths, err := filepath.Glob(filepath.Join(dataDirectory, "*"))
	require.NoError(t, err)
	assert.Equal(t, []string{filepath.Join(dataDirectory, "local.lock"), filepath.Join(dataDirectory, "saves.lock")}, paths)
}

func TestNewSavesStopTheOldReleaseEvenAfterTheMarkerIsLost(t *testing.T) {
	dataDirectory := t.TempDir()
	saves := openStore(t, dataDirectory)
	importText(t, saves, readFile(t, "testdata/v1.json"))
	require.NoError(t, saves.Close())
	path := filepath.Join(dataDirectory, databaseName)
	for _, damage := range []func() error{func() error { return nil }, func() error { return os.Remove(path) }, func() error { return os.Truncate(path, 100) }} {
		require.NoError(t, damage())
		assertFixtureIsWhole(t, openStore(t, dataDirectory))
		assert.Equal(t, string(appendChecksum(versionKey, "2")), readMarkerVersion(t, dataDirectory))
	}
}

func TestMigrationSurvivesAKill(t *testing.T) {
	const childVariable = "TRANSFER_TEST_DIRECTORY"
	if dataDirectory := os.Getenv(childVariable); dataDirectory != "" {
		fmt.Print("!")
		require.NoError(t, openStore(t, dataDirectory).GetHealth().Err)
		return
	}
	referenceDirectory, startTime := createFormat1Directory(t, databaseName), time.Now()
	expected := exportText(t, openStore(t, referenceDirectory))
	migrationDuration := time.Since(startTime)
	const killCount = 60
	for i := range killCount {
		dataDirectory := createFormat1Directory(t, databaseName, backupNames[0])
		command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		command.Env = append(os.Environ(), childVariable+"="+dataDirectory)
		output, err := command.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, command.Start())
		_, err = output.Read(make([]byte, 1))
		require.NoError(t, err)
		time.Sleep(migrationDuration * time.Duration(i) / killCount)
		if killErr, waitErr := command.Process.Kill(), command.Wait(); killErr != nil {
			require.NoError(t, waitErr)
		}

		saves := openStore(t, dataDirectory)
		require.Equal(t, expected, exportText(t, saves))
		require.Equal(t, store.Health{}, saves.GetHealth())
		require.Equal(t, readFile(t, "testdata/v1.db"), readFile(t, filepath.Join(dataDirectory, databaseName+keptSuffix+"1")))
	}
}

func TestADamagedDatabaseIsCompletedFromItsBackup(t *testing.T) {
	for _, size := range []int64{0, 100, 2 * pageSize} {
		dataDirectory := createFormat1Directory(t, databaseName, backupNames[1])
		require.NoError(t, os.Truncate(filepath.Join(dataDirectory, databaseName), size))
		saves := openStore(t, dataDirectory)
		assertFixtureIsWhole(t, saves)
		assert.Equal(t, store.Salvaged, saves.GetHealth().Recovery)
	}
}

func TestADatabaseOfManyPagesIsReadAndItsDamageDetected(t *testing.T) {
	path, random := filepath.Join(t.TempDir(), databaseName), rand.New(rand.NewPCG(1, 2))
	expected := map[string]string{}
	database, err := bolt.Open(path, fileMode, &bolt.Options{PageSize: pageSize})
	require.NoError(t, err)
	require.NoError(t, database.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte(bucketName))
		require.NoError(t, err)
		for i := range 300 {
			key := fmt.Sprint("o", i)
			// Some values overflow a page.
			expected[key] = fmt.Sprintf("%*d", i, i)
			if i%100 == 0 {
				expected[key] = fmt.Sprintf("%*d", 3*pageSize, i)
			}
			require.NoError(t, bucket.Put([]byte(key), appendChecksum(key, expected[key])))
		}
		return bucket.SetSequence(uint64(len(expected)))
	}))
	require.NoError(t, database.Close())
	content := []byte(readFile(t, path))
	entries, isIntact := readDatabase(content)
	require.True(t, isIntact)
	require.Equal(t, expected, entries)
	for range 500 {
		// Page headers and elements are at the start of a page.
		offset, mask := random.IntN(len(content)/pageSize)*pageSize+random.IntN(200), byte(1)<<random.IntN(8)
		content[offset] ^= mask
		if entries, isIntact = readDatabase(content); isIntact {
			require.Len(t, entries, len(expected))
		}
		content[offset] ^= mask
	}
}

func FuzzReadDatabase(f *testing.F) {
	f.Add([]byte(readFile(f, "testdata/v1.db")))
	f.Fuzz(func(t *testing.T, content []byte) {
		entries, _ := readDatabase(content)
		require.Equal(t, store.SortUnique(convertEntries(entries).Events), store.SortUnique(convertEntries(entries).Events))
	})
}
