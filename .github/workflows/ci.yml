name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip clones the checkout, for the install from git
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: bash .ci/run

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            program: dist/unno-linux-x86_64
          - runner: windows-2025
            program: dist/unno-windows-x86_64.exe
          - runner: macos-15
            program: unpacked/Unno.app/Contents/MacOS/Unno
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python build/package.py
      - if: runner.os == 'macOS'
        run: ditto -x -k dist/unno-macos-arm64.zip unpacked
      - name: Run the self-test, and compare the version with the tag
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" --self-test | grep "self-test passed"
          test "$("$PROGRAM" --version)" = "unno ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
