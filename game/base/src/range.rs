//! Ranges of numbers, which files write as `[min, max]`.

use fyrox::core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! range {
    ($(#[$meta:meta])* $name:ident, $number:ty, $array:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect)]
        #[serde(from = $array, into = $array)]
        pub struct $name {
            pub min: $number,
            pub max: $number,
        }

        impl $name {
            pub fn contains(self, value: $number) -> bool {
                (self.min..=self.max).contains(&value)
            }
        }

        impl From<[$number; 2]> for $name {
            fn from([min, max]: [$number; 2]) -> Self {
                Self { min, max }
            }
        }

        impl From<$name> for [$number; 2] {
            fn from(range: $name) -> Self {
                [range.min, range.max]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "[{}, {}]", self.min, self.max)
            }
        }
    };
}
range!(
    /// Whole numbers from `min` to `max`, both included.
    WholeRange, u32, "[u32; 2]"
);
range!(
    /// Numbers from `min` to `max`.
    NumberRange, f32, "[f32; 2]"
);
