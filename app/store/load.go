package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"time"
)

// maxTailSize is how many bytes of log may follow the index before it is rebuilt. Every launch parses them.
const maxTailSize = 48 << 10

var errScanRequired = errors.New("logs do not match the checkpoint")

func newCheckpoint(logs [2]fileStamp, options Options) checkpoint {
	return checkpoint{Version: formatVersion, Epoch: rand.Uint64(), Logs: logs, ProjectionChecksum: computeChecksum(options.ProjectionVersion)}
}

// readTail returns the events after the index, provided that both logs have the same intact ones.
func (d directory) readTail(c checkpoint) ([]Event, error) {
	var tails [2][]byte
	for i, name := range logNames {
		tails[i] = make([]byte, c.getLogSize()-c.IndexedSize)
		if err := d.useFile(name, os.O_RDONLY, func(file *os.File) error {
			_, err := file.ReadAt(tails[i], c.IndexedSize)
			return err
		}); err != nil {
			return nil, err
		}
	}
	events, validLength, err := parseLog(castToString(tails[0]))
	if err == nil && (validLength != len(tails[0]) || !bytes.Equal(tails[0], tails[1])) {
		err = errScanRequired
	}
	return events, err
}

// loadTail loads the view from the index and the end of the logs. It fails if state needs a full scan.
// The caller holds the log lock, at least within the process.
func (s *Store) loadTail(state diskState) (err error) {
	var index *indexReader
	var events []Event
	c := state.checkpoint
	isEmpty := state == diskState{}
	if s.options.Migrator != nil && s.options.Migrator.IsPending(!isEmpty) {
		return errScanRequired
	}
	if !isEmpty {
		if c.Version != formatVersion || c.Logs != state.logs || c.ProjectionChecksum != computeChecksum(s.options.ProjectionVersion) {
			return errScanRequired
		}
		if events, err = s.directory.readTail(c); err == nil && c.IndexedSize > 0 {
			index, err = openIndex(s.directory, c.IndexRoot)
		}
		if err != nil {
			return err
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if previous := s.state.checkpoint; previous.Epoch != c.Epoch || previous.Logs != c.Logs {
		s.generation.Add(1)
	}
	s.setView(index, events)
	s.state, s.isAppendable, s.readErr = state, !isEmpty, nil
	return nil
}

// prepareAppend brings the view up to date and leaves two intact logs. The caller holds the log lock.
func (s *Store) prepareAppend() error {
	if state := s.directory.readState(); (state == s.state || s.loadTail(state) == nil) && s.isAppendable {
		return nil
	}
	_, err := s.rebuildFiles(nil)
	return err
}

// loadChanges brings the view up to date. It returns ErrBusy if that needs the lock and lockTimeout expires.
func (s *Store) loadChanges(isFirstLoad bool, lockTimeout time.Duration) error {
	err := s.logLock.runInProcess(time.Now(), func() error {
		if state := s.directory.readState(); isFirstLoad || state != s.state {
			return s.loadTail(state)
		}
		return nil
	})
	if err == nil || errors.Is(err, ErrBusy) {
		return err
	}
	err = s.logLock.runExclusively(lockTimeout, func() error {
		// The mismatch may have been another process's append, which is now complete.
		if s.loadTail(s.directory.readState()) == nil {
			return nil
		}
		_, err := s.rebuildFiles(nil)
		return err
	})
	if err == nil || errors.Is(err, ErrBusy) && !isFirstLoad {
		return err
	}
	return s.logLock.runInProcess(time.Now().Add(lockTimeout), s.loadWithoutRepair)
}

// installIndex writes an index of the first indexedSize bytes of the logs, and returns c updated
// to refer to it. After a failure c refers to no index. The caller holds the log lock.
func (s *Store) installIndex(c checkpoint, content []byte, root blockLocation, indexedSize int64) checkpoint {
	// Other processes keep reading the removed file until they reload.
	err := s.directory.removeFile(indexName)
	if err == nil {
		err = os.WriteFile(s.directory.getPath(indexName), content, fileMode)
	}
	c.IndexedSize, c.IndexRoot = indexedSize, root
	if err != nil {
		c.IndexedSize, c.IndexRoot = 0, blockLocation{}
		err = errors.Join(err, s.directory.removeFile(indexName))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.cacheErr = err
	return c
}

// maintainIndex rebuilds the index if the tail is too long or a read found damage. It verifies both
// logs in full, and holds the lock only to install the result or to repair them.
func (s *Store) maintainIndex() error {
	s.mutex.Lock()
	c, needsRebuild := s.state.checkpoint, s.needsRebuild
	isDue := s.isAppendable && s.cacheErr == nil && c.getLogSize()-c.IndexedSize > maxTailSize
	s.needsRebuild = false
	s.mutex.Unlock()
	if !isDue && !needsRebuild {
		return nil
	}
	scan, err := s.directory.scanPair(logNames, c)
	if err != nil {
		return err
	}
	if needsRebuild || scan.hasDamage() {
		return s.logLock.runExclusively(flushLockTimeout, func() error {
			if s.directory.readState() == (diskState{}) {
				return nil // The saves were erased meanwhile.
			}
			_, err := s.rebuildFiles(nil)
			return err
		})
	}
	// The scan may include later appends. They are then in both the index and the tail, which reads allow.
	content, root := buildIndex(SortUnique(scan.events), s.options.Projections)
	return s.logLock.runExclusively(flushLockTimeout, func() error {
		state := s.directory.readState()
		if state.checkpoint.Epoch != c.Epoch || state.checkpoint.IndexedSize != c.IndexedSize || state.checkpoint.Logs != state.logs {
			return nil
		}
		state.checkpoint = s.installIndex(state.checkpoint, content, root, c.getLogSize())
		if err := s.directory.writeCheckpoint(state.checkpoint); err != nil {
			return err
		}
		return s.loadTail(state)
	})
}
