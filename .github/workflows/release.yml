name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
env:
  DIST: https://github.com/axodotdev/cargo-dist/releases/download/v0.33.0/cargo-dist-installer
  CANON_PORTABLE: "1"
defaults:
  run:
    shell: bash
jobs:
  binaries:
    strategy:
      fail-fast: false
      matrix:
        # The container decides how old a Linux can run the binary. Intel Macs are built for on Arm, as their runners are ending.
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, container: "rust:bookworm" }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, container: "rust:bookworm" }
          - { target: x86_64-apple-darwin, runner: macos-26 }
          - { target: aarch64-apple-darwin, runner: macos-26 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: runner.os != 'Windows'
        run: curl --proto '=https' -LsSf "$DIST.sh" | sh
      - if: runner.os == 'Windows'
        shell: pwsh
        run: irm "$env:DIST.ps1" | iex
      - run: rustup target add "$TARGET"
      - run: .ci/dist build --tag "$GITHUB_REF_NAME" --artifacts local --target "$TARGET" --output-format json >manifest.json
      - run: mv manifest.json "target/distrib/$TARGET-dist-manifest.json"
      - if: runner.os == 'Linux'
        run: tests/installer.sh "target/$TARGET/dist/canon"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            target/distrib/*.tar.gz
            target/distrib/*.zip
            target/distrib/*.sha256
            target/distrib/*-dist-manifest.json
  draft:
    needs: binaries
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: curl --proto '=https' -LsSf "$DIST.sh" | sh
      - uses: actions/download-artifact@v8
        with:
          path: target/distrib
          merge-multiple: true
      # The installers take each archive's checksum from its manifest.
      - run: .ci/dist build --tag "$GITHUB_REF_NAME" --artifacts global
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes target/distrib/{canon-cli-*,sha256.sum}
        env:
          GH_TOKEN: ${{ github.token }}
