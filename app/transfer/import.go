package transfer

import (
	"encoding/json/v2"
	"fmt"
	"io"
	"slices"
	"strings"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
)

// Report says what an import did.
type Report struct {
	// Added and Updated count the games that were new or gained moves. Kept counts the file's other games.
	Added, Updated, Kept int
	// Stars and Lists count those that gained an event.
	Stars, Lists int
	// Studied counts the idioms that gained a study answer.
	Studied int
	Skipped []Skip
}

// Skip is an item that was left out of an import.
type Skip struct {
	// Name is safe to print: the item's answer, ID or name, or else "#" and its position in its section.
	Name   string
	Reason SkipReason
}

// SkipReason is why an item was left out.
type SkipReason string

// The reasons.
const (
	UnknownID     SkipReason = "unknown-id"
	Invalid       SkipReason = "invalid"
	NothingPlayed SkipReason = "empty"
)

// SkipReasons lists every SkipReason.
var SkipReasons = []SkipReason{UnknownID, Invalid, NothingPlayed}

// importBatch collects the valid content of a file as events.
type importBatch struct {
	saves     *store.Store
	validator schema.Validator
	progress  ProgressFunc
	// importTime is given to games that have no time, so that they precede no game that is already stored.
	importTime int64

	events, drafts []store.Event
	// gameEvents has the game events of the file, by puzzle key.
	gameEvents           map[string][]store.Event
	report               Report
	itemIndex, itemCount int
}

// Import merges an export of ours or of the web game, atomically: after an error nothing has changed.
// A fault in the file is an ImportError. Importing twice is the same as once. importTime is in Unix milliseconds.
func Import(saves *store.Store, reader io.Reader, importTime int64, progress ProgressFunc) (Report, error) {
	progress.reportFraction(0)
	file, err := readDocument(reader)
	if err != nil {
		return Report{}, err
	}
	saves.Reload()
	batch := &importBatch{saves: saves, validator: schema.Validator{}, progress: progress, importTime: importTime, gameEvents: map[string][]store.Event{}}
	batch.itemCount = len(file.Events) + len(file.Drafts) + len(file.Games) + len(file.Data) + len(file.Stars) + len(file.Lists) + len(file.Settings)
	batch.events = make([]store.Event, 0, batch.itemCount)
	decodeSection(batch, file.Events, func(item eventJSON) (string, SkipReason) { return item.Key, batch.addEvents(item.toEvent()) })
	decodeSection(batch, file.Drafts, func(item eventJSON) (string, SkipReason) { return item.Key, batch.addDraft(item.toEvent()) })
	decodeSection(batch, file.Games, batch.addFormat1Game)
	decodeSection(batch, file.Data, batch.addWebGame)
	decodeSection(batch, file.Stars, batch.addFormat1Star)
	decodeSection(batch, file.Lists, batch.addFormat1List)
	decodeSection(batch, file.Settings, batch.addFormat1Setting)
	if !batch.countGames() {
		return Report{}, ImportError{TooLarge}
	}

	progress.reportFraction(0.7)
	added, err := saves.Merge(batch.events)
	if err != nil {
		return Report{}, err
	}
	saves.AddMissingLocal(batch.drafts)
	batch.report.Stars, batch.report.Lists = countKeys(added, schema.StarType), countKeys(added, schema.ListType)
	batch.report.Studied = countKeys(added, schema.StudyType)
	progress.reportFraction(1)
	return batch.report, nil
}

// decodeSection decodes each item and passes it to add, which returns its name and any reason to skip it.
func decodeSection[T any](batch *importBatch, items section, add func(T) (name string, reason SkipReason)) {
	const maxNameBytes = 64
	for i, text := range items {
		batch.progress.reportItem(0.2, 0.6, batch.itemIndex, batch.itemCount)
		batch.itemIndex++
		var item T
		name, reason := "", Invalid
		if len(text) <= maxItemBytes && json.Unmarshal(text, &item, decodeOptions) == nil {
			name, reason = add(item)
		}
		if items[i] = nil; reason == "" {
			continue
		}
		if strings.TrimSpace(name) == "" || len(name) > maxNameBytes || !schema.IsPrintable(name) {
			name = fmt.Sprintf("#%d", i+1)
		}
		batch.report.Skipped = append(batch.report.Skipped, Skip{name, reason})
	}
}

func (b *importBatch) areValid(events ...store.Event) bool {
	return !slices.ContainsFunc(events, func(event store.Event) bool { return !b.validator.IsValid(event) })
}

// addEvents adds all the events or none.
func (b *importBatch) addEvents(events ...store.Event) SkipReason {
	if !b.areValid(events...) {
		return Invalid
	}
	b.events = append(b.events, events...)
	for _, event := range events {
		if event.Type == schema.GameType {
			b.gameEvents[event.Key] = append(b.gameEvents[event.Key], event)
		}
	}
	return ""
}

func (b *importBatch) addDraft(event store.Event) SkipReason {
	if event.Type != schema.DraftType || !b.areValid(event) {
		return Invalid
	}
	b.drafts = append(b.drafts, event)
	return ""
}

// deriveMerged returns the attempts at a puzzle as they will be after the import.
func (b *importBatch) deriveMerged(puzzleKey string) schema.Attempts {
	return schema.DeriveAttempts(store.SortUnique(slices.Concat(b.saves.ReadKey(schema.GameType, puzzleKey), b.gameEvents[puzzleKey])))
}

// countGames fills in the report's counts of games. It returns false if a puzzle has too many events.
func (b *importBatch) countGames() bool {
	const maxPuzzleEventCount = 10 * schema.MaxMoveCount
	for puzzleKey, events := range b.gameEvents {
		if len(events) > maxPuzzleEventCount {
			return false
		}
		kind, answer := schema.ParsePuzzleKey(puzzleKey)
		before, after := schema.ReadAttempts(b.saves, kind, answer), b.deriveMerged(puzzleKey)
		for _, incoming := range schema.DeriveAttempts(store.SortUnique(events)) {
			switch previous := before.Resolve(incoming.Key, answer).Game.Moves; {
			case !incoming.IsStarted():
			case len(previous) == 0:
				b.report.Added++
			case slices.Equal(previous, after.Resolve(incoming.Key, answer).Game.Moves):
				b.report.Kept++
			default:
				b.report.Updated++
			}
		}
	}
	return true
}

// countKeys counts the distinct keys of one type in sorted events.
func countKeys(events []store.Event, eventType string) (keyCount int) {
	for i, event := range events {
		if event.Type == eventType && (keyCount == 0 || events[i-1].Key != event.Key) {
			keyCount++
		}
	}
	return keyCount
}
