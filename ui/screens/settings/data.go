package settings

import (
	"errors"
	"io"
	"time"

	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

func (h *Home) newDataRows() []widgets.Object {
	return []widgets.Object{
		widgets.NewLinkRow(h.Translate("data.export"), h.Translate("data.export.note"), "›", func() { ExportData(h.Services, h.files, nil) }),
		widgets.NewLinkRow(h.Translate("data.import"), h.Translate("data.import.note"), "›", func() { h.files.OpenFile(h.importData) }),
		widgets.NewLinkRow(h.Translate("erase.title"), h.Translate("erase.title.note"), "›", func() { h.ConfirmAction("erase", widgets.Danger, h.eraseData) }),
	}
}

// ExportData saves everything that the player has stored, including unsaved changes, to a file that they choose.
func ExportData(services screens.Services, files screens.Files, onSaved func()) {
	files.SaveFile("chengyu-wordle-"+services.App.Now().Format(time.DateOnly)+".json", func(file io.Writer, report func(float64)) error {
		return services.App.Export(file, report)
	}, onSaved)
}

func (h *Home) importData(_ string, file io.ReadCloser) {
	title := h.Translate("data.import")
	reportProgress, closeProgress := h.ShowProgress(title)
	h.RunInBackground(func() func() {
		report, err := h.App.Import(file, reportProgress)
		closeErr := file.Close()
		return func() {
			closeProgress()
			h.App.ReloadIfChanged()
			h.Router.Refresh()
			if err != nil {
				h.ShowNotice(title, h.FormatError(errors.Join(err, closeErr), nil), h.Translate("import.unchanged"))
				return
			}
			h.ShowNotice(title, h.FormatReport(report)...)
			h.ShowError(closeErr)
		}
	})
}

func (h *Home) eraseData() {
	if !h.ShowError(h.App.Erase()) {
		h.Router.Open(navigation.Play)
		h.ShowToast(h.Translate("erase.done"))
	}
}
