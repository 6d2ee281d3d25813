// Fyne and go-locale rely on Android's stdlib.h to bring in what glibc's does
// not. Like the headers beside it, this serves `make vet-android` only.
#include_next <stdlib.h>
#include <stdint.h>
#include <stdio.h>
