// Package app is one player's state: games, settings, history, study and lists.
// It has no user interface. Only the methods that say so may be called from a second goroutine.
package app

import (
	"math/rand/v2"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/app/transfer"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// Version is set by the linker from FyneApp.toml.
var Version = "development"

// The types of a saved game.
type (
	// Record is one attempt at a puzzle.
	Record = schema.Record
	// Key identifies an attempt.
	Key = schema.Key
	// Summary is a Record without its moves and keys.
	Summary = schema.Summary
	// Origin is the list or assignment that a game was played from.
	Origin = schema.Origin
)

// The modes of a Key.
const (
	Daily  = schema.Daily
	Free   = schema.Free
	Review = schema.Review
)

// GetDataDirectory returns the directory of the saves on a desktop system.
func GetDataDirectory() string { return filepath.Join(xdg.DataHome, "chengyu-wordle") }

// App is the player's state.
type App struct {
	// Now is the clock, in the player's time zone.
	Now func() time.Time
	// Rand draws the puzzles of random play and of lists.
	Rand *rand.Rand
	// SystemStandard is the reading standard of the player's locale. The front end sets it.
	SystemStandard guess.Standard

	store    *store.Store
	settings map[string]string
	// stars is nil until it is first needed, so launch never reads it.
	stars map[string]schema.Star
	// deck is nil until it is needed, and again after an answer, a star or the end of a game.
	deck *deck
	// generation is the store's generation when settings was read and stars was discarded.
	generation uint64
}

// New opens the saves in dataDirectory. An error in them never stops play: see GetHealth.
func New(dataDirectory string, now func() time.Time) *App {
	a := &App{
		Now: now, Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		store: store.Open(dataDirectory, schema.NewStoreOptions(transfer.Migrator(dataDirectory))),
	}
	a.resetCaches()
	return a
}

func (a *App) resetCaches() {
	a.generation = a.store.GetGeneration()
	a.settings, a.stars, a.deck = readSettings(a.store), nil, nil
}

// ReloadIfChanged reads what another process or an import has saved, and reports whether there was any.
func (a *App) ReloadIfChanged() bool {
	a.store.Reload()
	isChanged := a.store.GetGeneration() != a.generation
	if isChanged {
		a.resetCaches()
	}
	return isChanged
}

// ReleaseCaches drops what is held in memory only for speed.
func (a *App) ReleaseCaches() { a.store.ReleaseCaches() }

// GetToday returns the number of today's daily.
func (a *App) GetToday() daily.Number { return daily.FromTime(a.Now()) }

// getEventTime returns the clock as the Time of a store.Event.
func (a *App) getEventTime() int64 { return a.Now().UnixMilli() }

// GetHealth reports whether saving works. It may be called from any goroutine.
func (a *App) GetHealth() store.Health { return a.store.GetHealth() }

// HasUnsavedChanges reports whether any change is not yet on disk. That is briefly so after every
// change; only an error from Flush means that saving fails. It may be called from any goroutine.
func (a *App) HasUnsavedChanges() bool { return a.store.HasUnsavedChanges() }

// Flush retries any failed write, and returns nil once every change is on disk. It may be called from any goroutine.
func (a *App) Flush() error { return a.store.Flush() }

// Close flushes and releases the saves. After an error the App stays usable, for a retry or an export.
func (a *App) Close() error { return a.store.Close() }

// Erase removes everything the player has stored.
func (a *App) Erase() error {
	defer a.resetCaches()
	return a.store.Erase()
}
