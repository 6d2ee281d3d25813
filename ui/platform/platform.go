// Package platform implements ui.Platform with what Fyne does not offer on each operating system.
// Only main imports it, so that the window's tests do not link GLFW.
package platform

// System is the operating system that the program runs on.
type System struct{}

// New configures the window system. Call it before Fyne creates a window, which initialises GLFW.
func New() (System, error) { return System{}, configureWindowSystem() }
