# Grades every exercise on each push. It stays red until all of them pass.
name: Grade

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: grade-${{ hashFiles('Cargo.lock') }}
      - run: cargo xtask grade --all
