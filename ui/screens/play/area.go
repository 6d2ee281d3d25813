package play

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// Sizes at scale 1.
const (
	maxDockWidth = 620
	maxAreaWidth = 1240
	panelWidth   = 330
	maxKeyHeight = 58
)

// newPlayArea arranges a game in progress: the board above the keys, or beside them in a short or very wide window.
func (g *Game) newPlayArea(viewport navigation.Viewport) widgets.Object {
	keyboard, boardArea, notes := g.parts.Keyboard, g.parts.Board, g.newNotes()
	if keyboard == nil {
		keyboard = widgets.NewKeyboard(nil, nil, nil, nil)
	}
	notesArea := g.notesScroll.Wrap(notes)
	dock := widgets.NewColumn(4, g.parts.Strip, keyboard.Container, g.newActionBar())
	isSideBySide, hasPanel := viewport.IsShort || viewport.IsVeryWide, viewport.IsWide && !viewport.IsShort && g.session.Game.Rules.GetSpec().IsChinese()
	var panel, panelAboveKeys widgets.Object
	if hasPanel {
		panel = g.panelScroll.Wrap(widgets.NewPadding(14, 6, g.newGuessPanel()))
	}
	if isSideBySide {
		panel, panelAboveKeys = nil, panel
	}
	area := widgets.NewCustomLayout(func(size fyne.Size) float32 {
		width, boardWidth, minBoardHeight := min(size.Width, theme.ScaleLength(maxDockWidth)), float32(0), theme.ScaleLength(g.parts.MinBoardHeight)
		if isSideBySide {
			width = min(width, size.Width*0.54)
			boardWidth, minBoardHeight = size.Width-width, 0
		}
		// The keys shrink to the least touch target before the board falls below its own least height.
		notesHeight, dockHeight := widgets.FitWidth(notes, width), float32(0)
		for keyboard.KeyHeight = maxKeyHeight; ; keyboard.KeyHeight -= 2 {
			dock.Resize(fyne.Size{})
			keyboard.Container.Resize(fyne.Size{})
			if dockHeight = widgets.FitWidth(dock, width); keyboard.KeyHeight <= widgets.MinTouchTargetSize || dockHeight+notesHeight+minBoardHeight <= size.Height {
				break
			}
		}
		notesHeight = min(notesHeight, max(size.Height-dockHeight-minBoardHeight*0.7, theme.ScaleLength(44)), max(size.Height-dockHeight, 0))
		left := boardWidth + (size.Width-boardWidth-width)/2
		widgets.SetBounds(dock, left, size.Height-dockHeight, width, dockHeight)
		widgets.SetBounds(notesArea, left, size.Height-dockHeight-notesHeight, width, notesHeight)
		if panelAboveKeys != nil {
			widgets.SetBounds(panelAboveKeys, left, 0, width, size.Height-dockHeight-notesHeight-theme.ScaleLength(6))
		}
		if isSideBySide {
			if !hasPanel && viewport.IsVeryWide {
				dock.Move(dock.Position().SubtractXY(0, (size.Height-dockHeight-notesHeight)/2))
				notesArea.Move(dock.Position().SubtractXY(0, notesHeight))
			}
			widgets.SetBounds(boardArea, 0, 0, boardWidth-theme.ScaleLength(8), size.Height)
		} else {
			widgets.SetBounds(boardArea, left, 0, width, size.Height-dockHeight-notesHeight-theme.ScaleLength(6))
		}
		return 0
	}, boardArea, notesArea, dock, panelAboveKeys)
	main := widgets.NewPadding(4, 4, area)
	if panel == nil {
		return widgets.NewCentered(maxAreaWidth, main)
	}
	return widgets.NewCentered(screens.WidePageWidth, widgets.NewSplit(-panelWidth, main, panel))
}

// newNotes returns the clue and the hints, which lie next to the keys.
func (g *Game) newNotes() widgets.Object {
	var notes []widgets.Object
	if game := &g.session.Game; game.IsMeaningShown() && game.Rules.GetSpec().UsesIdioms && g.parts.Clue == nil {
		g.session.RecordMeaningShown()
		notes = append(notes, g.GetEntryView().NewMeaning(g.session.DescribeClue(), widgets.LargeSize))
	}
	if g.session.IsPractice && len(g.session.Game.Moves) == 0 {
		notes = append(notes, widgets.NewText(g.Translate("result.practice.note"), widgets.Note))
	}
	if g.parts.Clue != nil {
		notes = append(notes, g.parts.Clue)
	}
	for _, hint := range g.FormatHints(g.session) {
		notes = append(notes, widgets.NewText(hint, widgets.Body))
	}
	if len(notes) == 0 {
		return widgets.NewColumn(0)
	}
	return widgets.NewPadding(3, 4, widgets.NewCard(notes...))
}

func (g *Game) newActionBar() widgets.Object {
	var buttons []widgets.Object
	if hinter, ok := g.session.Game.Rules.(guess.Hinter); ok && hinter.HasHints(g.session.Game.Level) {
		buttons = append(buttons, widgets.NewButton(g.Translate("game.stuck"), widgets.Quiet, g.takeHint))
	}
	buttons = append(buttons, g.parts.Actions...)
	if g.parts.Keyboard != nil {
		enter := widgets.NewButton(g.Translate("game.enter"), widgets.Primary, g.submitDraft)
		backspace := widgets.NewIconButton(widgets.BackspaceIcon, g.Translate("game.backspace"), widgets.Plain, g.deleteBackward)
		buttons = slices.Concat([]widgets.Object{enter}, buttons, []widgets.Object{backspace})
	}
	return widgets.NewPadding(3, 2, widgets.NewButtonBar(buttons...))
}

func (g *Game) newTips() widgets.Object {
	return g.NewLines(widgets.Note, strings.Split(g.Translate("panel.tips."+string(g.session.Game.Kind)), "\n")...)
}

// newGuessPanel returns the meaning of each guess, newest first, and how to type.
func (g *Game) newGuessPanel() widgets.Object {
	if g.parts.NewPanel != nil {
		return widgets.NewColumn(12, g.parts.NewPanel(), g.newTips())
	}
	children, entries := []widgets.Object{widgets.NewHeading(g.Translate("panel.guesses"))}, g.GetEntryView()
	for _, word := range slices.Backward(g.session.Game.GetMoveTexts(guess.Guess)) {
		children = append(children, widgets.NewCardButton(g.FormatWord(word), entries.NewSummary(dictionary.DescribeText(word)), func() { g.OpenEntry(word) }))
	}
	if len(children) == 1 {
		children = append(children, g.newTips())
	}
	return widgets.NewColumn(10, children...)
}
