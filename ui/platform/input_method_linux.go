//go:build !android && !mobile

package platform

/*
#cgo LDFLAGS: -Wl,--wrap=dlsym -lX11 -ldl

#include <string.h>
#include <X11/Xlib.h>

// GLFW reports a key press even if XFilterEvent says that the input method consumed it. Clearing the
// event's type makes GLFW skip it. The input method sends back each press that it does not use.
static Bool filterEvent(XEvent *event, Window window) {
	Bool isFiltered = XFilterEvent(event, window);
	if (isFiltered && event->type == KeyPress) {
		event->type = 0;
	}
	return isFiltered;
}

void *__real_dlsym(void *module, const char *name);

// GLFW has no hook for raw events, and resolves XFilterEvent with dlsym, which the linker redirects here.
void *__wrap_dlsym(void *module, const char *name) {
	return strcmp(name, "XFilterEvent") == 0 ? (void *)filterEvent : __real_dlsym(module, name);
}
*/
import "C"

import (
	"os"
	"strings"
)

// configureWindowSystem selects XWayland if XMODIFIERS names an input method, because GLFW implements
// no text input protocol on Wayland. FYNE_PLATFORM, if set, takes precedence.
func configureWindowSystem() error {
	_, inputMethod, _ := strings.Cut(os.Getenv("XMODIFIERS"), "@im=")
	if inputMethod == "" || inputMethod == "none" || os.Getenv("DISPLAY") == "" || os.Getenv("FYNE_PLATFORM") != "" {
		return nil
	}
	return os.Setenv("FYNE_PLATFORM", "x11")
}
