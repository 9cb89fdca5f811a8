//! The roles in which an enemy can appear on a floor.

use assets::{Assets, EnemyId, Role, Rung};
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
pub enum EnemyRole {
    Guard,
    Brood,
    Nest,
    Wave,
    Boss,
}

impl EnemyRole {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the enemy can appear in this role on the floor.
    pub fn applies(self, assets: &Assets, id: &EnemyId, rung: &Rung) -> bool {
        let is_listed = |as_brood| {
            assets
                .roster(rung)
                .iter()
                .any(|it| it.enemy == *id && (it.role == Role::Brood) == as_brood)
        };
        let has_nests = rung.shape.nests.max > 0;
        match self {
            Self::Guard => is_listed(false),
            Self::Brood => has_nests && is_listed(true),
            Self::Nest => has_nests && rung.biome.nest == *id,
            Self::Boss => rung.floor.boss.as_ref() == Some(id),
            Self::Wave => rung.waves.entries.iter().any(|entry| entry.enemy == *id),
        }
    }
}
