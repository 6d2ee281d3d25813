// Package screens holds what every screen shares: the services that the window gives it, and the frame of a page.
// Each screen is a package below it, and none imports another.
package screens

import (
	"io"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

// Services is what every screen uses. A screen that needs Files or Audio takes it separately.
type Services struct {
	*format.Formatter
	Notifier
	App    *app.App
	Router navigation.Router
	// RunInBackground is called on the UI thread. It runs work on another goroutine, and then
	// the function that work returns, unless that is nil, on the UI thread.
	RunInBackground func(work func() (finish func()))
	// OpenShareSheet returns errors.ErrUnsupported on a desktop. Screens call ShareText.
	OpenShareSheet func(text string) error
}

// Notifier shows messages over a screen.
type Notifier interface {
	// ShowToast shows a message for a few seconds. An empty one hides the current message.
	ShowToast(message string)
	// ShowError shows err in a toast, unless it is nil, and reports whether it did.
	ShowError(err error) bool
	// ShowProgress opens a dialog that cannot be dismissed. report may be called from any goroutine.
	ShowProgress(title string) (report func(fraction float64), closeDialog func())
	// ShowDialog opens a dialog, and returns the function that closes it.
	ShowDialog(dialog Dialog) (closeDialog func())
}

// Dialog is a question or notice that lies over the screen.
type Dialog struct {
	Title string
	Body  widgets.Object
	// Actions close the dialog and then run. Enter chooses the Primary one.
	Actions []Action
	// OnDismissed, if set, runs after Escape, Back or a tap outside.
	OnDismissed func()
	// IsBlocking is true for a dialog that the player cannot dismiss.
	IsBlocking bool
}

// Action is a button of a Dialog. Run may be nil.
type Action struct {
	Text     string
	Emphasis widgets.Emphasis
	Run      func()
}

// Files lets the player choose files.
type Files interface {
	// OpenFile calls read on the UI thread with the chosen file, which read must close.
	OpenFile(read func(name string, file io.ReadCloser))
	// SaveFile runs write on another goroutine, where it may report its progress.
	// The file appears whole or not at all, and onSaved, if set, follows success.
	SaveFile(suggestedName string, write WriteFunc, onSaved func())
}

// WriteFunc writes a file's content.
type WriteFunc func(file io.Writer, report func(fraction float64)) error

// Audio plays sounds at the player's volume.
type Audio interface {
	PlayEffect(effect sound.Effect)
	// GetSpeech returns the function that speaks an idiom, or nil if it cannot be spoken.
	GetSpeech(entry *dictionary.Entry) func()
}
