package widgets

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/ui/theme"
)

// Icon is SVG path data on a 24-unit square, drawn as an outline.
type Icon string

// The icons.
const (
	PlayIcon       Icon = "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z"
	LearnIcon      Icon = "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12"
	DictionaryIcon Icon = "M5 4h14v16H5zM5 16.5h14M9 8.5h6"
	ListsIcon      Icon = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1"
	ProgressIcon   Icon = "M6 20v-8M12 20V4M18 20v-5"
	SettingsIcon   Icon = "M4 8h9M18 8h2M4 16h2M11 16h9M13 5.5h5v5h-5zM6 13.5h5v5H6z"
	BackIcon       Icon = "M15 5l-7 7 7 7"
	ForwardIcon    Icon = "M9 5l7 7-7 7"
	CloseIcon      Icon = "M6 6l12 12M18 6L6 18"
	MenuIcon       Icon = "M4 7h16M4 12h16M4 17h16"
	AddIcon        Icon = "M12 5v14M5 12h14"
	UpIcon         Icon = "M12 19V5M6 11l6-6 6 6"
	DownIcon       Icon = "M12 5v14M6 13l6 6 6-6"
	EditIcon       Icon = "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5"
	TrashIcon      Icon = "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10 11v5.5M14 11v5.5"
	MoreIcon       Icon = "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z"
	CheckIcon      Icon = "M5 12.5l4.5 4.5L19 7"
	BackspaceIcon  Icon = "M9 5h12v14H9l-6.5-7zM11.5 9l6 6M17.5 9l-6 6"
	SpeakerIcon    Icon = "M3.5 9.5h3.5l5-4v13l-5-4H3.5zM15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6.5c3 3.2 3 7.8 0 11"
	StarIcon       Icon = "M12 3.5l2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z"
	// FilledStarIcon is the one icon that is filled.
	FilledStarIcon = StarIcon + " "
)

// NewIcon returns icon in a color.
func NewIcon(icon Icon, ink color.NRGBA) Object {
	stroke, fill := fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B), "none"
	if icon == FilledStarIcon {
		fill = stroke
	}
	// The SVG rasterizer does not scale strokes with the picture.
	strokeWidth := 1.7 * theme.GetCurrent().Scale
	source := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="%s" fill="%s" stroke="%s" `+
		`stroke-width="%g" stroke-linecap="round" stroke-linejoin="round"/></svg>`, icon, fill, stroke, strokeWidth)
	// Fyne caches the picture by the resource's name.
	image := &canvas.Image{Resource: fyne.NewStaticResource(fmt.Sprint(icon, stroke, strokeWidth, ".svg"), []byte(source)), FillMode: canvas.ImageFillContain}
	image.SetMinSize(fyne.NewSquareSize(theme.ScaleLength(22)))
	return image
}
