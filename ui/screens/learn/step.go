package learn

import (
	"strconv"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Lengths at scale 1.
const stepWidth, primaryButtonHeight = 600, 48

// skipKey is the shortcut of ‘I know it’ and ‘I don’t know’.
const skipKey = '0'

// doubleTapInterval is the time after a step is loaded during which a tap is the second half of a double tap.
const doubleTapInterval = 400 * time.Millisecond

// stepScreen is the part that a round and the placement test share: a meter, a scrolling body, and buttons under it.
type stepScreen struct {
	screens.Services
	// canvas is nil until the screen is activated.
	canvas fyne.Canvas
	scroll widgets.Scroll
	// keyActions maps a typed digit, '\n' for Enter or Space, and '\b' for Backspace to its action in the rendered step.
	keyActions map[rune]func()
	// stepStartTime is when beginStep was last called.
	stepStartTime time.Time
}

// IsImmersive implements navigation.Immersive.
func (*stepScreen) IsImmersive() bool { return true }

// Activate implements navigation.Activator.
func (s *stepScreen) Activate(canvas fyne.Canvas) { s.canvas = canvas }

func (s *stepScreen) runKeyAction(key rune) bool {
	run := s.keyActions[key]
	if run != nil {
		run()
	}
	return run != nil
}

// HandleKey implements navigation.KeyHandler.
func (s *stepScreen) HandleKey(event navigation.KeyEvent) bool {
	return event.Name == fyne.KeyReturn && s.runKeyAction('\n') || event.Name == fyne.KeyBackspace && s.runKeyAction('\b')
}

// HandleRune implements navigation.RuneHandler.
func (s *stepScreen) HandleRune(typed rune) {
	switch {
	case typed == ' ':
		typed = '\n'
	case '０' <= typed && typed <= '９':
		typed += '0' - '０'
	}
	s.runKeyAction(typed)
}

// refreshUnfocused renders without a focus, so that Enter does not press whichever button has taken the focused one's index.
func (s *stepScreen) refreshUnfocused() {
	s.canvas.Unfocus()
	s.Router.Refresh()
}

// formatKeyLabel returns the digit of a shortcut, or "" on a device without a keyboard.
func formatKeyLabel(key rune) string {
	if fyne.CurrentDevice().IsMobile() {
		return ""
	}
	return string(key)
}

// beginStep scrolls to the top, and starts the doubleTapInterval of a new step.
func (s *stepScreen) beginStep() {
	s.stepStartTime = s.App.Now()
	s.scroll.ResetOffset()
}

// debounceTap returns onTapped, disabled for doubleTapInterval after beginStep. It is for a button that saves
// an answer and takes the position of Continue, where a double tap would answer a question that was never seen.
func (s *stepScreen) debounceTap(onTapped func()) func() {
	return func() {
		if s.App.Now().Sub(s.stepStartTime).Abs() >= doubleTapInterval {
			onTapped()
		}
	}
}

// newKeyButton returns a button that key presses too. A button whose key is a digit saves an answer, so its taps are debounced.
func (s *stepScreen) newKeyButton(labelKey string, emphasis widgets.Emphasis, key rune, onTapped func()) widgets.Object {
	s.keyActions[key] = onTapped
	if unicode.IsDigit(key) {
		onTapped = s.debounceTap(onTapped)
	}
	label := s.Translate(labelKey)
	if keyLabel := formatKeyLabel(key); key != '\n' && key != '\b' && keyLabel != "" {
		label += " (" + keyLabel + ")"
	}
	return widgets.NewButton(label, emphasis, onTapped)
}

// newPage returns body between the meter of doneCount out of total and the buttons.
func (s *stepScreen) newPage(doneCount, total, stepNumber int, body widgets.Object, buttons ...widgets.Object) widgets.Object {
	closeButton := widgets.NewIconButton(widgets.CloseIcon, s.Translate("study.close"), widgets.Quiet, s.Router.GoBack)
	count := widgets.NewLabel(s.Translate("study.count", "Number", strconv.Itoa(min(stepNumber, total)), "Total", total), widgets.Note)
	bar := screens.NewBar(widgets.NewRow(4, closeButton, widgets.Grow(screens.NewCountMeter(doneCount, total)), widgets.NewPadding(8, 0, count)))
	return widgets.NewColumn(0, widgets.NewCentered(stepWidth, bar),
		widgets.Grow(s.scroll.Wrap(widgets.NewCentered(stepWidth, widgets.NewPadding(14, 4, body)))),
		widgets.NewCentered(stepWidth, widgets.NewPadding(14, 8, widgets.NewFixedSize(0, primaryButtonHeight, widgets.NewButtonBar(buttons...)))))
}
