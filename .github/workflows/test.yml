name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The oldest Rust that the project supports; a newer clippy would bring new lints unasked.
      - run: rustup toolchain install 1.95 -c clippy -c rustfmt && rustup default 1.95
      - if: runner.os == 'Linux'
        run: scripts/test && cargo package --locked --workspace
      - if: runner.os != 'Linux'
        run: cargo test --locked --workspace
