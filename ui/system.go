package ui

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"chengyuwordle/ui/format"
)

// Platform is what the window needs from the operating system beyond Fyne. Package platform implements it.
type Platform interface {
	// CheckDisplay returns an error if Fyne's first NewWindow could not connect to a display.
	CheckDisplay() error
	// ShowWindow shows window within the work area. It returns an error if OpenGL is not available.
	ShowWindow(window fyne.Window) error
	// ShowAlert shows a message without using OpenGL.
	ShowAlert(title, message string) error
	// ChoosePath blocks on the system's open dialog, or its save dialog if suggestedName is set. parent is a
	// driver.NativeWindow's context. It returns "" on cancellation, and errors.ErrUnsupported if there is no dialog.
	ChoosePath(parent any, title, directory, suggestedName string) (string, error)
	// OpenShareSheet offers text to other apps. It returns errors.ErrUnsupported if there is no share sheet.
	OpenShareSheet(text string) error
	// TakeInput dequeues a path or text that the system passed to the running program, or returns "".
	TakeInput() (string, error)
}

// showWindow shows window, or else alerts the player and returns the alert's text with its cause.
func showWindow(platform Platform, window fyne.Window, formatter *format.Formatter) error {
	messageKey, err := "platform.no-display", platform.CheckDisplay()
	if err == nil {
		if messageKey, err = "platform.no-opengl", platform.ShowWindow(window); err == nil {
			return nil
		}
	}
	message := formatter.Translate(messageKey) + "\n" + formatter.Translate("platform.use-terminal")
	return errors.Join(fmt.Errorf("%s\n(%w)", message, err), platform.ShowAlert(formatter.Translate("app.name"), message))
}

// openSystemInput opens what was shared to the app, or double-clicked while it runs.
func (w *Window) openSystemInput() {
	if w.notifier.isBlocked() {
		return
	}
	if input, err := w.platform.TakeInput(); !w.services.ShowError(err) && input != "" {
		w.OpenInput(input)
	}
}

// getInitialSize returns the size at which the window was last closed, or else defaultWindowSize.
func (w *Window) getInitialSize() fyne.Size {
	if width, height, isSaved := w.services.App.GetWindowSize(); isSaved {
		return fyne.NewSize(float32(width), float32(height))
	}
	return defaultWindowSize
}

// saveSize stores the window's size, unless the screen determines it or it is unchanged.
func (w *Window) saveSize() {
	if size := w.window.Canvas().Size(); !isPhone && !w.isFullScreen && size != w.getInitialSize() {
		w.services.App.SetWindowSize(int(size.Width+0.5), int(size.Height+0.5))
	}
}
