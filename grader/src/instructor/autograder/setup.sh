#!/usr/bin/env bash
# Gradescope runs this once, with the network. It builds all that grading will need.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}/source"

# The release that the course was exported with.
rust=@RUST@
export CARGO_HOME=${CARGO_HOME:-$HOME/.cargo} RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup}
export PATH=$PATH:$CARGO_HOME/bin CARGO_TARGET_DIR=$PWD/target
if ! command -v cc >/dev/null || ! command -v cargo >/dev/null; then
    apt-get update
    apt-get install -y build-essential ca-certificates curl
fi
if ! command -v cargo >/dev/null; then
    curl --proto '=https' -sSf https://sh.rustup.rs |
        sh -s -- -y --profile minimal --no-modify-path --default-toolchain "$rust"
elif [[ $(rustc --version) != "rustc $rust"* ]] && command -v rustup >/dev/null; then
    rustup toolchain install "$rust" --profile minimal
    export RUSTUP_TOOLCHAIN=$rust
fi
# run_autograder starts with none of these.
declare -p CARGO_HOME RUSTUP_HOME ${RUSTUP_TOOLCHAIN:+RUSTUP_TOOLCHAIN} PATH CARGO_TARGET_DIR >environment

if [ ! -x grader ]; then
    (cd tool && cargo build -p grader)
    cp target/debug/grader grader
fi
# Grading a starter builds every lesson's dependencies. Status 1 only says that it is unsolved.
./grader check --course course >/dev/null || [ $? = 1 ]
# On an old kernel this prepares the sandbox's files. The grading machine may differ, so it may fail.
./grader class course/lessons --out trial --course course >/dev/null 2>&1 || true
rm -rf trial
