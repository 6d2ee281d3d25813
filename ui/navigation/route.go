// Package navigation connects screens without letting them import each other:
// routes, the Router, the back stack, and commands with their shortcuts.
package navigation

import (
	"chengyuwordle/app"
	"chengyuwordle/engine/guess"
)

// Route names a screen. The window turns it into one.
type Route interface{ isRoute() }

// Section is a tab, and the route to its first screen.
type Section string

// The sections. Each value is also the last part of a catalogue key.
const (
	Play       Section = "play"
	Learn      Section = "learn"
	Dictionary Section = "dictionary"
	Lists      Section = "lists"
	Progress   Section = "progress"
	Settings   Section = "settings"
)

// Game is the route to an open game.
type Game struct{ Session *app.Session }

// Entry is the route to an idiom's entry.
type Entry struct{ Text string }

// List is the route to a list or, if AssignmentID is set, to the results of that assignment.
type List struct{ ID, AssignmentID string }

// Exercise is the route to the questions of a joined assignment.
type Exercise struct{ AssignmentID string }

func (Exercise) isRoute() {}

// Worksheet is the route to the worksheet of a list.
type Worksheet struct{ List app.List }

// Presentation is the route to Present. ListID may be empty.
type Presentation struct{ ListID string }

// Calendar is the route to a game's earlier dailies.
type Calendar struct{ Kind guess.Kind }

// History is the route to all games of a kind.
type History struct{ Kind guess.Kind }

// Study is the route to a round: of Idioms if there are any, else of Course if it is set, else today's.
type Study struct {
	Idioms []string
	Course *app.Course
}

// WordList is the route to the English word list.
type WordList struct{}

func (Section) isRoute()      {}
func (Game) isRoute()         {}
func (Entry) isRoute()        {}
func (List) isRoute()         {}
func (Worksheet) isRoute()    {}
func (Presentation) isRoute() {}
func (Calendar) isRoute()     {}
func (History) isRoute()      {}
func (Study) isRoute()        {}
func (WordList) isRoute()     {}

// Router changes what the window shows. Each method renders the result.
type Router interface {
	// Open shows a route's screen over the current one.
	Open(route Route)
	// Push shows a screen that only the caller's package knows.
	Push(screen Screen)
	// GoBack closes the current screen.
	GoBack()
	// Refresh renders the current screen again, after its state or the settings changed.
	Refresh()
	// RunCommand does what a command's shortcut does.
	RunCommand(command Command)
	// IsCurrent reports whether screen is the one that is shown.
	IsCurrent(screen Screen) bool
}
