package app

import (
	"cmp"
	"slices"
	"time"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// Session is an open game. Each move is saved as it is made, and the Record is then derived from the saves.
type Session struct {
	Record
	// Board presents the game and edits its draft.
	Board board.Board
	// List is the list being played through, or nil. SolvedBefore counts its other idioms already found.
	List         *List
	SolvedBefore int
	// Omitted is the idioms of List that App.DealList has yet to put in a puzzle.
	Omitted []string
	// Strict applies the strict rule whatever the setting.
	Strict bool

	app        *App
	generation uint64
	// openedTime is when the session was opened, or zero once the game has been started.
	openedTime time.Time
}

// setRecord keeps the board, and so its cursor, unless the puzzle has changed.
func (s *Session) setRecord(record Record) {
	previousOverride := s.Game.Override
	isSamePuzzle := s.Board != nil && s.Game.Level == record.Game.Level && s.Game.Keys == record.Game.Keys && s.Game.Standard == record.Game.Standard
	if s.Record = record; record.IsStarted() {
		s.openedTime = time.Time{}
	}
	s.Game.Override = s.getAnswerOverride()
	if isSamePuzzle = isSamePuzzle && s.Game.Override == previousOverride; !isSamePuzzle {
		s.Board = games.Find(record.Key.Kind).NewBoard(&s.Game)
	}
	if typist, ok := s.Board.(board.ShuangpinTypist); ok {
		typist.SetShuangpin(Shuangpin.Get(s.app))
	}
	if !isSamePuzzle || s.Board.GetDraft() != record.Draft {
		s.Board.SetDraft(record.Draft)
	}
}

// reloadRecord replaces the record with the stored one.
func (s *Session) reloadRecord() {
	record := s.app.loadRecord(s.Key, s.Game.Answer)
	if !record.IsStarted() {
		if record.Game.Puzzle, record.Begun = s.Game.Puzzle, s.Begun; len(s.Game.Moves) > 0 {
			// The saves were erased.
			record.Begun = s.app.GetToday()
		}
	}
	record.Origin = cmp.Or(s.Origin, record.Origin)
	s.setRecord(record)
}

// GetID returns the puzzle's ID.
func (s *Session) GetID() string { return s.Game.Rules.FormatID(s.Game.Answer) }

// GetDay returns the daily's number, or 0 for any other game.
func (s *Session) GetDay() daily.Number {
	if s.Key.Mode != Daily {
		return 0
	}
	return daily.Number(s.Key.Number)
}

// ReloadIfChanged reads the moves made elsewhere, and reports whether anything may have changed.
func (s *Session) ReloadIfChanged() bool {
	s.app.ReloadIfChanged()
	if s.generation == s.app.generation {
		return false
	}
	s.generation = s.app.generation
	s.reloadRecord()
	return true
}

// updateBegun precedes a save. A puzzle that was only on screen overnight was not begun yesterday.
func (s *Session) updateBegun() {
	if !s.openedTime.IsZero() && s.app.Now().Sub(s.openedTime) >= resumeTimeout {
		s.Begun = s.app.GetToday()
	}
	s.openedTime = time.Time{}
}

// saveDraft never waits for the disk, and adds nothing to the history.
func (s *Session) saveDraft(draft string) {
	if s.Draft = draft; draft != "" {
		s.updateBegun()
		s.Updated = max(s.Updated, s.app.getEventTime())
	}
	s.app.store.SetLocal(s.EncodeDraft(s.app.getEventTime()))
}

// ApplyMove calls play on the stored game while other processes are excluded, and saves the moves
// that it appends. play must not write to the saves. After an error nothing has changed.
func (s *Session) ApplyMove(play func(*guess.Game) error) (err error) {
	s.ReloadIfChanged()
	var clearsDraft bool
	var keptDraft string
	s.app.store.Transact(func() []store.Event {
		s.reloadRecord()
		if s.Game.IsOver() {
			err = guess.Refusal{Reason: guess.GameOver}
			return nil
		}
		game := s.Game
		err = play(&game)
		if _, keepsDraft := s.Board.(board.MovePlayer); keepsDraft && !game.IsOver() {
			clearsDraft, keptDraft = true, s.Board.GetDraft()
		}
		if err != nil {
			return nil
		}
		s.updateBegun()
		record := s.Record
		if record.Game = game; game.IsOver() {
			record.Finished, s.app.deck = s.app.GetToday(), nil
		}
		clearsDraft = clearsDraft || game.IsOver() || game.GetOutcome().GuessCount != s.Game.GetOutcome().GuessCount
		return record.EncodeMoves(len(s.Game.Moves), s.app.getEventTime())
	})
	if clearsDraft {
		s.Board.SetDraft("")
		s.saveDraft("")
	}
	s.reloadRecord()
	if keptDraft != "" {
		s.Board.SetDraft(keptDraft)
		s.saveDraft(s.Board.GetDraft())
	}
	return err
}

// SubmitGuess plays a whole guess.
func (s *Session) SubmitGuess(typed string) error {
	// With shuangpin set, text that is no idiom in it is still read as full pinyin.
	_, acceptsShuangpin := s.Board.(board.ShuangpinTypist)
	if decoded := Shuangpin.Get(s.app).DecodeKeys(typed); acceptsShuangpin && decoded != typed && len(search.FindCompleteMatches(decoded)) > 0 {
		typed = decoded
	}
	return s.ApplyMove(func(game *guess.Game) error {
		return game.SubmitGuess(typed, s.Strict || Strict.IsOn(s.app))
	})
}

// TakeHint takes the next hint.
func (s *Session) TakeHint() error {
	return s.ApplyMove(func(game *guess.Game) error {
		if player, ok := s.Board.(board.MovePlayer); ok {
			return player.PlayHint(game)
		}
		hinter, ok := game.Rules.(guess.Hinter)
		if !ok {
			return guess.Refusal{Reason: guess.NoHints}
		}
		hint, err := hinter.FindNextHint(game)
		if err != nil {
			return err
		}
		return game.PlayMove(hint)
	})
}

// RevealClue shows a Pangram clue of the given length.
func (s *Session) RevealClue(letters int) error {
	return s.ApplyMove(func(game *guess.Game) error {
		if revealer, ok := game.Rules.(guess.Revealer); ok {
			return revealer.RevealClue(game, letters)
		}
		return guess.Refusal{Reason: guess.NoCluesLeft}
	})
}

// UndoGuess takes back the last guess and clears the draft. In a game that is no guess.Undoer it does nothing.
func (s *Session) UndoGuess() error {
	undoer, ok := s.Game.Rules.(guess.Undoer)
	if !ok {
		return nil
	}
	if err := s.ApplyMove(undoer.UndoGuess); err != nil {
		return err
	}
	return s.EditDraft(func(b board.Board) error { b.SetDraft(""); return nil })
}

// GiveUp loses the game.
func (s *Session) GiveUp() error {
	return s.ApplyMove(func(game *guess.Game) error { return game.PlayMove(guess.Move{Action: guess.GiveUp}) })
}

// RecordMeaningShown must be called when a front end displays the answer's meaning. Repeated calls store nothing.
func (s *Session) RecordMeaningShown() { s.recordHelp(guess.HintMeaning) }

// RecordIdiomsShown must be called when a front end displays the idioms that the keys spell.
func (s *Session) RecordIdiomsShown() { s.recordHelp(guess.HintIdioms) }

// recordHelp stores Learner help without fixing the level. At any other level help is a move already.
func (s *Session) recordHelp(help guess.Action) {
	if s.Game.Level == guess.Learner && s.Key.Mode != Review && !s.Game.IsOver() && !slices.Contains(s.SeenHelp, help) {
		s.app.store.Append(s.EncodeHelp(help, s.app.getEventTime()))
		s.SeenHelp = append(slices.Clip(s.SeenHelp), help)
	}
}

// IsInProgress reports whether the player has started the game and not finished it.
func (s *Session) IsInProgress() bool { return s.IsStarted() && !s.Game.IsOver() }

// SetLevel deals the puzzle again at another level, unless a move has fixed it.
func (s *Session) SetLevel(level guess.Level) error {
	s.ReloadIfChanged()
	if s.Game.Rules.GetSpec().ClampLevel(level) == s.Game.Level {
		return nil
	}
	if len(s.Game.Moves) > 0 || s.Key.Mode == Review || s.IsHomework() {
		return guess.Refusal{Reason: guess.LevelFixed}
	}
	s.saveDraft("")
	record := s.Record
	record.Game = s.app.dealGame(s.Key.Kind, s.Game.Answer, level)
	s.setRecord(record)
	return nil
}

// CanRestart reports whether Restart would do anything.
func (s *Session) CanRestart() bool { return s.Key.Mode == Free && len(s.Game.Moves) > 0 }

// Restart opens a practice attempt at the puzzle. An unfinished attempt is given up first.
func (s *Session) Restart() (*Session, error) {
	if s.ReloadIfChanged(); s.Key.Mode != Free {
		return nil, guess.Refusal{Reason: guess.DailyIsFinal}
	}
	if !s.CanRestart() {
		s.Board.SetDraft("")
		s.saveDraft("")
		return s, nil
	}
	if err := s.GiveUp(); err != nil && !s.Game.IsOver() {
		return nil, err
	}
	next := s.app.openNewAttempt(s.Key.Kind, s.Game.Answer)
	next.List, next.SolvedBefore, next.Omitted, next.Origin = s.List, s.SolvedBefore, s.Omitted, s.Origin
	s.app.store.Append(next.EncodeRestart(s.app.getEventTime()))
	return next, nil
}

func (s *Session) setList(list List, solvedCount int) {
	s.List, s.SolvedBefore, s.Origin = &list, solvedCount, Origin{Type: schema.FromList, ID: list.ID}
	s.setRecord(s.Record)
}

// HasNext reports whether the game is part of a list.
func (s *Session) HasNext() bool { return s.List != nil }

// OpenNext opens what follows a finished game: more of its list, or else a random puzzle.
// It reports false at the end of the list.
func (s *Session) OpenNext() (*Session, bool) {
	if _, isDealer := s.Game.Rules.(guess.ListDealer); isDealer && s.List != nil {
		// The only error says that none of the remaining idioms fits a puzzle.
		next, err := s.app.dealListIdioms(s.Key.Kind, *s.List, s.Omitted)
		return next, err == nil
	}
	if s.IsHomework() {
		return s.app.PlayHomework(s.Origin.ID)
	}
	if s.List != nil {
		return s.app.PlayList(*s.List)
	}
	return s.app.OpenRandom(s.Key.Kind, Level.Get(s.app)), true
}
