package navigation

import "fyne.io/fyne/v2"

// Viewport is the class of the window's size. A screen is rendered again when it changes.
type Viewport struct {
	// IsWide is true where a list and its detail fit side by side.
	IsWide bool
	// IsVeryWide is true where a board and its keys fit side by side, with the rail.
	IsVeryWide bool
	// IsShort is true for a window that is much wider than it is high, such as a phone on its side.
	IsShort bool
	// HasRail is true where the sections are in a rail, and not in tabs.
	HasRail bool
}

// Screen is one page. It holds its own state. The interfaces that follow it are optional.
type Screen interface {
	// Render builds the screen's widgets from its state.
	Render(viewport Viewport) fyne.CanvasObject
}

// KeyEvent is a key that the focused widget did not use.
type KeyEvent struct {
	Name    fyne.KeyName
	IsShift bool
	// IsRepeat is true if the key is being held down.
	IsRepeat bool
}

// KeyHandler is a screen that takes keys before the window moves the focus, scrolls or goes back.
type KeyHandler interface {
	// HandleKey reports whether it used the key.
	HandleKey(event KeyEvent) bool
}

// RuneHandler is a screen that takes typing while no field has the focus.
type RuneHandler interface {
	HandleRune(typed rune)
}

// CommandHandler is a screen with commands of its own.
type CommandHandler interface {
	// ListCommands returns the commands that apply in its current state, for the menu and for shortcuts.
	ListCommands() map[Command]func()
}

// Activator is a screen that acts when it becomes the current one, after it has been rendered.
type Activator interface {
	Activate(canvas fyne.Canvas)
}

// Closer is a screen that has work to cancel when it leaves the back stack.
type Closer interface {
	Close()
}

// Ticker is a screen that changes with the clock.
type Ticker interface {
	// IsStale is called every second, and reports whether the screen must be rendered again.
	IsStale() bool
}

// FullScreen is a screen that fills the display while it is the current one, with no tabs or rail.
type FullScreen interface {
	IsFullScreen() bool
}

// Immersive is a screen that hides the tabs, and the rail unless there is room to spare.
type Immersive interface {
	IsImmersive() bool
}
