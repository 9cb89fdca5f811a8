//! What a raider wants to do this tick. People, the bot, scenarios and replays all speak it.

use crate::grid::Vec2;
use serde::{Deserialize, Serialize};

/// Steering holds for the tick; everything else is a press, true on one tick only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Intent {
    /// Past the dead zone already, and at most 1 long.
    #[serde(skip_serializing_if = "is_default")]
    pub steer: Vec2,
    /// A finger is on the stick, even inside its dead zone, so the raider is not standing still.
    #[serde(skip_serializing_if = "is_default")]
    pub stick_held: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub dash: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub salve: bool,
    /// Buys the nearest slot in reach.
    #[serde(skip_serializing_if = "is_default")]
    pub build: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub spikes: bool,
    /// A click or tap on the world, which picks the container to crack.
    #[serde(skip_serializing_if = "is_default")]
    pub tap: Option<Vec2>,
    /// Honoured in practice raids only.
    #[serde(skip_serializing_if = "is_default")]
    pub cheat: Option<Cheat>,
}

/// A designer's shortcut. It travels as intent so that a recording of the raid still plays back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cheat {
    RevealMap,
    /// Kills every creature in the raider's room.
    KillRoom,
    /// Gives one floor's timber budget.
    GrantTimber,
    JumpToChamber,
}

impl Intent {
    pub fn steering(steer: Vec2) -> Self {
        Self {
            steer,
            ..Default::default()
        }
    }

    /// What is left once the presses have been used.
    pub fn held(self) -> Self {
        Self {
            steer: self.steer,
            stick_held: self.stick_held,
            ..Default::default()
        }
    }

    /// This intent, with the presses of an `earlier` one that no tick has used yet.
    pub fn with_presses_of(self, earlier: Self) -> Self {
        Self {
            dash: self.dash || earlier.dash,
            salve: self.salve || earlier.salve,
            build: self.build || earlier.build,
            spikes: self.spikes || earlier.spikes,
            tap: self.tap.or(earlier.tap),
            cheat: self.cheat.or(earlier.cheat),
            ..self
        }
    }
}

/// Keeps recordings short.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
