package e2e

import (
	"errors"
	"slices"
	"uuid"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/app/transfer"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/study"
)

// The size of the history that FillSaves stores.
const (
	// ManyGames is thirty games a day for over four years.
	ManyGames = 50_000
	// ManyEvents is the number of answers to study questions.
	ManyEvents = 100_000
	// ManyCards is the number of idioms that those answers are about.
	ManyCards = 5_000
)

// FillSaves stores ManyGames finished games, a tenth of them lost, and ManyEvents study answers.
func FillSaves(dataDirectory string) error {
	const gamesPerDay, millisecondsPerGame = 30, 1000
	answers := dictionary.ListAnswers()
	// Dealing each its own keyboard would take minutes, and they are all the same size.
	game := games.DealGame(games.Main, answers[0].Text, guess.Normal)
	wrongGuess, dealtKeys := FindWrongGuess(game.Puzzle), game.Keys
	var events []store.Event
	for i := range ManyGames {
		game.Answer = answers[i%len(answers)].Text
		game.Keys = string(slices.Compact(slices.Sorted(slices.Values([]rune(game.Answer + dealtKeys)))))
		game.Moves = []guess.Move{{Action: guess.Guess, Text: wrongGuess}, {Action: guess.Guess, Text: game.Answer}}
		if i%10 == 0 {
			game.Moves[1] = guess.Move{Action: guess.GiveUp}
		}
		day := daily.Number(1 + i/gamesPerDay)
		record := schema.Record{Key: schema.NewKey(games.Main, schema.Free, game.Answer, i/len(answers)), Game: game, Begun: day, Finished: day}
		if i%gamesPerDay == 0 {
			record.Key = schema.NewKey(games.Main, schema.Daily, game.Answer, int(day))
		}
		events = append(events, record.EncodeMoves(0, day.ToDate().UnixMilli()+int64(i%gamesPerDay*millisecondsPerGame))...)
	}
	for i := range ManyEvents {
		// Each idiom has an answer every 80 days, and every seventh answer is wrong.
		review := study.Review{Day: daily.Number(200 + i%80 + i/ManyCards*80), Grade: study.Good}
		if i%7 == 0 {
			review.Grade = study.Again
		}
		events = append(events, schema.EncodeReview(answers[i%ManyCards].Text, review, study.ChooseIdiom, review.Day.ToDate().UnixMilli()))
	}
	for i := range events {
		events[i].ID = uuid.NewV7()
	}
	saves := store.Open(dataDirectory, schema.NewStoreOptions(transfer.Migrator(dataDirectory)))
	_, err := saves.Merge(events)
	return errors.Join(err, saves.Close())
}
