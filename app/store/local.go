package store

import (
	"bytes"
	"maps"
	"slices"
	"time"
)

// localState holds the values that are replaced rather than accumulated, such as a half-typed row:
// one event for each type and key. They are kept in their own pair of files. Store.mutex guards it.
type localState struct {
	stored map[[2]string]Event
	// unsaved overrides stored. An event without fields is a deletion.
	unsaved     map[[2]string]Event
	stamps      [2]fileStamp
	needsRepair bool
}

func newLocalState() localState {
	return localState{stored: map[[2]string]Event{}, unsaved: map[[2]string]Event{}}
}

func (l *localState) getEvent(subject [2]string) Event {
	if event, exists := l.unsaved[subject]; exists {
		return event
	}
	return l.stored[subject]
}

func (l *localState) listEvents() []Event {
	merged := maps.Clone(l.stored)
	maps.Copy(merged, l.unsaved)
	return SortUnique(slices.DeleteFunc(slices.Collect(maps.Values(merged)), func(event Event) bool { return event.Fields == "" }))
}

// GetLocal returns the local event of a type and key. Its Fields are empty if there is none.
func (s *Store) GetLocal(eventType, key string) Event {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.local.getEvent([2]string{eventType, key})
}

// ListLocal returns the local events of a type, ordered by key.
func (s *Store) ListLocal(eventType string) []Event {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return findRange(s.local.listEvents(), getType, eventType)
}

// SetLocal replaces the local event of event's type and key, or deletes it if event has no fields.
// It never waits for the disk.
func (s *Store) SetLocal(event Event) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if subject := [2]string{event.Type, event.Key}; event.Fields != "" || s.local.getEvent(subject).Fields != "" {
		s.local.unsaved[subject] = event
		s.wakeWorker()
	}
}

// AddMissingLocal sets each event whose type and key have no local event yet.
func (s *Store) AddMissingLocal(events []Event) {
	for _, event := range events {
		if s.GetLocal(event.Type, event.Key).Fields == "" {
			s.SetLocal(event)
			s.generation.Add(1)
		}
	}
}

// scanLocal reads both local files, and reports whether they need to be rewritten.
func (s *Store) scanLocal() (scan pairScan, needsRepair bool, err error) {
	stamps := s.directory.readStamps(localNames)
	if scan, err = s.directory.scanPair(localNames, checkpoint{}); err != nil {
		return scan, false, err
	}
	// A local file ends with headerEvent, which reveals truncation at a record boundary.
	// The first copy is replaced first, so it is the later one. A kill between the renames leaves a part file.
	trailer := appendRecords(nil, headerEvent)
	events := scan.events
	for i, content := range slices.Backward(scan.contents[:]) {
		if isMissing(scan.readErrs[i]) {
			scan.isDamaged[i] = stamps[1-i].Size > 0 && !s.directory.hasFile(localNames[i]+partSuffix)
		} else if scan.isDamaged[i] = scan.isDamaged[i] || !bytes.HasSuffix(content, trailer); !scan.isDamaged[i] {
			if events, _, err = parseLog(castToString(content)); err != nil {
				return scan, false, err
			}
		}
	}
	stored := make(map[[2]string]Event, len(events))
	for _, event := range events {
		stored[[2]string{event.Type, event.Key}] = event
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !maps.Equal(stored, s.local.stored) {
		s.generation.Add(1)
	}
	s.local.stored, s.local.stamps = stored, stamps
	return scan, scan.hasDamage() || !scan.isConsistent && stamps != [2]fileStamp{}, nil
}

// loadLocal reads the local files if they changed, and schedules their repair if they need one.
func (s *Store) loadLocal() error {
	return s.localLock.runInProcess(time.Now(), func() error {
		if s.directory.readStamps(localNames) == s.local.stamps {
			return nil
		}
		_, needsRepair, err := s.scanLocal()
		if needsRepair {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			s.local.needsRepair = true
			s.wakeWorker()
		}
		return err
	})
}

// flushLocal applies the unsaved local changes to the files as they now are, and repairs them.
func (s *Store) flushLocal() error {
	s.mutex.Lock()
	written, needsRepair, readErr := maps.Clone(s.local.unsaved), s.local.needsRepair, s.readErr
	s.local.needsRepair = false
	s.mutex.Unlock()
	if len(written) == 0 && !needsRepair {
		return nil
	}
	err := readErr
	if err == nil {
		err = s.localLock.runExclusively(flushLockTimeout, func() error { return s.writeLocal(written) })
	}
	if len(written) == 0 {
		// A failed repair leaves nothing unsaved, and the next write attempts it again.
		s.setCacheError(err)
		return nil
	}
	return err
}

// writeLocal rewrites both files, and marks the changes in written as saved. The caller holds the local lock.
func (s *Store) writeLocal(written map[[2]string]Event) error {
	scan, needsRepair, err := s.scanLocal()
	if err != nil || !needsRepair && len(written) == 0 {
		return err
	}
	s.reportDamage(&scan)
	next := localState{stored: s.local.stored, unsaved: written}
	events := next.listEvents()
	content := appendRecords(appendRecords(nil, events...), headerEvent)
	if err := s.directory.replacePair(localNames, content, func() error { return s.keepDamagedFiles(&scan) }); err != nil {
		return err
	}
	stamps := s.directory.readStamps(localNames)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for subject, event := range written {
		if s.local.stored[subject] = event; event.Fields == "" {
			delete(s.local.stored, subject)
		}
		if s.local.unsaved[subject] == event {
			delete(s.local.unsaved, subject)
		}
	}
	s.local.stamps = stamps
	return nil
}
