//! One line of a roster: a creature, its role and its weight.

use crate::{choice, table, values::EnemyId};
use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;

table! {
    /// One kind of creature on a floor.
    pub struct RosterEntry {
        "Next floor." => {
            /// The creature. It appears whatever its `rank_and_file` and `intro_step` say.
            enemy: EnemyId,
            /// A `guard` is posted in any room, a `heavy` in caches and as an elite, and `brood` comes from nests.
            role: Role,
            /// How often it is picked, against the others in its role.
            weight: f32 [0.001, 1000.0],
        }
    }
}

choice! {
    /// What a creature does on a floor.
    pub enum Role {
        Guard = "guard",
        Heavy = "heavy",
        Brood = "brood",
    }
}

impl Role {
    /// Whether two roles are inherited together. Guards and heavies are; brood is inherited separately.
    pub(crate) fn is_inherited_with(self, other: Self) -> bool {
        (self == Self::Brood) == (other == Self::Brood)
    }
}
