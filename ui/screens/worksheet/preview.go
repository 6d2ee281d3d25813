package worksheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
	"chengyuwordle/ui/worksheet"
)

// renderRequest is everything that a page's image depends on.
type renderRequest struct {
	document              *worksheet.Document
	pageIndex, pixelWidth int
}

// preview shows one page, which it rasterizes in the background at the size that it is shown.
type preview struct {
	screens.Services
	// renderRequest is the page to show, and rendered the one in image. document is nil until the first build ends.
	renderRequest
	rendered    renderRequest
	isRendering bool
	image       *canvas.Image
	// pixelsPerUnit is the scale of the window's canvas.
	pixelsPerUnit float32
}

func newPreview(services screens.Services) *preview {
	return &preview{Services: services, image: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, pixelsPerUnit: 1}
}

func (p *preview) setDocument(document *worksheet.Document) {
	p.document, p.pageIndex = document, max(min(p.pageIndex, document.CountPages()-1), 0)
}

// turnPage moves by step pages, and wraps around.
func (p *preview) turnPage(step int) {
	pageCount := p.document.CountPages()
	p.pageIndex = (p.pageIndex + step + pageCount) % pageCount
	p.Router.Refresh()
}

func (p *preview) newPane() widgets.Object {
	if p.document == nil {
		return widgets.NewColumn(0)
	}
	if p.document.CountPages() == 0 {
		return widgets.NewMiddle(screens.NewEmptyState(p.Translate("worksheet.empty")))
	}
	paperWidth, paperHeight := p.document.Paper.GetSize()
	aspect, border := float32(paperWidth/paperHeight), widgets.NewBox(widgets.BoxStyle{Fill: theme.GetCurrent().Line})
	page := widgets.NewCustomLayout(func(size fyne.Size) float32 {
		width := float32(int(min(size.Width-2, (size.Height-2)*aspect)))
		x, y := float32(int(size.Width-width)/2), float32(int(size.Height-width/aspect)/2)
		widgets.SetBounds(border, x-1, y-1, width+2, width/aspect+2)
		widgets.SetBounds(p.image, x, y, width, width/aspect)
		if width > 0 {
			p.pixelWidth = int(width * p.pixelsPerUnit)
			p.renderPage()
		}
		return 0
	}, border, p.image)
	pager := widgets.NewRow(8, widgets.NewSpacer(),
		widgets.NewIconButton(widgets.BackIcon, p.Translate("worksheet.previous-page"), widgets.Quiet, func() { p.turnPage(-1) }),
		widgets.NewLabel(p.Translate("worksheet.page", "Number", p.pageIndex+1, "Total", p.document.CountPages()), widgets.Note),
		widgets.NewIconButton(widgets.ForwardIcon, p.Translate("worksheet.next-page"), widgets.Quiet, func() { p.turnPage(1) }),
		widgets.NewSpacer())
	return widgets.NewColumn(2, widgets.Grow(page), pager)
}

// renderPage brings the image up to date, one rasterization at a time.
func (p *preview) renderPage() {
	request := p.renderRequest
	if p.isRendering || request == p.rendered || request.document.CountPages() == 0 {
		return
	}
	p.isRendering = true
	p.RunInBackground(func() func() {
		pixels, err := request.document.RenderPage(request.pageIndex, request.pixelWidth)
		return func() {
			if p.isRendering, p.rendered = false, request; !p.ShowError(err) {
				p.image.Image = pixels
				p.image.Refresh()
			}
			p.renderPage()
		}
	})
}
