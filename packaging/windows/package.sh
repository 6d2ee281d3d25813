#!/usr/bin/env bash
# Cross-builds both programs for Windows and packs a portable zip and an installer.
. packaging/common.sh

mingw=x86_64-w64-mingw32
require $mingw-gcc "mingw-w64 (on Debian, gcc-mingw-w64-x86-64-win32)"
require makensis "NSIS (nsis)"
require zip zip

name=chengyu-wordle-$VERSION
files=$WORK/$name
mkdir "$files"
licences windows >"$files/LICENSES.txt"

# Go links any .syso file that lies in the main package's folder.
enter_source_copy
fill_in packaging/windows/resources.rc | sed "s/@VERSION_FIELDS@/${VERSION//./,},0/" >resources.rc
$mingw-windres --output-format coff resources.rc resources.syso
cp resources.syso ui/chengyu-cli

export GOOS=windows GOARCH=amd64
CGO_ENABLED=1 CC=$mingw-gcc go build -tags "$TAGS" -ldflags "$LINK_FLAGS -H windowsgui" -o "$files/chengyu.exe" .
CGO_ENABLED=0 go build -ldflags "$LINK_FLAGS" -o "$files/chengyu-cli.exe" ./ui/chengyu-cli

makensis -V2 -WX -INPUTCHARSET UTF8 -DAPP_ID="$APP_ID" -DVERSION="$VERSION" -DFILES="$files" \
	-DICON="$PWD/packaging/icon/icon.ico" -DOUTPUT="$DIST/$name-windows-amd64-setup.exe" \
	packaging/windows/installer.nsi

cd "$WORK"
zip -qr portable.zip "$name"
mv portable.zip "$DIST/$name-windows-amd64.zip"
