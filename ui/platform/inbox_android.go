package platform

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// TakeInput implements ui.Platform. It reads what packaging/android/ShareActivity.java wrote
// to the app's cache directory, which Fyne exports as TMPDIR.
func (System) TakeInput() (string, error) {
	textPath, documentPath := filepath.Join(os.TempDir(), "inbox-text"), filepath.Join(os.TempDir(), "Chengyu")
	text, err := os.ReadFile(textPath)
	if !errors.Is(err, fs.ErrNotExist) {
		return string(text), errors.Join(err, os.Remove(textPath))
	}
	if err = os.Rename(filepath.Join(os.TempDir(), "inbox-document"), documentPath); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return documentPath, err
}
