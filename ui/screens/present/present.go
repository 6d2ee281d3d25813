// Package present is the full-screen quiz or board game that a teacher projects for a class. It saves nothing.
package present

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Screen is the setup form, and then the presentation that it starts.
type Screen struct {
	screens.Services
	audio   screens.Audio
	canvas  fyne.Canvas
	options options
	// presentation is nil during setup.
	presentation *presentation
	// refusal explains why the last input on a board was refused.
	refusal string
	isBlank bool
	scroll  widgets.Scroll
}

// New returns the screen, with the list whose ID is listID selected or, if that has no idioms, the first that has.
func New(services screens.Services, audio screens.Audio, listID string) *Screen {
	s := &Screen{Services: services, audio: audio}
	s.options = options{listID: listID, mode: quizMode, maxRoundCount: roundCountChoices[0]}
	_, list := s.listLists()
	s.options.usesEnglish = list.SelectEnglish(services.GetStudyOptions().PrefersEnglish && !app.HideEnglish.IsOn(services.App))
	return s
}

// listLists returns the lists that have idioms, and the selected one among them.
func (s *Screen) listLists() (lists []app.List, selected app.List) {
	lists = slices.DeleteFunc(s.App.GetLists(), func(list app.List) bool { return len(list.Idioms) == 0 })
	return lists, lists[max(slices.IndexFunc(lists, func(list app.List) bool { return list.ID == s.options.listID }), 0)]
}

// IsFullScreen implements navigation.FullScreen.
func (*Screen) IsFullScreen() bool { return true }

// Activate implements navigation.Activator.
func (s *Screen) Activate(canvas fyne.Canvas) { s.canvas = canvas }

// Render implements navigation.Screen.
func (s *Screen) Render(viewport navigation.Viewport) widgets.Object {
	switch {
	case s.isBlank:
		return widgets.NewContentButton(s.Translate("present.resume"), widgets.BoxStyle{Fill: color.NRGBA{A: 0xFF}}, widgets.NewColumn(0), s.toggleBlank)
	case s.presentation == nil:
		return s.newSetup()
	}
	var slide widgets.Object
	switch current := s.presentation.getRound(); {
	case s.presentation.isOver:
		slide = s.newResults()
	case current.phase == revealing:
		slide = s.newReveal(current.entry)
	case current.board != nil:
		slide = s.newBoard(current, viewport)
	default:
		slide = s.newQuiz(current)
	}
	return widgets.NewColumn(0, s.newHeader(viewport), widgets.Grow(widgets.NewPadding(16, 4, slide)), s.newFooter(viewport))
}

// ListCommands implements navigation.CommandHandler.
func (s *Screen) ListCommands() map[navigation.Command]func() {
	commands := map[navigation.Command]func(){navigation.Present: s.Router.GoBack}
	if s.presentation == nil || s.presentation.isOver || s.isBlank {
		return commands
	}
	current := s.presentation.getRound()
	if speak := s.audio.GetSpeech(current.entry); speak != nil && current.phase != asking {
		commands[navigation.Speak] = speak
	}
	if current.isTakingGuesses() {
		commands[navigation.TakeHint] = func() { s.editDraft(func() error { current.addHint(); return nil }) }
	}
	return commands
}
