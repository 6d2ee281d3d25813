package sound

import (
	"encoding/binary"
	"math"

	"chengyuwordle/ui/sound/speech"
)

const (
	sampleRate     = speech.SampleRate
	bytesPerSample = 2
)

// encodePCM scales samples by volume, and returns them as signed 16-bit little-endian integers.
func encodePCM(samples []float32, volume float64) []byte {
	pcm := make([]byte, 0, bytesPerSample*len(samples))
	for _, sample := range samples {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(min(max(float64(sample)*volume, -1), 1)*math.MaxInt16)))
	}
	return pcm
}
