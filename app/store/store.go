// Package store keeps a set of immutable events in two checksummed logs that several processes
// can share. It knows no event type. docs/saves.md describes the files.
package store

import (
	"errors"
	"sync"
	"sync/atomic"
)

// DerivedPrefix starts the Type of every event that a Projection returns.
const DerivedPrefix = "derived/"

// Projection derives events from all the events of one type and key, oldest first. The index caches
// the result for ReadDerived. It must be pure, and must keep the Key; the Fields may be any bytes.
type Projection func(events []Event) []Event

// Extension updates the result of a Projection that derives one event, so that the key's earlier events need not
// be read. recent may repeat events that indexed covers. It reports false if the Projection must run instead.
type Extension func(indexed Event, recent []Event) (Event, bool)

// LegacySaves is the content of saves in an earlier format. Reading them twice gives equal events.
type LegacySaves struct {
	Events, LocalEvents []Event
	Recovery            Recovery
}

// Migrator reads and retires saves of an earlier format.
type Migrator interface {
	// IsPending reports whether RetireSaves has work to do. It is called at every launch.
	IsPending(hasLogs bool) bool
	ReadSaves() (LegacySaves, error)
	// RetireSaves is called with the lock held, once the events are in the logs. It keeps the
	// old files under the returned paths, and stops earlier releases from writing.
	RetireSaves() (keptPaths []string, err error)
	EraseSaves() error
}

// Options configures a store. The zero value is valid.
type Options struct {
	// Projections maps an event type to its projection.
	Projections map[string]Projection
	// Extensions is optional for each type in Projections.
	Extensions map[string]Extension
	// ProjectionVersion must change whenever the result of a projection does, to discard the index.
	ProjectionVersion string
	Migrator          Migrator
}

// Store is safe for concurrent use. Disk errors never fail a read or an append: see GetHealth.
type Store struct {
	directory directory
	options   Options
	// The locks are acquired in this order: flushMutex, logLock, localLock, mutex.
	flushMutex         sync.Mutex
	logLock, localLock fileLock
	generation         atomic.Uint64

	mutex sync.Mutex
	view  view
	local localState
	// state is what view was loaded from. It and isAppendable change only with logLock held too.
	state        diskState
	isAppendable bool
	needsRebuild bool
	// unsaved holds the events that are not yet synced. The first appendedCount are in the logs.
	unsaved                     []Event
	appendedCount               int
	readErr, writeErr, cacheErr error
	recovery                    Recovery
	damagedPaths                []string

	worker worker
}

// Open loads the store in dataDirectory, repairing or migrating it if necessary.
// Otherwise it creates nothing until the first write.
func Open(dataDirectory string, options Options) *Store {
	d := directory(dataDirectory)
	s := &Store{
		directory: d, options: options, logLock: newFileLock(d, logLockName), localLock: newFileLock(d, localLockName),
		local: newLocalState(),
	}
	s.setView(nil, nil)
	s.setCacheError(s.loadLocal())
	s.setCacheError(s.loadChanges(true, interactiveLockTimeout))
	return s
}

// Reload reads what other processes have written. If one is writing, a later call reads it.
func (s *Store) Reload() {
	for _, err := range []error{s.loadChanges(false, 0), s.loadLocal()} {
		if !errors.Is(err, ErrBusy) {
			s.setCacheError(err)
		}
	}
}

// GetGeneration returns a number that changes when reads may have changed for any reason
// other than this store's Append, Transact or SetLocal.
func (s *Store) GetGeneration() uint64 { return s.generation.Load() }

// Close flushes and stops the background work. After an error the store stays usable, and the next change restarts that work.
func (s *Store) Close() error {
	err := s.Flush()
	if s.stopWorker(); err != nil {
		return err
	}
	s.setCacheError(s.maintainIndex())
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// The reader stays in the view: a later read fails on it, and falls back to the logs.
	s.cacheErr = errors.Join(s.cacheErr, s.view.index.closeFile())
	return nil
}
