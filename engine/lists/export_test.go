package lists

import (
	"bytes"
	"encoding/csv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func readTSV(t *testing.T, data []byte) [][]string {
	t.Helper()
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.Comment = '\t', '#'
	records, err := reader.ReadAll()
	require.NoError(t, err)
	return records
}

func TestCellsStayText(t *testing.T) {
	for cell, expected := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-ish": "'-ish", "@a": "'@a", "\t=1": "'=1",
		`"so" to say`: `"so" to say`, `="a"`: `'="a"`, "a\tb\nc": "a b c", "well-known": "well-known",
	} {
		got := readTSV(t, []byte(escapeCell(cell)))[0]
		assert.Equal(t, []string{expected}, got, cell)
	}
}
