#!/usr/bin/env bash
# Runs the tests of the packages with Windows-specific behaviour under Wine, in a new prefix.
. packaging/common.sh

export WINEPREFIX=$WORK/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true; rm -rf "$WORK"' EXIT
wine wineboot --init
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[[ -f $library ]] || x86_64-w64-mingw32-gcc -shared -o "$library" .ci/stubs/bcryptprimitives.c
GOOS=windows CGO_ENABLED=0 go test -short -tags wine -ldflags -checklinkname=0 -exec wine ./app/store
