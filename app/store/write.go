package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"time"
	"uuid"
)

const (
	// interactiveLockTimeout bounds the wait of a caller that may be the UI thread.
	interactiveLockTimeout = 500 * time.Millisecond
	flushLockTimeout       = 5 * time.Second
)

// Append stores events as Transact does.
func (s *Store) Append(events ...Event) { s.Transact(func() []Event { return events }) }

// Transact calls decide once, with the view up to date and other writers excluded, and appends the
// events that it returns to both logs. decide may read but not write. Each event gets a new ID,
// and its Time is raised above that of the key's previous event, whatever the clock says.
//
// On return the events survive a kill; Flush waits until they survive a power cut. If the write
// fails they stay in memory, where reads see them, and are retried: see GetHealth.
func (s *Store) Transact(decide func() []Event) {
	defer s.wakeWorker()
	isDecided := false
	addDecision := func() {
		isDecided = true
		s.addUnsaved(decide())
	}
	// After a failure only the worker retries, so that the caller does not wait each time.
	err := s.GetHealth().Err
	if err == nil {
		err = s.logLock.runExclusively(interactiveLockTimeout, func() error {
			if err := s.prepareAppend(); err != nil {
				return err
			}
			addDecision()
			return s.appendUnsaved()
		})
	}
	if !isDecided {
		s.Reload()
		addDecision()
	}
	if err != nil {
		s.setWriteError(err)
	}
}

func (s *Store) addUnsaved(events []Event) {
	events = slices.Clone(events)
	latestTimes := map[[2]string]int64{}
	for i := range events {
		event := &events[i]
		subject := [2]string{event.Type, event.Key}
		latestTime, isKnown := latestTimes[subject]
		if !isKnown {
			if previous := s.ReadKey(event.Type, event.Key); len(previous) > 0 {
				latestTime = previous[len(previous)-1].Time
			}
		}
		event.ID, event.Time = uuid.NewV7(), max(event.Time, latestTime+1)
		latestTimes[subject] = event.Time
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.unsaved = append(s.unsaved, events...)
	s.view.addEvents(events)
}

// appendUnsaved appends the events that are not yet in the logs. The caller has called prepareAppend.
func (s *Store) appendUnsaved() error {
	s.mutex.Lock()
	events, c := s.unsaved[s.appendedCount:], s.state.checkpoint
	s.mutex.Unlock()
	if len(events) == 0 {
		return nil
	}
	content := appendRecords(nil, events...)
	var err error
	for _, name := range logNames {
		if err == nil {
			err = s.directory.useFile(name, os.O_WRONLY|os.O_APPEND, func(file *os.File) error {
				_, err := file.Write(content)
				return err
			})
		}
	}
	if err != nil {
		for i, stamp := range s.directory.readStamps(logNames) {
			if stamp.Size > c.getLogSize() {
				if truncateErr := os.Truncate(s.directory.getPath(logNames[i]), c.getLogSize()); truncateErr != nil {
					return errors.Join(err, truncateErr)
				}
			}
		}
	}
	if c.Logs = s.directory.readStamps(logNames); c.Logs[0].Size != c.Logs[1].Size {
		return errors.Join(err, errScanRequired)
	}
	if checkpointErr := s.directory.writeCheckpoint(c); checkpointErr != nil {
		return errors.Join(err, checkpointErr)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.state = diskState{c, c.Logs}
	if err == nil {
		s.appendedCount += len(events)
	}
	return err
}

// flushLogs appends and syncs the unsaved events. The caller holds flushMutex.
func (s *Store) flushLogs() error {
	s.mutex.Lock()
	needsAppend := s.appendedCount < len(s.unsaved)
	s.mutex.Unlock()
	if needsAppend {
		if err := s.logLock.runExclusively(flushLockTimeout, func() error {
			if err := s.prepareAppend(); err != nil {
				return err
			}
			return s.appendUnsaved()
		}); err != nil {
			return err
		}
	}
	s.mutex.Lock()
	syncedCount := s.appendedCount
	s.mutex.Unlock()
	if syncedCount == 0 {
		return nil
	}
	var err error
	for _, name := range logNames {
		err = errors.Join(err, s.directory.useFile(name, os.O_WRONLY, (*os.File).Sync))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err != nil {
		// The system may have dropped the data, so it is appended again. Reads ignore duplicates.
		s.appendedCount = 0
		return err
	}
	s.unsaved, s.appendedCount = s.unsaved[syncedCount:], s.appendedCount-syncedCount
	return nil
}

// Flush retries any failed write, and returns nil once every earlier change is synced to both copies.
func (s *Store) Flush() error {
	s.flushMutex.Lock()
	defer s.flushMutex.Unlock()
	err := s.flushLogs()
	if err == nil {
		err = s.flushLocal()
	}
	s.setWriteError(err)
	return err
}

// Merge adds the events that the store lacks, unchanged and atomically, and returns them sorted.
// After an error the logs have none or all of them. It reorders events.
func (s *Store) Merge(events []Event) (added []Event, err error) {
	if err := s.Flush(); err != nil {
		return nil, err
	}
	events = SortUnique(events)
	err = s.logLock.runExclusively(flushLockTimeout, func() (err error) {
		added, err = s.rebuildFiles(events)
		return err
	})
	return added, err
}

// Erase removes every event, cache, damaged file and legacy file, and discards unsaved changes.
func (s *Store) Erase() error {
	s.flushMutex.Lock()
	defer s.flushMutex.Unlock()
	if _, err := os.Stat(string(s.directory)); isMissing(err) {
		return s.logLock.runInProcess(time.Now().Add(flushLockTimeout), s.resetMemory)
	}
	return s.logLock.runExclusively(flushLockTimeout, func() error {
		return s.localLock.runExclusively(flushLockTimeout, func() error {
			if err := s.removeFiles(); err != nil {
				return err
			}
			return s.resetMemory()
		})
	})
}

// removeFiles removes the logs last, so that an interrupted erase leaves the whole history.
func (s *Store) removeFiles() error {
	if s.options.Migrator != nil {
		if err := s.options.Migrator.EraseSaves(); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(string(s.directory))
	for _, entry := range entries {
		if name := entry.Name(); err == nil && strings.HasPrefix(name, filePrefix) && !slices.Contains(logNames[:], name) {
			err = s.directory.removeFile(name)
		}
	}
	if err != nil {
		return err
	}
	return errors.Join(s.directory.removeFile(logNames[0]), s.directory.removeFile(logNames[1]), s.directory.syncEntries())
}

func (s *Store) resetMemory() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.unsaved, s.appendedCount, s.local = nil, 0, newLocalState()
	s.state, s.isAppendable, s.needsRebuild = diskState{}, false, false
	s.readErr, s.writeErr, s.cacheErr, s.recovery, s.damagedPaths = nil, nil, nil, NoRecovery, nil
	s.setView(nil, nil)
	s.generation.Add(1)
	return s.cacheErr
}
