#!/usr/bin/env bash
# Installs the APK in dist/ on adb's device, and checks that one process survives a launch, a share and a rotation.
# The screenshots and the log go to build/emulator.
set -euo pipefail

app_id=$(sed -n 's/^ID = "\(.*\)"/\1/p' FyneApp.toml)
output_directory=build/emulator
mkdir -p $output_directory
trap 'adb logcat -d >$output_directory/logcat.txt' EXIT

# assert_running STEP
assert_running() {
	sleep 10
	adb exec-out screencap -p >"$output_directory/$1.png"
	if [[ $(adb shell pidof "$app_id") != "$process_id" ]]; then
		echo "Process $process_id ended after the $1." >&2
		exit 1
	fi
}

adb install dist/*.apk
adb shell am start -W -n "$app_id/org.golang.app.GoNativeActivity"
process_id=$(adb shell pidof "$app_id")
assert_running launch
adb shell am start -n "$app_id/.ShareActivity" -a android.intent.action.SEND -t text/plain --es android.intent.extra.TEXT Xzq2i
assert_running share
adb shell settings put system accelerometer_rotation 0
adb shell settings put system user_rotation 1
assert_running rotation
