package app

import (
	"cmp"
	"slices"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// loadRecord returns the attempt under key, with its draft. It has no moves and no keys if it is not started.
func (a *App) loadRecord(key Key, answer string) Record {
	record := schema.ReadAttempts(a.store, key.Kind, answer).Resolve(key, answer)
	if len(record.Game.Moves) > 0 && !record.IsPuzzleStored {
		// The event that held the puzzle was damaged in both logs.
		record.Game.Puzzle = games.DealGame(key.Kind, answer, record.Game.Level).Puzzle
	}
	record.ApplyDraft(a.store.GetLocal(schema.DraftType, schema.FormatDraftKey(record.Key, answer)))
	return record
}

// LoadGame returns the whole record of a summary.
func (a *App) LoadGame(summary Summary) *Record {
	return new(a.loadRecord(summary.Key, summary.Answer))
}

// listDraftOnlyGames returns the games whose key matches that have a half-typed row and no move.
func (a *App) listDraftOnlyGames(matches func(Key) bool) (summaries []Summary) {
	for _, event := range a.store.ListLocal(schema.DraftType) {
		if draft := schema.DecodeDraft(event); matches(draft.Key) {
			if record := a.loadRecord(draft.Key, draft.Game.Answer); len(record.Game.Moves) == 0 && record.IsStarted() {
				summaries = append(summaries, record.Summarize())
			}
		}
	}
	return summaries
}

func compareNewestFirst(x, y *Summary) int {
	if x.Updated != y.Updated {
		return cmp.Compare(y.Updated, x.Updated)
	}
	return cmp.Or(cmp.Compare(y.Key.Number, x.Key.Number), cmp.Compare(x.Answer, y.Answer), cmp.Compare(x.Key.Mode, y.Key.Mode))
}

// ListGames returns every game of a kind that has a move or a half-typed row, newest first.
// It decodes no moves: LoadGame does that for the rows that are displayed.
func (a *App) ListGames(kind guess.Kind) (summaries []*Summary) {
	for summary := range schema.ReadSummaries(a.store, kind) {
		summaries = append(summaries, new(*summary))
	}
	for _, summary := range a.listDraftOnlyGames(func(key Key) bool { return key.Kind == kind }) {
		summaries = append(summaries, &summary)
	}
	// Sorting by a copy of the time avoids a cache miss in nearly every comparison.
	type timedSummary struct {
		updated int64
		*Summary
	}
	timed := make([]timedSummary, len(summaries))
	for i, summary := range summaries {
		timed[i] = timedSummary{summary.Updated, summary}
	}
	slices.SortFunc(timed, func(x, y timedSummary) int {
		if x.updated != y.updated {
			return cmp.Compare(y.updated, x.updated)
		}
		return compareNewestFirst(x.Summary, y.Summary)
	})
	for i := range timed {
		summaries[i] = timed[i].Summary
	}
	return summaries
}

// ListGamesWithAnswer returns the finished games with this answer, newest first. Unfinished ones would reveal it.
func (a *App) ListGamesWithAnswer(answer string) (records []*Record) {
	for _, kind := range games.ListKinds() {
		for _, record := range schema.ReadAttempts(a.store, kind, answer) {
			if record.Game.IsOver() {
				records = append(records, &record)
			}
		}
	}
	slices.SortStableFunc(records, func(x, y *Record) int { return compareNewestFirst(new(x.Summarize()), new(y.Summarize())) })
	return records
}

// precedesDaily decides between two games of one day, which releases with different answer lists can deal.
// The first finish stands.
func precedesDaily(x, y *Summary) bool {
	if isFinished := x.Outcome.Status != guess.Playing; isFinished != (y.Outcome.Status != guess.Playing) {
		return isFinished
	}
	return compareNewestFirst(x, y) > 0
}

// findDaily returns a day's game, if it was started.
func (a *App) findDaily(kind guess.Kind, day daily.Number) (found Summary, isStarted bool) {
	for summary := range schema.ReadDailySummaries(a.store, kind) {
		if summary.Key.Number == int(day) && (!isStarted || precedesDaily(summary, &found)) {
			found, isStarted = *summary, true
		}
	}
	if isStarted {
		return found, true
	}
	if drafts := a.listDraftOnlyGames(func(key Key) bool { return key == Key{Kind: kind, Mode: Daily, Number: int(day)} }); len(drafts) > 0 {
		return drafts[0], true
	}
	return Summary{}, false
}

// GetTodaysDaily returns the state of today's daily, if it was started. It deals nothing and loads no word list.
func (a *App) GetTodaysDaily(kind guess.Kind) (summary Summary, isStarted bool) {
	return a.findDaily(kind, a.GetToday())
}

// readDailies returns the dailies that have a move.
func (a *App) readDailies(kind guess.Kind) map[daily.Number]*Summary {
	dailies := map[daily.Number]*Summary{}
	for summary := range schema.ReadDailySummaries(a.store, kind) {
		if day := daily.Number(summary.Key.Number); dailies[day] == nil || precedesDaily(summary, dailies[day]) {
			dailies[day] = new(*summary)
		}
	}
	return dailies
}

// GetCalendar returns the status of each daily that was started.
func (a *App) GetCalendar(kind guess.Kind) map[daily.Number]guess.Status {
	statuses := map[daily.Number]guess.Status{}
	for _, summary := range a.listDraftOnlyGames(func(key Key) bool { return key.Kind == kind && key.Mode == Daily }) {
		statuses[daily.Number(summary.Key.Number)] = guess.Playing
	}
	for day, summary := range a.readDailies(kind) {
		statuses[day] = summary.Outcome.Status
	}
	return statuses
}

func (a *App) collectWonAnswers(kind guess.Kind, includesUncounted bool) map[string]bool {
	// The attempts at one answer are adjacent. Counting first spares the map its growth.
	var won []string
	for summary := range schema.ReadSummaries(a.store, kind) {
		if summary.Outcome.Status == guess.Won && (includesUncounted || summary.IsCounted()) && (len(won) == 0 || won[len(won)-1] != summary.Answer) {
			won = append(won, summary.Answer)
		}
	}
	answers := make(map[string]bool, len(won))
	for _, answer := range won {
		answers[answer] = true
	}
	return answers
}

// GetSolvedAnswers returns the answers that count towards a list's progress. It includes practice,
// so that a lost idiom does not make its list impossible to finish.
func (a *App) GetSolvedAnswers(kind guess.Kind) map[string]bool {
	return a.collectWonAnswers(kind, true)
}

// Progress is how many of some answers the player has found.
type Progress struct{ Solved, Total int }

// CountProgress counts the answers that are in solved. Sayings are left out, since they are never puzzles.
func CountProgress(answers []string, solved map[string]bool) Progress {
	var progress Progress
	for _, answer := range answers {
		if !dictionary.HasSayingShape(answer) {
			progress.Total++
		}
		if solved[answer] {
			progress.Solved++
		}
	}
	return progress
}

// GetProgress counts how much of a game's answer list the player has found. Like the statistics, it excludes reviews and practice.
func (a *App) GetProgress(kind guess.Kind) Progress {
	return CountProgress(games.Find(kind).ListAnswers(guess.Normal), a.collectWonAnswers(kind, false))
}
