package transfer

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"slices"
	"strings"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
)

const webVersion = 1

// webGame is a game in the web game's export.
type webGame struct {
	ID    string `json:"id"`
	Board []struct {
		Tiles     []string `json:"v"`
		Submitted bool     `json:"s"`
	} `json:"board"`
	// State is "won", "lost", or null.
	State string `json:"gameState"`
}

// hasBoards tells the web game's export from other files that have a version and data.
func hasBoards(data section) bool {
	return len(data) == 0 || slices.ContainsFunc(data, func(text jsontext.Value) bool {
		var game struct{ Board jsontext.Value }
		return json.Unmarshal(text, &game, decodeOptions) == nil && game.Board != nil
	})
}

func (g webGame) listRows() (guesses []string, draft string) {
	for _, row := range g.Board {
		if text := strings.Join(row.Tiles, ""); row.Submitted {
			guesses = append(guesses, text)
		} else if draft == "" {
			draft = text
		}
	}
	return guesses, draft
}

// toRecord turns the game into a first attempt at Normal, or says why it cannot.
func (g webGame) toRecord() (schema.Record, SkipReason) {
	guesses, draft := g.listRows()
	_, wellFormed := guess.ParseID(g.ID)
	switch {
	case !wellFormed || g.Board == nil || len(guesses) > games.Find(games.Main).GetSpec().MaxGuesses ||
		slices.ContainsFunc(guesses, func(text string) bool { return !lists.IsBoardAnswer(text) }):
		return schema.Record{}, Invalid
	case len(guesses) == 0 && draft == "":
		return schema.Record{}, NothingPlayed
	}

	answer, known := dictionary.FindSpelling(g.ID)
	// A winning row names the answer even if we lack it, or give its ID to a commoner idiom.
	if last := len(guesses) - 1; g.State == "won" && last >= 0 && dictionary.FormatID(guesses[last]) == g.ID {
		answer, known = guesses[last], true
	}
	if !known {
		return schema.Record{}, UnknownID
	}
	// A misspelt answer is corrected, unless the correct spelling was tried and marked wrong.
	if correction, misspelt := dictionary.GetMisspellings()[answer]; misspelt && !slices.Contains(guesses, correction) {
		if i := slices.Index(guesses, answer); i >= 0 {
			guesses[i] = correction
		}
		answer = correction
	}

	game := games.DealGame(games.Main, answer, guess.Normal)
	for _, text := range guesses {
		game.Moves = append(game.Moves, guess.Move{Action: guess.Guess, Text: text})
	}
	if status := game.GetOutcome().Status; (g.State == "won" && status != guess.Won) || (g.State == "lost" && status != guess.Lost) {
		return schema.Record{}, Invalid
	}
	return schema.Record{Key: schema.NewKey(games.Main, schema.Free, answer, 0), Game: game, Draft: draft}, ""
}

func (b *importBatch) addWebGame(item webGame) (string, SkipReason) {
	record, reason := item.toRecord()
	if reason == "" {
		reason = b.addRecord(record)
	}
	return item.ID, reason
}
