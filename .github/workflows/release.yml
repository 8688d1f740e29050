name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The container sets the oldest glibc that the program runs on: 2.35.
          - { os: ubuntu-latest, system: linux, container: "buildpack-deps:jammy" }
          - { os: macos-latest, system: macos }
          - { os: windows-latest, system: windows }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
      - run: cargo build --release --locked
      - name: Make, check and print a bank
        run: |
          target/release/cagewright generate --size 6 --count 8 --seed 1 -o trial.json
          target/release/cagewright check trial.json
          target/release/cagewright export trial.json -o trial.pdf
      - run: scripts/pack ${{ matrix.system }} target/release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/release/packed/cagewright-*.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes cagewright-*
        env:
          GH_TOKEN: ${{ github.token }}
