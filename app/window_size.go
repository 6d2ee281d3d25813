package app

import "fmt"

const (
	// windowSizeSetting is local, because it depends on this computer's screen.
	windowSizeSetting = "local.window-size"
	windowSizeFormat  = "%dx%d"
)

// GetWindowSize returns what SetWindowSize stored. isSaved is false if there is no positive size.
func (a *App) GetWindowSize() (width, height int, isSaved bool) {
	_, err := fmt.Sscanf(a.settings[windowSizeSetting], windowSizeFormat, &width, &height)
	return width, height, err == nil && width > 0 && height > 0
}

// SetWindowSize stores the window's size, in the toolkit's units.
func (a *App) SetWindowSize(width, height int) {
	a.saveSetting(windowSizeSetting, fmt.Sprintf(windowSizeFormat, width, height))
}
