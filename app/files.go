package app

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"

	"chengyuwordle/app/transfer"
)

// Export writes everything the player has stored, including unsaved changes.
// It may be called from any goroutine. progress may be nil.
func (a *App) Export(writer io.Writer, progress transfer.ProgressFunc) error {
	return transfer.Export(a.store, writer, progress)
}

// ExportFile is Export through WriteFile.
func (a *App) ExportFile(path string, progress transfer.ProgressFunc) error {
	var content bytes.Buffer
	if err := a.Export(&content, progress); err != nil {
		return err
	}
	return WriteFile(path, content.Bytes())
}

// Import merges an export of ours or of the web game. It may be called from any goroutine;
// ReloadIfChanged must follow on the App's own. progress may be nil.
func (a *App) Import(reader io.Reader, progress transfer.ProgressFunc) (transfer.Report, error) {
	return transfer.Import(a.store, reader, a.getEventTime(), progress)
}

// WriteFile writes a file for the player atomically: after an error or a kill, path has its previous content.
// A symbolic link and the permissions of an existing file are kept.
func WriteFile(path string, content []byte) error {
	targetPath, mode := path, fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		// A device or a pipe, such as /dev/stdout, cannot be replaced.
		if mode = info.Mode(); !mode.IsRegular() {
			return os.WriteFile(path, content, mode)
		}
		if targetPath, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	err := atomicwriter.WriteFile(targetPath, content, mode)
	if pathErr, isPathErr := errors.AsType[*fs.PathError](err); isPathErr {
		// The original error names the temporary file.
		return &fs.PathError{Op: pathErr.Op, Path: path, Err: pathErr.Err}
	}
	return err
}
