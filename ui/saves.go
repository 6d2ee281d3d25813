package ui

import (
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/screens/settings"
	"chengyuwordle/ui/widgets"
)

// savesMonitor tells the player about damaged saves and failures to save.
type savesMonitor struct {
	screens.Services
	files       screens.Files
	closeWindow func()
	// isFailing and recovery are what the player was last told.
	isFailing bool
	recovery  string
}

// checkHealth reports whether the banner must appear or disappear.
func (m *savesMonitor) checkHealth() bool {
	health, wasFailing := m.App.GetHealth(), m.isFailing
	if recovery := m.FormatRecovery(health); recovery != m.recovery {
		if m.recovery = recovery; recovery != "" {
			m.ShowNotice(m.Translate("saves.title"), recovery)
		}
	}
	if m.isFailing = health.Err != nil; wasFailing && !m.isFailing {
		m.ShowToast(m.Translate("saves.resumed"))
	}
	return m.isFailing != wasFailing
}

// newBanner returns nil while saving works.
func (m *savesMonitor) newBanner() widgets.Object {
	health := m.App.GetHealth()
	if health.Err == nil {
		return nil
	}
	return widgets.NewPadding(6, 3, widgets.NewButton(m.Translate("saves.banner"), widgets.Danger, func() {
		m.ShowNotice(m.Translate("saves.title"), m.FormatSavingProblem(health))
	}))
}

// requestClose closes the window once every change is on disk, or else asks what to do.
func (m *savesMonitor) requestClose() {
	err := m.App.Flush()
	if err == nil {
		m.closeWindow()
		return
	}
	m.ShowDialog(screens.Dialog{
		Title: m.Translate("unsaved.title"), Body: widgets.NewText(m.Translate("unsaved.text", "Cause", m.FormatError(err, nil)), widgets.Body),
		Actions: []screens.Action{
			{Text: m.Translate("unsaved.retry"), Emphasis: widgets.Primary, Run: m.requestClose},
			{Text: m.Translate("data.export"), Run: func() { settings.ExportData(m.Services, m.files, m.closeWindow) }},
			{Text: m.Translate("unsaved.quit"), Emphasis: widgets.Danger, Run: m.closeWindow},
		},
	})
}
