#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image. It builds all that no submission changes.
set -euo pipefail
autograder=${AUTOGRADER:-/autograder}
home=${WHITTLE_HOME:-/opt/whittle}
umask 022
mkdir -p "$home"

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates curl gcc libc6-dev
fi
if ! command -v cargo >/dev/null; then
  export RUSTUP_HOME=$home/rustup CARGO_HOME=$home/cargo PATH=$home/cargo/bin:$PATH
  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --profile minimal --default-toolchain RUST_VERSION
fi

cd "$autograder/source/course"
cargo run --locked --package whittle-instructor -- gradescope-setup "$home/kit"
