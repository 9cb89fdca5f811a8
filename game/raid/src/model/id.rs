//! Actor ids.

use serde::Deserialize;
use serde::Serialize;

/// Identifies an actor, and decides the order in which actors are processed. Unlike a node's handle, it is never
/// reused and does not depend on the engine.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ActorId(pub u32);

impl ActorId {
    /// The host's raider. Allies are numbered after the floor's actors, so the party's size changes no other id.
    pub const HOST: Self = Self(0);
    pub const CORRUPTION: Self = Self(1);
    pub const DEFENSE: Self = Self(2);
    pub const SOUNDSCAPE: Self = Self(3);
    /// The floor's enemies start here, followed by its containers, props, hazards and fixtures. Dead ones keep their ids.
    const FIRST_OF_FLOOR: u32 = 4;

    /// The id of the floor's enemy at `index`. Indices past the last enemy are the floor's containers.
    pub fn of_floor(index: usize) -> Self {
        Self(Self::FIRST_OF_FLOOR.saturating_add(index as u32))
    }

    /// The inverse of `of_floor`. `None` for the fixed ids.
    pub(crate) fn floor_index(self) -> Option<usize> {
        self.0
            .checked_sub(Self::FIRST_OF_FLOOR)
            .map(|index| index as usize)
    }
}
