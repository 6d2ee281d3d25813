package app

import (
	"slices"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// openAttempt resumes the game saved under key, or deals it.
func (a *App) openAttempt(key Key, answer string) *Session {
	return a.ReopenGame(a.loadRecord(key, answer))
}

// ReopenGame continues or shows a saved game. Until something is typed it follows the level and reading standard settings.
func (a *App) ReopenGame(record Record) *Session {
	// Round drops the monotonic clock, which stops while a device sleeps.
	s := &Session{app: a, generation: a.generation, openedTime: a.Now().Round(0)}
	if !record.IsStarted() {
		level := Level.Get(a)
		if record.Key.Mode == Review {
			level = guess.Learner
		}
		record.Game, record.Begun = a.dealGame(record.Key.Kind, record.Game.Answer, level), a.GetToday()
	}
	s.setRecord(record)
	return s
}

// dealGame is games.DealGame in the player's reading standard.
func (a *App) dealGame(kind guess.Kind, answer string, level guess.Level) guess.Game {
	game := games.DealGame(kind, answer, level)
	if game.Rules.GetSpec().IsChinese() {
		game.Standard = a.GetReadingStandard()
	}
	return game
}

// OpenDaily opens a day's puzzle. It refuses a day after today.
func (a *App) OpenDaily(kind guess.Kind, day daily.Number) (*Session, error) {
	if day > a.GetToday() {
		return nil, guess.Refusal{Reason: guess.FutureDaily}
	}
	return a.openDaily(kind, day), nil
}

// OpenTodaysDaily opens today's puzzle.
func (a *App) OpenTodaysDaily(kind guess.Kind) *Session { return a.openDaily(kind, a.GetToday()) }

func (a *App) openDaily(kind guess.Kind, day daily.Number) *Session {
	return a.openAttempt(Key{Kind: kind, Mode: Daily, Number: int(day)}, a.getDailyAnswer(kind, day))
}

// getDailyAnswer prefers the saved answer, which an earlier answer list may have dealt.
func (a *App) getDailyAnswer(kind guess.Kind, day daily.Number) string {
	if summary, isStarted := a.findDaily(kind, day); isStarted {
		return summary.Answer
	}
	return games.Find(kind).GetDailyAnswer(day)
}

// OpenPuzzle opens the puzzle named by an ID, a link or a share text, at the level that a share text is marked with.
func (a *App) OpenPuzzle(text string, prefer guess.Kind) (*Session, error) {
	reference, err := games.ParseReference(text, prefer)
	if err != nil {
		return nil, err
	}
	s := a.openReference(reference.Kind, reference.Answer)
	if reference.Level != "" && len(s.Game.Moves) == 0 {
		err = s.SetLevel(reference.Level)
	}
	return s, err
}

func (a *App) openReference(kind guess.Kind, answer string) *Session {
	// A friend's result for today leads to the daily itself, so it counts for the streak.
	if answer == a.getDailyAnswer(kind, a.GetToday()) {
		return a.OpenTodaysDaily(kind)
	}
	// So does the same ID after midnight, if that daily is still being played.
	if summary, isStarted := a.findDaily(kind, a.GetToday()-1); isStarted && summary.Answer == answer && summary.Outcome.Status == guess.Playing {
		return a.openAttempt(summary.Key, answer)
	}
	if record := a.loadLatestAttempt(kind, answer); record.Key.Mode == Free {
		return a.ReopenGame(record)
	}
	return a.OpenAnswer(kind, answer)
}

// loadLatestAttempt returns the unfinished first attempt, or else the Free attempt with the highest number.
func (a *App) loadLatestAttempt(kind guess.Kind, answer string) Record {
	attempts := schema.ReadAttempts(a.store, kind, answer)
	if first, isPlayed := attempts.FindFirst(); isPlayed && !first.Game.IsOver() {
		return a.loadRecord(first.Key, answer)
	}
	key := schema.NewKey(kind, Free, answer, 0)
	for _, record := range attempts {
		if record.Key.Mode == Free {
			key.Number = max(key.Number, record.Key.Number)
		}
	}
	return a.loadRecord(key, answer)
}

// OpenAnswer opens an answer's unfinished game, or a new attempt at it.
func (a *App) OpenAnswer(kind guess.Kind, answer string) *Session {
	if record := a.loadLatestAttempt(kind, answer); !record.Game.IsOver() {
		return a.ReopenGame(record)
	}
	return a.openNewAttempt(kind, answer)
}

func (a *App) openNewAttempt(kind guess.Kind, answer string) *Session {
	return a.openAttempt(schema.NewKey(kind, Free, answer, schema.ReadAttempts(a.store, kind, answer).GetNextFreeNumber()), answer)
}

// ListReservedAnswers returns the answers of today's unfinished dailies that a puzzle of kind would reveal.
// Nothing that the app chooses for the player may deal them.
func (a *App) ListReservedAnswers(kind guess.Kind) (answers []string) {
	for _, other := range games.ListKinds() {
		if other != kind && (!games.Find(kind).GetSpec().UsesIdioms || !games.Find(other).GetSpec().UsesIdioms) {
			continue
		}
		if summary, _ := a.GetTodaysDaily(other); summary.Outcome.Status == guess.Playing {
			answers = append(answers, a.getDailyAnswer(other, a.GetToday()))
		}
	}
	return answers
}

// OpenRandom opens a puzzle that is no unfinished daily of today and, while those are easily found, was not played before.
func (a *App) OpenRandom(kind guess.Kind, level guess.Level) *Session {
	const maxDrawCount = 20
	answers, reserved := games.Find(kind).ListAnswers(level), a.ListReservedAnswers(kind)
	for drawCount := 0; ; drawCount++ {
		var answer string
		if generator, isGenerator := games.Find(kind).(guess.AnswerGenerator); isGenerator {
			answer = generator.GenerateAnswer(a.Rand.Uint64(), level)
		} else {
			answer = answers[a.Rand.IntN(len(answers))]
		}
		_, isPlayed := schema.ReadAttempts(a.store, kind, answer).FindFirst()
		if !slices.Contains(reserved, answer) && (!isPlayed || drawCount >= maxDrawCount) {
			return a.OpenAnswer(kind, answer)
		}
	}
}

// ResumeOrOpenRandom opens the most recent game of a kind if it is unfinished, and otherwise a random puzzle.
func (a *App) ResumeOrOpenRandom(kind guess.Kind) *Session {
	if summaries := a.ListGames(kind); len(summaries) > 0 && summaries[0].Outcome.Status == guess.Playing {
		return a.ReopenGame(*a.LoadGame(*summaries[0]))
	}
	return a.OpenRandom(kind, Level.Get(a))
}
