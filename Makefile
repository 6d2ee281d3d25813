# `make run` plays and `make test` tests. docs/install.md describes the rest.

setting = $(shell sed -n 's/^ *$(1) = "\(.*\)"/\1/p' FyneApp.toml)

# The scripts under packaging/ and .ci/ read what is exported here.
export APP_ID := $(call setting,ID)
export VERSION := $(call setting,Version)
export TAGS := no_emoji,no_metadata,migrated_fynedo,accessibility
# No C flags and no -trimpath: either would compile go-gl again, apart from the
# tests' copy. Releases add -trimpath through GOFLAGS.
export LINK_FLAGS := -s -w -X chengyuwordle/app.Version=$(VERSION)
export FYNE := fyne.io/tools/cmd/fyne@v1.7.4
export NFPM := github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

NEED := @packaging/need.sh
DESKTOP_PACKAGES := xvfb xauth xdotool xclip openbox
# Fyne's mobile driver draws with OpenGL ES.
MOBILE_PACKAGES := libgles-dev libegl-dev
PLATFORM_PACKAGES := dbus-daemon x11-utils weston fcitx5 fcitx5-pinyin
LINTERS := build/linters

.PHONY: run test build bench font speech icon clean build-packages lint vet-android vet-darwin \
	stage install uninstall linux windows android macos check-linux check-packaging test-386 test-wine

run: build
	build/chengyu $(ID)

test: build-packages
	$(NEED) $(DESKTOP_PACKAGES) $(MOBILE_PACKAGES) poppler-utils unicode-data $(PLATFORM_PACKAGES)
	go test -timeout 30m ./...
	go test -timeout 30m -race -short -run RandomInput ./ui

build: build-packages
	go build -tags $(TAGS) -ldflags '$(LINK_FLAGS)' -o build/chengyu .
	CGO_ENABLED=0 go build -ldflags '$(LINK_FLAGS)' -o build/chengyu-cli ./ui/chengyu-cli

bench: build
	$(NEED) $(DESKTOP_PACKAGES) chromium
	go build -tags $(TAGS) -ldflags '$(LINK_FLAGS)' -o build/bare ./ui/bench/bare
	go run ./ui/bench $(BENCH)
	go test -run NONE -bench . -benchtime 100x ./ui

font:
	$(NEED) fonts-lxgw-wenkai fonts-lato python3-fonttools unicode-data zstd
	go run ./fonts/subset

speech:
	$(NEED) gcin-voice vorbis-tools opus-tools praat python3-scipy
	/usr/bin/python3 ui/sound/speech/build_clips.py ui/sound/speech

icon:
	$(NEED) librsvg2-bin optipng icoutils
	packaging/icon/render.sh

clean:
	rm -rf build dist

build-packages:
	$(NEED) gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev \
		libxrandr-dev libxxf86vm-dev libxkbcommon-dev libasound2-dev libgl1-mesa-dri \
		libwayland-dev wayland-protocols libegl-dev

# Static checks

lint: build-packages $(LINTERS)/bin/actionlint
	$(NEED) shellcheck
	$(LINTERS)/bin/golangci-lint run
	go vet ./...
	$(LINTERS)/bin/actionlint .github/workflows/*.yml
	shellcheck --external-sources .ci/run .ci/*.sh .ci/stubs/*.sh packaging/*.sh packaging/*/*.sh

$(LINTERS)/bin/actionlint: .ci/linters.sh
	.ci/linters.sh "$(CURDIR)/$(LINTERS)"

# Type-checks the Android build with the host's compiler and Debian's headers.
vet-android: build-packages
	$(NEED) android-platform-frameworks-native-headers android-liblog-dev android-libnativehelper-dev \
		$(MOBILE_PACKAGES)
	GOOS=android CGO_ENABLED=1 CC=gcc CXX="$(CURDIR)/.ci/stubs/c++.sh" \
		CGO_CPPFLAGS='-D_LARGEFILE64_SOURCE -DEGL_NO_PLATFORM_SPECIFIC_TYPES' \
		CPATH="$(CURDIR)/packaging/android/include:/usr/include/android:/usr/include/android/nativehelper" \
		go vet -tags $(TAGS),netgo .

# Fyne calls Objective-C, which needs Apple's SDK, so this vets the packages free of it.
vet-darwin: export GOOS := darwin
vet-darwin: export CGO_ENABLED := 0
vet-darwin:
	go vet $$(go list -e -f '{{.ImportPath}} {{.Deps}} {{.TestImports}} {{.XTestImports}}' ./... | \
		grep -v -e fyne.io -e '^chengyuwordle/ui/e2e' | cut -d' ' -f1)

# Installing from source, under PREFIX (~/.local unless set)

stage: build
	packaging/linux/stage.sh

install: stage
	build/linux/install.sh

uninstall: stage
	build/linux/install.sh --uninstall

# Packages, written to dist/

linux: stage
	packaging/linux/package.sh

windows:
	$(NEED) gcc-mingw-w64-x86-64-win32 nsis zip
	packaging/windows/package.sh

android:
	packaging/android/package.sh

macos:
	packaging/macos/package.sh

# Run as root: it installs the .deb on this machine, then removes it.
check-linux: linux
	$(NEED) $(DESKTOP_PACKAGES) appstream desktop-file-utils rpm shared-mime-info
	.ci/check-linux.sh

# Runs `make android` and `make macos` with stub compilers and signers, and checks their output.
check-packaging:
	$(NEED) gcc binutils python3 zip unzip
	.ci/check-packaging.sh

# Android's 32-bit ARM build has 32-bit integers and alignment, as this one does.
test-386:
	GOARCH=386 CGO_ENABLED=0 go test -short $$(go list ./engine/... | grep -v /tools/) ./app/store

# File locking and renaming differ on Windows.
test-wine:
	$(NEED) gcc-mingw-w64-x86-64-win32 wine wine64
	.ci/test-wine.sh
