package store

import (
	"errors"
	"os"
	"path/filepath"
)

// pairScan is the result of reading both copies of a file in full.
type pairScan struct {
	names    [2]string
	contents [2][]byte
	readErrs [2]error
	// events is the union of the intact events, unsorted and possibly with duplicates.
	events    []Event
	isDamaged [2]bool
	// isConsistent reports that both copies exist, are equal and have no invalid byte.
	isConsistent bool
}

func (p *pairScan) hasDamage() bool { return p.isDamaged[0] || p.isDamaged[1] }

// scanPair reads both copies. What follows the size in last is an interrupted append, not damage.
func (d directory) scanPair(names [2]string, last checkpoint) (pairScan, error) {
	scan := pairScan{names: names}
	var validLength int
	for i, name := range names {
		scan.readErrs[i] = retryWhileOpen(func() (err error) {
			scan.contents[i], err = os.ReadFile(d.getPath(name))
			return err
		})
		content := castToString(scan.contents[i])
		if i == 1 && content == castToString(scan.contents[0]) {
			scan.contents[1], scan.isConsistent = scan.contents[0], validLength > 0 && validLength == len(content)
		} else {
			events, length, err := parseLog(content)
			if err != nil {
				return pairScan{}, err
			}
			if validLength = length; i == 0 {
				scan.events = events
			} else {
				scan.events = append(scan.events, events...)
			}
		}
		if last.Version == formatVersion {
			scan.isDamaged[i] = int64(validLength) < last.getLogSize()
		} else if !isMissing(scan.readErrs[i]) {
			scan.isDamaged[i] = validLength == 0 || validLength < len(content)
		}
	}
	for i, err := range scan.readErrs {
		// An unreadable copy is replaced only if the other one is intact.
		if err != nil && !isMissing(err) && (scan.readErrs[1-i] != nil || scan.isDamaged[1-i]) {
			return scan, err
		}
	}
	return scan, nil
}

// keepDamagedFiles saves each damaged copy under a new name. It copies a readable file, because
// a kill after a rename would hide the intact events that only this file has.
func (s *Store) keepDamagedFiles(scan *pairScan) error {
	for i, name := range scan.names {
		if !scan.isDamaged[i] || isMissing(scan.readErrs[i]) {
			continue
		}
		path := FindUnusedPath(s.directory.getPath(name + ".damaged-"))
		var err error
		if scan.readErrs[i] == nil {
			err = s.directory.writeSynced(filepath.Base(path), scan.contents[i])
		} else {
			err = renameFile(s.directory.getPath(name), path)
		}
		if err != nil {
			return errors.Join(err, s.directory.removeFile(filepath.Base(path)))
		}
		s.reportRecovery(Repaired, path)
	}
	return nil
}

func (s *Store) reportDamage(scan *pairScan) {
	switch {
	case scan.isDamaged[0] && scan.isDamaged[1]:
		s.reportRecovery(Salvaged)
	case scan.hasDamage():
		s.reportRecovery(Repaired)
	}
}

// scanHistory reads the logs and any saves of an earlier format.
func (s *Store) scanHistory() (scan pairScan, legacy LegacySaves, err error) {
	scan, err = s.directory.scanPair(logNames, s.directory.readCheckpoint())
	if err == nil && s.options.Migrator != nil {
		legacy, err = s.options.Migrator.ReadSaves()
	}
	s.mutex.Lock()
	s.readErr = err
	s.mutex.Unlock()
	s.reportDamage(&scan)
	// Once the logs exist, a damaged legacy file is only the marker that replaced it.
	if legacy.Recovery == Salvaged && len(scan.contents[0])+len(scan.contents[1]) > 0 {
		legacy.Recovery = Repaired
	}
	s.reportRecovery(legacy.Recovery)
	s.AddMissingLocal(legacy.LocalEvents)
	return scan, legacy, err
}

// loadWithoutRepair reads the whole history into memory, for when the directory cannot be written or locked.
func (s *Store) loadWithoutRepair() error {
	state := s.directory.readState()
	scan, legacy, err := s.scanHistory()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.setView(nil, append(scan.events, legacy.Events...))
	s.state, s.isAppendable = state, false
	s.generation.Add(1)
	return err
}

// rebuildFiles verifies the logs, merges incoming and any legacy saves into them, repairs damage,
// and writes the index and the checkpoint. It returns the events of incoming that were new.
// A kill at any point leaves the old logs or the new. The caller holds the log lock.
func (s *Store) rebuildFiles(incoming []Event) (added []Event, err error) {
	scan, legacy, err := s.scanHistory()
	if err != nil {
		return nil, err
	}
	events := SortUnique(append(scan.events, legacy.Events...))
	added = subtractEvents(incoming, events)
	if len(added) > 0 {
		events = SortUnique(append(events, added...))
	}
	if !scan.isConsistent || scan.hasDamage() || len(added)+len(legacy.Events) > 0 {
		content := appendRecords(appendRecords(nil, headerEvent), events...)
		err := s.directory.replacePair(logNames, content, func() error {
			if err := s.keepDamagedFiles(&scan); err != nil {
				return err
			}
			return s.directory.removeFile(checkpointName)
		})
		if err != nil {
			return nil, err
		}
	}
	if err := s.finishMigration(legacy); err != nil {
		return nil, err
	}
	next := newCheckpoint(s.directory.readStamps(logNames), s.options)
	if next.getLogSize() > maxTailSize {
		content, root := buildIndex(events, s.options.Projections)
		next = s.installIndex(next, content, root, next.getLogSize())
	}
	if err := s.directory.writeCheckpoint(next); err != nil {
		return nil, err
	}
	return added, s.loadTail(diskState{next, next.Logs})
}

func (s *Store) finishMigration(legacy LegacySaves) error {
	if s.options.Migrator == nil {
		return nil
	}
	if len(legacy.LocalEvents) > 0 {
		if err := s.flushLocal(); err != nil {
			return err
		}
	}
	keptPaths, err := s.options.Migrator.RetireSaves()
	if legacy.Recovery != NoRecovery {
		s.reportRecovery(legacy.Recovery, keptPaths...)
	}
	return errors.Join(err, s.directory.syncEntries())
}

// subtractEvents returns the events of sorted that sortedExcluded lacks.
func subtractEvents(sorted, sortedExcluded []Event) (difference []Event) {
	for _, event := range sorted {
		for len(sortedExcluded) > 0 && CompareEvents(sortedExcluded[0], event) < 0 {
			sortedExcluded = sortedExcluded[1:]
		}
		if len(sortedExcluded) == 0 || sortedExcluded[0] != event {
			difference = append(difference, event)
		}
	}
	return difference
}
