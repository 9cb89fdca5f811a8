//! A blow: damage, its side effects and its source.

use super::{body::Body, id::ActorId, limits::MAX_DAMAGE, lineage::Lineage, status::Status};
use assets::{text::THE_CORRUPTION, Assets, EnemyId, Harm, Origin};
use base::grid::Vec2;
use serde::Deserialize;
use serde::Serialize;

/// How a blow was dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A swing or a swat, by anyone.
    #[default]
    Melee,
    Backstab,
    /// An arrow or a creature's shot.
    Shot,
    Blast,
    Fire,
    Spikes,
    /// Corruption damage, which does not count as a hit.
    Corruption,
    /// The corruption kills a creature, with no noise and no loot.
    Swallow,
    Cheat,
}

impl Cause {
    /// The kind of hit that rules see. `None` for causes that trigger no rules.
    pub(crate) fn harm(self) -> Option<Harm> {
        match self {
            Self::Melee | Self::Backstab => Some(Harm::Blow),
            Self::Shot => Some(Harm::Shot),
            Self::Blast => Some(Harm::Blast),
            Self::Fire => Some(Harm::Fire),
            Self::Spikes | Self::Corruption | Self::Swallow | Self::Cheat => None,
        }
    }
}

impl From<Harm> for Cause {
    fn from(harm: Harm) -> Self {
        match harm {
            Harm::Blow => Self::Melee,
            Harm::Shot => Self::Shot,
            Harm::Blast => Self::Blast,
            Harm::Fire => Self::Fire,
        }
    }
}

/// Whose side a blow is on, which decides whom its shots and blasts can hurt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Faction {
    /// Hurts creatures, nests and wave mobs.
    #[default]
    Raiders,
    /// Hurts raiders.
    Warren,
    /// Hurts the fort as well, and makes no noise.
    Waves,
    /// Hurts raiders and creatures alike.
    Hazards,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Culprit {
    Asset(Origin),
    /// A display name, as saves from release 0.2 store it.
    Named(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Blow {
    /// The attacker. For a shot, this is the shooter.
    pub by: ActorId,
    /// The boss that summoned the attacker, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summoner: Option<ActorId>,
    /// The attacker's position.
    pub from: Vec2,
    pub cause: Cause,
    /// The creature or the hazard that dealt it, if one did.
    pub creature: Option<Culprit>,
    pub damage: f32,
    /// Takes all remaining health, regardless of `damage`.
    pub is_fatal: bool,
    pub is_crit: bool,
    pub side: Faction,
    /// Compared with a creature's poise to decide a stagger.
    pub impact: f32,
    pub lineage: Lineage,
    /// The status that it applies, and for how many seconds.
    pub status: Option<(Status, f32)>,
}

impl Blow {
    pub fn new(by: ActorId, from: Vec2, cause: Cause, damage: f32) -> Self {
        Self {
            by,
            from,
            cause,
            damage,
            ..Default::default()
        }
    }

    pub fn of(by: &Body, cause: Cause, damage: f32) -> Self {
        Self::new(by.id, by.at, cause, damage)
    }

    pub fn of_creature(by: &Body, kind: &EnemyId, cause: Cause, damage: f32) -> Self {
        Self {
            creature: Some(Culprit::Asset(Origin::Creature(kind.clone()))),
            side: Faction::Warren,
            ..Self::of(by, cause, damage)
        }
    }

    pub fn fatal(by: ActorId, from: Vec2, cause: Cause) -> Self {
        Self {
            is_fatal: true,
            ..Self::new(by, from, cause, 0.0)
        }
    }

    pub fn crit(self, mult: f32) -> Self {
        Self {
            is_crit: true,
            damage: self.damage * mult,
            ..self
        }
    }

    pub fn limited(self) -> Self {
        Self {
            damage: self.damage.min(MAX_DAMAGE),
            ..self
        }
    }

    /// Whether this boss dealt it, or a creature that the boss summoned.
    pub fn is_from_boss(&self, boss: ActorId) -> bool {
        self.by == boss || self.summoner == Some(boss)
    }

    /// The attacker's name, as shown to the player.
    pub fn attacker_name<'a>(&'a self, assets: &'a Assets) -> &'a str {
        match &self.creature {
            None => THE_CORRUPTION,
            Some(Culprit::Named(name)) => name,
            Some(Culprit::Asset(origin)) => match origin {
                Origin::Creature(id) => assets.enemies.get(id).map(|it| it.name.as_str()),
                Origin::Hazard(id) => assets.hazards.get(id).map(|it| it.name.as_str()),
                Origin::Zone(id) => assets.zones.get(id).map(|it| it.name.as_str()),
                _ => None,
            }
            .unwrap_or(origin.id()),
        }
    }
}
