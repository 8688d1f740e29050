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
          - { os: ubuntu-22.04, name: linux-x86_64, program: cagewright }
          - { os: macos-latest, name: macos-arm64, program: cagewright }
          - { os: windows-latest, name: windows-x86_64, program: cagewright.exe }
    runs-on: ${{ matrix.os }}
    env:
      PROGRAM: target/release/${{ matrix.program }}
      FOLDER: cagewright-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - name: Make, check and print a bank
        run: |
          "$PROGRAM" generate --size 6 --count 8 --seed 1 -o trial.json
          "$PROGRAM" check trial.json
          "$PROGRAM" export trial.json -o trial.pdf
      - name: Pack
        run: |
          mkdir -p "$FOLDER/completions"
          cp -r "$PROGRAM" README.md docs LICENSE-* assets/LICENSE-DejaVu.txt "$FOLDER"
          cp assets/cagewright.desktop assets/cagewright.svg "$FOLDER"
          for shell in bash zsh fish powershell; do
            "$PROGRAM" completions "$shell" > "$FOLDER/completions/cagewright.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$FOLDER.zip" "$FOLDER"
          else
            tar czf "$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: cagewright-${{ matrix.name }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes cagewright-*
        env:
          GH_TOKEN: ${{ github.token }}
