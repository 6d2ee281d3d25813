package guess

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIDsAreBase61(t *testing.T) {
	for n, expected := range map[uint64]string{0: "0", 9: "9", 10: "a", 36: "A", 60: "Y", 61: "10", 61*61 - 1: "YY", 61 * 61: "100"} {
		assert.Equal(t, expected, FormatID(n))
	}
}

func TestIDsRoundTrip(t *testing.T) {
	largest, ok := ParseID(strings.Repeat("Y", maxIDDigits))
	require.True(t, ok)
	random := rand.New(rand.NewPCG(7, 8))
	for range 5000 {
		n := random.Uint64N(largest) >> random.IntN(60)
		actual, ok := ParseID(FormatID(n))
		require.True(t, ok, n)
		require.Equal(t, n, actual)
	}
}

func TestParseIDRefuses(t *testing.T) {
	for _, id := range []string{"", "Z", "a b", "-1", "未", "\xff", strings.Repeat("1", maxIDDigits+1)} {
		_, ok := ParseID(id)
		assert.False(t, ok, "%q", id)
	}
}

func FuzzParseID(f *testing.F) {
	for _, seed := range []string{"NM8mn", "Xzq2i", "007", "YYYYYYYYYY", "Z"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if n, ok := ParseID(id); ok {
			assert.Equal(t, strings.TrimLeft(id, "0"), strings.TrimLeft(FormatID(n), "0"))
		}
	})
}
