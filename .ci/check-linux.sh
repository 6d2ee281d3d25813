#!/usr/bin/env bash
# Checks the Linux packages as a player meets them: installs the .deb, plays,
# removes it, and finds the saves again with the tarball's programs.
. packaging/common.sh

[[ $(id -u) == 0 ]] || fail "This check installs a package, so it needs root."
! dpkg --status chengyu-wordle &>/dev/null || fail "This check removes chengyu-wordle, so it will not run where that is installed."
trap 'dpkg --purge chengyu-wordle &>/dev/null; rm -rf "$WORK"' EXIT

player=$WORK/player
chmod 755 "$WORK"
install -d -o nobody "$player"
cp .ci/play.sh "$DIST/chengyu-wordle-$VERSION"-linux-*.tar.gz "$WORK"
chmod a+rx "$WORK"/*

# as_player COMMAND... runs it with no privileges and no network, away from the checkout.
as_player() {
	timeout 300 unshare --net setpriv --reuid nobody --regid nogroup --clear-groups \
		env -i --chdir "$player" HOME="$player" PATH=/usr/bin:/bin LANG=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled: "$@"
}

# validate PREFIX
validate() {
	desktop-file-validate "$1/share/applications/$APP_ID.desktop"
	appstreamcli validate --no-net "$1/share/metainfo/$APP_ID.metainfo.xml"
	grep -F 'application/x-chengyu-assignment:*.chengyu' "$1/share/mime/globs2"
	grep -F "application/x-chengyu-assignment=$APP_ID.desktop" "$1/share/applications/mimeinfo.cache"
}

echo "The .deb and the .rpm hold every file and name every library"
deb=("$DIST/chengyu-wordle_$VERSION"*.deb)
rpm=("$DIST/chengyu-wordle-$VERSION"*.rpm)
deb_files=$(dpkg-deb --contents "${deb[0]}")
rpm_files=$(rpm --query --package --list "${rpm[0]}")
while read -r file; do
	grep -qF "/usr/$file" <<<"$deb_files" || fail "The .deb lacks $file."
	grep -qxF "/usr/$file" <<<"$rpm_files" || fail "The .rpm lacks $file."
done <build/linux/files.txt
deb_needs=$(dpkg-deb --field "${deb[0]}" Depends)
rpm_needs=$(rpm --query --package --requires "${rpm[0]}")
for library in $(objdump -p build/chengyu | awk '$1 == "NEEDED" { print $2 }'); do
	owner=$(dpkg --search "*-linux-gnu/$library" | sed -n '1s/:.*//p')
	[[ $owner != libc6 ]] || continue
	grep -qwF "$owner" <<<"$deb_needs" || fail "The .deb does not depend on $owner."
	grep -qF "$library" <<<"$rpm_needs" || fail "The .rpm does not depend on $library."
done

echo "The .deb installs and plays"
dpkg --install "${deb[0]}"
validate /usr
as_player chengyu-cli --version | grep -F "$VERSION"
as_player xvfb-run --auto-servernum --server-args "-screen 0 1280x900x24" "$WORK/play.sh"
statistics=$(as_player chengyu-cli stats --json)

echo "Removing it keeps the saves"
dpkg --purge chengyu-wordle
[[ ! -e /usr/bin/chengyu ]] || fail "The program is still there."

echo "The tarball installs without root and finds them"
as_player tar --extract --file "$WORK"/*.tar.gz
as_player "./chengyu-wordle-$VERSION/install.sh"
validate "$player/.local"
[[ $(as_player .local/bin/chengyu-cli stats --json) == "$statistics" ]] || fail "The saves were lost."
as_player "./chengyu-wordle-$VERSION/install.sh" --uninstall
while read -r file; do
	[[ ! -e $player/.local/$file ]] || fail "Uninstalling left $file."
done <build/linux/files.txt
[[ -n $(ls -A "$player/.local/share/chengyu-wordle") ]] || fail "Uninstalling removed the saves."
