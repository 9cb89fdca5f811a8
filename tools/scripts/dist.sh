#!/bin/sh
# Packs an optimised game, which carries its own assets, into dist/shadow-raiders-VERSION-PLATFORM.tar.gz.
set -eu
cd "$(dirname "$0")/../.."

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Installing spares this script from knowing where the target folder is, or the binary's extension.
cargo install --locked --path executor --root "$stage" --no-track

version=$("$stage"/bin/shadow-raiders --version | cut -d ' ' -f 2)
name=shadow-raiders-$version-$(rustc -vV | sed -n 's/^host: //p')
mv "$stage/bin" "$stage/$name"
# Only what git tracks, so that no private file in these folders is handed on.
git ls-files -z docs LICENSE README.md CHANGELOG.md | xargs -0 tar -cf - | tar -xf - -C "$stage/$name"
cp data/fonts/LICENSE.txt "$stage/$name/LICENSE-FONTS.txt"
mkdir -p dist
tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
echo "dist/$name.tar.gz"
