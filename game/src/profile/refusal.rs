//! Why the camp says no, in words for the player. A refusal changes nothing.

use super::SetupError;
use crate::assets::FloorNumber;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("Finish or abandon your suspended raid first")]
    RaidSuspended,
    #[error("You have not reached floor {0}")]
    NotReached(FloorNumber),
    #[error("You need {0} more gold")]
    ShortOfGold(u32),
    #[error("You need {0} more {noun}", noun = if *.0 == 1 { "blueprint" } else { "blueprints" })]
    ShortOfBlueprints(u32),
    #[error("This piece is at its highest level")]
    HighestLevel,
    #[error("You cannot carry more salves")]
    SalvesFull,
    #[error("A raider needs a weapon")]
    NeedsWeapon,
    #[error("There is no such piece")]
    NoSuchPiece,
    #[error("This piece is no longer in the game; it is kept in case it returns")]
    Retired,
    #[error(transparent)]
    Setup(#[from] SetupError),
}
