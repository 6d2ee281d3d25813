#!/usr/bin/env bash
# Runs `make android` and `make macos` with Fyne's real packager, and stubs for the compilers and signers.
# It checks the scripts, not the apps: none of the game's code is compiled.
. packaging/common.sh

REAL_GO=$(command -v go)
export REAL_GO STUB_DIRECTORY=$WORK DIST=$WORK/dist

# link_stubs DIRECTORY TOOL...
link_stubs() {
	local tool
	mkdir -p "$1"
	for tool in "${@:2}"; do
		ln -s "$PWD/.ci/stubs/tool.sh" "$1/$tool"
	done
}

# assert_contains FILE TEXT...
assert_contains() {
	local text
	for text in "${@:2}"; do
		grep -qaF -- "$text" "$1" || fail "${1#"$WORK"/} lacks: $text"
	done
}

link_stubs "$WORK/bin" go javac xcode-select lipo codesign hdiutil xcrun
link_stubs "$WORK/darwin" uname

echo "make android"
export ANDROID_HOME=$WORK/sdk ANDROID_NDK_HOME=$WORK/ndk ANDROID_KEYSTORE=$WORK/keystore ANDROID_KEYSTORE_PASSWORD=password
link_stubs "$ANDROID_HOME/build-tools/35.0.0" d8 zipalign apksigner
link_stubs "$ANDROID_NDK_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin" llvm-nm llvm-readelf \
	{armv7a-linux-androideabi,{aarch64,i686,x86_64}-linux-android}21-clang{,++}
install -D /dev/null "$ANDROID_HOME/platforms/android-35/android.jar"
touch "$ANDROID_KEYSTORE"
PATH=$WORK/bin:$PATH make --no-print-directory android >"$WORK/android.log"

apk=$DIST/chengyu-wordle-$VERSION-android.apk
unzip -q "$apk" -d "$WORK/apk"
cp "$WORK/apk/AndroidManifest.xml" "$WORK/manifest.bin"
go run ./packaging/android/manifest -target-sdk 35 "$WORK/manifest.bin" | tee "$WORK/manifest.txt"
cmp "$WORK/apk/AndroidManifest.xml" "$WORK/manifest.bin" || fail "The APK's manifest was not patched."
# The configChanges mask has the nine flags of AndroidManifest.xml; launchMode 2 is singleTask.
assert_contains "$WORK/manifest.txt" "versionCode=$BUILD_NUMBER versionName=\"$VERSION\" package=\"$APP_ID\"" \
	'uses-sdk minSdkVersion=21 targetSdkVersion=35' 'icon=0x7f020000 debuggable=0x0' \
	'name="org.golang.app.GoNativeActivity" exported=0xffffffff launchMode=0x2 configChanges=0x40000ff0' \
	"name=\"$APP_ID.ShareActivity\" exported=0xffffffff" android.intent.action.{MAIN,SEND,VIEW} 'mimeType="text/plain"'
! grep permission "$WORK/manifest.txt" || fail "The manifest requests a permission."
for target in arm64-v8a:arm64 armeabi-v7a:arm x86_64:amd64; do
	assert_contains "$WORK/apk/lib/${target%:*}/libchengyu.so" "for android/${target#*:} cgo=1"
done
# The packager's activity must have every static method that the linked version of Fyne calls.
mapfile -t methods < <(sed -n 's/^\s*\(public \)\?static [a-z]* \([a-zA-Z]*\)(.*/\2/p' \
	"$(go list -m -f '{{.Dir}}' fyne.io/fyne/v2)/internal/driver/mobile/app/GoNativeActivity.java")
assert_contains "$WORK/apk/classes.dex" showFileOpen "${methods[@]}"
assert_contains "$WORK/apk/classes2.dex" ShareActivity
assert_contains "$WORK/apk/assets/LICENSES.txt" fyne.io/fyne/v2/LICENSE
assert_contains <(unzip -v "$apk" resources.arsc) Stored
[[ ! -e $WORK/apk/META-INF ]] || fail "The APK keeps the packager's debug signature."
assert_contains "$WORK/calls" "apksigner sign --ks $ANDROID_KEYSTORE" "apksigner verify $apk"

echo "make macos"
MACOS_SIGNING_IDENTITY=identity APPLE_ID=id APPLE_TEAM_ID=team APPLE_APP_PASSWORD=password \
	PATH=$WORK/darwin:$WORK/bin:$PATH make --no-print-directory macos

dmg=$DIST/chengyu-wordle-$VERSION-macos.dmg
mkdir "$WORK/volume"
tar --extract --file "$dmg" --directory "$WORK/volume"
[[ $(readlink "$WORK/volume/Applications") == /Applications ]] || fail "The volume has no link to /Applications."
cd "$WORK/volume/Chengyu Wordle.app/Contents"
diff <(find . -type f | sort) <(printf './%s\n' Info.plist MacOS/chengyu{,-cli} Resources/{LICENSES.txt,icon.icns} \
	Resources/{en,zh-Hans,zh-Hant}.lproj/InfoPlist.strings | sort)
assert_contains MacOS/chengyu "built . for darwin/"{amd64,arm64}" cgo=1 macos=13.0"
assert_contains MacOS/chengyu-cli "built ./ui/chengyu-cli for darwin/"{amd64,arm64}" cgo=0"
python3 -c 'import plistlib; print(plistlib.load(open("Info.plist", "rb")))' >"$WORK/plist.txt"
assert_contains "$WORK/plist.txt" "'CFBundleExecutable': 'chengyu'" "'CFBundleIdentifier': '$APP_ID'" "'CFBundleShortVersionString': '$VERSION'" \
	"'LSMinimumSystemVersion': '13.0'" "'LSItemContentTypes': ['$APP_ID.assignment']" "'public.filename-extension': ['chengyu']"
assert_contains "$WORK/calls" "codesign --force --sign identity --options runtime" "xcrun notarytool submit $dmg" "xcrun stapler staple $dmg"
