//! Seeds, and the six-letter codes that players read out.

use super::digest::Digest;
use crate::name::normalize_name;
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Leaves out I and O, which look like digits. Has no digits, so a code cannot be mistaken for a number.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
const BASE: u64 = LETTERS.len() as u64;
const CODE_LENGTH: u32 = 6;
const CODES: u64 = BASE.pow(CODE_LENGTH);

/// Shown as a code such as `KTM-BQX`, or as a number when too large for one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed from the system's randomness.
    pub fn fresh() -> Self {
        Self(rand::thread_rng().gen_range(0..CODES))
    }

    /// Parses a number or a code. Any other text is hashed to a seed.
    /// Letter case and surrounding spaces never matter.
    pub fn from_text(text: &str) -> Self {
        let text = normalize_name(text).to_uppercase();
        let seed = text.parse().ok().or_else(|| decode(&text));
        Self(seed.unwrap_or_else(|| Digest::of(&text).0 % CODES))
    }
}

fn decode(text: &str) -> Option<u64> {
    let letters: Vec<_> = text.bytes().filter(|byte| !b"- ".contains(byte)).collect();
    if letters.len() != CODE_LENGTH as usize {
        return None;
    }
    letters.iter().try_fold(0, |seed, letter| {
        Some(seed * BASE + LETTERS.iter().position(|known| known == letter)? as u64)
    })
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= CODES {
            return f.pad(&self.0.to_string());
        }
        let letter = |place| char::from(LETTERS[(self.0 / BASE.pow(place) % BASE) as usize]);
        let mut code: String = (0..CODE_LENGTH).rev().map(letter).collect();
        code.insert(code.len() / 2, '-');
        f.pad(&code)
    }
}
