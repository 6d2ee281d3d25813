#!/usr/bin/env bash
# Lays the built programs out in build/linux as they sit under a prefix. The
# .deb, the .rpm, the tarball and `make install` all start from that tree.
. packaging/common.sh

tree=build/linux
rm -rf "$tree"

# put PATH writes standard input to PATH under share/.
put() {
	mkdir -p "$(dirname "$tree/share/$1")"
	cat >"$tree/share/$1"
}

install -D -t "$tree/bin" build/chengyu build/chengyu-cli
fill_in packaging/linux/launcher.desktop | put "applications/$APP_ID.desktop"
fill_in packaging/linux/metainfo.xml | sed "s/@DATE@/$(date -u +%F)/" | put "metainfo/$APP_ID.metainfo.xml"
fill_in packaging/linux/mime.xml | put "mime/packages/$APP_ID.xml"
for size in 16 24 32 48 64 128 256; do
	put "icons/hicolor/${size}x$size/apps/$APP_ID.png" <"packaging/icon/$size.png"
done
put "icons/hicolor/scalable/apps/$APP_ID.svg" <packaging/icon/icon.svg
build/chengyu-cli completion bash | put bash-completion/completions/chengyu-cli
build/chengyu-cli completion zsh | put zsh/site-functions/_chengyu-cli
build/chengyu-cli completion fish | put fish/vendor_completions.d/chengyu-cli.fish
licences linux | put doc/chengyu-wordle/copyright

(cd "$tree" && find bin share -type f | sort) >"$tree/files.txt"
install packaging/linux/install.sh "$tree"
