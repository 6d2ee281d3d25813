package ui

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver"
	"github.com/adrg/xdg"

	"chengyuwordle/app"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/screens/files"
)

// fileService implements screens.Files.
type fileService struct {
	screens.Services
	window        fyne.Window
	runOnUIThread func(func())
	platform      Platform
	// directory is where the last file was chosen.
	directory string
	// isChoosing is true while the system's dialog is open, which is not modal everywhere.
	isChoosing bool
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// choosePath opens the system's dialog, or else our chooser. suggestedName is empty when a file is to be opened.
func (f *fileService) choosePath(suggestedName string, onChosen func(path string)) {
	if f.isChoosing {
		return
	}
	candidates := []string{f.directory, xdg.UserDirs.Download, xdg.Home}
	directory, title := candidates[max(slices.IndexFunc(candidates, isDirectory), 0)], f.Translate("file.open")
	if suggestedName != "" {
		title = f.Translate("file.save")
	}
	var parent any
	if native, ok := f.window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) { parent = context })
	}
	acceptPath := func(path string) {
		f.directory = filepath.Dir(path)
		onChosen(path)
	}
	f.isChoosing = true
	f.RunInBackground(func() func() {
		path, err := f.platform.ChoosePath(parent, title, directory, suggestedName)
		return func() {
			if f.isChoosing = false; errors.Is(err, errors.ErrUnsupported) {
				f.Router.Push(files.NewChooser(f.Services, directory, suggestedName, acceptPath))
			} else if !f.ShowError(err) && path != "" {
				acceptPath(path)
			}
		}
	})
}

func (f *fileService) OpenFile(read func(name string, file io.ReadCloser)) {
	if isPhone {
		// Android's picker calls back off the UI thread.
		dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
			f.runOnUIThread(func() {
				if !f.ShowError(err) && file != nil {
					read(file.URI().Name(), file)
				}
			})
		}, f.window)
		return
	}
	f.choosePath("", func(path string) {
		if file, err := os.Open(path); !f.ShowError(err) {
			read(filepath.Base(path), file)
		}
	})
}

func (f *fileService) SaveFile(suggestedName string, write screens.WriteFunc, onSaved func()) {
	suggestedName = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, suggestedName)
	if !isPhone {
		f.choosePath(suggestedName, func(path string) {
			f.writeInBackground(f.Translate("file.saved", "Path", path), write, func(content []byte) error { return app.WriteFile(path, content) }, onSaved)
		})
		return
	}
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		f.runOnUIThread(func() {
			if f.ShowError(err) || file == nil {
				return
			}
			// A content URI ends in a number, and the player may have changed suggestedName, so the message has no name.
			f.writeInBackground(f.Translate("platform.file-saved"), write, func(content []byte) error {
				_, err := file.Write(content)
				return errors.Join(err, file.Close())
			}, onSaved)
		})
	}, f.window)
	picker.SetFileName(suggestedName)
	picker.Show()
}

// writeInBackground builds the whole content before it stores any, so that a failure to build it overwrites nothing.
func (f *fileService) writeInBackground(savedMessage string, write screens.WriteFunc, store func([]byte) error, onSaved func()) {
	report, closeProgress := f.ShowProgress(f.Translate("file.saving"))
	f.RunInBackground(func() func() {
		var content bytes.Buffer
		err := write(&content, report)
		if err == nil {
			err = store(content.Bytes())
		}
		return func() {
			if closeProgress(); err != nil {
				f.ShowNotice(f.Translate("file.not-saved"), f.FormatError(err, nil))
				return
			}
			if f.ShowToast(savedMessage); onSaved != nil {
				onSaved()
			}
		}
	})
}
