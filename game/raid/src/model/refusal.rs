//! Why a building cannot be bought.

use assets::{display_in_english, say, text::Phrase};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    ExtractionCalled,
    /// Needs a standing Base of this level.
    Locked(u32),
    HighestLevel,
    /// A fitting needs a standing building of its kind, which has none yet.
    DoesNotFit,
    /// The raider needs this much more timber.
    Timber(u32),
}

impl Refusal {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::ExtractionCalled => say!("build-too-late"),
            Self::Locked(level) => say!("build-locked", level = level),
            Self::HighestLevel => say!("build-highest"),
            Self::DoesNotFit => say!("fit-refused"),
            Self::Timber(short) => say!("build-short", count = short),
        }
    }
}

display_in_english!(Refusal);
