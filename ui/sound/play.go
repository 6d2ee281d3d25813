package sound

import (
	"bytes"
	"log"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"chengyuwordle/ui/sound/speech"
)

type request struct {
	// renderPCM runs on the playback goroutine.
	renderPCM func() ([]byte, error)
	// isSpeech is set for a request that interrupts the previous speech.
	isSpeech bool
}

// getQueue starts the playback goroutine at the first sound, so that launch never waits for a device.
var getQueue = sync.OnceValue(func() chan request {
	queue := make(chan request, 4)
	go serveRequests(queue)
	return queue
})

// Play starts an effect and returns at once. With no audio device it does nothing.
func Play(effect Effect, volume float64) {
	if volume > 0 {
		enqueueRequest(request{renderPCM: func() ([]byte, error) { return Synthesise(effect, volume), nil }})
	}
}

// Speak starts an utterance in place of the previous one, and returns at once. volume runs from 0 to 1.
func Speak(utterance speech.Utterance, volume float64) {
	enqueueRequest(request{isSpeech: true, renderPCM: func() ([]byte, error) {
		samples, err := utterance.Synthesize()
		return encodePCM(samples, volume), err
	}})
}

func enqueueRequest(next request) {
	select {
	case getQueue() <- next:
	default:
	}
}

func serveRequests(queue <-chan request) {
	// An open device is fed silence indefinitely, so it is suspended this long after the last sound ends.
	const idleTimeout = 2 * time.Second
	quietenDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return
	}
	<-ready
	// An unreferenced player is garbage-collected, even while it plays.
	var effectPlayers [8]*oto.Player
	var speechPlayer *oto.Player
	var idleTimer <-chan time.Time
	var idleDeadline time.Time
	for requestCount := 0; device.Err() == nil && err == nil; {
		select {
		case next := <-queue:
			pcm, renderErr := next.renderPCM()
			if renderErr != nil {
				log.Print(renderErr)
				continue
			}
			if idleTimer == nil && requestCount > 0 {
				err = device.Resume()
			}
			player := device.NewPlayer(bytes.NewReader(pcm))
			if next.isSpeech {
				if speechPlayer != nil {
					speechPlayer.Pause()
				}
				speechPlayer = player
			} else {
				effectPlayers[requestCount%len(effectPlayers)] = player
			}
			player.Play()
			requestCount++
			timeout := max(time.Until(idleDeadline), time.Duration(len(pcm)/bytesPerSample)*time.Second/sampleRate+idleTimeout)
			idleDeadline, idleTimer = time.Now().Add(timeout), time.After(timeout)
		case <-idleTimer:
			err, idleTimer = device.Suspend(), nil
		}
	}
}
