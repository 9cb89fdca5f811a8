#!/bin/sh
# Plays dist/web in headless Chromium, beside the desktop game and the server.
set -eu
cd "$(dirname "$0")/../.."

cargo build --locked --workspace --bin shadow-raiders --bin shadow-raiders-server --test server
PROGRAMS=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')/debug
export PROGRAMS
cd tests/browser
npm ci --no-audit --no-fund
# One file at a time, since software rendering takes every core.
node --test --test-concurrency=1 --test-reporter=spec "$@" ./*.test.js
