// What Fyne uses of the NDK's header of this name, which Debian lacks. It serves
// `make vet-android` only: nothing is linked against it.
#pragma once

#include <stdint.h>
#include <android/rect.h>

typedef struct ANativeWindow ANativeWindow;

int32_t ANativeWindow_getWidth(ANativeWindow *window);
int32_t ANativeWindow_getHeight(ANativeWindow *window);
int32_t ANativeWindow_setBuffersGeometry(ANativeWindow *window, int32_t width, int32_t height, int32_t format);
