# Pushing the tag v<Version in FyneApp.toml> builds every package and drafts a
# release. docs/install.md lists the secrets.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag names the version in FyneApp.toml
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml

  packages:
    needs: version
    uses: ./.github/workflows/packages.yml
    with:
      release: true
    secrets: inherit

  publish:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum chengyu-wordle* >SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes chengyu-wordle* SHA256SUMS
