//go:build android || mobile

package platform

import "fyne.io/fyne/v2"

func configureWindowSystem() error { return nil }

// CheckDisplay implements ui.Platform.
func (System) CheckDisplay() error { return nil }

// ShowWindow implements ui.Platform.
func (System) ShowWindow(window fyne.Window) error {
	window.Show()
	return nil
}
