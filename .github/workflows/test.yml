# Tests each push on the three desktops, builds every package, and launches the APK on an emulator.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: buildpack-deps:bookworm
      # check-linux.sh plays in a network namespace of its own.
      options: --init --cap-add SYS_ADMIN
    env:
      # The checkout belongs to another user than the container's, so git would refuse to describe it.
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: .ci/run

  desktop:
    name: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: go test -timeout 30m ./...

  packages:
    uses: ./.github/workflows/packages.yml

  emulator:
    needs: packages
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: android
          path: dist
      - name: Allow the emulator to use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          # This image has 16 KiB pages.
          target: google_apis_ps16k
          script: .ci/launch-apk.sh
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: emulator
          path: build/emulator/
