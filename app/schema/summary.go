package schema

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"chengyuwordle/app/games"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// summaryVersion must be incremented whenever DeriveAttempts, guess.Game.GetOutcome or the encoding
// of a Summary gives a different result for existing events.
const summaryVersion = 2

// Summary is a Record without its moves and keys. The store's index caches it.
type Summary struct {
	Key                     Key
	Answer                  string
	Level                   guess.Level
	Outcome                 guess.Outcome
	Finished                daily.Number
	Updated                 int64
	IsPractice, IsWonOnTime bool
}

// IsCounted reports whether the game belongs in the statistics.
func (s *Summary) IsCounted() bool {
	return s.Outcome.Status != guess.Playing && !s.IsPractice && s.Key.Mode != Review
}

// Summarize returns the summary of r.
func (r *Record) Summarize() Summary {
	outcome := r.Game.GetOutcome()
	return Summary{
		Key: r.Key, Answer: r.Game.Answer, Level: r.Game.Level, Finished: r.Finished, Updated: r.Updated,
		Outcome: guess.Outcome{
			Status: outcome.Status, GuessCount: outcome.GuessCount, HintCount: outcome.HintCount,
			RevealCount: outcome.RevealCount, MistakeCount: outcome.MistakeCount,
		},
		IsPractice: r.IsPractice, IsWonOnTime: r.IsWonOnTime(),
	}
}

// NewStoreOptions returns the options under which ReadSummaries and ReadDailySummaries work.
func NewStoreOptions(migrator store.Migrator) store.Options {
	return store.Options{
		Projections:       map[string]store.Projection{GameType: projectSummaries, StudyType: projectCard},
		Extensions:        map[string]store.Extension{StudyType: extendCard},
		ProjectionVersion: fmt.Sprint(summaryVersion, studyVersion, games.ListKinds()),
		Migrator:          migrator,
	}
}

const (
	summaryPrefix      = store.DerivedPrefix + "summary/"
	dailySummaryPrefix = store.DerivedPrefix + "daily/"
)

var modes = []Mode{Daily, Free, Review}

// An encoded summary is these 32-bit little-endian integers, followed by the level.
const (
	modeIndex = iota
	numberIndex
	statusIndex
	guessCountIndex
	hintCountIndex
	revealCountIndex
	mistakeCountIndex
	finishedIndex
	flagsIndex
	integerCount
)

const (
	practiceFlag = 1 << iota
	wonOnTimeFlag
)

func projectSummaries(events []store.Event) (derived []store.Event) {
	for _, record := range DeriveAttempts(events) {
		if len(record.Game.Moves) == 0 || !slices.Contains(modes, record.Key.Mode) {
			continue
		}
		event := store.Event{Type: summaryPrefix + string(record.Key.Kind), Key: events[0].Key, Time: record.Updated, Fields: encodeSummary(record.Summarize())}
		derived = append(append(derived, event), record.projectPuzzleReviews(event.Key)...)
		if record.Key.Mode == Daily {
			event.Type = dailySummaryPrefix + string(record.Key.Kind)
			derived = append(derived, event)
		}
	}
	return derived
}

func encodeSummary(s Summary) store.Fields {
	integers := [integerCount]int{
		modeIndex: slices.Index(modes, s.Key.Mode), numberIndex: s.Key.Number, statusIndex: int(s.Outcome.Status), finishedIndex: int(s.Finished),
		guessCountIndex: s.Outcome.GuessCount, hintCountIndex: s.Outcome.HintCount, revealCountIndex: s.Outcome.RevealCount,
		mistakeCountIndex: s.Outcome.MistakeCount,
	}
	if s.IsPractice {
		integers[flagsIndex] |= practiceFlag
	}
	if s.IsWonOnTime {
		integers[flagsIndex] |= wonOnTimeFlag
	}
	content := appendIntegers(make([]byte, 0, 4*integerCount+len(s.Level)), integers[:]...)
	return store.Fields(append(content, s.Level...))
}

func decodeSummaries(kind guess.Kind, events iter.Seq[store.Event]) iter.Seq[*Summary] {
	return func(yield func(*Summary) bool) {
		var summary Summary
		for event := range events {
			getInteger := func(index int) int { return decodeInteger(event.Fields, index) }
			answer, flags := event.Key[len(kind)+1:], getInteger(flagsIndex)
			summary = Summary{
				Key: NewKey(kind, modes[getInteger(modeIndex)], answer, getInteger(numberIndex)), Answer: answer, Level: guess.Level(event.Fields[4*integerCount:]),
				Outcome: guess.Outcome{
					Status: guess.Status(getInteger(statusIndex)), GuessCount: getInteger(guessCountIndex),
					HintCount: getInteger(hintCountIndex), RevealCount: getInteger(revealCountIndex), MistakeCount: getInteger(mistakeCountIndex),
				},
				Finished: daily.Number(getInteger(finishedIndex)), Updated: event.Time, IsPractice: flags&practiceFlag != 0, IsWonOnTime: flags&wonOnTimeFlag != 0,
			}
			if !yield(&summary) {
				return
			}
		}
	}
}

// ReadSummaries yields each attempt of a game that has a move, in no defined order.
// The pointer is valid only until the next iteration.
func ReadSummaries(saves *store.Store, kind guess.Kind) iter.Seq[*Summary] {
	return decodeSummaries(kind, saves.ReadDerived(GameType, summaryPrefix+string(kind), func(event store.Event) bool {
		return strings.HasPrefix(event.Key, FormatPuzzleKey(kind, ""))
	}))
}

// ReadDailySummaries is ReadSummaries restricted to dailies. It reads no other game.
func ReadDailySummaries(saves *store.Store, kind guess.Kind) iter.Seq[*Summary] {
	return decodeSummaries(kind, saves.ReadDerived(GameType, dailySummaryPrefix+string(kind), func(event store.Event) bool {
		return event.Fields.GetText("mode") == string(Daily) && strings.HasPrefix(event.Key, FormatPuzzleKey(kind, ""))
	}))
}

// ReadAttempts returns every attempt at a puzzle, without drafts.
func ReadAttempts(saves *store.Store, kind guess.Kind, answer string) Attempts {
	return DeriveAttempts(saves.ReadKey(GameType, FormatPuzzleKey(kind, answer)))
}
