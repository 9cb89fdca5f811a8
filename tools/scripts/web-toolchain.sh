# Sourced by the scripts that compile for a browser. It sets `target` and `built`, and sees to the standard library.

target=wasm32-unknown-unknown
built=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
from_source=$built/tools/rust-$(rustc -V | cut -d ' ' -f 2)

# Where rustup cannot add the target, the standard library is compiled from its source, which conda-forge has.
copy_toolchain_with_source() {
    if ! command -v micromamba >/dev/null; then
        echo "Rust has no $target target here. Add it with: rustup target add $target" >&2
        exit 1
    fi
    rm -rf "$from_source.part" "$from_source.source"
    micromamba create -y -q -p "$from_source.source" -c conda-forge "rust-src=${from_source##*-}" >&2
    cp -al "$(rustc --print sysroot)" "$from_source.part" 2>/dev/null ||
        { rm -rf "$from_source.part" && cp -a "$(rustc --print sysroot)" "$from_source.part"; }
    cp -a "$from_source.source/lib/rustlib/src" "$from_source.part/lib/rustlib/"
    mv "$from_source.part" "$from_source"
}

if [ -d "$(rustc --print target-libdir --target $target)" ] ||
    { [ ! -d "$from_source" ] && rustup target add $target; }; then
    cargo_for_web() { cargo "$@"; }
else
    [ -d "$from_source" ] || copy_toolchain_with_source
    cargo_for_web() {
        PATH=$from_source/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort cargo "$@"
    }
fi
