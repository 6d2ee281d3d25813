package schema

import (
	"strings"

	"chengyuwordle/app/games"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

const (
	// GameType is the event type of a move, of displayed help and of a restart. Its key is FormatPuzzleKey.
	GameType = "game"
	// DraftType is the local event type of a half-typed row. Its key is FormatDraftKey.
	DraftType = "draft"
)

func (r *Record) newGameEvent(time int64, values map[string]string) store.Event {
	values["mode"], values["number"] = string(r.Key.Mode), store.FormatInt(r.Key.Number)
	return store.Event{Type: GameType, Key: FormatPuzzleKey(r.Key.Kind, r.Game.Answer), Time: time, Fields: store.EncodeFields(values)}
}

func (r *Record) addPuzzleValues(values map[string]string) map[string]string {
	values["level"], values["keys"], values["clues"] = string(r.Game.Level), r.Game.Keys, store.FormatList(r.Game.Clues)
	values["standard"], values["begun"] = string(r.Game.Standard), store.FormatInt(r.Begun)
	return values
}

func decodePuzzle(kind guess.Kind, answer string, fields store.Fields) guess.Puzzle {
	return guess.Puzzle{
		Kind: kind, Answer: answer, Level: guess.Level(fields.GetText("level")), Keys: fields.GetText("keys"),
		Clues: fields.GetList("clues"), Standard: guess.Standard(fields.GetText("standard")),
	}
}

func decodeMove(fields store.Fields) guess.Move {
	return guess.Move{Action: guess.Action(fields.GetText("action")), Text: fields.GetText("text"), Strict: fields.GetBool("strict")}
}

// EncodeMoves returns an event for each move from firstIndex on, a millisecond apart and starting at time.
func (r *Record) EncodeMoves(firstIndex int, time int64) (events []store.Event) {
	finalIndex := -1
	if r.Game.IsOver() {
		finalIndex = len(r.Game.GetCountedMoves()) - 1
	}
	repeatCounts := map[guess.Move]int{}
	for i, move := range r.Game.Moves {
		identity := guess.Move{Action: move.Action, Text: move.Text}
		repeatCounts[identity]++
		if i < firstIndex {
			continue
		}
		values := map[string]string{
			"action": string(move.Action), "text": move.Text, "strict": store.FormatBool(move.Strict),
			"repeat": store.FormatInt(repeatCounts[identity] - 1), "day": store.FormatInt(r.Finished), "final": store.FormatBool(i == finalIndex),
			"origin": string(r.Origin.Type), "origin-id": r.Origin.ID,
		}
		if i == firstIndex && !r.IsPuzzleStored {
			r.addPuzzleValues(values)
		}
		events = append(events, r.newGameEvent(time+int64(i-firstIndex), values))
	}
	return events
}

// EncodeHelp returns the event that says that help was displayed.
func (r *Record) EncodeHelp(help guess.Action, time int64) store.Event {
	return r.newGameEvent(time, map[string]string{"help": string(help)})
}

// EncodeRestart returns the event that makes r exist before it has a move.
func (r *Record) EncodeRestart(time int64) store.Event {
	return r.newGameEvent(time, map[string]string{})
}

// EncodeDraft returns the local event of r.Draft. An empty draft gives a deletion.
func (r *Record) EncodeDraft(time int64) store.Event {
	event := store.Event{Type: DraftType, Key: FormatDraftKey(r.Key, r.Game.Answer), Time: time}
	if r.Draft != "" {
		event.Fields = r.newGameEvent(time, r.addPuzzleValues(map[string]string{
			"text": r.Draft, "guesses": store.FormatInt(r.Game.GetOutcome().GuessCount),
		})).Fields
	}
	return event
}

// DecodeDraft returns the record that a draft event describes, without its moves.
// Game.Rules is nil if the game is unknown to this release.
func DecodeDraft(event store.Event) Record {
	_, rest, _ := strings.Cut(event.Key, ":")
	_, puzzleKey, _ := strings.Cut(rest, ":")
	kind, answer := ParsePuzzleKey(puzzleKey)
	return Record{
		Key: decodeKey(kind, answer, event.Fields), Game: guess.NewGame(games.Find(kind), decodePuzzle(kind, answer, event.Fields)),
		Draft: event.Fields.GetText("text"), Begun: daily.Number(event.Fields.GetInt("begun")), Updated: event.Time,
	}
}

// ApplyDraft takes the draft from event, unless a guess has been made since it was typed.
func (r *Record) ApplyDraft(event store.Event) {
	if event.Fields == "" || r.Game.IsOver() || event.Fields.GetInt("guesses") != r.Game.GetOutcome().GuessCount {
		return
	}
	draft := DecodeDraft(event)
	if len(r.Game.Moves) == 0 {
		r.Game.Puzzle, r.Begun = draft.Game.Puzzle, draft.Begun
	}
	if draft.Game.Keys == r.Game.Keys {
		r.Draft, r.Updated = draft.Draft, max(r.Updated, draft.Updated)
	}
}

func decodeKey(kind guess.Kind, answer string, fields store.Fields) Key {
	return NewKey(kind, Mode(fields.GetText("mode")), answer, fields.GetInt("number"))
}
