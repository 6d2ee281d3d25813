// Package worksheet is the screen that previews a list's worksheet and saves it as a PDF.
package worksheet

import (
	"io"
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
	"chengyuwordle/ui/worksheet"
)

const (
	optionsPaneWidth = 380
	// A list of more than maxWholeListLength idioms starts with a sample of defaultSampleSize.
	maxWholeListLength, defaultSampleSize = 50, 20
)

// Screen shows the options beside the preview.
type Screen struct {
	screens.Services
	files   screens.Files
	list    app.List
	options worksheet.Options
	preview *preview
	scroll  widgets.Scroll
	// isBuilding is true while a document is laid out, and isOutdated if the options have changed since that began.
	isBuilding, isOutdated bool
}

// New returns the screen of list.
func New(services screens.Services, files screens.Files, list app.List) *Screen {
	s := &Screen{Services: services, files: files, list: list, options: worksheet.NewOptions(services.Formatter), preview: newPreview(services)}
	s.options.UsesEnglish = list.SelectEnglish(s.options.UsesEnglish && !app.HideEnglish.IsOn(services.App))
	s.options.AnnotatesProse = app.MeaningPinyin.IsOn(services.App)
	if len(list.Idioms) > maxWholeListLength {
		s.options.MaxIdiomCount = defaultSampleSize
	}
	s.buildDocument()
	return s
}

// Activate implements navigation.Activator.
func (s *Screen) Activate(canvas fyne.Canvas) {
	// This includes a Retina display's factor, which Canvas.Scale does not.
	const unitCount = 100
	pixelCount, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(unitCount, 0))
	s.preview.pixelsPerUnit = float32(pixelCount) / unitCount
	s.Router.Refresh()
}

// buildDocument lays out the worksheet in the background, one build at a time.
func (s *Screen) buildDocument() {
	if s.isOutdated = s.isBuilding; s.isBuilding {
		return
	}
	s.isBuilding = true
	options := s.options
	s.RunInBackground(func() func() {
		document := worksheet.Build(s.list, options)
		return func() {
			if s.isBuilding = false; s.isOutdated {
				s.buildDocument()
				return
			}
			if s.preview.setDocument(document); s.Router.IsCurrent(s) {
				s.Router.Refresh()
			}
		}
	})
}

func (s *Screen) applyOptions() {
	s.buildDocument()
	s.Router.Refresh()
}

// Render implements navigation.Screen.
func (s *Screen) Render(viewport navigation.Viewport) widgets.Object {
	var notices widgets.Object
	save := widgets.NewButton(s.Translate("worksheet.save"), widgets.Primary, s.savePDF)
	if document := s.preview.document; document != nil {
		if lines := document.ListNotices(s.Formatter); len(lines) > 0 {
			notices = widgets.NewCard(s.NewLines(widgets.Note, lines...))
		}
	}
	controls := slices.Concat(s.listExerciseControls(), []widgets.Object{notices}, s.listFormatControls())
	pane := s.preview.newPane()
	if !viewport.IsWide {
		controls = append(controls, widgets.NewFixedSize(0, 520, pane))
	}
	bar := s.NewBackBar(s.Translate("worksheet.title") + " · " + s.FormatListName(s.list))
	form := widgets.NewColumn(0, widgets.Grow(screens.NewPage(screens.PageWidth, &s.scroll, bar, controls...)),
		widgets.NewCentered(screens.PageWidth, widgets.NewPadding(14, 10, save)))
	if !viewport.IsWide {
		return form
	}
	return widgets.NewSplit(optionsPaneWidth, form, widgets.NewPadding(14, 10, pane))
}

// savePDF builds the document again, since the preview's may be older than the options.
func (s *Screen) savePDF() {
	options := s.options
	if document := s.preview.document; !s.isBuilding && document.CountPages() == 0 {
		s.ShowToast(s.Translate("worksheet.empty"))
		return
	}
	s.files.SaveFile(s.FormatListName(s.list)+".pdf", func(file io.Writer, _ func(float64)) error {
		return worksheet.Build(s.list, options).WritePDF(file)
	}, nil)
}
