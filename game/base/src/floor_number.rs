//! A floor's place on the ladder, such as 2-3.

use serde::Deserialize;
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// A floor as players write it: `2-3` is the second biome's third floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FloorNumber {
    /// From 1.
    pub biome: u32,
    /// From 1.
    pub floor: u32,
}

impl FloorNumber {
    pub const FIRST: Self = Self { biome: 1, floor: 1 };
}

impl Default for FloorNumber {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for FloorNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{}", self.biome, self.floor))
    }
}

impl FromStr for FloorNumber {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| part.trim().parse().ok().filter(|&n: &u32| n > 0);
        text.split_once(['-', '–'])
            .and_then(|(biome, floor)| {
                Some(Self {
                    biome: number(biome)?,
                    floor: number(floor)?,
                })
            })
            .ok_or_else(|| {
                format!("`{text}` is not a floor; write biome-floor, both from 1, as in 2-3")
            })
    }
}

impl TryFrom<String> for FloorNumber {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<FloorNumber> for String {
    fn from(number: FloorNumber) -> Self {
        number.to_string()
    }
}
