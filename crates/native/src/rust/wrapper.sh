#!/usr/bin/env bash
# Stands before rustc. A crate that goes into the program gets the options that leave its IR,
# which mod.rs fills in. Build scripts and procedural macros are built as ever.
# Another shell would drop variables such as CARGO_BIN_EXE_my-tool.
here=${0%/*}
if [[ $* == *",link "* && $* == *" --target "* && $* == *" --out-dir $here/"* ]]; then
  exec "$@" FOR_IR -C "linker=$here/linker"
fi
exec "$@"
