#!/usr/bin/env bash
# Builds the APK with Fyne's packager and signs it with our own key.
. packaging/common.sh

# Play Protect blocks an APK that targets a much older level than the phone's.
target_sdk=35
platform_jar=${ANDROID_HOME:-}/platforms/android-$target_sdk/android.jar

[[ -f $platform_jar ]] ||
	fail "The Android SDK is missing: install it (sdkmanager 'platforms;android-$target_sdk' 'build-tools;$target_sdk.0.0') and set ANDROID_HOME."
PATH=$ANDROID_HOME/build-tools/$target_sdk.0.0:$PATH
[[ -d ${ANDROID_NDK_HOME:-} ]] ||
	fail "The Android NDK is missing: install it (sdkmanager 'ndk;28.2.13676358') and set ANDROID_NDK_HOME."
for tool in d8 zipalign apksigner; do
	require $tool "the Android SDK's build-tools $target_sdk.0.0"
done
require javac "a JDK"
require zip zip
require unzip unzip
# No key is made up here: an APK signed with another key cannot upgrade this one.
[[ -f ${ANDROID_KEYSTORE:-} && -n ${ANDROID_KEYSTORE_PASSWORD:-} ]] ||
	fail "Set ANDROID_KEYSTORE and ANDROID_KEYSTORE_PASSWORD. docs/install.md shows how to make the key."

(
	enter_source_copy
	fill_in packaging/android/AndroidManifest.xml >AndroidManifest.xml
	mkdir assets
	licences android >assets/LICENSES.txt
	# Devices with 16 KiB pages load only libraries aligned to them.
	CGO_LDFLAGS='-O2 -Wl,-z,max-page-size=16384 -Wl,-z,common-page-size=16384' \
		fyne_package --target android/arm64,android/arm,android/amd64 --tags "$TAGS" --icon packaging/icon/256.png
	mv ./*.apk "$WORK/fyne.apk"
)

# The packager compresses nothing, and signs with a debug key that everyone has.
unzip -q "$WORK/fyne.apk" -x 'META-INF/*' -d "$WORK/contents"
go run ./packaging/android/manifest -target-sdk $target_sdk "$WORK/contents/AndroidManifest.xml"

# Android has no shared C++ runtime, and the APK ships none: oto links its copy statically.
readelf=("$ANDROID_NDK_HOME"/toolchains/llvm/prebuilt/*/bin/llvm-readelf)
for library in "$WORK"/contents/lib/*/*.so; do
	headers=$("${readelf[0]}" --dynamic --program-headers --wide "$library")
	[[ $headers != *libc++_shared* ]] || fail "${library#"$WORK"/} needs libc++_shared.so, which the APK lacks."
	[[ $(awk '$1 == "LOAD" { print $NF }' <<<"$headers" | sort -u) == 0x4000 ]] || fail "${library#"$WORK"/} has a segment that is not aligned to 16 KiB."
done

mkdir "$WORK/java"
javac --release 11 -classpath "$platform_jar" -d "$WORK/java" packaging/android/ShareActivity.java
d8 --release --min-api 21 --lib "$platform_jar" --output "$WORK/java" "$WORK/java/${APP_ID//.//}/ShareActivity.class"
mv "$WORK/java/classes.dex" "$WORK/contents/classes2.dex"

# From SDK 30, resources.arsc must be stored uncompressed and aligned to 4 bytes.
(cd "$WORK/contents" && zip -qrD -n .arsc:.png ../unsigned.apk .)
zipalign 4 "$WORK/unsigned.apk" "$WORK/aligned.apk"
apk=$DIST/chengyu-wordle-$VERSION-android.apk
apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
	--v4-signing-enabled false --out "$apk" "$WORK/aligned.apk"
apksigner verify "$apk"
