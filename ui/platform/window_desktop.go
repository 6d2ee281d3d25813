//go:build !android && !mobile

package platform

import (
	"errors"
	"reflect"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.4/glfw"

	"chengyuwordle/packaging"
)

// frameSize bounds the title bar and borders, in Fyne's units. Fyne does not expose their size.
var frameSize = fyne.NewSize(16, 48)

// recoverGLFWError stores a GLFW panic in err. Fyne only logs a failure to initialise, and then calls GLFW anyway.
func recoverGLFWError(err *error) {
	switch value := recover().(type) {
	case nil:
	case *glfw.Error:
		*err = value
	default:
		panic(value)
	}
}

// CheckDisplay implements ui.Platform.
func (System) CheckDisplay() (err error) {
	defer recoverGLFWError(&err)
	// Every GLFW call fails unless GLFW connected to a display.
	glfw.GetPrimaryMonitor()
	return nil
}

// ShowWindow implements ui.Platform.
func (System) ShowWindow(window fyne.Window) (err error) {
	defer recoverGLFWError(&err)
	// The default WM_CLASS is the translated title, which matches no desktop entry. Fyne sets the Wayland app ID.
	glfw.WindowHintString(glfw.X11ClassName, packaging.AppID)
	glfw.WindowHintString(glfw.X11InstanceName, packaging.AppID)
	if runtime.GOOS == "windows" {
		// Windows cascades new windows, which can put the bottom of a tall one under the taskbar.
		window.CenterOnScreen()
	}
	requestedSize := window.Canvas().Size()
	window.Show()
	window.(driver.NativeWindow).RunNative(func(context any) {
		if reflect.ValueOf(context).IsZero() {
			err = errors.New("GLFW created no window with an OpenGL 2.1 context")
		}
	})
	if err == nil {
		fitWorkArea(window, requestedSize)
	}
	return err
}

// fitWorkArea shrinks window if requestedSize exceeds the primary monitor's work area.
// Fyne knows the canvas scale only once the window is shown.
func fitWorkArea(window fyne.Window, requestedSize fyne.Size) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	_, _, width, height := monitor.GetWorkarea()
	if width == 0 || height == 0 {
		return
	}
	scale := window.Canvas().Scale()
	if glfw.GetPlatform() == glfw.PlatformWayland {
		// There the work area is in pixels, and window sizes are in logical units.
		contentScale, _ := monitor.GetContentScale()
		scale *= contentScale
	}
	maxSize := fyne.NewSize(float32(width)/scale, float32(height)/scale).Subtract(frameSize)
	if size := requestedSize.Min(maxSize); size != requestedSize {
		window.Resize(size)
		window.CenterOnScreen()
	}
}
