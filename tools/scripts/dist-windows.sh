#!/bin/sh
# Packs the game, the editor and the assets that they share into dist/shadow-raiders-VERSION-windows.zip. It builds them on Linux.
set -eu
cd "$(dirname "$0")/../.."

target=x86_64-pc-windows-gnu
# A toolchain that builds the standard library itself needs no download.
[ -n "${CARGO_UNSTABLE_BUILD_STD:-}" ] || [ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target

# In one command, so that the engine is compiled once.
cargo build --locked --release --target $target -p executor -p editor --features executor/double-click,editor/double-click
built=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')/$target/release

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
name=shadow-raiders-$(cargo pkgid -p executor | sed 's/.*[#@]//')-windows
mkdir "$stage/$name"
cp "$built/shadow-raiders.exe" "$stage/$name"
cp "$built/terminal.exe" "$stage/$name/shadow-raiders.com"
cp "$built/editor.exe" "$stage/$name/shadow-raiders-editor.exe"
# Only what git tracks, so that no private file in these folders is handed on.
git ls-files -z data scenes docs examples LICENSE README.md CHANGELOG.md | xargs -0 cp --parents -t "$stage/$name"
(cd "$stage" && zip -qr "$name.zip" "$name")
mkdir -p dist
mv "$stage/$name.zip" dist
echo "dist/$name.zip"
