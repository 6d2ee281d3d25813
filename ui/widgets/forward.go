package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Fyne gives every key to the focused widget alone. These functions pass on those that it does not use.

// findWindowCanvas also finds the canvas of a widget that has not been painted yet.
func findWindowCanvas(object Object) fyne.Canvas {
	if canvas := findCanvas(object); canvas != nil {
		return canvas
	}
	return fyne.CurrentApp().Driver().AllWindows()[0].Canvas()
}

func forwardKey(object Object, event *fyne.KeyEvent) {
	if canvas := findWindowCanvas(object); canvas.OnTypedKey() != nil {
		canvas.OnTypedKey()(event)
	}
}

func forwardRune(object Object, typed rune) {
	if canvas := findWindowCanvas(object); canvas.OnTypedRune() != nil {
		canvas.OnTypedRune()(typed)
	}
}

func forwardKeyDown(object Object, event *fyne.KeyEvent) {
	if canvas, ok := findWindowCanvas(object).(desktop.Canvas); ok && canvas.OnKeyDown() != nil {
		canvas.OnKeyDown()(event)
	}
}

func forwardKeyUp(object Object, event *fyne.KeyEvent) {
	if canvas, ok := findWindowCanvas(object).(desktop.Canvas); ok && canvas.OnKeyUp() != nil {
		canvas.OnKeyUp()(event)
	}
}

func forwardShortcut(object Object, shortcut fyne.Shortcut) {
	if canvas, ok := findWindowCanvas(object).(fyne.Shortcutable); ok {
		canvas.TypedShortcut(shortcut)
	}
}
