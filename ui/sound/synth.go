// Package sound makes the game's few sounds from sine waves, and plays them and speech.
package sound

import "math"

// Effect is one of the sounds.
type Effect uint8

// The effects.
const (
	Key Effect = iota
	Guess
	Refusal
	Win
	Loss
)

// tune is notes plucked one after another.
type tune struct {
	hertz []float64
	// step is the seconds between notes, and ring how long each takes to fade.
	step, ring float64
}

// The tunes keep to the pentatonic scale.
var tunes = map[Effect]tune{
	Key:     {[]float64{880}, 0, 0.05},
	Guess:   {[]float64{523.25, 659.25}, 0.07, 0.25},
	Refusal: {[]float64{220, 196}, 0.08, 0.16},
	Win:     {[]float64{523.25, 587.33, 659.25, 783.99, 1046.5}, 0.085, 0.6},
	Loss:    {[]float64{392, 329.63, 261.63}, 0.16, 0.5},
}

// Synthesise returns an effect as mono, signed 16-bit little-endian samples. Volume runs from 0 to 1.
func Synthesise(effect Effect, volume float64) []byte {
	const loudest, attack = 0.22, 0.004
	t := tunes[effect]
	samples := make([]float32, int(sampleRate*(t.step*float64(len(t.hertz)-1)+t.ring)))
	for i := range samples {
		var level float64
		for n, hertz := range t.hertz {
			// A note swells quickly and fades to nothing, so that neither end clicks.
			if age := float64(i)/sampleRate - t.step*float64(n); age > 0 && age < t.ring {
				left := 1 - age/t.ring
				level += min(age/attack, 1) * left * left * left * math.Sin(2*math.Pi*hertz*age)
			}
		}
		samples[i] = float32(level * loudest)
	}
	return encodePCM(samples, volume)
}
