// Package palette holds the colours of the window and the terminal: paper and ink, with one accent.
package palette

import (
	"image/color"

	"chengyuwordle/engine/guess"
)

// Palette is the colours of one look.
type Palette struct {
	Ground, Surface, Ink, Muted, Line, Accent color.NRGBA
	Correct, Present, Absent                  color.NRGBA
	// Blank fills an empty tile, halfway between Ground and Surface.
	Blank color.NRGBA
	// Shapes adds a shape to each colour that carries a meaning.
	Shapes bool
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// New returns the light or dark colours, in the usual or the colour-blind form.
func New(dark, colourBlind bool) Palette {
	p := Palette{
		Ground: rgb(0xF7F3EA), Surface: rgb(0xFFFDF8), Ink: rgb(0x26231F), Muted: rgb(0x6B655B),
		Line: rgb(0xD9D1C1), Accent: rgb(0xB5382B), Absent: rgb(0x6F6B64), Blank: rgb(0xFBF8F1),
	}
	if dark {
		p = Palette{
			Ground: rgb(0x17181A), Surface: rgb(0x26282C), Ink: rgb(0xECE7DC), Muted: rgb(0xA39E93),
			Line: rgb(0x3B3D42), Accent: rgb(0xE0705F), Absent: rgb(0x45474C), Blank: rgb(0x1E2023),
		}
	}
	p.Correct, p.Present = rgb(0x2F7A5B), rgb(0xE8B04A)
	if colourBlind {
		p.Correct, p.Present, p.Shapes = rgb(0x1763C6), rgb(0xFFA64D), true
	}
	return p
}

// GetMarkColors returns the fill of a mark, and the colour of text on it.
func (p *Palette) GetMarkColors(mark guess.Mark) (fill, ink color.NRGBA) {
	switch mark {
	case guess.Correct:
		return p.Correct, rgb(0xFFFFFF)
	case guess.Present:
		return p.Present, rgb(0x26231F)
	case guess.Absent:
		return p.Absent, rgb(0xFFFFFF)
	}
	return p.Surface, p.Ink
}

// ApplyAlpha returns a colour with the given opacity.
func ApplyAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// Shade dims the game under a floating page.
var Shade = color.NRGBA{A: 0x70}
