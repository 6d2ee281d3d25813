package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"chengyuwordle/ui/format"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// notifier implements screens.Notifier. Dialogs are overlays of the canvas, which keeps the focus inside them.
type notifier struct {
	canvas        fyne.Canvas
	formatter     *format.Formatter
	getTime       func() time.Time
	runOnUIThread func(func())

	toast       *fyne.Container
	toastExpiry time.Time
	dialogs     map[widgets.Object]screens.Dialog
}

func newNotifier(canvas fyne.Canvas, formatter *format.Formatter, getTime func() time.Time, runOnUIThread func(func())) *notifier {
	return &notifier{
		canvas: canvas, formatter: formatter, getTime: getTime, runOnUIThread: runOnUIThread,
		toast: widgets.NewColumn(0), dialogs: map[widgets.Object]screens.Dialog{},
	}
}

// ShowToast keeps a longer message for longer.
func (n *notifier) ShowToast(message string) {
	if message != "" {
		n.toastExpiry = n.getTime().Add(2500*time.Millisecond + time.Duration(len(message))*30*time.Millisecond)
		widgets.ReplaceContent(n.toast, widgets.NewToast(message))
	} else if len(n.toast.Objects) > 0 {
		widgets.ReplaceContent(n.toast)
	}
}

func (n *notifier) hideExpiredToast() {
	if n.getTime().After(n.toastExpiry) {
		n.ShowToast("")
	}
}

func (n *notifier) ShowError(err error) bool {
	if err != nil {
		n.ShowToast(n.formatter.FormatError(err, nil))
	}
	return err != nil
}

func (n *notifier) ShowDialog(dialog screens.Dialog) func() {
	var layer widgets.Object
	closeDialog := func() { n.closeLayer(layer) }
	var buttons []widgets.Object
	for _, action := range dialog.Actions {
		buttons = append(buttons, widgets.NewButton(action.Text, action.Emphasis, func() { n.runAction(layer, action) }))
	}
	var closeLabel string
	if len(buttons) == 0 && !dialog.IsBlocking && dialog.OnDismissed == nil {
		closeLabel = n.formatter.Translate("notice.close")
	}
	layer = widgets.NewDialog(dialog.Title, closeLabel, dialog.Body, buttons, n.dismissTop)
	n.dialogs[layer] = dialog
	widgets.ShowOverlay(n.canvas, layer)
	for node := range widgets.WalkTree(layer) {
		if field, ok := node.Object.(*widgets.Field); ok {
			n.canvas.Focus(field)
			break
		}
	}
	return closeDialog
}

func (n *notifier) ShowProgress(title string) (func(float64), func()) {
	meter := widgets.NewStack(widgets.NewMeter())
	return func(fraction float64) {
		n.runOnUIThread(func() {
			widgets.ReplaceContent(meter, widgets.NewMeter(widgets.Segment{Share: float32(fraction), Color: theme.GetCurrent().Correct}))
		})
	}, n.ShowDialog(screens.Dialog{Title: title, Body: meter, IsBlocking: true})
}

func (n *notifier) closeLayer(layer widgets.Object) {
	if slices.Contains(n.canvas.Overlays().List(), layer) {
		n.canvas.Unfocus()
		// Fyne also removes the overlays above it.
		n.canvas.Overlays().Remove(layer)
	}
	delete(n.dialogs, layer)
}

func (n *notifier) runAction(layer widgets.Object, action screens.Action) {
	if n.closeLayer(layer); action.Run != nil {
		action.Run()
	}
}

// runPrimaryAction is Enter in a dialog. With no primary action it focuses the first control.
func (n *notifier) runPrimaryAction() {
	layer := n.canvas.Overlays().Top()
	actions := n.dialogs[layer].Actions
	if index := slices.IndexFunc(actions, func(action screens.Action) bool { return action.Emphasis == widgets.Primary }); index >= 0 {
		n.runAction(layer, actions[index])
	} else {
		n.canvas.FocusNext()
	}
}

func (n *notifier) isBlocked() bool { return n.dialogs[n.canvas.Overlays().Top()].IsBlocking }

// dismissTop closes the top dialog or menu, unless it is blocking.
func (n *notifier) dismissTop() {
	if layer := n.canvas.Overlays().Top(); layer != nil && !n.isBlocked() {
		n.runAction(layer, screens.Action{Run: n.dialogs[layer].OnDismissed})
	}
}

// closeAll dismisses the toast and every dialog above the topmost blocking one.
func (n *notifier) closeAll() {
	n.ShowToast("")
	for n.canvas.Overlays().Top() != nil && !n.isBlocked() {
		n.dismissTop()
	}
}
