package worksheet

import (
	"errors"
	"io"

	"github.com/signintech/gopdf"
)

const fontFamily = "ChengyuKai"

// WritePDF writes the document with real text, and embeds the glyphs that it uses.
func (d *Document) WritePDF(writer io.Writer) error {
	if len(d.pages) == 0 {
		return errors.New("worksheet has no pages")
	}
	pdf := &pdfWriter{}
	width, height := d.Paper.GetSize()
	pdf.Start(gopdf.Config{PageSize: gopdf.Rect{W: width, H: height}})
	pdf.SetInfo(gopdf.PdfInfo{Title: d.Title, Creator: "Chengyu Wordle"})
	if err := pdf.AddTTFFontData(fontFamily, loadFont().file); err != nil {
		return err
	}
	for _, page := range d.pages {
		pdf.AddPage()
		pdf.drawLines(page.lines)
		for _, run := range page.texts {
			if err := pdf.drawText(run); err != nil {
				return err
			}
		}
	}
	_, err := pdf.WriteTo(writer)
	return err
}

type pdfWriter struct {
	gopdf.GoPdf
}

func (p *pdfWriter) drawLines(lines []line) {
	var current stroke
	for _, next := range lines {
		if next.stroke != current {
			current = next.stroke
			p.SetLineWidth(current.width)
			p.SetStrokeColor(current.gray, current.gray, current.gray)
			if p.SetLineType("solid"); current.dashLength > 0 {
				p.SetCustomLineType([]float64{current.dashLength}, 0)
			}
		}
		if next.isVertical {
			p.Line(next.x, next.y, next.x, next.y+next.length)
		} else {
			p.Line(next.x, next.y, next.x+next.length, next.y)
		}
	}
}

func (p *pdfWriter) drawText(run textRun) error {
	if err := p.SetFont(fontFamily, "", run.size); err != nil {
		return err
	}
	p.SetTextColor(run.gray, run.gray, run.gray)
	p.SetXY(run.x, run.y)
	return p.Text(run.text)
}
