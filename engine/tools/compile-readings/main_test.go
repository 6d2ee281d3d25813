package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCommittedTableIsCurrent(t *testing.T) {
	committed, err := os.ReadFile("../../../" + outputPath)
	require.NoError(t, err)
	assert.True(t, string(committed) == string(buildTable()), "run go run ./engine/tools/compile-readings")
}
