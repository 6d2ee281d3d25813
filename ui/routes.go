package ui

import (
	"fmt"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens/dictionary"
	"chengyuwordle/ui/screens/learn"
	"chengyuwordle/ui/screens/lists"
	"chengyuwordle/ui/screens/play"
	"chengyuwordle/ui/screens/present"
	"chengyuwordle/ui/screens/progress"
	"chengyuwordle/ui/screens/settings"
	"chengyuwordle/ui/screens/worksheet"
)

func (w *Window) newScreen(route navigation.Route) navigation.Screen {
	switch route := route.(type) {
	case navigation.Section:
		return w.newSectionScreen(route)
	case navigation.Game:
		return play.NewGame(w.services, w.files, w.audio, route.Session)
	case navigation.Entry:
		return dictionary.NewEntry(w.services, w.audio, route.Text)
	case navigation.Study:
		return learn.NewRound(w.services, w.audio, route)
	case navigation.WordList:
		return dictionary.NewWordList(w.services)
	case navigation.List:
		return lists.NewDetail(w.services, w.files, route)
	case navigation.Worksheet:
		return worksheet.New(w.services, w.files, route.List)
	case navigation.Exercise:
		return learn.NewExercise(w.services, w.files, w.audio, route.AssignmentID)
	case navigation.Presentation:
		return present.New(w.services, w.audio, route.ListID)
	case navigation.Calendar:
		return progress.NewCalendar(w.services, route.Kind)
	case navigation.History:
		return progress.NewHistory(w.services, route.Kind)
	}
	panic(fmt.Sprintf("route %T has no screen", route))
}

func (w *Window) newSectionScreen(section navigation.Section) navigation.Screen {
	switch section {
	case navigation.Learn:
		return learn.NewHome(w.services, w.audio)
	case navigation.Dictionary:
		return dictionary.NewSearch(w.services, w.audio)
	case navigation.Lists:
		return lists.NewHome(w.services, w.files)
	case navigation.Progress:
		return progress.NewHome(w.services, w.getCurrentKind())
	case navigation.Settings:
		return settings.NewHome(w.services, w.files)
	}
	return play.NewHome(w.services, w.files)
}

// getCurrentListID returns the ID of the list that the current screen shows or plays, or "".
func (w *Window) getCurrentListID() string {
	switch route := w.stack.GetTop().Route.(type) {
	case navigation.List:
		return route.ID
	case navigation.Worksheet:
		return route.List.ID
	case navigation.Game:
		if route.Session.List != nil {
			return route.Session.List.ID
		}
	}
	return ""
}

// getCurrentKind returns the kind of the open game, or else the main game.
func (w *Window) getCurrentKind() guess.Kind {
	if index := w.stack.FindGameIndex(); index >= 0 {
		return w.stack.ListFrames()[index].Route.(navigation.Game).Session.Game.Kind
	}
	return games.Main
}
