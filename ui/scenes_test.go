package ui

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
)

// scene leads a new window to one screen or dialog. It must not depend on the language or the size.
// The layout test checks every scene, and the random-input test starts from each.
type scene func(f *windowFixture)

// scenes holds every scene by name. A feature's test file adds its own in init.
var scenes = map[string]scene{
	"learner": func(f *windowFixture) {
		f.submitGuesses(listDecoys(f.openGame(games.Main, testAnswer, guess.Learner))[0])
		f.typeText("?")
	},
	"candidates": func(f *windowFixture) {
		f.submitGuesses(listDecoys(f.openGame(games.Main, testAnswer, guess.Learner))[0])
		f.RunCommand(navigation.ListIdioms)
	},
	"hard": func(f *windowFixture) {
		f.submitGuesses(listDecoys(f.openGame(games.Main, "一发千钧", guess.Hard))[:5]...)
	},
	"won": winGame,
	"analysis": func(f *windowFixture) {
		winGame(f)
		f.RunCommand(navigation.Analyze)
		f.waitUntilIdle()
	},
	"sounds": func(f *windowFixture) {
		f.openGame(sounds.Kind, testAnswer, guess.Normal)
		f.submitGuesses("装腔作势")
		f.typeText("yi")
	},
	"sheet": func(f *windowFixture) {
		f.openGame(sounds.Kind, testAnswer, guess.Normal)
		f.RunCommand(navigation.ShowSheet)
	},
	"english": func(f *windowFixture) {
		f.openGame(english.Kind, "hotel", guess.Normal)
		f.submitGuesses("silly")
	},
	"pangram": func(f *windowFixture) {
		f.openGame(pangram.Kind, "gingerly", guess.Normal)
		f.typeText("45gin")
	},
	"pangram lost": func(f *windowFixture) {
		f.openGame(pangram.Kind, "gingerly", guess.Normal)
		f.RunCommand(navigation.GiveUp)
		f.press(fyne.KeyReturn)
	},
	"play": func(f *windowFixture) {
		f.submitGuesses(f.player.OpenTodaysDaily(games.Main).Game.Answer)
		f.Open(navigation.Play)
	},
	"progress": func(f *windowFixture) { winGame(f); f.Open(navigation.Progress) },
	"history":  func(f *windowFixture) { winGame(f); f.RunCommand(navigation.OpenHistory) },
	"entry":    newRouteScene(navigation.Entry{Text: "塞翁失马"}),
	"saying":   newRouteScene(navigation.Entry{Text: "星星之火，可以燎原"}),
	"words":    newRouteScene(navigation.WordList{}),
	"list":     newRouteScene(navigation.List{ID: "top100"}),
}

func init() {
	for _, command := range []navigation.Command{
		navigation.OpenLearn, navigation.OpenDictionary, navigation.OpenLists, navigation.OpenSettings, navigation.OpenCalendar,
		navigation.OpenPuzzle, navigation.SetLevel, navigation.ShowHelp, navigation.ShowShortcuts, navigation.ShowMenu,
	} {
		scenes[string(command)] = func(f *windowFixture) { f.RunCommand(command) }
	}
}

func newRouteScene(route navigation.Route) scene { return func(f *windowFixture) { f.Open(route) } }

func winGame(f *windowFixture) {
	f.submitGuesses(listDecoys(f.openGame(games.Main, testAnswer, guess.Normal))[0], testAnswer)
}
