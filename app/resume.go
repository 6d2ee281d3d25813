package app

import (
	"time"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess/daily"
)

const (
	// lastOpenedType is the local event type of the game that ResumeSession considers. Its key is empty.
	lastOpenedType = "last-opened"
	// resumeTimeout lets a game that was left at 23:59 come back after midnight.
	resumeTimeout = 2 * time.Hour
)

// RememberSession stores the game that ResumeSession should consider.
func (a *App) RememberSession(s *Session) {
	event := store.Event{Type: lastOpenedType, Time: a.getEventTime()}
	if s.Key.Kind == games.Main {
		values := map[string]string{"mode": string(s.Key.Mode), "number": store.FormatInt(s.Key.Number), "answer": s.Game.Answer}
		if s.List != nil {
			values["list"] = s.List.ID
		}
		event.Fields = store.EncodeFields(values)
	}
	if s.List != nil || event.Fields != a.store.GetLocal(lastOpenedType, "").Fields {
		a.store.SetLocal(event)
	}
}

// ResumeSession opens the Chengyu game that was interrupted today, with its list, or else today's puzzle.
func (a *App) ResumeSession() *Session {
	event := a.store.GetLocal(lastOpenedType, "")
	if event.Fields == "" {
		return a.OpenTodaysDaily(games.Main)
	}
	answer, listID := event.Fields.GetText("answer"), event.Fields.GetText("list")
	record := a.loadRecord(schema.NewKey(games.Main, schema.Mode(event.Fields.GetText("mode")), answer, event.Fields.GetInt("number")), answer)
	list, isInList := a.FindListByID(listID)
	lastActivity := record.Updated
	joined, isHomework := a.FindHomework(listID)
	if isInList || isHomework {
		lastActivity = max(lastActivity, event.Time)
	}
	leftTime := time.UnixMilli(lastActivity).In(a.Now().Location())
	if record.Game.IsOver() || daily.FromTime(leftTime) != a.GetToday() && a.Now().Sub(leftTime) >= resumeTimeout {
		return a.OpenTodaysDaily(games.Main)
	}
	s := a.ReopenGame(record)
	if isInList {
		s.setList(list, CountProgress(list.Idioms, a.GetSolvedAnswers(games.Main)).Solved)
	} else if isHomework {
		s.setHomework(joined)
	}
	return s
}
