package transfer

import (
	"encoding/binary"
	"maps"
	"slices"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// The first byte of a format 1 key is the entry's type.
const (
	gamePrefix    = 'g'
	listPrefix    = 'l'
	settingPrefix = 'o'
	starPrefix    = 's'
)

// entryDecoder reads zigzag varints, and texts that follow their lengths. After an error it returns zeros.
type entryDecoder struct{ rest string }

func (d *entryDecoder) readNumber() int64 {
	number, size := binary.Varint([]byte(d.rest[:min(len(d.rest), binary.MaxVarintLen64)]))
	if size <= 0 {
		number, size = 0, len(d.rest)
	}
	d.rest = d.rest[size:]
	return number
}

func (d *entryDecoder) readLength() int {
	length := d.readNumber()
	return int(min(max(length, 0), int64(len(d.rest))))
}

func (d *entryDecoder) readText() (text string) {
	length := d.readLength()
	text, d.rest = d.rest[:length], d.rest[length:]
	return text
}

func (d *entryDecoder) readTexts() (texts []string) {
	for range d.readLength() {
		texts = append(texts, d.readText())
	}
	return texts
}

func decodeGameEntry(key, value string) (record schema.Record, isValid bool) {
	d := entryDecoder{key}
	record.Key = schema.Key{Kind: guess.Kind(d.readText()), Mode: schema.Mode(d.readText()), Name: d.readText()}
	rules := games.Find(record.Key.Kind)
	if len(d.rest) != 4 || rules == nil {
		return record, false
	}
	record.Key.Number, d.rest = int(int32(binary.BigEndian.Uint32([]byte(d.rest)))), value
	record.Game = guess.NewGame(rules, guess.Puzzle{
		Kind: record.Key.Kind, Level: guess.Level(d.readText()), Answer: d.readText(), Keys: d.readText(), Clues: d.readTexts(),
	})
	record.Draft, record.Begun, record.Finished, record.Updated = d.readText(), daily.Number(d.readNumber()), daily.Number(d.readNumber()), d.readNumber()
	for range d.readLength() {
		record.Game.Moves = append(record.Game.Moves, guess.Move{Action: guess.Action(d.readText()), Text: d.readText()})
	}
	return record, true
}

// convertEntries turns the entries of a format 1 database into events.
func convertEntries(entries map[string]string) (saves store.LegacySaves) {
	var events []store.Event
	deletions, isLiveList := map[string]store.Event{}, map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		name, d := key[1:], entryDecoder{entries[key]}
		switch key[0] {
		case gamePrefix:
			record, isValid := decodeGameEntry(name, d.rest)
			if !isValid {
				continue
			}
			saves.Events = append(saves.Events, convertMoves(record)...)
			if record.Draft != "" {
				saves.LocalEvents = append(saves.LocalEvents, record.EncodeDraft(record.Updated))
			}
			if len(record.Game.Moves) == 0 && record.Key.Mode == schema.Free && record.Key.Number > 0 {
				events = append(events, record.EncodeRestart(record.Updated))
			}
		case starPrefix:
			events = append(events, schema.Star{Updated: d.readNumber(), On: d.readNumber() != 0, Day: daily.Number(d.readNumber())}.Encode(name))
		case listPrefix:
			updated, isDeleted := d.readNumber(), d.readNumber() != 0
			if list := (format1List{Name: name, Idioms: d.readTexts()}).toList(); isDeleted {
				deletions[list.ID] = list.EncodeDeletion(updated)
			} else {
				events, isLiveList[list.ID] = append(events, list.EncodeAddition(updated)), true
			}
		case settingPrefix:
			if event := schema.EncodeSetting(name, d.rest, migratedSettingTime); schema.IsLocalSetting(name) {
				saves.LocalEvents = append(saves.LocalEvents, event)
			} else {
				events = append(events, event)
			}
		}
	}
	// Two Unicode forms of a name now share an ID, and the deletion of one must not delete the other.
	maps.DeleteFunc(deletions, func(id string, _ store.Event) bool { return isLiveList[id] })
	saves.Events = append(saves.Events, assignIDs(slices.AppendSeq(events, maps.Values(deletions))...)...)
	return saves
}
