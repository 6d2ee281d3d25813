package app

import (
	"github.com/stretchr/testify/assert"

	"testing"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

func TestSettingsAreRemembered(t *testing.T) {
	d := newDevice(t)
	read := func() []any {
		return []any{Level.Get(d.App), Readings.Get(d.App), Volume.Get(d.App), Theme.Get(d.App), ColourBlind.IsOn(d.App)}
	}
	assert.Equal(t, []any{guess.Normal, pinyin.Marks, Low, System, false}, read(), "defaults")
	Level.Set(d.App, guess.Hard)
	Readings.Set(d.App, pinyin.Zhuyin)
	Volume.Set(d.App, Off)
	// A later version's value, which an import can bring.
	Theme.Set(d.App, "sepia")
	ColourBlind.Set(d.App, true)
	d.relaunchApp()
	assert.Equal(t, []any{guess.Hard, pinyin.Zhuyin, Off, System, true}, read(), "after a relaunch")
}
