name: Platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
        rust: ["1.93.1", stable]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
      INSTA_UPDATE: "no"
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install ${{ matrix.rust }} --profile default --no-self-update
      - name: Test the grader and the shared crates
        run: cargo test --locked --no-fail-fast --features grader/all-tests
      - name: Work through the course as a learner
        if: ${{ !cancelled() }}
        run: "cargo test --locked --test cli -- --ignored --nocapture learner_loop::"
