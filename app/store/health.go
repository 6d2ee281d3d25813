package store

import (
	"cmp"
	"errors"
	"slices"
)

var (
	// ErrNewer means that a later release wrote the saves, in a format that this one must not modify.
	ErrNewer = errors.New("saves have a newer format version")
	// ErrBusy means that the lock was still held when the timeout expired.
	ErrBusy = errors.New("saves are locked by another process")
)

// Recovery is the worst damage that this process has found.
type Recovery uint8

// The recoveries, in order of severity.
const (
	NoRecovery Recovery = iota
	// Repaired means that one copy was intact, so nothing was lost.
	Repaired
	// Salvaged means that no copy was intact. Every intact event was kept.
	Salvaged
)

// Health is what the player should be told about the saves.
type Health struct {
	// Err is why changes are not being saved, or nil. It is ReadErr if that is set.
	Err error
	// ReadErr is why reads are incomplete, or nil.
	ReadErr error
	// CacheErr is why a cache or a redundant copy could not be maintained. It loses no data.
	CacheErr error
	Recovery Recovery
	// DamagedPaths are where the damaged files were kept.
	DamagedPaths []string
}

// GetHealth never waits for a write. Err clears when saving resumes; Recovery stays until Erase.
func (s *Store) GetHealth() Health {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return Health{cmp.Or(s.readErr, s.writeErr), s.readErr, s.cacheErr, s.recovery, slices.Clone(s.damagedPaths)}
}

// HasUnsavedChanges reports whether any change is not yet synced to both copies.
func (s *Store) HasUnsavedChanges() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.unsaved)+len(s.local.unsaved) > 0
}

// setWriteError records the result of a write. A failure matters only while changes are unsaved.
func (s *Store) setWriteError(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.writeErr = nil; len(s.unsaved)+len(s.local.unsaved) > 0 {
		s.writeErr = err
	}
}

func (s *Store) setCacheError(err error) {
	if err != nil {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.cacheErr = err
	}
}

func (s *Store) reportRecovery(recovery Recovery, damagedPaths ...string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.recovery, s.damagedPaths = max(s.recovery, recovery), append(s.damagedPaths, damagedPaths...)
}
