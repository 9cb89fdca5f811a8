//! Has no code. Its manifest turns on every feature that any crate here needs of the engine's dependencies.
//!
//! Cargo picks features by the packages that a command names. Without this, `cargo test -p` of one crate
//! would compile a second copy of the engine.
