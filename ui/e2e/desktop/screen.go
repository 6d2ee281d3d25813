//go:build linux

package desktop

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

func (d *Desktop) mapScreen() error {
	file, err := os.Open(filepath.Join(d.dir, "Xvfb_screen0"))
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		d.frame, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	}
	return errors.Join(err, file.Close())
}

func (d *Desktop) unmapScreen() error {
	if d.frame == nil {
		return nil
	}
	return syscall.Munmap(d.frame)
}

// getPixels is the live screen as blue, green, red and a spare byte. It follows the file's XWD header.
func (d *Desktop) getPixels() []byte { return d.frame[len(d.frame)-4*d.size.X*d.size.Y:] }

// TakeScreenshot copies the screen. It may catch a frame half drawn.
func (d *Desktop) TakeScreenshot() *image.NRGBA {
	shot := image.NewNRGBA(image.Rectangle{Max: d.size})
	copy(shot.Pix, d.getPixels())
	for p := shot.Pix; len(p) > 0; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return shot
}

// Watch notices changes to the screen.
type Watch struct {
	live, seen []byte
}

// watchEvery is the resolution of a Watch's times.
const watchEvery = 2 * time.Millisecond

// StartWatch starts from the screen as it is now.
func (d *Desktop) StartWatch() *Watch {
	return &Watch{live: d.getPixels(), seen: bytes.Clone(d.getPixels())}
}

// hasChanged waits a moment, and reports whether the screen differs from when it last looked.
func (w *Watch) hasChanged() bool {
	time.Sleep(watchEvery)
	if bytes.Equal(w.live, w.seen) {
		return false
	}
	copy(w.seen, w.live)
	return true
}

// CountChanges counts the changes over a period.
func (w *Watch) CountChanges(period time.Duration) (count int) {
	for start := time.Now(); time.Since(start) < period; {
		if w.hasChanged() {
			count++
		}
	}
	return count
}

// MeasureLatency presses a key, and returns how long the screen took to change.
func (d *Desktop) MeasureLatency(key string) (time.Duration, error) {
	watch := d.StartWatch()
	if _, err := d.runXdotool("key", "--delay", "0", key); err != nil {
		return 0, err
	}
	for start := time.Now(); time.Since(start) < Patience; {
		if watch.hasChanged() {
			return time.Since(start), nil
		}
	}
	return 0, errors.New(key + " did not change the screen")
}

// WaitUntilStable waits for the screen to change and then stay still, and returns the time of its last change.
func (w *Watch) WaitUntilStable(still time.Duration) (last time.Time, err error) {
	for start := time.Now(); time.Since(start) < Patience; {
		if w.hasChanged() {
			last = time.Now()
		} else if !last.IsZero() && time.Since(last) >= still {
			return last, nil
		}
	}
	if last.IsZero() {
		return last, errors.New("the screen did not change")
	}
	return last, errors.New("the screen did not come to rest")
}
