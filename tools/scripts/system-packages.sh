#!/bin/sh
# Usage: system-packages.sh GROUP...
# Looks for what each group needs on Linux. Installs what is missing on Debian and Ubuntu, and names it elsewhere.
#   build   compiling anything
#   window  running the game or the editor
#   test    the tests that open a window on a virtual display
#   web     building for a browser
#   browser the tests in a browser
#   windows building for Windows
set -eu

if ! command -v cargo >/dev/null; then
    echo "Rust is not installed: get it from https://rustup.rs and run this again." >&2
    exit 1
fi
[ "$(uname -s)" = Linux ] || exit 0

PATH=$PATH:/sbin:/usr/sbin
packages=
names=

program() { command -v "$1" >/dev/null; }
headers() { pkg-config --exists "$1" 2>/dev/null; }
# Without a linker cache to ask (NixOS, Alpine), the game itself will say what it lacks.
libraries=$(ldconfig -p 2>/dev/null || true)
library() { case $libraries in "" | *"$1"*) true ;; *) false ;; esac; }
driver() { ls /usr/lib*/dri/"$1" >/dev/null 2>&1 || ls /usr/lib/*/dri/"$1" >/dev/null 2>&1 || library libgallium; }

# need TEST NAME DEBIAN-PACKAGE
need() {
    if ! "$1" "$2"; then
        names="$names $2"
        packages="$packages $3"
    fi
}

for group in "$@"; do
    case $group in
    build)
        need program cc build-essential
        need program pkg-config pkg-config
        need headers alsa libasound2-dev
        need headers libudev libudev-dev
        ;;
    window)
        need library libGL.so.1 libgl1
        need library libEGL.so.1 libegl1
        need library libX11-xcb.so.1 libx11-xcb1
        need library libXcursor.so.1 libxcursor1
        need library libXi.so.6 libxi6
        need library libxkbcommon-x11.so.0 libxkbcommon-x11-0
        ;;
    test)
        need program Xvfb xvfb
        need program xauth xauth
        need program xdotool xdotool
        need program openbox openbox
        need program import imagemagick
        need driver swrast_dri.so libgl1-mesa-dri
        ;;
    web)
        need program clang clang
        need program llvm-ar llvm
        ;;
    browser)
        [ -n "${CHROMIUM:-}" ] || program google-chrome || program chromium-browser || need program chromium chromium
        need program node nodejs
        need program npm npm
        need program ip iproute2
        ;;
    windows)
        need program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
        need program zip zip
        ;;
    *)
        echo "There is no group '$group'; allowed: build, window, test, web, browser, windows." >&2
        exit 2
        ;;
    esac
done
[ -n "$packages" ] || exit 0

if ! program apt-get || [ ! -e /etc/debian_version ]; then
    echo "Missing:$names" >&2
    echo "Install them and run this again. Their packages on Debian are:$packages" >&2
    exit 1
fi

as_root=
if [ "$(id -u)" != 0 ]; then
    as_root=sudo
    if ! program sudo; then
        echo "Missing:$names. As root, run: apt-get install$packages" >&2
        exit 1
    fi
fi
echo "Installing missing system packages${as_root:+ through sudo}:$packages" >&2
# One unreachable source fails the update, while the packages may well be in the others.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 $packages
