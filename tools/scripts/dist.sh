#!/bin/sh
# Packs an optimised game, which carries its own assets, into dist/shadow-raiders-VERSION-PLATFORM.tar.gz.
# The same game with the editor and the files that they share goes into dist/shadow-raiders-editor-VERSION-PLATFORM.tar.gz.
# PROFILE=dev packs the build of `make edit` instead, which is much sooner done.
set -eu
cd "$(dirname "$0")/../.."

profile=${PROFILE:-release}
# In one command, so that the engine is compiled once.
cargo build --locked --profile "$profile" -p executor -p editor
built=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
[ "$profile" = dev ] && built=$built/debug || built=$built/$profile

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
edition=$("$built"/shadow-raiders --version | cut -d ' ' -f 2)-$(rustc -vV | sed -n 's/^host: //p')
game=shadow-raiders-$edition
editor=shadow-raiders-editor-$edition

# stage_files NAME PATH... copies only what git tracks, so that no private file in these folders is handed on.
stage_files() {
    folder=$stage/$1
    shift
    mkdir "$folder"
    cp "$built/shadow-raiders" "$folder"
    git ls-files -z docs examples LICENSE README.md CHANGELOG.md "$@" | xargs -0 tar -cf - | tar -xf - -C "$folder"
}
stage_files "$game"
cp data/fonts/LICENSE.txt "$stage/$game/LICENSE-FONTS.txt"
stage_files "$editor" data scenes
cp "$built/editor" "$stage/$editor/shadow-raiders-editor"

mkdir -p dist
for name in "$game" "$editor"; do
    tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
    echo "dist/$name.tar.gz"
done
