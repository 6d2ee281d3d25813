//go:build !android

package ui

import "time"

// isPhone is true where there is no home directory, and files are reached through the system's picker.
const isPhone = false

var getCurrentTime = time.Now
