package transfer

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
)

func TestUnknownTypesAndFieldsSurviveImportAndExport(t *testing.T) {
	items := []string{
		`{"type":"game","key":"chess/e4","time":3,"id":"01900000-0000-7000-8000-000000000001","fields":{"action":"castle"}}`,
		`{"type":"star","key":"画蛇添足","time":4,"id":"01900000-0000-7000-8000-000000000002","fields":{"colour":"red","on":"true"}}`,
		`{"type":"unknown","key":"a=b","time":5,"id":"01900000-0000-7000-8000-000000000003","fields":{"note":"x\ty\n\\z"}}`,
	}
	saves := openStore(t, t.TempDir())
	assert.Equal(t, Report{Stars: 1}, importText(t, saves, formatExport("2", "events", items...)))
	exported := exportText(t, saves)
	assert.Contains(t, exported, strings.Join(items, ",\n    "))
	assert.Equal(t, Report{}, importText(t, saves, exported))
	assert.Equal(t, exported, exportText(t, saves))
}

func TestProgressRisesToOne(t *testing.T) {
	saves := openStore(t, t.TempDir())
	var importFractions, exportFractions []float64
	_, err := Import(saves, strings.NewReader(readFile(t, "testdata/v1.json")), testImportTime, func(fraction float64) { importFractions = append(importFractions, fraction) })
	require.NoError(t, err)
	require.NoError(t, Export(saves, io.Discard, func(fraction float64) { exportFractions = append(exportFractions, fraction) }))
	for _, fractions := range [][]float64{importFractions, exportFractions} {
		assert.IsNonDecreasing(t, fractions)
		assert.Equal(t, []float64{0, 1}, []float64{fractions[0], fractions[len(fractions)-1]})
	}
}

func TestInvalidItemsAreSkippedAndNamed(t *testing.T) {
	saves := openStore(t, t.TempDir())
	saves.Append(schema.EncodeSetting("theme", "light", 5))
	report := importText(t, saves, `{"format": "chengyu-wordle", "version": 1,
		"settings": [{"name": "theme", "value": "dark"}, {"name": "level", "value": "hard"}, {"name": "local.seen", "value": "on"}],
		"stars": [{"idiom": "守株待兔", "on": true, "updated": 4}, {"idiom": "x"}],
		"lists": [{"name": "class", "idioms": ["人山人海"]}, {"name": "\u001b[2J", "idioms": []}, {"name": "short", "idioms": ["人"]}]}`)
	assert.Equal(t, Report{Stars: 1, Lists: 1, Skipped: []Skip{{"x", Invalid}, {"#2", Invalid}, {"short", Invalid}, {"local.seen", Invalid}}}, report)
	var values []string
	for event := range saves.ReadType(schema.SettingType) {
		values = append(values, schema.DecodeSetting(event))
	}
	assert.Equal(t, []string{"hard", "light"}, values)

	report = importText(t, saves, formatExport("2", "events", `{"type":"format"}`, `{"type":"derived/summary/english"}`, `{"type":"x","time":-1}`, `{"type":"x","id":"7"}`, `{}`))
	assert.Len(t, report.Skipped, 5)
}

func TestInvalidGamesAreSkipped(t *testing.T) {
	// A later member of an object overrides an earlier one.
	const (
		chengyuGame = `{"mode":"daily","number":1,"game":"chengyu","level":"normal","answer":"画蛇添足","keys":"画蛇添足守株待兔","moves":[{"action":"guess","text":"守株待兔"}]`
		englishGame = `{"mode":"free","game":"english","level":"normal","answer":"hotel","moves":[{"action":"guess","text":"silly"}]`
		pangramGame = `{"mode":"free","game":"pangram","level":"normal","answer":"planets","keys":"aelnpst","clues":["plan"],"moves":[{"action":"reveal","text":"plan"}]`
	)
	items := []string{`7`, `null`, `{"number":"one"}`, `{"begun":"yesterday"}`}
	for base, overrides := range map[string][]string{
		chengyuGame: {
			`"game":"chess"`, `"level":"insane"`, `"mode":"weekly"`, `"number":0`, `"number":1073741824`, `"begun":"9000-01-01"`, `"updated":4611686018427387904`,
			`"answer":"画蛇"`, `"keys":"画蛇添"`, `"keys":"画蛇添足画"`, `"keys":"画蛇添足\u001b"`, `"draft":"画蛇添足画"`,
			`"moves":[{"action":"guess","text":"守株待兔子"}]`, `"moves":[{"action":"guess","text":"abcd"}]`, `"moves":[{"action":"undo"}]`,
			`"moves":[{"action":"hint-present","text":""}]`, `"moves":[{"action":"hint-initials","text":"a\u202eb"}]`,
			`"moves":[` + strings.Repeat(`{"action":"give-up"},`, schema.MaxMoveCount) + `{"action":"give-up"}]`,
		},
		englishGame: {`"moves":[{"action":"guess","text":"SILLY"}]`, `"level":"hard"`, `"mode":"review","number":1`, `"keys":"hotel"`},
		pangramGame: {`"answer":"plan"`, `"clues":["zebra"]`, `"keys":""`},
	} {
		require.Equal(t, Report{Added: 1}, importText(t, openStore(t, t.TempDir()), formatExport("1", "games", base+"}")))
		for _, override := range overrides {
			items = append(items, base+","+override+"}")
		}
	}
	saves := openStore(t, t.TempDir())
	for _, item := range items {
		report := importText(t, saves, formatExport("1", "games", item))
		if assert.Len(t, report.Skipped, 1, "%.300s", item) {
			assert.Equal(t, Invalid, report.Skipped[0].Reason)
		}
	}
	assert.Empty(t, slices.Collect(saves.ReadType(schema.GameType)))
}

