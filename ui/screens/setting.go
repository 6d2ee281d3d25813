package screens

import (
	"chengyuwordle/app"
	"chengyuwordle/ui/widgets"
)

// NewSettingChoice returns a setting's name over a chip for each of its options.
func NewSettingChoice[T ~string](s Services, choice app.Choice[T]) widgets.Object {
	format := func(option T) string { return s.Translate("option." + string(option)) }
	return widgets.NewColumn(0, widgets.NewLabel(s.Translate("setting."+choice.Name), widgets.Body),
		widgets.NewChoice(choice.Options, choice.Get(s.App), format, func(option T) {
			choice.Set(s.App, option)
			s.Router.Refresh()
		}))
}

// NewSettingSwitch returns the switch of a setting.
func (s Services) NewSettingSwitch(setting app.Switch) widgets.Object {
	key := "setting." + string(setting)
	return widgets.NewSwitch(s.Translate(key), s.Translate(key+".note"), setting.IsOn(s.App), func(isOn bool) {
		setting.Set(s.App, isOn)
		s.Router.Refresh()
	})
}
