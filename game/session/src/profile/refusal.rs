//! Why a camp action was refused, with a message for the player. A refused action changes nothing.

use assets::{display_in_english, say, text::Phrase};
use base::FloorNumber;
use shadow_raiders::SetupError;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    RaidSuspended,
    NotReached(FloorNumber),
    ShortOfGold(u32),
    ShortOfBlueprints(u32),
    HighestLevel,
    SalvesFull,
    NeedsWeapon,
    NoSuchPiece,
    Retired,
    Setup(#[from] SetupError),
}

impl Refusal {
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::RaidSuspended => say!("refusal-suspended"),
            Self::NotReached(floor) => say!("refusal-not-reached", floor = floor),
            Self::ShortOfGold(count) => say!("refusal-gold", count = count),
            Self::ShortOfBlueprints(count) => say!("refusal-blueprints", count = count),
            Self::HighestLevel => say!("refusal-highest"),
            Self::SalvesFull => say!("refusal-salves"),
            Self::NeedsWeapon => say!("refusal-weapon"),
            Self::NoSuchPiece => say!("refusal-no-piece"),
            Self::Retired => say!("refusal-retired"),
            Self::Setup(ref error) => Phrase::verbatim(error),
        }
    }
}

display_in_english!(Refusal);
