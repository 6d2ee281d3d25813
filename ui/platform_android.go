package ui

/*
#include <time.h>

static long utcOffset(time_t at) {
	struct tm local;
	tzset();
	localtime_r(&at, &local);
	return local.tm_gmtoff;
}
*/
import "C"

import "time"

// isPhone is true where there is no home directory, and files are reached through the system's picker.
const isPhone = true

// getCurrentTime asks Android for the zone each time. Go's time.Local is the offset at launch,
// and an app lives on through clock changes and journeys.
func getCurrentTime() time.Time {
	at := time.Now()
	return at.In(time.FixedZone("", int(C.utcOffset(C.time_t(at.Unix())))))
}
