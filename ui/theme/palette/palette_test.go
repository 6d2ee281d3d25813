package palette

import (
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/guess"
)

// computeContrast is WCAG 2's ratio.
func computeContrast(a, b color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	light := func(c color.NRGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a), light(b)) / min(light(a), light(b))
}

func TestTextIsLegible(t *testing.T) {
	require.InDelta(t, 4.54, computeContrast(rgb(0x767676), rgb(0xFFFFFF)), 0.01, "the lightest grey that passes on white")
	for _, look := range []struct{ dark, colourBlind bool }{{false, false}, {false, true}, {true, false}, {true, true}} {
		p := New(look.dark, look.colourBlind)
		check := func(fill, ink color.NRGBA) {
			assert.GreaterOrEqual(t, computeContrast(fill, ink), 4.5, "%+v: %x on %x", look, ink, fill)
		}
		for _, ink := range []color.NRGBA{p.Ink, p.Muted, p.Accent} {
			check(p.Ground, ink)
			check(p.Surface, ink)
		}
		fills := map[color.NRGBA]bool{}
		for _, mark := range []guess.Mark{guess.Unknown, guess.Absent, guess.Present, guess.Correct} {
			fill, ink := p.GetMarkColors(mark)
			check(fill, ink)
			fills[fill] = true
		}
		assert.Len(t, fills, 4, "%+v", look)
		assert.Equal(t, look.colourBlind, p.Shapes)
	}
}
