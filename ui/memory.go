package ui

import (
	"runtime/debug"
	"time"

	"chengyuwordle/app"

	"fyne.io/fyne/v2"
)

// idleTimeout is just over the minute that Fyne keeps the textures and renderers that it no longer shows.
const idleTimeout = 65 * time.Second

// memoryMonitor gives memory back, once, when the window has been idle.
type memoryMonitor struct {
	// lastUse is zero once memory has been released.
	lastUse time.Time
}

func (m *memoryMonitor) recordUse(now time.Time) { m.lastUse = now }

func (m *memoryMonitor) releaseIdleMemory(now time.Time, canvas fyne.Canvas, player *app.App) {
	if m.lastUse.IsZero() || now.Sub(m.lastUse) < idleTimeout {
		return
	}
	m.lastUse = time.Time{}
	player.ReleaseCaches()
	// Fyne frees expired textures only as it paints, which it does in its next frame.
	canvas.Refresh(canvas.Content())
	time.AfterFunc(time.Second, releaseMemory)
}

func releaseMemory() {
	debug.FreeOSMemory()
	trimCHeap()
}
