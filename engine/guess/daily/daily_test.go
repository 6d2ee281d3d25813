package daily

import (
	"testing"
	"time"
	_ "time/tzdata" // so that the tests do not depend on the system's zones

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// zones have awkward clock changes: at 02:00, by half an hour, at midnight in either
// direction, and (Apia, 30 December 2011) by a whole day.
var zones = []string{
	"America/New_York", "Australia/Lord_Howe", "America/Santiago", "America/Sao_Paulo",
	"America/Havana", "Pacific/Apia", "Asia/Beirut", "Asia/Amman", "UTC",
}

func loadLocation(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := time.LoadLocation(name)
	require.NoError(t, err)
	return zone
}

func TestNumbers(t *testing.T) {
	for date, expected := range map[string]Number{"2022-01-25": -1, "2022-01-26": 0, "2022-01-27": 1, "2023-01-27": 366, "2025-01-27": 1097} {
		for _, clock := range []string{"T00:00:00+14:00", "T12:00:00Z", "T23:59:59-12:00"} {
			now, err := time.Parse(time.RFC3339, date+clock)
			require.NoError(t, err)
			assert.Equal(t, expected, FromTime(now), date+clock)
		}
		assert.Equal(t, date, expected.ToDate().Format(time.DateOnly))
	}
}

func TestDistantDatesRoundTrip(t *testing.T) {
	for _, n := range []Number{-700000, 200000, 2900000} {
		assert.Equal(t, n, FromTime(n.ToDate()))
	}
}

func TestIndexWraps(t *testing.T) {
	for n, expected := range map[Number]int{1: 0, 2: 1, 3000: 2999, 3001: 0, 6002: 1, 0: 2999, -2999: 0} {
		assert.Equal(t, expected, n.ToIndex(3000), "daily %d", n)
	}
}

// TestEveryHalfHour walks real time, so it meets each repeated and skipped hour.
func TestEveryHalfHour(t *testing.T) {
	const step = 30 * time.Minute
	for _, name := range zones {
		t.Run(name, func(t *testing.T) {
			var today []time.Time
			for now := time.Date(2011, time.January, 1, 0, 0, 0, 0, loadLocation(t, name)); now.Year() < 2029; now = now.Add(step) {
				year, month, day := now.Date()
				require.Zero(t, FromTime(now).ToDate().Sub(time.Date(year, month, day, 0, 0, 0, 0, time.UTC)), now)
				if len(today) > 0 && now.Day() != today[0].Day() {
					for _, earlier := range today {
						require.Zero(t, GetTimeUntilNext(earlier)-now.Sub(earlier), earlier)
					}
					today = today[:0]
				}
				today = append(today, now)
			}
		})
	}
}

func TestUntilNextAroundMidnight(t *testing.T) {
	midnight := time.Date(2026, time.March, 8, 0, 0, 0, 0, loadLocation(t, "America/New_York"))
	assert.Equal(t, time.Nanosecond, GetTimeUntilNext(midnight.Add(-time.Nanosecond)))
	assert.Equal(t, 23*time.Hour, GetTimeUntilNext(midnight), "clocks go forward on this date")
}
