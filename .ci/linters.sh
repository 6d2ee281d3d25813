#!/bin/sh
# Usage: linters.sh DIRECTORY
# Builds the pinned linters into DIRECTORY/bin. golangci-lint reads only code that
# is no newer than the Go that built it, so a ready-built one will not do.
set -eu

golangci_lint=2.15.0
actionlint=1.7.12

rm -rf "$1"
export GOBIN="$1/bin"
go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_lint"
go install "github.com/rhysd/actionlint/cmd/actionlint@v$actionlint"
