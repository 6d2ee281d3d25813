// Package speech joins recorded syllables into a spoken idiom. `make speech` rebuilds the recordings.
package speech

import (
	"archive/zip"
	"bytes"
	_ "embed" // the recordings
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/pion/opus"
	"github.com/pion/opus/pkg/oggreader"

	"chengyuwordle/engine/dictionary/pinyin"
)

// SampleRate is the number of samples per second that Synthesize returns.
const SampleRate = 48000

// Durations, in samples.
const (
	millisecond = SampleRate / 1000
	// The fade-in is short, so that it keeps the burst of a stop consonant.
	fadeInLength, fadeOutLength = 6 * millisecond, 45 * millisecond
	overlapLength               = 15 * millisecond
	clausePauseLength           = 260 * millisecond
	maxOpusPacketLength         = 120 * millisecond
)

//go:embed clips.zip
var clipArchive string

var openClips = sync.OnceValue(func() fs.FS {
	archive, err := zip.NewReader(strings.NewReader(clipArchive), int64(len(clipArchive)))
	if err != nil {
		panic(fmt.Sprintf("embedded clips.zip is invalid: %v", err))
	}
	return archive
})

// Utterance is the file names of the clips to play, a slice for each clause.
type Utterance [][]string

// FindUtterance returns the clips that speak text, whose dictionary reading is syllables.
// It reports false if any syllable, after tone sandhi, has no clip. It decodes no audio.
func FindUtterance(text string, syllables []pinyin.Syllable) (Utterance, bool) {
	var utterance Utterance
	for _, clause := range ApplySandhi(text, syllables) {
		var fileNames []string
		for _, syllable := range clause {
			// An own entry's reading may be anything, and zhuyin would keep only its valid part.
			if !pinyin.IsWellFormed(syllable.String()) {
				return nil, false
			}
			fileName := pinyin.FoldZhuyin(syllable.Format(pinyin.Zhuyin)) + strconv.Itoa(int(syllable.Tone)) + ".opus"
			if _, err := fs.Stat(openClips(), fileName); err != nil {
				return nil, false
			}
			fileNames = append(fileNames, fileName)
		}
		utterance = append(utterance, fileNames)
	}
	return utterance, len(utterance) > 0
}

// Synthesize decodes the utterance's clips and cross-fades them into mono samples from -1 to 1.
func (u Utterance) Synthesize() ([]float32, error) {
	var samples []float32
	for clauseIndex, fileNames := range u {
		if clauseIndex > 0 {
			samples = append(samples, make([]float32, clausePauseLength)...)
		}
		for _, fileName := range fileNames {
			clip, err := decodeClip(fileName)
			if err != nil {
				return nil, fmt.Errorf("decode clip %s: %w", fileName, err)
			}
			applyFades(clip)
			overlap := samples[max(len(samples)-overlapLength, 0):]
			for index := range overlap {
				overlap[index] += clip[index]
			}
			samples = append(samples, clip[len(overlap):]...)
		}
	}
	return samples, nil
}

func applyFades(clip []float32) {
	computeGain := func(index, length int) float32 {
		return float32(1-math.Cos(math.Pi*float64(index)/float64(length))) / 2
	}
	for index := range fadeInLength {
		clip[index] *= computeGain(index, fadeInLength)
	}
	for index := range fadeOutLength {
		clip[len(clip)-1-index] *= computeGain(index, fadeOutLength)
	}
}

func decodeClip(fileName string) ([]float32, error) {
	data, err := fs.ReadFile(openClips(), fileName)
	if err != nil {
		return nil, err
	}
	reader, header, err := oggreader.NewWith(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	decoder, err := opus.NewDecoderWithOutput(SampleRate, 1)
	if err != nil {
		return nil, err
	}
	var samples []float32
	var endPosition uint64
	buffer := make([]float32, maxOpusPacketLength)
	for {
		packet, page, err := reader.ParseNextPacket()
		switch {
		case errors.Is(err, io.EOF):
			// The encoder pads both ends of the recording.
			return samples[header.PreSkip:endPosition], nil
		case err != nil:
			return nil, err
		case bytes.HasPrefix(packet, []byte("OpusTags")):
			continue
		}
		sampleCount, err := decoder.DecodeToFloat32(packet, buffer)
		if err != nil {
			return nil, err
		}
		samples, endPosition = append(samples, buffer[:sampleCount]...), page.GranulePosition
	}
}
