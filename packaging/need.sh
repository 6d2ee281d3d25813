#!/bin/sh
# Usage: need.sh DEBIAN-PACKAGE...
# Installs those of the packages that are missing. Without apt it does nothing:
# docs/install.md names the packages for other systems.
set -eu

command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || exit 0

missing=
for package; do
	dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
		grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages:$missing" >&2
sudo=
if [ "$(id -u)" != 0 ]; then
	sudo=$(command -v sudo) || {
		echo "Run this as root, then try again: apt-get install$missing" >&2
		exit 1
	}
fi
apt="$sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300"
# One unreachable third-party source must not stop the install.
$apt update || true
# shellcheck disable=SC2086 # the list is meant to be split
$apt install --yes --no-install-recommends $missing >/dev/null
