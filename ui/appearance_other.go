//go:build !linux || android

package ui

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

var isSystemDarkAtLaunch = isSystemDark

func isSystemDark(settings fyne.Settings) bool {
	return settings.ThemeVariant() == fynetheme.VariantDark
}
