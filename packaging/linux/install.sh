#!/bin/sh
# Installs Chengyu Wordle from this directory, or removes it. Saves are not touched.
set -eu

usage="Usage: [PREFIX=~/.local] $0 [--uninstall]"
prefix=$(realpath -m "${PREFIX:-$HOME/.local}")
target=${DESTDIR:-}$prefix
cd "$(dirname "$0")"

# update_databases applies the file association. A package manager does that itself for a DESTDIR tree.
update_databases() {
	[ -z "${DESTDIR:-}" ] || return 0
	if command -v update-mime-database >/dev/null && [ -d "$target/share/mime" ]; then
		update-mime-database "$target/share/mime"
	fi
	if command -v update-desktop-database >/dev/null && [ -d "$target/share/applications" ]; then
		update-desktop-database "$target/share/applications"
	fi
}

case $* in
"")
	while read -r file; do
		case $file in
		bin/*) install -D -m 755 "$file" "$target/$file" ;;
		*) install -D -m 644 "$file" "$target/$file" ;;
		esac
	done <files.txt
	# A desktop's PATH often lacks ~/.local/bin, so the launcher gets the full path.
	sed -i "s|^Exec=chengyu|Exec=\"$prefix/bin/chengyu\"|" "$target/$(grep '\.desktop$' files.txt)"
	update_databases
	echo "Installed chengyu and chengyu-cli in $target/bin."
	;;
--uninstall)
	while read -r file; do
		rm -f "$target/$file"
	done <files.txt
	rmdir "$target/share/doc/chengyu-wordle" 2>/dev/null || true
	update_databases
	echo "Removed Chengyu Wordle from $target. Your saved games are kept."
	;;
*)
	echo "$usage" >&2
	exit 2
	;;
esac
