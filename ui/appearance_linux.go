//go:build !android

package ui

import (
	"fyne.io/fyne/v2"
	"github.com/rymdport/portal/settings/appearance"
)

// isSystemDarkAtLaunch is false: Fyne asks the desktop portal in the background, and then calls the settings' listeners.
func isSystemDarkAtLaunch(fyne.Settings) bool { return false }

// isSystemDark asks the portal itself, because Fyne reports dark where there is no portal, and so no preference.
func isSystemDark(fyne.Settings) bool {
	scheme, err := appearance.GetColorScheme()
	return err == nil && scheme == appearance.Dark
}
