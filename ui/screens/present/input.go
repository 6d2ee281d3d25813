package present

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"golang.org/x/text/width"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/sound"
)

// keySteps has the direction of each key that a keyboard or a clicker advances slides with.
var keySteps = map[fyne.KeyName]int{
	fyne.KeyPageDown: 1, fyne.KeyRight: 1, fyne.KeyDown: 1, fyne.KeySpace: 1, fyne.KeyReturn: 1,
	fyne.KeyPageUp: -1, fyne.KeyLeft: -1, fyne.KeyUp: -1,
}

// HandleKey implements navigation.KeyHandler.
func (s *Screen) HandleKey(event navigation.KeyEvent) bool {
	step, isStep := keySteps[event.Name]
	isEscape := event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack
	switch {
	// Space also arrives as a rune, which presses the focused button or ends the blank screen.
	case event.Name == fyne.KeySpace && (s.isBlank || s.canvas.Focused() != nil):
	case s.isBlank && (isStep || isEscape):
		s.toggleBlank()
	case s.presentation == nil:
		// The arrows move the focus through the form.
		isStart := event.Name == fyne.KeyReturn || event.Name == fyne.KeySpace || event.Name == fyne.KeyPageDown
		if isStart {
			s.startPresentation()
		}
		return isStart
	case !s.isBlank && s.handleBoardKey(event.Name):
	case isEscape && !s.presentation.isOver:
		// A clicker's start button sends Escape too, so the first press must lose nothing.
		s.presentation.isOver = true
		s.Router.Refresh()
	case !isStep:
		return false
	case event.IsRepeat:
	case step > 0:
		s.stepForward()
	default:
		s.stepBackward()
	}
	return true
}

// getOpenBoard returns the board that takes typing, or nil.
func (s *Screen) getOpenBoard() board.Board {
	if p := s.presentation; p != nil && !p.isOver && p.getRound().isTakingGuesses() {
		return p.getRound().board
	}
	return nil
}

// handleBoardKey edits a draft, and reports whether it used name. With an empty draft it uses only Enter.
func (s *Screen) handleBoardKey(name fyne.KeyName) bool {
	openBoard := s.getOpenBoard()
	switch {
	case openBoard == nil:
		return false
	case name == fyne.KeyReturn:
		s.submitDraft()
	case openBoard.GetDraft() == "" || name == fyne.KeyPageDown || name == fyne.KeyPageUp:
		return false
	case name == fyne.KeySpace:
	case name == fyne.KeyBackspace:
		s.deleteBackward()
	case name == fyne.KeyEscape:
		s.editDraft(func() error { openBoard.SetDraft(""); return nil })
	case keySteps[name] != 0:
		if cycler, canCycle := openBoard.(board.Cycler); canCycle {
			s.editDraft(func() error { cycler.CycleChoice(keySteps[name]); return nil })
		}
	default:
		return false
	}
	return true
}

// HandleRune implements navigation.RuneHandler.
func (s *Screen) HandleRune(typed rune) {
	// An input method may send full-width digits and marks.
	typed = []rune(width.Fold.String(string(typed)))[0]
	p, openBoard := s.presentation, s.getOpenBoard()
	switch {
	case s.isBlank || strings.ContainsRune(".。B", typed) || typed == 'b' && openBoard == nil:
		s.toggleBlank()
	case p == nil:
	case typed == '+' || typed == '=':
		s.addPoints(pointsPerAnswer)
	case typed == '-':
		s.addPoints(-pointsPerAnswer)
	case typed == '/':
		p.passTurn()
		s.Router.Refresh()
	case p.isOver:
	case openBoard == nil:
		s.chooseOption(int(typed - '1'))
	case typed == '?':
		s.Router.RunCommand(navigation.TakeHint)
	case typed != ' ' || openBoard.GetDraft() != "":
		s.editDraft(func() error { return openBoard.TypeRune(typed) })
	}
}

func (s *Screen) toggleBlank() {
	s.isBlank = !s.isBlank
	s.canvas.Unfocus()
	s.Router.Refresh()
}

// stepForward stays on the results, so that one click too many loses no scores.
func (s *Screen) stepForward() {
	p := s.presentation
	if p.isOver {
		return
	}
	p.stepForward()
	if speak := s.ListCommands()[navigation.Speak]; speak != nil && p.getRound().phase == revealing {
		speak()
	}
	s.refusal = ""
	s.Router.Refresh()
}

func (s *Screen) stepBackward() {
	s.presentation.stepBackward()
	s.refusal = ""
	s.Router.Refresh()
}

func (s *Screen) addPoints(points int) {
	s.presentation.addPoints(points)
	s.Router.Refresh()
}

func (s *Screen) chooseOption(optionIndex int) {
	if current := s.presentation.getRound(); current.canChoose(optionIndex) {
		s.scoreAttempt(current.chooseOption(optionIndex))
		s.Router.Refresh()
	}
}

func (s *Screen) scoreAttempt(isCorrect bool) {
	s.presentation.scoreAttempt(isCorrect)
	s.audio.PlayEffect(map[bool]sound.Effect{true: sound.Win, false: sound.Guess}[isCorrect])
}

// editDraft runs edit, and shows its refusal in large text.
func (s *Screen) editDraft(edit func() error) {
	s.refusal = ""
	if err := edit(); err != nil {
		s.refusal = s.FormatError(err, nil)
		s.audio.PlayEffect(sound.Refusal)
	}
	s.Router.Refresh()
}

func (s *Screen) deleteBackward() {
	s.editDraft(func() error { s.getOpenBoard().DeleteBackward(); return nil })
}

func (s *Screen) submitDraft() {
	s.editDraft(func() error {
		isCorrect, err := s.presentation.getRound().submitDraft()
		if err == nil {
			s.scoreAttempt(isCorrect)
		}
		return err
	})
}
