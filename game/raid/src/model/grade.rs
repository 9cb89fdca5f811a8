//! How quietly a raid was played.

use super::report::Haul;
use base::grid::Vec2;
use serde::{Deserialize, Serialize};

/// From the lower grade to the higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StealthGrade {
    /// The raider was seen, but no alarm was raised.
    Shade,
    /// The raider was never seen.
    Ghost,
}

/// It counts what happened before the hold-out, and leaves out a boss and what the boss summons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StealthResult {
    /// Only a raider who escaped has a grade, or is merciful.
    pub grade: Option<StealthGrade>,
    pub is_merciful: bool,
    /// The alarm's level, or 0 if it was never raised.
    pub alarm: u32,
    pub times_seen: u32,
    /// Where the raider stood at the first of those times.
    pub seen_at: Vec<Vec2>,
    /// What the grades paid. The raid's haul includes it.
    pub pay: Haul,
}
