#!/usr/bin/env bash
# Compiles an empty file in place of each C++ source. oto's Android driver needs the NDK's audio headers,
# and `make vet-android` needs only its Go declarations.
arguments=()
for argument; do
	case $argument in
	*.cpp) arguments+=(-x c /dev/null) ;;
	-std=c++*) ;;
	*) arguments+=("$argument") ;;
	esac
done
exec gcc "${arguments[@]}"
