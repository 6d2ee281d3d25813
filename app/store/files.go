package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// The files of the data directory. Erase removes every file that starts with filePrefix.
const (
	filePrefix     = "events"
	indexName      = filePrefix + ".index"
	checkpointName = filePrefix + ".checkpoint"
	partSuffix     = ".part"
	// logLockName is also the lock of release 1.0.0, which therefore cannot write during migration.
	logLockName   = "saves.lock"
	localLockName = "local.lock"

	fileMode      = 0o600
	directoryMode = 0o700
)

var (
	logNames   = [2]string{filePrefix + "-a.log", filePrefix + "-b.log"}
	localNames = [2]string{filePrefix + "-local-a.log", filePrefix + "-local-b.log"}
)

// directory is the path of the data directory.
type directory string

func (d directory) getPath(name string) string { return filepath.Join(string(d), name) }

// fileStamp changes when a file is written. It is zero for a file that cannot be found.
type fileStamp struct{ Size, ModifiedTime int64 }

func (d directory) readStamps(names [2]string) (stamps [2]fileStamp) {
	for i, name := range names {
		if info, err := os.Stat(d.getPath(name)); err == nil {
			stamps[i] = fileStamp{info.Size(), info.ModTime().UnixNano()}
		}
	}
	return stamps
}

// useFile opens a file, calls use and closes it.
func (d directory) useFile(name string, flag int, use func(*os.File) error) error {
	file, err := os.OpenFile(d.getPath(name), flag, fileMode)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

func (d directory) writeSynced(name string, content []byte) error {
	return d.useFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, func(file *os.File) error {
		if _, err := file.Write(content); err != nil {
			return err
		}
		return file.Sync()
	})
}

// retryWhileOpen repeats operation while Windows refuses it because another process has the file open.
// Readers take no lock, and virus scanners and indexers open new files too.
func retryWhileOpen(operation func() error) error {
	const timeout, accessDenied, sharingViolation = time.Second, syscall.Errno(5), syscall.Errno(32)
	for deadline := time.Now().Add(timeout); ; time.Sleep(lockPollInterval) {
		err := operation()
		isOpenElsewhere := runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !isOpenElsewhere || time.Now().After(deadline) {
			return err
		}
	}
}

func renameFile(oldPath, newPath string) error {
	return retryWhileOpen(func() error { return os.Rename(oldPath, newPath) })
}

func (d directory) removeFile(name string) error {
	if err := retryWhileOpen(func() error { return os.Remove(d.getPath(name)) }); !isMissing(err) {
		return err
	}
	return nil
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// replacePair replaces both copies of a file. It calls beforeRename once both replacements are
// on disk, so a full disk changes neither copy.
func (d directory) replacePair(names [2]string, content []byte, beforeRename func() error) error {
	err := d.writeSynced(names[0]+partSuffix, content)
	if err == nil {
		err = d.writeSynced(names[1]+partSuffix, content)
	}
	if err == nil {
		err = beforeRename()
	}
	for _, name := range names {
		if err == nil {
			err = renameFile(d.getPath(name+partSuffix), d.getPath(name))
		}
	}
	if err != nil {
		return errors.Join(err, d.removeFile(names[0]+partSuffix), d.removeFile(names[1]+partSuffix))
	}
	return d.syncEntries()
}

// syncEntries makes renames and removals durable. Windows and some file systems cannot sync a directory.
func (d directory) syncEntries() error {
	if runtime.GOOS == "windows" {
		return nil
	}
	err := d.useFile(".", os.O_RDONLY, (*os.File).Sync)
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// FindUnusedPath returns prefix followed by the lowest number, from 1, that names no file.
func FindUnusedPath(prefix string) string {
	for number := 1; ; number++ {
		path := fmt.Sprint(prefix, number)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// fileLock excludes other goroutines and other processes.
type fileLock struct {
	directory directory
	name      string
	semaphore chan struct{}
}

const lockPollInterval = time.Millisecond

func newFileLock(d directory, name string) fileLock { return fileLock{d, name, make(chan struct{}, 1)} }

// runInProcess calls work while no other goroutine holds the lock, or returns ErrBusy at deadline.
func (l fileLock) runInProcess(deadline time.Time, work func() error) error {
	select {
	case l.semaphore <- struct{}{}:
	default:
		select {
		case l.semaphore <- struct{}{}:
		case <-time.After(time.Until(deadline)):
			return ErrBusy
		}
	}
	defer func() { <-l.semaphore }()
	return work()
}

// runExclusively creates the directory and calls work with the lock held, or returns ErrBusy after timeout.
func (l fileLock) runExclusively(timeout time.Duration, work func() error) error {
	if err := os.MkdirAll(string(l.directory), directoryMode); err != nil {
		return err
	}
	lock := flock.New(l.directory.getPath(l.name), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(fileMode))
	for deadline := time.Now().Add(timeout); ; time.Sleep(lockPollInterval) {
		isLocked := false
		// The semaphore is released between attempts, so waiting for another process blocks no reload.
		err := l.runInProcess(deadline, func() (err error) {
			if isLocked, err = lock.TryLock(); !isLocked {
				return err
			}
			return errors.Join(work(), lock.Unlock())
		})
		if isLocked || err != nil {
			return err
		}
		if time.Now().After(deadline) {
			return ErrBusy
		}
	}
}

func (d directory) hasFile(name string) bool {
	_, err := os.Lstat(d.getPath(name))
	return err == nil
}
