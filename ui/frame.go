package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// Widths at scale 1.
const (
	railWidth = 84
	// minRailWindowWidth is where tabs become a rail, and minImmersiveRailWidth where a game keeps it.
	minRailWindowWidth, minImmersiveRailWidth = 600, 1180
	minWideWindowWidth                        = 820
)

var minWindowSize = fyne.NewSize(320, 320)

// layoutClass is what the window's size decides. Screens are rendered again only when it changes.
type layoutClass struct {
	viewport navigation.Viewport
	scale    float32
}

func selectLayoutClass(size fyne.Size) layoutClass {
	scale := theme.SelectScale(size)
	width, height := size.Width/scale, size.Height/scale
	viewport := navigation.Viewport{IsWide: width >= minWideWindowWidth, IsShort: height < 500 && width > height*1.3, HasRail: width >= minRailWindowWidth}
	viewport.IsVeryWide = width >= minImmersiveRailWidth && width > height*1.6
	return layoutClass{viewport, scale}
}

// newRoot returns the window's content: the screen, the toast over it, and the labels for screen readers.
func (w *Window) newRoot() widgets.Object {
	toast, minimum := w.notifier.toast, widgets.NewBox(widgets.BoxStyle{})
	minimum.SetMinSize(minWindowSize)
	return container.NewStack(minimum, widgets.NewCustomLayout(func(size fyne.Size) float32 {
		if class := selectLayoutClass(size); class != w.layoutClass {
			w.layoutClass = class
			w.content.Resize(size)
			w.Refresh()
		}
		w.content.Resize(size)
		widgets.SetBounds(toast, 0, theme.ScaleLength(6), size.Width, 0)
		return 0
	}, w.content, toast), widgets.NewAccessibilityMirror(w.window.Canvas()))
}

// newFrame returns the current screen with the tabs or the rail, and the warning that saving fails.
func (w *Window) newFrame() widgets.Object {
	screen, viewport := w.stack.GetTop().Screen, w.layoutClass.viewport
	body := widgets.NewColumn(0, w.saves.newBanner(), widgets.Grow(screen.Render(viewport)))
	immersive, ok := screen.(navigation.Immersive)
	switch {
	case w.isFullScreen, ok && immersive.IsImmersive() && (!viewport.IsVeryWide || w.window.FullScreen()):
		return body
	case viewport.HasRail:
		rail := widgets.NewStack(widgets.NewBox(widgets.BoxStyle{Fill: w.theme.Surface}),
			new(widgets.Scroll).Wrap(widgets.NewPadding(4, 8, widgets.NewColumn(2, w.newTabs(true)...))))
		frame := widgets.NewSplit(railWidth, rail, body)
		// Tab reaches the screen's controls before the rail's, which have shortcuts.
		slices.Reverse(frame.Objects)
		return frame
	}
	tabs := w.newTabs(false)
	return widgets.NewColumn(0, widgets.Grow(body), widgets.NewDivider(),
		widgets.NewStack(widgets.NewBox(widgets.BoxStyle{Fill: w.theme.Surface}), widgets.NewGrid(len(tabs), 0, 0, tabs...)))
}

var sections = []struct {
	section navigation.Section
	icon    widgets.Icon
}{
	{navigation.Play, widgets.PlayIcon}, {navigation.Learn, widgets.LearnIcon}, {navigation.Dictionary, widgets.DictionaryIcon},
	{navigation.Lists, widgets.ListsIcon}, {navigation.Progress, widgets.ProgressIcon}, {navigation.Settings, widgets.SettingsIcon},
}

// newTabs returns a button for each section. Settings is only in the rail.
func (w *Window) newTabs(isRail bool) (tabs []widgets.Object) {
	for _, tab := range sections {
		if tab.section == navigation.Settings && !isRail {
			continue
		}
		badge := ""
		if tab.section == navigation.Learn {
			if dueCount := w.services.App.CountDueReviews(); dueCount > 0 {
				badge = strconv.Itoa(min(dueCount, 99))
			}
		}
		tabs = append(tabs, widgets.NewTab(tab.icon, w.services.Translate("section."+string(tab.section)), badge,
			tab.section == w.stack.GetTop().Section, func() { w.Open(tab.section) }))
	}
	return tabs
}
