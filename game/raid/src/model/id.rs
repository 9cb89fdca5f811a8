//! What actors know each other by.

use serde::Deserialize;
use serde::Serialize;

/// An actor's identity and its place in every queue. Unlike a node's handle, it is never reused
/// and does not depend on the engine.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ActorId(pub u32);

impl ActorId {
    /// The host's raider. Allies come after the floor's actors, so a party moves no other id.
    pub const HOST: Self = Self(0);
    pub const CORRUPTION: Self = Self(1);
    pub const DEFENSE: Self = Self(2);
    pub const SOUNDSCAPE: Self = Self(3);
    /// The floor's own enemies come next, then its containers, props and hazards, whether or not they still stand.
    const FIRST_OF_FLOOR: u32 = 4;

    /// The id of the floor's enemy at `index`; its containers carry on from its last enemy.
    pub fn of_floor(index: usize) -> Self {
        Self(Self::FIRST_OF_FLOOR + index as u32)
    }

    /// Its place among the floor's enemies followed by its containers.
    pub(crate) fn floor_index(self) -> Option<usize> {
        self.0
            .checked_sub(Self::FIRST_OF_FLOOR)
            .map(|index| index as usize)
    }
}
