package ui

import (
	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/sound/speech"
)

// audioService implements screens.Audio.
type audioService struct {
	player    *app.App
	formatter *format.Formatter
}

var volumes = map[app.Option]float64{app.Low: 0.25, app.Medium: 0.55, app.High: 1}

func (a *audioService) PlayEffect(effect sound.Effect) {
	sound.Play(effect, volumes[app.Volume.Get(a.player)])
}

// speechVolumes has a volume for Off too: speech is requested, unlike an effect.
var speechVolumes = map[app.Option]float64{app.Off: 0.8, app.Low: 0.5, app.Medium: 0.8, app.High: 1}

func (a *audioService) GetSpeech(entry *dictionary.Entry) func() {
	utterance, isFound := speech.FindUtterance(entry.Text, entry.GetSyllablesIn(a.formatter.Standard))
	if !isFound {
		return nil
	}
	return func() { sound.Speak(utterance, speechVolumes[app.Volume.Get(a.player)]) }
}
