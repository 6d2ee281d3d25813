package ui

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/screens/lists"
)

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isFileOrCode(input string) bool {
	return input != "" && (isRegularFile(input) || !homework.FindCodes(input).IsEmpty())
}

// OpenInput opens the path of a list, an assignment or a chat, or else text with a homework code or a puzzle ID.
// It must be called on the UI thread.
func (w *Window) OpenInput(pathOrText string) {
	switch {
	case w.notifier.isBlocked():
	case isRegularFile(pathOrText):
		w.openPaths(pathOrText)
	default:
		w.services.ShowError(w.services.OpenText(pathOrText, w.getCurrentKind()))
	}
}

func (w *Window) handleDrop(_ fyne.Position, locations []fyne.URI) {
	var paths []string
	for _, location := range locations {
		// Opening a pipe would block the UI thread.
		if isRegularFile(location.Path()) {
			paths = append(paths, location.Path())
		}
	}
	if len(paths) == 0 {
		w.services.ShowToast(w.services.Translate("lists.unsupported"))
	} else if !w.notifier.isBlocked() {
		w.openPaths(paths...)
	}
}

func (w *Window) openPaths(paths ...string) {
	var inputs []lists.Input
	for _, path := range paths {
		if file, err := os.Open(path); !w.services.ShowError(err) {
			inputs = append(inputs, lists.Input{Name: filepath.Base(path), File: file})
		}
	}
	if len(inputs) > 0 {
		lists.OpenInputs(w.services, inputs...)
	}
}
