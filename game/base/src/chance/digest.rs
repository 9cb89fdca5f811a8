//! A short fingerprint that is the same on every machine and in every build.

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{fmt, hash::Hasher};

/// 64-bit FNV-1a. Saves store digests, and the standard library's hashers may change between Rust releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(pub(super) u64);

impl Digest {
    /// The digest of a value's JSON.
    pub fn of(value: &impl Serialize) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(value).expect("game state has only text keys"));
        Self(hasher.finish())
    }

    /// The digest of assets' values, ignoring their `name` and `description` texts.
    pub fn of_tuning(mut values: Value) -> Self {
        let mut pending = vec![&mut values];
        while let Some(value) = pending.pop() {
            match value {
                Value::Array(items) => pending.extend(items),
                Value::Object(keys) => {
                    keys.retain(|key, it| {
                        !(it.is_string() && ["name", "description"].contains(&key.as_str()))
                    });
                    pending.extend(keys.values_mut());
                }
                _ => {}
            }
        }
        Self::of(&values)
    }

    /// A variant of FNV-1a that hashes a word at a time instead of a byte. Recordings store its results.
    pub fn of_words(words: impl Iterator<Item = u32>) -> Self {
        Self(words.fold(FnvHasher::default().finish(), |hash, word| {
            let mut hasher = FnvHasher::with_key(hash ^ u64::from(word));
            hasher.write_u8(0);
            hasher.finish()
        }))
    }

    pub fn to_u16(self) -> u16 {
        (self.0 ^ (self.0 >> 16) ^ (self.0 >> 32) ^ (self.0 >> 48)) as u16
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
