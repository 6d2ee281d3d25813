#!/usr/bin/env bash
# Packs build/linux as a .deb, an .rpm and a tarball.
. packaging/common.sh

ARCH=$(go env GOARCH)
# The newest symbol that the window takes from glibc is the oldest glibc it runs on.
GLIBC=$(objdump -p build/chengyu | grep -o 'GLIBC_[0-9][0-9.]*' | cut -d_ -f2 | sort -V | tail -n 1)
export ARCH GLIBC

for format in deb rpm; do
	go run "$NFPM" package --config packaging/linux/nfpm.yaml --packager "$format" --target "$DIST"
done

name=chengyu-wordle-$VERSION
tar --create --gzip --file "$DIST/$name-linux-$ARCH.tar.gz" --owner 0 --group 0 \
	--directory build --transform "s/^linux/$name/" linux
