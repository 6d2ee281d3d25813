package table

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestRowsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOf(rapid.String()).Draw(t, "rows")
		encoded := EncodeRows(rows)
		require.Equal(t, len(rows), encoded.Len())
		for index, row := range rows {
			require.Equal(t, row, encoded.Get(index))
		}
	})
}

func TestSequenceRoundTripsWithoutTabs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := append(rapid.SliceOf(rapid.IntRange(0, 1_000_000)).Draw(t, "values"), firstSurrogate-firstCodePoint)
		encoded := EncodeSequence(values)
		require.NotContains(t, encoded, "\t")
		require.Equal(t, values, slices.Collect(DecodeSequence(encoded)))
	})
}

func TestHashTableFindsTheFirstInsertedMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hashes := rapid.SliceOf(rapid.Uint64Range(0, 40)).Draw(t, "hashes")
		insertionOrder := make([]int, len(hashes))
		for index := range insertionOrder {
			insertionOrder[index] = index
		}
		slots := EncodeHashTable(hashes, insertionOrder)
		for hash := range uint64(42) {
			require.Equal(t, slices.Index(hashes, hash), slots.FindKey(hash, func(index int) bool { return hashes[index] == hash }))
		}
	})
}
