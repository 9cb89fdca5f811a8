#!/bin/sh
# Writes the browser build to dist/web. QUICK=1 skips optimising across crates: minutes sooner, and a tenth larger.
set -eu
cd "$(dirname "$0")/../.."
. tools/scripts/web-toolchain.sh

# The tool must be of the same version as the library.
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
bindgen=$built/tools/bin/wasm-bindgen
[ "$("$bindgen" --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install --debug --force wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$built/tools"

[ -n "${QUICK:-}" ] || set -- -C lto=fat -C codegen-units=1
cargo_for_web rustc --locked --profile web --target $target -p web -- "$@"
"$bindgen" --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-name game --out-dir "$built/$target/web/module" "$built/$target/web/web.wasm"
# With the whole workspace's features, so that it shares the build of `make test`.
cargo build --locked --workspace --bin site --test server
"$built/debug/site" "$built/$target/web/module" dist/web
