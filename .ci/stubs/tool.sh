#!/usr/bin/env bash
# The stub of each tool that needs Google's or Apple's SDK, selected by the name of its symbolic link.
# It appends its arguments to $STUB_DIRECTORY/calls, and writes the file that the real tool would write.
set -euo pipefail

tool=${0##*/}
arguments=("$@")
last=${*: -1}

# get_option NAME prints the argument that follows NAME.
get_option() {
	local index
	for index in "${!arguments[@]}"; do
		[[ ${arguments[index]} != "$1" ]] || echo "${arguments[index + 1]}"
	done
}

if [[ $tool == go && $1 != build ]]; then
	exec "$REAL_GO" "$@"
fi
echo "$tool $*" >>"$STUB_DIRECTORY/calls"

case $tool in
go)
	description="built $last for $GOOS/$GOARCH cgo=$CGO_ENABLED"
	if [[ $GOOS == android ]]; then
		# The host's linker gets the script's flags, so the library has the alignment that they select.
		read -ra link_flags <<<"$CGO_LDFLAGS"
		gcc -shared "${link_flags[@]}" -o "$(get_option -o)" -x c - <<<"const char description[] = \"$description\";"
	else
		echo "$description macos=$MACOSX_DEPLOYMENT_TARGET" >"$(get_option -o)"
	fi
	;;
llvm-nm) echo "00000000 t fyne.io/fyne/v2/internal/driver/mobile/app.main" ;;
llvm-readelf) readelf "$@" ;;
javac) install -D "$last" "$(get_option -d)/$(sed -n 's/^package \(.*\);/\1/p' "$last" | tr . /)/$(basename "$last" .java).class" ;;
d8) cp "$last" "$(get_option --output)/classes.dex" ;;
zipalign) cp "${@: -2}" ;;
apksigner) [[ $1 == verify ]] || cp "$last" "$(get_option --out)" ;;
uname) echo Darwin ;;
lipo) cat "${@:4}" >"$(get_option -output)" ;;
hdiutil)
	# The first call fails, as it sometimes does on a hosted runner.
	[[ $(grep -c ^hdiutil "$STUB_DIRECTORY/calls") != 1 ]]
	tar --create --file "$last" --directory "$(get_option -srcfolder)" .
	;;
esac
