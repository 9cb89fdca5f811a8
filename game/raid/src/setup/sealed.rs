//! Scripts' state as JSON with a checksum.

use super::vet::{require, InvalidSetup};
use base::chance::Digest;
use serde::de::DeserializeOwned;
use serde::Deserialize;
use serde::Serialize;
use serde_json::Value;

/// Scripts' state as plain data. A checksum detects corruption, so scripts can trust their fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checksummed {
    pub(crate) contents: Value,
    pub(crate) seal: Digest,
}

impl Checksummed {
    pub fn new(contents: &impl Serialize) -> Self {
        let contents = to_data(contents);
        Self {
            seal: Digest::of(&contents),
            contents,
        }
    }

    pub fn open<T: DeserializeOwned>(&self) -> Result<T, InvalidSetup> {
        require(
            self.seal == Digest::of(&self.contents),
            "it was changed after it was saved",
        )?;
        T::deserialize(&self.contents)
            .map_err(|_| InvalidSetup("it holds an actor that this release cannot read"))
    }
}

/// Converts through text, because `to_value` widens each `f32` to an `f64` with twice the digits.
pub(crate) fn to_data(value: &impl Serialize) -> Value {
    serde_json::to_vec(value)
        .and_then(|text| serde_json::from_slice(&text))
        .expect("rule state has only plain keys")
}

/// For `#[serde(with)]` on a number that may be infinite, which JSON writes as `null`.
pub(crate) mod maybe_infinite {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &f32, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f32(*number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
        Ok(Option::deserialize(from)?.unwrap_or(f32::INFINITY))
    }
}
