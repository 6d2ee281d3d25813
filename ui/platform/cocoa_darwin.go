//go:build !mobile

package platform

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AppKit

#import <AppKit/AppKit.h>
#import <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

// openedPaths queues the documents from Finder. Only the main thread uses it.
static NSMutableArray *openedPaths;
static IMP originalKeyDown, originalInsertText;

// GLFW reports a key before the input method sees it. During a composition, only the input method gets it.
static void handleKeyDown(NSView<NSTextInputClient> *view, SEL selector, NSEvent *event) {
	if ([view hasMarkedText]) {
		[view interpretKeyEvents:@[event]];
	} else {
		((void (*)(id, SEL, NSEvent *))originalKeyDown)(view, selector, event);
	}
}

// GLFW keeps the marked text after a commit, so hasMarkedText would stay true.
static void insertText(NSView<NSTextInputClient> *view, SEL selector, id text, NSRange range) {
	[view unmarkText];
	((void (*)(id, SEL, id, NSRange))originalInsertText)(view, selector, text, range);
}

static void openURLs(id delegate, SEL selector, NSApplication *application, NSArray *urls) {
	for (NSURL *url in urls) {
		if ([url isFileURL]) {
			[openedPaths addObject:[url path]];
		}
	}
}

// The runtime's functions do nothing if a later GLFW has renamed these classes.
static void extendGLFWClasses(void) {
	Class view = objc_getClass("GLFWContentView");
	originalKeyDown = method_setImplementation(class_getInstanceMethod(view, @selector(keyDown:)), (IMP)handleKeyDown);
	originalInsertText = method_setImplementation(class_getInstanceMethod(view, @selector(insertText:replacementRange:)), (IMP)insertText);
	openedPaths = [[NSMutableArray alloc] init];
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openURLs:), (IMP)openURLs, "v@:@@");
}

// takeOpenedPath returns a string that the caller frees, or NULL.
static char *takeOpenedPath(void) {
	char *path = NULL;
	@autoreleasepool {
		if ([openedPaths count] > 0) {
			path = strdup([[openedPaths firstObject] fileSystemRepresentation]);
			[openedPaths removeObjectAtIndex:0];
		}
	}
	return path;
}
*/
import "C"

import "unsafe"

// configureWindowSystem precedes GLFW's initialisation, during which AppKit delivers the document that launched the app.
func configureWindowSystem() error {
	C.extendGLFWClasses()
	return nil
}

// TakeInput implements ui.Platform. Finder passes a document as an Apple event, never as an argument.
func (System) TakeInput() (string, error) {
	path := C.takeOpenedPath()
	defer C.free(unsafe.Pointer(path))
	return C.GoString(path), nil
}
