// Package packaging holds what identifies the game to an operating system.
// The directories beside this file turn the built programs into installers.
package packaging

import _ "embed" // for Icon

// AppID names the game in desktop entries, bundles and the Android package.
const AppID = "app.chengyuwordle.game"

// AssignmentExtension ends the name of an assignment file, which is text. The installers associate it with the game.
const AssignmentExtension = ".chengyu"

// Icon is the window's icon, as a PNG. It is small because it is decoded at
// every launch; the installers carry the larger sizes.
//
//go:embed icon/128.png
var Icon []byte
