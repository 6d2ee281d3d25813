//go:build !android

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void quieten(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// quietenDriver stops ALSA from printing a screenful when there is no device.
func quietenDriver() { C.quieten() }
