package main

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

func (t *terminal) newPlayCommand() *cobra.Command {
	command := &cobra.Command{Use: "play [ID]"}
	kind := t.addGameFlag(command)
	level := addChoiceFlag(t, command, "level", "", guess.Levels)
	date := command.Flags().String("date", "", t.Translate("flag.date"))
	random, restart, strict := t.addSwitchFlag(command, "random"), t.addSwitchFlag(command, "restart"), t.addSwitchFlag(command, "strict")
	listName := command.Flags().String("list", "", t.Translate("flag.play-list"))
	command.MarkFlagsMutuallyExclusive("date", "random", "list")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		var s *app.Session
		if *listName != "" && len(args) == 0 {
			s, err = t.dealList(*kind, *listName)
		} else {
			s, err = t.choosePuzzle(args, *kind, *level, *date, *random || *listName != "")
		}
		if err != nil {
			return err
		}
		// Asking for another level of a finished puzzle can only mean playing it again.
		otherLevel := *level != "" && s.Game.Rules.GetSpec().ClampLevel(*level) != s.Game.Level
		if *restart || otherLevel && s.Game.IsOver() && s.CanRestart() {
			if s, err = s.Restart(); err != nil {
				return err
			}
		}
		if *level != "" {
			t.printRefusal(s.SetLevel(*level), s)
		}
		s.Strict = *strict
		return t.playGame(s)
	}
	return command
}

func (t *terminal) choosePuzzle(args []string, kind guess.Kind, level guess.Level, date string, random bool) (*app.Session, error) {
	switch {
	case len(args) > 0 && (random || date != ""):
		return nil, errors.New(t.Translate("cli.id-or-date"))
	case len(args) > 0:
		return t.app.OpenPuzzle(strings.Join(args, " "), kind)
	case random:
		return t.app.OpenRandom(kind, cmp.Or(level, app.Level.Get(t.app))), nil
	}
	day, err := t.parseDate(date)
	if err != nil {
		return nil, err
	}
	return t.app.OpenDaily(kind, day)
}

// dealList opens a puzzle made from a list, and names the idioms that it leaves out.
func (t *terminal) dealList(kind guess.Kind, name string) (*app.Session, error) {
	if !slices.Contains(games.ListListDealers(), kind) {
		return nil, errors.New(t.Translate("cli.no-list-puzzles"))
	}
	list, err := t.findList(name)
	if err != nil {
		return nil, err
	}
	s, err := t.app.DealList(kind, list)
	if err == nil && len(s.Omitted) > 0 {
		t.printLines(t.FormatOmitted(s), "")
	}
	return s, err
}

func (t *terminal) playGame(s *app.Session) error {
	t.reportSaves()
	t.printLines(t.FormatGameName(s.Key.Kind)+" · "+t.FormatPuzzleTitle(&s.Record), "")
	if !s.Game.IsOver() {
		if s.IsPractice {
			t.printLines(t.Translate("result.practice.note"))
		}
		t.printLines(t.getInstructions(s), "")
	} else if s.CanRestart() {
		t.printLines(t.Translate("cli.finished"), "")
	}
	t.printGame(s, 0)
	if !s.Game.IsOver() {
		if err := t.forEachLine(func(line string) bool { return t.handleLine(s, line) }); err != nil {
			return err
		}
	}
	if s.Game.IsOver() {
		t.printResult(s)
	} else if t.app.Flush() == nil {
		t.printLines(t.Translate("cli.paused"))
	}
	return nil
}

func (t *terminal) getInstructions(s *app.Session) string {
	return t.Translate("cli.how." + string(s.Key.Kind))
}

// reportSaves tells of trouble as soon as it is known, since a game may end by Ctrl+C.
func (t *terminal) reportSaves() {
	err := t.app.Flush()
	health := t.app.GetHealth()
	health.Err = cmp.Or(health.Err, err)
	t.printWarningsOnce(t.FormatRecovery(health), t.FormatSavingProblem(health))
}

// handleLine acts on one line, and reports whether the game goes on.
func (t *terminal) handleLine(s *app.Session, line string) bool {
	shown := s.Game.GetOutcome().GuessCount
	lister, canList := s.Board.(board.IdiomLister)
	_, canReveal := s.Game.Rules.(guess.Revealer)
	_, canUndo := s.Game.Rules.(guess.Undoer)
	chooser, canChoose := s.Board.(board.Chooser)
	var err error
	switch number, notNumber := strconv.Atoi(line); {
	case line == "/quit":
		return false
	case line == "/giveup":
		err = s.GiveUp()
	case line == "/undo" && canUndo:
		err = s.UndoGuess()
	case line == "/idioms" && canList && s.Game.Level == guess.Learner:
		s.RecordIdiomsShown()
		t.printCandidates(s, lister.ListCandidateIdioms())
		return true
	case line == "/hint" || line == "?" || line == "？":
		err = s.TakeHint()
	case strings.HasPrefix(line, "/"):
		// Read as a guess, /hints would cost a try.
		t.printLines(t.getInstructions(s))
		return true
	case notNumber == nil && canReveal:
		err = s.RevealClue(number)
	case notNumber == nil && canChoose && number >= 1 && number <= len(chooser.ListOptions()):
		err = s.SubmitGuess(chooser.ListOptions()[number-1])
	default:
		err = s.SubmitGuess(line)
	}
	if t.printRefusal(err, s) && s.Game.GetOutcome().GuessCount == shown {
		return !s.Game.IsOver()
	}
	// A move is shown only once it is on disk, or known not to be.
	t.reportSaves()
	s.ReloadIfChanged()
	t.printGame(s, shown)
	return !s.Game.IsOver()
}

// printRefusal says why a move was refused, and reports whether it was.
func (t *terminal) printRefusal(err error, s *app.Session) bool {
	if err != nil {
		t.printLines(t.FormatError(err, s))
	}
	return err != nil
}
