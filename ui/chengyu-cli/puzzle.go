package main

import (
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// maxDayCount is a century.
const maxDayCount = 36525

// puzzleLine is a line of `puzzle --json`.
type puzzleLine struct {
	ID     string       `json:"id"`
	Answer string       `json:"answer"`
	Game   guess.Kind   `json:"game"`
	Level  guess.Level  `json:"level"`
	Daily  daily.Number `json:"daily,omitzero"`
	Date   string       `json:"date,omitempty"`
	// Details holds the members that are particular to the game.
	Details map[string]any `json:",embed"`
}

func (t *terminal) newPuzzleCommand() *cobra.Command {
	command := &cobra.Command{Use: "puzzle [ID...]"}
	kind, asJSON := t.addGameFlag(command), t.addSwitchFlag(command, "json")
	level := addChoiceFlag(t, command, "level", guess.Normal, guess.Levels)
	date, days := command.Flags().String("date", "", t.Translate("flag.date")), command.Flags().Int("days", 1, t.Translate("flag.days"))
	command.RunE = func(_ *cobra.Command, ids []string) error {
		if len(ids) > 0 && (*date != "" || command.Flags().Changed("days")) {
			return errors.New(t.Translate("cli.id-or-date"))
		}
		for _, id := range ids {
			reference, err := games.ParseReference(id, *kind)
			if err == nil {
				err = t.printPuzzle(games.DealGame(reference.Kind, reference.Answer, *level), 0, *asJSON)
			}
			if err != nil {
				return err
			}
		}
		if len(ids) > 0 {
			return nil
		}
		if *days < 1 || *days > maxDayCount {
			return errors.New(t.Translate("cli.bad-days", "Limit", maxDayCount))
		}
		first, err := t.parseDate(*date)
		for day := first; day < first+daily.Number(*days) && err == nil; day++ {
			err = t.printPuzzle(games.DealGame(*kind, games.Find(*kind).GetDailyAnswer(day), *level), day, *asJSON)
		}
		return err
	}
	return command
}

func (t *terminal) printPuzzle(game guess.Game, day daily.Number, asJSON bool) error {
	line := puzzleLine{ID: game.Rules.FormatID(game.Answer), Answer: game.Answer, Game: game.Kind, Level: game.Level, Daily: day}
	if describer, ok := game.Rules.(guess.Describer); ok {
		line.Details = describer.DescribePuzzle(game.Puzzle)
	}
	if day != 0 {
		line.Date = day.ToDate().Format(time.DateOnly)
	}
	if asJSON {
		return t.printJSON(line)
	}
	// Without --json the reader is a person, who may not want the answer.
	keys, _ := line.Details["keys"].([]string)
	t.printLines(strings.TrimSpace(line.Date + "\t" + line.ID + "\t" + strings.Join(keys, " ")))
	return nil
}
