package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

// keyState is what is held down.
type keyState struct {
	isShiftDown bool
	// heldKey is the last key that went down, and repeatCount how often it has been typed since.
	heldKey     fyne.KeyName
	repeatCount int
}

func (k *keyState) setKeyDown(name fyne.KeyName, isDown bool) {
	if name == desktop.KeyShiftLeft || name == desktop.KeyShiftRight {
		k.isShiftDown = isDown
	}
	if k.heldKey, k.repeatCount = "", 0; isDown {
		k.heldKey = name
	}
}

// isRepeat counts a typed key, and reports whether it comes from holding the key.
func (k *keyState) isRepeat(name fyne.KeyName) bool {
	k.repeatCount++
	return name == k.heldKey && k.repeatCount > 1
}

// listenToKeys takes the keys that no widget has the focus for, and those that the focused widget passes on.
func (w *Window) listenToKeys() {
	canvas := w.window.Canvas()
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) { w.handleKey(event.Name) })
	canvas.SetOnTypedRune(w.handleRune)
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) { w.keys.setKeyDown(event.Name, true) })
		keyboard.SetOnKeyUp(func(event *fyne.KeyEvent) { w.keys.setKeyDown(event.Name, false) })
	}
	for _, binding := range navigation.Bindings {
		for _, shortcut := range binding.ListShortcuts() {
			canvas.AddShortcut(shortcut, func(fyne.Shortcut) { w.handleControlKey(binding.ControlKey) })
		}
	}
}

func (w *Window) handleControlKey(name fyne.KeyName) {
	w.runBoundCommand(func(binding navigation.Binding) bool { return binding.ControlKey == name })
}

var (
	arrowDirections = map[fyne.KeyName]fyne.Delta{fyne.KeyLeft: {DX: -1}, fyne.KeyRight: {DX: 1}, fyne.KeyUp: {DY: -1}, fyne.KeyDown: {DY: 1}}
	pageCounts      = map[fyne.KeyName]float32{fyne.KeyPageUp: -0.9, fyne.KeyPageDown: 0.9, fyne.KeyHome: -1e4, fyne.KeyEnd: 1e4}
)

// handleKey offers a key to the focused control, then to the dialog or the screen, and then acts on it itself.
func (w *Window) handleKey(name fyne.KeyName) {
	isRepeat := w.keys.isRepeat(name)
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	// Holding one of these would run through several screens.
	if isRepeat && (name == fyne.KeyReturn || name == fyne.KeyEscape) {
		return
	}
	w.memory.recordUse(w.services.App.Now())
	canvas := w.window.Canvas()
	direction, isArrow := arrowDirections[name]
	_, hasFieldFocus := canvas.Focused().(*widgets.Field)
	hasControlFocus, hasOverlay := canvas.Focused() != nil && !hasFieldFocus, canvas.Overlays().Top() != nil
	handler, hasHandler := w.stack.GetTop().Screen.(navigation.KeyHandler)
	isForControl := hasControlFocus && (isArrow || name == fyne.KeyReturn)
	switch {
	case name == fyne.KeyReturn && w.activateFocused():
	case hasOverlay && name == fyne.KeyReturn:
		w.notifier.runPrimaryAction()
	case hasOverlay && (name == fyne.KeyEscape || name == mobile.KeyBack):
		w.notifier.dismissTop()
	case !hasOverlay && !isForControl && hasHandler && handler.HandleKey(navigation.KeyEvent{Name: name, IsShift: w.keys.isShiftDown, IsRepeat: isRepeat}):
	case name == mobile.KeyBack && len(w.stack.ListFrames()) == 1:
		if driver, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok {
			driver.GoBack()
		}
	case name == fyne.KeyEscape || name == mobile.KeyBack:
		w.GoBack()
	case isArrow:
		if layer := widgets.GetTopLayer(canvas); !widgets.MoveFocus(canvas, layer, direction) {
			widgets.ScrollPages(layer, direction.DY/4)
		}
	case pageCounts[name] != 0:
		widgets.ScrollPages(widgets.GetTopLayer(canvas), pageCounts[name])
	case name != "":
		w.runBoundCommand(func(binding navigation.Binding) bool { return binding.FunctionKey == name })
	}
}

// activateFocused presses the focused button or opens the selected row, and reports whether there was one.
func (w *Window) activateFocused() bool {
	switch control := w.window.Canvas().Focused().(type) {
	case *widgets.Button:
		control.OnTapped()
	case *widgets.List:
		control.ActivateSelection()
	default:
		return false
	}
	return true
}

func (w *Window) handleRune(typed rune) {
	canvas := w.window.Canvas()
	if typed == ' ' && w.activateFocused() || canvas.Overlays().Top() != nil {
		return
	}
	if handler, ok := w.stack.GetTop().Screen.(navigation.RuneHandler); ok {
		canvas.Unfocus()
		handler.HandleRune(typed)
	}
}
