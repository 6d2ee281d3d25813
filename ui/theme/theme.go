// Package theme gives Fyne the palette, the font and the scale of the interface.
package theme

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"chengyuwordle/fonts"
	"chengyuwordle/ui/theme/palette"
)

// TextStyle is the style of all text, since Fyne parses the font again for each style.
// It is the symbol style because every other one also starts a scan of the system's fonts.
var TextStyle = fyne.TextStyle{Symbol: true}

var font fyne.Resource = fyne.NewStaticResource("ChengyuKai.otf", fonts.Kai)

// Theme styles Fyne's widgets and ours. It is installed once and then modified in place,
// because installing a theme makes Fyne parse the font again.
type Theme struct {
	palette.Palette
	// Scale multiplies every length. It grows with the window.
	Scale float32
	// TextScale also multiplies text sizes: 1, or more for larger text.
	TextScale float32
	// ReducedMotion turns animations off.
	ReducedMotion bool
}

// New returns the light theme at scale 1.
func New() *Theme { return &Theme{Palette: palette.New(false, false), Scale: 1, TextScale: 1} }

// GetCurrent returns the installed theme.
func GetCurrent() *Theme { return fyne.CurrentApp().Settings().Theme().(*Theme) }

// ScaleLength converts a length at scale 1 to the current scale.
func ScaleLength(length float32) float32 {
	return float32(math.Round(float64(length * GetCurrent().Scale)))
}

// ScaleText converts a text size at scale 1 to the current scale.
func ScaleText(size float32) float32 { return ScaleLength(size * GetCurrent().TextScale) }

// SelectScale returns the scale for a window. It is stepped, since Fyne keeps a texture for each size of each text.
func SelectScale(window fyne.Size) float32 {
	ratio, selected := min(window.Width/1000, window.Height/720), float32(1)
	for _, step := range []float32{1.15, 1.33, 1.5, 1.75, 2, 2.5, 3} {
		if step <= ratio {
			selected = step
		}
	}
	return selected
}

const textSizePrefix = "text-"

// FormatSizeName returns the name by which Fyne's widgets ask for a text size that is already scaled.
func FormatSizeName(size float32) fyne.ThemeSizeName {
	return fyne.ThemeSizeName(textSizePrefix + strconv.Itoa(int(size)))
}

// Color implements fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case fynetheme.ColorNameBackground:
		return t.Ground
	case fynetheme.ColorNameInputBackground, fynetheme.ColorNameMenuBackground, fynetheme.ColorNameOverlayBackground, fynetheme.ColorNameButton:
		return t.Surface
	case fynetheme.ColorNameForeground, fynetheme.ColorNamePrimary:
		return t.Ink
	case fynetheme.ColorNamePlaceHolder, fynetheme.ColorNameDisabled:
		return t.Muted
	case fynetheme.ColorNameError:
		return t.Accent
	case fynetheme.ColorNameInputBorder, fynetheme.ColorNameSeparator:
		return t.Line
	case fynetheme.ColorNameSelection:
		return palette.ApplyAlpha(t.Present, 0x70)
	case fynetheme.ColorNameScrollBar:
		return palette.ApplyAlpha(t.Muted, 0x90)
	case fynetheme.ColorNameShadow, fynetheme.ColorNameScrollBarBackground, fynetheme.ColorNameHover:
		return color.Transparent
	}
	return fynetheme.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme. Fyne's text widgets measure an M in the plain style, whatever
// their own, and Fyne's small font is enough for that.
func (t *Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style != TextStyle {
		return fynetheme.DefaultTheme().Font(style)
	}
	return font
}

// Icon implements fyne.Theme.
func (t *Theme) Icon(name fyne.ThemeIconName) fyne.Resource {
	return fynetheme.DefaultTheme().Icon(name)
}

// Size implements fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, err := strconv.Atoi(strings.TrimPrefix(string(name), textSizePrefix)); err == nil {
		return float32(size)
	}
	switch name {
	case fynetheme.SizeNameText:
		return ScaleText(16)
	case fynetheme.SizeNameInnerPadding:
		return ScaleLength(11)
	case fynetheme.SizeNameInputRadius:
		return ScaleLength(10)
	case fynetheme.SizeNamePadding, fynetheme.SizeNameLineSpacing:
		return 0
	}
	return fynetheme.DefaultTheme().Size(name)
}
