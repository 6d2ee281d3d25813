package sound

import (
	"encoding/binary"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func synthesiseSamples(effect Effect, volume float64) (levels []float64, peak float64) {
	for pcm := Synthesise(effect, volume); len(pcm) > 0; pcm = pcm[2:] {
		level := float64(int16(binary.LittleEndian.Uint16(pcm))) / math.MaxInt16
		levels, peak = append(levels, level), max(peak, math.Abs(level))
	}
	return levels, peak
}

func TestEffectsAreShortQuietAndClean(t *testing.T) {
	for effect, seconds := range map[Effect]float64{Key: 0.05, Guess: 0.32, Refusal: 0.24, Win: 0.94, Loss: 0.82} {
		levels, peak := synthesiseSamples(effect, 1)
		assert.InDelta(t, seconds, float64(len(levels))/sampleRate, 0.001, "duration of effect %d", effect)
		assert.InDelta(t, 0.3, peak, 0.2, "peak of effect %d", effect)
		// A jump, from silence or back to it too, is heard as a click.
		before := 0.0
		for i, level := range append(levels, 0) {
			require.InDelta(t, before, level, 0.06, "effect %d at sample %d", effect, i)
			before = level
		}
		assert.Zero(t, levels[len(levels)-1], "last sample of effect %d", effect)
		for _, volume := range []float64{0, 0.5} {
			_, actual := synthesiseSamples(effect, volume)
			assert.InDelta(t, volume*peak, actual, 0.001, "effect %d at volume %v", effect, volume)
		}
	}
}

func TestAKeySoundsItsNote(t *testing.T) {
	levels, _ := synthesiseSamples(Key, 1)
	cycles := 0
	for i := range sampleRate / 40 {
		if levels[i] > 0 && levels[i+1] <= 0 {
			cycles++
		}
	}
	assert.Equal(t, 880/40, cycles, "cycles of 880 Hz in 1/40 s")
}
