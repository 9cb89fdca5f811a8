//! What makes a raid repeatable: seeds, the random streams they feed, and digests to compare by.

mod dice;
mod digest;
mod seed;

pub use dice::{Dice, Stream};
pub use digest::Digest;
pub use seed::Seed;
