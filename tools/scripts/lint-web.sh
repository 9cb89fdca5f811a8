#!/bin/sh
# Type-checks and lints the browser build. `web/clippy.toml` lists what does not work in a browser.
set -eu
cd "$(dirname "$0")/../.."
. tools/scripts/web-toolchain.sh
export CLIPPY_CONF_DIR="$PWD/web"
cargo_for_web clippy --locked --profile web --target $target -p web -- -D warnings
