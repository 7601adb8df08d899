name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # The oldest that Cargo.toml allows. A newer clippy would bring new warnings unasked.
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_INCREMENTAL: "0"
  CARGO_PROFILE_DEV_DEBUG: "false"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  # Tests that need an X server, Unix signals or Linux itself are compiled only where they can run.
  other-platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked --no-fail-fast

  packages:
    runs-on: ubuntu-24.04
    # The packages need a C library as new as the one that they were built with.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package packages
      - run: scripts/check-packages packages
      - run: scripts/install-packages lintian && lintian --allow-root --fail-on error,warning packages/*.deb
      - run: apt-get install -y --no-install-recommends ./packages/*.deb && scree --version
      - uses: actions/upload-artifact@v5
        with:
          name: linux-packages
          path: packages/
          if-no-files-found: error
