//go:build !android

package ui

/*
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

// trimCHeap returns what the OpenGL driver has freed. glibc would keep it for the life of the process.
func trimCHeap() { C.trim() }
