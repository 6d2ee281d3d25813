//go:build !linux

package platform

import (
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2/driver"
	"github.com/ncruces/zenity"
)

// ChoosePath implements ui.Platform.
func (System) ChoosePath(parent any, title, directory, suggestedName string) (path string, err error) {
	options := []zenity.Option{zenity.Title(title), zenity.Filename(filepath.Clean(directory) + string(filepath.Separator) + suggestedName)}
	if window, ok := parent.(driver.WindowsWindowContext); ok {
		options = append(options, zenity.Attach(window.HWND))
	}
	if suggestedName == "" {
		path, err = zenity.SelectFile(options...)
	} else {
		path, err = zenity.SelectFileSave(append(options, zenity.ConfirmOverwrite())...)
	}
	return path, ignoreCancellation(err)
}

// ShowAlert implements ui.Platform.
func (System) ShowAlert(title, message string) error {
	return ignoreCancellation(zenity.Error(message, zenity.Title(title)))
}

func ignoreCancellation(err error) error {
	if errors.Is(err, zenity.ErrCanceled) {
		return nil
	}
	return err
}
