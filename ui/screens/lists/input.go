package lists

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
)

// Input is an open file or the clipboard's text. Name is empty for the latter.
type Input struct {
	Name string
	File io.ReadCloser
}

func readClipboard() Input {
	return Input{File: io.NopCloser(strings.NewReader(fyne.CurrentApp().Clipboard().Content()))}
}

// loadedInput is an Input that has been read and closed.
type loadedInput struct {
	name  string
	data  []byte
	codes homework.Codes
	err   error
}

// loadInputs reads inputs off the UI thread, and calls onLoaded with them and all their codes.
func loadInputs(services screens.Services, inputs []Input, onLoaded func([]loadedInput, homework.Codes)) {
	services.ShowToast(services.Translate("notice.working"))
	services.RunInBackground(func() func() {
		loaded := make([]loadedInput, len(inputs))
		var all homework.Codes
		for index, input := range inputs {
			data, readErr := app.ReadDocumentFile(input.File)
			text, textErr := document.ExtractText(data)
			codes := homework.FindCodes(text)
			loaded[index] = loadedInput{input.Name, data, codes, errors.Join(readErr, textErr, input.File.Close())}
			all = homework.Codes{Assignments: append(all.Assignments, codes.Assignments...), Results: append(all.Results, codes.Results...), Problems: append(all.Problems, codes.Problems...)}
		}
		return func() {
			services.ShowToast("")
			onLoaded(loaded, all)
		}
	})
}

// isSavesExport reports whether the input is from Export in Settings, which is full of idioms but is no list.
func (l loadedInput) isSavesExport() bool {
	const headerSize = 64
	return bytes.Contains(l.data[:min(len(l.data), headerSize)], []byte(`"chengyu-wordle"`))
}

// OpenInputs opens the homework codes of inputs, or else previews each as a list. It closes them.
func OpenInputs(services screens.Services, inputs ...Input) {
	loadInputs(services, inputs, func(loaded []loadedInput, codes homework.Codes) {
		switch {
		case !codes.IsEmpty():
			services.OpenCodes(codes)
			reportUnusedFiles(services, loaded)
		case loaded[0].isSavesExport():
			services.ShowNotice(loaded[0].name, services.Translate("lists.saves-export"))
		default:
			services.Router.Open(navigation.Lists)
			for index := range loaded {
				input := loaded[len(loaded)-1-index]
				services.Router.Push(newPreview(services, strings.TrimSuffix(input.name, filepath.Ext(input.name)), input))
			}
		}
	})
}

// reportUnusedFiles names each file that could not be read or has no code.
func reportUnusedFiles(services screens.Services, loaded []loadedInput) {
	var lines []string
	for _, input := range loaded {
		if input.err != nil {
			lines = append(lines, strings.TrimPrefix(input.name+": ", ": ")+services.FormatError(input.err, nil))
		} else if input.codes.IsEmpty() && len(loaded) > 1 {
			lines = append(lines, input.name+": "+services.Translate("homework.no-result-code"))
		}
	}
	if len(lines) > 0 {
		services.ShowNotice(services.Translate("homework.title"), lines...)
	}
}
