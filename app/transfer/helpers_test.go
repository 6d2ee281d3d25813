package transfer

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
)

const testImportTime = 1_800_000_000_000

func openStore(t *testing.T, dataDirectory string) *store.Store {
	saves := store.Open(dataDirectory, schema.NewStoreOptions(Migrator(dataDirectory)))
	t.Cleanup(func() { require.NoError(t, saves.Close()) })
	return saves
}

func readFile(t testing.TB, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func importText(t *testing.T, saves *store.Store, text string) Report {
	t.Helper()
	report, err := Import(saves, strings.NewReader(text), testImportTime, nil)
	require.NoError(t, err)
	return report
}

func exportText(t *testing.T, saves *store.Store) string {
	t.Helper()
	var content strings.Builder
	require.NoError(t, Export(saves, &content, nil))
	return content.String()
}

func formatExport(version, sectionName string, items ...string) string {
	return `{"format":"chengyu-wordle","version":` + version + `,"` + sectionName + `":[` + strings.Join(items, ",") + "]}"
}

// loadRecord returns an attempt with its draft.
func loadRecord(saves *store.Store, key schema.Key, answer string) schema.Record {
	record := schema.ReadAttempts(saves, key.Kind, answer).Resolve(key, answer)
	record.ApplyDraft(saves.GetLocal(schema.DraftType, schema.FormatDraftKey(key, answer)))
	return record
}
