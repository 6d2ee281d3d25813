#!/usr/bin/env bash
# Wins one puzzle with each of the programs on PATH, on the display in DISPLAY.
set -euo pipefail

chengyu-cli play NM8mn <<<坚定不移 | grep -F '[NM8mn] 1/6'

# These two end with the display.
openbox &>/dev/null &
xclip -selection clipboard -rmlastnl &>/dev/null <<<未雨绸缪

chengyu Xzq2i &
window=$!
trap 'kill "$window" || true' EXIT

# Keys sent before the window has the focus are lost, so repeat until the win is saved.
for _ in {1..60}; do
	sleep 1
	xdotool key --delay 100 Escape BackSpace BackSpace BackSpace BackSpace ctrl+v Return
	if chengyu-cli stats --json | grep -F '"won":2'; then
		exit 0
	fi
done
echo "The window saved no win." >&2
exit 1
