package store

import (
	"errors"
	"iter"
	"slices"
	"sort"
)

// view is what reads see: the index, and the events that it does not hold. Store.mutex guards it.
type view struct {
	index *indexReader
	// tail is sorted and includes the unsaved events. It is replaced, never modified.
	tail []Event
	// derived caches the projection of each type and key that occurs in tail.
	derived map[[2]string][]Event
}

// findRange returns the run of sorted events whose name is name.
func findRange(events []Event, getName func(Event) string, name string) []Event {
	start := sort.Search(len(events), func(i int) bool { return getName(events[i]) >= name })
	end := sort.Search(len(events), func(i int) bool { return getName(events[i]) > name })
	return events[start:end:end]
}

func (v *view) addEvents(events []Event) {
	v.tail = SortUnique(slices.Concat(v.tail, events))
	for _, event := range events {
		delete(v.derived, [2]string{event.Type, event.Key})
	}
}

func (v *view) readKey(eventType, key string) ([]Event, error) {
	events, err := v.index.readKey(eventType, key)
	if recent := findRange(findRange(v.tail, getType, eventType), getKey, key); len(recent) > 0 {
		events = SortUnique(append(events, recent...))
	}
	return events, err
}

// setView replaces the view with the given content plus the unsaved events. The caller holds the mutex.
func (s *Store) setView(index *indexReader, events []Event) {
	s.cacheErr = errors.Join(s.cacheErr, s.view.index.closeFile())
	s.view = view{index, SortUnique(slices.Concat(events, s.unsaved)), map[[2]string][]Event{}}
}

// readView calls read with the mutex held. If the index fails, it reads the logs instead and calls read again.
func (s *Store) readView(read func() error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if read() == nil {
		return
	}
	scan, err := s.directory.scanPair(logNames, checkpoint{})
	s.setView(nil, scan.events)
	s.readErr, s.needsRebuild = errors.Join(err, read()), true
	s.wakeWorker()
}

// ReleaseCaches drops the blocks of the index that are held in memory.
func (s *Store) ReleaseCaches() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.view.index != nil {
		clear(s.view.index.blocks)
	}
}

// ReadKey returns the events of one type and key, oldest first. It reads one block of the index.
func (s *Store) ReadKey(eventType, key string) (events []Event) {
	s.readView(func() (err error) {
		events, err = s.view.readKey(eventType, key)
		return err
	})
	return events
}

// ReadType returns the events of one type as of the call, ordered by key and then oldest first.
func (s *Store) ReadType(eventType string) iter.Seq[Event] {
	var blocks []byte
	var recent []Event
	s.readView(func() (err error) {
		recent = findRange(s.view.tail, getType, eventType)
		blocks, err = s.view.index.readType(eventType)
		return err
	})
	return func(yield func(Event) bool) {
		remaining := recent
		for indexed := range decodeEntries(eventType, blocks) {
			for ; len(remaining) > 0 && remaining[0].Key <= indexed.Key && CompareEvents(remaining[0], indexed) <= 0; remaining = remaining[1:] {
				if remaining[0] != indexed && !yield(remaining[0]) {
					return
				}
			}
			if !yield(indexed) {
				return
			}
		}
		slices.Values(remaining)(yield)
	}
}

// projectKey derives the events of the type and key of recent. indexed is the first that the index has, or nil. The caller holds the mutex.
func (s *Store) projectKey(indexed *Event, recent []Event) ([]Event, error) {
	sourceType := recent[0].Type
	if extend := s.options.Extensions[sourceType]; extend != nil && indexed != nil {
		if extended, ok := extend(*indexed, recent); ok {
			return []Event{extended}, nil
		}
	}
	events, err := s.view.readKey(sourceType, recent[0].Key)
	if err != nil {
		return nil, err
	}
	return s.options.Projections[sourceType](events), nil
}

// ReadDerived returns, in no defined order, the events of derivedType that sourceType's Projection
// derives. Only the keys that changed since the index was built are projected again.
//
// canIntroduce must be true for any source event that can give a key its first event of derivedType.
// It lets the other keys go unprojected.
func (s *Store) ReadDerived(sourceType, derivedType string, canIntroduce func(Event) bool) iter.Seq[Event] {
	var blocks []byte
	var changedKeys []string
	var recent []Event
	s.readView(func() (err error) {
		changedKeys, recent = nil, nil
		if blocks, err = s.view.index.readType(derivedType); err != nil {
			return err
		}
		remainingBlocks := blocks
		for key, tailEvents := range groupEvents(findRange(s.view.tail, getType, sourceType), getKey) {
			var indexed *Event
			if remainingBlocks, indexed = seekEntry(derivedType, remainingBlocks, key); indexed == nil && !slices.ContainsFunc(tailEvents, canIntroduce) {
				continue
			}
			derived, isCached := s.view.derived[[2]string{sourceType, key}]
			if !isCached {
				if derived, err = s.projectKey(indexed, tailEvents); err != nil {
					return err
				}
				s.view.derived[[2]string{sourceType, key}] = derived
			}
			changedKeys, recent = append(changedKeys, key), append(recent, derived...)
		}
		return nil
	})
	return func(yield func(Event) bool) {
		remainingKeys := changedKeys
		for indexed := range decodeEntries(derivedType, blocks) {
			for len(remainingKeys) > 0 && remainingKeys[0] < indexed.Key {
				remainingKeys = remainingKeys[1:]
			}
			if (len(remainingKeys) == 0 || remainingKeys[0] != indexed.Key) && !yield(indexed) {
				return
			}
		}
		for _, event := range recent {
			if event.Type == derivedType && !yield(event) {
				return
			}
		}
	}
}

// ReadAll returns every event, sorted, including the unsaved ones. It reads both logs in full
// and schedules the repair of any damage. It needs no lock, and works on a read-only disk.
func (s *Store) ReadAll() ([]Event, error) {
	// The tail is taken first: an event that leaves it meanwhile is in the logs.
	s.mutex.Lock()
	tail, readErr := s.view.tail, s.readErr
	s.mutex.Unlock()
	scan, err := s.directory.scanPair(logNames, s.directory.readCheckpoint())
	if err := errors.Join(readErr, err); err != nil {
		return nil, err
	}
	if scan.hasDamage() {
		s.mutex.Lock()
		s.needsRebuild = true
		s.mutex.Unlock()
		s.wakeWorker()
	}
	return SortUnique(append(scan.events, tail...)), nil
}
