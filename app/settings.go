package app

import (
	"slices"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// Choice is a setting with a few named values. Names and values are stored in saves.
type Choice[T ~string] struct {
	Name    string
	Default T
	Options []T
}

// Get returns the player's choice.
func (c Choice[T]) Get(a *App) T {
	if value := T(a.settings[c.Name]); slices.Contains(c.Options, value) {
		return value
	}
	return c.Default
}

// Set stores a choice.
func (c Choice[T]) Set(a *App, value T) { a.saveSetting(c.Name, string(value)) }

// Switch is a setting that is off until the player turns it on.
type Switch string

// IsOn reports whether the switch is on.
func (s Switch) IsOn(a *App) bool { return a.settings[string(s)] == "on" }

// Set turns the switch on or off.
func (s Switch) Set(a *App, on bool) {
	value := "off"
	if on {
		value = "on"
	}
	a.saveSetting(string(s), value)
}

func (a *App) saveSetting(name, value string) {
	if a.settings[name] == value {
		return
	}
	a.settings[name] = value
	if event := schema.EncodeSetting(name, value, a.getEventTime()); schema.IsLocalSetting(name) {
		a.store.SetLocal(event)
	} else {
		a.store.Append(event)
	}
}

func readSettings(saves *store.Store) map[string]string {
	settings := map[string]string{}
	for _, event := range slices.AppendSeq(saves.ListLocal(schema.SettingType), saves.ReadType(schema.SettingType)) {
		settings[event.Key] = schema.DecodeSetting(event)
	}
	return settings
}

// Option is a value of a setting that has no type of its own in the engine.
type Option string

// The options.
const (
	System      Option = "system"
	Light       Option = "light"
	Dark        Option = "dark"
	Simplified  Option = "simplified"
	Traditional Option = "traditional"
	Mainland    Option = "mainland"
	Taiwan      Option = "taiwan"
	Off         Option = "off"
	Low         Option = "low"
	Medium      Option = "medium"
	High        Option = "high"
)

// The choices.
var (
	Level    = Choice[guess.Level]{"level", guess.Normal, guess.Levels}
	Language = Choice[Option]{"language", System, []Option{System, "en", "zh-Hans", "zh-Hant"}}
	Theme    = Choice[Option]{"theme", System, []Option{System, Light, Dark}}
	// Script follows the interface language while it is System.
	Script   = Choice[Option]{"script", System, []Option{System, Simplified, Traditional}}
	Readings = Choice[pinyin.Style]{"readings", pinyin.Marks, []pinyin.Style{pinyin.Marks, pinyin.Numbers, pinyin.Zhuyin, pinyin.Hidden}}
	// Shuangpin applies where whole readings are typed, and to the readings of Sounds.
	Shuangpin = Choice[pinyin.Shuangpin]{"shuangpin", pinyin.NoShuangpin, []pinyin.Shuangpin{pinyin.NoShuangpin, pinyin.Xiaohe, pinyin.Sogou}}
	// ReadingStandard follows App.SystemStandard while it is System.
	ReadingStandard = Choice[Option]{"reading-standard", System, []Option{System, Mainland, Taiwan}}
	Volume          = Choice[Option]{"volume", Low, []Option{Off, Low, Medium, High}}
)

// GetReadingStandard returns the standard that a new game and the dictionary use.
func (a *App) GetReadingStandard() guess.Standard {
	switch ReadingStandard.Get(a) {
	case Mainland:
		return guess.Mainland
	case Taiwan:
		return guess.Taiwan
	}
	return a.SystemStandard
}

// The switches. A name that starts with "local." is left out of exports.
const (
	Strict        Switch = "strict"
	ColourBlind   Switch = "colour-blind"
	LargeText     Switch = "large-text"
	ReducedMotion Switch = "reduced-motion"
	MeaningPinyin Switch = "meaning-pinyin"
	HideEnglish   Switch = "hide-english"
)

// HelpSeen returns the switch that is on once a game's rules have been shown.
func HelpSeen(kind guess.Kind) Switch { return Switch("local.help-seen." + kind) }