type endlessSpaces struct{}

func (endlessSpaces) Read(buffer []byte) (int, error) {
	return copy(buffer, bytes.Repeat([]byte{' '}, len(buffer))), nil
}

func TestARefusedFileNamesTheCause(t *testing.T) {
	dataDirectory := t.TempDir()
	saves := openStore(t, dataDirectory)
	assertRefused := func(reader io.Reader, expected Cause) {
		t.Helper()
		_, err := Import(saves, reader, testImportTime, nil)
		assert.Equal(t, ImportError{expected}, err)
	}
	whole := strings.TrimSpace(readFile(t, "testdata/v1.json"))
	for cause, texts := range map[Cause][]string{
		EmptyFile: {"", " \r\n", "\uFEFF"},
		NotJSON:   {"idiom,score\n", "\x89PNG\r\n", whole + whole, `{"version":1,}`, readFile(t, "testdata/v1.db")},
		NotAnExport: {
			"[]", "null", "7", "{}", `{"version":1}`, `{"version":1,"data":{}}`, `{"version":1,"data":[1,2]}`, `{"format":"other","version":1}`,
			`{"format":"chengyu-wordle"}`, `{"format":"chengyu-wordle","version":1,"games":7}`,
		},
		NewerExport: {`{"format":"chengyu-wordle","version":3,"events":{}}`},
		TooLarge:    {formatExport("2", "events", strings.Repeat("0,", maxItemCount)+"0")},
	} {
		for _, text := range texts {
			assertRefused(strings.NewReader(text), cause)
		}
	}
	for size := 1; size < len(whole); size++ {
		assertRefused(strings.NewReader(whole[:size]), CutOff)
	}
	assertRefused(endlessSpaces{}, TooLarge)
	assert.NoFileExists(t, Migrator(dataDirectory).getPath(databaseName))
}

func TestTheFormOfTheTextMakesNoDifference(t *testing.T) {
	source := openStore(t, t.TempDir())
	importText(t, source, readFile(t, "testdata/v1.json"))
	for _, plain := range []string{readFile(t, "testdata/v1.json"), readFile(t, "testdata/web.json"), exportText(t, source)} {
		indented := jsontext.Value(plain)
		require.NoError(t, indented.Indent())
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
		require.NoError(t, err)
		expected := openStore(t, t.TempDir())
		require.Positive(t, importText(t, expected, plain).Added)
		for _, text := range []string{"\uFEFF" + plain, strings.ReplaceAll(string(indented), "\n", "\r\n"), utf16, exportText(t, expected)} {
			saves := openStore(t, t.TempDir())
			importText(t, saves, text)
			assert.Equal(t, exportText(t, expected), exportText(t, saves))
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(readFile(f, "testdata/v1.json"))
	f.Add(readFile(f, "testdata/web.json"))
	f.Add(readFile(f, "testdata/v2.json"))
	f.Fuzz(func(t *testing.T, text string) {
		saves := openStore(t, t.TempDir())
		if _, err := Import(saves, strings.NewReader(text), testImportTime, nil); err != nil {
			refusal, _ := errors.AsType[ImportError](err)
			require.Contains(t, Causes, refusal.Cause)
			return
		}
		for event := range saves.ReadType(schema.GameType) {
			for _, record := range schema.DeriveAttempts(saves.ReadKey(event.Type, event.Key)) {
				if record.IsPuzzleStored {
					require.NotEmpty(t, games.Find(record.Key.Kind).NewBoard(&record.Game).ListKeys())
				}
			}
		}
		readEvents := func() []store.Event { return slices.Collect(saves.ReadType(schema.GameType)) }
		expected := readEvents()
		importText(t, saves, text)
		require.Equal(t, expected, readEvents())
	})
}
