# shellcheck shell=bash
# What the platforms' scripts share. The Makefile runs them from the top of the
# repository and exports the settings that they read.
set -euo pipefail
umask 022

: "${APP_ID:?run this through make}"
# Android installs an upgrade only if this number has grown: 1.2.3 is 10203.
BUILD_NUMBER=$(awk -F. '{ print $1 * 10000 + $2 * 100 + $3 }' <<<"$VERSION")
DIST=${DIST:-$PWD/dist}
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
mkdir -p "$DIST"

fail() {
	echo "$*" >&2
	exit 1
}

# require COMMAND WHAT-TO-INSTALL
require() {
	command -v "$1" >/dev/null || fail "$1 is missing: install $2."
}

# fill_in TEMPLATE prints it with the app's identity in place.
fill_in() {
	sed -e "s/@APP_ID@/$APP_ID/g" -e "s/@VERSION@/$VERSION/g" -e "s/@BUILD_NUMBER@/$BUILD_NUMBER/g" "$1"
}

# enter_source_copy moves to a copy of the repository, for packagers that write
# among the sources. Fyne's also rewrites FyneApp.toml.
enter_source_copy() {
	mkdir "$WORK/source"
	for entry in *; do
		[[ $entry == build || $entry == dist ]] || cp -R "$entry" "$WORK/source"
	done
	cd "$WORK/source" || exit
}

# fyne_package FLAG... runs Fyne's packager, which takes the name, ID, version
# and icon from FyneApp.toml. `go run` would override the go on PATH.
fyne_package() {
	GOBIN=$WORK/tools go install "$FYNE"
	"$WORK/tools/fyne" package --release --app-build "$BUILD_NUMBER" "$@"
}

# licences GOOS prints every licence that binds the programs built for it.
licences() {
	local file module directory files
	for file in LICENSE docs/data.md fonts/OFL.txt ui/sound/speech/LICENSE.txt engine/games/english/data/SCOWL-LICENSE.txt; do
		titled "Chengyu Wordle: $file" "$file"
	done
	# Some distributions of Go leave this file out. The golang.org/x modules
	# below carry the same text.
	file=$(go env GOROOT)/LICENSE
	[[ ! -f $file ]] || titled "The Go standard library" "$file"

	GOOS=$1 CGO_ENABLED=1 go list -deps -tags "$TAGS" \
		-f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . ./ui/chengyu-cli |
		sort -u | while read -r module directory; do
		# Look below the top too: GLFW's C code and Fyne's fonts have their own.
		files=$(find "$directory" -name testdata -prune -o -type f ! -name '*.go' \
			\( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -print | sort)
		[[ -n $files ]] || fail "$module has no licence file."
		while read -r file; do
			titled "$module${file#"$directory"}" "$file"
		done <<<"$files"
	done
}

# titled TITLE FILE
titled() {
	printf '======== %s ========\n\n' "$1"
	cat "$2"
	printf '\n\n'
}
