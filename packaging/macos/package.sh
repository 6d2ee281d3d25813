#!/usr/bin/env bash
# Builds a universal .app in a .dmg, signed and notarised if credentials are set.
. packaging/common.sh

[[ $(uname) == Darwin ]] || fail "The macOS app can be built only on a Mac, with Xcode's command line tools."
xcode-select --print-path >/dev/null 2>&1 || fail "Xcode's command line tools are missing: run xcode-select --install."

# The oldest macOS that Go 1.27 supports.
export MACOSX_DEPLOYMENT_TARGET=13.0

# Go's build cache is keyed on these flags, but not on the variable above.
c_flags="-O2 -g -mmacosx-version-min=$MACOSX_DEPLOYMENT_TARGET"

for arch in amd64 arm64; do
	GOOS=darwin GOARCH=$arch CGO_ENABLED=1 CGO_CFLAGS=$c_flags CGO_LDFLAGS=$c_flags \
		go build -tags "$TAGS" -ldflags "$LINK_FLAGS" -o "$WORK/chengyu.$arch" .
	GOOS=darwin GOARCH=$arch CGO_ENABLED=0 go build -ldflags "$LINK_FLAGS" -o "$WORK/chengyu-cli.$arch" ./ui/chengyu-cli
done
for program in chengyu chengyu-cli; do
	lipo -create -output "$WORK/$program" "$WORK/$program.amd64" "$WORK/$program.arm64"
done

volume=$WORK/volume
app="$volume/Chengyu Wordle.app"
mkdir "$volume"
ln -s /Applications "$volume/Applications"
(
	enter_source_copy
	fyne_package --target darwin --executable "$WORK/chengyu"
	mv ./*.app "$app"
)
cp "$WORK/chengyu-cli" "$app/Contents/MacOS"
licences darwin >"$app/Contents/Resources/LICENSES.txt"

# Fyne's Info.plist declares macOS 10.11 and no document types.
fill_in packaging/macos/Info.plist | sed "s/@MINIMUM_MACOS@/$MACOSX_DEPLOYMENT_TARGET/" >"$app/Contents/Info.plist"
for translation in "en:Chengyu Wordle" zh-Hans:猜成语 zh-Hant:猜成語; do
	directory=$app/Contents/Resources/${translation%:*}.lproj
	mkdir "$directory"
	printf '%s = "%s";\n' CFBundleName "${translation#*:}" CFBundleDisplayName "${translation#*:}" >"$directory/InfoPlist.strings"
done

# Apple silicon runs nothing unsigned, so without an identity sign ad hoc.
signing=(--force --sign -)
if [[ -n ${MACOS_SIGNING_IDENTITY:-} ]]; then
	signing=(--force --sign "$MACOS_SIGNING_IDENTITY" --options runtime --timestamp)
fi
codesign "${signing[@]}" "$app/Contents/MacOS/chengyu-cli"
codesign "${signing[@]}" "$app"

dmg=$DIST/chengyu-wordle-$VERSION-macos.dmg
# hdiutil fails with "Resource busy" while another process scans the new volume.
for attempt in {1..5}; do
	hdiutil create -ov -format UDZO -fs HFS+ -volname "Chengyu Wordle" -srcfolder "$volume" "$dmg" && break
	((attempt < 5)) || fail "hdiutil failed $attempt times."
	sleep $((attempt * attempt))
done
[[ -n ${MACOS_SIGNING_IDENTITY:-} ]] || exit 0
codesign "${signing[@]}" "$dmg"

[[ -n ${APPLE_ID:-} ]] || exit 0
xcrun notarytool submit "$dmg" --wait --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
xcrun stapler staple "$dmg"
