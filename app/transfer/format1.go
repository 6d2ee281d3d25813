package transfer

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists"
)

// assignIDs derives each ID from the event's content, so that converting an item twice gives equal events.
func assignIDs(events ...store.Event) []store.Event {
	for i, event := range events {
		events[i].ID = schema.DeriveID(event.Type, event.Key, strconv.FormatInt(event.Time, 10), string(event.Fields))
	}
	return events
}

// convertMoves returns the events of a format 1 game, which has only the time of its last change.
func convertMoves(record schema.Record) []store.Event {
	return assignIDs(record.EncodeMoves(0, max(record.Updated-int64(len(record.Game.Moves))+1, 0))...)
}

// date is a day written as YYYY-MM-DD.
type date daily.Number

func (d *date) UnmarshalText(text []byte) error {
	parsed, err := time.Parse(time.DateOnly, string(text))
	*d = date(daily.FromTime(parsed))
	return err
}

type format1Game struct {
	guess.Game
	Mode            schema.Mode
	Number          int
	Draft           string
	Begun, Finished date
	Updated         int64
}

var format1Actions = []guess.Action{
	guess.Guess, guess.GiveUp, guess.Reveal, guess.HintAbsent, guess.HintMeaning, guess.HintPresent, guess.HintInitials, guess.HintDictionary,
}

func (b *importBatch) addFormat1Game(item format1Game) (string, SkipReason) {
	item.Rules = games.Find(item.Kind)
	hasUnknownAction := slices.ContainsFunc(item.Moves, func(move guess.Move) bool { return !slices.Contains(format1Actions, move.Action) })
	if item.Rules == nil || item.Level == "" || item.Updated < 0 || hasUnknownAction || len(item.Moves) > schema.MaxMoveCount {
		return item.Answer, Invalid
	}
	return item.Answer, b.addRecord(schema.Record{
		Key: schema.NewKey(item.Kind, item.Mode, item.Answer, item.Number), Game: item.Game,
		Draft: item.Draft, Begun: daily.Number(item.Begun), Finished: daily.Number(item.Finished), Updated: item.Updated,
	})
}

// addRecord adds a game of format 1 or of the web game, unless the saves have its moves.
func (b *importBatch) addRecord(record schema.Record) SkipReason {
	if record.Game.IsOver() {
		record.Draft = ""
	}
	if !record.IsStarted() {
		return NothingPlayed
	}
	if !b.areValid(convertMoves(record)...) || record.Draft != "" && b.addDraft(record.EncodeDraft(record.Updated)) != "" {
		return Invalid
	}
	attempts := b.deriveMerged(schema.FormatPuzzleKey(record.Key.Kind, record.Game.Answer))
	stored := attempts.Resolve(record.Key, record.Game.Answer)
	if len(record.Game.Moves) == 0 {
		if b.saves.GetLocal(schema.DraftType, schema.FormatDraftKey(record.Key, record.Game.Answer)).Fields == "" && !stored.IsStarted() {
			b.report.Added++
		} else {
			b.report.Kept++
		}
		return ""
	}
	isFinishedFree := record.Key.Mode == schema.Free && record.Game.IsOver()
	if containsMoves(stored, record) || isFinishedFree && stored.Game.IsOver() &&
		slices.ContainsFunc(attempts, func(other schema.Record) bool { return other.Key.Mode == schema.Free && containsMoves(other, record) }) {
		b.report.Kept++
		return ""
	}
	// Two finished games that were played differently are two attempts.
	if isFinishedFree && stored.Game.IsOver() && (stored.Key.Mode == schema.Free || record.Updated == 0) {
		record.Key.Number = attempts.GetNextFreeNumber()
	}
	if record.Updated == 0 {
		record.Updated = b.importTime
		for _, other := range attempts {
			record.Updated = max(record.Updated, other.Updated+int64(len(record.Game.Moves)))
		}
	}
	return b.addEvents(convertMoves(record)...)
}

// containsMoves reports whether every move of subset is also in record.
func containsMoves(record, subset schema.Record) bool {
	counts := map[guess.Move]int{}
	for _, move := range record.Game.Moves {
		counts[move]++
	}
	for _, move := range subset.Game.Moves {
		if counts[move]--; counts[move] < 0 {
			return false
		}
	}
	return true
}

type format1Star struct {
	Idiom   string
	On      bool
	Day     date
	Updated int64
}

func (b *importBatch) addFormat1Star(item format1Star) (string, SkipReason) {
	if !lists.IsBoardAnswer(item.Idiom) {
		return item.Idiom, Invalid
	}
	return item.Idiom, b.addEvents(assignIDs(schema.Star{On: item.On, Day: daily.Number(item.Day), Updated: item.Updated}.Encode(item.Idiom))...)
}

type format1List struct {
	Name    string
	Idioms  []string
	Updated int64
}

func (l format1List) toList() schema.List {
	return schema.List{ID: schema.DeriveListID(l.Name, 0), Name: l.Name, Idioms: l.Idioms}
}

func (b *importBatch) addFormat1List(item format1List) (string, SkipReason) {
	if strings.TrimSpace(item.Name) == "" {
		return item.Name, Invalid
	}
	return item.Name, b.addEvents(assignIDs(item.toList().EncodeAddition(item.Updated))...)
}

// A format 1 setting has no time. An imported one precedes a migrated one, which precedes any other.
const (
	importedSettingTime = iota
	migratedSettingTime
)

type format1Setting struct{ Name, Value string }

func (b *importBatch) addFormat1Setting(item format1Setting) (string, SkipReason) {
	if len(b.saves.ReadKey(schema.SettingType, item.Name)) > 0 {
		return item.Name, ""
	}
	return item.Name, b.addEvents(assignIDs(schema.EncodeSetting(item.Name, item.Value, importedSettingTime))...)
}
