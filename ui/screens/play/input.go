package play

import (
	"maps"
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

// showOutcome redraws after an edit or a move, and shows err if it is not nil. It reports whether err is nil.
func (g *Game) showOutcome(err error) bool {
	if g.session.Board != g.renderedBoard || len(g.session.Game.Moves) != g.renderedMoveCount {
		g.Router.Refresh()
	} else if !g.session.Game.IsOver() {
		g.view.UpdateDraft()
	}
	if err == nil {
		g.ShowToast("")
		return true
	}
	g.ShowToast(g.FormatError(err, g.session))
	g.audio.PlayEffect(sound.Refusal)
	if g.parts.Grid != nil {
		g.parts.Grid.ShakeRow(g.parts.RowIndex)
	}
	return false
}

// EditDraft implements gameviews.Host.
func (g *Game) EditDraft(edit func(board.Board) error) { g.showOutcome(g.session.EditDraft(edit)) }

// PlayMove implements gameviews.Host. It plays the sound and the animation of the move's result.
func (g *Game) PlayMove(play func() error) {
	previous := g.session.Game.GetOutcome()
	err := play()
	outcome := g.session.Game.GetOutcome()
	g.isCelebrating = err == nil && outcome.Status == guess.Won
	if !g.showOutcome(err) {
		return
	}
	effect := map[guess.Status]sound.Effect{guess.Playing: sound.Guess, guess.Won: sound.Win, guess.Lost: sound.Loss}[outcome.Status]
	isMistake := outcome.Status == guess.Playing && outcome.MistakeCount > previous.MistakeCount
	if isMistake {
		effect = sound.Refusal
	}
	g.audio.PlayEffect(effect)
	if outcome.GuessCount == previous.GuessCount && !isMistake {
		return
	}
	if g.parts.Grid != nil && g.parts.RowIndex > 0 {
		g.parts.Grid.FlipRow(g.parts.RowIndex - 1)
	}
	if noter, ok := g.view.(gameviews.GuessNoter); ok && outcome.Status == guess.Playing {
		g.ShowToast(noter.GetGuessNote())
	}
}

// HandleRune implements navigation.RuneHandler.
func (g *Game) HandleRune(typed rune) {
	interceptor, canIntercept := g.view.(gameviews.RuneInterceptor)
	switch {
	case g.session.Game.IsOver():
	case typed == '?' || typed == '？':
		g.takeHint()
	case canIntercept && interceptor.InterceptRune(typed):
	case g.showOutcome(g.session.TypeRune(typed)):
		g.audio.PlayEffect(sound.Key)
	}
}

var arrowSteps = map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1}

// HandleKey implements navigation.KeyHandler.
func (g *Game) HandleKey(event navigation.KeyEvent) bool {
	if handler, ok := g.view.(navigation.KeyHandler); ok && !g.session.Game.IsOver() && handler.HandleKey(event) {
		return true
	}
	step, isArrow := arrowSteps[event.Name]
	switch {
	case g.session.Game.IsOver():
		return false
	case event.Name == fyne.KeyReturn:
		g.submitDraft()
	case event.Name == fyne.KeyBackspace:
		g.deleteBackward()
	case event.Name == fyne.KeyEscape && g.session.Draft != "":
		g.EditDraft(func(b board.Board) error { b.SetDraft(""); return nil })
	case isArrow:
		g.EditDraft(func(b board.Board) error {
			editor, hasCursor := b.(board.CursorEditor)
			if cycler, canCycle := b.(board.Cycler); canCycle && !event.IsShift {
				cycler.CycleChoice(step)
			} else if hasCursor {
				editor.SetCursor(editor.GetCursor() + step)
			}
			return nil
		})
	default:
		return false
	}
	return true
}

func (g *Game) submitDraft() { g.PlayMove(g.session.SubmitDraft) }
func (g *Game) takeHint()    { g.PlayMove(g.session.TakeHint) }

func (g *Game) deleteBackward() {
	g.EditDraft(func(b board.Board) error { b.DeleteBackward(); return nil })
}

// pasteText enters the clipboard's text, or opens the puzzle of an ID, a link or a share text.
func (g *Game) pasteText() {
	text := fyne.CurrentApp().Clipboard().Content()
	if g.OpenCodes(homework.FindCodes(text)) {
		return
	}
	if strings.ContainsAny(text, "[#【") || g.session.Game.IsOver() || !strings.ContainsFunc(text, g.session.Board.IsTypable) {
		if session, err := g.App.OpenPuzzle(text, g.session.Game.Kind); err == nil {
			g.Router.Open(navigation.Game{Session: session})
			return
		}
	}
	g.showOutcome(g.session.PasteText(text))
}

// ListCommands implements navigation.CommandHandler.
func (g *Game) ListCommands() map[navigation.Command]func() {
	game := &g.session.Game
	commands := map[navigation.Command]func(){navigation.Paste: g.pasteText, navigation.ShowHelp: g.showHelp}
	if handler, ok := g.view.(navigation.CommandHandler); ok {
		maps.Copy(commands, handler.ListCommands())
	}
	if len(game.Rules.GetSpec().Levels) > 0 && !g.session.IsHomework() {
		commands[navigation.SetLevel] = g.showLevels
	}
	if _, hasWordList := game.Rules.(guess.WordLister); hasWordList {
		commands[navigation.OpenWords] = func() { g.Router.Open(navigation.WordList{}) }
	}
	if g.session.CanRestart() {
		commands[navigation.Restart] = func() { g.ConfirmAction("restart", widgets.Primary, g.restartGame) }
	}
	if game.IsOver() {
		maps.Copy(commands, g.listResultCommands())
		return commands
	}
	if _, isHinter := game.Rules.(guess.Hinter); isHinter {
		commands[navigation.TakeHint] = g.takeHint
	}
	commands[navigation.GiveUp] = func() { g.ConfirmAction("give-up", widgets.Primary, func() { g.PlayMove(g.session.GiveUp) }) }
	return commands
}

func (g *Game) restartGame() {
	if session, err := g.session.Restart(); !g.ShowError(err) {
		g.Router.Open(navigation.Game{Session: session})
	}
}
