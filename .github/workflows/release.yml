name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
  binaries:
    needs: draft
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, file: canon }
          - { os: macos-latest, file: canon }
          - { os: windows-latest, file: canon.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked
      - run: |
          name="canon-$GITHUB_REF_NAME-$(rustc --print host-tuple)"
          mkdir "$name"
          cp "target/release/${{ matrix.file }}" README.md LICENSE-MIT LICENSE-APACHE "$name"
          "$name/${{ matrix.file }}" man "$name/man"
          tar -czf "$name.tar.gz" "$name"
          gh release upload "$GITHUB_REF_NAME" "$name.tar.gz"
        env:
          GH_TOKEN: ${{ github.token }}
