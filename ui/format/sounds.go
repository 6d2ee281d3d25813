package format

import (
	"strings"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// Part is an initial, final or tone with its colour.
type Part struct {
	Text string
	Mark guess.Mark
}

func (f *Formatter) usesShuangpin() bool { return f.Shuangpin.IsEnabled() && f.Style != pinyin.Zhuyin }

// FormatParts splits a scored Sounds tile. They are the game, so they show even when readings are hidden.
func (f *Formatter) FormatParts(tile board.Tile) []Part {
	initial, final, tone := tile.Readings[0].FormatParts(f.Style)
	if f.usesShuangpin() && final != "" {
		keys := f.Shuangpin.EncodeSyllable(tile.Readings[0])
		initial = f.Shuangpin.EncodeInitial(initial)
		final = strings.TrimPrefix(keys, initial)
	}
	parts := []Part{{initial, tile.Sound.Initial}, {final, tile.Sound.Final}, {tone, tile.Sound.Tone}}
	if initial == "" {
		return parts[1:]
	}
	return parts
}

// FormatSoundSheet returns every initial and final, with what the game has shown of it.
func (f *Formatter) FormatSoundSheet(tracker board.SoundTracker) (initials, finals []Part) {
	list := func(all []pinyin.Sound, known guess.Knowledge[string], encode func(string) string) (parts []Part) {
		for _, sound := range all {
			text := sound.Name
			if f.Style == pinyin.Zhuyin {
				text = sound.Zhuyin
			} else if key := encode(strings.NewReplacer("-", "", "üa", "ua", "ün", "un").Replace(sound.Name)); f.usesShuangpin() && key != "" && key != text {
				text += " " + key
			} else if sound.Alone != "" {
				text += "/" + sound.Alone
			}
			parts = append(parts, Part{text, known[sound.Name]})
		}
		return parts
	}
	knownInitials, knownFinals := tracker.GetKnownSounds()
	return list(pinyin.Initials, knownInitials, f.Shuangpin.EncodeInitial), list(tracker.ListFinals(), knownFinals, f.Shuangpin.EncodeFinal)
}
