package platform

/*
#include <jni.h>
#include <stdint.h>

// startChooser calls activity.startActivity(Intent.createChooser(intent, null)) with an ACTION_SEND intent.
// text is UTF-16, because NewStringUTF takes modified UTF-8, which encodes emoji differently.
// Fyne detaches the thread afterwards, which frees the local references, and reports a pending exception.
static void startChooser(uintptr_t environment, uintptr_t context, const jchar *text, jsize length) {
	JNIEnv *env = (JNIEnv *)environment;
	jobject activity = (jobject)context;
	jclass intentClass = (*env)->FindClass(env, "android/content/Intent");
	jmethodID constructor = (*env)->GetMethodID(env, intentClass, "<init>", "(Ljava/lang/String;)V");
	jmethodID setType = (*env)->GetMethodID(env, intentClass, "setType", "(Ljava/lang/String;)Landroid/content/Intent;");
	jmethodID putExtra = (*env)->GetMethodID(env, intentClass, "putExtra", "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;");
	jmethodID createChooser = (*env)->GetStaticMethodID(env, intentClass, "createChooser",
		"(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;");
	jmethodID startActivity = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, activity), "startActivity", "(Landroid/content/Intent;)V");

	jobject intent = (*env)->NewObject(env, intentClass, constructor, (*env)->NewStringUTF(env, "android.intent.action.SEND"));
	(*env)->CallObjectMethod(env, intent, setType, (*env)->NewStringUTF(env, "text/plain"));
	(*env)->CallObjectMethod(env, intent, putExtra, (*env)->NewStringUTF(env, "android.intent.extra.TEXT"), (*env)->NewString(env, text, length));
	(*env)->CallVoidMethod(env, activity, startActivity, (*env)->CallStaticObjectMethod(env, intentClass, createChooser, intent, NULL));
}
*/
import "C"

import (
	"unicode/utf16"
	"unsafe"

	"fyne.io/fyne/v2/driver"
)

// OpenShareSheet implements ui.Platform.
func (System) OpenShareSheet(text string) error {
	codeUnits := utf16.Encode([]rune(text))
	return driver.RunNative(func(context any) error {
		android := context.(*driver.AndroidContext)
		C.startChooser(C.uintptr_t(android.Env), C.uintptr_t(android.Ctx), (*C.jchar)(unsafe.SliceData(codeUnits)), C.jsize(len(codeUnits)))
		return nil
	})
}
