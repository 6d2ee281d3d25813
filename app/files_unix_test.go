//go:build linux || darwin

package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/english"
)

func TestAFullDiskKeepsThePreviousExportAndTheUnsavedMoves(t *testing.T) {
	// The file size limit is process-wide, so the test runs in a child process.
	const childVariable = "APP_TEST_CHILD"
	if os.Getenv(childVariable) == "" {
		command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		command.Env = append(os.Environ(), childVariable+"=1")
		output, err := command.CombinedOutput()
		require.NoError(t, err, string(output))
		return
	}
	d, other, outputDirectory := newDevice(t), newDevice(t), t.TempDir()
	path := filepath.Join(outputDirectory, "keep.json")
	require.NoError(t, WriteFile(path, []byte("previous")))

	var unlimited syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20, Max: unlimited.Max}))
	winGame(t, d.openGame(english.Kind))
	assert.Error(t, d.ExportFile(path, nil))
	assert.Error(t, d.Close())
	assert.True(t, d.HasUnsavedChanges())
	unsavedContent := exportText(t, d.App)
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))

	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "previous", string(content))
	entries, err := os.ReadDir(outputDirectory)
	require.NoError(t, err)
	assert.Len(t, entries, 1)
	assert.Contains(t, unsavedContent, "english/hotel")

	d.relaunchApp()
	assert.Equal(t, 1, d.exportTo(other).Added)
}

func TestWriteFileKeepsALinkAndPermissions(t *testing.T) {
	outputDirectory := t.TempDir()
	path, linkPath := filepath.Join(outputDirectory, "file"), filepath.Join(outputDirectory, "link")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Chmod(path, 0o640))
	require.NoError(t, os.Symlink(path, linkPath))
	require.NoError(t, WriteFile(linkPath, []byte("new")))
	info, err := os.Lstat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o640), info.Mode())
	assert.EqualValues(t, len("new"), info.Size())
	require.ErrorIs(t, WriteFile(filepath.Join(outputDirectory, "missing", "file"), nil), os.ErrNotExist)
}
