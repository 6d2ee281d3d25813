// Package settings is the Settings section, with the player's data, the shortcuts and the credits.
package settings

import (
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Home is the section's screen. A change applies at once.
type Home struct {
	screens.Services
	files  screens.Files
	scroll widgets.Scroll
}

// NewHome returns the screen.
func NewHome(services screens.Services, files screens.Files) *Home {
	return &Home{Services: services, files: files}
}

func (h *Home) newGroup(titleKey string, children ...widgets.Object) widgets.Object {
	return widgets.NewCard(append([]widgets.Object{widgets.NewHeading(h.Translate(titleKey))}, children...)...)
}

// Render implements navigation.Screen.
func (h *Home) Render(viewport navigation.Viewport) widgets.Object {
	bar := h.NewBackBar(h.Translate("section.settings"))
	if viewport.HasRail {
		bar = screens.NewTitleBar(h.Translate("section.settings"))
	}
	var shortcuts widgets.Object
	if !fyne.CurrentDevice().IsMobile() {
		shortcuts = widgets.NewLinkRow(h.Translate("shortcuts.title"), "", "›", func() { ShowShortcuts(h.Services) })
	}
	return screens.NewPage(screens.WidePageWidth, &h.scroll, bar, screens.NewColumns(
		[]widgets.Object{
			h.newGroup("settings.language", screens.NewSettingChoice(h.Services, app.Language), screens.NewSettingChoice(h.Services, app.Script), screens.NewSettingChoice(h.Services, app.Readings),
				screens.NewSettingChoice(h.Services, app.ReadingStandard), screens.NewSettingChoice(h.Services, app.Shuangpin),
				h.NewSettingSwitch(app.MeaningPinyin), h.NewSettingSwitch(app.HideEnglish)),
			h.newGroup("section.play", screens.NewSettingChoice(h.Services, app.Level), h.NewSettingSwitch(app.Strict), screens.NewSettingChoice(h.Services, app.Volume)),
			h.newGroup("section.learn", screens.NewSettingChoice(h.Services, app.DailyAmount), h.NewSettingSwitch(app.Flashcards)),
		},
		[]widgets.Object{
			h.newGroup("settings.look", screens.NewSettingChoice(h.Services, app.Theme), h.NewSettingSwitch(app.LargeText), h.NewSettingSwitch(app.ColourBlind), h.NewSettingSwitch(app.ReducedMotion)),
			h.newGroup("data.title", h.newDataRows()...),
			widgets.NewCard(shortcuts, widgets.NewLinkRow(h.Translate("about.title"), "", "›", h.showAbout)),
		}))
}

func (h *Home) showAbout() {
	h.ShowDialog(screens.Dialog{
		Title: h.Translate("app.name"), Actions: []screens.Action{{Text: h.Translate("notice.ok"), Emphasis: widgets.Primary}},
		Body: widgets.NewColumn(8, widgets.NewText(h.Translate("about.version", "Version", app.Version), widgets.Note),
			h.NewLines(widgets.Body, strings.Split(h.Translate("about.text"), "\n")...),
			widgets.NewHeading(h.Translate("about.credits")), h.NewLines(widgets.Note, strings.Split(h.Translate("about.sources"), "\n")...)),
	})
}
