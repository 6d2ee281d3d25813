package widgets

import (
	"image/color"
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
)

// startAnimation calls tick with 0 to 1. An animation changes only the drawing, so input never waits for one.
func startAnimation(duration time.Duration, tick func(progress float32)) {
	if !theme.GetCurrent().ReducedMotion && fyne.CurrentApp().Settings().ShowAnimations() {
		tick(0)
		(&fyne.Animation{Duration: duration, Curve: fyne.AnimationLinear, Tick: tick}).Start()
	}
}

// FlipRow reveals the marks of a row. Each tile turns during half of the time, a little after the one before.
func (g *TileGrid) FlipRow(rowIndex int) {
	row := g.Rows[rowIndex]
	startAnimation(480*time.Millisecond, func(progress float32) {
		for i, tile := range row {
			tile.flip = min(max(2*progress-float32(i)/float32(max(len(row)-1, 1)), 0), 1)
			tile.Refresh()
		}
	})
}

// ShakeRow shows that a row was refused.
func (g *TileGrid) ShakeRow(rowIndex int) {
	const swingCount, amplitude = 3, 8
	startAnimation(360*time.Millisecond, func(progress float32) {
		g.shakenRow, g.shakeOffset = rowIndex, amplitude*(1-progress)*float32(math.Sin(2*math.Pi*swingCount*float64(progress)))
		g.Container.Layout.Layout(g.Container.Objects, g.Container.Size())
	})
}

// NewConfetti returns a layer that throws paper once, from the upper part of its area.
func NewConfetti() Object {
	const pieceCount, delay, gravity = 36, 0.25, 420
	current, layer := theme.GetCurrent(), NewCustomLayout(func(fyne.Size) float32 { return 0 })
	startAnimation(1500*time.Millisecond, func(progress float32) {
		layer.Objects = nil
		elapsed := (progress - delay) / (1 - delay)
		// The same seed in every frame gives each piece a steady path.
		random, size := rand.New(rand.NewPCG(1, 1)), layer.Size()
		for i := 0; i < pieceCount && elapsed > 0 && elapsed < 1; i++ {
			spread, speed, spin := random.Float32()-0.5, random.Float32(), random.Float64()
			fill := []color.NRGBA{current.Accent, current.Present, current.Correct}[i%3]
			piece := NewBox(BoxStyle{Fill: palette.ApplyAlpha(fill, uint8(255*min(3*(1-elapsed), 1)))})
			SetBounds(piece, size.Width/2+spread*(200+300*elapsed), size.Height/3-(120+260*speed)*elapsed+gravity*elapsed*elapsed,
				7, 2+7*float32(math.Abs(math.Sin(spin*6+float64(elapsed)*9))))
			layer.Objects = append(layer.Objects, piece)
		}
		layer.Refresh()
	})
	return layer
}
