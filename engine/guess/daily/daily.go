// Package daily numbers calendar dates. It counts dates and never elapsed hours,
// so a clock change cannot move a puzzle.
package daily

import "time"

// Number is a day's puzzle number. Daily 1 is 27 January 2022.
type Number int

const secondsPerDay = 24 * 60 * 60

var firstDate = time.Date(2022, time.January, 27, 0, 0, 0, 0, time.UTC)

// FromTime returns the number of the date that t shows in its own location.
func FromTime(t time.Time) Number {
	year, month, day := t.Date()
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Number((date.Unix()-firstDate.Unix())/secondsPerDay) + 1
}

// ToDate returns the day's date, at midnight UTC.
func (n Number) ToDate() time.Time { return firstDate.AddDate(0, 0, int(n)-1) }

// ToIndex returns the day's index in a list of length size, modulo size.
func (n Number) ToIndex(size int) int { return ((int(n)-1)%size + size) % size }

// GetTimeUntilNext returns how long it is until the date changes in now's location.
func GetTimeUntilNext(now time.Time) time.Duration {
	year, month, day := now.Date()
	// Where clocks skip midnight or repeat it, time.Date can be an hour out either way.
	// The date then turns when it would have without the change.
	fixedZoneMidnight := time.Date(year, month, day+1, 0, 0, 0, 0, time.FixedZone(now.Zone())).In(now.Location())
	if FromTime(fixedZoneMidnight) != FromTime(fixedZoneMidnight.Add(-time.Second)) {
		return fixedZoneMidnight.Sub(now)
	}
	return time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now)
}
