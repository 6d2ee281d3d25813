//go:build linux || darwin

package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// rerunInChild runs a test in its own process, where it may change process-wide limits.
// It returns that process's directory, or "" in the parent once the child has passed.
func rerunInChild(t *testing.T) string {
	if rootDirectory := os.Getenv(childVariable); rootDirectory != "" {
		return rootDirectory
	}
	output, err := newChildCommand(t, t.TempDir(), "").CombinedOutput()
	require.NoError(t, err, string(output))
	return ""
}

func TestAFullDiskKeepsChangesInMemoryUntilARetry(t *testing.T) {
	rootDirectory := rerunInChild(t)
	if rootDirectory == "" {
		return
	}
	var unlimited syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
	// The limits fail the creation of the logs, and an append at its start and in its middle.
	for _, sizeLimit := range []uint64{0, 40, 300, 5000} {
		for _, storedCount := range []int{0, 5} {
			dataDirectory, err := os.MkdirTemp(rootDirectory, "")
			require.NoError(t, err)
			s := openStore(t, dataDirectory)
			if storedCount > 0 {
				s.Append(newNotes(storedCount)...)
			}
			require.NoError(t, s.Flush())

			require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: sizeLimit, Max: unlimited.Max}))
			s.Append(newNotes(200)...)
			closeErr, health, isUnsaved := s.Close(), s.GetHealth(), s.HasUnsavedChanges()
			_, mergeErr := s.Merge(newNotes(1))
			exported, readErr := s.ReadAll()
			require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))
			require.Error(t, closeErr)
			require.Error(t, mergeErr)
			require.Error(t, health.Err)
			require.NoError(t, readErr)
			assert.True(t, isUnsaved)
			assert.Len(t, exported, storedCount+200)

			require.NoError(t, s.Close())
			assert.False(t, s.HasUnsavedChanges())
			assert.Equal(t, Health{}, s.GetHealth())
			assert.Equal(t, exported, readNotes(openStore(t, dataDirectory)))
		}
	}
}

func setWritePermission(t *testing.T, dataDirectory string, permission os.FileMode) {
	for name := range readDirectory(t, dataDirectory) {
		require.NoError(t, os.Chmod(filepath.Join(dataDirectory, name), 0o400|permission))
	}
	require.NoError(t, os.Chmod(dataDirectory, 0o500|permission))
}

func TestAReadOnlyDirectoryIsReadAndLaterRepaired(t *testing.T) {
	rootDirectory := rerunInChild(t)
	if rootDirectory == "" {
		return
	}
	// Permissions do not apply to root, so the child drops that privilege.
	const unprivilegedID = 65534
	t.Chdir(rootDirectory)
	if os.Geteuid() == 0 {
		require.NoError(t, os.Chown(".", unprivilegedID, unprivilegedID))
		require.NoError(t, syscall.Seteuid(unprivilegedID))
		defer func() { require.NoError(t, syscall.Seteuid(0)) }()
	}
	for _, expectedRecovery := range []Recovery{NoRecovery, Repaired} {
		dataDirectory, err := os.MkdirTemp(".", "")
		require.NoError(t, err)
		expected := createHistory(t, dataDirectory)
		if expectedRecovery == Repaired {
			damageFile(t, filepath.Join(dataDirectory, logNames[0]), damageFunctions["halved"])
		}
		setWritePermission(t, dataDirectory, 0)
		s := openStore(t, dataDirectory)
		assert.Equal(t, expected, readNotes(s))
		s.Append(newNote("new", "text"))
		require.ErrorIs(t, s.Flush(), os.ErrPermission)
		assert.Equal(t, expectedRecovery, s.GetHealth().Recovery)

		setWritePermission(t, dataDirectory, 0o200)
		require.NoError(t, s.Close())
		require.NoError(t, s.GetHealth().Err)
		assert.Len(t, readNotes(openStore(t, dataDirectory)), len(expected)+1)
	}
}
