#!/bin/sh
# Renders icon.svg into the bitmaps beside it. They are committed, so that
# building needs no image tools.
set -eu
cd "$(dirname "$0")"

for size in 16 24 32 48 64 128 256 1024; do
	rsvg-convert --width "$size" --output "$size.png" icon.svg
	optipng -quiet -strip all "$size.png"
done
icotool --create --output icon.ico 16.png 24.png 32.png 48.png 64.png --raw 256.png
