package worksheet

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// RenderPage draws the page at pageIndex as WritePDF does, into an image that is pixelWidth wide.
func (d *Document) RenderPage(pageIndex, pixelWidth int) (*image.RGBA, error) {
	width, height := d.Paper.GetSize()
	scale := float64(pixelWidth) / width
	result := image.NewRGBA(image.Rect(0, 0, pixelWidth, int(math.Round(height*scale))))
	draw.Draw(result, result.Rect, image.White, image.Point{}, draw.Src)
	for _, next := range d.pages[pageIndex].lines {
		rasterizeLine(result, next, scale)
	}
	for _, run := range d.pages[pageIndex].texts {
		// At 72 DPI a face's size is in pixels.
		face, err := opentype.NewFace(loadFont().Font, &opentype.FaceOptions{Size: run.size * scale, DPI: 72})
		if err != nil {
			return nil, err
		}
		origin := fixed.Point26_6{X: fixed.Int26_6(run.x * scale * 64), Y: fixed.Int26_6(run.y * scale * 64)}
		(&font.Drawer{Dst: result, Src: image.NewUniform(color.Gray{Y: run.gray}), Face: face, Dot: origin}).DrawString(run.text)
	}
	return result, nil
}

// rasterizeLine draws on whole pixels, and draws a line that is thinner than one pixel lighter.
func rasterizeLine(target *image.RGBA, source line, scale float64) {
	toPixels := func(length float64) int { return int(math.Round(length * scale)) }
	thickness, coverage := max(toPixels(source.width), 1), min(source.width*scale, 1)
	ink := image.NewUniform(color.Gray{Y: white - uint8(float64(white-source.gray)*coverage)})
	along, across := source.x, source.y
	if source.isVertical {
		along, across = across, along
	}
	dashLength, edge := cmp.Or(source.dashLength, source.length), toPixels(across)-thickness/2
	for offset := 0.0; offset < source.length; offset += 2 * dashLength {
		start, end := toPixels(along+offset), toPixels(along+min(offset+dashLength, source.length))
		bounds := image.Rect(start, edge, end, edge+thickness)
		if source.isVertical {
			bounds = image.Rect(edge, start, edge+thickness, end)
		}
		draw.Draw(target, bounds, ink, image.Point{}, draw.Src)
	}
}
